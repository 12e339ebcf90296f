"""A notebook under plain `jupyter lab`, with a stopwatch, for the benchmarks in a browser."""

import math
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from tests.harness.lab import PANEL, chromium, command, running_lab, write_notebook

HERE = Path(__file__).resolve().parent
KERNEL = f"{PANEL}.sessionContext.session.kernel"
SETUP = f"""import os, sys; sys.path.insert(0, {str(HERE.parent)!r})
import numpy as np
from benchmarks.rivals import with_interact, with_ipympl
from pcalesson import explorers
large = np.random.default_rng(0).normal(size=(5000, 3)) @ [[3, 1, 0], [0, 1, 1], [1, 0, 1]]
print(os.getpid())"""
# The most rows that an explorer takes.
LARGE = ["turn_a_line(large[:, :2])", "scores_in_3d(large)"]
STOPWATCH = (HERE / "stopwatch.js").read_text(encoding="utf-8")
SET_SOURCE = f"""code => {{ const book = {PANEL}.content;
    book.widgets[1].model.sharedModel.setSource(code); book.activeCellIndex = 1; }}"""


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        write_notebook(Path(folder, "b.ipynb"), SETUP, "")
        yield Path(folder)


@contextmanager
def notebook() -> Iterator[Page]:
    with (
        scratch_folder() as folder,
        chromium() as browser,
        running_lab(browser, folder, "jupyterlab") as lab,
    ):
        page = lab.open("b.ipynb", height=1100)
        command(page, "notebook:run-all-cells")
        page.evaluate(STOPWATCH + "; null")
        yield page


def show(page: Page, code: str, wait: float = 1) -> None:
    """Run `code` in the second cell, and leave it for `wait` seconds, as a reader would."""
    page.evaluate(SET_SOURCE, code)
    command(page, "notebook:run-cell")
    page.locator(".noUi-handle, .pca-knob").first.wait_for()
    page.wait_for_timeout(1000 * wait)


def spiral(x: float, y: float, moves: int, turns: float) -> list[tuple[float, float]]:
    """A path from (x, y) that does not go over its own tracks."""
    angles = [2 * math.pi * turns * i / moves for i in range(moves)]
    sizes = [70 - 40 * i / moves for i in range(moves)]
    return [
        (x + 1.4 * size * math.sin(angle), y - size * (1 - math.cos(angle)))
        for size, angle in zip(sizes, angles, strict=True)
    ]
