"""A practice card as a widget. What it remembers is in a file beside the notebooks."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from IPython.core.getipython import get_ipython
from IPython.display import display
from traitlets import Dict, Unicode

from ..launcher.stills import CARD, WIDGET_VIEW
from ..live.script import ASKING, KEYS, joined
from ..live.showing import lasting_id
from ..locale import N_, _, current, using
from ..practice.cards import card_words, respond
from ..practice.memory import Memory

STATIC = Path(__file__).with_name("static")
CARD_SCRIPT = STATIC / "card.js"
CARD_STYLE = (STATIC / "card.css").read_text(encoding="utf-8")
MEMORY_FILE = ".pcalesson-practice.json"
STILL = N_("Run this cell to get problems with new numbers.")
WAITING = N_("Waiting for Python. If no cell is running, choose Run ▸ Run All Cells.")
NO_NOTEBOOK = N_("A practice card needs a notebook. In a script, use practice.problem(topic).")

_cards: dict[str, CardView] = {}  # by the id of the cell that shows each


class CardView(AnyWidget):
    """It keeps the language in which it was made, since its buttons do."""

    _esm = Unicode(joined(ASKING, KEYS, CARD_SCRIPT, STATIC / "notebook.js")).tag(sync=True)
    _css = Unicode(CARD_STYLE).tag(sync=True)
    lesson = Unicode().tag(sync=True)
    words = Dict().tag(sync=True)

    def __init__(self, lesson: str, model_id: str | None = None) -> None:
        words = card_words() | {"waiting": _(WAITING)}
        super().__init__(lesson=lesson, words=words, model_id=model_id)
        self.language = current()
        self.file = Path(MEMORY_FILE).absolute()
        self.unsaved: Memory | None = None  # where the folder cannot be written to
        self.on_msg(CardView._answer)

    def _answer(self, request: dict[str, Any], _buffers: list[bytes]) -> None:
        """The file is read each time, since the cards of other notebooks write to it too."""
        memory = self.unsaved or self._remembered()
        with using(self.language):
            view = respond(request, memory)
        try:
            self.file.write_text(json.dumps(asdict(memory)), encoding="utf-8")
            self.unsaved = None
        except OSError:
            self.unsaved = memory
        self.send({"id": request["id"], "view": view})

    def _remembered(self) -> Memory:
        try:
            return Memory.of(json.loads(self.file.read_bytes()))
        except OSError, ValueError:
            return Memory()


def show_card(lesson: str) -> None:
    """It takes the place of the card that an earlier run of the same cell showed."""
    if get_ipython() is None:
        print(_(NO_NOTEBOOK))
        return
    model_id = lasting_id()
    card = CardView(lesson, model_id)
    if model_id:
        cell = model_id.split(":", 2)[2]
        if cell in _cards:
            _cards[cell].close()
        _cards[cell] = card
    view = {"version_major": 2, "version_minor": 0, "model_id": card.model_id}
    output = {WIDGET_VIEW: view, "text/plain": _(STILL)}
    display(output, raw=True, metadata={CARD: {"lesson": lesson}})
