"""The course's data sets. Their credits are in data/README.md."""

import csv

import numpy as np

from .folders import DATA
from .require import Array
from .table import Column, Source, Table


def penguins() -> Table:
    """Four measurements of 342 penguins, grouped by species."""
    return _load("penguins.csv", slice(2, 6), group=0)


def iris() -> Table:
    """Four measurements of 150 iris flowers, grouped by species."""
    return _load("iris.csv")


def wine() -> Table:
    """Thirteen measurements of 178 wines, grouped by grape variety (cultivar)."""
    return _load("wine.csv", prefix="cultivar ")


def digits() -> Table:
    """1797 handwritten digits of 8 × 8 pixels, from 0 (no ink) to 16."""
    return _load("digits.csv")


def clothes() -> Table:
    """300 pictures of clothes of 28 × 28 pixels, from 0 (background) to 255."""
    return _load("fashion300.csv")


def photograph() -> Array:
    """A grey photograph of 512 × 512 pixels, from 0 (black) to 255."""
    from PIL import Image

    with Image.open(DATA / "camera.png") as image:
        return np.asarray(image, dtype=float)


def _load(file: str, features: slice = slice(-1), group: int = -1, prefix: str = "") -> Table:
    header, *rows = csv.reader((DATA / file).read_text(encoding="utf-8").splitlines())
    rows = [row for row in rows if "NA" not in row[features]]
    values = np.array([row[features] for row in rows], dtype=float)
    columns = [Column(_readable(name), values[:, j]) for j, name in enumerate(header[features])]
    groups = np.array([prefix + row[group] for row in rows])
    columns.append(Column("group", None, groups, "text or dates"))
    return Table(Source(file, columns, np.arange(len(rows))))


def _readable(name: str) -> str:
    name = name.replace("od280_od315_of_diluted_wines", "OD280/OD315")
    *words, last = name.split("_")
    return " ".join([*words, f"({last})" if last in ("mm", "cm", "g") else last])
