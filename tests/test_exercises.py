import re
from collections import Counter

import numpy as np
import pytest
from lessons import LESSONS, python_blocks, tagged

import pcalesson
from pcalesson import check
from pcalesson.exercises import EXERCISES, Choice, Code, Value

IN_LESSONS = {
    re.search(r'check\("(\w+)"', cell.source)[1]: (number, *notebook.cells[i - 1 : i + 2])
    for number, notebook in LESSONS.items()
    for i, cell in enumerate(notebook.cells)
    if tagged(cell, "exercise")
}
CODE = [name for name, exercise in EXERCISES.items() if isinstance(exercise, Code)]


def test_the_lessons_and_the_checker_have_the_same_exercises():
    assert set(IN_LESSONS) == set(EXERCISES)
    counts = Counter(number for number, *_ in IN_LESSONS.values())
    assert all(counts[f"{number:02}"] >= 3 for number in range(1, 12))


@pytest.mark.parametrize("name", IN_LESSONS)
def test_untouched_it_waits_and_its_worked_solution_passes(name):
    number, _, cell, folded = IN_LESSONS[name]
    imports = next(c.source for c in LESSONS[number].cells if c.cell_type == "code")
    *attempt, call = cell.source.splitlines()
    names = {}
    exec("\n".join([imports, *attempt]), names)
    assert eval(call, names).status == "waiting"
    assert re.findall("<summary>(.*)</summary>", folded.source) == ["Hint", "Solution"]
    exec(*python_blocks(folded.source), names)
    assert eval(call, names).passed


@pytest.mark.parametrize("name", EXERCISES)
def test_each_listed_mistake_gets_its_own_message(name):
    exercise = EXERCISES[name]
    if isinstance(exercise, Choice):
        assert re.findall(r"\*\*(\w)\.\*\*", IN_LESSONS[name][1].source) == list(exercise.why)
        for letter, why in exercise.why.items():
            feedback = check(name, letter)
            assert (feedback.passed, feedback.message) == (letter == exercise.right, why)
        return
    assert not check(name, "nonsense").passed
    for message, wrong in exercise.mistakes.items():
        several = isinstance(exercise, Code) and isinstance(wrong, list)
        for answer in wrong if several else [wrong]:
            feedback = check(name, answer)
            assert not feedback.passed
            assert feedback.message.startswith(message)


@pytest.mark.parametrize("name", CODE)
def test_a_constant_fails(name):
    exercise = EXERCISES[name]
    constant = exercise.right(*exercise.cases[0])
    assert check(name, lambda *_: constant).status == "wrong"


@pytest.mark.parametrize("name", set(CODE) & set(pcalesson.__all__))
def test_the_real_steps_pass(name):
    assert check(name, getattr(pcalesson, name)).passed


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("center", lambda X: [(X - X.mean(0)).tolist(), X.mean(0, keepdims=True)]),
        ("covariance", lambda X: np.cov(X.T)),
        ("eigendecompose", np.linalg.eig),
        ("eigendecompose", lambda C: (np.linalg.eigh(C)[0][::-1], -np.linalg.eigh(C)[1][:, ::-1])),
        ("eigenvalues_by_hand", (1, 11.0)),
        *[("eigenvector_by_hand", v) for v in ([-2, -6], [0.32, 0.95], [0.33, 1], [[1], [3]])],
        ("eigenvector_by_hand", np.array([1, 3]) / np.sqrt(10)),
        *[("share_by_hand", share) for share in (0.85, 85, "85%")],
        *[("outlier_by_hand", value) for value in (110 / 3, 36.67, 36.66, 36.667, 36.7, 37)],
        *[("faulty_ruler", letter) for letter in ("C", " c.", "(c)")],
    ],
)
def test_right_answers_in_other_forms(name, answer):
    assert check(name, answer).passed


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        *[("eigenvector_by_hand", v) for v in ([0, 0], [1, 2.8], [1, 3, 0], [np.nan, 1])],
        *[("share_by_hand", share) for share in (0.86, 0.9, 84, 84.9, [0.85, 0.85], np.inf)],
        *[("outlier_by_hand", value) for value in (36, 36.5, 36.69)],
        ("count_the_storage", 10_700),
        ("read_scree", 3.05),
        ("covariance_by_hand", [[7, 5], [5, 101]]),
        ("covariance_by_hand", [[7, 5], [5]]),
        ("faulty_ruler", 3),
        ("eigendecompose", lambda C: (np.linalg.eigh(C)[0], 2 * np.linalg.eigh(C)[1])),
        ("eigendecompose", lambda C: (np.linalg.eigh(C)[0], 0 * C)),
        ("project", lambda X, W: -X @ W),
        ("project", lambda X, W: "scores"),
        ("center", (np.eye(3), 0)),
    ],
)
def test_wrong_answers(name, answer):
    assert check(name, answer).status == "wrong"


def test_a_crash_is_reported_with_the_learners_line():
    def mine(centered):
        n = len(centered)
        return np.linalg.inv(centered) / n

    message = check("covariance", mine).message
    assert "np.linalg.inv(centered) / n" in message and "LinAlgError" in message
    assert f"Line {mine.__code__.co_firstlineno + 2} " in message
    assert "pcalesson" not in message
    assert "could not call" in check("project", lambda X: X).message


def test_an_unknown_mistake_shows_the_input_and_both_results():
    message = check("covariance", lambda X: np.eye(3) * 7).message
    assert all(part in message for part in ("centered:", "Expected:", "Yours:", "[[7. 0. 0.]"))


def test_general_slips():
    def in_place(X):
        mean = X.mean(axis=0)
        X -= mean
        return X, mean

    def no_return(X):
        X.mean(axis=0)

    def empty(X):
        """Not written yet."""

    assert "changed the array" in check("center", in_place).message
    assert check("center", pcalesson.center).passed  # the cases survived that
    assert "return line" in check("center", no_return).message
    assert "2 things" in check("center", lambda X: X - X.mean(0)).message
    assert "wrong order" in check("center", lambda X: pcalesson.center(X)[::-1]).message
    assert check("center", empty).status == "waiting"
    with pytest.raises(ValueError, match="Did you mean 'center'"):
        check("centre", empty)


def test_slips_that_come_from_working_in_a_notebook():
    cell = {"n": 5, "np": np}
    exec("def my_covariance(centered): return centered.T @ centered / (n - 1)", cell)
    exec("def my_center(X): return ...", cell)
    exec("def my_pca(X, k): return np.linalg.eigh(my_covariance(my_center(X)[0]))", cell)
    assert "uses n from another cell" in check("covariance", cell["my_covariance"]).message
    assert "Look at my_covariance first" in check("my_pca", cell["my_pca"]).message
    cell["my_covariance"] = pcalesson.covariance
    assert "Look at my_center first" in check("my_pca", cell["my_pca"]).message
    assert "round" in check("covariance", lambda X: np.cov(X.T).round(2)).message


def test_a_learners_text_stays_text():
    assert "<script>" not in check("covariance", lambda X: "<script>")._repr_html_()


def test_a_value_may_be_read_off_a_plot():
    assert [Value(10, "", within=1).judge(x).passed for x in (9, 11, 11.5)] == [True, True, False]
