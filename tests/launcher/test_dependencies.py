"""An update never changes what a learner's own cells compute without saying so."""

import nbformat
import numpy as np
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from pcalesson.launcher.origin import Origin, fingerprints
from pcalesson.launcher.saved_cells import has_tag
from tests.harness.copies import CENTRING, command, editing, old_lessons, small_checkout, sources

YOUR_DATA = "12_your_data.ipynb"


def run(path, last=None):
    """The names after running a lesson's code down to the cell `last`, without its figures."""
    names = {"np": np}
    for cell in nbformat.read(path, 4).cells:
        is_a_figure = has_tag(cell, "workbench") or "plt.show()" in cell.source
        if cell.cell_type == "code" and not cell.source.startswith("%"):
            exec(cell.source.partition("charts.")[0] if is_a_figure else cell.source, names)
        if cell.source == last:
            break
    return names


@pytest.mark.parametrize("version", ["0.1.0", "0.2.0"])
def test_lesson_12_goes_on_with_the_learners_file(tmp_path, version):
    checkout = small_checkout(tmp_path / "checkout", [YOUR_DATA])
    lesson = old_lessons(tmp_path / "mine", version, [YOUR_DATA]) / YOUR_DATA
    table = tmp_path / "mine.csv"
    table.write_text("length,width,depth\n1.5,2,9\n2.5,1,7\n4,8,3.5\n7,3,2\n")
    mine = "my_scores = result.scores"
    with editing(lesson) as cells:
        cells.remove(next(cell for cell in cells if has_tag(cell, "workbench")))
        reading = next(cell for cell in cells if cell.source.startswith("table = read_table"))
        reading.source = f"table = read_table({str(table)!r})"
        cells.insert(-1, new_code_cell(mine))
    before = run(lesson)["my_scores"]

    said = command(checkout, lesson.parent, "--update")
    with editing(lesson) as cells:
        cells.remove(next(cell for cell in cells if has_tag(cell, "workbench")))
    names = run(lesson)
    assert before.shape == (4, 2) and np.array_equal(names["my_scores"], before)
    assert len(names["result"].scores) == 50  # the lesson's own cells still have the states
    assert mine in said and "`result`" in said


def write(path, cells):
    """Each cell is written as "id: code". The learner's have ids that begin with "my"."""
    parts = [cell.split(": ", 1) for cell in cells]
    lesson = new_notebook(cells=[new_code_cell(code, id=name) for name, code in parts])
    courses = new_notebook(cells=[c for c in lesson.cells if not c.id.startswith("my")])
    Origin(fingerprints(courses)).write_into(lesson)
    path.parent.mkdir(exist_ok=True)
    nbformat.write(lesson, path)


@pytest.fixture
def updated(checkout, copy):
    """Update a lesson with the `old` cells to the `new` ones. Returns what is said of its cells."""

    def updated(old, new):
        if old:
            write(copy / CENTRING, old)
        write(checkout / "notebooks" / CENTRING, new)
        lines = command(checkout, copy, "--update").splitlines()
        return [line for line in lines if line.startswith(" ")]

    return updated


