"""The course's data sets. Their credits are in data/README.md."""

import csv
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .folders import DATA
from .require import Array


@dataclass(frozen=True, eq=False)
class Dataset:
    """`values` has one row per sample; `columns` names the features; `groups` labels the rows."""

    values: Array
    columns: list[str]
    groups: NDArray[np.str_]

    def select(self, *names: str) -> "Dataset":
        """Only the named columns, in that order. A name's unit may be left off."""
        known = {name: i for i, full in enumerate(self.columns) for name in (full, bare(full))}
        if unknown := [name for name in names if name not in known]:
            raise ValueError(f"No column is called {unknown[0]!r}. Choose from {self.columns}.")
        chosen = [known[name] for name in names]
        return Dataset(self.values[:, chosen], [self.columns[i] for i in chosen], self.groups)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype=dtype, copy=copy)

    def __repr__(self) -> str:
        columns = [[name, *(f"{x:g}" for x in self.values[:5, i])] for i, name in self._first()]
        columns.append(["group", *self.groups[:5]])
        padded = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
        n, d = self.values.shape
        lines = ["   ".join(row) for row in zip(*padded, strict=True)]
        return "\n".join([*lines, f"… {n} rows × {d} features in all"])

    def _first(self) -> list[tuple[int, str]]:
        return list(enumerate(self.columns[:5]))


def bare(name: str) -> str:
    """A column's name without its unit."""
    return name.split(" (")[0]


def penguins() -> Dataset:
    """Four measurements of 342 penguins, grouped by species."""
    return _load("penguins.csv", slice(2, 6), group=0)


def iris() -> Dataset:
    """Four measurements of 150 iris flowers, grouped by species."""
    return _load("iris.csv")


def wine() -> Dataset:
    """Thirteen measurements of 178 wines, grouped by grape variety (cultivar)."""
    return _load("wine.csv", prefix="cultivar ")


def digits() -> Dataset:
    """1797 handwritten digits of 8 × 8 pixels, from 0 (no ink) to 16."""
    return _load("digits.csv")


def clothes() -> Dataset:
    """300 pictures of clothes of 28 × 28 pixels, from 0 (background) to 255."""
    return _load("fashion300.csv")


def photograph() -> Array:
    """A grey photograph of 512 × 512 pixels, from 0 (black) to 255."""
    from PIL import Image

    with Image.open(DATA / "camera.png") as image:
        return np.asarray(image, dtype=float)


def _load(file: str, features: slice = slice(-1), group: int = -1, prefix: str = "") -> Dataset:
    header, *rows = csv.reader((DATA / file).read_text(encoding="utf-8").splitlines())
    rows = [row for row in rows if "NA" not in row[features]]
    return Dataset(
        np.array([row[features] for row in rows], dtype=float),
        [_readable(name) for name in header[features]],
        np.array([prefix + row[group] for row in rows]),
    )


def _readable(name: str) -> str:
    name = name.replace("od280_od315_of_diluted_wines", "OD280/OD315")
    *words, last = name.split("_")
    return " ".join([*words, f"({last})" if last in ("mm", "cm", "g") else last])
