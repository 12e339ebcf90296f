"""`--update` brings the new lessons, and loses nothing."""

import errno
import json
import os
import re
import stat
import subprocess
import sys
from copy import deepcopy
from itertools import count, pairwise

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from pcalesson.folders import ROOT, lesson_files
from pcalesson.launcher.command import main
from pcalesson.launcher.course import read_course
from pcalesson.launcher.merge import is_outdated, merged
from pcalesson.launcher.origin import Origin, fingerprints
from pcalesson.launcher.progress import read_progress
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
    old_lessons,
    run_cell,
    sources,
)
from tests.harness.lessons import LESSONS, python_blocks


@pytest.fixture
def old(tmp_path):
    return old_lessons(tmp_path / "old course")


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


def test_notes_experiments_and_results_are_kept_in_their_places(checkout, copy):
    old = old_lessons(copy, lessons=[CENTRING])
    answer(old / CENTRING)
    with editing(old / CENTRING) as cells:
        cells[9].source += "\nprint('an experiment')"
        cells[3].source = "My words, where the course has new ones."
        cells.insert(10, new_code_cell("explorers.six_steps()"))  # from another lesson
        cells.insert(0, new_markdown_cell("By me"))
        experiment = cells[10].source
    said = command(checkout, old, "--update")
    kept = sources(old / CENTRING)
    assert kept[0] == "By me" and len(kept) == len(LESSONS["01"].cells) + 4
    assert kept[kept.index(experiment) + 1] == "explorers.six_steps()"
    assert "blue ring" in kept[kept.index("My words, where the course has new ones.") - 2]
    assert is_solved(exercise(nbformat.read(old / CENTRING, 4).cells, "center_by_hand"))
    assert '"My words' in said
    assert f"{CENTRING} (answers kept: 1; other cells kept: 4)" in said


def test_a_damaged_lesson_is_named_and_left_alone(checkout, copy):
    old_lessons(copy, lessons=[COVARIANCE])
    (copy / CENTRING).write_text('{"cells": [')
    said = command(checkout, copy, "--update")
    assert (copy / CENTRING).read_text() == '{"cells": ['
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
    first = exercise(new.cells, "center_by_hand")
    second = exercise(new.cells, "center")
    first.source, second.source = second.source, first.source + "  # reworded"
    lesson, _ = merged(mine, release(new))
    assert [c.source for c in lesson.cells] == [
        BY_HAND if c is second else c.source for c in new.cells
    ]


def test_an_answer_that_also_checks_another_exercise_stays_in_its_place(checkout, copy):
    command(checkout, copy, "--copy-only")
    both = f'{BY_HAND}\ncheck("covariance", np.cov)'
    answer(copy / CENTRING, "center_by_hand", both)
    expected = ["New words.", *sources(copy / CENTRING)[1:]]
    with editing(checkout / "notebooks" / CENTRING, refresh=True) as cells:
        cells[0].source = "New words."
    command(checkout, copy, "--update")
    assert sources(copy / CENTRING) == expected


def status(copy, name):
    (attempts,) = read_progress(copy, read_course()).students.values()
    return attempts[name].status


@pytest.mark.parametrize(
    ("above", "old", "new", "is_a_change"),
    [
        (1, r"\Z", " Use the second table.", True),
        (0, r"\A", "# Now in grams.\n", True),
        (1, "Exercise 1", "Exercise 7", False),
        (-1, r"\Z", " More on the solution.", False),
    ],
    ids=["question", "starter", "number", "solution"],
)
@pytest.mark.parametrize("refresh", [False, True])
def test_a_changed_exercise_is_named_and_no_longer_solved(
    checkout, copy, above, old, new, is_a_change, refresh
):
    command(checkout, copy, "--copy-only")
    answer(copy / CENTRING)
    answer(copy / CENTRING, "faulty_ruler", 'check("faulty_ruler", "c")')
    with editing(copy / CENTRING) as cells:
        cells.append(run_cell(new_code_cell(), BY_HAND))
    with editing(checkout / "notebooks" / CENTRING, refresh) as cells:
        cell = cells[cells.index(exercise(cells, "center_by_hand")) - above]
        cell.source = re.sub(old, new, cell.source)
    said = command(checkout, copy, "--update")
    assert f"Updated {CENTRING}" in said and ("center_by_hand" in said) == is_a_change
    assert sources(copy / CENTRING).count(BY_HAND) == 2
    assert status(copy, "center_by_hand") == ("not run" if is_a_change else "solved")
    assert status(copy, "faulty_ruler") == "solved"


def test_a_verdict_in_one_of_the_courses_cells_outlasts_an_update(checkout, copy):
    source = checkout / "notebooks" / CENTRING
    with editing(source, refresh=True) as cells:
        cells.append(new_code_cell('check("faulty_ruler", "c")'))
    command(checkout, copy, "--copy-only")
    with editing(copy / CENTRING) as cells:
        run_cell(cells[-1], cells[-1].source)
    with editing(source, refresh=True) as cells:
        cells[0].source = "New words."
    command(checkout, copy, "--update")
    assert sources(copy / CENTRING)[0] == "New words."
    assert status(copy, "faulty_ruler") == "solved"


