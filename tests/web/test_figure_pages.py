"""Figures on the site: alone, on a phone, in the dark, without a network, and to the ear."""

import re
from io import BytesIO

import numpy as np
import pytest
from matplotlib.colors import rgb_to_hsv, to_rgb
from PIL import Image
from playwright.sync_api import expect

from pcalesson import explorers
from pcalesson.plots.style import ERROR, PC1
from tests.harness.figures import box, middle, swipe
from tests.web.websites import LESSONS, PHONE, figure_of, tagged

LINE = "figures/03_eigenvectors-turn_a_line"
# The box of each line of text that a figure has painted since it last cleared its canvas.
WATCH_TEXT = """const pen = CanvasRenderingContext2D.prototype;
const { clearRect, fillText } = pen;
pen.clearRect = function (...all) { window.texts = []; clearRect.apply(this, all); };
pen.fillText = function (text, x, y, room) {
  const size = this.measureText(text);
  const [top, bottom] = [y - size.actualBoundingBoxAscent, y + size.actualBoundingBoxDescent];
  if (room) texts.push({ text, left: x, right: x + size.width, top, bottom });
  fillText.call(this, text, x, y, room);
};"""
OVERLAPS = """texts.flatMap((a, i) => texts.slice(i + 1)
  .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
  .map((b) => [a.text, b.text]))"""


def pixels(part):
    return np.asarray(Image.open(BytesIO(part.screenshot())).convert("RGB")) / 255


def wait_until_stacked(page):
    expect(page.locator(".pca-stage").first).to_have_css("max-width", "440px")


