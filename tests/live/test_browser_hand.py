"""What a mouse, a finger and the keys do to a live figure, in JupyterLab."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from pcalesson import explorers
from tests.harness.figures import box, drag, middle, on_screen, photograph, shown, swipe
from tests.harness.lab import PANEL, command, wait_for_frame
from tests.harness.likeness import ALIKE, difference
from tests.harness.scratch import Scratch

TWO_PANELS = """
from pcalesson.plots.marks import Dots
from pcalesson.plots.panels import box, heading, panels, plane

@explorer
def mirror():
    figure, (left, right) = panels(1, 1)
    plane(left, box(3), ["x", "y"]), plane(right, box(3), ["x", "y"])
    points = np.array([[2.0, 1], [-1, 2], [0, -2]])
    groups, names = np.array(["<i>big</i>", "small", "small"]), ["<b>Ann</b>", "Bo", "Cy"]
    Dots(left, points, groups, names=names)
    dots, title = Dots(right, None, groups, names=names), heading(right)

    def update(step):
        dots.move(-points)
        title.set_text(f"{12 // (step - 13)} at {step}")
        return {}

    return Scene(figure, update, step=slider("Step", 0, 14, play=True))

mirror()"""


@pytest.fixture(scope="module")
def notebook(lab):
    scratch = Scratch(lab, "'below'", "\n" * 60, has_touch=True)
    yield scratch
    scratch.close()


@pytest.fixture
def scratch(notebook):
    notebook.errors.clear()
    yield notebook
    assert not notebook.errors


def settled(explorer):
    explorer.scene.frame()
    return explorer.scene


def on_circle(figure, scene, degrees):
    """The place at this angle on the circle that the first knob runs along."""
    handle = scene.handles[0]
    x, y = np.ravel(handle.place(np.zeros(1)))
    turned = np.hypot(x, y) * np.exp(1j * np.radians(degrees))
    return on_screen(figure, scene, handle.ax.transData.transform([turned.real, turned.imag]))


def press(figure, name):
    figure.get_by_role("button", name=name).click()


def test_the_ends_of_a_line_take_over_from_each_other(scratch):
    figure, scene = scratch.show("turn_a_line()"), settled(explorers.turn_a_line())
    drag(scratch.page, *(on_circle(figure, scene, angle) for angle in (60, 120, 170, 215)))
    wait_for_frame(figure, 35)
    scratch.wait_for_python("view.inputs['angle'].value", 35)


def test_a_drag_can_land_on_an_eigenvector(scratch):
    figure, scene = scratch.show("turn_a_vector()"), settled(explorers.turn_a_vector())
    drag(scratch.page, middle(figure.locator(".pca-knob")), on_circle(figure, scene, 26.6))
    expect(figure.locator(".pca-value")).to_have_text("26.6°")
    scratch.wait_for_python("round(view.inputs['angle'].value, 3)", 26.565)


def test_a_3d_view_goes_round(scratch):
    figure = scratch.show("scores_in_3d()")
    tilt, panel = shown(figure)[1], figure.locator(".pca-turn")
    scratch.move_to(170, tilt)  # of 180 steps of 2°
    x, y = middle(panel)
    drag(scratch.page, (x, y), (x + box(panel)[2] / 3, y))  # 60°
    wait_for_frame(figure, 20, tilt)


def test_a_figure_that_is_closed_just_after_a_move_logs_no_error(scratch):
    scratch.show("turn_a_line()").locator(".pca-knob").first.press("ArrowUp")
    scratch.python("__import__('pcalesson').live.showing.close(view)")
    scratch.page.wait_for_timeout(500)  # a move is reported once the hand has rested
    assert not scratch.errors


def test_a_finger_drags_knobs_and_sliders_and_scrolls_elsewhere(scratch):
    page, figure = scratch.page, scratch.show("turn_a_line()")
    scene, scroller = settled(explorers.turn_a_line()), page.locator(".jp-WindowedPanel-outer")
    top = box(figure)[1]
    swipe(page, on_circle(figure, scene, 60), on_circle(figure, scene, 20))
    wait_for_frame(figure, 20)
    thumb = middle(figure.locator(".noUi-handle"))
    swipe(page, thumb, (thumb[0] + box(figure.locator(".noUi-base"))[2] / 2, thumb[1]))
    wait_for_frame(figure, 110)
    assert box(figure)[1] == top

    before = scroller.evaluate("panel => panel.scrollTop")
    x, y = on_screen(figure, scene, scene.figure.axes[1].transAxes.transform([0.5, 0.2]))
    swipe(page, (x, y), (x, y - 100))
    page.wait_for_function(
        "([panel, before]) => panel.scrollTop > before + 50",
        arg=[scroller.element_handle(), before],
    )
    assert shown(figure) == [110]


def test_a_swipe_that_starts_on_a_slider_moves_nothing(scratch):
    page, figure = scratch.page, scratch.show("turn_a_line()")
    for part in ".noUi-handle", ".noUi-base":
        figure.scroll_into_view_if_needed()
        top = box(figure)[1]
        x, y = middle(figure.locator(part))
        swipe(page, (x, y), (x + 10, y - 60))
        assert box(figure)[1] < top
        page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTop = 0")
    assert shown(figure) == [60]
    expect(figure.get_by_role("button", name="Reveal")).to_be_visible()


def test_a_screen_reader_hears_what_a_key_did(scratch):
    figure = scratch.show("turn_a_line()")
    expect(figure.locator("[aria-live]")).to_be_empty()
    figure.locator(".pca-knob").first.press("End")
    expect(figure.locator("[aria-live]")).to_have_text("variance 197.7, error 29.8")


TOUCHES = {
    "knob": lambda figure: figure.locator(".pca-knob").first.click(),
    "thumb": lambda figure: figure.locator(".noUi-handle").click(),
    "track": lambda figure: figure.locator(".noUi-base").click(),
    "plus": lambda figure: press(figure, "One step up"),
    "reveal": lambda figure: press(figure, "Reveal"),
    "picture": lambda figure: figure.locator("canvas").click(position={"x": 700, "y": 200}),
}


@pytest.mark.parametrize("part", TOUCHES)
def test_keys_after_a_click_stay_in_the_figure(scratch, part):
    page, figure = scratch.page, scratch.show("turn_a_line()")
    cells = scratch.cells()
    page.get_by_text("'below'").click()  # the learner was typing in another cell
    TOUCHES[part](figure)
    angle = int(figure.locator(".pca-value").inner_text().removesuffix("°"))
    for key in [*"xddmab1z", "Shift+M", "Control+z", "ArrowUp", "ArrowUp", "ArrowDown"]:
        page.keyboard.press(key)
    wait_for_frame(figure, angle + (part != "picture"))
    assert (scratch.cells(), scratch.active_cell()) == (cells, 1)


def test_the_keys_that_run_a_cell_and_leave_a_figure_still_work(scratch):
    page, figure = scratch.page, scratch.show("turn_a_line()")
    figure.locator(".pca-knob").first.click()
    page.keyboard.press("End")
    wait_for_frame(figure, 180)
    page.keyboard.press("Shift+Enter")
    wait_for_frame(figure, 60)
    assert scratch.active_cell() == 2

    figure.locator(".pca-knob").first.click()
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowUp")
    page.wait_for_function(f"{PANEL}.content.activeCellIndex == 0")


def test_the_focus_stays_with_what_is_clicked_next(scratch):
    page, figure = scratch.page, scratch.show("flatten()")
    x, y = middle(figure.locator(".pca-turn"))
    swipe(page, (x, y), (x, y - 60))  # this scrolls, so the figure never hears the finger lift
    page.get_by_text("'below'").click()
    page.keyboard.press("End")
    page.keyboard.type(" # typed", delay=20)
    assert scratch.cells()[2][1] == "'below' # typed"


def test_pointing_names_a_sample_and_rings_it_in_both_panels(scratch):
    page, figure = scratch.page, scratch.show(TWO_PANELS)
    tip = figure.locator(".pca-tip")

    def dot(panel, x, y):
        place = f"view.scene.figure.axes[{panel}].transData.transform([{x}, {y}])"
        across, up = scratch.python(f"list({place} / view.scene.figure.bbox.size)")
        left, top, width, height = box(figure.locator("canvas"))
        return left + across * width, top + (1 - up) * height

    def ringed(x, y):
        left, top, _, _ = box(figure.locator("canvas"))
        around = (round(x - left) + 5, round(y - top) - 1, round(x - left) + 10, round(y - top) + 1)
        return np.asarray(photograph(figure).convert("L").crop(around)).min() < 80

    ann, mirrored, bo = dot(0, 2, 1), dot(1, -2, -1), dot(1, 1, -2)
    page.mouse.move(*ann)
    expect(tip).to_have_text("<b>Ann</b>: <i>big</i>")
    assert [ringed(*place) for place in (ann, mirrored, bo)] == [True, True, False]
    page.mouse.move(ann[0], ann[1] + 40)
    expect(tip).to_be_hidden()
    assert not ringed(*mirrored)

    page.touchscreen.tap(bo[0] + 12, bo[1])
    expect(tip).to_have_text("Bo: small")
    assert ringed(*dot(0, -1, 2))
    expect(tip).to_be_visible()


def test_play_pause_and_replay(scratch):
    figure = scratch.show("turn_a_line()")
    play, pause = (figure.get_by_role("button", name=name) for name in ("Play", "Pause"))
    play.click()
    expect(figure).to_have_attribute("data-shown", re.compile(r"^[7-9]\d$"))
    pause.click()
    expect(play).to_be_visible()
    paused = figure.locator(".pca-value").inner_text()
    scratch.page.evaluate("new Promise(done => setTimeout(done, 200))")  # five steps would be due
    expect(figure.locator(".pca-value")).to_have_text(paused)

    scratch.move_to(175)
    play.click()
    wait_for_frame(figure, 180)
    play.click()
    expect(figure).to_have_attribute("data-shown", re.compile(r"^[1-4]\d$"))
    figure.locator(".pca-knob").first.press("Home")  # a hand ends the playing
    expect(play).to_be_visible()
    wait_for_frame(figure, 0)


def test_step_buttons_stop_at_the_ends_and_the_value_takes_no_typing(scratch):
    figure = scratch.show(TWO_PANELS)
    for name, step in ("down", 0), ("up", 1), ("up", 2), ("down", 1):
        press(figure, f"One step {name}")
        wait_for_frame(figure, step)
    figure.locator(".pca-value").dblclick()
    scratch.page.keyboard.type("10\n")
    expect(figure.locator(".pca-value")).to_have_text("1")
    expect(figure.locator("[contenteditable]:visible, input:visible")).to_have_count(0)


def test_an_error_in_update_is_shown_and_cleared(scratch):
    figure = scratch.show(TWO_PANELS)
    scratch.move_to(13)
    expect(figure.get_by_role("alert")).to_contain_text("ZeroDivisionError")
    press(figure, "One step up")
    wait_for_frame(figure, 14)
    expect(figure.get_by_role("alert")).to_have_count(0)
    assert [line["text"] for line in scratch.painted_texts()] == ["12 at 14"]


@pytest.mark.parametrize("way", [["Reveal"], ["One step up", "One step down"]])
def test_the_answer_is_kept_back_until_it_is_asked_for(scratch, way):
    figure, scene = scratch.show("turn_a_line()"), explorers.turn_a_line().scene
    answer = scene.image()
    for part in scene.kept_back:
        part.set_visible(False)
    assert difference(scene.image(), photograph(figure)) <= ALIKE
    assert difference(answer, photograph(figure)) > ALIKE
    for name in way:
        press(figure, name)
    wait_for_frame(figure, 60)
    expect(figure.get_by_role("button", name="Reveal")).to_have_count(0)
    assert difference(answer, photograph(figure)) <= ALIKE


def test_start_again_puts_every_point_back(scratch):
    figure = scratch.show("move_the_points()")
    start = shown(figure)
    for knob in 0, 4:
        figure.locator(".pca-knob").nth(knob).press("ArrowUp")
    wait_for_frame(figure, *(index + (i in (1, 9)) for i, index in enumerate(start)))
    press(figure, "Start again")
    wait_for_frame(figure, *start)
    scratch.wait_for_python("[widget.index for widget in view.inputs.values()]", start)


def test_the_picture_and_its_words_follow_the_dark_theme(scratch):
    figure = scratch.show("turn_a_line()")
    scratch.move_to(20)
    light = photograph(figure)
    command(scratch.page, "apputils:change-theme", theme="JupyterLab Dark")
    for part in ".pca-label", ".pca-value", ".pca-play":
        expect(figure.locator(part)).to_have_css("color", "rgb(255, 255, 255)", timeout=20_000)
    expect(scratch.page.locator("#jupyterlab-splash")).to_have_count(0)
    expect(figure.locator("img")).to_have_attribute("src", re.compile("^blob:"))
    assert np.median(photograph(figure).convert("L")) < 40
    command(scratch.page, "apputils:change-theme", theme="JupyterLab Light")
    expect(figure.locator("img")).to_have_attribute("src", re.compile("^data:"), timeout=20_000)
    expect(scratch.page.locator("#jupyterlab-splash")).to_have_count(0)
    assert difference(light, photograph(figure)) <= ALIKE
