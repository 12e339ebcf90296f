"""Running a lesson's cells as the page does, with no browser."""

import json
import sys

import pytest

from pcalesson.exercises.feedback import VERDICT
from web.outputs import MOST_CHARACTERS, MOST_VERDICTS
from web.session import Session

IMPORTS = "import numpy as np\nfrom pcalesson import check"
RIGHT = 'check("faulty_ruler", "c")'
WRONG = 'check("center_by_hand", [[1, 1], [1, 1], [1, 1]])'
CENTER = 'def f(X):\n    return X - np.mean(X, 0), np.mean(X, 0)\ncheck("center", f)'


def run(session, *cells):
    """The last cell's result. An edited cell is given as its source and its original."""
    pairs = [(cell, cell) if isinstance(cell, str) else cell for cell in cells]
    first = session.rewind(source for source, _ in pairs)
    return [json.loads(session.run(*pair)) for pair in pairs[first:]][-1]


def shown(result):
    """Each output in short: its text, its verdict's status, or its error's name."""
    return [
        output.get("text")
        or output.get("ename")
        or output["data"].get(VERDICT, {}).get("status")
        or output["data"]["text/plain"]
        for output in result["outputs"]
    ]


def test_a_cell_sees_the_cells_above_it_and_none_below():
    session = Session()
    cells = ["x = 1", "x = x + 1\nx", "x = 50\ny = 3"]
    run(session, *cells)
    assert shown(run(session, *cells[:2])) == shown(run(session, *cells[:2])) == ["2"]
    assert shown(run(session, "x = 7", cells[1])) == ["8"]
    assert shown(run(session, cells[0], "y")) == ["NameError"]


def test_cells_above_run_only_once_while_nothing_changes_what_they_made():
    session = Session()
    above = f"{IMPORTS}\nimport os\nx = np.array(list(os.urandom(16)))\ndef f(): return x"
    first = run(session, above, "f()")
    assert run(session, above, "y = x + 0\ny") == first
    assert run(session, above, "y = x", "y") == first


@pytest.mark.parametrize(
    ("above", "change"),
    [
        ("X = np.zeros(2)", "X += 1\nX"),
        ("X = np.zeros((2, 2))\nrow = X[:, 0]", "row += 1\nX"),
        ("d = {'a': [[]]}", "d['a'][0].append(1)\nd"),
        ("rng = np.random.default_rng(0)", "rng.random()"),
        ("np.random.seed(0)", "np.random.rand()"),
        ("import random\nrandom.seed(0)", "random.random()"),
        ("numbers = (i for i in range(9))", "next(numbers)"),
        ("def f(seen=[]):\n    seen.append(1)\n    return seen", "f()"),
        ("f = (lambda seen: lambda: seen.append(1) or seen)([])", "f()"),
        ("class A:\n    n = 0", "A.n += 1\nA.n"),
        ("from pcalesson import pca\nr = pca(np.eye(3))", "r.scores[:] += 1\nr.scores"),
    ],
)
def test_running_again_undoes_a_change_made_in_place(above, change):
    session = Session()
    first = run(session, IMPORTS, above, change)
    assert run(session, IMPORTS, above, change) == first
    run(session, IMPORTS, above, change, "pass")
    assert run(session, IMPORTS, above, change) == first


def test_what_needs_a_missing_library_is_passed_over_and_the_rest_runs():
    session = Session()
    cells = ["table = 1\nimport not_here, math", "table = not_here.read()\nk = 2", "table + 1"]
    assert run(session, cells[0])["status"] == "ran"
    for result in run(session, *cells[:2]), run(session, *cells):
        assert result["status"] == "lacking" and "not_here" in shown(result)[0]
    last = "def f(table): return table\nf(math.sqrt(2 * k))"
    assert shown(run(session, *cells, last)) == ["2.0"]


@pytest.mark.parametrize(
    ("source", "outputs", "solved"),
    [
        (RIGHT, ["right"], ["faulty_ruler"]),
        (
            f"print(1)\n{RIGHT}\nprint(2)\n{WRONG}",
            ["1\n", "right", "2\n", "wrong"],
            ["faulty_ruler"],
        ),
        (f"{RIGHT}\n1 / 0", ["right", "ZeroDivisionError"], ["faulty_ruler"]),
        (f"verdict = {WRONG}\nverdict", ["wrong"], []),
        (f"if {RIGHT}.passed:\n    print(1)", ["right", "1\n"], ["faulty_ruler"]),
        ('print("✓ Right.")', ["✓ Right.\n"], []),
        ("answer = [1,", ["SyntaxError"], []),
        ("raise SystemExit", ["SystemExit"], []),
        ("import numpy.linalgebra", ["ModuleNotFoundError"], []),
    ],
)
def test_what_a_cell_shows_and_solves(source, outputs, solved):
    result = run(Session(), IMPORTS, source)
    assert shown(result) == outputs
    assert result["solved"] == solved


def test_a_printed_verdict_is_shown_once_and_counts():
    result = run(Session(), IMPORTS, f"print({RIGHT})")
    verdict, printed = result["outputs"]
    assert verdict["data"]["text/plain"] == ""
    assert verdict["data"][VERDICT]["message"] in printed["text"]
    assert result["solved"] == ["faulty_ruler"]


