import re
from collections import Counter
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import scipy.linalg
import scipy.stats
from sklearn.decomposition import PCA

import pcalesson
from pcalesson import check
from pcalesson.exercises import EXERCISES, Choice, Code, Value
from pcalesson.exercises.crashes import NOT_UNPACKED
from pcalesson.exercises.functions import CHANGED_INPUT, DIFFERS, FIXED_COUNT
from pcalesson.exercises.lessons import earlier
from pcalesson.exercises.slips import BY_N, NOT_CENTERED
from pcalesson.launcher.saved_cells import has_tag
from tests.harness.lessons import LESSONS, python_blocks

IN_LESSONS = {
    re.search(r'check\("(\w+)"', cell.source)[1]: (number, *notebook.cells[i - 1 : i + 2])
    for number, notebook in LESSONS.items()
    for i, cell in enumerate(notebook.cells)
    if has_tag(cell, "exercise")
}
CODE = [name for name, exercise in EXERCISES.items() if isinstance(exercise, Code)]
SIX_FUNCTIONS = EXERCISES["my_pca"].chain[1]


def notebook_names(name):
    """What the lesson's first cell, its functions and the exercise's untouched attempt define."""
    number, _, cell, _ = IN_LESSONS[name]
    code = [
        c for c in LESSONS[number].cells if c.cell_type == "code" and not c.metadata.get("tags")
    ]
    functions = [c.source for c in code if c.source.startswith(("def regress", "def predict"))]
    names = {}
    exec("\n".join([code[0].source, *functions, *cell.source.splitlines()[:-1]]), names)
    return names


def solution_of(name):
    (source,) = python_blocks(IN_LESSONS[name][3].source)
    return source


def test_the_lessons_and_the_checker_have_the_same_exercises():
    assert set(IN_LESSONS) == set(EXERCISES) - set(earlier.EXERCISES)
    counts = Counter(number for number, *_ in IN_LESSONS.values())
    assert all(counts[number] >= 3 for number in set(LESSONS) - {"00", "C_"})


@pytest.mark.parametrize("name", IN_LESSONS)
def test_untouched_it_waits_and_its_worked_solution_passes(name):
    *_, cell, folded = IN_LESSONS[name]
    call, names = cell.source.splitlines()[-1], notebook_names(name)
    assert eval(call, names).status == "waiting"
    assert re.findall("<summary>(.*)</summary>", folded.source) == ["Hint", "Solution"]
    exec(solution_of(name), names)
    assert eval(call, names).passed


@pytest.mark.parametrize("name", EXERCISES)
def test_each_listed_mistake_gets_its_own_message(name):
    exercise = EXERCISES[name]
    if isinstance(exercise, Choice):
        if name not in earlier.EXERCISES:
            assert re.findall(r"\*\*(\w)\.\*\*", IN_LESSONS[name][1].source) == list(exercise.why)
        for letter, why in exercise.why.items():
            feedback = check(name, letter)
            assert (feedback.passed, feedback.message) == (letter == exercise.right, why)
        return
    assert not check(name, "nonsense").passed
    for message, wrong in getattr(exercise, "mistakes", {}).items():
        several = isinstance(exercise, Code) and isinstance(wrong, list)
        for answer in wrong if several else [wrong]:
            feedback = check(name, answer)
            assert not feedback.passed
            assert (feedback.exercise, feedback.mistake) == (name, message)


@pytest.mark.parametrize("name", CODE)
def test_a_constant_fails(name):
    exercise = EXERCISES[name]
    constant = exercise.right(*exercise.cases[0])
    assert check(name, lambda *_: constant).status == "wrong"


