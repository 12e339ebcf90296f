"""The command's options, and the copies that it makes."""

import re
import tomllib

import nbformat
import pytest

from pcalesson.folders import NOTEBOOKS, ROOT, lesson_files
from pcalesson.launcher.actions import RESTORE
from pcalesson.launcher.command import main
from pcalesson.launcher.origin import Origin, fingerprints
from pcalesson.launcher.saved_cells import has_tag
from pcalesson.launcher.server import is_lab_option
from tests.harness.copies import (
    BY_HAND,
    CENTRING,
    answer,
    command,
    contents,
    editing,
    exercise,
    git,
    new_checkout,
    sources,
    version_1_copy,
)
from tests.harness.lessons import LESSONS, python_blocks


@pytest.fixture
def checkout(tmp_path):
    return new_checkout(tmp_path / "checkout")


@pytest.fixture
def served(monkeypatch):
    calls = []
    monkeypatch.setattr("pcalesson.launcher.server.serve", lambda *call: calls.append(call))
    return calls


def test_copying_never_overwrites(tmp_path, capsys):
    main([str(tmp_path), "--copy-only"])
    (tmp_path / CENTRING).write_text("my work")
    (tmp_path / "guides/glossary.md").write_text("my words")
    (tmp_path / "02_covariance.ipynb").unlink()
    main([str(tmp_path), "--copy-only"])
    assert (tmp_path / CENTRING).read_text() == "my work"
    assert (tmp_path / "guides/glossary.md").read_text() == "my words"
    assert len(lesson_files(tmp_path)) == len(LESSONS)
    said = capsys.readouterr().out
    assert "Copied 1 " in said and f"Left {CENTRING} as it is" in said and "newer" not in said


def test_a_file_in_the_way_is_named(tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(SystemExit, match=r"cannot copy .*taken"):
        main([str(tmp_path / "taken"), "--copy-only"])


def test_the_version_is_ours_and_makes_no_folder(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="0"):
        main(["--version", "--copy-only"])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert capsys.readouterr().out == f"pcalesson {project['version']}\n"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "line",
    [
        "--port 8890",
        "mine --updat",
        "mine --no-solution",
        "mine yours",
        "mine --csv=class.csv",
        "mine --progress --update",
        "mine --progress",
        "mine --update",
    ],
)
def test_a_slip_makes_and_starts_nothing(tmp_path, monkeypatch, served, line):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as stop:
        main(line.split())
    assert stop.value.code and not served and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "option",
    ["--no-browser", "--allow-root", "--debug", "-y", "--port=1", "--ServerApp.base_url=/a"],
)
def test_jupyters_own_options_pass(option):
    assert is_lab_option(option)


def test_the_source_opens_only_when_named(served, monkeypatch, tmp_path):
    monkeypatch.setattr("pcalesson.launcher.actions.ROOT", tmp_path)
    main([])
    assert served[0][:2] == (tmp_path / "pca-course", tmp_path / "pca-course/00_start_here.ipynb")
    main([str(NOTEBOOKS)])
    assert served[1][1] == NOTEBOOKS / "00_start_here.ipynb"
    with pytest.raises(SystemExit, match="source, and not a copy"):
        main([str(NOTEBOOKS), "--no-solutions"])


def test_every_link_in_a_copy_leads_somewhere(tmp_path):
    main([str(tmp_path), "--copy-only"])
    pages = {path: "\n".join(sources(path)) for path in lesson_files(tmp_path)}
    assert all("](guides/glossary.md)" in text for text in pages.values())
    pages |= {path: path.read_text("utf-8") for path in tmp_path.glob("guides/*")}
    assert {"teaching.md", "glossary.md", "summary.md"} <= {path.name for path in pages}
    for path, text in pages.items():
        for target in re.findall(r"\]\((?!http|#)([^)#\s]+\.(?:md|ipynb))", text):
            assert (path.parent / target).exists(), (path.name, target)


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_records_its_own_text(number):
    assert Origin.of(LESSONS[number]) == Origin(fingerprints(LESSONS[number])), (
        "After editing a lesson, run tools/refresh.py on it."
    )


