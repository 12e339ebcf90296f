"""Lessons 00 to 06 as slides, in jupyterlab-deck."""

from importlib.util import find_spec

import pytest
from lessons import LESSONS, tagged
from playwright.sync_api import expect

from pcalesson.folders import NOTEBOOKS
from tools.lab import PANEL, command

SHOWN = ".jp-Cell.jp-deck-mod-visible"
BOXES = "cells => cells.map(cell => cell.getBoundingClientRect())"


def slides(lab, number):
    """Present a lesson at 1280 × 720, and stop at each slide."""
    page = lab.open(next(NOTEBOOKS.glob(f"{number}*")).name, 1280, 720)
    command(page, "notebook:run-all-cells")
    figures = sum(tagged(cell, "explorer") for cell in LESSONS[number].cells)
    expect(page.locator(".pca-figure[data-shown]")).to_have_count(figures, timeout=60_000)
    page.wait_for_timeout(1500)  # Run All ends by scrolling to the bottom
    page.evaluate(f"{PANEL}.content.activeCellIndex = 0")
    command(page, "deck:start")
    panel = page.locator(".jp-Notebook .jp-WindowedPanel-outer")
    for i, cell in enumerate(LESSONS[number].cells):
        if cell.metadata.slideshow.slide_type == "slide":
            page.evaluate(f"{PANEL}.content.activeCellIndex = {i}")
            expect(page.locator(".jp-Cell").nth(i)).to_be_visible()
            page.wait_for_timeout(250)
            panel.evaluate("panel => panel.scrollTop = 0")
            yield page, cell
    page.close()


@pytest.mark.parametrize("number", [f"{i:02}" for i in range(7)])
def test_every_slide_fits(lab, lacking, number):
    if not find_spec("jupyterlab_deck"):
        lacking('the slides need jupyterlab-deck: pip install -e ".[slides]"')
    for page, cell in slides(lab, number):
        boxes = page.locator(SHOWN).evaluate_all(BOXES)
        assert boxes[0]["top"] >= 0 and max(box["bottom"] for box in boxes) <= 720, cell.source
        if tagged(cell, "explorer"):
            figure = page.locator(f"{SHOWN} .pca-figure[data-shown]")
            before = figure.get_attribute("data-shown")
            figure.get_by_role("slider").first.press("ArrowRight")
            expect(figure).not_to_have_attribute("data-shown", before, timeout=20_000)
            expect(figure).to_be_visible()  # the key did not also turn the slide
