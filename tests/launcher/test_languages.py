"""A copy in Chinese, and a change of language that keeps the learner's work."""

import errno
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from pcalesson import locale
from pcalesson.folders import ROOT
from pcalesson.launcher import language_line, update
from pcalesson.launcher.course import LINK, read_course
from pcalesson.launcher.origin import Origin
from pcalesson.launcher.progress import read_progress
from pcalesson.launcher.saved_cells import has_tag, is_solved
from tests.harness.copies import (
    BY_HAND,
    CENTRING,
    COVARIANCE,
    answer,
    command,
    contents,
    editing,
    exercise,
    old_lessons,
    sources,
)

CHINESE = 'pcalesson.language("zh")'
EITHER_WAY = pytest.mark.parametrize(("one", "other"), [("en", "zh"), ("zh", "en")])


@pytest.fixture
def checkout(bilingual):
    return bilingual


@pytest.fixture
def served(monkeypatch):
    calls = []

    def serve(*call):
        calls.append((*call, locale.current()))

    monkeypatch.setattr("pcalesson.launcher.actions.serve", serve)
    return calls


def make(checkout, copy, language, *more):
    return command(checkout, copy, "--copy-only", "--language", language, *more)


def source_of(checkout, language):
    return checkout / "notebooks" / language.replace("en", "") / CENTRING


def cells_of(path):
    return nbformat.read(path, 4).cells


def first_code(cells):
    return next(cell for cell in cells if cell.cell_type == "code")


def test_a_copy_remembers_its_language(checkout, copy, served):
    make(checkout, copy, "zh")
    before = contents(copy)
    assert command(checkout, copy).startswith("你的课程副本在")
    assert served == [(copy, copy / CENTRING, [], "", "zh")]
    assert "没有需要更新的内容" in command(checkout, copy, "--update")
    assert "合计" in command(checkout, copy, "--progress")
    assert contents(copy) == before and locale.current() == "en"
    assert set(before) == {CENTRING, COVARIANCE, "guides/glossary.md"}
    assert b'"translates"' not in before[CENTRING]
    assert "](guides/glossary.md)" in "".join(sources(copy / CENTRING))

    (copy / COVARIANCE).unlink()
    command(checkout, copy)
    assert contents(copy) == before


@EITHER_WAY
def test_a_bad_option_is_refused_in_the_copys_language(checkout, copy, capsys, one, other):
    refusals = {"en": "--updat is not an option", "zh": "没有 --updat 这个选项"}
    make(checkout, checkout / "pca-course", one)
    make(checkout, copy, other)
    for words, language in ([], one), ([copy], other), ([copy, "--language", one], one):
        command(checkout, "--updat", *words)
        said = capsys.readouterr().err
        assert refusals[language] in said and said.count("--updat ") == 1


def test_a_lesson_that_was_copied_by_hand_stays_chinese(checkout, copy):
    copy.mkdir()
    shutil.copy(source_of(checkout, "zh"), copy)
    command(checkout, copy, "--update")
    assert all(CHINESE in "".join(sources(copy / name)) for name in (CENTRING, COVARIANCE))


def test_every_link_in_a_chinese_copy_leads_somewhere(tmp_path):
    make(ROOT, tmp_path, "zh")
    pages = {path: "\n".join(sources(path)) for path in tmp_path.glob("*.ipynb")}
    pages |= {path: path.read_text("utf-8") for path in tmp_path.glob("guides/*")}
    links = [path.parent / link[2] for path, text in pages.items() for link in LINK.finditer(text)]
    assert len(links) > 50 and [link for link in links if not link.exists()] == []


def test_an_unknown_language_makes_nothing(checkout, copy, capsys):
    make(checkout, copy, "cn")
    assert "no language 'cn'. Choose from 'en', 'zh'." in capsys.readouterr().err
    assert not copy.exists()


