"""`--update` brings the new lessons, and loses nothing."""

import errno
import os
import shutil
import subprocess
import sys
from copy import deepcopy
from itertools import count, pairwise

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from pcalesson.folders import lesson_files
from pcalesson.launcher.command import main
from pcalesson.launcher.course import read_course
from pcalesson.launcher.merge import is_outdated, merged
from pcalesson.launcher.origin import Origin, fingerprints
from pcalesson.launcher.saved_cells import exercise_name, has_tag, is_solved
from pcalesson.launcher.update import _take_answer
from tests.harness.copies import (
    BY_HAND,
    CENTRING,
    COVARIANCE,
    answer,
    command,
    contents,
    editing,
    exercise,
    new_checkout,
    run_cell,
    sources,
    version_1_copy,
)
from tests.harness.lessons import LESSONS, python_blocks


@pytest.fixture
def old(tmp_path):
    return version_1_copy(tmp_path / "my course")


def test_every_answer_in_a_version_1_copy_is_carried_over(old, capsys):
    answers = {}
    for path in lesson_files(old):
        with editing(path) as cells:
            for cell, solution in pairwise(cells):
                if has_tag(cell, "exercise"):
                    name = exercise_name(cell)
                    cell.source = f"{python_blocks(solution.source)[-1]}\n{cell.source}  # é 数"
                    answers[name] = cell.source
    (old / "birds.csv").write_text("mine")
    before = contents(old)

    main([str(old), "--copy-only"])
    assert "newer versions of these lessons: 00, 01, " in capsys.readouterr().out
    assert before.items() <= contents(old).items()

    main([str(old), "--update"])
    (backup,) = (old / "before-update").iterdir()
    assert str(backup) in capsys.readouterr().out
    assert before.items() <= (contents(backup) | {"birds.csv": b"mine"}).items()
    assert len(answers) == 47
    assert answers["test_rows_bug"] in sources(old / "14_prediction.ipynb")  # it was in 11
    for name, lesson in read_course().lessons.items():
        expected = [
            answers.get(exercise_name(cell), cell.source)
            if has_tag(cell, "exercise")
            else cell.source
            for cell in lesson.cells
        ]
        assert sources(old / name) == expected
        nbformat.validate(nbformat.read(old / name, 4))

    after = contents(old)
    main([str(old), "--copy-only"])
    main([str(old), "--update"])
    said = capsys.readouterr().out
    assert "nothing newer" in said and "newer versions" not in said and contents(old) == after


def test_notes_experiments_and_results_are_kept_in_their_places(old, capsys):
    answer(old / CENTRING)
    with editing(old / CENTRING) as cells:
        cells[9].source += "\nprint('an experiment')"
        cells[3].source = "My words, where the course has new ones."
        cells.insert(10, new_code_cell("explorers.six_steps()"))  # from another lesson
        cells.insert(0, new_markdown_cell("By me"))
        experiment = cells[10].source
    main([str(old), "--update"])
    kept = sources(old / CENTRING)
    assert kept[0] == "By me" and len(kept) == len(LESSONS["01"].cells) + 4
    assert kept[kept.index(experiment) + 1] == "explorers.six_steps()"
    assert "blue ring" in kept[kept.index("My words, where the course has new ones.") - 2]
    assert is_solved(exercise(nbformat.read(old / CENTRING, 4).cells, "center_by_hand"))
    said = capsys.readouterr().out
    assert 'both changed the cell "My words' in said
    assert f"{CENTRING} (answers kept: 1; other cells of yours: 5)" in said


