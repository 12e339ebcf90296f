"""Reading the web edition in Chromium: its pages, figures, search and printing."""

import json
import re
import shutil
import subprocess
import zlib
from base64 import b64decode
from io import BytesIO
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import matplotlib.pyplot as plt
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from pcalesson import explorers
from pcalesson.folders import NOTEBOOKS
from pcalesson.launcher.saved_cells import has_tag
from pcalesson.plots import stack
from tests.harness.figures import drag, middle
from tests.harness.lab import wait_for_frame
from tests.web.websites import LESSONS, PHONE, exercise, figure_of, tagged, write
from web import ROOT
from web.figures import find_figures
from web.files import size_of

GUIDES = ["index", "install", "README", "data/README"]
GUIDES += [f"docs/{path.stem}" for path in sorted(ROOT.glob("docs/*.md"))]
PAGES = [*GUIDES, *(f"notebooks/{name}" for name in LESSONS)]
FETCHED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
CROWDED = 80  # positions, at which a phone's slider has about 4 pixels for each


def readouts(figure):
    return figure.locator(".pca-value").all_inner_texts()


def in_step(figure):
    """Wait until the picture is that of the sliders' and the buttons' positions."""
    indices = figure.locator(".pca-input > *").evaluate_all("all => all.map(one => one.value)")
    wait_for_frame(figure, *indices)


def pull(knob, right, down):
    knob.scroll_into_view_if_needed()
    x, y = middle(knob)
    drag(knob.page, (x, y), (x + right, y + down))


def swipe(page, start, end):
    screen = page.context.new_cdp_session(page)
    for i, (x, y) in enumerate(np.linspace(start, end, 4)):
        touch = {"type": "touchMove" if i else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        screen.send("Input.dispatchTouchEvent", touch)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def worst_square(one, other):
    """The mean difference in brightness, out of 255, in the 16-pixel square that differs most."""
    difference = np.abs(np.asarray(one.convert("L"), float) - np.asarray(other.convert("L")))
    inside = difference[2:-2, 2:-2].astype("uint8")  # a screenshot's rim holds some of the page
    return np.asarray(Image.fromarray(inside).reduce(16)).max()


def search(page, words):
    page.get_by_role("searchbox").fill(words)
    page.keyboard.press("Enter")
    expect(page.locator("#search-summary")).to_contain_text(words)
    return page.locator("#search-results li")


def prose_about(cells, place):
    """An explorer's neighbours, and the exercises' questions."""
    questions = [cells[i - 1] for i, cell in enumerate(cells) if has_tag(cell, "exercise")]
    chosen = cells[place - 1 : place + 3] + questions
    text = "\n".join(cell.source for cell in chosen if cell.cell_type == "markdown")
    return re.sub(r"^#.*", "", text, flags=re.MULTILINE)  # "Exercise 3" names no position


def labels_in(prose, control):
    """There, 0.50 may be written as 0.5."""

    def short(text):
        return re.sub(r"\d\.\d+", lambda number: number[0].rstrip("0").rstrip("."), text)

    prose = short(prose)
    return {
        text
        for text in control.options
        if re.search(rf"(?<![\w.−]){re.escape(short(text))}(?![\w%°]|\.\d)", prose)
    }


@pytest.fixture(params=["folder", "host"])
def address(request, site, host):
    return site.as_uri() if request.param == "folder" else host


def test_the_site_is_small_and_holds_no_local_path(site):
    assert size_of(site) < 110e6
    files = [path for path in site.rglob("*") if path.is_file()]
    assert [path for path in files if f"{ROOT}/".encode() in path.read_bytes()] == []


@pytest.mark.parametrize("name", PAGES)
def test_a_page_reads_well_on_a_phone(visit, site, name):
    page = visit(site.as_uri(), name, **PHONE)
    assert page.locator("article details[open]").count() == 0
    page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
    for picture in page.locator(".pca-stage > img").all():  # the stacked layout, hardly shrunk
        expect(picture).to_have_js_property("naturalWidth", stack.WIDTH * stack.DPI)
        assert 10 / 72 * picture.bounding_box()["width"] / stack.WIDTH >= 11
    for picture in page.locator(".picture img").all():  # stored ones, which a tap enlarges
        picture.tap()
        assert picture.bounding_box()["width"] > PHONE["viewport"]["width"]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]

    for alt in page.locator("article img").evaluate_all("all => all.map(one => one.alt)"):
        assert " " in alt.strip()  # words, not a file's name
    assert page.locator(".math:not(:has(mjx-container svg))").count() == 0
    page.evaluate(
        "document.querySelectorAll('pre, code, .math, .outputs').forEach(e => e.remove())"
    )
    assert "$" not in page.locator("article").inner_text()

    targets = page.evaluate("[...document.querySelectorAll('a, img')].map(e => e.href ?? e.src)")
    for link in {urlsplit(target) for target in targets if target.startswith("file:")}:
        file = site / url2pathname(link.path)
        assert file.is_relative_to(site) and file.is_file(), link.path
        if link.fragment:
            assert f'id="{unquote(link.fragment)}"' in file.read_text("utf-8"), link.geturl()


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_is_light_and_whole_and_moves_by_keyboard(visit, host, lesson):
    page = visit(host, f"notebooks/{lesson}", viewport={"width": 1280, "height": 400})
    assert 0 < page.evaluate(FETCHED) < 1e6
    source = "".join(cell.source for cell in LESSONS[lesson].cells)
    text = page.locator("article").inner_text()
    assert "Run All Cells" not in text and "To do." not in text
    assert page.locator(".to-your-table").count() == len(tagged(lesson, "workbench"))
    assert page.locator("article details").count() >= source.count("<details>")
    cut = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"
    assert page.locator(".outputs > pre, .scrolls").evaluate_all(cut) == []

    shown = page.locator(".pca-figure").all()
    assert len(shown) == len(tagged(lesson, "explorer"))
    for figure in shown:
        for control in figure.locator("[type=range], :checked, .pca-knob").all():
            before = figure.get_attribute("data-shown")
            for key in "ArrowRight", "ArrowLeft":
                value = control.get_attribute("aria-valuetext")
                control.press(key)
                if value is None or control.get_attribute("aria-valuetext") != value:
                    break
            expect(figure).not_to_have_attribute("data-shown", before, timeout=20_000)


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_positions_that_the_text_names_can_be_reached(site, lesson, monkeypatch):
    """Any that is missing belongs in web/named_stops.toml."""
    monkeypatch.setattr("matplotlib.use", lambda _: None)  # other tests share this process
    monkeypatch.setattr("matplotlib.pyplot.show", lambda: plt.close("all"))
    figures = find_figures(NOTEBOOKS / f"{lesson}.ipynb")
    assert len(figures) == len(tagged(lesson, "explorer"))
    for place, figure in figures.items():
        (file,) = site.glob(f"assets/{figure.name}/opening-*.js")
        opening = json.loads(zlib.decompress(b64decode(file.read_text().split('"')[1])))
        for sent, control in zip(
            opening["controls"], figure.explorer.controls.values(), strict=True
        ):
            stops = sent["texts"]
            if len(stops) >= CROWDED:
                stops = [stops[i] for i in sent["named"]]
            missing = labels_in(prose_about(LESSONS[lesson].cells, place), control) - set(stops)
            assert not missing, (figure.name, control.label)


