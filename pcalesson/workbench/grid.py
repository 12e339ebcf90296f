"""The Table page: the grid, whose cells the browser asks for, and the questions on them."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import Any

import ipywidgets as widgets
from anywidget import AnyWidget
from traitlets import Dict, Unicode

from ..live.script import ASKING, joined
from ..locale import _
from ..tables import Question
from ..tables.decisions import MOST_QUESTIONS, answer_buttons, further_questions
from ..tables.grid_model import GridModel, numbers_in
from .controls import STATIC, button, line, paragraph, prose

type Action = Callable[[str, str, list[int]], None]


class GridView(AnyWidget):
    """Calls `act(action, axis, numbers)`. The action is a role's name, "only" or "colour"."""

    _esm = Unicode(joined(ASKING, STATIC / "grid.js", STATIC / "grid_widget.js")).tag(sync=True)
    _css = Unicode((STATIC / "grid.css").read_text(encoding="utf-8")).tag(sync=True)
    outline = Dict().tag(sync=True)

    def __init__(self, act: Action) -> None:
        super().__init__()
        self.act = act
        self.model: GridModel | None = None
        self.on_msg(GridView._answer)

    def show(self, model: GridModel | None, is_new: bool = False) -> None:
        """The browser keeps its place, unless the table is new or there is a question to show."""
        self.model = model
        outline = model.outline() if model else {"height": 0, "width": 0}
        outline["version"] = self.outline.get("version", 0) + 1
        outline["table"] = self.outline.get("table", 0) + is_new
        self.outline = outline
        if model and model.reading.questions:
            self.point_at(model.reading.questions[0])

    def point_at(self, question: Question) -> None:
        place = [next(iter(question.rows), 0), next(iter(question.columns), 0)]
        version = self.outline["version"] + 1
        self.outline = self.outline | {"pointAt": place, "version": version}

    def _answer(self, request: dict[str, Any], buffers: list[bytes]) -> None:
        answer: object = None
        match request:
            case {"want": "window", "place": place} if self.model:
                answer = self.model.window(*place)
            case {"want": "find", "text": text, "place": place} if self.model:
                answer = self.model.find(text, *place)
            case {"want": "act", "action": action, "axis": axis, "spans": spans} if self.model:
                self.act(action, axis, numbers_in(spans))
        self.send({"id": request["id"], "answer": answer})


def question_lines(
    questions: Sequence[Question],
    answer: Callable[[Question, str], None],
    point_at: Callable[[Question], None],
) -> list[widgets.Widget]:
    lines: list[widgets.Widget] = []
    for question in questions[:MOST_QUESTIONS]:
        buttons = []
        for text, clause in answer_buttons(question).items():
            buttons.append(button(text, partial(answer, question, clause)))
            buttons[-1].button_style = "primary"
        if question.rows or question.columns:
            buttons.append(button(_("Show me"), partial(point_at, question)))
        text = prose(f'<p role="alert" class="question">{escape(question.problem)}</p>')
        lines.append(widgets.VBox([text, line(*buttons)]))
    if further := further_questions(questions):
        lines.append(prose(paragraph(further)))
    return lines