def test_the_gallery_leads_to_every_figure_of_the_lessons(visit, site):
    page = visit(site.as_uri(), "figures")
    built = [name for name in LESSONS if (site / "notebooks" / f"{name}.html").is_file()]
    links = page.locator(".gallery a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert len(set(links)) == sum(len(tagged(name, "explorer")) for name in built)
    page.get_by_role("link", name="Try every line").click()
    expect(page.locator(".pca-value")).to_have_text("60°")


def test_a_link_holds_the_position_and_embeds_with_no_python(visit, host):
    page = visit(host, "notebooks/03_eigenvectors", viewport={"width": 1920, "height": 1080})
    page.get_by_role("slider", name="Angle of the line, figure 1", exact=True).press("End")
    page.get_by_role("link", name="Open this figure alone, figure 1").click()
    page.wait_for_url(f"{host}/{LINE}.html#angle=180&show-answer")
    figure = page.locator(".pca-figure")
    expect(figure.locator(".pca-value")).to_have_text("180°")
    left, top, width, height = box(figure)
    assert left >= 0 and top >= 0 and 1850 < left + width <= 1920 and top + height <= 1080

    page.get_by_role("slider").last.press("Home")
    page.wait_for_url("**#angle=0&show-answer")
    page.get_by_role("button", name="Link or embed").click()
    html = page.get_by_label("HTML for your own page").input_value()

    teachers = page.context.new_page()
    fetched = []
    teachers.on("request", lambda request: fetched.append(request.url))
    teachers.route(f"{host}/own", lambda route: route.fulfill(body=html, content_type="text/html"))
    teachers.goto(f"{host}/own", wait_until="networkidle")
    frame = teachers.frame_locator("iframe")
    expect(frame.locator(".pca-figure")).to_have_attribute("data-shown", "0")
    assert frame.locator("html").evaluate("html => html.scrollHeight <= innerHeight")
    needed = rf"/own$|/{LINE}\.html|/assets/(site-|03_eigenvectors-1/)|^data:|^blob:"
    assert [url for url in fetched if not re.search(needed, url)] == []


def test_a_link_keeps_the_answer_back_and_a_wrong_link_says_so(visit, site):
    page = visit(site.as_uri(), LINE)
    for wrong in "angle=900", "angle=", "angle=<b>", "nothing=1":
        page.evaluate("hash => location.hash = hash", wrong)
        expect(page.get_by_text("does not have")).to_be_visible()
        page.evaluate("location.hash = 'angle=120.2'")
        expect(page.get_by_text("does not have")).to_be_hidden()
    expect(page.locator(".pca-value")).to_have_text("120°")
    expect(page.get_by_role("button", name="Reveal")).to_be_visible()


def test_a_swipe_from_a_slider_scrolls_and_a_tap_moves_it(visit, host):
    page = visit(host, "notebooks/03_eigenvectors", **PHONE)
    wait_until_stacked(page)
    figure = figure_of(page, "turn_a_line")
    slider = figure.locator("[type=range]")
    slider.evaluate("slider => slider.scrollIntoView({ block: 'center' })")
    x, y = middle(slider)
    swipe(page, (x + 90, y), (x + 100, y - 120))
    assert middle(slider)[1] < y - 50
    expect(figure.locator(".pca-value")).to_have_text("60°")
    expect(figure.get_by_role("button", name="Reveal")).to_be_visible()
    slider.tap()
    expect(figure.locator(".pca-value")).to_have_text("90°")


def test_a_phone_shows_a_control_and_the_panel_that_it_changes(visit, host):
    page = visit(host, "figures/00_start_here-find_the_shadow", **PHONE)
    wait_until_stacked(page)
    expect(page.locator(".pca-figure")).to_be_in_viewport(ratio=1)

    page = visit(host, "notebooks/09_images", **PHONE)
    figure = figure_of(page, "mix_a_picture")
    expect(figure.locator(".pca-stage")).to_have_css("max-width", "440px")
    figure.evaluate("figure => figure.scrollIntoView({ block: 'end' })")
    expect(figure.locator(".pca-controls")).to_be_in_viewport(ratio=1)


def test_the_biplots_names_stay_apart_on_a_phone(visit, host):
    page = visit(host, "figures/08_reading_results-biplot", script=WATCH_TEXT, **PHONE)
    wait_until_stacked(page)
    for sign, name in reversed(list(enumerate(["As computed", "Flipped"]))):
        page.get_by_role("radio", name=name).check()
        for pair in range(6):
            page.get_by_role("slider").fill(str(pair))
            expect(page.locator(".pca-figure")).to_have_attribute("data-shown", f"{pair},{sign}")
            assert page.evaluate("texts.length") == 5  # four features, and the axis across
            assert page.evaluate(OVERLAPS) == []


def test_the_dark_theme_keeps_hues_and_photographs(visit, host):
    def in_both_themes(name):
        page = visit(host, name)
        stage = page.locator(".pca-stage")
        light = pixels(stage)
        page.emulate_media(color_scheme="dark")
        expect(stage.locator("img")).to_have_attribute("src", re.compile("^blob:"))
        return light, pixels(stage)

    light, dark = in_both_themes(LINE)
    assert np.median(light) == 1 and np.median(dark) < 0.15
    for colour in map(to_rgb, [PC1, ERROR]):
        places = np.abs(light - colour).max(axis=2) < 0.01
        assert np.median(rgb_to_hsv(dark[places]), axis=0) == pytest.approx(
            rgb_to_hsv(colour), abs=0.12
        )

    light, dark = in_both_themes("figures/09_images-compress_photograph")
    height, width, _ = light.shape
    for across in 0.15, 0.65:  # the original, which is fixed, and its copy, which moves
        left = int(across * width)
        part = np.s_[height // 3 : 2 * height // 3, left : left + width // 5]
        assert np.abs(light[part] - dark[part]).mean() < 0.02


@pytest.mark.parametrize("missing", ["opening", "stacked", "frames"])
def test_a_figure_recovers_when_the_network_is_back(browser, host, missing):
    with browser.new_page(service_workers="block", **PHONE) as page:
        page.route(f"**/{missing}-*.js", lambda route: route.abort())
        page.goto(f"{host}/{LINE}.html#angle=0")
        notice = page.get_by_text("could not be loaded")
        expect(notice).to_be_visible()
        page.unroute_all()
        expect(page.locator(".pca-figure")).to_have_attribute("data-shown", "0", timeout=20_000)
        wait_until_stacked(page)
        expect(notice).to_be_hidden()


def test_a_screen_reader_hears_no_answer_before_it_is_shown(visit, host):
    page = visit(host, "figures/08_reading_results-resample")
    page.evaluate("location.hash = 'ratio=1'")
    expect(page.locator(".pca-value").first).to_have_text("1.00")
    heard = page.locator(".pca-figure").aria_snapshot()
    assert "forty resamples" in heard and "fan out" not in heard and "strays" not in heard
    page.get_by_role("button", name="Reveal").click()
    wobble = explorers.resample().numbers(ratio=1)["wobble"]
    expect(page.locator(".pca-figure [aria-live]")).to_contain_text(f"strays {wobble:.0f}°")
    assert "fan out" in page.locator(".pca-figure").aria_snapshot()


@pytest.mark.parametrize("lesson", ["00_start_here", "03_eigenvectors", "09_images"])
def test_controls_have_distinct_names(visit, host, lesson):
    page = visit(host, f"notebooks/{lesson}")
    heard = "".join(place.aria_snapshot() for place in page.locator(".explorer").all())
    names = re.findall(r'(?:slider|button|radio|link) "(.*?)"', heard)
    assert len(names) > 10 and len(set(names)) == len(names)