def test_the_screen_shows_the_frame_that_python_draws(visit, address):
    page = visit(address, "notebooks/00_start_here")
    shadow = explorers.find_the_shadow()
    figure = figure_of(page, "find_the_shadow")
    page.get_by_role("slider", name="Roll, figure 1", exact=True).press("Home")
    page.get_by_role("slider", name="Tip, figure 1", exact=True).press("End")
    page.get_by_role("radio", name="Reveal").check()
    assert readouts(figure) == ["0°", "90°"]
    in_step(figure)
    seen = Image.open(BytesIO(figure.locator("canvas").screenshot(style=".pca-turn {opacity: 0}")))
    right = shadow.scene.image(roll=0, tip=90, reveal=True).resize(seen.size)
    start = shadow.scene.image().resize(seen.size)
    assert worst_square(seen, right) < worst_square(seen, start) / 2
    assert np.median(seen.convert("L")) == pytest.approx(np.median(right.convert("L")), abs=3)


def test_handles_are_dragged_as_in_the_notebook(visit, host):
    page = visit(host, "notebooks/03_eigenvectors")
    line = figure_of(page, "turn_a_line")
    playground = figure_of(page, "move_the_points")
    top, bottom = line.locator(".pca-knob").all()
    pull(top, bottom.bounding_box()["x"] - top.bounding_box()["x"], 0)  # mirrors the line at 60°
    in_step(line)
    assert readouts(line) == ["120°"]

    a, *_, e = playground.locator(".pca-knob").all()
    homes = [knob.get_attribute("aria-valuetext") for knob in (a, e)]
    pull(a, 0, -150)
    assert a.get_attribute("aria-valuetext") != homes[0]
    with_a_moved = playground.get_attribute("data-shown")
    pull(e, 0, 80)
    assert a.get_attribute("aria-valuetext") == homes[0]
    assert e.get_attribute("aria-valuetext") != homes[1]
    expect(playground).not_to_have_attribute("data-shown", with_a_moved)
    expect(page.get_by_text("the points move one at a time")).to_be_visible()


