"""What a learner has decided about a file, one step at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from ..locale import _, sentences
from .grid_model import GridModel
from .options import Given
from .places import by_axis, line_name
from .reading import Axis, Question, Role
from .shorten import cut

FOR_ANY_SHEET = "samples", "decimal", "missing", "below_limit"
MOST_QUESTIONS = 6  # at a time


class Decisions(NamedTuple):
    """How the file is read, the numbers of the samples that are left out, and the last step."""

    options: Given
    unwanted: frozenset[int] = frozenset()
    last_step: str = ""

    def with_answer(self, question: Question, clause: str) -> Decisions:
        options = self.options | question.answers[clause]
        answer = question.clauses[clause]
        step = sentences(question.problem, _(t"You answered: {answer}."))
        return Decisions(options, self.unwanted, step)

    def with_option(self, option: str, value: object) -> Decisions:
        """Another sheet is another table, and so is one with its rows and columns swapped."""
        options = self.options
        unwanted = self.unwanted
        if option in ("sheet", "samples", "separator"):
            lasting = [*FOR_ANY_SHEET, "sheet", "encoding", "separator", "quotes"]
            options = {name: old for name, old in options.items() if name in lasting}
            unwanted = frozenset()
        options = options | {option: value}
        options = {name: one for name, one in options.items() if one is not None}
        return Decisions(options, unwanted, _("You changed how the file is read."))

    def with_role(self, model: GridModel, action: str, axis: Axis, numbers: list[int]) -> Decisions:
        """`action` is a role's name, or "only". A ValueError says why that cannot be."""
        if action == "only":
            options = model.with_only(self.options, numbers)
        else:
            options = model.with_role(self.options, axis, numbers, Role[action])
        unwanted = self.unwanted
        if axis == model.reading.sample_axis:
            unwanted = unwanted.difference(numbers)
        return Decisions(options, unwanted, _role_chosen(model, axis, numbers))


def _role_chosen(model: GridModel, axis: Axis, numbers: list[int]) -> str:
    if (count := len(numbers)) > 1:
        for_rows = t"You chose the role of {count:,} rows."
        for_columns = t"You chose the role of {count:,} columns."
        return _(by_axis(axis, for_rows, for_columns))
    if names := model.feature_names(axis, numbers):
        name = cut(names[0], 60)
        return _(t"You chose the role of {name}.")
    place = line_name(axis, numbers[0])
    return _(t"You chose the role of {place}.")


def answer_buttons(question: Question) -> dict[str, str]:
    """What each button says, and the clause that it chooses."""
    return {words[0].upper() + words[1:]: clause for clause, words in question.clauses.items()}


def further_questions(questions: Sequence[Question]) -> str:
    """A sentence on those that must wait, if any do."""
    waiting = len(questions) - MOST_QUESTIONS
    return _(t"{waiting:,} more questions follow.") if waiting > 0 else ""
