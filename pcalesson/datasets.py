"""The course's data sets. Their credits are in data/README.md."""

import csv

import numpy as np
from numpy.typing import NDArray

from .folders import DATA
from .require import Array
from .tables.table import Column, Reason, Source, Table

type Cells = NDArray[np.object_]


def penguins() -> Table:
    """Four measurements of 342 penguins, grouped by species."""
    header, rows = _read("penguins.csv")
    rows = rows[rows[:, 2] != "NA"]
    return _table("penguins.csv", header[2:6], rows[:, 2:6], _label("group", rows[:, 0]))


def iris() -> Table:
    """Four measurements of 150 iris flowers, grouped by species."""
    return _grouped_by_last_column("iris.csv")


def wine() -> Table:
    """Thirteen measurements of 178 wines, grouped by grape variety (cultivar)."""
    return _grouped_by_last_column("wine.csv", prefix="cultivar ")


def digits() -> Table:
    """1797 handwritten digits of 8 × 8 pixels, from 0 (no ink) to 16."""
    return _grouped_by_last_column("digits.csv")


def clothes() -> Table:
    """300 pictures of clothes of 28 × 28 pixels, from 0 (background) to 255."""
    return _grouped_by_last_column("fashion300.csv")


def decathlon() -> Table:
    """41 results in ten events, grouped by competition. `rank` and `points` are supplementary."""
    header, rows = _read("decathlon.csv")
    competitions = np.where(rows[:, 13] == "OlympicG", "Olympic Games", rows[:, 13])
    labels = _label("athlete", rows[:, 0]), _label("competition", competitions)
    outcomes = _outcomes(header[11:13], rows[:, 11:13])
    return _table("decathlon.csv", header[1:11], rows[:, 1:11], *labels, *outcomes)


def meats() -> Table:
    """215 meats' absorbances at 100 wavelengths, with `water`, `fat` and `protein` as outcomes."""
    header, rows = _read("meats.csv")
    return _table("meats.csv", header[:100], rows[:, :100], *_outcomes(header[100:], rows[:, 100:]))


def bladder() -> Table:
    """The logs of 2026 gene probes in 57 samples, labelled by `tissue`, `batch` and `outcome`."""
    _, probes = _read("bladder.csv")
    names, batches, tissues, outcomes = _read("bladder_samples.csv")[1].T
    features = [Column(str(probe[0]), probe[1:].astype(float)) for probe in probes]
    labels = [
        _label("sample", names),
        _label("tissue", tissues),
        _label("batch", "batch " + batches),
        _label("outcome", outcomes),
    ]
    return Table(
        Source("bladder.csv", features + labels, np.arange(len(names)), is_the_courses=True)
    )


def pupils() -> Table:
    """301 pupils' marks in nine tests of ability, grouped by school."""
    header, rows = _read("pupils.csv")
    return _table("pupils.csv", header[2:], rows[:, 2:], _label("school", rows[:, 1]))


def provinces() -> Table:
    """What urban households spent per person on eight things in 31 Chinese provinces, in 2007."""
    header, rows = _read("provinces.csv")
    names = _label("province", rows[:, 0]), _label("name_zh", rows[:, 1])
    return _table("provinces.csv", header[2:], rows[:, 2:], *names)


def mammals() -> Table:
    """Six measurements of the sleep and size of 83 mammals, as they come: with many gaps."""
    from .tables.read import read_table  # here, because the reader takes a while to load

    return read_table(DATA / "mammals.csv")


def photograph() -> Array:
    """A grey photograph of 512 × 512 pixels, from 0 (black) to 255."""
    from PIL import Image  # here, because the web edition's Python has no Pillow

    with Image.open(DATA / "camera.png") as image:
        return np.asarray(image, dtype=float)


def _read(file: str) -> tuple[list[str], Cells]:
    header, *rows = csv.reader((DATA / file).read_text(encoding="utf-8").splitlines())
    return header, np.array(rows, dtype=object)


def _grouped_by_last_column(file: str, prefix: str = "") -> Table:
    header, rows = _read(file)
    return _table(file, header[:-1], rows[:, :-1], _label("group", prefix + rows[:, -1]))


def _table(file: str, names: list[str], cells: Cells, *others: Column) -> Table:
    values = cells.astype(float)
    features = [Column(_readable(name), values[:, j]) for j, name in enumerate(names)]
    return Table(Source(file, [*features, *others], np.arange(len(cells)), is_the_courses=True))


def _label(name: str, cells: Cells) -> Column:
    return Column(name, None, cells, Reason.TEXT)


def _outcomes(names: list[str], cells: Cells) -> list[Column]:
    values = cells.astype(float)
    return [Column(name, values[:, j], reason=Reason.OUTCOMES) for j, name in enumerate(names)]


def _readable(name: str) -> str:
    name = name.replace("od280_od315_of_diluted_wines", "OD280/OD315")
    *words, last = name.split("_")
    return " ".join([*words, f"({last})" if last in ("mm", "cm", "g") else last])
