"""A cell that is run again must leave everything as its first run did."""

import contextlib
import io

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest

from pcalesson import PCAResult
from pcalesson.tables.table import Table
from tests.harness.lessons import LESSONS

matplotlib.use("agg")


def contents(value):
    """What can be compared of a variable."""
    match value:
        case PCAResult():
            return contents(value.scores)
        case Table():
            return contents(value.values)
        case np.ndarray():
            return value.shape, str(value) if value.dtype.kind in "OT" else value.tobytes()
        case np.random.Generator():
            return value.bit_generator.state
        case list() | tuple():
            return [contents(part) for part in value]
        case int() | float() | str() | np.generic():
            return repr(value)
    return None


def changed_by_a_second_run(sources):
    """The first cell whose second run prints something else, or leaves other values."""
    names = {}

    def run(source):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(source, names)
        plt.close("all")
        return printed.getvalue(), {name: contents(value) for name, value in names.items()}

    return next((source for source in sources if run(source) != run(source)), None)


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
@pytest.mark.parametrize("number", LESSONS)
def test_every_cell_is_safe_to_run_twice(number):
    sources = []
    for cell in LESSONS[number].cells:
        if cell.cell_type == "code":
            ends_in_a_figure = {"explorer", "workbench"} & set(cell.metadata.get("tags", []))
            sources.append(cell.source.rpartition("\n")[0] if ends_in_a_figure else cell.source)
    assert changed_by_a_second_run(sources) is None


def test_a_flip_in_place_is_found():
    start = "from pcalesson import datasets, pca\nresult = pca(datasets.iris())"
    assert changed_by_a_second_run([start, "result = result.flip(1)"]) == "result = result.flip(1)"