def test_a_verdict_outlasts_a_line_that_needs_a_library():
    result = run(Session(), IMPORTS, f"import not_here\n{RIGHT}\nnot_here.draw()")
    assert shown(result)[0] == "right" and result["status"] == "lacking"


def test_an_error_shows_its_line():
    (error,) = run(Session(), "x = 1\nprint(x / 0)")["outputs"]
    assert "2: print(x / 0)" in error["traceback"][0]


def test_long_loops_show_only_their_start():
    (printed,) = shown(run(Session(), "for i in range(10**5): print(i)"))
    assert MOST_CHARACTERS < len(printed) < MOST_CHARACTERS + 100
    assert len(shown(run(Session(), IMPORTS, f"for i in range(300): {RIGHT}"))) == MOST_VERDICTS


@pytest.mark.parametrize(
    "typo", ["imprt numpy as np", "import nmupy as np", "import numpy as nq", "1 / 0", ""]
)
def test_a_cell_that_misses_a_name_after_a_typo_is_blocked_and_not_wrong(typo):
    first = (IMPORTS.replace("import numpy as np", typo), IMPORTS)
    result = run(Session(), "pass", first, "from pcalesson import check", CENTER)
    assert result == {"status": "blocked", "missing": "np", "by": 1, "outputs": [], "solved": []}


def test_the_blame_goes_to_the_first_cell_of_a_chain():
    result = run(Session(), ("a = 85%", "a = ..."), "b = a", "print(1)\nb\nprint(2)")
    assert (result["status"], result["missing"], result["by"]) == ("blocked", "b", 0)
    assert shown(result) == ["1\n"]


def test_a_broken_cell_holds_up_only_those_that_need_it():
    above = [IMPORTS, ("answer = 85%", "answer = ...")]
    assert run(Session(), *above, CENTER)["solved"] == ["center"]
    assert run(Session(), *above, "answr")["status"] == "error"
    assert run(Session(), *above, "answer = 1", "del answer", "answer")["status"] == "error"


EXERCISE = 'answer = ...\ncheck("faulty_ruler", answer)'


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("answer = “c”", 'quotation mark “. Type a straight one in its place: "'),
        ('answer = "c”', "quotation mark ”"),
        ("answer = ‘c’", "in its place: '"),
        ("answer = [−2, 1]", "character −. Type this in its place: -"),
        ("answer = 2 × 3", "in its place: *"),
        ("answer = [1，2]", "full-width character ，"),
        ('answer = ["中文"，2]', "full-width character ，"),
        ("answer = １", "in its place: 1"),
        ("answer = 0。5", "in its place: ."),
        ("answer =\u00a01", "invisible"),
        ("answer = 85%", "number alone"),
        ("answer = 85°", "number alone"),
        ("answer =  # a letter in quotes", "Nothing follows"),
        (" answer = 1", "spaces"),
        ("%pip install x", "Jupyter"),
        ("answer = c  # a letter in quotes", 'as in "c"'),
        ("answer = 2 * n", "NameError"),
        ("import nmupy", "no library called nmupy"),
        ("open('my own.csv')", "files on your computer"),
    ],
)
def test_a_slip_of_typing_is_named_with_its_line(line, words):
    (error,) = run(Session(), IMPORTS, (line, EXERCISE))["outputs"]
    assert error["traceback"][0] == f"Line 1: {line.strip()}"
    assert words in error["traceback"][-1]


@pytest.mark.parametrize("source", ['answer = "c"', f"def f():\n    return 1\n    {RIGHT}"])
def test_an_answer_that_was_not_checked_is_given_its_line(source):
    (note,) = shown(run(Session(), IMPORTS, (source, EXERCISE)))
    assert note.endswith('\ncheck("faulty_ruler", answer)')


@pytest.mark.parametrize(
    ("start", "notes"),
    [("import pandas as pd\ndef f(X):", 2), ("def f(X):\n    import pandas as pd", 1)],
)
def test_an_absent_library_is_named_and_the_answer_is_not_called_wrong(monkeypatch, start, notes):
    monkeypatch.setitem(sys.modules, "pandas", None)
    source = f'{start}\n    return pd.DataFrame(X)\ncheck("center", f)'
    result = run(Session(), IMPORTS, (source, EXERCISE))
    assert result["status"] == "lacking"
    assert ["pandas" in words for words in shown(result)] == [True] * notes


@pytest.mark.parametrize("entry", ["3 − 2/2", "２", "2,0", "√4"])
def test_a_number_in_quotes_is_worked_out(entry):
    source = f'check("predict_shape", [20, "1 + {entry}"])'
    assert shown(run(Session(), IMPORTS, source)) == ["right"]


def test_a_functions_source_is_shown_without_ipython(monkeypatch):
    monkeypatch.setitem(sys.modules, "IPython.display", None)
    cells = "from pcalesson import center, show_source", "show_source(center)"
    assert shown(run(Session(), *cells))[0].startswith("def center(")