RNG = "a: rng = np.random.default_rng(0)"
CHANGES = {
    "removed": (["a: x = 1", "my: mine = x"], ["b: y = 2"]),
    "changed": (["a: x = 1", "my: mine = x"], ["a: x = 2"]),
    "changed far above": (
        ["a: x = 1", "b: y = x + 1", "c: z = y * 2", "my: mine = z"],
        ["a: x = 5", "b: y = x + 1", "c: z = y * 2"],
    ),
    "set again": (["a: x = 1", "b: y = 0", "my: mine = x"], ["a: x = 1", "c: x = 2", "b: y = 0"]),
    "the learner's name is taken": (
        ["a: y = 0", "my1: x = 1", "b: z = 0", "my2: mine = x"],
        ["a: y = 0", "c: x = 2", "b: z = 0"],
    ),
    "moved below": (["a: x = 1", "b: y = 0", "my: mine = x"], ["b: y = 0", "a: x = 1", "c: 0"]),
    "a kept cell sets another input": (
        ["a: x = 1; y = 1", "b: y = 2", "my: mine = x + y"],
        ["a: x = 5; y = 1", "b: y = 2"],
    ),
    "changed in place": (
        ["a: x = [1, 2]", "b: y = 0", "my: mine = list(x)"],
        ["a: x = [1, 2]", "b: x[0] = 9"],
    ),
    "added to": (["a: x = 1", "b: x += 1", "my: mine = x"], ["a: x = 3", "b: x += 1"]),
    "no longer sorted": (["a: x = [2, 1]", "b: x.sort()", "my: mine = x[0]"], ["a: x = [2, 1]"]),
    "changed by NumPy": (
        ["a: x = np.ones((2, 2))", "b: y = 0", "my: mine = x.sum()"],
        ["a: x = np.ones((2, 2))", "b: np.fill_diagonal(x, 0)"],
    ),
    "read by a function": (
        ["a: k = 1", "my1: def f(): return k", "b: k = 2", "my2: mine = f()"],
        ["a: k = 1", "b: k = 3"],
    ),
    "a default argument": (["a: k = 1", "my: mine = (lambda k=k: k)()"], ["a: k = 2"]),
    "a comprehension": (["a: x = [1]", "my: mine = [x for x in x]"], ["a: x = [2]"]),
    "perhaps set": (["a: x = 1", "my: if False: x = 0\nmine = x"], ["a: x = 2"]),
    "drawn from": ([RNG, "b: y = 0", "my: mine = rng.random()"], [RNG, "b: y = rng.random()"]),
    "imported from elsewhere": (
        ["a: from math import floor as f", "my: mine = f(1.5)"],
        ["a: from math import ceil as f"],
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_the_learner_and_the_course_both_keep_their_results(updated, checkout, copy, change):
    old, new = CHANGES[change]
    write(copy / CENTRING, old)
    before = run(copy / CENTRING)["mine"]
    (note,) = updated(old, [*new, "end: last = 0"])
    assert run(copy / CENTRING)["mine"] == before and "mine = " in note

    assert updated(None, [*new, "end: last = 1"]) == []
    assert run(copy / CENTRING)["mine"] == before


def test_the_courses_cells_below_get_their_own_values_back(updated, copy):
    updated(
        ["a: x = 1", "b: y = x * 2", "my: mine = y", "c: ours = x, y"],
        ["a: x = 5", "b: y = x * 2", "c: ours = x, y"],
    )
    names = run(copy / CENTRING)
    assert (names["mine"], names["ours"]) == (2, (5, 10))


@pytest.mark.parametrize(
    ("old", "mine", "new"),
    [
        ("x = 1", "mine = x", "x = (1)  # one\nprint(x)\ny = 2"),
        ("from math import pi", "mine = pi", "from math import e, pi"),
        ("x = 1", "x = 3\nmine = x", "x = 2"),
        ("x = 1", "def f(x):\n    y = x\n    return y", "x = y = 2"),
        ("x = 1", "for x in [1]:\n    mine = [y for y in [x]]", "x = y = 2"),
        ("import math", "mine = math.pi", "import math\nmath.floor(1)"),
    ],
)
def test_a_change_that_does_not_reach_the_learner_is_quiet(updated, copy, old, mine, new):
    assert updated([f"a: {old}", f"my: {mine}"], [f"a: {new}"]) == []
    assert sources(copy / CENTRING) == [new, mine]


def test_a_cell_with_a_percent_command_keeps_its_input(updated, copy):
    assert len(updated(["a: x = 1", "my: %time print(x)"], ["a: x = 2"])) == 1
    assert run(copy / CENTRING, last="%time print(x)")["x"] == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (["a: y = 0", "my: mine = max(1, 2)"], ["a: max = min"]),
        (["my: mine = x", "a: x = 1"], ["a: x = 2"]),
    ],
    ids=["built in", "set below"],
)
def test_what_cannot_be_kept_is_named(updated, old, new):
    (note,) = updated(old, new)
    assert "mine = " in note
