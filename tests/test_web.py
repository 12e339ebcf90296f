"""The web edition, built once and then read in Chromium with outside requests blocked."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from io import BytesIO
from threading import Thread
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import nbformat
import numpy as np
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from PIL import Image
from playwright.sync_api import expect

from pcalesson import explorers
from pcalesson.folders import lesson_files
from pcalesson.live import buttons, slider
from pcalesson.plots import stack
from tools.figures import drag, middle
from tools.lab import wait_for_frame
from web import EXTRA, ROOT
from web.stops import positions, thinned

LESSONS = {path.stem: nbformat.read(path, 4) for path in lesson_files()}
GUIDES = ["index", "data/README", *(f"docs/{path.stem}" for path in sorted(ROOT.glob("docs/*.md")))]
PAGES = [*GUIDES, *(f"notebooks/{name}" for name in LESSONS)]
PHONE = {"viewport": {"width": 360, "height": 740}}
TYPESET = "() => window.MathJax?.startup.promise.then(() => {})"


def tagged(lesson, tag):
    return [cell for cell in LESSONS[lesson].cells if tag in cell.metadata.get("tags", [])]


def choose_stops(controls, prose, frames):
    chosen = thinned(SimpleNamespace(controls=controls, handles=[]), prose, frames)
    return {name: list(control.options) for name, control in chosen.items()}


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


def worst_square(one, other):
    """The mean difference in brightness, out of 255, in the 16-pixel square that differs most."""
    difference = np.abs(np.asarray(one.convert("L"), float) - np.asarray(other.convert("L")))
    inside = difference[2:-2, 2:-2].astype("uint8")  # a screenshot's rim holds some of the page
    return np.asarray(Image.fromarray(inside).reduce(16)).max()


@pytest.fixture(scope="module")
def build(lacking):
    if not all(map(find_spec, EXTRA)):
        lacking("the web extra is not installed")
    from web.site import build

    return build


@pytest.fixture(scope="module")
def built(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("web") / "a stick"
    return folder, build(folder)


@pytest.fixture(scope="module")
def site(built):
    return built[0]


@pytest.fixture(scope="module", params=["folder", "host"])
def address(request, site):
    if request.param == "folder":
        yield site.as_uri()
        return

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.path == "/favicon.ico":  # the browser's own request, not the site's
                self.send_response(204)
                return self.end_headers()
            return super().do_GET()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site.parent)) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/a%20stick"
        server.shutdown()


@pytest.fixture
def visit(browser):
    """Open a page. The test fails on a console error or a request that leaves the site."""
    pages, faults = [], []

    def visit(address, name, **options):
        def block(route):
            faults.append(f"outside request: {route.request.url}")
            route.abort()

        page = browser.new_page(**options)
        pages.append(page)
        page.route(lambda url: not url.startswith(address), block)
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(f"{address}/{name}.html")
        page.evaluate(TYPESET)
        expect(page.locator(".explorer:not(:has([data-shown]))")).to_have_count(0)
        return page

    yield visit
    for page in pages:
        page.close()
    assert faults == []


def test_thinning_keeps_starts_ends_buttons_and_named_positions():
    controls = {
        "angle": slider("Angle", 0, 180, start=37, show="{:g}°"),
        "r": slider("Correlation", -1, 1, 0.05, show="{:.2f}"),
        "side": buttons("Side", ["left", "right"]),
    }
    stops = choose_stops(controls, "Go to 101°, not 2.13°. Then set it to −0.55.", frames=1)
    assert stops == {
        "angle": ["0°", "37°", "101°", "180°"],
        "r": ["−1.00", "−0.55", "1.00"],
        "side": ["left", "right"],
    }
    stops = choose_stops(controls, "", frames=200)
    assert 150 < len(stops["angle"]) * len(stops["r"]) <= 200


def test_a_lone_slider_keeps_every_position():
    angle = slider("Angle", 0, 180)
    assert choose_stops({"angle": angle}, "", frames=5) == {"angle": list(angle.options)}


def test_the_playgrounds_points_take_turns():
    scene = explorers.move_the_points().scene
    controls = thinned(scene, "", frames=500)
    starts = [control.values.index(control.start) for control in controls.values()]
    away = (np.array(positions(scene, controls)) != starts).reshape(-1, 5, 2).any(axis=2)
    assert 300 < len(away) <= 500
    assert away.sum(axis=1).max() == 1 and away.any(axis=0).all()


def test_a_folder_that_the_build_did_not_make_is_left_alone(build, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    for target in (tmp_path, tmp_path / "thesis.txt"):
        with pytest.raises(FileExistsError, match="not an earlier web edition"):
            build(target)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_rebuild_replaces_the_site_and_reports_a_broken_link(build, tmp_path):
    root, target = tmp_path / "course", tmp_path / "site"
    for name in ("README.md", "docs/guide.md", "data/README.md", "notebooks/00.ipynb"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("# Title\n")
    cells = [new_markdown_cell("# Lesson"), new_code_cell("print(1)")]
    language = {"language_info": {"name": "python"}}
    nbformat.write(new_notebook(cells=cells, metadata=language), root / "notebooks/00.ipynb")
    assert build(target, root) == ""
    shutil.move(root / "docs/guide.md", root / "docs/manual.md")
    (root / "README.md").write_text("# Title\n\n[Guide](docs/guide.md)\n")
    assert "docs/guide" in build(target, root)
    assert [path.name for path in target.glob("docs/*")] == ["manual.html"]


def test_the_build_has_no_warnings(built):
    assert built[1] == ""


def test_the_site_is_small_and_holds_no_local_path(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 55e6
    assert [path for path in files if f"{ROOT}/".encode() in path.read_bytes()] == []


@pytest.mark.parametrize("name", PAGES)
def test_a_page_reads_well_on_a_phone(visit, site, name):
    page = visit(site.as_uri(), name, **PHONE)
    assert page.locator("article details[open]").count() == 0
    page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
    for picture in page.locator(".pca-stage > img").all():  # the stacked layout, hardly shrunk
        expect(picture).to_have_js_property("naturalWidth", stack.WIDTH * stack.DPI)
        assert 10 / 72 * picture.bounding_box()["width"] / stack.WIDTH >= 11
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]

    for image in page.locator("article img").all():
        assert " " in image.get_attribute("alt").strip()  # words, not a file's name
    assert page.locator(".math:not(:has(mjx-container svg))").count() == 0
    assert page.locator("[data-mjx-error], mjx-container [fill=red]").count() == 0
    page.evaluate("document.querySelectorAll('pre, code, .math').forEach(e => e.remove())")
    assert "$" not in page.locator("article.bd-article").inner_text()

    targets = page.evaluate("[...document.querySelectorAll('a, img')].map(e => e.href || e.src)")
    for link in {urlsplit(target) for target in targets if target.startswith("file:")}:
        file = site / url2pathname(link.path)
        assert file.is_relative_to(site) and file.is_file(), link.path
        if link.fragment:
            assert f'id="{unquote(link.fragment)}"' in file.read_text("utf-8"), link.geturl()


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_is_complete_and_every_control_moves_by_keyboard(visit, site, lesson):
    page = visit(site.as_uri(), f"notebooks/{lesson}")
    source = "".join(cell.source for cell in LESSONS[lesson].cells)
    text = page.locator("article.bd-article").inner_text()
    assert "Run All Cells" not in text and "Your turn" not in text
    assert text.count("This is a still picture") == len(tagged(lesson, "workbench"))
    assert page.locator("article details").count() >= source.count("<details>")
    download = site / "notebooks" / page.locator("a.download").first.get_attribute("href")
    assert nbformat.read(download, 4) == LESSONS[lesson]

    shown = page.locator(".pca-figure").all()
    assert len(shown) == len(tagged(lesson, "explorer"))
    for figure in shown:
        for control in figure.locator(".pca-control").all():
            before = figure.get_attribute("data-shown")
            handle = control.locator("[type=range], :checked")
            at_the_start = handle.input_value() in ("0", "on")
            handle.press("ArrowRight" if at_the_start else "ArrowLeft")
            in_step(figure)
            assert figure.get_attribute("data-shown") != before


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_screen_shows_the_frame_that_python_draws(visit, address, scheme):
    page = visit(address, "notebooks/00_start_here", color_scheme=scheme)
    shadow, figure = explorers.find_the_shadow(), page.locator(".pca-figure").first
    page.get_by_role("slider", name="Roll", exact=True).press("Home")
    page.get_by_role("slider", name="Tip", exact=True).press("End")
    page.get_by_role("radio", name="Reveal").check()
    assert readouts(figure) == ["0°", "90°"]
    in_step(figure)
    seen = Image.open(BytesIO(figure.locator("canvas").screenshot(style=".pca-turn {opacity: 0}")))
    right = shadow.scene.image(roll=0, tip=90, reveal=True).resize(seen.size)
    start = shadow.scene.image().resize(seen.size)
    assert worst_square(seen, right) < worst_square(seen, start) / 2
    assert np.median(seen.convert("L")) == pytest.approx(np.median(right.convert("L")), abs=3)


def test_handles_are_dragged_as_in_the_notebook(visit, address):
    page = visit(address, "notebooks/03_eigenvectors")
    line, *_, playground = page.locator(".pca-figure").all()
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


def test_frames_load_only_when_their_figure_is_near(visit, address):
    page = visit(address, "index")
    loaded = []
    page.on("request", lambda request: "/frames/" in request.url and loaded.append(request.url))
    page.goto(f"{address}/notebooks/09_images.html")
    expect(page.locator(".pca-figure[data-shown]")).to_have_count(
        len(tagged("09_images", "explorer")), timeout=30_000
    )
    page.wait_for_load_state("networkidle")
    assert [url.rsplit("/")[-1] for url in loaded if "images-4" in url] == ["opening.js"]
    photograph = page.locator(".pca-figure").nth(3)
    photograph.get_by_role("slider").press("End")
    in_step(photograph)


def test_a_figure_whose_files_are_missing_says_so(browser, site):
    page = browser.new_page()
    page.route("**/01_centering-1/0.js", lambda route: route.abort())
    page.route("**/01_centering-2/opening.js", lambda route: route.abort())
    page.goto(f"{site.as_uri()}/notebooks/01_centering.html")
    for explorer in page.locator(".explorer").all():
        explorer.scroll_into_view_if_needed()
        expect(explorer).to_contain_text("could not be loaded")
    page.close()


def test_search_menu_and_download_work_on_a_phone(visit, address):
    page = visit(address, "index", **PHONE)
    page.locator("button.search-button__button:visible").first.click()
    page.keyboard.type("determinant")
    page.keyboard.press("Enter")
    page.wait_for_url("**/search.html?q=determinant")
    expect(page.locator(".search-summary")).to_contain_text("Search finished")
    page.locator("#search-results a[href*='03_eigenvectors']").first.click()
    expect(page.locator("article h1")).to_contain_text("Eigenvalues")
    page.wait_for_load_state()
    page.locator("button.primary-toggle:visible").click()
    page.locator(".bd-sidenav a[href*='01_centering']").click()
    page.wait_for_url("**/01_centering.html")
    with page.expect_download() as download:
        page.get_by_role("link", name="download this notebook").click()
    assert download.value.suggested_filename == "01_centering.ipynb"
    assert nbformat.read(download.value.path(), 4) == LESSONS["01_centering"]
