"""The reader says everything in Chinese, and reads the same in every language."""

import pickle
import re

import pytest

from pcalesson import datasets, read_table
from pcalesson.folders import DATA
from pcalesson.locale import using
from pcalesson.tables import Kind, Question
from pcalesson.tables.describe import aligned, width
from pcalesson.tables.loading import File, Load
from pcalesson.tables.settings import codes_from
from pcalesson.tables.shorten import cut, some
from pcalesson.tables.table import Reason
from tests.tables.misread import asked, file, lines, numbers, read

pytestmark = pytest.mark.usefixtures("chinese")

CODE = r"\w+=('[^']*'|\w+)?|\.select|\.notes|utf-8|ascii|xlsx|True|False"
PLAIN = file("甲,乙", "{},{}", numbers(8))
WITH_A_GAP = lines("地区,组,甲,乙 / 东,上,1,5 / 南,,2,3 / 西,上,4,4 / 北,下,8, / 中,下,3,9")
QUESTIONS = {
    Kind.SEPARATOR: lines("1 / 1,5 / 2,5 / 3,5"),
    Kind.QUOTES: lines('名,甲,乙 / "东,1,2 / 南,3,4'),
    Kind.HEADER: file("10,20,30", "{},{},{}", numbers(4, 3)),
    Kind.SECOND_TABLE: f"{PLAIN}\n\n丙,丁\n1,2\n3,5",
    Kind.DECIMAL: lines("甲;乙 / 1,234;2,500 / 3,456;1,250 / 2,000;4,125"),
    Kind.FLAG: lines("甲,乙 / 900,1 / 1.2 b,5 / 700,2 / 810,4"),
    Kind.BELOW_LIMIT: f"{PLAIN}\n<0.1,3",
    Kind.SUMMARY: file("名,甲,乙", "样{i},{},{}", numbers(8), "合计,7,3"),
    Kind.IDENTIFIER: file("位,甲,乙", "{i},{},{}", numbers(8)),
    Kind.GAP_CODE: f"{PLAIN}\n-999,3",
    Kind.MISSING: lines("甲,乙,丙 / 1,,2 / ,3,4 / 5,6, / 7,1,9"),
}


def english_in(text):
    return re.findall(r"[A-Za-z][a-z]{2,}|\{\w+\}", re.sub(CODE, "", str(text)))


@pytest.mark.parametrize("kind", QUESTIONS)
def test_a_question_is_chinese_and_its_answers_are_the_same(kind):
    question = asked(QUESTIONS[kind])[0]
    with using("en"):
        in_english = asked(QUESTIONS[kind])[0]
    assert question.kind == kind
    assert english_in(question) == []
    assert question.answers == in_english.answers
    assert (question.rows, question.columns) == (in_english.rows, in_english.columns)
    assert str(pickle.loads(pickle.dumps(question))) == str(question)


def test_a_question_in_full():
    assert str(asked(QUESTIONS[Kind.GAP_CODE])[0]) == (
        "第 10 行的 -999 与 '甲' 的其他取值相差很远。"
        "如果它表示缺失值，请设置 gap_codes={'甲': [-999]}。"
        "如果它是数据，请设置 gap_codes={'甲': []}。"
    )


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (lines("甲,乙 / 东,南"), {}),
        (f"{PLAIN}\n1,2,3", {}),
        ("\0\1\2\3" * 20, {}),
        (PLAIN, {"header": 30}),
        (PLAIN, {"skip_rows": [99]}),
        (PLAIN, {"skip_columns": [1], "keep_columns": [1]}),
        (PLAIN, {"keep_rows": [1]}),
        (PLAIN, {"columns": ["丙"]}),
        (PLAIN, {"labels": ["甲", "乙"]}),
    ],
)
def test_refusals(text, options):
    with pytest.raises(ValueError, match="。") as caught:
        read(text, **options)
    assert not isinstance(caught.value, Question)
    assert english_in(caught.value) == []


