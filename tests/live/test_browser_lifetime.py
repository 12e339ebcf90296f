"""A live figure through restarts, reloads and waits, in JupyterLab and Notebook 7 as they come."""

from importlib.util import find_spec

import pytest
from playwright.sync_api import expect

from tests.harness.figures import box, drag, middle, shown
from tests.harness.lab import PANEL, READY, command, running_lab, wait_for_frame
from tests.harness.scratch import Scratch

WAIT_FOR_A_FILE = """import os, time
print("busy", "now", flush=True)
while not os.path.exists("carry on"):
    time.sleep(0.05)"""
COUNTING_FRAMES = """outlier, drawn = drag_an_outlier(), []
update = outlier.scene.update
outlier.scene.update = lambda **values: drawn.append(values) or update(**values)
outlier"""


@pytest.fixture(scope="module")
def plain_lab(browser, tmp_path_factory):
    with running_lab(browser, tmp_path_factory.mktemp("plain"), "jupyterlab") as running:
        yield running


@pytest.fixture
def scratch(plain_lab):
    notebook = Scratch(plain_lab)
    yield notebook
    assert not notebook.errors
    notebook.close()


def check_it_moves(scratch):
    """Drag turn_a_line's knob to the top, then click the slider's middle and press keys."""
    page, figure = scratch.page, scratch.figure
    figure.scroll_into_view_if_needed()
    ends = [middle(knob) for knob in figure.locator(".pca-knob").all()]
    drag(page, ends[0], ((ends[0][0] + ends[1][0]) / 2, box(figure.locator("canvas"))[1] + 30))
    wait_for_frame(figure, 90)
    page.keyboard.press("PageUp")
    wait_for_frame(figure, 100)
    figure.locator(".noUi-handle").click()
    cells = scratch.cells()
    for key in *"xddm", "ArrowRight", "ArrowRight", "ArrowDown":
        page.keyboard.press(key)
    wait_for_frame(figure, 101)
    scratch.wait_for_python("view.inputs['angle'].value", 101)
    expect(figure.get_by_role("alert")).to_have_count(0)
    assert (scratch.cells(), scratch.active_cell()) == (cells, 1)


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu").get_by_text(item).first.click()


def test_a_restart_and_a_shutdown_are_reported_with_a_cure_that_works(scratch):
    page, figure = scratch.page, scratch.show("turn_a_line()")
    check_it_moves(scratch)
    for ending, cure in [
        ("restartKernel", "Run All Cells"),
        ("shutdown", "Restart Kernel and Run All Cells"),
    ]:
        page.evaluate(f"{PANEL}.sessionContext.{ending}()")
        expect(figure.get_by_role("alert")).to_contain_text(f"Choose Run ▸ {cure}.")
        x, y = middle(figure.locator(".noUi-handle"))
        drag(page, (x, y), (x + 80, y))
        expect(figure.locator(".pca-value")).to_have_text("101°")
        choose(page, "Run", cure)
        expect(figure).to_have_attribute("data-shown", "60", timeout=60_000)
        check_it_moves(scratch)


def test_it_outlives_a_rerun_a_lost_connection_a_reload_and_a_resize(scratch):
    page, figure = scratch.page, scratch.show("turn_a_line()")
    scratch.move_to(30)
    assert shown(scratch.show("turn_a_line()")) == [60]
    page.evaluate(f"{PANEL}.sessionContext.session.kernel.reconnect()")
    scratch.python("1")
    page.wait_for_timeout(1500)  # ipywidgets now puts every slider back to where Python has it
    check_it_moves(scratch)

    command(page, "docmanager:save")
    page.reload()
    page.wait_for_function(READY)
    expect(page.locator(".jp-RenderedImage img")).to_be_visible()  # the still that was saved
    assert shown(scratch.show("turn_a_line()")) == [60]

    command(page, "application:toggle-left-area")
    for width, stacked in (390, True), (1280, False):
        page.set_viewport_size({"width": width, "height": 900})
        page.wait_for_function(
            f"canvas => canvas.height > canvas.width == {int(stacked)}",
            arg=figure.locator("canvas").element_handle(),
        )
        check_it_moves(scratch)


def test_while_python_is_busy_frames_sent_ahead_show_and_others_wait(plain_lab):
    scratch = Scratch(plain_lab, WAIT_FOR_A_FILE)
    page, figure = scratch.page, scratch.show(COUNTING_FRAMES)
    up, across = shown(figure)
    knob = figure.locator(".pca-knob")
    scratch.wait_for_python("len(drawn) > 30", True)
    page.evaluate(f"{PANEL}.content.activeCellIndex = 2")
    page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    expect(page.get_by_text("busy now")).to_be_attached(timeout=20_000)

    knob.press("ArrowUp")
    wait_for_frame(figure, up + 1, across)
    knob.press("PageUp")
    knob.press("End")
    expect(figure.get_by_role("alert")).to_contain_text("Waiting for Python")
    (plain_lab.folder / "carry on").touch()
    wait_for_frame(figure, up + 11, scratch.python("len(view.inputs['across'].options) - 1"))
    expect(figure.get_by_role("alert")).to_have_count(0)
    assert not scratch.errors
    scratch.close()


def test_it_outlives_scrolling_far_away_in_a_windowed_notebook(plain_lab):
    scratch = Scratch(plain_lab, *["\n" * 10] * 60)
    page, notebook = scratch.page, f"{PANEL}.content"
    page.evaluate(
        f"{notebook}.notebookConfig = {{ ...{notebook}.notebookConfig, windowingMode: 'full' }}"
    )
    figure = scratch.show("turn_a_line()")
    scratch.move_to(30)
    page.evaluate(f"{notebook}.activeCellIndex = 60; {notebook}.scrollToItem(60)")
    expect(figure).to_be_hidden()
    page.evaluate(f"{notebook}.scrollToItem(1)")
    expect(figure).to_be_in_viewport()
    assert shown(figure) == [30]
    check_it_moves(scratch)
    assert not scratch.errors
    scratch.close()


def test_in_notebook_7(browser, lacking, tmp_path):
    if not find_spec("notebook"):
        lacking('Notebook 7 is not installed: pip install -e ".[test]"')
    with running_lab(browser, tmp_path, "notebook") as notebook_7:
        scratch = Scratch(notebook_7)
        scratch.show("turn_a_line()")
        check_it_moves(scratch)
        assert not scratch.errors
        scratch.page.close()
