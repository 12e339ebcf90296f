"""adequacy(), rotate() and report(), beside the pca() that they follow."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from pcalesson import PCAResult, adequacy, pca

from .timing import seconds, side_by_side

SIZES = [
    (301, 9, 3),
    (1000, 60, 10),
    (100_000, 50, 10),
    (60, 20_000, 10),
    (5000, 1000, 10),
    (300, 784, 100),
]


def display(result: PCAResult) -> str:
    return result.report()._repr_html_()


def main() -> None:
    rng = np.random.default_rng(0)
    for n, d, k in SIZES:
        X = rng.normal(size=(n, 20)) @ rng.normal(size=(20, d)) + rng.normal(5, 1, size=(n, d))
        result = pca(X, k, standardize=True)
        actions = {
            "pca": partial(pca, X, k, standardize=True),
            "rotate": result.rotate,
            "report": partial(display, result),
        }
        if n > d:
            actions["adequacy"] = partial(adequacy, X)
        times = dict(zip(actions, side_by_side(*actions.values(), rounds=3), strict=True))
        with tempfile.TemporaryDirectory() as folder:
            times["save"] = seconds(result.report().save, Path(folder, "report"))
        cells = (f"  {what} {time * 1e3:.1f} ms" for what, time in times.items())
        print(f"{n:7} x {d:<6} k = {k:<4}", *cells, flush=True)
