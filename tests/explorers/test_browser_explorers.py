"""Every explorer in the browser: its picture, its handles, and its layout on a phone."""

from pathlib import Path

import numpy as np
import pytest
from matplotlib.text import Text
from playwright.sync_api import expect

from pcalesson import explorers
from pcalesson.live import Turn
from tests.harness import figures
from tests.harness.lab import command, wait_for_frame
from tests.harness.lessons import python_blocks
from tests.harness.likeness import ALIKE, difference
from tests.harness.scratch import Scratch

WIDE, PHONE = {"width": 1280, "height": 1000}, {"width": 390, "height": 844}
INDICES = "[widget.index for widget in view.inputs.values()]"
GUIDE = (Path(__file__).parents[2] / "docs/extending.md").read_text(encoding="utf-8")
TEACHERS_OWN = """
import numpy as np
from pcalesson.live import Scene, explorer, slider
from pcalesson.plots.panels import panels

@explorer
def plain_matplotlib():
    figure, (left, right) = panels(1, 1)
    left.set(xlim=(0, 10), ylim=(0, 10))
    (line,) = left.plot([], [], color="black", lw=1, animated=True)
    dots = left.scatter([1, 2, 3], [1, 2, 3], s=[90, 150, 220], c=[0, 1, 2], animated=True)
    grid = np.arange(24).reshape(4, 6)
    image = right.imshow(grid, animated=True)
    title = figure.suptitle("step", animated=True)

    def update(step, wrong=None):
        line.set_data([0, 10], [5, step + (wrong == "line") / 2])
        dots.set_offsets([[2, step], [5, 9 - (wrong == "dots")], [step + 4, 7]])
        image.set_data(np.roll(grid, step + (wrong == "image")))
        title.set_text(f"step {step + (wrong == 'title')}")
        return {}

    return Scene(figure, update, step=slider("Step", 0, 9))

plain_matplotlib()"""
ARROWS = {"ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowLeft": (-1, 0), "ArrowDown": (0, -1)}
OTHERS = {
    "a teacher's own": TEACHERS_OWN,
    **{f"guide {i}": code for i, code in enumerate(python_blocks(GUIDE)) if "@explorer" in code},
}


@pytest.fixture(scope="module")
def scratch(lab):
    notebook = Scratch(lab, device_scale_factor=1.5, **WIDE)
    command(notebook.page, "application:toggle-left-area")
    yield notebook
    notebook.close()


def show(scratch, code):
    """Show an explorer in the browser, and return a scene of its own made here."""
    scratch.errors.clear()
    scratch.page.set_viewport_size(WIDE)
    scratch.show(code)
    names, (*lines, last) = vars(explorers).copy(), code.strip().splitlines()
    exec("\n".join(lines), names)
    scene = eval(last, names).scene
    scene.frame()  # settles the layout
    for part in scene.moving:
        part.set_snap(False)  # the browser does not move edges onto whole pixels
    return scene


@pytest.mark.parametrize("name", [*explorers.__all__, *OTHERS])
def test_an_explorer(scratch, name):
    scene = show(scratch, OTHERS.get(name, f"{name}()"))
    for number, handle in enumerate(scene.handles):
        check_handle(scratch, scene, number, handle)
    check_picture(scratch, scene)
    check_phone(scratch, scene)
    assert not scratch.errors


@pytest.mark.parametrize("wrong", ["line", "title", "dots", "image"])
def test_a_wrong_picture_is_noticed(scratch, wrong):
    scene = show(scratch, TEACHERS_OWN)
    right = scene.update
    scene.update = lambda step: right(step, wrong)
    with pytest.raises(AssertionError, match="words" if wrong == "title" else "pixels"):
        check_picture(scratch, scene)


