"""A button for each answer to the reader's question, and a line for each answer that was given."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

import ipywidgets as widgets

from ..live.showing import close
from .controls import button, line, prose
from .loading import Answer
from .markup import without_code


class Questions(widgets.VBox):
    """Calls `changed(answers)` with all the answers that stand, when one is given or undone."""

    def __init__(self, changed: Callable[[list[Answer]], None]) -> None:
        self.changed = changed
        self.given, self.question, self.buttons = widgets.VBox(), prose(), line()
        super().__init__([self.given, self.question, self.buttons])

    def show(self, answers: Sequence[Answer], offers: Sequence[Answer]) -> None:
        old = [*self.given.children, *self.buttons.children]
        self.given.children = [self._given(answer, answers) for answer in answers]
        self.buttons.children = [self._offered(offer, answers) for offer in offers]
        self.question.value = ""
        if offers:
            problem = escape(without_code(offers[0].problem))
            self.question.value = (
                f'<p role="alert" class="question">{problem} Choose an answer.</p>'
            )
        for widget in old:
            close(widget)

    def _given(self, answer: Answer, answers: Sequence[Answer]) -> widgets.Box:
        others = [other for other in answers if other is not answer]
        problem, clause = escape(without_code(answer.problem)), escape(answer.clause)
        text = prose(f"<p>{problem} You answered: <b>{clause}</b>.</p>")
        return line(text, button("Undo", partial(self.changed, others)))

    def _offered(self, offer: Answer, answers: Sequence[Answer]) -> widgets.Button:
        text = offer.clause[0].upper() + offer.clause[1:]
        made = button(text, partial(self.changed, [*answers, offer]))
        made.button_style = "primary"
        return made
