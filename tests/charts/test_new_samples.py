"""Samples that took no part in the PCA, on the scores and the biplot."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from pcalesson import charts, datasets, pca
from tests.charts.reading import dots, key, noise, tips, words

pytestmark = pytest.mark.filterwarnings("error")

DECATHLON = datasets.decathlon()
FRAME = pd.DataFrame(DECATHLON.values, DECATHLON.row_names, DECATHLON.columns)
TWO = ["Clay", "Karpov"]
OTHERS = DECATHLON.without(TWO)
RESULT = pca(OTHERS, 3, standardize=True)
ROWS = FRAME.loc[TWO].to_numpy()
Z_SCORES = (ROWS - OTHERS.values.mean(axis=0)) / OTHERS.values.std(axis=0, ddof=1)
SCORES = Z_SCORES @ RESULT.directions
both_charts = pytest.mark.parametrize("chart", [charts.scores, charts.biplot])


def stars(ax):
    (line,) = [line for line in dots(ax) if line.get_marker() == "*"]
    return line.get_xydata()


@pytest.mark.parametrize(
    ("new", "count", "named"),
    [
        (ROWS, 2, []),
        (ROWS.tolist(), 2, []),
        (ROWS[0], 1, []),
        (ROWS[0].tolist(), 1, []),
        (FRAME.loc[TWO].iloc[:, ::-1].assign(country="x"), 2, TWO),
        (FRAME.loc[TWO].reset_index(drop=True), 2, []),
        (FRAME.assign(country="x").loc["Clay"][::-1], 1, ["Clay"]),
        (pd.Series(ROWS[0]), 1, []),
        (DECATHLON.without(OTHERS.row_names), 2, TWO),
    ],
)
def test_new_rows_of_any_kind_are_drawn_named_and_in_the_key(new, count, named):
    ax = charts.scores(RESULT, plt.gca(), new=new, label=0, color=False, components=(3, 1))
    assert_allclose(stars(ax), SCORES[:count, [2, 0]])
    assert sorted(words(ax)) == named
    assert key(ax)[1] == ["new sample" if count == 1 else "new samples"]


def test_new_rows_are_on_the_biplots_scale_and_change_nothing_else():
    ax = charts.biplot(RESULT, new=ROWS, ellipses=0.68, label=0)
    assert_allclose(stars(ax), (SCORES / RESULT.scores.std(axis=0, ddof=1))[:, :2])
    without = charts.biplot(RESULT, ellipses=0.68, label=0)
    assert_allclose(tips(ax), tips(without))
    assert key(ax)[0] == key(without)[0]


@both_charts
@pytest.mark.parametrize("far", [-8, 1e6])
def test_a_new_row_is_in_view_however_far_out(chart, far):
    row = RESULT.reconstruct([[far, far / 2, 0]])
    ax = chart(RESULT, new=pd.DataFrame(row, ["stranger"], DECATHLON.columns), label=0)
    ax.figure.set_size_inches(3.35, 3)
    assert "stranger" in words(ax)
    assert ax.bbox.padded(-5).contains(*ax.transData.transform(stars(ax)[0]))


def test_of_many_new_rows_the_furthest_are_named():
    new = pd.DataFrame(noise(300, 3), [f"n{i}" for i in range(300)])
    new.loc["n7"] = 9
    ax = charts.scores(pca(noise(50, 3)), new=new)
    assert (len(stars(ax)), len(words(ax)), words(ax)[0]) == (300, 10, "n7")
    assert key(ax)[0] == "The 10 new samples furthest out are named."


@pytest.mark.parametrize(
    ("new", "message"),
    [
        ([1, 2, 3], "have 3 columns, but the PCA was computed on 10"),
        (FRAME.drop(columns="discus"), r"lack the columns \['discus'\]"),
        ([], "no numbers in the new rows"),
        ([[1] * 10, [1]], "the new rows"),
        ([np.nan] * 10, "the new rows"),
        (np.ones((2, 2, 10)), "Expected rows and columns"),
        (["Clay", "Karpov"], "the new rows"),
        ("Clay", "^new is 'Clay'. Give the new samples' measurements"),
        (True, "^new is True"),
    ],
)
def test_bad_new_rows_are_refused_and_leave_no_figure(new, message):
    with pytest.raises((ValueError, TypeError), match=message):
        charts.biplot(RESULT, new=new)
    assert plt.get_fignums() == []