def test_the_account_follows_the_language():
    text = lines(
        "标题 / 名,甲,乙,丙,编号 / 东,1,5,2元,7 / 南,2,坏,3元,3 / 西,4,4,7元,9 / 北,8,1,<1,4 / "
        "中,3,9,5元,1 / 外,6,2,1元,2 /  / 注：无"
    )
    table = read(text, below_limit="half", skip_rows=[8])
    for shown in repr(table), re.sub("<[^>]*>", "", table._repr_html_()):
        assert english_in(shown) == ["test", "csv"]
    assert "文件共有 6 个样本，使用了 4 个。已排除：第 8 行。" in repr(table)
    assert table.set_aside["编号"] == "an identifier, by its name" == Reason.NAMED_IDENTIFIER
    assert repr(pickle.loads(pickle.dumps(table))) == repr(table)
    with using("en"):
        assert repr(table) == repr(read(text, below_limit="half", skip_rows=[8]))
        assert table.notes[1] == "The cells are separated by commas. If not, set separator=."


def test_names_that_the_reader_made_are_translated_only_where_shown():
    table = read(WITH_A_GAP, names="")
    assert table.row_names[0] == "row 2 of the file"
    assert table.shown(table.row_names[0]) == "文件第 2 行"
    assert table.groups[1] == "(missing)"
    assert table.shown(table.groups[1]) == "（缺失）"
    assert table.without("文件第 2 行").row_numbers == [3, 4, 6]
    unnamed = read(file("", "{},{}", numbers(8)))
    assert unnamed.columns == ["column 1", "column 2"]
    assert unnamed.shown("column 2") == "第 2 列"


def test_a_users_own_names_are_never_translated():
    table = read(lines("name,alcohol,column 3 / row 2 of the file,1,5 / Adelie,2,3 / Cow,4,4"))
    names = [*table.columns, *table.row_names]
    assert [table.shown(name) for name in names] == names
    with pytest.raises(ValueError, match="没有名为 '酒精' 的列"):
        table.select("酒精")


def test_the_courses_files_are_known_however_they_are_opened(tmp_path, monkeypatch):
    states = DATA / "states.csv"
    monkeypatch.chdir(DATA)
    load = Load(File(str(states)))
    load.read({"gap_codes": True})
    for table in load.table, read_table("states.csv", gap_codes=True):
        assert table.shown("Frost (days)") == "霜冻天数 (天)"
        assert "Frost (days)" in repr(table)
    upload = read_table(states, content=states.read_bytes(), gap_codes=True)
    copy = read_table(states.copy_into(tmp_path), gap_codes=True)
    assert upload.shown("Frost (days)") == copy.shown("Frost (days)") == "Frost (days)"


@pytest.mark.parametrize("code", ["zh", "en"])
def test_a_shown_name_chooses_its_column_or_sample(code):
    penguins = datasets.penguins()
    with using(code):
        chosen = penguins.select("鳍长", "体重 (g)")
        assert chosen.columns == ["flipper length (mm)", "body mass (g)"]
        assert penguins.column("组别")[0] == "Adelie"
        assert datasets.provinces().without("北京", "Tianjin").row_names[0] == "Hebei"


def test_a_preview_is_chinese_and_lines_up():
    *rows, last = repr(datasets.penguins()).splitlines()
    assert rows[0].split("   ")[0] == "喙长 (mm)"
    assert rows[1].endswith("阿德利企鹅")
    assert len(set(map(width, rows))) == 1
    assert last == "… 共 342 行 × 4 个特征"
    assert aligned([["体重", "5"], ["a", "（缺失）"]]) == "体重          a\n   5   （缺失）"


def test_long_names_and_lists():
    assert cut("居民人均可支配收入", 12) == "居民…收入"
    assert some(range(17)).endswith("13、14（另有 2 个）")


@pytest.mark.parametrize("footnote", ["注：数据来自统计年鉴", "本表按当年价格计算。"])
def test_a_chinese_footnote_is_no_sample(footnote):
    table = read(f"{WITH_A_GAP}\n{footnote}")
    assert table.dropped_rows == [5]
    assert "这些行是脚注，已排除：7。" in table.notes


def test_codes_from_a_chinese_keyboard():
    assert codes_from("－９９９，-200、99") == [-999, -200, 99]
