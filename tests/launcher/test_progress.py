"""`--progress`, for one learner and for a class."""

import csv
import re
import shutil

import nbformat
import pytest

from pcalesson import check
from pcalesson.folders import NOTEBOOKS
from pcalesson.launcher.command import main
from pcalesson.launcher.saved_cells import has_tag
from tests.harness.copies import (
    CENTRING,
    COVARIANCE,
    answer,
    editing,
    exercise,
    run_cell,
    version_1_copy,
)
from tests.harness.lessons import LESSONS

EXERCISES = sum(has_tag(cell, "exercise") for book in LESSONS.values() for cell in book.cells)
WRONG_AXIS = "def f({X}):\n    return {X} - {X}.mean(), {X}.mean()\ncheck('center', f)"
CRASH = "def f(X):\n    return X.{}\ncheck('center', f)"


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
    return re.search(rf"^ +(\d+) +(\d+) +(\d+) +{re.escape(name)}(?: \(.*)?$", said, re.M).groups()


def test_one_learner(tmp_path, progress):
    main([str(tmp_path), "--copy-only"])
    assert f"In all: 0 solved, 0 tried, {EXERCISES} untouched." in progress(tmp_path)
    answer(tmp_path / CENTRING)
    answer(tmp_path / CENTRING, "center", WRONG_AXIS.format(X="X"))
    with editing(tmp_path / CENTRING) as cells:
        exercise(cells, "faulty_ruler").source = 'check("faulty_ruler", "c")'  # never run
    shutil.copy(tmp_path / CENTRING, tmp_path / "01_centering-Copy1.ipynb")
    said = progress(tmp_path)
    lesson = "solved: center_by_hand tried: center, faulty_ruler untouched: center_bug"
    assert f"01_centering {lesson} 02_covariance" in " ".join(said.split())
    assert f"In all: 1 solved, 2 tried, {EXERCISES - 3} untouched." in said
    assert "feedback, not an exam" in said


def test_a_version_1_copy_before_and_after_its_update(tmp_path, progress):
    answer(version_1_copy(tmp_path) / CENTRING)
    assert "In all: 1 solved, 0 tried, 46 untouched." in progress(tmp_path)
    main([str(tmp_path), "--update"])
    assert f"In all: 1 solved, 0 tried, {EXERCISES - 1} untouched." in progress(tmp_path)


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

    total = sum(has_tag(cell, "exercise") for n in ("01", "02") for cell in LESSONS[n].cells)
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
    assert '"printed.pdf","","","","not read"' in (tmp_path / "class.csv").read_text("utf-8")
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
        cell.outputs[0].data["text/plain"] = "✗ Not yet. \x1b[2J"
    (tmp_path / "my_course.py").write_text(code)
    assert "\x1b" not in progress(tmp_path, "--csv", tmp_path / "class.csv")
    assert not ran.exists()
    assert "\"'=1+1;'=2+2\"" in (tmp_path / "class.csv").read_text("utf-8")


def test_a_later_cell_and_a_teachers_own_exercise_count(tmp_path, progress):
    with editing(hand_in(tmp_path / "s.ipynb")) as cells:
        cells.append(nbformat.v4.new_code_cell())
        run_cell(cells[-1], '# check("center", f)\ncheck("faulty_ruler", "c")')
        cells.append(nbformat.v4.new_code_cell('check("ours", ...)'))
    said = progress(tmp_path)
    assert counts(said, "faulty_ruler") == ("1", "0", "0")
    assert counts(said, "ours") == counts(said, "center") == ("0", "0", "1")


def test_a_teachers_comment_is_no_attempt(tmp_path, progress):
    with editing(hand_in(tmp_path / "s.ipynb")) as cells:
        exercise(cells, "center").source += "  # show your working"
    assert counts(progress(tmp_path), "center") == ("0", "0", "1")


def test_a_class_in_a_wrapper_folder_is_pointed_out(tmp_path, progress):
    for name in "abc":
        hand_in(tmp_path / "download" / f"{name}.ipynb")
    assert "download holds 3 copies of a lesson" in progress(tmp_path)


def test_the_table_replaces_only_an_earlier_one(tmp_path, progress):
    answer(hand_in(tmp_path / "s.ipynb"))
    for _ in range(2):
        assert "Saved" in progress(tmp_path, "--csv", tmp_path / "class.csv")
    (tmp_path / "marks.csv").write_text("student,mark")
    with pytest.raises(SystemExit, match="not an earlier report"):
        progress(tmp_path, "--csv", tmp_path / "marks.csv")
    assert (tmp_path / "marks.csv").read_text() == "student,mark"
    with pytest.raises(SystemExit, match=r"cannot save .*nowhere"):
        progress(tmp_path, "--csv", tmp_path / "nowhere/class.csv")
