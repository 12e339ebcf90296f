"""The workbench itself: the controls, above one page of results at a time."""

import gc
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from ..core.studies.code import code
from ..core.studies.figures import PLOTS, Display, possible_plots
from ..core.studies.study import Study
from ..core.studies.words import too_few_components
from ..live.showing import close, lasting_id, show
from ..live.view import View
from ..locale import N_, _, sentences
from ..tables import Question
from ..tables.decisions import Decisions
from ..tables.grid_model import GridModel
from ..tables.loading import EXAMPLE, File, Load, in_words
from ..tables.options import Options
from ..tables.reading import Axis
from ..tables.shorten import cut
from . import odd_rows, pages, saving
from .choices import WITH_DOTS, Choices, PageOptions
from .controls import Assets, Lines, Offers, alert, offer_line, paragraph, prose, set_visible
from .figures import live_scene, placeholder
from .grid import GridView, question_lines
from .picker import Picker
from .settings import Settings

PAGES = [
    N_("Table"),
    *PLOTS,
    N_("Report"),
    N_("Contributions"),
    N_("Reading"),
    N_("Code"),
    N_("Save"),
]
NO_RESULT = N_("The workbench has no result yet.")
OUTDATED = N_(
    "The file has changed since it was read. Press Read, so that the results are the file's."
)
ANOTHER_FILE = N_("This file differs from the last of its name, so it has been read afresh.")


def workbench(path: str | PathLike[str] | None = None, **options: Any) -> None:
    """Show the workbench, on the file at `path` or else on the penguins.

    options: those of `read_table`, such as sheet="Data" or columns=["a", "b"].
    """
    bench = Workbench(path, **options)
    if not bench.has_result:
        show(bench, placeholder(_(NO_RESULT)), _(NO_RESULT))
    else:
        name = "2D scores" if bench.study.rank > 1 else "Scree"
        description = sentences(_("The workbench."), _(PLOTS[name].description))
        show(bench, bench.view(name).scene, description)