def test_an_older_package_leaves_a_newer_copy_alone(checkout, copy):
    def become(version):
        (checkout / "pyproject.toml").write_text(f'project.version = "{version}"')
        with editing(checkout / "notebooks" / CENTRING, refresh=True) as cells:
            cells[0].source = version

    become("0.10.0")
    command(checkout, copy, "--copy-only")
    before = contents(copy)
    become("0.9.1")
    for option in "--update", "--copy-only":
        said = command(checkout, copy, option)
        assert "0.10.0" in said and "0.9.1" in said and "--update" not in said
    assert contents(copy) == before
    become("0.11.0")
    command(checkout, copy, "--update")
    become("0.10.0")
    command(checkout, copy, "--update")
    assert sources(copy / CENTRING)[0] == "0.11.0"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_a_private_file_stays_private_in_every_form(checkout, copy, monkeypatch):
    old_lessons(copy, lessons=[CENTRING, COVARIANCE])
    command(checkout, copy, "--copy-only")
    modes = {CENTRING: 0o600, COVARIANCE: 0o640}
    for name, mode in modes.items():
        (copy / name).chmod(mode)
    drafts = []
    monkeypatch.setattr(os, "fsync", lambda file: drafts.append(os.fstat(file).st_mode))
    command(checkout, copy, "--update")
    for name, mode in modes.items():
        assert [stat.S_IMODE(path.stat().st_mode) for path in copy.rglob(name)] == [mode, mode]
    assert list(map(stat.S_IMODE, drafts)) == [0o600] * 4


def test_a_copy_whose_editor_dropped_the_ids(checkout, copy):
    command(checkout, copy, "--copy-only")
    answer(copy / CENTRING)
    expected = sources(copy / CENTRING)
    mine = nbformat.read(copy / CENTRING, 4)
    mine.nbformat_minor = 4
    for cell in mine.cells:
        del cell["id"]
    nbformat.write(mine, copy / CENTRING)
    with editing(checkout / "notebooks" / CENTRING, refresh=True) as cells:
        expected[3] = cells[3].source = "New words."
    command(checkout, copy, "--update")
    cells = json.loads((copy / CENTRING).read_bytes())["cells"]
    assert sources(copy / CENTRING) == expected
    assert len({cell["id"] for cell in cells}) == len(expected)


def test_a_learners_edits_are_no_news():
    new, mine = lesson_and_answered_copy()
    del mine.cells[4]
    mine.cells.reverse()
    assert not is_outdated(mine, new)
    del new.cells[0]
    assert is_outdated(mine, new)


def test_answers_to_exercises_that_moved_or_went(checkout, copy):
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
    assert status(copy, "center_by_hand") == "solved"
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


def test_a_second_wording_in_the_source_replaces_the_first(checkout):
    copy = checkout / "pca-course"
    command(checkout, copy, "--copy-only")
    for words in "First wording.", "Second wording.":
        with editing(checkout / "notebooks" / CENTRING) as cells:
            cells[0].source = words
        command(checkout, copy, "--update")
    assert sources(copy / CENTRING)[:2] == ["Second wording.", LESSONS["01"].cells[1].source]
    assert len(list((copy / "before-update").iterdir())) == 2


@pytest.fixture
def nearly_new(checkout, copy):
    """Two old lessons, one with an answer, among files that are up to date."""
    answer(old_lessons(copy, lessons=[CENTRING, COVARIANCE]) / CENTRING)
    command(checkout, copy, "--copy-only")
    return copy


def assert_nothing_is_lost(checkout, folder, before):
    kept_whole = [path.read_bytes() for path in folder.rglob("*.ipynb")]
    assert before[CENTRING] in kept_whole and before[COVARIANCE] in kept_whole
    assert BY_HAND in sources(folder / CENTRING) and sources(folder / COVARIANCE)
    command(checkout, folder, "--update")
    assert BY_HAND in sources(folder / CENTRING)
    assert len(sources(folder / CENTRING)) == len(LESSONS["01"].cells)
    assert sources(folder / COVARIANCE) == [
        cell.source.replace("../docs/", "guides/") for cell in LESSONS["02"].cells
    ]


# Update copies of a folder, each in a process that dies one step later, until one gets through.
KILLED = """import os, shutil, sys
from itertools import count
from pathlib import Path
import pcalesson.launcher.update as update
from tests.harness.copies import command
checkout, folder = map(Path, sys.argv[1:])
def watch(frame, event, function):
    global steps
    if event == "c_return" and function.__name__ in ("open", "write", "replace", "mkdir"):
        if frame.f_code.co_name in ("write_whole", "replace", "mkdir") or "w" in mode(frame):
            steps -= 1
            if steps < 0:
                os._exit(9)
def mode(frame):
    return frame.f_locals.get("mode", "") if frame.f_code.co_name == "open" else ""
back_up = update._back_up
update._back_up = lambda *arguments: sys.setprofile(watch) or back_up(*arguments)
for steps in count():
    victim = shutil.copytree(folder, folder.with_name(f"killed {steps}"))
    if not os.fork():
        command(checkout, victim, "--update")
        os._exit(0)
    if (status := os.waitstatus_to_exitcode(os.wait()[1])) != 9:
        sys.exit(status)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_killed_after_any_step_of_writing(checkout, nearly_new, tmp_path):
    before = contents(nearly_new)
    subprocess.run([sys.executable, "-c", KILLED, checkout, nearly_new], cwd=ROOT, check=True)
    victims = list(tmp_path.glob("killed *"))
    assert len(victims) > 12
    for folder in victims:
        assert_nothing_is_lost(checkout, folder, before)


@pytest.mark.parametrize("room", range(4))
def test_a_disk_that_fills_up(checkout, nearly_new, monkeypatch, room):
    before = contents(nearly_new)
    written = count()

    def fill_up(file):
        if next(written) >= room:
            os.truncate(file, 100)
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_up)
        assert "No space left" in command(checkout, nearly_new, "--update")
    assert not list(nearly_new.rglob("*.part"))
    assert_nothing_is_lost(checkout, nearly_new, before)
