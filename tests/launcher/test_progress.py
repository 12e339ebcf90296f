"""`--progress`, for one learner and for a class."""

import csv
import re
import shutil

import pytest
from nbformat.v4 import new_code_cell, new_output

from pcalesson import check
from pcalesson.exercises.feedback import VERDICT
from pcalesson.folders import NOTEBOOKS
from pcalesson.launcher.command import main
from pcalesson.launcher.course import read_course
from pcalesson.launcher.progress import read_progress
from pcalesson.launcher.saved_cells import has_tag
from tests.harness.copies import (
    BY_HAND,
    CENTRING,
    COVARIANCE,
    answer,
    command,
    editing,
    exercise,
    run_cell,
)
from tests.harness.lessons import LESSONS

EXERCISES = sum(has_tag(cell, "exercise") for book in LESSONS.values() for cell in book.cells)
WRONG_AXIS = "def f({X}):\n    return {X} - {X}.mean(), {X}.mean()\ncheck('center', f)"
CRASH = "def f(X):\n    return X.{}\ncheck('center', f)"
BUG = "def f(X):\n    {0} = X.mean(axis=0)\n    X -= {0}\n    return X, {0}\ncheck('center_bug', f)"
RULER = 'check("faulty_ruler", "c")'
COURSE = read_course()


@pytest.fixture
def progress(capsys):
    def said(folder, *more):
        capsys.readouterr()
        main([str(folder), "--progress", *map(str, more)])
        return capsys.readouterr().out

    return said


def hand_in(path, lesson=CENTRING):
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copy(NOTEBOOKS / lesson, path)


def counts(said, name):
    row = rf"^ +(\d+) +(\d+) +(\d+) +0 +{re.escape(name)}(?: \(|$)"
    return re.search(row, said, re.MULTILINE).groups()


def test_one_learner(tmp_path, progress):
    main([str(tmp_path), "--copy-only"])
    assert f"In all: 0 solved, 0 tried, {EXERCISES} untouched." in progress(tmp_path)
    answer(tmp_path / CENTRING)
    answer(tmp_path / CENTRING, "center", WRONG_AXIS.format(X="X"))
    with editing(tmp_path / CENTRING) as cells:
        exercise(cells, "faulty_ruler").source = 'check("faulty_ruler", "c")'  # never run
    shutil.copy(tmp_path / CENTRING, tmp_path / "01_centering-Copy1.ipynb")
    said = progress(tmp_path)
    lesson = "solved: center_by_hand tried: center not run: faulty_ruler untouched: center_bug"
    assert f"01_centering {lesson} 02_covariance" in " ".join(said.split())
    assert f"In all: 1 solved, 1 tried, {EXERCISES - 3} untouched, 1 not run." in said
    assert "feedback, not an exam" in said


