"""New samples must have had what was done to the analysed table."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from pcalesson import datasets, pca

PENGUINS = datasets.penguins()
LOGS = PENGUINS.log()
RESULT = pca(LOGS, 2, standardize=True)


def frame(table):
    return pd.DataFrame(table.values, columns=table.columns)


@pytest.mark.parametrize(
    "rows",
    [datasets.penguins().log(), LOGS.select(LOGS.columns[::-1]), frame(LOGS), np.log(PENGUINS)],
)
def test_rows_with_the_same_logs_get_their_scores(rows):
    assert RESULT.scores[0, 0] == pytest.approx(-1.84, abs=0.005)
    assert_allclose(RESULT.transform(rows), RESULT.scores)


@pytest.mark.parametrize(
    "rows",
    [
        PENGUINS,
        PENGUINS.log(plus=1),
        LOGS.log(),
        PENGUINS.select(PENGUINS.columns[:3]).log().select(PENGUINS.columns),
        frame(PENGUINS),
        PENGUINS.values,
        PENGUINS.values[:1].tolist(),
    ],
)
def test_rows_with_other_logs_are_refused(rows):
    with pytest.raises(ValueError, match=r"table\.log\(\)"):
        RESULT.transform(rows)


def test_logs_are_refused_by_a_result_that_had_none():
    with pytest.raises(ValueError, match=r"table\.log\(\)"):
        pca(PENGUINS).transform(LOGS)


def test_a_flipped_and_shortened_result_still_knows():
    with pytest.raises(ValueError, match=r"table\.log\(\)"):
        RESULT.flip(1).keep(1).transform(PENGUINS)


def test_a_far_sample_in_logs_is_no_reason_to_refuse():
    tenfold = np.log(10 * PENGUINS.values[:1])
    expected = (tenfold - RESULT.mean) / RESULT.scale @ RESULT.directions
    assert_allclose(RESULT.transform(tenfold), expected)


def test_the_display_tells_of_the_logs():
    assert "logarithms" in repr(RESULT)
    assert "logarithms" not in repr(pca(PENGUINS))