@pytest.mark.parametrize("name", [name for name in CODE if name in pcalesson.__all__])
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
        *[("eigenvector_by_hand", v) for v in ([0.67, 2], [3.33, 10], [-0.316, -0.949])],
        ("eigenvector_by_hand", np.array([1, 3], complex)),
        ("eigenvalues_by_hand", {1, 11}),
        ("eigenvalues_by_hand", np.array([11, 1], complex)),
        ("eigenvalues_by_hand", reversed([1, 11])),
        ("eigenvalues_by_hand", pd.Series([1, 11])),
        *[("worst_line", angle) for angle in (-74.5, 285, "−75°")],
        ("covariance_by_hand", pd.DataFrame([[7, 5], [5, 100]])),
        ("outlier_by_hand", Fraction(110, 3)),
        ("center", lambda X: (X - X.mean(0), np.asmatrix(X).mean(0))),
        ("center", lambda X: (pd.DataFrame(X) - X.mean(0), pd.DataFrame(X).mean())),
        ("covariance", lambda X: sum(np.outer(row, row) for row in X) / (len(X) - 1)),
        ("covariance", lambda X: pd.DataFrame(X).cov()),
        ("covariance", lambda X: np.cov(X.T).astype(object)),
        ("covariance", lambda X: np.cov(X.T).astype(np.float32)),
        ("eigendecompose", scipy.linalg.eig),
        ("eigendecompose", lambda C: np.linalg.eigh(np.asmatrix(C))),
        ("eigendecompose", lambda C: np.linalg.svd(C)[1::-1]),
        ("sort_eigenpairs", lambda w, V: (sorted(w, reverse=True), V.T[np.argsort(-w)].T)),
        ("keep_top", lambda V, k: [row[:k] for row in V]),
        ("project", lambda X, W: tuple(W.T @ row for row in X)),
        ("standardize", lambda X: scipy.stats.zscore(X, ddof=1)),
        ("loadings", lambda W, values: W @ np.diag(values**0.5)),
        ("complete_rows", lambda X: pd.DataFrame(X).dropna()),
        ("complete_rows", lambda X: [row for row in X if not np.isnan(row.sum())]),
        ("complete_rows", lambda X: np.ma.compress_rows(np.ma.masked_invalid(X))),
        ("my_pca", lambda X, k: (PCA(k).fit_transform(X), PCA(k).fit(X).components_.T)),
        ("rebuild", lambda X, k: PCA(k).fit(X).inverse_transform(PCA(k).fit_transform(X))),
        ("pca_by_svd", lambda X: (PCA().fit(X).explained_variance_, PCA().fit(X).components_.T)),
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
        *[("eigenvector_by_hand", v) for v in ([1, 3.08], [1, 2.95], [1.02, 3], [10, 31], [0, 3])],
        ("eigenvector_by_hand", {1, 3}),
        ("predict_shape", {20, 3}),
        ("eigenvalues_by_hand", np.array([11 + 2j, 1 - 2j])),
        *[("worst_line", angle) for angle in (74.5, -105.5, np.inf)],
        ("complete_rows", lambda X: X[~np.isnan(X[:, :2]).any(axis=1)]),
        ("complete_rows", lambda X: X[np.isnan(X).sum(axis=1) != 1]),
        ("complete_rows", lambda X: X[np.nan_to_num(X).all(axis=1)]),
        ("loadings", lambda W, values: -W * np.sqrt(values)),
        ("covariance", lambda X: np.cov(X.T) + 1j),
        ("covariance", lambda X: np.cov(X.T).astype(str)),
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

    assert check("center", in_place).mistake == CHANGED_INPUT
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


def check_my_pca(*changes):
    """The worked solution of lesson 06, with each (old, new) replaced. It has no source on disk."""
    source, cell = solution_of("my_pca"), {"np": np, "pcalesson": pcalesson}
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    exec(source, cell)
    return check("my_pca", cell["my_pca"])


def test_only_six_right_functions_are_praised_as_six():
    assert check_my_pca().message == SIX_FUNCTIONS
    undivided = check_my_pca((" / (len(centered) - 1)", ""))
    assert undivided.status == "wrong" and "my_covariance is not" in undivided.message
    five = check_my_pca(("my_keep_top(vectors, k)\n", "vectors[:, :k]\n"))
    assert five.status == "wrong" and "my_keep_top takes no part" in five.message


def test_a_pca_that_leaves_the_six_unwritten_does_not_pass():
    cell = {"pca": pcalesson.pca}
    for step in EXERCISES["my_pca"].chain[0]:
        exec(f"def my_{step}(*arguments): return ...", cell)
    exec("def my_pca(X, k): return pca(X, k).scores, pca(X, k).directions", cell)
    feedback = check("my_pca", cell["my_pca"])
    assert feedback.status == "wrong" and "my_center takes no part" in feedback.message
    alone = {"pca": pcalesson.pca}
    exec("def my_pca(X, k): return pca(X, k).scores, pca(X, k).directions", alone)
    feedback = check("my_pca", alone["my_pca"])
    assert feedback.passed and "does not use all six" in feedback.message


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("standardize", lambda X: X ^ 2, "a power is written **"),
        ("complete_rows", lambda X: X[~list(np.isnan(X).any(axis=1))], "np.array"),
        ("covariance", lambda X: X.T @ X / (n - 1), "n = len("),  # noqa: F821
    ],
)
def test_pythons_own_errors_are_put_plainly(name, answer, words):
    assert words in check(name, answer).message


