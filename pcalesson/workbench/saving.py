"""The Save page, and the folder that it writes."""

from collections.abc import Callable
from html import escape
from itertools import count
from pathlib import Path
from typing import Any

import ipywidgets as widgets
import numpy as np
from matplotlib.figure import Figure

from .. import charts
from ..live import Scene
from ..require import Array
from ..tables.spreadsheet import write_csv
from .code import code
from .controls import Panel, alert, button, line, paragraph, prose, text_box
from .figures import Display, fixed_options, possible_plots
from .loading import in_words
from .study import Study

DPI = 200
BEFORE = (
    "This saves the numbers as CSV files, the code, and the figures as they are set. "
    "If the folder exists already, a number is added to the name."
)


class Saving(Panel):
    """Calls `write(folder, kind)`, which returns the folder that it made."""

    def __init__(self, write: Callable[[Path, str], Path]) -> None:
        self.write = write
        self.folder = text_box("New folder")
        self.kind = widgets.Dropdown(options={"PNG figures": "png", "SVG figures": "svg"})
        self.kind.add_class("pca-narrow")
        self.button = button("Save", self._save)
        self.outcome = prose()
        self.saved: Path | None = None
        super().__init__([line(self.folder, self.kind, self.button), self.outcome])
        self.watch(self.folder, self.forget)
        self.watch(self.kind, self.forget)

    def start_afresh(self, path: str) -> None:
        self.folder.value = ""
        self.folder.placeholder = f"{Path(path).stem}_pca"

    def forget(self) -> None:
        """The last save no longer tells of what is on screen."""
        self.saved = None
        self.outcome.value = paragraph(BEFORE)

    def _save(self) -> None:
        if self.saved and self.saved.exists():  # nothing has changed, as after a double click
            return
        self.outcome.value = paragraph("Saving…")
        wanted = Path(self.folder.value.strip().strip("\"'") or self.folder.placeholder)
        try:
            self.saved = folder = self.write(wanted, self.kind.value)
        except OSError as error:
            self.outcome.value = alert(f"Saving failed: {error}. Choose another folder.")
        except Exception as error:  # Jupyter would put it in a log that learners never open
            self.outcome.value = alert(in_words(error))
        else:
            files = ", ".join(sorted(file.name for file in folder.iterdir()))
            self.outcome.value = f"<p>Saved in <b>{escape(str(folder))}</b>: {files}.</p>"


def save(study: Study, display: Display, cloud: Scene | None, folder: Path, kind: str) -> Path:
    """`cloud` is the 3D figure as it is posed. Returns the folder that was made."""
    folder = _new_folder(folder)
    _write_numbers(folder, study, display.k)
    (folder / "code.txt").write_text(code(study, display), encoding="utf-8")
    for name, plot in possible_plots(study).items():
        file = folder / f"{name.lower().replace(' ', '_')}.{kind}"
        if plot.chart:
            _fixed_figure(plot.chart, study, display).savefig(file, dpi=DPI)
        elif cloud:
            cloud.save(file, dpi=DPI)
    return folder


def _fixed_figure(chart: str, study: Study, display: Display) -> Figure:
    """pyplot knows nothing of it, so a notebook neither shows it nor keeps it."""
    result = study.result.keep(display.k) if chart == "scree" else study.result
    size = charts.SCREE_SIZE if chart == "scree" else charts.MAP_SIZE
    figure = Figure(size, layout="constrained")
    ax = figure.subplots()
    ax.spines[["top", "right"]].set_visible(False)
    getattr(charts, chart)(result, ax, **fixed_options(chart, study, display))
    return figure


def _write_numbers(folder: Path, study: Study, k: int) -> None:
    result = study.result.keep(k)
    components = [f"PC{i + 1}" for i in range(k)]
    shares = [f"{pc}_{what}" for what in ("contribution", "cos2") for pc in components]
    features = {"feature": study.table.columns}
    samples = {_place(study): study.table.row_numbers, "name": result.row_names}
    every = {"component": [f"PC{i + 1}" for i in range(len(result.eigenvalues))]}

    def write(name: str, labels: dict[str, Any], titles: list[str], *numbers: Array) -> None:
        lines = zip(*labels.values(), np.column_stack(numbers), strict=True)
        rows = ([*start, *line.tolist()] for *start, line in lines)
        write_csv(folder / f"{name}.csv", [*labels, *titles], rows)

    write("scores", _labels(study, components), components, result.scores)
    write("directions", features, components, result.directions)
    write("loadings", features, components, result.loadings)
    write("variance", every, ["eigenvalue", "share"], result.eigenvalues, result.explained_ratio)
    write("features", features, shares, result.contributions, result.cos2)
    distances = result.score_distances, result.residuals
    titles = ["score_distance", "residual", *shares]
    write("samples", samples, titles, *distances, result.sample_contributions, result.sample_cos2)
    if study.aside:
        write("kept_aside", {"column": study.aside}, components, study.aside_correlations(k))


def _place(study: Study) -> str:
    return study.load.reading.sample_axis.value


def _labels(study: Study, components: list[str]) -> dict[str, Any]:
    """What goes with the scores: every column not in use, and the one that colours the dots."""
    table = study.selected
    names = [*table.set_aside]
    if study.group in table.columns:
        names.append(study.group)
    own = {_place(study), *components}
    taken = own | set(names)
    labels: dict[str, Any] = {_place(study): table.row_numbers}
    for name in names:
        title = name
        while name in own and title in taken:
            title += " (label)"
        labels[title] = table.label(name)
    return labels


def _new_folder(wanted: Path) -> Path:
    """`wanted`, or else the first of wanted_2, wanted_3 and so on that does not exist yet."""
    wanted = wanted.expanduser().resolve()
    wanted.parent.mkdir(parents=True, exist_ok=True)
    for copy in count(1):
        folder = wanted.with_name(f"{wanted.name}_{copy}") if copy > 1 else wanted
        try:
            folder.mkdir()
        except FileExistsError:
            continue
        break
    return folder
