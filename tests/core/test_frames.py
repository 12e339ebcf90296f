"""result.frame(name)."""

import sys

import numpy as np
import pandas as pd
import pytest

from pcalesson import datasets, pca
from pcalesson.core import frames

TABLE = datasets.provinces()
RESULT = pca(TABLE, 2, standardize=True)
ROTATED = RESULT.rotate()


@pytest.mark.parametrize(
    ("owner", "names"), [(RESULT, frames.COMPONENTS), (ROTATED, frames.ROTATION)]
)
def test_every_array_has_a_frame_that_is_a_copy(owner, names):
    public = [name for name in dir(owner) if not name.startswith("_")]
    assert set(names) == {name for name in public if isinstance(getattr(owner, name), np.ndarray)}
    for name in names:
        frame = owner.frame(name)
        assert np.array_equal(frame.to_numpy().squeeze(), getattr(owner, name))
        frame.iloc[0, 0] = 1e9
        assert getattr(owner, name).max() < 1e9


def test_the_names():
    assert list(RESULT.frame("scores").index) == TABLE.row_names
    assert list(RESULT.frame("loadings").index) == TABLE.columns
    assert list(RESULT.frame("communalities").columns) == ["communalities"]
    assert RESULT.frame("eigenvalues").index[-1] == "PC8"
    assert ROTATED.frame("rotation").loc["PC1", "RC2"] == ROTATED.rotation[0, 1]


def test_scores_join_the_dataframe_that_they_came_from():
    data = pd.DataFrame(TABLE.values, columns=TABLE.columns).iloc[::-2]
    result = pca(data, 2)
    assert np.array_equal(data.join(result.frame("scores"))["PC1"], result.scores[:, 0])


@pytest.mark.parametrize("name", ["loading", "k", None, ["scores"], RESULT.scores])
def test_an_unknown_name_lists_the_choices(name):
    with pytest.raises(ValueError, match=r"no frame .* 'loadings'"):
        RESULT.frame(name)


def test_without_pandas(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ModuleNotFoundError, match=r"same numbers are in \.scores"):
        RESULT.frame("scores")
    assert "Rotated component matrix" in repr(ROTATED.report())