def test_a_version_1_copy_runs_with_no_update(old):
    script = """import sys, nbformat
for path in sys.argv[1:]:
    names = {}
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)"""
    line = [sys.executable, "-X", "utf8", "-c", script, *lesson_files(old)]
    done = subprocess.run(
        line, cwd=old, env=os.environ | {"MPLBACKEND": "agg"}, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()


def test_a_damaged_lesson_is_named_and_left_alone(old, capsys):
    (old / CENTRING).write_text('{"cells": [')
    main([str(old), "--update"])
    assert (old / CENTRING).read_text() == '{"cells": ['
    said = capsys.readouterr().out
    assert f"Left {CENTRING} as it is: it is damaged" in said and f"Updated {COVARIANCE}" in said


def lesson_and_answered_copy():
    new = deepcopy(LESSONS["01"])
    mine = deepcopy(new)
    run_cell(exercise(mine.cells, "center_by_hand"), BY_HAND)
    return new, mine


def release(lesson):
    Origin(fingerprints(lesson)).write_into(lesson)
    return lesson


def test_an_answer_follows_its_exercises_name():
    new, mine = lesson_and_answered_copy()
    first, second = exercise(new.cells, "center_by_hand"), exercise(new.cells, "center")
    first.source, second.source = second.source, first.source + "  # reworded"
    lesson, notes = merged(mine, release(new))
    assert [c.source for c in lesson.cells] == [
        BY_HAND if c is second else c.source for c in new.cells
    ]
    assert notes == ["The exercise center_by_hand has changed. Your answer is there: run it again."]
    nbformat.validate(lesson)


def test_a_copy_whose_editor_dropped_the_ids():
    new, mine = lesson_and_answered_copy()
    for cell in mine.cells:
        del cell["id"]
    expected = [cell.source for cell in mine.cells]
    expected[3] = new.cells[3].source = "New words."
    lesson, _ = merged(mine, release(new))
    assert [cell.source for cell in lesson.cells] == expected
    assert len({cell.id for cell in lesson.cells}) == len(expected)


def test_a_learners_edits_are_no_news():
    new, mine = lesson_and_answered_copy()
    del mine.cells[4]
    mine.cells.reverse()
    assert not is_outdated(mine, new)
    del new.cells[0]
    assert is_outdated(mine, new)


def test_answers_to_exercises_that_moved_or_went(tmp_path):
    checkout, copy = new_checkout(tmp_path / "checkout"), tmp_path / "copy"
    command(checkout, copy, "--copy-only")
    gone = 'check("faulty_ruler", "c")'
    answer(copy / CENTRING)
    answer(copy / CENTRING, "faulty_ruler", gone)
    source = checkout / "notebooks"
    with editing(source / CENTRING) as cells, editing(source / COVARIANCE) as later:
        i = cells.index(exercise(cells, "center_by_hand"))
        later += [cells.pop(i - 1), cells.pop(i - 1)]  # the question too
        cells.remove(exercise(cells, "faulty_ruler"))
    said = command(checkout, copy, "--update")
    assert sources(copy / COVARIANCE)[-1] == BY_HAND and BY_HAND not in sources(copy / CENTRING)
    assert gone in sources(copy / CENTRING)
    assert f"center_by_hand has moved with it to {COVARIANCE}" in said
    assert "faulty_ruler could not be carried over" in said
    assert said.index(f"Updated {COVARIANCE}") < said.index(f"Updated {CENTRING}")


def test_a_moving_answer_does_not_replace_an_unrun_one_from_the_source():
    lesson, mine = lesson_and_answered_copy()
    unrun = exercise(lesson.cells, "center_by_hand").source = 'check("center_by_hand", 1)'
    released = Origin.of(lesson).released
    Origin(released, edited=fingerprints(lesson) - released).write_into(lesson)
    assert not _take_answer(lesson, "center_by_hand", exercise(mine.cells, "center_by_hand"))
    assert exercise(lesson.cells, "center_by_hand").source == unrun


def test_a_teachers_second_wording_replaces_the_first(tmp_path):
    checkout, copy = new_checkout(tmp_path / "checkout"), tmp_path / "copy"
    command(checkout, copy, "--copy-only")
    for words in "First wording.", "Second wording.":
        with editing(checkout / "notebooks" / CENTRING) as cells:
            cells[0].source = words
        command(checkout, copy, "--update")
    assert sources(copy / CENTRING)[:2] == ["Second wording.", LESSONS["01"].cells[1].source]
    assert len(list((copy / "before-update").iterdir())) == 2


@pytest.fixture
def nearly_new(old):
    """Two old lessons, one with an answer, among files that are up to date."""
    for path in lesson_files(old):
        if path.name not in (CENTRING, COVARIANCE):
            path.unlink()
    answer(old / CENTRING)
    main([str(old), "--copy-only"])
    return old


def assert_nothing_is_lost(folder, before):
    kept_whole = [path.read_bytes() for path in folder.rglob("*.ipynb")]
    assert before[CENTRING] in kept_whole and before[COVARIANCE] in kept_whole
    assert BY_HAND in sources(folder / CENTRING) and sources(folder / COVARIANCE)
    main([str(folder), "--update"])
    assert BY_HAND in sources(folder / CENTRING)
    assert len(sources(folder / CENTRING)) == len(LESSONS["01"].cells)
    assert sources(folder / COVARIANCE) == [
        cell.source for cell in read_course().lessons[COVARIANCE].cells
    ]


KILLED = """import os, sys
from pcalesson.launcher.command import main
folder, steps = sys.argv[1], int(sys.argv[2])
def watch(frame, event, function):
    global steps
    if event == "c_return" and function.__name__ in ("open", "write", "replace", "mkdir"):
        if frame.f_code.co_name in ("write_whole", "replace", "mkdir") or "w" in mode(frame):
            steps -= 1
            if steps < 0:
                os._exit(9)
def mode(frame):
    return frame.f_locals.get("mode", "") if frame.f_code.co_name == "open" else ""
import pcalesson.launcher.update as update
back_up = update._back_up
update._back_up = lambda *arguments: sys.setprofile(watch) or back_up(*arguments)
main([folder, "--update"])
"""


def test_killed_after_any_step_of_writing(nearly_new, tmp_path):
    before = contents(nearly_new)
    for steps in count():
        folder = shutil.copytree(nearly_new, tmp_path / f"killed {steps}")
        status = subprocess.call([sys.executable, "-c", KILLED, folder, str(steps)])
        assert_nothing_is_lost(folder, before)
        if status != 9:
            break
    assert status == 0 and steps > 12


@pytest.mark.parametrize("room", range(4))
def test_a_disk_that_fills_up(nearly_new, monkeypatch, room):
    before, written = contents(nearly_new), count()

    def fill_up(file):
        if next(written) >= room:
            os.truncate(file, 100)
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="No space left"):
        patch.setattr(os, "fsync", fill_up)
        main([str(nearly_new), "--update"])
    assert not list(nearly_new.rglob("*.part"))
    assert_nothing_is_lost(nearly_new, before)
