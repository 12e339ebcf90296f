"""Python's time for the workbench's grid, beside the time to open the file."""

import tempfile
from pathlib import Path

import numpy as np

from pcalesson.live.showing import close
from pcalesson.workbench import Workbench

from .timing import seconds


def main() -> None:
    for n, d in (100, 10), (100_000, 50), (60, 20_000):
        X = np.random.default_rng(0).normal(50, 20, size=(n, d))
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "table.csv")
            header = ",".join(f"x{j}" for j in range(d))
            np.savetxt(path, X, "%.4f", ",", header=header, comments="")
            benches: list[Workbench] = []
            opening = seconds(lambda: benches.append(Workbench(path)))  # noqa: B023
            (bench,) = benches
            assert bench.grid.model
            cells = seconds(bench.grid.model.window, n // 2, d // 2, 48, 24)
            column = seconds(bench.grid.act, "LABEL", "column", [2])
            row = seconds(bench.grid.act, "LEFT_OUT", "row", [5])
            close(bench)
        times = {"open": opening, "a tile": cells, "a column's role": column, "a row's role": row}
        print(f"{n:7} x {d:<6}", *(f"  {what} {time * 1e3:.0f} ms" for what, time in times.items()))
