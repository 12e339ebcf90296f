"""What a learner has decided about a file, one step at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from .grid_model import GridModel
from .options import Given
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
        return Decisions(options, self.unwanted, f"{question.problem} You answered: {clause}.")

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
        return Decisions(options, unwanted, "You changed how the file is read.")

    def with_role(self, model: GridModel, action: str, axis: Axis, numbers: list[int]) -> Decisions:
        """`action` is a role's name, or "only". A ValueError says why that cannot be."""
        if action == "only":
            options = model.with_only(self.options, numbers)
        else:
            options = model.with_role(self.options, axis, numbers, Role[action])
        unwanted = self.unwanted
        if axis == model.reading.sample_axis:
            unwanted = unwanted.difference(numbers)
        name, *_ = [*model.feature_names(axis, numbers[:1]), f"{axis} {numbers[0]}"]
        lines = cut(name, 60) if len(numbers) == 1 else f"{len(numbers):,} {axis}s"
        return Decisions(options, unwanted, f"You chose the role of {lines}.")


def answer_buttons(question: Question) -> dict[str, str]:
    """What each button says, and the clause that it chooses."""
    return {clause[0].upper() + clause[1:]: clause for clause in question.answers}


def further_questions(questions: Sequence[Question]) -> str:
    """A sentence on those that must wait, if any do."""
    waiting = len(questions) - MOST_QUESTIONS
    return f"{waiting:,} more questions follow." if waiting > 0 else ""
