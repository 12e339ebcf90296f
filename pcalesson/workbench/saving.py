"""The Save page, and the folder that it writes."""

from collections.abc import Callable
from html import escape
from pathlib import Path

import ipywidgets as widgets
from matplotlib.figure import Figure

from .. import charts
from ..core.studies.code import code
from ..core.studies.figures import Display, fixed_options, possible_plots
from ..core.studies.labels import first_columns
from ..core.studies.study import Study
from ..live import Scene
from ..locale import N_, _, listed
from ..tables.loading import in_words
from ..tables.spreadsheet import new_folder
from .controls import Panel, alert, button, line, paragraph, prose, text_box, typed_path

DPI = 200
BEFORE = N_(
    "This saves the report, its tables as CSV files, the code, and the figures as they are set. "
    "If the folder exists already, a number is added to the name."
)


class Saving(Panel):
    """Calls `write(folder, kind)`, which returns the folder that it made."""

    def __init__(self, write: Callable[[Path, str], Path]) -> None:
        self.write = write
        self.folder = text_box(_("New folder"))
        self.kind = widgets.Dropdown(options={_("PNG figures"): "png", _("SVG figures"): "svg"})
        self.kind.add_class("pca-narrow")
        self.button = button(_("Save"), self._save)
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
        self.outcome.value = paragraph(_(BEFORE))

    def _save(self) -> None:
        if self.saved and self.saved.exists():  # nothing has changed, as after a double click
            return
        self.outcome.value = paragraph(_("Saving…"))
        wanted = Path(typed_path(self.folder) or self.folder.placeholder)
        try:
            self.saved = folder = self.write(wanted, self.kind.value)
        except OSError as error:
            self.outcome.value = alert(_(t"Saving failed: {error}. Choose another folder."))
        except Exception as error:  # Jupyter would put it in a log that learners never open
            self.outcome.value = alert(in_words(error))
        else:
            files = listed(sorted(file.name for file in folder.iterdir()))
            place = f"<b>{escape(str(folder))}</b>"
            saved = _(t"Saved in {place}: {files}.")
            self.outcome.value = f"<p>{saved}</p>"


def save(study: Study, display: Display, cloud: Scene | None, folder: Path, kind: str) -> Path:
    """`cloud` is the 3D figure as it is posed. Returns the folder that was made."""
    report = study.report(display.k, display.is_rotated)
    folder = new_folder(folder)
    report.write(folder, first_columns(study, display))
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
