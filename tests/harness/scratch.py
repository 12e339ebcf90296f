"""A scratch notebook in the browser, which shows one live figure after another."""

import json
import time
from ast import literal_eval
from typing import Any

from playwright.sync_api import ConsoleMessage, Locator, expect

from tests.harness.lab import PANEL, Lab, command, wait_for_frame, write_notebook

SETUP = """\
import ipywidgets, numpy as np
from pcalesson.explorers import *
from pcalesson.live import *
from pcalesson.live.view import View

def remember(widget):
    global view
    if isinstance(widget, View):
        view = widget

ipywidgets.Widget.on_widget_constructed(remember)"""

# Notes each text on a canvas since it was last cleared, with its height in the window's pixels.
NOTE_TEXTS = """() => {
  const pen = CanvasRenderingContext2D.prototype, { clearRect, fillText } = pen;
  pen.clearRect = function (...box) { this.canvas.texts = []; clearRect.apply(this, box) };
  pen.fillText = function (text, ...place) {
    const { c, d } = this.getTransform();
    const size = this.font.match(/([\\d.]+)px/)[1] * Math.hypot(c, d) / devicePixelRatio;
    this.canvas.texts?.push({ text, size });
    fillText.call(this, text, ...place);
  };
}"""
EVALUATE = f"""async (value) => {{
  const request = {{ code: "", silent: true, user_expressions: {{ value }} }};
  const reply = await {PANEL}.sessionContext.session.kernel.requestExecute(request).done;
  return reply.content.user_expressions.value;
}}"""


class Scratch:
    """Its second cell holds the figure, which the kernel knows as `view`. `more` cells follow."""

    def __init__(self, lab: Lab, *more: str, **options: Any) -> None:
        name = f"scratch{time.time_ns()}.ipynb"
        write_notebook(lab.folder / name, SETUP, "", *more)
        self.page = lab.open(name, **options)
        self.figure = self.page.locator(".pca-figure[data-shown]")
        self.errors: list[str] = []
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.evaluate(NOTE_TEXTS)
        self.run(0)

    def run(self, cell: int) -> None:
        self.page.evaluate(f"{PANEL}.content.activeCellIndex = {cell}")
        command(self.page, "notebook:run-cell")

    def show(self, code: str) -> Locator:
        """Run `code` in the figure's cell, and wait until the new figure is painted."""
        self.figure.evaluate_all("old => old.forEach(figure => delete figure.dataset.shown)")
        self.page.evaluate(
            f"code => {PANEL}.content.widgets[1].model.sharedModel.setSource(code)", code
        )
        self.run(1)
        expect(self.figure).to_be_visible(timeout=30_000)
        self.figure.evaluate("figure => figure.scrollIntoView({ block: 'center' })")
        return self.figure

    def move_to(self, *position: int) -> None:
        """Set the figure's widgets from Python, and wait for the picture."""
        self.python(f"[setattr(w, 'index', i) for w, i in zip(view.inputs.values(), {position})]")
        wait_for_frame(self.figure, *position)

    def python(self, expression: str) -> Any:
        """The value of an expression in the kernel, by way of JSON."""
        answer = self.page.evaluate(EVALUATE, f"__import__('json').dumps({expression})")
        if answer["status"] != "ok":
            raise RuntimeError(answer["evalue"])
        return json.loads(literal_eval(answer["data"]["text/plain"]))

    def wait_for_python(self, expression: str, value: Any) -> None:
        deadline = time.monotonic() + 20
        while (found := self.python(expression)) != value:
            if time.monotonic() > deadline:
                raise AssertionError(f"{expression} is {found}, and not {value}")

    def painted_texts(self) -> list[dict[str, Any]]:
        """The `text` and `size` of each line of writing on the canvas."""
        return self.figure.locator("canvas").evaluate("canvas => canvas.texts")

    def cells(self) -> list[list[str]]:
        """The type and the source of every cell."""
        return self.page.evaluate(
            f"[...{PANEL}.model.cells].map(cell => [cell.type, cell.sharedModel.getSource()])"
        )

    def active_cell(self) -> int:
        return self.page.evaluate(f"{PANEL}.content.activeCellIndex")

    def close(self) -> None:
        self.page.evaluate(f"{PANEL}.sessionContext.shutdown()")
        self.page.close()

    def _note(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(message.text)
