"""Lessons 00 to 06 as slides: their words, the plans that use them, and what an audience sees."""

import re
from contextlib import closing

import nbformat
import numpy as np
import pytest
from playwright.sync_api import expect

from pcalesson import explorers, locale
from pcalesson.folders import NOTEBOOKS, ROOT
from pcalesson.launcher.command import main
from pcalesson.launcher.page_words import slide_show_words
from pcalesson.launcher.saved_cells import has_tag
from tests.harness.copies import CENTRING
from tests.harness.figures import box, drag, middle, on_screen, shown
from tests.harness.lab import PANEL, READY, command, running_lab, wait_for_frame
from tests.harness.lessons import LESSONS, prose

PRESENTED = [f"{i:02}" for i in range(7)]
WINDOWS = {"en": "window", "zh": "chinese_window"}  # the fixture for each language
GUIDE = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
PLANS = dict(re.findall(r"\| (\d+)-minute \w+ \| Minutes \|\n(.*?)\n\n", GUIDE, re.DOTALL))

POINTS_ELSEWHERE = r"\b(below|above|scroll\w*|(on|to) the (left|right)|further (up|down))\b"
# These speak of numbers, of code, or of things within one picture.
HARMLESS = [
    "a lamp straight above it",
    "19.9 mm below the mean",
    "a line above `return`",
    "both above average or both below",
    "one is above and the other below",
    "bring everything to the left",
    "Pull the ring to the right",
    "float above most Adelies",
]

# What is on the screen, whatever the show believes that it has put there.
SEEN = """async () => {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const smallest = (selector) =>
    Math.min(1000, ...visible(selector).map((part) => parseFloat(getComputedStyle(part).fontSize)));
  const floor = document.querySelector(".pca-show-bar").getBoundingClientRect().top;
  const cut = (part) => {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    return top < 0 || bottom > floor || left < 0 || right > innerWidth;
  };
  const parts = visible(".jp-Cell, .jp-Cell :is(table, mjx-math, .cm-line, .pca-stage)");
  return {
    cells: visible(".jp-Cell").map((cell) => Number(cell.dataset.windowedListIndex)),
    cut: parts.filter(cut).map((part) => part.textContent),
    text: smallest(".jp-Cell :is(p, li, td, summary):not(.pca-spoken)"),
    code: smallest(".jp-Cell :is(.cm-line, pre, code, .pca-label)"),
    figures: visible(".pca-stage").map((stage) => stage.clientWidth / innerWidth),
  };
}"""
STATE = f"""async () => {{
  for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
  const {{ content, model }} = {PANEL};
  const {{ x, y, width, height }} = content.activeCell.node.getBoundingClientRect();
  return [model.toJSON(), content.activeCellIndex, [x, y, width, height].map(Math.round)];
}}"""
CLOSE = f"""async () => {{
  const panel = {PANEL};
  await panel.sessionContext.shutdown();
  panel.dispose();
}}"""


def slides(number):
    """For each slide, the indices of its cells."""
    found = []
    for i, cell in enumerate(LESSONS[number].cells):
        if cell.metadata.slideshow.slide_type == "slide":
            found.append([])
        if cell.metadata.slideshow.slide_type != "skip":
            found[-1].append(i)
    return found


@pytest.mark.parametrize("number", PRESENTED)
def test_no_slide_points_at_another(number):
    words = " ".join(LESSONS[number].cells[i].source for slide in slides(number) for i in slide)
    for phrase in HARMLESS:
        words = words.replace(phrase, "")
    assert not re.search(f".{{0,40}}{POINTS_ELSEWHERE}.{{0,40}}", words, re.IGNORECASE)


@pytest.mark.parametrize("number", PRESENTED)
def test_no_chinese_slide_points_at_a_figure_or_table_on_another(number):
    """A figure has a slide to itself."""
    cells = nbformat.read(next(NOTEBOOKS.glob(f"zh/{number}*")), 4).cells
    words = " ".join(cells[i].source for slide in slides(number) for i in slide)
    assert not re.findall(r".{0,9}(?:上表|[上下](?:面的)?\**(?:交互)?图).{0,9}", words)


def test_the_plans_add_up():
    sums = {
        name: sum(map(int, re.findall(r"\| (\d+) \|$", rows, re.MULTILINE)))
        for name, rows in PLANS.items()
    }
    assert sums == {"20": 20, "90": 90, "240": 240, "180": 180}


@pytest.mark.parametrize("minutes", ["90", "240"])
def test_a_class_writes_each_step_before_it_chains_them_and_then_meets_scaling(minutes):
    before, after = PLANS[minutes].split("chain the six functions")
    steps = re.findall(r"write step \d", " ".join(map(prose, PRESENTED)))
    assert len(steps) == 6 and re.findall(r"write step \d", before) == steps
    assert "| 07" in after