def test_a_finger_finds_the_angle_that_the_text_names(visit, host):
    page = visit(host, "notebooks/03_eigenvectors", **PHONE)
    figure = figure_of(page, "turn_a_vector")
    figure.evaluate("figure => figure.scrollIntoView({ block: 'center' })")
    box = figure.locator("[type=range]").bounding_box()
    landings = []
    y = box["y"] + box["height"] / 2
    for x in range(45, 75, 2):
        swipe(page, (box["x"] + 150, y), (box["x"] + x, y))
        landings += readouts(figure)
    assert landings.count("26.6°") >= 4 and len(set(landings)) > 5

    figure.locator("[type=range]").fill("60")
    before = readouts(figure)
    x, y = middle(figure.locator(".pca-knob").first)
    swipe(page, (x, y), (x - 60, y))
    in_step(figure)
    assert readouts(figure) != before


def test_frames_come_once_their_figure_is_near_and_a_drag_then_needs_no_network(visit, host):
    page = visit(host, "install")
    fetched = []
    page.on("request", lambda request: "/frames-" in request.url and fetched.append(request.url))
    page.goto(f"{host}/notebooks/00_start_here.html", wait_until="networkidle")
    assert fetched == []
    figure = figure_of(page, "find_the_shadow")
    with page.expect_request("**/frames-*"):
        figure.scroll_into_view_if_needed()
    expect(page.locator("script[src*='/frames-']")).to_have_count(0, timeout=30_000)
    page.context.set_offline(True)
    before = readouts(figure)
    pull(figure.locator(".pca-turn"), 90, 70)
    in_step(figure)
    assert all(now != then for now, then in zip(readouts(figure), before, strict=True))


@pytest.mark.parametrize("missing", ["frames", "opening"])
def test_a_figure_whose_files_are_missing_says_so(browser, site, missing):
    with browser.new_page() as page:
        page.route(f"**/{missing}-*.js", lambda route: route.abort())
        page.goto(f"{site.as_uri()}/notebooks/01_centering.html")
        page.locator(".explorer").first.scroll_into_view_if_needed()
        expect(page.locator(".explorer").first).to_contain_text("could not be loaded")


def test_the_drawer_closes_after_a_tap(visit, host):
    page = visit(host, "index", **PHONE)
    for link in "01 · ", "Recap":
        page.get_by_role("button", name="Contents").tap()
        page.locator("#contents").get_by_role("link", name=link).tap()
        expect(page.locator("h1")).to_contain_text("01 · ")
        page.wait_for_load_state()
        expect(page.locator("#contents")).to_be_hidden()
    expect(page.get_by_role("heading", name="Recap")).to_be_in_viewport()


def test_a_search_leads_to_the_word(visit, address):
    page = visit(address, "index", **PHONE)
    first = search(page, "leakage").first
    expect(first.locator("p mark").first).to_contain_text("leak", ignore_case=True)
    first.get_by_role("link").tap()
    page.wait_for_url("**/notebooks/*", wait_until="networkidle")
    heading = page.evaluate("location.hash")
    marks = f"{heading} mark, :is({heading}, :has(> {heading})) ~ * mark"
    expect(page.locator(marks).first).to_be_in_viewport()


def test_search_knows_spellings_and_leaves_out_solutions(visit, site):
    page = visit(site.as_uri(), "index")
    for word in "normalize", "standardize", "standardised":
        expect(search(page, word).first).to_contain_text("07 · ")
    found = search(page, "loadings")
    expect(found.first).to_contain_text("08 · ")
    assert found.filter(has_text="01 · ").count() == 0
    assert search(page, "<img src=x> (").locator("img").count() == 0
    assert search(page, "Hint Solution").filter(has_text="Exercise 1").count() == 0


def test_printing_gives_stills_and_maths_but_no_solutions(visit, site, tmp_path, lacking):
    if not shutil.which("pdftotext"):
        lacking("pdftotext, from Poppler, is not on PATH")

    def printed(page):
        page.pdf(path=tmp_path / "page.pdf", format="A4")
        return subprocess.check_output(["pdftotext", tmp_path / "page.pdf", "-"], encoding="utf-8")

    page = visit(site.as_uri(), "notebooks/01_centering", color_scheme="dark")
    write(exercise(page, "faulty_ruler"), "my_own_words")
    page.get_by_text("Solution", exact=True).first.click()
    text = printed(page)
    assert "my_own_words" in text and "Recap" in text
    assert not [word for word in ("Solution", "Hint", "Contents", "\\bar", "$") if word in text]
    images = subprocess.check_output(["pdfimages", "-list", tmp_path / "page.pdf"], text=True)
    assert len(images.splitlines()[2:]) == len(tagged("01_centering", "explorer"))
    assert printed(visit(site.as_uri(), "docs/summary")).count("\f") == 1