@EITHER_WAY
def test_there_and_back_keeps_all_the_work(checkout, copy, one, other):
    make(checkout, copy, one)
    answer(copy / CENTRING)
    answer(copy / CENTRING, "faulty_ruler", 'check("faulty_ruler", "a")')
    with editing(copy / CENTRING) as cells:
        cells[0].source += "\n\nMy note."
        first_code(cells).source += "\nmine = 1"
        cells[5:5] = [new_code_cell("print(penguins, mine)"), new_markdown_cell("My idea.")]
    before = contents(copy)
    attempts = read_progress(copy, read_course()).students
    text = sources(copy / CENTRING)

    said = make(checkout, copy, other)
    assert len([line for line in said.splitlines() if line.startswith("    ")]) == 1  # the note
    (backup,) = (copy / "before-update").iterdir()
    assert contents(backup) == before
    assert read_progress(copy, read_course()).students == attempts
    cells = cells_of(copy / CENTRING)
    assert not any(has_tag(cell, "update") for cell in cells)
    assert [cell.source for cell in cells[6:8]] == ["print(penguins, mine)", "My idea."]
    assert cells[1].source == text[0] and cells[-1].source != text[-1]
    assert first_code(cells).source.endswith("\nmine = 1")
    assert (CHINESE in first_code(cells).source) == (other == "zh")
    assert "--update" not in command(checkout, copy, "--copy-only")
    fresh = copy.with_name("fresh")
    make(checkout, fresh, other)
    for name in COVARIANCE, "guides/glossary.md":
        assert contents(copy)[name] == contents(fresh)[name]

    make(checkout, copy, one)
    assert read_progress(copy, read_course()).students == attempts
    for now, then in zip(sources(copy / CENTRING), text, strict=True):
        assert sorted(now.split()) == sorted(then.split())  # the language's line may have moved


@EITHER_WAY
def test_an_edit_that_the_course_has_taken_in_is_not_the_learners(checkout, copy, one, other):
    with editing(source_of(checkout, one)) as cells:
        cells[0].source += " 123"
    make(checkout, copy, one)
    with editing(source_of(checkout, one), refresh=True):
        pass
    make(checkout, copy, other)
    fresh = copy.with_name("fresh")
    make(checkout, fresh, other)
    assert sources(copy / CENTRING) == sources(fresh / CENTRING)


@EITHER_WAY
def test_only_a_question_that_has_changed_is_unsolved(checkout, copy, one, other):
    make(checkout, copy, one)
    answer(copy / CENTRING)
    answer(copy / CENTRING, "faulty_ruler", 'check("faulty_ruler", "c")')
    for language in one, other:
        with editing(source_of(checkout, language), refresh=True) as cells:
            cells[cells.index(exercise(cells, "center_by_hand")) - 1].source += " 7"
    assert "center_by_hand" in make(checkout, copy, other)
    cells = cells_of(copy / CENTRING)
    assert exercise(cells, "center_by_hand").source == BY_HAND
    assert not is_solved(exercise(cells, "center_by_hand"))
    assert is_solved(exercise(cells, "faulty_ruler"))


@pytest.mark.parametrize("version", ["0.1.0", "0.3.0"])
def test_an_earlier_versions_copy_is_english_until_asked(checkout, copy, version):
    old_lessons(copy, version, [CENTRING])
    answer(copy / CENTRING)
    assert "newer versions" in command(checkout, copy, "--copy-only")
    make(checkout, copy, "zh")
    assert BY_HAND in sources(copy / CENTRING)
    assert CHINESE in first_code(cells_of(copy / CENTRING)).source


def test_a_cell_keeps_what_it_needs(checkout, copy):
    """The package's name, which only a Chinese lesson imports, and a key that is translated."""
    for language, key in ("en", "heavy"), ("zh", "重"):
        with editing(source_of(checkout, language), refresh=True) as cells:
            cells.append(new_code_cell(f'masses = {{"{key}": 5}}', id="masses"))
    make(checkout, copy, "zh")
    with editing(copy / CENTRING) as cells:
        cells += [new_code_cell('mine = masses["重"]'), new_code_cell("f = pcalesson.center")]
    make(checkout, copy, "en")
    names = {}
    for cell in cells_of(copy / CENTRING)[-6:]:
        exec(cell.source if cell.cell_type == "code" else "", names)
    assert names["mine"] == 5 and callable(names["f"])
    assert CHINESE not in "".join(sources(copy / CENTRING))


