"""The Table that data sets and files share."""

import subprocess
import sys

import numpy as np
import pytest

from pcalesson import datasets, explorers
from tests.harness.drawn import Shown
from tests.tables.misread import lines, read

BIRDS = lines("kind,name,a (mm),b / x,Ann,1,5 / x,Bo,2,3 / y,Cy,4,4 / y,Di,8,1 / ,Ed,3,9")


@pytest.mark.parametrize("table", [read(BIRDS), datasets.penguins()], ids=["file", "data set"])
def test_both_spellings_of_select(table):
    assert type(table) is type(datasets.iris())
    names = table.columns[1::-1]
    for chosen in table.select(*names), table.select(names), table.select(columns=names):
        assert chosen.columns == names and (chosen.values == table.values[:, 1::-1]).all()
    assert table.select(names[1].split(" (")[0]).columns == names[1:]


def test_names_and_groups():
    table = read(BIRDS)
    assert table.row_names == ["Ann", "Bo", "Cy", "Di", "Ed"]
    assert list(table.groups) == ["x", "x", "y", "y", "(missing)"]
    assert read("a,b\n1,5\n2,3").row_names == ["row 2 of the file", "row 3 of the file"]
    assert read("id,a\n17,5\n4,3").row_names == ["17", "4"]
    assert read(BIRDS, columns=["b"]).grouped_by == "kind" and read("a\n1\n2").groups is None
    assert datasets.wine().row_names[:2] == ["row 0", "row 1"]


def test_a_files_names_and_groups_reach_an_explorer():
    shown = Shown(explorers.biplot(read(BIRDS)).scene)
    assert {"x", "y", "(missing)"} <= set(shown.legend)
    marks = explorers.biplot(read(BIRDS)).scene.frame()
    names = {name: mark["group"] for mark in marks for name in mark.get("samples", [])}
    assert names == {"Ann": "x", "Bo": "x", "Cy": "y", "Di": "y", "Ed": "(missing)"}


def test_logs():
    table = read(BIRDS)
    assert np.allclose(table.log().values, np.log(table.values))
    assert table.log().row_names == table.row_names
    counts = read(BIRDS + "\nx,Flo,0,2")
    with pytest.raises(ValueError, match=r"'a \(mm\)' is 0 for Flo"):
        counts.log()
    assert np.allclose(counts.log(plus=1).values, np.log1p(counts.values))


def test_changing_the_values_changes_no_later_selection():
    table = read(BIRDS)
    table.values[:] = 0
    assert table.select("b").values[0, 0] == 5


def test_data_sets_and_check_need_numpy_alone():
    code = "import sys; from pcalesson import check, datasets; datasets.iris().groups"
    code += "; assert not {'pandas', 'matplotlib', 'chardet'} & set(sys.modules)"
    assert subprocess.call([sys.executable, "-c", code]) == 0