def test_a_class(tmp_path, progress):
    folder = tmp_path / "class"
    answer(hand_in(folder / "s1" / "deep" / CENTRING), "center", WRONG_AXIS.format(X="X"))
    hand_in(folder / "s1" / COVARIANCE, COVARIANCE)
    answer(hand_in(folder / "s1" / ".ipynb_checkpoints" / CENTRING))
    answer(hand_in(folder / "s2.ipynb"), "center", WRONG_AXIS.format(X="table"))
    answer(folder / "s2.ipynb")
    answer(hand_in(folder / "学生3.ipynb"), "center", CRASH.format("one"))
    answer(hand_in(folder / "s4.ipynb.json"), "center", CRASH.format("two"))
    answer(hand_in(folder / "s5.ipynb"), "center", CRASH.format("three"))
    said = progress(folder, "--csv", tmp_path / "class.csv")

    total = sum(has_tag(cell, "exercise") for cell in LESSONS["01"].cells)  # nobody did 02
    assert counts(said, "s1") == ("0", "1", str(total - 1))
    assert counts(said, "s2") == ("1", "1", str(total - 2))
    assert counts(said, "center") == ("0", "5", "0")
    assert counts(said, "center_by_hand") == ("1", "0", "4")
    slip = check("center", lambda X: (X - X.mean(), X.mean())).message
    mistakes = f"3 x The function stopped with AttributeError. 2 x {slip}"
    assert f"center (01_centering) {mistakes}" in " ".join(said.split())

    with (tmp_path / "class.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["student"]: row for row in csv.DictReader(file)}
    assert list(rows) == ["s1", "s2", "s4.ipynb.json", "s5", "学生3"]
    assert (rows["s2"]["solved"], rows["s2"]["center_by_hand"]) == ("1", "solved")
    assert (rows["s2"]["center"], rows["s2"]["center_bug"]) == (f"tried: {slip}", "untouched")


BROKEN = [b"", b"[]", b"\xff\xfe{", b"[" * 10**5, b'{"nbformat": 4, "cells": [{"source": 3}]}']


def test_broken_files_are_named_and_passed_over(tmp_path, progress):
    answer(hand_in(tmp_path / "good.ipynb"))
    (tmp_path / "bom.ipynb").write_bytes(b"\xef\xbb\xbf" + (tmp_path / "good.ipynb").read_bytes())
    for i, content in enumerate(BROKEN):
        (tmp_path / f"bad{i}.ipynb").write_bytes(content)
    with (tmp_path / "huge.ipynb").open("wb") as file:
        file.truncate(101 * 10**6)
    (tmp_path / "packed.zip").write_bytes(b"PK")
    (tmp_path / "empty").mkdir()
    (tmp_path / "printed.pdf").write_bytes(b"%PDF")
    said = progress(tmp_path, "--csv", tmp_path / "class.csv")
    assert '"printed.pdf","","","","","not read"' in (tmp_path / "class.csv").read_text("utf-8")
    assert counts(said, "center") == ("0", "0", "2")
    assert counts(said, "good") == counts(said, "bom") == ("1", "0", "3")
    assert said.count("is damaged") == len(BROKEN) + 1
    assert "huge.ipynb: it is over 100 MB" in said and "packed.zip: it is an archive" in said
    assert "empty: it holds no exercise" in said


def test_no_code_runs_and_text_stays_text(tmp_path, progress):
    ran = tmp_path / "ran"
    code = f"open({str(ran)!r}, 'w')"
    with editing(hand_in(tmp_path / "=1+1;=2+2.ipynb")) as cells:
        cell = exercise(cells, "center")
        cell.source = f"{code}\n{cell.source}"
        cell.outputs[0].data[VERDICT].update(status="wrong", mistake="\x1b[2J")
    (tmp_path / "my_course.py").write_text(code)
    said = progress(tmp_path, "--csv", tmp_path / "class.csv")
    assert "[2J" in said and "\x1b" not in said
    assert not ran.exists()
    assert "\"'=1+1;'=2+2\"" in (tmp_path / "class.csv").read_text("utf-8")


def test_a_later_cell_and_a_teachers_own_exercise_count(tmp_path, progress):
    with editing(hand_in(tmp_path / "s.ipynb")) as cells:
        cells.append(new_code_cell())
        run_cell(cells[-1], '# check("center", f)\ncheck("faulty_ruler", "c")')
        cells.append(new_code_cell('check("ours", ...)'))
    said = progress(tmp_path)
    assert counts(said, "faulty_ruler") == ("1", "0", "0")
    assert counts(said, "ours") == counts(said, "center") == ("0", "0", "1")


def statuses(folder, student="."):
    """Of the exercises that are not untouched."""
    attempts = read_progress(folder, COURSE).students[student]
    return {name: one.status for name, one in attempts.items() if one.status != "untouched"}


def test_every_verdict_counts_for_the_exercise_that_it_names(tmp_path):
    answer(hand_in(tmp_path / CENTRING), "center", f"{RULER}\ncheck('center', ...)")
    with editing(tmp_path / CENTRING) as cells:
        loop = 'for name in "center_bug", "keep_top":\n    check(name, 0)'
        cells.append(run_cell(new_code_cell(), f"{BY_HAND}\n{loop}\n1 / 0"))
    assert statuses(tmp_path) == {
        "faulty_ruler": "solved",
        "center_by_hand": "solved",
        "center_bug": "tried",
        "keep_top": "tried",
    }


@pytest.mark.parametrize("saved", [[], {"status": "right"}, "right", {"status": ["right"]}])
def test_a_damaged_verdict_counts_for_nothing(tmp_path, saved):
    with editing(hand_in(tmp_path / CENTRING)) as cells:
        exercise(cells, "center").outputs[0].data[VERDICT] = saved
    assert statuses(tmp_path) == {}


def test_the_words_of_a_verdict_decide_nothing(tmp_path):
    answer(hand_in(tmp_path / CENTRING), "faulty_ruler", 'check("faulty_ruler", "a")')
    answer(tmp_path / CENTRING)
    with editing(tmp_path / CENTRING) as cells:
        exercise(cells, "faulty_ruler").outputs.append(new_output("stream", text="✓ Right."))
        exercise(cells, "center_by_hand").outputs[0].data["text/plain"] = "✓ 正确。"
    assert statuses(tmp_path) == {"faulty_ruler": "tried", "center_by_hand": "solved"}


def test_an_error_in_the_first_cell_leaves_answers_not_run(tmp_path):
    answer(hand_in(tmp_path / CENTRING))
    with editing(tmp_path / CENTRING) as cells:
        for cell in cells:
            if cell.cell_type == "code":
                cell.update(outputs=[], execution_count=None)
        run_cell(cells[1], "import nump")
    assert statuses(tmp_path) == {"center_by_hand": "not run"}
    (remark,) = read_progress(tmp_path, COURSE).remarks
    assert all(part in remark for part in (CENTRING, "cell 2", "import nump", "ModuleNotFound"))


def test_an_error_that_stopped_nothing_is_not_blamed(tmp_path):
    answer(hand_in(tmp_path / CENTRING), "center_by_hand", f"1 / 0\n{BY_HAND}")
    answer(tmp_path / CENTRING, "faulty_ruler", RULER)
    assert statuses(tmp_path) == {"center_by_hand": "tried", "faulty_ruler": "solved"}
    assert read_progress(tmp_path, COURSE).remarks == []


@pytest.fixture
def week(checkout):
    """Hand homework in as it is now, under a student's name. Returns that student's lesson 01."""
    command(checkout, "week", "--copy-only", "--no-solutions")
    return lambda name: shutil.copytree(checkout / "week", checkout / "in" / name) / CENTRING


def test_a_teachers_edits_to_homework_are_no_attempts(checkout, week):
    with editing(checkout / "week" / CENTRING) as cells:
        by_hand = exercise(cells, "center_by_hand")
        by_hand.source = f"X = [[1, 2], [3, 4]]\n{by_hand.source}"
        exercise(cells, "center").source = "def f(table):\n    pass\ncheck('center', f)"
        exercise(cells, "faulty_ruler").source = 'answer = None\ncheck("faulty_ruler", answer)'
        exercise(cells, "center_bug").source = BUG.format("middle")
    week("ann")
    with editing(week("bob")) as cells:
        for cell in cells:
            if has_tag(cell, "exercise"):
                run_cell(cell, cell.source)
    answer(week("eve"), "center_bug", BUG.format("my_try"))
    assert statuses(checkout / "in", "ann") == statuses(checkout / "in", "bob") == {}
    assert statuses(checkout / "in", "eve") == {"center_bug": "tried"}


def test_a_comment_is_no_attempt_and_dots_in_an_index_are_no_gap(tmp_path):
    with editing(hand_in(tmp_path / CENTRING)) as cells:
        exercise(cells, "center_bug").source += "  # show your working"
        exercise(cells, "center_by_hand").source = 'check("center_by_hand", X[..., :2])'
    assert statuses(tmp_path) == {"center_by_hand": "not run"}


def test_a_failed_find_the_bug_attempt_is_among_the_mistakes(checkout, week, progress):
    week("ann")
    for name in "bob", "eve":
        answer(week(name), "center_bug", BUG.format("m"))
    said = progress(checkout / "in")
    (verdict,) = run_cell(new_code_cell(), BUG.format("m")).outputs
    assert counts(said, "center_bug") == ("0", "2", "1")
    assert f"2 x {verdict.data[VERDICT]['mistake']}" in said


def test_a_class_report_has_the_lessons_that_were_set(checkout, week):
    answer(week("ann"))
    week("bob")
    eigenvectors = hand_in(checkout / "in/bob/03_eigenvectors.ipynb", "03_eigenvectors.ipynb")
    answer(eigenvectors, "eigendecompose", 'check("eigendecompose", np.linalg.eigh)')
    progress = read_progress(checkout / "in", COURSE)
    assert set(progress.lessons.values()) == {"01_centering"}
    assert ["02_covariance" in remark for remark in progress.remarks] == [True, False]
    assert "03_eigenvectors" in progress.remarks[1]


@pytest.mark.parametrize(
    "others",
    [
        ["old/01_centering.ipynb"],
        ["01_centering (1).ipynb"],
        ["Copy of 01_centering.ipynb"],
        ["01_centering(1).ipynb", "01_centering-2.ipynb", "01_centering - Copy (2).ipynb"],
        ["01_centering-Copy1.ipynb", "old/mine.ipynb", "older/01_centering.ipynb"],
    ],
)
def test_a_learners_spare_copies_make_no_class(tmp_path, others):
    answer(hand_in(tmp_path / CENTRING))
    for name in others:
        answer(hand_in(tmp_path / name), "faulty_ruler", RULER)
    assert read_progress(tmp_path, COURSE).is_one_learners
    assert statuses(tmp_path) == {"center_by_hand": "solved", "faulty_ruler": "solved"}


@pytest.mark.parametrize("scratch", [["a.ipynb", "b.ipynb", "c.zip"], ["a/1.ipynb", "b/1.ipynb"]])
def test_files_with_no_exercise_make_no_class(tmp_path, scratch):
    answer(hand_in(tmp_path / CENTRING))
    for name in scratch:
        with editing(hand_in(tmp_path / name)) as cells:
            cells[:] = [new_code_cell("1 + 1")]
    assert read_progress(tmp_path, COURSE).is_one_learners


@pytest.mark.parametrize(
    "names",
    [
        ["01_centering_ann.ipynb", "01_centering_bob.ipynb"],
        ["01_centering-2021001.ipynb", "01_centering-2021002.ipynb"],
        [CENTRING, "ann.ipynb", "bob.ipynb"],
        [CENTRING, "ann/01_centering.ipynb", "bob/01_centering.ipynb"],
    ],
)
def test_a_class_stays_a_class(tmp_path, names):
    for name in names:
        answer(hand_in(tmp_path / name))
    assert len(read_progress(tmp_path, COURSE).students) == len(names)


def test_students_folders_inside_the_homework_are_a_class(checkout, week):
    for name in "ann", "bob":
        answer(hand_in(checkout / "week" / name / CENTRING))
    assert list(read_progress(checkout / "week", COURSE).students) == [".", "ann", "bob"]


def test_a_class_in_a_wrapper_folder_is_pointed_out(tmp_path, progress):
    for name in "abc":
        hand_in(tmp_path / "download" / f"{name}.ipynb")
    assert "download holds 3 copies of a lesson" in progress(tmp_path)


def test_the_table_replaces_only_an_earlier_one(tmp_path, progress):
    answer(hand_in(tmp_path / "s.ipynb"))
    (tmp_path / "class.csv").write_text('"student","solved","tried","untouched","a"')  # as in 0.3.0
    for _ in range(2):
        assert "Saved" in progress(tmp_path, "--csv", tmp_path / "class.csv")
    (tmp_path / "marks.csv").write_text("student,mark")
    with pytest.raises(SystemExit, match="not an earlier report"):
        progress(tmp_path, "--csv", tmp_path / "marks.csv")
    assert (tmp_path / "marks.csv").read_text() == "student,mark"
    with pytest.raises(SystemExit, match=r"cannot save .*nowhere"):
        progress(tmp_path, "--csv", tmp_path / "nowhere/class.csv")
