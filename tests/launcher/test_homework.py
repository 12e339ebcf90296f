"""`--no-solutions` hands out the hints, and no answer."""

import re
import shlex
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from pcalesson.folders import lesson_files
from pcalesson.launcher.command import main
from pcalesson.launcher.saved_cells import has_tag
from tests.harness.copies import (
    BY_HAND,
    CENTRING,
    command,
    contents,
    editing,
    exercise,
    run_cell,
    small_checkout,
    sources,
)
from tests.harness.lessons import LESSONS, python_blocks

SET = "--copy-only", "--no-solutions"
SOLUTION = {"tags": ["solution"]}


def fold(title, text):
    return f"<details><summary>{title}</summary>\n\n{text}\n\n</details>\n\n"


def test_homework_has_every_cell_and_hint_and_no_solution(tmp_path):
    main([str(tmp_path), *SET])
    (tmp_path / CENTRING).unlink()
    main([str(tmp_path), "--copy-only"])  # as a student starts it
    for path, lesson in zip(lesson_files(tmp_path), LESSONS.values(), strict=True):
        for cell, text in zip(lesson.cells, sources(path), strict=True):
            if has_tag(cell, "solution"):
                assert "<summary>Hint" in text and cell.source.startswith(text)
                assert "Solution" not in text
                assert not any(block in text for block in python_blocks(cell.source)[-1:])


@pytest.mark.parametrize(
    ("text", "metadata", "has_a_hint"),
    [
        (fold("提示", "NUDGE") + fold("解答", "SECRET"), SOLUTION, True),
        (fold("提示", "NUDGE") + fold("解答", "SECRET") + fold("另解", "SECRET"), SOLUTION, True),
        (fold("解答", "SECRET"), SOLUTION, False),
        (fold("提示", fold("解答", "SECRET")) + fold("另解", "SECRET"), SOLUTION, False),
        ("SECRET", SOLUTION, False),
        # As a teacher may have written them for 0.3.0.
        (fold("Hint", "NUDGE") + fold("Solution", "SECRET"), {}, True),
        (fold("Solution", "SECRET") + fold("Another way", "SECRET"), SOLUTION, False),
    ],
    ids=range(7),
)
def test_a_hint_is_known_by_its_place(checkout, copy, text, metadata, has_a_hint):
    with editing(checkout / "notebooks" / CENTRING, refresh=True) as cells:
        cells.append(new_markdown_cell(text, metadata=metadata))
    command(checkout, copy, *SET)
    handed_out = (copy / CENTRING).read_text("utf-8")
    assert "SECRET" not in handed_out and ("NUDGE" in handed_out) == has_a_hint


@pytest.mark.parametrize("refresh", [False, True])
def test_a_teachers_answers_and_notes_stay_behind(checkout, copy, refresh):
    question = [
        new_markdown_cell("### A question of mine"),
        new_code_cell("heights = [1, 2]"),
        new_code_cell('answer = ...\ncheck("mine", answer)', metadata={"tags": ["exercise"]}),
    ]
    secrets = [
        new_markdown_cell("SECRET 1", metadata={"slideshow": {"slide_type": "notes"}}),
        run_cell(new_code_cell(), 'check("faulty_ruler", "c")  # SECRET 2'),
        new_code_cell("def my_center(X):  # SECRET 3\n    return X - X.mean(0), X.mean(0)"),
        new_code_cell("answer = 7  # SECRET 4"),
    ]
    if not refresh:
        secrets.append(new_code_cell('check("faulty_ruler", "c")  # SECRET 5, never run'))
    with editing(checkout / "notebooks" / CENTRING, refresh) as cells:
        place = cells.index(exercise(cells, "center_bug"))
        cells[place + 2 : place + 2] = question
        if not refresh:
            cells.insert(place + 2, new_markdown_cell("SECRET 6, below the solution"))
        cells.insert(place + 1, new_markdown_cell("SECRET 7, above the solution"))
        cells[2:2] = [new_markdown_cell("Hand in by Friday."), *secrets]

    said = command(checkout, copy, *SET)
    handed_out = sources(copy / CENTRING)
    assert "SECRET" not in (copy / CENTRING).read_text("utf-8")
    assert {"Hand in by Friday.", *(cell.source for cell in question)} <= set(handed_out)
    assert len(handed_out) == len(LESSONS["01"].cells) + 4
    assert said.count("SECRET") == (5 if refresh else 7)
    assert ("Hand in by Friday." in said) != refresh