def test_helpers_are_found_through_other_functions():
    indirect = [
        ("my_covariance(centered))", "second(centered))"),
        ("def my_pca", "def second(X): return [my_covariance(X) for _ in X][0]\ndef my_pca"),
    ]
    assert check_my_pca(*indirect).message == SIX_FUNCTIONS
    assert not check_my_pca(*indirect, ("len(centered) - 1", "len(centered)")).passed


@pytest.mark.parametrize(
    "changes",
    [
        [("centered, mean = my_center", "centered = my_center")],
        [("centered, mean = my_center", "centered = my_center"), ("(my_cov", "(pcalesson.cov")],
        [("values, vectors = my_sort", "vectors = my_sort")],
        [
            ("values, vectors = my_eigendecompose", "pair = my_eigendecompose"),
            ("= my_sort_eigenpairs(values, vectors)", "= my_sort_eigenpairs(pair)"),
        ],
    ],
)
def test_a_forgotten_unpacking_is_named(changes):
    assert check_my_pca(*changes).mistake == NOT_UNPACKED


def test_a_right_helper_is_not_blamed_for_what_it_was_given():
    slip = "my_project(centered, directions), ", "my_project(directions, centered), "
    message = check_my_pca(slip).message
    assert message.startswith(f"Line {len(solution_of('my_pca').splitlines())} of your code stop")
    assert "inside my_project" in message


def test_uncentred_data_in_the_chain_is_named():
    in_step_2 = "my_covariance(centered))", "my_covariance(X))"
    in_step_6 = "return my_project(centered", "return my_project(X"
    assert "Step 2 needs the centred" in check_my_pca(in_step_2).message
    assert "Step 2 needs the centred" in check_my_pca(in_step_2, in_step_6).message
    assert check_my_pca(in_step_6).mistake == NOT_CENTERED


@pytest.mark.parametrize("n", [3, 4, 5, 341])
@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("center", lambda X, n: (X - X.sum(0) / n, X.sum(0) / n)),
        ("covariance", lambda X, n: X.T @ X / n),
        ("standardize", lambda X, n: (X - X.mean(0)) / np.sqrt(X.var(0) * len(X) / n)),
        (
            "pca_by_svd",
            lambda X, n: (PCA().fit(X).singular_values_ ** 2 / n, PCA().fit(X).components_.T),
        ),
    ],
)
def test_a_typed_in_n_is_named(name, answer, n):
    assert check(name, lambda X: answer(X, n)).mistake == FIXED_COUNT


def test_another_wrong_factor_is_not_called_a_typed_in_n():
    assert check("covariance", lambda X: 2 * np.cov(X.T)).mistake == DIFFERS
    assert check("covariance", lambda X: X.T @ X / (len(X) + 1)).mistake == DIFFERS


def test_named_slips():
    def only_vectors(values, vectors):
        return values, vectors[:, np.argsort(values)[::-1]]

    assert "left their values" in check("sort_eigenpairs", only_vectors).message
    unpaired = check("eigendecompose", lambda C: only_vectors(*np.linalg.eigh(C)))
    assert "no longer pair up" in unpaired.message
    assert check("read_rectangles", -0.95).mistake == BY_N
    assert "no order" in check("predict_shape", {20, 3}).message


@pytest.mark.parametrize(
    "result", [1 / 3, np.float64(1 / 3), np.array(1 / 3), [1, 1 / 3], [[1 / 3], [np.ones(2) / 3]]]
)
def test_the_numbers_in_feedback_are_rounded(result):
    message = check("cross_validate", lambda X, target, k: result).message
    assert "0.333" in message.partition("Yours:")[2]
    assert not re.search(r"\.\d{4}|np\.float", message)


def test_no_letter_is_right_much_more_often_than_the_others():
    choices = [EXERCISES[name] for name in IN_LESSONS if isinstance(EXERCISES[name], Choice)]
    assert max(Counter(choice.right for choice in choices).values()) < 0.4 * len(choices)


def test_cases_may_hold_labels_and_lists():
    exercise = Code(lambda groups, sizes: len(groups), [(np.array(["a", "b"]), [2, 1])], "")
    assert exercise.judge(lambda groups, sizes: 2).passed
    assert not exercise.judge(lambda groups, sizes: sizes.pop(0)).passed


def test_a_learners_text_stays_text():
    assert "<script>" not in check("covariance", lambda X: "<script>").bundle()["text/html"]


def test_a_value_may_be_read_off_a_plot():
    assert [Value(10, "", within=1).judge(x).passed for x in (9, 11, 11.5)] == [True, True, False]
