"""The workbench itself: the controls, above one page of results at a time."""

import gc
from dataclasses import replace
from functools import partial
from html import escape
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from ..live.showing import close, show
from ..live.view import View
from ..tables.reading import Options
from . import export, grids, pages
from .assets import Assets
from .choices import Choices
from .code import code
from .controls import prose, set_visible
from .figures import PLOTS, Display, live_scene, placeholder, possible_plots
from .file_view import file_view
from .loading import EXAMPLE, Answer, File, Load
from .markup import alert, paragraph, without_code
from .meaning import meaning
from .page_options import PageOptions
from .picker import Picker
from .questions import Questions
from .saving import Saving
from .settings import Settings
from .study import Study

PAGES = ["Table", *PLOTS, "Loadings", "Contributions", "Reading", "Code", "Save"]
NO_RESULT = "The workbench has no result yet."
OUTDATED = "The file has changed since it was read. Press Read, so that the results are the file's."


def workbench(path: str | PathLike[str] | None = None, **options: Any) -> None:
    """Show the workbench, on the file at `path` or else on the penguins.

    options: those of `read_table`, such as sheet="Data" or columns=["a", "b"].
    """
    bench = Workbench(path, **options)
    if bench.problem:
        show(bench, placeholder(NO_RESULT), NO_RESULT)
    else:
        name = "2D scores" if bench.study.rank > 1 else "Scree"
        show(bench, bench.view(name).scene, f"The workbench. {PLOTS[name].description}")