def test_an_update_brings_homework_no_solutions(checkout, copy):
    command(checkout, copy, *SET)
    with editing(checkout / "notebooks" / CENTRING) as cells:
        cell = next(cell for cell in cells if has_tag(cell, "solution"))
        cell.source = cell.source.replace("Hint</summary>", "Hint</summary> A better hint.")
        cells.append(new_code_cell(BY_HAND))
    command(checkout, copy, "--update")
    text = (copy / CENTRING).read_text("utf-8")
    assert "A better hint." in text and "Solution" not in text and "# mine" not in text


def test_one_piece_of_homework_in_an_ordinary_copy(checkout, copy):
    command(checkout, "set", *SET)
    command(checkout, copy, "--copy-only")
    (checkout / "set" / CENTRING).replace(copy / CENTRING)
    before = contents(copy)
    command(checkout, copy, "--update")
    assert "already holds lessons with solutions" in command(checkout, copy, *SET)
    assert contents(copy) == before


def test_renamed_homework_brings_no_solutions(checkout, copy):
    command(checkout, "set", *SET)
    copy.mkdir()
    (checkout / "set" / CENTRING).replace(copy / "01_centering (1).ipynb")
    command(checkout, copy, "--copy-only")
    assert "Solution" not in (copy / CENTRING).read_text("utf-8")


def test_homework_is_refused_if_the_source_is_answered(checkout, copy):
    with editing(checkout / "notebooks" / CENTRING) as cells:
        exercise(cells, "center_by_hand").source = BY_HAND  # typed, and never run
    said = command(checkout, copy, *SET)
    assert not copy.exists()
    python, tool, lesson = map(Path, shlex.split(re.search("run: (.*)", said)[1]))
    assert python.is_file()
    assert (tool, lesson) == (checkout / "tools/refresh.py", checkout / "notebooks" / CENTRING)


def test_homework_is_refused_if_lesson_6s_functions_are_filled_in(tmp_path):
    checkout = small_checkout(tmp_path / "checkout", ["06_all_together.ipynb"])
    with editing(checkout / "notebooks/06_all_together.ipynb") as cells:
        cell = next(cell for cell in cells if cell.source.startswith("def my_center"))
        cell.source = cell.source.replace("...", "X - X.mean(0), X.mean(0)", 1)
    assert "holds answers" in command(checkout, "set", *SET)
    assert not (checkout / "set").exists()


def test_a_teachers_file_and_cells_survive_a_students_update(checkout, copy):
    (checkout / "notebooks/my_course.py").write_text("FIRST = 1")
    own = 'import my_course\nanswer = ...\ncheck("mine", answer)'
    with editing(checkout / "notebooks" / CENTRING) as cells:
        cells.insert(-1, new_code_cell(own, metadata={"tags": ["exercise"]}))
    command(checkout, copy, *SET)
    assert (copy / "my_course.py").read_text() == "FIRST = 1"

    students = small_checkout(checkout.with_name("students"))
    assert "--update" not in command(students, copy, "--copy-only")
    (students / "notebooks/my_course.py").write_text("SECOND = 2")
    with editing(students / "notebooks" / CENTRING) as cells:
        cells[0].source += " A new sentence."
    assert "my_course.py" in command(students, copy, "--update")
    assert (copy / "my_course.py").read_text() == "FIRST = 1"
    assert sources(copy / CENTRING)[-2] == own
