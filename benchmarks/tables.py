"""read_table's time, as a multiple of pandas.read_csv's when pandas is told the format."""

import tempfile
import tracemalloc
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pcalesson import read_table

from .timing import side_by_side


def main() -> None:
    cases = [(1000, 10, "plain"), (100_000, 50, "plain"), (1_000_000, 50, "plain")]
    cases += [(100_000, 50, "untidy"), (100_000, 50, "17 digits")]
    cases += [(60, 20_000, "plain"), (60, 200_000, "plain")]
    for n, d, kind in cases:
        rng = np.random.default_rng(0)
        X = rng.normal(50, 20, size=(min(n, 100_000), d))
        frame = pd.DataFrame(X if kind == "17 digits" else X.round(4)).add_prefix("x")
        options: dict[str, Any] = {}
        if kind == "untidy":  # semicolons, decimal commas, a text column and gaps
            frame = frame.mask(rng.random(frame.shape) < 0.002).assign(
                who=rng.choice(["a", "b"], n)
            )
            options = {"sep": ";", "decimal": ","}
        header, body = frame.to_csv(index=False, **options).split("\n", 1)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "table.csv")
            path.write_text(f"{header}\n{body * (n // len(X))}", newline="")
            readers = partial(read_table, path), partial(pd.read_csv, path, **options)
            ours, theirs = side_by_side(*readers, rounds=3)
            tracemalloc.start()
            read_table(path)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            size = path.stat().st_size
        times = f"{ours:6.3f} s {theirs:6.3f} s {ours / theirs:4.1f}x"
        print(f"{n:8} x {d} {kind:10} {times}   peak {peak / 1e6:.0f} MB, {peak / size:.1f}x")