def test_work_in_the_source_comes_along_once(checkout):
    source, copy = checkout / "notebooks", checkout / "pca-course"
    clean = (source / CENTRING).read_bytes()
    answer(source / CENTRING)
    with editing(source / CENTRING) as cells:
        cells.insert(3, nbformat.v4.new_markdown_cell("my note"))
    (source / "birds_pca").mkdir()
    (source / "birds_pca/scores.csv").write_text("mine")
    before = contents(source)

    said = command(checkout, "--copy-only")
    assert "came along" in said and RESTORE in said and "newer" not in said
    assert contents(source) == before
    assert (copy / "birds_pca/scores.csv").read_text() == "mine"

    (copy / "birds_pca/scores.csv").unlink()
    (source / CENTRING).write_bytes(clean)
    with editing(source / CENTRING) as cells:
        cells[0].source += " A new sentence."
    command(checkout, "--update")
    kept = sources(copy / CENTRING)
    assert BY_HAND in kept and kept[3] == "my note" and kept[0].endswith("A new sentence.")
    assert not (copy / "birds_pca/scores.csv").exists()

    command(checkout, "elsewhere", "--copy-only")
    assert not (checkout / "elsewhere/birds_pca").exists()


def test_answers_made_in_the_source_later_come_with_an_update(checkout):
    command(checkout, "--copy-only")
    answer(checkout / "notebooks" / CENTRING)
    assert f"not in your copy: {CENTRING}." in command(checkout, "--copy-only")
    command(checkout, "--update")
    assert BY_HAND in sources(checkout / "pca-course" / CENTRING)


def test_unrun_answers_from_the_source_are_work_too(checkout):
    answers = 'check("faulty_ruler", "a")', 'check("faulty_ruler", "b")'
    for text in answers:
        with editing(checkout / "notebooks" / CENTRING) as cells:
            exercise(cells, "faulty_ruler").source = text
        said = command(checkout, "--update")
    assert "two answers to faulty_ruler" in said
    assert set(answers) <= set(sources(checkout / "pca-course" / CENTRING))
    assert "0 solved, 1 tried" in command(checkout, "--progress")


@pytest.mark.parametrize("way", ["stash", "commit"])
def test_answers_that_clashed_with_git_pull_come_along(checkout, way):
    source = checkout / "notebooks"
    new = contents(source)
    version_1_copy(source)
    for line in "init -b mine", "add -A", "commit -m old", "switch -c upstream":
        git(checkout, *line.split())
    for name, content in new.items():
        (source / name).write_bytes(content)
    git(checkout, "commit", "-am", "new")
    git(checkout, "switch", "mine")
    answer(source / CENTRING)
    with editing(source / CENTRING) as cells:
        next(c for c in cells if has_tag(c, "explorer")).outputs[0].data["image/png"] = "AAAA"
    steps = {"stash": "stash, merge upstream, stash pop", "commit": "commit -am a, merge upstream"}
    for line in steps[way].split(", "):
        git(checkout, *line.split())
    assert b"<<<<<<<" in (source / CENTRING).read_bytes()

    assert "came along" in command(checkout, "--copy-only")
    kept = sources(checkout / "pca-course" / CENTRING)
    assert BY_HAND in kept and len(kept) == len(LESSONS["01"].cells)
    assert any("by its blue ring" in text for text in kept)
    if way == "stash":
        git(checkout, *RESTORE.split()[1:])
        assert not git(checkout, "status", "--porcelain").stdout
        command(checkout, "--update")
        assert sources(checkout / "pca-course" / CENTRING) == kept


