"""A lesson of the web edition as slides."""

import pytest
from playwright.sync_api import expect

from tests.web.websites import LESSONS, figure_of

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
WITH_SLIDES = list(LESSONS)[:7]
SETTLED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
OVERFLOW = "document.documentElement.scrollHeight - innerHeight"


def slide_types(lesson):
    return [cell.metadata.get("slideshow", {}).get("slide_type") for cell in LESSONS[lesson].cells]


@pytest.mark.parametrize("folder", ["notebooks", "zh/notebooks"])
@pytest.mark.parametrize("lesson", WITH_SLIDES)
def test_the_notebooks_slides_come_one_by_one_and_fit(visit, host, lesson, folder):
    page = visit(host, f"{folder}/{lesson}", **PROJECTOR)
    page.locator(".show-slides").click()
    count = slide_types(lesson).count("slide")
    too_tall = {}
    for number in range(1, count + 1):
        expect(page.locator("#slide-bar output")).to_have_text(f"{number} / {count}")
        expect(page.locator("[data-slide=slide]:visible")).to_have_count(1)
        page.evaluate(SETTLED)
        if excess := page.evaluate(OVERFLOW):
            too_tall[number] = excess
        page.keyboard.press("PageDown")
    assert too_tall == {}


def test_a_figure_keeps_its_keys_and_leaving_keeps_the_place(visit, host):
    page = visit(host, "notebooks/00_start_here", **PROJECTOR)
    figure = figure_of(page, "find_the_shadow")
    width = figure.bounding_box()["width"]
    page.goto(f"{page.url}?slide=4")
    page.keyboard.press("ArrowRight")
    expect(figure).to_be_in_viewport(timeout=30_000)
    is_wider = "([figure, width]) => figure.getBoundingClientRect().width > width"
    page.wait_for_function(is_wider, arg=[figure.element_handle(), width])
    before = figure.get_attribute("data-shown")
    figure.locator("[type=range]").first.press("ArrowLeft")
    expect(figure).not_to_have_attribute("data-shown", before)
    assert page.url.endswith("?slide=5")
    page.keyboard.press("Escape")
    expect(page.locator("#contents")).to_be_visible()
    expect(figure).to_be_in_viewport()
    assert page.url.endswith(".html")
