"""What the command says and writes in Chinese, for a teacher and on a console."""

import base64
import io
import os
import re
import subprocess
import sys

import nbformat
import pytest
from fontTools.ttLib import TTFont

import start
from pcalesson import locale, practice
from pcalesson.launcher.console import width, wrapped
from pcalesson.launcher.setting.sheets import Sheet
from tests.harness.copies import CENTRING, answer, command, contents, editing

ENGLISH = re.compile(r"\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b|\{\w+\}")
EVERY_TOPIC = "--topics", ",".join(practice.topics), "--seed", "3"
WRONG = 'answer = [[2, 10], [1, -10], [-3, 0]]\ncheck("center_by_hand", answer)'


def printed(encoding, *arguments):
    line = [sys.executable, "-m", "pcalesson", *map(str, arguments)]
    settings = os.environ | {"PYTHONIOENCODING": encoding, "COLUMNS": "80"}
    done = subprocess.run(line, env=settings, capture_output=True, check=False)
    return (done.stdout + done.stderr).decode(encoding)


@pytest.fixture
def mixed_class(bilingual, tmp_path):
    folder = tmp_path / "class"
    for student, language in ("Ada", "en"), ("张三", "zh"):
        command(bilingual, folder / student, "--copy-only", "--language", language)
        with locale.using(language):
            answer(folder / student / CENTRING, source=WRONG)
            answer(folder / student / CENTRING, "center", 'check("center", nothing)')
    return folder


def test_a_class_of_two_languages_is_one_class(bilingual, mixed_class, tmp_path):
    before = contents(mixed_class)
    english = command(bilingual, mixed_class, "--progress")
    table = tmp_path / "class.csv"
    chinese = command(bilingual, mixed_class, "--progress", "--language=zh", "--csv", table)
    assert english.count(" 2 x ") == chinese.count(" 2 人：") == 2
    assert "单元格因 NameError 而中断。" in chinese and not ENGLISH.findall(chinese)
    assert contents(mixed_class) == before
    header, rows = table.read_text("utf-8-sig").replace('"', "").split("\n", 1)
    assert header.startswith("student,solved,tried,untouched,not run,center_by_hand")
    assert "未做对：" in rows and not ENGLISH.findall(rows)

    def ends(line):
        return [width(line[: word.end()]) for word in re.finditer(r"\S+", line)][:4]

    lines = chinese.splitlines()
    counts = [line for line in lines if re.match(r"( +\d+){4}|已做对", line)]
    assert len(counts) > 5 and all(ends(line) == [6, 13, 24, 33] for line in counts)


def test_a_gbk_console_shows_everything(mixed_class):
    said = printed("gbk", "--help", "--language", "zh")
    assert "用法：" in said and not ENGLISH.findall(said)
    assert max(map(width, said.splitlines())) <= 80
    said += printed("gbk", "--language", "zh", "--csv")
    said += printed("gbk", mixed_class / "张三", "--progress")
    assert "需要跟一个值" in said and "合计" in said and not re.findall(r"[?\\]", said)


def test_a_western_console_does_not_crash():
    assert "--language CODE" in printed("cp1252", "--help", "--language", "zh")


def test_a_sign_that_gbk_lacks_has_a_stand_in(bilingual):
    command(bilingual, "--version")
    assert "n − 1, R², x₁, λ, ö".encode("gbk", "pcalesson").decode("gbk") == (
        r"n - 1, R^2, x1, λ, \xf6"
    )


def test_chinese_wraps_with_no_mark_at_the_start_of_a_line():
    text = "先减去均值，再算 covariance（协方差）。" * 9
    lines = wrapped("  2 人：", text)
    assert len(lines) > 3 and all(70 < width(line) <= 100 for line in lines[:-1])
    assert all(re.match(r" {8}[^ ，。）]", line) for line in lines[1:])
    assert "".join("".join(lines).split()) == "".join(f"2人：{text}".split())


def test_own_numbers_are_the_same_and_are_marked(bilingual, tmp_path):
    (tmp_path / "names.txt").write_text("姓名\n张三\n", "gbk")
    code = {}
    for language in "en", "zh":
        options = "--students", tmp_path / "names.txt", *EVERY_TOPIC, "--language", language
        said = command(bilingual, tmp_path / language, *options)
        notebook = nbformat.read(tmp_path / language / "张三.ipynb", 4)
        code[language] = re.findall(
            r"practice\.mark.*", "\n".join(c.source for c in notebook.cells)
        )
    assert code["zh"] == code["en"] and len(code["zh"]) == len(practice.topics)
    assert 'pcalesson.language("zh")' in notebook.cells[1].source
    assert not ENGLISH.findall(said + re.sub("from pcalesson.*", "", str(notebook.cells)))

    topic, seed = Sheet.of(notebook).problems()[0]
    right = practice.problem(topic, seed).answer.tolist()
    with editing(tmp_path / "zh" / "张三.ipynb") as cells:
        cells[3].source = f'practice.mark("{topic}", {seed}, {right})'
    said = command(bilingual, tmp_path / "zh", "--progress")
    assert re.search(rf"1 +0 +0 +0 +第 1 题：{topic}（每人一组数）", said)


def test_an_exam_has_the_same_numbers_and_its_own_letters(bilingual, tmp_path):
    pages = {}
    for folder, language in ("en", "en"), ("zh", "zh"), ("again", "zh"):
        options = "--exam", "--versions=1", *EVERY_TOPIC, "--language", language
        command(bilingual, tmp_path / folder, *options)
        pages[folder] = contents(tmp_path / folder)
    assert pages["again"] == pages["zh"]
    for name, content in pages["zh"].items():
        page, english = content.decode(), pages["en"][name].decode()
        assert '<html lang="zh' in page and "@font-face" not in english
        assert sorted(re.findall("<mn>.*?<", page)) == sorted(re.findall("<mn>.*?<", english))
        font = base64.b64decode(re.search(r"font/woff;base64,([^)]+)", page)[1])
        letters = set(map(chr, TTFont(io.BytesIO(font)).getBestCmap()))
        assert set(re.findall("[一-鿿，。]", page)) <= letters <= set(page)
        assert not ENGLISH.findall(re.sub("<.*?>", "|", page.partition("<body>")[2]))


def test_start_py_speaks_before_anything_is_installed(monkeypatch):
    monkeypatch.setattr(start, "VENV", start.ROOT / "nowhere")
    monkeypatch.setattr(subprocess, "call", lambda command, **_: 1)
    monkeypatch.setattr(sys, "argv", ["start.py", "mine", "--language=zh"])
    with pytest.raises(SystemExit, match="无法创建"):
        start.install(".")