class Workbench(widgets.VBox):
    """The widget that `workbench` shows.

    history: the decisions on this file, with those in force last.
    earlier: those on another file of the same name, which the learner may want again.
    positions: where the figures' sliders were left. Figures share those of the same name.
    """

    def __init__(self, path: str | PathLike[str] | None = None, **options: Any) -> None:
        file = EXAMPLE if path is None else File(fspath(path), options.pop("content", None))
        checked = Options(**options)  # a mistake in the call is an error, as it is for read_table
        given = {name: getattr(checked, name) for name in options if options[name] is not None}
        self.history = [Decisions(given)]
        self.earlier: Decisions | None = None
        self.load: Load | None = Load(file)
        self.problem = ""
        self._study: Study | None = None
        self.views: dict[str, View] = {}
        self.positions: dict[str, Any] = {}
        self._lay_out(file)
        self.saving.start_afresh(file.path)
        self.page.value = "2D scores" if path is None else "Table"
        self._read(is_new=True)

    @property
    def has_result(self) -> bool:
        return self._study is not None

    @property
    def study(self) -> Study:
        if self._study is None:
            raise ValueError(sentences(_(NO_RESULT), self.problem))
        return self._study

    @property
    def display(self) -> Display:
        pair = self.positions.get("pair", (0, 1))
        return Display(
            k=self.choices.k.value,
            pair=pair if max(pair) < self.study.rank else (0, 1),
            label=self.options.label(),
            ellipses=self.options.ellipses.value,
            shuffled=self.options.shuffled.value,
            is_rotated=self.options.is_rotated(),
        )

    def view(self, name: str) -> View:
        """A figure is built when it is first wanted, and opens where the sliders were left."""
        positions = self.positions | {"k": self.display.k, "pair": self.display.pair}
        if name not in self.views:
            scene = live_scene(name, self.study, self.display)
            for control in positions.keys() & scene.controls.keys():
                start = positions[control]
                scene.controls[control] = replace(scene.controls[control], start=start, still=start)
            self.views[name] = View(scene, _(PLOTS[name].description))
            for control, slider in self.views[name].inputs.items():
                slider.observe(partial(self._moved, control), "value")
        for control, slider in self.views[name].inputs.items():
            slider.value = positions.get(control, slider.value)
        return self.views[name]

    def close(self) -> None:
        """Also close the figures that are not on show."""
        if getattr(self, "comm", None):
            self._close_views()
        super().close()

    def _lay_out(self, file: File) -> None:
        self.picker = Picker(file, self._picked, self._refused)
        self.questions = Lines()
        self.steps = Lines()
        self.offers = Lines()
        self.grid = GridView(self._act)
        self.settings = Settings(self._set)
        self.choices = Choices(self._analyse, self._show, self._set)
        self.options = PageOptions(self._analyse, self._restyled, self._show)
        self.saving = saving.Saving(self._save)
        self.message = prose()
        self.summary = prose()
        self.text = prose()
        tabs = {_(name): name for name in PAGES}
        self.page = widgets.ToggleButtons(options=tabs, style={"button_width": "auto"})
        self.page.observe(lambda change: self._show(), "value")
        self.figure = widgets.VBox()
        above = [Assets(), self.picker, self.choices, self.summary, self.page]
        pages_parts = [self.grid, self.settings, self.options, self.figure, self.text, self.offers]
        stage = widgets.VBox([*pages_parts, self.saving], layout={"min_height": "200px"})
        parts = [*above, self.steps, self.questions, self.message, stage]
        super().__init__(parts, model_id=lasting_id())
        self.add_class("pca-bench").add_class("mathjax_ignore")

    # What the learner does

    def _moved(self, control: str, change: Any) -> None:
        if control == "k":
            self.choices.k.value = change.new
        else:
            self.positions[control] = change.new

    def _picked(self, file: File) -> None:
        """What suited one file could silently misread the next, so it is only offered."""
        self.message.value = paragraph(_("Reading…"))
        old = self.load
        self._study = None
        self.load = Load(file)
        if not old or Path(file.path).name != Path(old.file.path).name:
            self.history = [Decisions({})]
            self.earlier = None
            self.positions = {}
            self.choices.start_afresh()
            self.options.start_afresh()
            self.saving.start_afresh(file.path)
            self.page.value = "Table"
        elif old.data is not None and self.load.data != old.data:
            if self.history[-1].options or self.history[-1].unwanted:
                self.earlier = self.history[-1]
            self.history = [Decisions({})]
        del old  # two large tables may not fit in memory
        self._read(is_new=True)

    def _refused(self, message: str) -> None:
        self.load = self.earlier = None
        self.history = [Decisions({})]
        self.questions.show()
        set_visible(self.choices, False)
        self._present(None, message)

    def _decide(self, last_step: str, **changes: Any) -> None:
        self._take(self.history[-1]._replace(last_step=last_step, **changes))

    def _take(self, decisions: Decisions) -> None:
        self.history.append(decisions)
        self._read()

    def _undo(self) -> None:
        self.history.pop()
        self._read()

    def _use_earlier(self, earlier: Decisions) -> None:
        self.earlier = None
        step = _("You used the earlier choices.")
        self._decide(step, options=earlier.options, unwanted=earlier.unwanted)

    def _answer(self, question: Question, clause: str) -> None:
        self._take(self.history[-1].with_answer(question, clause))

    def _set(self, option: str, value: object) -> None:
        self._take(self.history[-1].with_option(option, value))

    def _act(self, action: str, axis_name: str, numbers: list[int]) -> None:
        """Carry out a button of the grid."""
        model = self.grid.model
        if model is None or not numbers:
            return
        axis = Axis(axis_name)
        if action == "colour":
            self.choices.wanted_group = next(iter(model.feature_names(axis, numbers)), None)
            self._read()
            return
        try:
            decisions = self.history[-1].with_role(model, action, axis, numbers)
        except ValueError as error:
            self.message.value = alert(in_words(error))
        else:
            self._take(decisions)

    def _leave_out(self, number: int, name: str) -> None:
        self._decide(_(t"You left out {name}."), unwanted=self.history[-1].unwanted | {number})

    def _put_back(self, number: int, name: str) -> None:
        self._decide(_(t"You put back {name}."), unwanted=self.history[-1].unwanted - {number})

    def _restyled(self) -> None:
        self._close_views()
        self._show()
        gc.collect()

    def _save(self, folder: Path, kind: str) -> Path:
        study = self.study
        if study.load.is_outdated():  # the saved code would give other numbers
            raise ValueError(_(OUTDATED))
        has_cloud = "3D scores" in possible_plots(study)
        cloud = self.view("3D scores").scene_on_screen() if has_cloud else None
        return saving.save(study, self.display, cloud, folder, kind)

    # What follows from it

    def _read(self, is_new: bool = False) -> None:
        if not (load := self.load):
            return
        self._study = None
        load.read(self.history[-1].options)
        self.settings.show(load)
        self.questions.show(
            *question_lines(load.reading.questions, self._answer, self.grid.point_at)
        )
        set_visible(self.choices, load.table is not None)
        if load.table is None:
            asked = sentences(*(question.problem for question in load.reading.questions))
            self._present(None, load.problem or asked, is_new)
        else:
            self.choices.show(load.table, load.options.get("missing"))
            self._analyse(is_new)

    def _analyse(self, is_new: bool = False) -> None:
        if not self.load or self.load.table is None:
            return
        chosen = self.choices.chosen()
        unwanted = self.history[-1].unwanted
        try:
            study = Study(self.load, self.load.table, chosen, self.options.flipped(), unwanted)
        except Exception as error:  # Jupyter would put it in a log that learners never open
            self._present(None, in_words(error), is_new)
        else:
            self._present(study, "", is_new)

    def _present(self, study: Study | None, problem: str, is_new: bool = False) -> None:
        self._study = study
        self.problem = problem
        had_figures = bool(self.views)
        self._close_views()
        self.message.value = "" if study or self.questions.children else alert(problem)
        self.summary.value = pages.summary(study) if study else ""
        if study:
            self.choices.limit_k(study.rank)
            self.options.limit_to(study)
        set_visible(self.page, study)
        self.grid.show(self._grid_model(), is_new)
        self.steps.show(*self._step_lines())
        self._show()
        if had_figures or is_new:
            gc.collect()  # the old figures and tables are large, and in reference cycles

    def _grid_model(self) -> GridModel | None:
        if not self.load or self.load.grid is None:
            return None
        unwanted = self.history[-1].unwanted
        return GridModel(self.load.grid, self.load.reading, self.load.table, unwanted)

    def _step_lines(self) -> list[widgets.Widget]:
        lines = []
        if self.earlier:
            again = {_("Use the earlier choices"): partial(self._use_earlier, self.earlier)}
            lines.append(offer_line(_(ANOTHER_FILE), again))
        if len(self.history) > 1:
            lines.append(offer_line(self.history[-1].last_step, {_("Undo"): self._undo}))
        return lines

    def _show(self) -> None:
        """Without a study, there is only the file to look at."""
        name = self.page.value if self._study else "Table"
        if self._study:
            self.options.limit_rotation(self._study, self.choices.k.value)
        is_figure = name in PLOTS and name in possible_plots(self.study)
        self.figure.children = [self.view(name)] if is_figure else []
        self.text.value = self._text(name)
        self.offers.show(*self._offer_lines(name, is_figure))
        self.options.show(name if is_figure or name not in PLOTS else "")
        self.saving.forget()
        set_visible(self.saving, name == "Save")
        set_visible(self.grid, name == "Table")
        set_visible(self.settings, name == "Table" and self.load and self.load.data is not None)

    def _text(self, name: str) -> str:
        study = self._study
        if study is None:
            return ""
        if name == "Code":
            warning = alert(_(OUTDATED)) if study.load.is_outdated() else ""
            return f"{warning}<pre>{escape(code(study, self.display))}</pre>"
        if name in PLOTS and name not in possible_plots(study):
            return paragraph(too_few_components(study))
        if name not in pages.TEXTS:
            return ""
        try:
            return pages.TEXTS[name](study, self.display)
        except ValueError as error:  # Jupyter would put it in a log that learners never open
            return alert(in_words(error))

    def _offer_lines(self, name: str, is_figure: bool) -> list[widgets.Widget]:
        """Buttons that leave out an odd sample, or put one back."""
        study = self._study
        shows_samples = is_figure and name in [*WITH_DOTS, "3D scores"]
        if study is None or not (shows_samples or name == "Reading"):
            return []
        if shows_samples:
            odd = odd_rows.squeezing(study, self.display.pair)
            sentence = _("Far samples squeeze the others together. Check their numbers first.")
        else:
            odd = odd_rows.offered(study, self.choices.k.value)
            sentence = _("Check a sample's numbers before you leave it out.")
        lines = []
        if odd:
            lines.append(offer_line(sentence, _buttons(study, odd, _leaving_out, self._leave_out)))
        if study.left_out:
            back = _buttons(study, study.left_out, _putting_back, self._put_back)
            lines.append(offer_line(_("These samples take no part."), back))
        return lines

    def _close_views(self) -> None:
        while self.views:
            close(self.views.popitem()[1])


def _buttons(
    study: Study,
    samples: dict[int, str],
    says: Callable[[str], str],
    action: Callable[[int, str], None],
) -> Offers:
    names = {number: study.table.shown(name) for number, name in samples.items()}
    return {says(cut(name, 40)): partial(action, n, name) for n, name in names.items()}


def _leaving_out(name: str) -> str:
    return _(t"Leave out {name}")


def _putting_back(name: str) -> str:
    return _(t"Put back {name}")