@pytest.mark.parametrize(
    "source",
    [
        "x = 1",
        "from pcalesson.folders import DATA",
        "%matplotlib inline\nfrom pcalesson import pca\npca(",
        "import pcalesson\npcalesson.pca([[1], [2]])",
        "import pcalesson\npcalesson.language('en')  # mine\nx = 1",
    ],
)
def test_any_first_cell_can_choose_a_language(source):
    chinese = language_line.choosing(source, "zh")
    assert chinese.count("pcalesson.language(") == 1 and f"import pcalesson\n{CHINESE}\n" in chinese
    english = language_line.choosing(chinese, "en")
    assert "language(" not in english and english.endswith(source.splitlines()[-1])
    assert ("import pcalesson" in english) == ("pcalesson.pca" in source)


@EITHER_WAY
def test_homework_gains_no_solutions(checkout, copy, one, other):
    with editing(source_of(checkout, "zh")) as cells:
        cells.insert(1, new_markdown_cell("<details><summary>解答</summary>42</details>"))
    make(checkout, copy, one, "--no-solutions")
    for language in one, other:
        make(checkout, copy, language)
        text = "".join(sources(copy / CENTRING))
        assert text.count({"en": ">Hint<", "zh": ">提示<"}[language]) > 2
        assert ">Solution<" not in text and ">解答<" not in text
        assert Origin.of(nbformat.read(copy / CENTRING, 4)).homework


@pytest.mark.parametrize("stop_at", range(3))
def test_an_interrupted_change_is_finished_by_the_same_command(checkout, copy, stop_at):
    make(checkout, copy, "en")
    answer(copy / CENTRING)
    whole = copy.copy(copy.with_name("whole"))
    make(checkout, whole, "zh")
    written, write = [], update.write_whole

    def until_the_disk_is_full(path, content, like):
        if "before-update" not in path.parts:
            if len(written) == stop_at:
                raise OSError(errno.ENOSPC, "No space left on device")
            written.append(path)
        write(path, content, like)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(update, "write_whole", until_the_disk_is_full)
        assert "磁盘空间不足" in make(checkout, copy, "zh")
    assert ("--language" in command(checkout, copy, "--copy-only")) == (stop_at == 2)
    make(checkout, copy, "zh")
    for name in CENTRING, COVARIANCE, "guides/glossary.md":
        assert contents(copy)[name] == contents(whole)[name]


@EITHER_WAY
def test_answers_in_either_source_can_be_had(checkout, served, one, other):
    answer(source_of(checkout, one))
    answer(source_of(checkout, other), "faulty_ruler", 'check("faulty_ruler", "c")')
    source_of(checkout, one).with_name("mine.csv").write_text("1,2")
    said = command(checkout, "--language", one)
    assert f"--language {other}" in said and "git -C" not in said
    copy = checkout / "pca-course"
    assert set(contents(copy)) == {CENTRING, COVARIANCE, "guides/glossary.md", "mine.csv"}
    command(checkout, "--language", other)
    cells = cells_of(copy / CENTRING)
    assert all(is_solved(exercise(cells, name)) for name in ("center_by_hand", "faulty_ruler"))


def test_the_chinese_source_is_never_taken_for_a_copy(checkout, served):
    before = contents(checkout)
    command(checkout, "notebooks/zh")
    command(checkout, "notebooks", "--language=zh")
    assert [(call[1], call[-1]) for call in served] == [(source_of(checkout, "zh"), "zh")] * 2
    assert "源文件" in command(checkout, "notebooks/zh", "--update")
    assert contents(checkout) == before
