"""One file, what the reader has chosen, and the study that follows from both."""

from typing import Any

from pcalesson.core.studies.choices import FIRST_K, colour_choices, rotation_switch
from pcalesson.core.studies.figures import Display
from pcalesson.core.studies.study import MOST_COMPONENTS, Chosen, Study
from pcalesson.locale import _
from pcalesson.tables import Table
from pcalesson.tables.decisions import Decisions
from pcalesson.tables.grid_model import GridModel, numbers_in
from pcalesson.tables.loading import File, Load, in_words
from pcalesson.tables.options import Given
from pcalesson.tables.reading import Axis
from pcalesson.tables.settings import AUTOMATIC, codes_from

from .offers import MOST_BYTES, MOST_OF_BOTH, MOST_ROWS

ONLY_SHOWN = "k", "across", "up", "is_rotated"  # the choices that need no new PCA


class Desk:
    """wanted: the choices for the analysis. Each counts for as long as the table allows it.

    history: the decisions on how to read the file, with those in force last.
    problem: why there is no study, or why the last step was refused.
    """

    def __init__(self, file: File, options: Given) -> None:
        self.load = Load(file, MOST_BYTES, MOST_ROWS)
        self.history = [Decisions(options)]
        self.wanted: dict[str, Any] = {
            "standardize": True,
            "log_plus": None,
            "group": None,
            "flips": [],
            "k": FIRST_K,
            "across": 0,
            "up": 1,
            "is_rotated": False,
        }
        self.study: Study | None = None
        self.model: GridModel | None = None
        self.problem = ""
        self._read()

    def result(self) -> tuple[Study, Display]:
        """The study, and how it is shown."""
        if self.study is None:
            raise ValueError(_("There is no result yet."))
        k = min(self.wanted["k"], self.study.rank)
        pair = self.wanted["across"], self.wanted["up"]
        if max(pair) >= min(self.study.rank, MOST_COMPONENTS):
            pair = 0, 1
        can_rotate = rotation_switch(self.study, k)[1]
        is_rotated = self.wanted["is_rotated"] and can_rotate
        display = Display(k, pair, None, ellipses=False, shuffled=False, is_rotated=is_rotated)
        return self.study, display

    # What the reader does

    def choose(self, name: str, value: Any) -> None:
        if name in ("across", "up") and self.study:
            self._choose_axis(name, value)
        self.wanted[name] = value
        if self.study and name in ONLY_SHOWN:
            self.problem = ""
        else:
            self._analyse()

    def set_option(self, option: str, value: Any) -> None:
        if option == "gap_codes":
            value = codes_from(value)
        self._take(self.history[-1].with_option(option, None if value == AUTOMATIC else value))

    def answer(self, number: int, clause: str) -> None:
        self._take(self.history[-1].with_answer(self.load.reading.questions[number], clause))

    def act(self, action: str, axis_name: str, spans: list[list[int]]) -> None:
        """Carry out a button of the grid."""
        axis = Axis(axis_name)
        numbers = numbers_in(spans)
        if self.model is None or not numbers:
            return
        if action == "colour":
            self.choose("group", next(iter(self.model.feature_names(axis, numbers)), None))
            return
        try:
            decisions = self.history[-1].with_role(self.model, action, axis, numbers)
        except ValueError as error:
            self.problem = in_words(error)
        else:
            self._take(decisions)

    def undo(self) -> None:
        if len(self.history) > 1:
            self.history.pop()
            self._read()

    # What follows from it

    def _choose_axis(self, name: str, component: int) -> None:
        """If the other axis shows that component, the two change places."""
        display = self.result()[1]
        self.wanted["across"], self.wanted["up"] = display.pair
        other = "up" if name == "across" else "across"
        if self.wanted[other] == component:
            self.wanted[other] = self.wanted[name]

    def _take(self, decisions: Decisions) -> None:
        self.history.append(decisions)
        self._read()

    def _read(self) -> None:
        load = self.load
        self.study = self.model = None
        load.read(self.history[-1].options)
        if load.grid is not None:
            self.model = GridModel(load.grid, load.reading, load.table)
        self._analyse()

    def _analyse(self) -> None:
        self.study = None
        self.problem = self.load.problem
        table = self.load.table
        if table is None:
            return
        group = colour_choices(table, self.wanted["group"])[1]
        chosen = Chosen(group, self.wanted["standardize"], self.wanted["log_plus"])
        try:
            _check_shape(table)
            self.study = Study(self.load, table, chosen, self.wanted["flips"], unwanted=())
        except Exception as error:  # the table stays open, for another choice
            self.problem = in_words(error)


def _check_shape(table: Table) -> None:
    n, d = table.values.shape
    if min(n, d) > MOST_OF_BOTH:
        message = _(
            t"The table has {n:,} samples and {d:,} features, and here only one of the two may be "
            t"over {MOST_OF_BOTH}. Use fewer, or install the course and use its workbench."
        )
        raise ValueError(message)
