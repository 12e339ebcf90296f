"""--students, and --progress on what comes back."""

import csv
import re
import shutil

import nbformat
import numpy as np
import openpyxl
import pytest

from pcalesson import practice
from pcalesson.exercises.feedback import VERDICT
from pcalesson.launcher.setting.class_list import read_names
from pcalesson.launcher.setting.marking import NOT_THEIRS
from pcalesson.launcher.setting.sheets import KEY, Sheet
from tests.harness.copies import command, contents, editing

NAMES = ["Ada Lovelace", "Émilie du Châtelet", "华罗庚"]
ADA, EMILIE, HUA = (f"{name}.ipynb" for name in NAMES)
TOPICS = "covariance,eigenvector,scores"


def set_homework(checkout, names=NAMES, topics=TOPICS, folder="week", seed=3):
    (checkout / "names.txt").write_text("\n".join(names), encoding="utf-8")
    options = ["--topics", topics, "--seed", seed]
    return command(checkout, folder, "--students", "names.txt", *options)


@pytest.fixture
def week(checkout):
    set_homework(checkout)
    return checkout / "week"


def answers_of(path):
    problems = Sheet.of(nbformat.read(path, 4)).problems()
    return [np.asarray(practice.problem(*one).answer).tolist() for one in problems]


def fill_in(path, answers):
    """Type each answer into its cell, and run nothing."""
    with editing(path) as cells:
        own = [cell for cell in cells if cell.id.startswith("answer")]
        for cell, answer in zip(own, answers, strict=False):
            cell.source = f"answer = {answer}\n{cell.source.splitlines()[-1]}"


def save_output(path, place, bundle):
    with editing(path) as cells:
        cell = next(cell for cell in cells if cell.id == f"answer-{place}")
        cell.outputs = [nbformat.v4.new_output("display_data", bundle)]


def marks(folder):
    """What is printed, and each student's row of the table."""
    said = command(folder.parent, folder, "--progress", "--csv", "marks.csv")
    with (folder.parent / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return " ".join(said.split()), {row["student"]: row for row in csv.DictReader(file)}


LISTS = {
    "lines": "\n".join(NAMES).encode(),
    "notepad": "\r\n\r\n".join(NAMES).encode("utf-8-sig"),
    "unicode text": "\r\n".join(["No.\tName", *(f"7\t{one}" for one in NAMES)]).encode("utf-16"),
    "no headings": "\n".join(f'{i},"{one}",x@example.org' for i, one in enumerate(NAMES)).encode(),
    "title": "\n".join(
        ["PCA;;", ";;", "ID;姓名;Group", *(f"1;{n};B" for n in NAMES), ";;"]
    ).encode(),
    "two headings": "\n".join(
        ["Name:,PCA", "Student,Name,Year", *(f"1,{n},2" for n in NAMES)]
    ).encode(),
    "parts": "First name,Surname,ID\nAda,Lovelace,1\nÉmilie,du Châtelet,2\n,华罗庚,3".encode(),
}


@pytest.mark.parametrize("form", LISTS)
def test_class_lists(tmp_path, form):
    (tmp_path / "list").write_bytes(LISTS[form])
    assert read_names(tmp_path / "list") == NAMES


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["华罗庚", "陈省身", "祖冲之", "刘徽"], "gbk"),
        (["Émilie du Châtelet", "Kurt Gödel", "Henri Poincaré"], "cp1252"),
        (["Lovelace, Ada", "Noether, Emmy"], "ascii"),
        (["0042", "0043"], "ascii"),
    ],
)
def test_a_plain_list_stays_as_it_is(tmp_path, names, encoding):
    (tmp_path / "list").write_bytes("\r\n".join(names).encode(encoding))
    assert read_names(tmp_path / "list") == names


def test_a_list_of_student_numbers(tmp_path):
    (tmp_path / "list").write_text("Student ID\n0042\n0043")
    assert read_names(tmp_path / "list") == ["0042", "0043"]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [("No.", "Student name"), *enumerate(NAMES)]:
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    assert read_names(tmp_path / "list.xlsx") == NAMES


def test_every_student_gets_a_file_inside_the_folder(checkout):
    names = ["../../up", "/root", "C:\\x", "CON", ".hidden", "长" * 140, "Al", "AL", "Al", "Al (2)"]
    before = set(contents(checkout.parent))
    said = set_homework(checkout, [*names, "<b>$x$</b>"])
    files = list((checkout / "week").iterdir())
    assert len(set(contents(checkout.parent)) - before) == len(files) + 1 == len(names) + 2
    assert len({path.name.casefold() for path in files}) == len(files)
    assert len({str(answers_of(path)) for path in files}) == len(files)
    assert not any(path.name.startswith((".", "CON")) for path in files)
    assert not any("<b>$" in nbformat.read(path, 4).cells[0].source for path in files)
    assert "Al is on the list again, as Al (2)." in said
    _, rows = marks(checkout / "week")
    assert [row["doubts"] for row in rows.values()] == [""] * len(files)


