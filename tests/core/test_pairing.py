"""A second table's rows are paired with the samples by name, or refused."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from numpy.testing import assert_allclose

from pcalesson import charts, pca, read_table

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
SIZE = np.array([1.5, 2.25, 4.5, 6.1, 7.3, 9.9])
WEIGHT = np.array([10.5, 19.5, 41.5, 63.5, 70.5, 101.5])
FIRST = pd.DataFrame({"name": NAMES, "a": SIZE, "b": SIZE[::-1] ** 2})
SECOND = pd.DataFrame({"name": NAMES, "weight": WEIGHT})
BACKWARDS = SECOND[::-1]
COUNTER = {"no.": range(1, 7)}
IDS = {"id": [17, 4, 90, 31, 8, 55]}


def file(frame, name="second.csv", above=""):
    return read_table(name, content=(above + frame.to_csv(index=False)).encode(), totals=False)


def first(frame=FIRST):
    return file(frame, "first.csv")


def weight_with_pc1(analysed, other):
    result = pca(analysed, 1)
    return result.correlations(other)[0, 0], np.corrcoef(WEIGHT, result.scores[:, 0])[0, 1]


PAIRS = {
    "two files": (first(), file(BACKWARDS)),
    "two files of one name": (first(), file(BACKWARDS, "first.csv")),
    "another heading": (first(), file(BACKWARDS.rename(columns={"name": "who"}))),
    "each counts its rows": (first(FIRST.assign(**COUNTER)), file(BACKWARDS.assign(**COUNTER))),
    "only ids are shared": (
        first(FIRST.assign(**IDS)),
        file(SECOND.assign(**IDS).drop(columns="name")[::-1]),
    ),
    "others' names repeat": (
        first(),
        file(pd.concat([BACKWARDS, pd.DataFrame({"name": ["Gus"] * 2, "weight": [5.5, 7.5]})])),
    ),
    "a file and a Series": (first(), BACKWARDS.set_index("name")["weight"]),
    "a DataFrame and a file": (FIRST.set_index("name"), file(BACKWARDS)),
    "an index of ids and a file": (
        FIRST.assign(**IDS).drop(columns="name").set_index("id"),
        file(SECOND.assign(**IDS)[::-1]),
    ),
    "names on one side only": (first(), file(SECOND[["weight"]])),
    "a title moves the rows down": (
        first(FIRST[["a", "b"]]),
        file(SECOND[["weight"]].assign(more=SIZE), above="Weights\n").select("weight"),
    ),
}


@pytest.mark.parametrize("name", PAIRS)
def test_each_sample_meets_its_own_value(name):
    assert_allclose(*weight_with_pc1(*PAIRS[name]))


def test_a_dropped_row_does_not_move_the_others_up():
    gappy = FIRST[["a", "b"]].assign(a=[1.5, np.nan, *SIZE[2:]])
    result = pca(first(gappy), 1)
    expected = result.correlations(np.delete(WEIGHT, 1))
    assert_allclose(result.correlations(file(SECOND[["weight"]])), expected)


def renamed(names):
    return BACKWARDS.assign(name=names[::-1])


REFUSED = {
    "one is missing": (file(BACKWARDS[1:]), "Flo"),
    "one is misspelt": (file(renamed([*NAMES[:5], "Floe"])), "Flo"),
    "one has a gap": (file(BACKWARDS.assign(weight=[np.nan, *WEIGHT[:5]])), "Flo"),
    "one is there twice": (file(renamed([*NAMES[:5], "Ann"])), "Ann"),
    "twice, under another heading": (
        file(renamed([*NAMES[:5], "Ann"]).rename(columns={"name": "who"})),
        "Ann",
    ),
    "no name is shared": (file(renamed(list("UVWXYZ")).rename(columns={"name": "who"})), "Ann"),
    "a Series of others": (pd.Series(WEIGHT, list("UVWXYZ")), "Ann"),
    "no names, and a row more": (file(pd.DataFrame({"weight": [3.5, *WEIGHT]})), "7"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_matched_is_refused_and_named(name):
    other, culprit = REFUSED[name]
    with pytest.raises(ValueError, match=rf"\b{culprit}\b"):
        pca(first(), 1).correlations(other)


def test_two_indexes_with_no_name_in_common_are_refused():
    with pytest.raises(ValueError, match="Ann"):
        pca(FIRST.set_index("name")).correlations(pd.Series(WEIGHT, list("UVWXYZ")))


@pytest.mark.parametrize(("chart", "option"), [(charts.scores, "color"), (charts.circle, "aside")])
def test_the_charts_pair_rows_in_the_same_way(chart, option):
    def drawn(frame):
        ax = chart(pca(first()), Figure().subplots(), **{option: file(frame)})
        return [(line.get_color(), line.get_xydata().round(9).tobytes()) for line in ax.lines]

    assert drawn(BACKWARDS) == drawn(SECOND)
    assert drawn(BACKWARDS.assign(name=NAMES)) != drawn(SECOND)