def check_handle(scratch, scene, number, handle):
    """Drag it to where another position lies, and step each way with the keys."""
    page, figure = scratch.page, scratch.figure
    grip = figure.locator(".pca-knob, .pca-turn").nth(number)
    moved = [list(scene.controls).index(name) for name in handle.controls]
    counts = [len(scene.controls[name].values) for name in handle.controls]
    places = handle.ax.transAxes.transform(handle.places(scene.controls)).reshape(*counts, 2)
    start = np.array(figures.shown(figure))
    goal = start.copy()
    for i, count in zip(moved, counts, strict=True):
        goal[i] += min(count // 3, 8) * (1 if start[i] < count / 2 else -1)
    here, there = (figures.on_screen(figure, scene, places[*p[moved]]) for p in (start, goal))

    hand = figures.middle(grip)
    under_hand = "([x, y]) => getComputedStyle(document.elementFromPoint(x, y)).cursor"
    assert page.evaluate(under_hand, list(hand)) == "grab"
    figures.drag(page, hand, tuple(np.add(hand, there) - here))
    wait_for_frame(figure, *goal)
    if not isinstance(handle, Turn):
        assert figures.middle(grip) == pytest.approx(there, abs=1)
    for control, index in zip(scene.controls.values(), goal, strict=True):
        if control.kind == "slider":
            row = figure.get_by_role("group", name=control.label, exact=True)
            expect(row.locator(".pca-value")).to_have_text(list(control.options)[index])
            expect(row.get_by_role("slider")).to_have_attribute("aria-valuenow", f"{index}.0")
    scratch.wait_for_python(INDICES, goal.tolist())

    check_arrow_keys(scratch, places, moved)
    page.wait_for_timeout(300)  # Python is told once the hand has rested
    scratch.wait_for_python(INDICES, figures.shown(figure))
    scratch.move_to(*start.tolist())
    assert scratch.active_cell() == 1


def check_arrow_keys(scratch, places, moved):
    """A key takes the ring its own way, unless the ring can go no further that way."""
    for key, way in ARROWS.items():
        before = tuple(np.array(figures.shown(scratch.figure))[moved])
        if ((places - places[before]) @ way).max() < 1:
            continue
        shown_before = scratch.figure.get_attribute("data-shown")
        scratch.page.keyboard.press(key)
        expect(scratch.figure).not_to_have_attribute("data-shown", shown_before)
        after = tuple(np.array(figures.shown(scratch.figure))[moved])
        assert (places[after] - places[before]) @ way > 0, key


def check_picture(scratch, scene):
    position, values = [], {}
    for name, control in scene.controls.items():
        count = len(control.values)
        position.append((control.values.index(control.start) + max(1, count // 3)) % count)
        values[name] = control.values[position[-1]]
    scratch.move_to(*position)
    picture = scene.image(**values)
    # One wrong digit is too few pixels to tell from the smoothing, so words are compared as words.
    written = [mark["text"] for mark in scene.frame(**values) if "text" in mark]
    assert [line["text"] for line in scratch.painted_texts()] == written, "the words differ"
    assert difference(picture, figures.photograph(scratch.figure)) <= ALIKE, "the pixels differ"


def check_phone(scratch, scene):
    figure, stacked = scratch.figure, scene.stacked()
    scratch.page.set_viewport_size(PHONE)
    expect(figure.locator("img")).to_have_js_property("naturalWidth", round(stacked.bbox.width))
    left, _, width, height = figures.box(figure.locator(".pca-stage"))
    assert left >= 0 and left + width <= PHONE["width"]
    assert height / width == pytest.approx(stacked.bbox.height / stacked.bbox.width, 0.01)

    pixels_per_point = width / stacked.get_figwidth() / 72
    texts = [text for text in stacked.findobj(Text) if text.get_visible() and text.get_text()]
    sizes = [(text.get_text(), text.get_fontsize() * pixels_per_point) for text in texts]
    sizes += [(line["text"], line["size"]) for line in scratch.painted_texts()]
    sizes += figure.locator(":visible").evaluate_all(
        """parts => parts.filter(part => part.innerText).map(
             part => [part.innerText, parseFloat(getComputedStyle(part).fontSize)])"""
    )
    assert not [(text, size) for text, size in sizes if size < 11]
    for slider in figure.locator(".widget-slider").all():
        assert figures.box(slider)[2] >= figures.box(figure)[2] - 4
    output = scratch.page.locator(".jp-OutputArea-output", has=figure)
    assert output.evaluate("output => output.scrollWidth <= output.clientWidth")