def test_a_notebook_runs_and_takes_the_right_answers_but_holds_none(checkout):
    set_homework(checkout, topics=",".join(practice.topics))
    path = checkout / "week" / ADA
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert not re.search(r"solution|λ_1", path.read_text("utf-8"))
    names = {}
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        exec(cell.source, names)
        assert cell.id == "imports" or eval(cell.source.splitlines()[-1], names).status == "waiting"
    fill_in(path, map(repr, answers_of(path)))
    assert marks(path.parent)[1][NAMES[0]]["solved"] == str(len(practice.topics))


def test_whose_numbers_are_whose_never_changes():
    assert Sheet("华罗庚", 1, 3, ("scores",)).problems() == [("scores", 838799857)]


def test_a_late_student_can_be_added_and_nothing_is_overwritten(checkout, week):
    before = contents(week)
    set_homework(checkout, ["Emmy Noether", *NAMES])
    after = contents(week)
    assert after.items() > before.items()
    assert "nothing was written" in set_homework(checkout, ["Alan Turing", *NAMES], seed=4)
    assert contents(week) == after


@pytest.mark.parametrize(
    ("content", "words"),
    [(None, "no file"), (b" \n,,\n", "no names"), (b"ID,Who\n1,Ada", "Write Name above")],
)
def test_a_bad_list_writes_nothing(checkout, content, words):
    if content:
        (checkout / "list").write_bytes(content)
    assert words in command(checkout, "week", "--students", "list")
    assert not (checkout / "week").exists()


def test_answers_are_marked_afresh(week):
    C, v, scores = answers_of(week / ADA)
    fill_in(week / ADA, [f"np.array({(2 * np.array(C)).tolist()}) / 2", [-v[0], -v[1]], "X @ v"])
    save_output(week / ADA, 3, practice.mark("scores", 0, scores).bundle())  # it says "wrong"
    C, v, _ = answers_of(week / EMILIE)
    fill_in(week / EMILIE, [[[0, 0], [0, 0]], v[::-1], "open('ran', 'w')"])
    forged = {"status": "right", "message": "", "mistake": "", "exercise": "", "answer": str(C)}
    save_output(week / EMILIE, 1, {VERDICT: forged})
    said, rows = marks(week)
    columns = ["solved", "tried", "not run", "untouched"]
    counts = [[int(rows[name][column]) for column in columns] for name in NAMES]
    assert counts == [[3, 0, 0, 0], [0, 2, 1, 0], [0, 0, 0, 3]]
    assert "1 x The entries are swapped." in said and "Look at the work" not in said
    assert not (week.parent / "ran").exists()


@pytest.mark.parametrize(
    "saved",
    ["[" * 5000, "[" * 40 + "1" + "]" * 40, '"1e999999999"', '{"a": 1}', "[[1], [1, 2]]", "NaN"],
)
def test_a_damaged_answer_stops_nothing(week, saved):
    fill_in(week / ADA, ["C", "9 ** 9 ** 9 ** 9", "[1, 2"])
    save_output(week / ADA, 1, {VERDICT: {"answer": saved}})
    assert marks(week)[1][NAMES[0]]["solved"] == "0"


def test_anothers_file(week):
    fill_in(week / ADA, answers_of(week / ADA))
    shutil.copy(week / ADA, week / HUA)
    said, rows = marks(week)
    assert (
        "Look at the work of 华罗庚. It holds the homework that was set for Ada Lovelace." in said
    )
    assert (rows[NAMES[0]]["solved"], rows[NAMES[2]]["solved"]) == ("3", "0")
    (week / ADA).unlink()
    assert "set for Ada Lovelace" in marks(week)[1][NAMES[2]]["doubts"]


def test_anothers_cells(week):
    fill_in(week / ADA, answers_of(week / ADA))
    with editing(week / HUA) as cells:
        cells[1:] = nbformat.read(week / ADA, 4).cells[1:]
    row = marks(week)[1][NAMES[2]]
    assert "numbers that were set for Ada Lovelace" in row["doubts"]
    assert row["problem 1: covariance"] == f"tried: {NOT_THEIRS.mistake}"


def test_anothers_answers(week):
    fill_in(week / HUA, answers_of(week / ADA))
    assert "right for the numbers of Ada Lovelace" in marks(week)[1][NAMES[2]]["doubts"]


def test_a_changed_or_lost_record(week):
    for path, change in (week / ADA, {"seed": "4"}), (week / HUA, {"topics": [["scores"]]}):
        notebook = nbformat.read(path, 4)
        notebook.metadata[KEY].update(change)
        nbformat.write(notebook, path)
    set_homework(week.parent, ["Emmy Noether"])
    said, rows = marks(week)
    assert "differ from most of the class's" in rows[NAMES[0]]["doubts"]
    assert f"{HUA} was not marked" in said


def test_folders_as_a_hand_in_system_names_them(week):
    for name, folder in (ADA, "LOVELACE Ada_71_assignsubmission_file"), (HUA, "2024001华罗庚"):
        (week / folder).mkdir()
        (week / name).rename(week / folder / "homework.ipynb")
    assert "Look at the work" not in marks(week)[0]