class Workbench(widgets.VBox):
    """The widget that `workbench` shows. It has a `study` or a `problem`, and never both.

    given: the options that were set in code or with a control. load: the last read of the file.
    positions: where the figures' sliders were left. Figures share those of the same name.
    """

    def __init__(self, path: str | PathLike[str] | None = None, **options: Any) -> None:
        file = EXAMPLE if path is None else File(fspath(path), options.pop("content", None))
        Options(**options)  # a mistake in the call is an error, as it is for read_table
        self.given = {name: value for name, value in options.items() if value is not None}
        if (columns := self.given.get("columns")) is not None:
            self.given["columns"] = [columns] if isinstance(columns, str) else [*map(str, columns)]
        self.load: Load | None = None
        self._study: Study | None = None
        self.views: dict[str, View] = {}
        self.positions: dict[str, Any] = {}
        self._lay_out(file)
        self.saving.start_afresh(file.path)
        if path is None and columns is None:
            self.choices.columns.wishes["year"] = False
        self._read(file, [], "2D scores" if path is None else "Table")

    @property
    def study(self) -> Study:
        if self._study is None:
            raise ValueError(f"{NO_RESULT} {self.problem}")
        return self._study

    @property
    def display(self) -> Display:
        pair, options = self.positions.get("pair", (0, 1)), self.options
        return Display(
            k=self.choices.k.value,
            pair=pair if max(pair) < self.study.rank else (0, 1),
            label=options.label(),
            ellipses=options.ellipses.value,
            shuffled=options.shuffled.value,
        )

    def view(self, name: str) -> View:
        """A figure is built when it is first wanted, and opens where the sliders were left."""
        positions = self.positions | {"k": self.display.k, "pair": self.display.pair}
        if name not in self.views:
            scene = live_scene(name, self.study, self.display)
            for control in positions.keys() & scene.controls.keys():
                start = positions[control]
                scene.controls[control] = replace(scene.controls[control], start=start, still=start)
            self.views[name] = View(scene, PLOTS[name].description)
            for control, slider in self.views[name].inputs.items():
                slider.observe(partial(self._moved, control), "value")
        for control, slider in self.views[name].inputs.items():
            slider.value = positions.get(control, slider.value)
        return self.views[name]

    def _moved(self, control: str, change: Any) -> None:
        if control == "k":
            self.choices.k.value = change.new
        else:
            self.positions[control] = change.new

    def _lay_out(self, file: File) -> None:
        self.picker = Picker(file, self._picked, self._refused)
        self.questions = Questions(self._answered)
        self.settings = Settings(self._set)
        self.choices = Choices(self._analyse, self._show)
        self.options = PageOptions(self._analyse, self._restyled)
        self.saving = Saving(self._save)
        self.message, self.summary, self.text = prose(), prose(), prose()
        self.page = widgets.ToggleButtons(options=PAGES, style={"button_width": "auto"})
        self.page.observe(lambda _: self._show(), "value")
        self.figure = widgets.VBox()
        stage = [self.settings, self.options, self.figure, self.text, self.saving]
        above = [Assets(), self.picker, self.questions, self.choices, self.message, self.summary]
        super().__init__([*above, self.page, widgets.VBox(stage, layout={"min_height": "200px"})])
        self.add_class("pca-bench").add_class("mathjax_ignore")

    def _picked(self, file: File) -> None:
        """What suited one file could silently misread the next, so it goes with it."""
        if self.load and Path(file.path) == Path(self.load.file.path):
            self.given.pop("columns", None)  # the list remembers those that the file still has
            self._read(file, self.load.answers, self.page.value)
        else:
            self.given, self.positions = {}, {}
            self.choices.start_afresh()
            self.options.start_afresh()
            self.saving.start_afresh(file.path)
            self._read(file, [])

    def _refused(self, message: str) -> None:
        self.load = None
        self.questions.show([], [])
        set_visible(self.choices, False)
        self._present(None, message)

    def _answered(self, answers: list[Answer]) -> None:
        if self.load:
            self._read(self.load.file, answers)

    def _set(self, option: str, value: Any) -> None:
        """A control overrules an answer. Another sheet is another table, with rows of its own."""
        if not self.load:
            return
        answers = [answer for answer in self.load.answers if option not in answer.options]
        lapsed = {option, "columns"}
        if option == "sheet":
            answers, lapsed = [], lapsed | {"header", "last_row"}
        self.given = {name: old for name, old in self.given.items() if name not in lapsed}
        if value is not None:
            self.given[option] = value
        self._read(self.load.file, answers)

    def _read(self, file: File, answers: list[Answer], page: str = "Table") -> None:
        self.message.value = paragraph("Reading…")
        self._study = self.load = None  # two large tables may not fit in memory
        self._close_views()
        self.load = load = Load(file, self.given, answers)
        self.settings.show(load)
        self.questions.show(load.answers, load.offers)
        set_visible(self.choices, load.table is not None)
        if load.table is None:
            self.page.value = "Table"
            self._present(None, load.problem)
            return
        if "columns" in self.given:
            self.choices.columns.insist_on(load.table)
        self.choices.show(load.table, load.is_turned)
        self.page.value = page
        self._analyse()

    def _analyse(self) -> None:
        if not self.load or self.load.table is None:
            return
        try:
            study = Study(self.load, self.load.table, self.choices.chosen(), self.options.flipped())
        except Exception as error:  # Jupyter would put it in a log that learners never open
            self._present(None, str(error) or type(error).__name__)
        else:
            self._present(study)

    def _present(self, study: Study | None, problem: str = "") -> None:
        self._study, self.problem = study, problem
        self._close_views()
        is_asked = self.load and self.load.offers
        self.message.value = "" if study or is_asked else alert(without_code(problem))
        self.summary.value = pages.summary(study) if study else ""
        if study:
            self.choices.limit_k(study.rank)
            self.options.limit_to(study)
        set_visible(self.page, study)
        self._show()
        gc.collect()  # the old figures and tables are large, and in reference cycles

    def _restyled(self) -> None:
        self._close_views()
        self._show()
        gc.collect()

    def _show(self) -> None:
        """Without a study, there is only the file to look at."""
        name = self.page.value if self._study else "Table"
        is_figure = name in PLOTS and name in possible_plots(self.study)
        self.figure.children = [self.view(name)] if is_figure else []
        self.text.value = self._text(name)
        self.options.show(name if is_figure or name not in PLOTS else "")
        self.saving.forget()
        set_visible(self.saving, name == "Save")
        set_visible(self.settings, name == "Table" and self.load and self.load.was_found)

    def _text(self, name: str) -> str:
        study, k = self._study, self.choices.k.value
        if study is None:
            return file_view(self.load) if self.load else ""
        if name == "Table":
            dropped = [] if study.load.is_turned else study.table.dropped_rows
            return file_view(study.load, dropped) + pages.report(study)
        if name == "Loadings":
            return grids.loadings(study, k)
        if name == "Contributions":
            return grids.contributions(study, k)
        if name == "Reading":
            return meaning(study, k)
        if name == "Code":
            warning = alert(OUTDATED) if study.load.is_outdated() else ""
            return f"{warning}<pre>{escape(code(study, self.display))}</pre>"
        if name in PLOTS and name not in possible_plots(study):
            return pages.too_few_components(study)
        return pages.not_kept_aside(study) if name == "Circle" else ""

    def _save(self, folder: Path, kind: str) -> Path:
        study = self.study
        if study.load.is_outdated():  # the saved code would give other numbers
            raise ValueError(OUTDATED)
        cloud = (
            self.view("3D scores").scene_on_screen()
            if "3D scores" in possible_plots(study)
            else None
        )
        return export.save(study, self.display, cloud, folder, kind)

    def _close_views(self) -> None:
        while self.views:
            close(self.views.popitem()[1])

    def close(self) -> None:
        """Also close the figures that are not on show."""
        if getattr(self, "comm", None):
            self._close_views()
        super().close()