def test_homework_has_the_hints_and_no_solution(tmp_path):
    main([str(tmp_path), "--copy-only", "--no-solutions"])
    (tmp_path / CENTRING).unlink()
    main([str(tmp_path), "--copy-only"])  # as a student starts it
    for path, lesson in zip(lesson_files(tmp_path), LESSONS.values(), strict=True):
        for cell, text in zip(lesson.cells, sources(path), strict=True):
            if has_tag(cell, "solution"):
                assert "<summary>Hint" in text and cell.source.startswith(text)
                assert "Solution" not in text
                assert not any(block in text for block in python_blocks(cell.source)[-1:])


def test_an_update_brings_homework_no_solutions(checkout):
    command(checkout, "set", "--copy-only", "--no-solutions")
    with editing(checkout / "notebooks" / CENTRING) as cells:
        cell = next(cell for cell in cells if has_tag(cell, "solution"))
        cell.source = cell.source.replace("Hint</summary>", "Hint</summary> A better hint.")
    command(checkout, "set", "--update")
    text = (checkout / "set" / CENTRING).read_text("utf-8")
    assert "A better hint." in text and "Solution" not in text


def test_one_piece_of_homework_in_an_ordinary_copy(tmp_path, capsys):
    main([str(tmp_path / "set"), "--copy-only", "--no-solutions"])
    main([str(tmp_path / "mine"), "--copy-only"])
    (tmp_path / "set" / CENTRING).replace(tmp_path / "mine" / CENTRING)
    before = contents(tmp_path / "mine")
    main([str(tmp_path / "mine"), "--update"])
    assert contents(tmp_path / "mine") == before
    with pytest.raises(SystemExit, match="already holds lessons with solutions"):
        main([str(tmp_path / "mine"), "--copy-only", "--no-solutions"])


def test_renamed_homework_brings_no_solutions(tmp_path):
    main([str(tmp_path / "set"), "--copy-only", "--no-solutions"])
    (tmp_path / "set" / CENTRING).replace(tmp_path / "01_centering (1).ipynb")
    main([str(tmp_path), "--copy-only"])
    assert "Solution" not in (tmp_path / CENTRING).read_text("utf-8")


def test_homework_is_refused_where_solutions_would_stay(tmp_path):
    main([str(tmp_path), "--copy-only"])
    before = contents(tmp_path)
    with pytest.raises(SystemExit, match="already holds lessons with solutions"):
        main([str(tmp_path), "--copy-only", "--no-solutions"])
    assert contents(tmp_path) == before


def test_homework_is_refused_if_the_source_is_answered(checkout):
    with editing(checkout / "notebooks" / CENTRING) as cells:
        exercise(cells, "center_by_hand").source = BY_HAND  # typed, and never run
    assert "holds answers" in command(checkout, "set", "--copy-only", "--no-solutions")
    assert not (checkout / "set").exists()


def test_a_teachers_file_and_cells_travel_and_survive(checkout):
    (checkout / "notebooks/my_course.py").write_text("FIRST = 1")
    own = 'import my_course\nanswer = ...\ncheck("mine", answer)'
    with editing(checkout / "notebooks" / CENTRING) as cells:
        cells.insert(-1, nbformat.v4.new_code_cell(own, metadata={"tags": ["exercise"]}))
    command(checkout, "set", "--copy-only", "--no-solutions")
    assert (checkout / "set/my_course.py").read_text() == "FIRST = 1"

    students = new_checkout(checkout.with_name("students"))
    assert "newer" not in command(students, checkout / "set", "--copy-only")
    (students / "notebooks/my_course.py").write_text("SECOND = 2")
    with editing(students / "notebooks" / CENTRING) as cells:
        cells[0].source += " A new sentence."
    assert "my_course.py is left as it is" in command(students, checkout / "set", "--update")
    assert (checkout / "set/my_course.py").read_text() == "FIRST = 1"
    assert sources(checkout / "set" / CENTRING)[-2] == own
