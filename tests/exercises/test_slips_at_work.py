"""In lessons 14 to 16, the slips that a hint leads to are named. Each edits the worked solution."""

import pytest

from pcalesson import check
from tests.exercises.test_exercises import IN_LESSONS, notebook_names, solution_of

FIT = "predict(X[~held], target[~held], X[held], k)"
ROUND = "pca(filled, k, standardize=True).reconstruct()"
RATIO = "(means**2).sum() / (scores**2).sum()"
SLIPS = {
    "cross_validate": [
        ("    return rmse", "        return rmse", "return line inside the loop"),
        ("fold == i", "fold == 0", "always pick fold 0"),
        ("fold == i", "fold == 1", "same fold"),
        ("fold == i\n", "fold == i\n        guesses = np.zeros(len(X))\n", "last fold"),
        ("range(5)", "range(4)", "never predicted"),
        ("range(5)", "range(1, 5)", "never predicted"),
        (
            "rmse(guesses, target)",
            "[rmse(guesses[fold == i], target[fold == i]) for i in range(5)]",
            "an error for each fold",
        ),
        (FIT, "predict(X, target, X[held], k)", "fit on all the rows"),
        (
            FIT,
            "regress(pca(X, k).scores[~held], target[~held], pca(X, k).scores[held])",
            "before the split",
        ),
        ("guesses[held] = ", "guesses[held] = guesses + 0 * len(X); ", "one for each row that is"),
    ],
    "test_rows_bug": [("train.mean(axis=0)", "train.mean()", "Those are the right rows")],
    "prepare_counts": [
        ("counts / counts.sum(axis=0) * 1_000_000", "counts", "each sample's total"),
        ("sum(axis=0)", "sum()", "whole table"),
        (" * 1_000_000", "", "Multiply by a million"),
        (".T", "", "still columns"),
    ],
    "between_batches": [
        (RATIO, "(scores**2).sum() / (means**2).sum()", "upside down"),
        (RATIO, "means.sum() / scores.sum()", "Square the numbers"),
        (RATIO, "abs(means).sum() / abs(scores).sum()", "Square the numbers"),
        ("np.unique(batches)", "1, 2", "two batches"),
        ("np.unique(batches)", "np.unique(batches)[:2]", "two batches"),
        ("    return (", "        return (", "inside the loop"),
        ("np.zeros(len(scores))", "scores", "Assigning to a part of it"),
    ],
    "fill_gaps": [
        ("filled, k,", "filled, 1,", "whatever k is"),
        ("filled, k,", "filled,", "all the components"),
        (", standardize=True", "", "did not standardise"),
        ("k, standardize=True", "1", "k is not used"),
        (ROUND, "(r := pca(filled, k, True)).scores @ r.directions.T", "own units"),
        (ROUND, "(r := pca(filled, k, True)).scores @ r.directions.T + r.mean", "own units"),
        ("    return filled", "        return filled", "Only one round"),
        ("range(rounds)", "range(20)", "whatever rounds is"),
    ],
}


@pytest.mark.parametrize(
    ("name", "right", "slip", "words"), [(name, *row) for name in SLIPS for row in SLIPS[name]]
)
def test_the_slip_is_named(name, right, slip, words):
    source, names = solution_of(name), notebook_names(name)
    assert right in source
    exec(source.replace(right, slip), names)
    answer = IN_LESSONS[name][2].source.rstrip(")").split()[-1]
    feedback = check(name, names[answer])
    assert feedback.status == "wrong"
    assert words in feedback.message
