"""Write a study's results into a new folder."""

from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from .. import charts
from ..live import Scene
from ..require import Array
from ..tables.spreadsheet import write_csv
from .code import code
from .figures import Display, fixed_options, possible_plots
from .study import Study

DPI = 200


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
    result, size = study.result, charts.MAP_SIZE
    if chart == "scree":
        result, size = result.keep(display.k), charts.SCREE_SIZE
    figure = Figure(size, layout="constrained")
    ax = figure.subplots()
    ax.spines[["top", "right"]].set_visible(False)
    getattr(charts, chart)(result, ax, **fixed_options(chart, study, display))
    return figure


def _write_numbers(folder: Path, study: Study, k: int) -> None:
    result, components = study.result.keep(k), [f"PC{i + 1}" for i in range(k)]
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
    return "column" if study.load.is_turned else "row"


def _labels(study: Study, components: list[str]) -> dict[str, Any]:
    """What goes with the scores: every column not in use, and the one that colours the dots."""
    table, names = study.selected, [*study.selected.set_aside]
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
