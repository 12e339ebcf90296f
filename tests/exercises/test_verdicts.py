"""Every call of check() shows its verdict once, and a notebook saves it as values."""

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from pcalesson import check
from pcalesson.exercises.answers import Value, share_or_percent
from pcalesson.exercises.feedback import VERDICT

RULER = 'check("faulty_ruler", "c")'
SHARE = 'check("share_by_hand", 0.6)'
RIGHT = "faulty_ruler", "right"
WRONG = "share_by_hand", "wrong"
CELLS = {
    RULER: [RIGHT],
    f"{RULER};": [RIGHT],
    f"{RULER}\nprint('done')": [RIGHT],
    f"{SHARE}\n{RULER}": [WRONG, RIGHT],
    f"{RULER}\n{RULER}": [RIGHT, RIGHT],
    f"for _ in range(2):\n    {SHARE}": [WRONG, WRONG],
    f"print({RULER})": [RIGHT],
    f"display({RULER})": [RIGHT],
    f"{RULER}, {SHARE}": [RIGHT, WRONG],
    f"{RULER}\n1 / 0": [RIGHT],
    f"kept = {SHARE}\nkept": [WRONG],
    "kept": [WRONG],
    f"earlier = {RULER}": [RIGHT],
}


@pytest.fixture(scope="module")
def outputs():
    """Of each cell, after a real kernel has run them all."""
    sources = ["from pcalesson import check", *CELLS, "print(earlier)"]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
    NotebookClient(notebook, allow_errors=True).execute()
    return {cell.source: cell.outputs for cell in notebook.cells}


@pytest.mark.parametrize("source", CELLS)
def test_each_call_is_shown_and_saved_once(outputs, source):
    bundles = [output.get("data", {}) for output in outputs[source]]
    saved = [bundle[VERDICT] for bundle in bundles if VERDICT in bundle]
    assert [(verdict["exercise"], verdict["status"]) for verdict in saved] == CELLS[source]

    seen = "".join(output.get("text", "") for output in outputs[source])
    seen += "".join(bundle.get("text/html", bundle.get("text/plain", "")) for bundle in bundles)
    assert seen.count("✓") + seen.count("✗") == len(saved)


def test_a_script_prints_nothing_unasked(capsys):
    assert check("faulty_ruler", "c").passed
    assert capsys.readouterr().out == ""


def test_one_mistake_has_one_id_whatever_the_learners_numbers():
    tables = [check("covariance_by_hand", [[7, 5], [5, last]]) for last in (101, 150)]
    results = [check("covariance", lambda X, size=size: size * np.eye(3)) for size in (7, 8)]
    crashes = [check("covariance", lambda X: X[99]), check("covariance", lambda X: X[:, 77])]
    for first, second in tables, results, crashes:
        assert first.message != second.message
        assert first.mistake == second.mistake
    assert len({pair[0].mistake for pair in (tables, results, crashes)}) == 3


def test_only_a_fault_has_an_id():
    assert check("faulty_ruler", "c").mistake == check("faulty_ruler", ...).mistake == ""
    assert check("np_cov_bug", lambda X: np.cov(X)).mistake


def test_a_proportion_may_be_rounded_as_a_fraction_or_in_percent():
    exercise = Value(4 / 7, "Right.", tidy=share_or_percent)
    assert [exercise.judge(answer).passed for answer in (0.57, 57, 0.5)] == [True, True, False]