@pytest.fixture(scope="module")
def window(lab):
    """One page for all the lessons, since JupyterLab is slow to load."""
    with closing(lab.open(CENTRING)) as page:
        yield page


@pytest.fixture(scope="module")
def chinese_window(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("chinese")
    main([str(folder), "--copy-only", "--language", "zh"])
    with running_lab(browser, folder) as lab, closing(lab.open(CENTRING)) as page:
        yield page


def run_lesson(page, number):
    """Leave only this lesson open, with every cell run."""
    name = next(NOTEBOOKS.glob(f"{number}*")).name
    page.set_viewport_size({"width": 1280, "height": 720})
    if page.evaluate(f"{PANEL}.context.path") != name:
        page.evaluate(CLOSE)
        command(page, "docmanager:open", path=name)
        page.wait_for_function(READY, timeout=90_000)
    command(page, "notebook:run-all-cells")
    figures = sum(has_tag(cell, "explorer") for cell in LESSONS[number].cells)
    expect(page.locator(".pca-figure[data-shown]")).to_have_count(figures, timeout=60_000)
    return page


def bar(page):
    return page.get_by_role("navigation", name=slide_show_words()["name"])


def start(page):
    page.locator(".jp-NotebookPanel-toolbar").get_by_text(slide_show_words()["name"]).click()
    expect(bar(page)).to_be_visible()


def leave(page):
    page.keyboard.press("Escape")
    expect(bar(page)).to_have_count(0)
    page.wait_for_function("!document.fullscreenElement")


def at(page):
    return int(bar(page).get_by_role("status").inner_text().split("/")[0])


def press(page, *keys):
    """The number of the slide after each of these keys."""
    numbers = []
    for key in keys:
        page.keyboard.press(key)
        numbers.append(at(page))
    return numbers


@pytest.fixture(scope="module")
def centring(window):
    return run_lesson(window, "01")


@pytest.fixture
def page(centring):
    yield centring
    if bar(centring).count():
        leave(centring)


def select(page, words):
    """Select the cell of lesson 01 that has these words, and return it with its slide's number."""
    i = next(i for i, cell in enumerate(LESSONS["01"].cells) if words in cell.source)
    page.evaluate(f"{PANEL}.content.activeCellIndex = {i}")
    number = next(n for n, cells in enumerate(slides("01"), 1) if i in cells)
    return page.locator(".jp-Cell").nth(i), number


def test_keys_and_buttons_turn_the_slides(page):
    select(page, "# 01")
    page.get_by_role("menuitem", name="View").click()
    page.get_by_role("menuitem", name="Start Slide Show").click()
    last = len(slides("01"))
    expect(bar(page).get_by_role("status")).to_have_text(f"1 / {last}")
    expect(bar(page).get_by_role("button", name="Previous")).to_be_disabled()
    assert press(page, "ArrowRight", "ArrowDown", "Space", "PageDown") == [2, 3, 4, 5]
    assert press(page, "ArrowLeft", "ArrowUp", "Shift+Space", "PageUp") == [4, 3, 2, 1]
    assert press(page, "PageUp", "End", "PageDown", "Home") == [1, last, last, 1]
    for name, number in ("Next", 2), ("Next", 3), ("Previous", 2):
        bar(page).get_by_role("button", name=name).click()
        assert at(page) == number
    assert press(page, "End") == [last]
    bar(page).get_by_role("button", name="Leave").click()
    expect(page.get_by_role("menuitem", name="View")).to_be_visible()
    expect(page.get_by_role("heading", name="Recap")).to_be_in_viewport()


def test_stray_keys_change_nothing_and_leaving_restores_the_notebook(page):
    cell, number = select(page, "print(X - mean)")
    cell.scroll_into_view_if_needed()
    before = page.evaluate(STATE)
    start(page)
    page.get_by_role("heading", name="In NumPy").dblclick()
    strays = [*"xddabmy1z.", "Enter", "Shift+M", "Control+Shift+ArrowUp", "Delete"]
    assert set(press(page, *strays)) == {number}
    expect(page.get_by_role("heading", name="In NumPy")).to_be_visible()
    assert press(page, "PageDown", "PageUp") == [number + 1, number]
    leave(page)
    assert page.evaluate(STATE) == before


def test_a_figure_follows_the_hand_and_never_keeps_the_clicker(page):
    cell, number = select(page, "explorers.slide_to_origin")
    start(page)
    figure, scene = cell.locator(".pca-figure"), explorers.slide_to_origin().scene
    scene.frame()
    (handle,), (control,) = scene.handles, scene.controls.values()
    place = np.ravel(handle.place(np.array([control.values[12]])))
    target = on_screen(figure, scene, handle.ax.transData.transform(place))
    drag(page, middle(figure.locator(".pca-knob")), target)
    wait_for_frame(figure, 12)
    assert middle(figure.locator(".pca-knob")) == pytest.approx(target, abs=2)
    sharpness = figure.locator("canvas").evaluate("canvas => canvas.width / canvas.clientWidth")
    assert sharpness == pytest.approx(1, abs=0.01)
    assert press(page, "ArrowLeft", "x") == [number, number]
    wait_for_frame(figure, 13)
    assert press(page, "PageDown", "PageUp") == [number + 1, number]
    assert shown(figure) == [13]

    x, y = middle(figure.locator(".noUi-handle"))
    drag(page, (x, y), (0, y))
    wait_for_frame(figure, 0)
    assert press(page, "ArrowRight") == [number]
    wait_for_frame(figure, 1)
    assert press(page, "PageUp", "ArrowRight") == [number - 1, number]


def test_an_exercise_is_answered_on_its_slide(page):
    cell, number = select(page, 'check("faulty_ruler"')
    start(page)
    cell.locator(".cm-line").first.click()
    page.keyboard.press("Control+a")
    page.keyboard.type('answer = "c"\ncheck("faulty_ruler", answer)')
    edges = ["Control+End", "ArrowDown", "Control+Home", "ArrowUp", "Control+Shift+Minus"]
    assert set(press(page, *edges, "ArrowRight")) == {number}
    expect(cell.locator(".cm-content")).to_be_focused()
    assert press(page, "Shift+Enter") == [number]
    expect(cell.locator(".jp-OutputArea")).to_contain_text("✓")
    expect(cell.locator(".jp-OutputArea")).to_be_in_viewport(ratio=1)
    expect(page.locator(".jp-Cell")).to_have_count(len(LESSONS["01"].cells))
    cell.locator(".cm-line").first.click()
    assert press(page, "PageDown", "ArrowLeft") == [number + 1, number]


def test_an_opened_solution_can_be_scrolled(page):
    cell, number = select(page, "Find the mean of each column first")
    start(page)
    for summary in cell.locator("summary").all():
        summary.click()
    heading, solution = page.get_by_role("heading", name="Exercise 1"), cell.locator("pre code")
    expect(solution).to_be_in_viewport(ratio=1)
    assert box(heading)[1] < 0
    assert set(press(page, *["Shift+ArrowUp"] * 3)) == {number}
    expect(heading).to_be_in_viewport(ratio=1)
    page.mouse.wheel(0, 1000)
    expect(solution).to_be_in_viewport(ratio=1)
    press(page, "PageDown", "PageUp")
    assert box(heading)[1] > 0


def test_a_link_to_the_next_lesson_ends_the_show(page):
    select(page, "## Recap")
    start(page)
    page.get_by_role("link", name="02 · Covariance").click()
    expect(bar(page)).to_have_count(0)
    expect(page.get_by_role("heading", name="02 · Covariance")).to_be_in_viewport()
    command(page, "application:close")


@pytest.mark.usefixtures("browser")  # which marks it as slow
@pytest.mark.parametrize("number", PRESENTED)
@pytest.mark.parametrize("language", WINDOWS)
def test_each_press_brings_a_new_slide_that_fits_and_can_be_read(request, language, number):
    """After the tests that share lesson 01, since this closes it."""
    page = run_lesson(request.getfixturevalue(WINDOWS[language]), number)
    locale.language(language)
    # Run All ends at the last cell, so go backwards first.
    for width, height, key, least in (1280, 720, "PageUp", 22), (1024, 768, "PageDown", 20):
        page.set_viewport_size({"width": width, "height": height})
        start(page)
        try:
            for cells in slides(number)[:: -1 if key == "PageUp" else 1]:
                seen = page.evaluate(SEEN)
                assert (seen["cells"], seen["cut"]) == (cells, [])
                assert seen["text"] >= 22 and seen["code"] >= least
                assert all(share > 0.8 for share in seen["figures"])
                page.keyboard.press(key)
        finally:
            leave(page)


def test_notebook_7_and_a_lesson_that_marks_no_slides(browser, tmp_path):
    lesson = NOTEBOOKS / "07_scaling.ipynb"
    (tmp_path / lesson.name).write_bytes(lesson.read_bytes())
    with running_lab(browser, tmp_path, "notebook") as lab:
        page = lab.open(lesson.name, 1920, 1080)
        start(page)
        for cells in [0, 1], [2], [3]:
            seen = page.evaluate(SEEN)
            assert (seen["cells"], seen["cut"]) == (cells, [])
            assert min(seen["text"], seen["code"]) > 32
            page.keyboard.press("PageDown")
        leave(page)
        expect(page.get_by_role("menuitem", name="View")).to_be_visible()
        page.close()
