"""The workbench itself: the controls, above one page of results at a time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from ..live.showing import close, show
from ..live.view import View
from . import export, words
from .choices import Choices
from .figures import PLOTS
from .picker import Picker, text_box
from .study import EXAMPLE, EXAMPLE_COLUMNS, Origin, Study, likely_group

PAGES = ["Table", *PLOTS, "Reading", "Code", "Save"]
UNCHANGED = "The results below are still the earlier ones."


def workbench(path: str | PathLike[str] | None = None, **options: Any) -> None:
    """Show the workbench, on the file at `path` or else on the penguins.

    options: those of `read_table`, such as sheet="Data" or columns=["a", "b"].
    """
    bench = Workbench(path, **options)
    name = "2D scores" if bench.study.rank > 1 else "Scree"
    show(bench, bench.view(name).scene, f"The workbench. {PLOTS[name].description}")


class Workbench(widgets.VBox):
    """The widget that `workbench` shows. Its `study` is replaced only by one that has succeeded."""

    def __init__(self, path: str | PathLike[str] | None = None, **options: Any) -> None:
        self.views: dict[str, View] = {}
        self.links: list[widgets.link] = []
        if not isinstance(options.get("columns"), str | None):
            options["columns"] = list(map(str, options["columns"]))
        origin = Origin(EXAMPLE.path if path is None else fspath(path), options)
        self.study = _first_study(origin)

        self.picker = Picker(origin, self._read, lambda reason: self._say(reason, UNCHANGED))
        self.choices = Choices(self.study, self._analyse, self._show)
        self.message, self.summary, self.text, self.saved = (widgets.HTML() for _ in range(4))
        self.page = widgets.ToggleButtons(
            options=PAGES,
            value="2D scores" if path is None else "Table",
            style={"button_width": "auto"},
        )
        self.page.observe(lambda _: self._show(), "value")
        self.folder = text_box("", "", "New folder")
        self.kind = widgets.Dropdown(
            options={"PNG figures": "png", "SVG figures": "svg"}, layout={"width": "130px"}
        )
        self.save = widgets.Button(description="Save", layout={"width": "70px"})
        self.save.on_click(lambda _: self._save())
        row = widgets.Box([self.folder, self.kind, self.save], layout={"flex_flow": "row wrap"})
        self.saving = widgets.VBox([row, self.saved])
        self.stage = widgets.VBox(layout={"min_height": "200px"})
        super().__init__(layout={"max_width": "880px"})
        self._present(self.study)

    def view(self, name: str) -> View:
        """A figure is built when it is first wanted. The scree plot follows the shared k."""
        if name not in self.views:
            self.views[name] = View(PLOTS[name].build(self.study), PLOTS[name].description)
            if k := self.views[name].inputs.get("k"):
                self.links.append(widgets.link((self.choices.k, "value"), (k, "value")))
        return self.views[name]

    def _read(self) -> None:
        with self._working("Reading…", UNCHANGED):
            self.study = _first_study(self.picker.origin())
            close(self.choices)
            self.choices = Choices(self.study, self._analyse, self._show)
            self.page.value = "Table"
            self._present(self.study)

    def _analyse(self) -> None:
        with self._working("", UNCHANGED):
            self._present(Study(self.study.origin, self.study.as_read, *self.choices.chosen()))

    def _present(self, study: Study) -> None:
        self.study = study
        self._close_views()
        self.choices.limit_k(study.rank)
        self.summary.value = _prose(words.summary(study))
        self.folder.placeholder = f"{Path(study.table.name).stem}_pca"
        self.saved.value = _prose(
            "<p>This saves the scores, the directions, the variances, the code and the figures. "
            "If the folder exists already, a number is added to the name.</p>"
        )
        self._show()
        top = [self.picker, self.message, self.choices, self.summary]
        self.children = [*top, self.page, self.stage]
        gc.collect()  # the old figures and tables are large, and in reference cycles

    def _show(self) -> None:
        name, study, k = self.page.value, self.study, self.choices.k.value
        if name == "Save":
            self.stage.children = [self.saving]
        elif name in PLOTS and PLOTS[name].needs <= study.rank:
            self.stage.children = [self.view(name)]
        else:
            self.text.value = _prose(words.page(name, study, k))
            self.stage.children = [self.text]

    def _save(self) -> None:
        with self._working("Saving…", "Choose another folder, and save again."):
            views = {n: self.view(n) for n, plot in PLOTS.items() if plot.needs <= self.study.rank}
            scenes = {name: view.posed() for name, view in views.items()}
            wanted = Path(self.folder.value.strip().strip("\"'") or self.folder.placeholder)
            folder = export.save(self.study, self.choices.k.value, scenes, wanted, self.kind.value)
            files = ", ".join(sorted(file.name for file in folder.iterdir()))
            self.saved.value = _prose(f"<p>Saved in <b>{escape(str(folder))}</b>: {files}.</p>")

    @contextmanager
    def _working(self, meanwhile: str, otherwise: str) -> Iterator[None]:
        self.message.value = meanwhile
        try:
            yield
            self.message.value = ""
        except Exception as error:  # Jupyter would put it in a log that learners never open
            self._say(str(error) or type(error).__name__, otherwise)

    def _say(self, problem: str, outcome: str) -> None:
        bar = "border-left: 4px solid #d55e00; padding-left: 0.7em"
        text = f'<p role="alert" style="{bar}">{escape(problem)}<br><i>{outcome}</i></p>'
        self.message.value = _prose(text)

    def _close_views(self) -> None:
        while self.links:
            self.links.pop().unlink()
        while self.views:
            close(self.views.popitem()[1])

    def close(self) -> None:
        """Also close the pages that are off stage."""
        if self.comm:
            self._close_views()
            close(self.text)
            close(self.saving)
        super().close()


def _first_study(origin: Origin) -> Study:
    table = origin.read()
    columns = EXAMPLE_COLUMNS if origin == EXAMPLE else table.columns
    return Study(origin, table, columns, likely_group(table), standardize=True)


def _prose(html: str) -> str:
    """Jupyter's own class brings the theme's fonts, colours and table style."""
    look = "line-height: 1.5; contain: inline-size; overflow-x: auto; padding: 0.5em 0 0"
    return f'<div class="jp-RenderedHTMLCommon" style="{look}">{html}</div>'
