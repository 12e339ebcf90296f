"""A notebook under plain `jupyter lab`, with a stopwatch, for the benchmarks in a browser."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from tools.lab import PANEL, chromium, command, running_lab, write_notebook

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


@contextmanager
def notebook() -> Iterator[Page]:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        write_notebook(Path(folder, "b.ipynb"), SETUP, "")
        with running_lab(browser, Path(folder), "jupyterlab") as lab:
            page = lab.open("b.ipynb", height=1100)
            command(page, "notebook:run-all-cells")
            page.evaluate((HERE / "stopwatch.js").read_text(encoding="utf-8") + "; null")
            yield page


def show(page: Page, code: str, wait: float = 1) -> None:
    """Run `code` in the second cell, and leave it for `wait` seconds, as a reader would."""
    page.evaluate(
        f"""code => {{ const book = {PANEL}.content;
        book.widgets[1].model.sharedModel.setSource(code); book.activeCellIndex = 1; }}""",
        code,
    )
    command(page, "notebook:run-cell")
    page.locator(".noUi-handle, .pca-knob").first.wait_for()
    page.wait_for_timeout(1000 * wait)
