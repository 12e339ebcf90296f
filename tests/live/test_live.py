"""The live machinery, from a scene to the packets that a widget sends. No browser is needed."""

import gc
import json
import weakref
import zlib
from types import SimpleNamespace

import matplotlib
import numpy as np
import pytest
from ipywidgets.widgets.widget import _instances

from pcalesson import explorers
from pcalesson.live import Scene, showing, slider, view
from pcalesson.live.drawing import GRID
from pcalesson.live.view import View
from pcalesson.plots.panels import panels
from pcalesson.plots.style import SCREEN_DPI, course_style
from tests.harness.drawn import Mark, Shown, assert_saved_as_shown, lesson_scene, only, poses


@pytest.fixture
def view_of():
    views = []

    def make(scene):
        views.append(View(scene, "A figure."))
        return views[-1]

    yield make
    for each in views:
        showing.close(each)


def unpacked(packet):
    return json.loads(zlib.decompress(packet))


def ask(shown, **request):
    """Send a request as the browser does, and unpack the answer."""
    answers = []
    shown.send = lambda content, buffers: answers.append((content, buffers))
    shown._handle_custom_msg({"id": 7, **request}, [])
    content, packets = only(answers)
    assert content == {"id": 7}
    return [unpacked(packet) for packet in packets]


def test_frames_are_worked_out_on_one_thread_and_cells_keep_all(view_of):
    def threads():
        return {pool["num_threads"] for pool in view.NUMPYS_THREADS.info()}

    seen = []
    figure, _ = panels(1)
    shown = view_of(Scene(figure, lambda n: seen.append(threads()), n=slider("n", 1, 3)))
    with view.NUMPYS_THREADS.limit(limits=2):
        if threads() != {2}:
            pytest.skip("this NumPy has no pool of threads")
        ask(shown, want="frames", positions=[[1]])
        assert seen[-1] == {1}
        assert threads() == {2}


def test_running_a_cell_again_frees_the_earlier_figures(monkeypatch):
    shell = SimpleNamespace()
    kept = []
    figures = []
    counts = []
    monkeypatch.setattr(showing, "get_ipython", lambda: shell)
    monkeypatch.setattr(showing, "display", lambda *args, **kwargs: None)
    for run in "abc":
        shell.parent_header = {"content": {"code": "x"}, "metadata": {}, "header": {"msg_id": run}}
        for _ in range(2):
            kept.append(explorers.choose_k())  # as IPython's Out does
            figures.append(weakref.ref(kept[-1].scene.figure))
            kept[-1]._ipython_display_()
        counts.append(len(_instances))
    gc.collect()
    assert [figure() is not None for figure in figures] == [False] * 4 + [True] * 2
    assert len(set(counts)) == 1


@pytest.mark.parametrize("name", ["turn_a_line", "find_the_shadow", "mix_a_picture"])
def test_a_view_sends_the_scenes_own_frames(name, view_of):
    scene = lesson_scene(name)
    shown = view_of(scene)
    opening = unpacked(shown.opening)
    assert opening["frame"] == {"marks": scene.frame()}
    assert opening["fixedDots"] == scene.fixed_dots()
    assert len(opening["handles"]) == len(scene.handles)
    assert (opening["revealIn"] is None) == (not scene.kept_back)
    for sent, widget in zip(opening["controls"], shown.inputs.values(), strict=True):
        assert (sent["texts"], sent["start"]) == (list(widget.options), widget.index)
    pose = poses(scene)[-1]
    position = [control.values.index(pose[name]) for name, control in scene.controls.items()]
    assert ask(shown, want="frames", positions=[position]) == [{"marks": scene.frame(**pose)}]


@pytest.mark.parametrize(("seconds_a_frame", "sent"), [(0, 5), (0.4, 3), (100, 1)])
def test_a_view_sends_as_many_of_the_first_frames_as_fit_a_batch(
    seconds_a_frame, sent, view_of, monkeypatch
):
    scene, angles = lesson_scene("turn_a_line"), [90, 3, 180, 0, 45]
    clock = iter(seconds_a_frame * np.arange(100))
    monkeypatch.setattr(view, "perf_counter", lambda: next(clock))
    monkeypatch.setattr(view, "BATCH", 1)
    frames = ask(view_of(scene), want="frames", positions=[[angle] for angle in angles])
    assert frames == [{"marks": scene.frame(angle=angle)} for angle in angles[:sent]]


def test_a_view_sends_the_stacked_layout(view_of):
    shown = view_of(lesson_scene("turn_a_line"))
    wide, stacked = unpacked(shown.opening)["layout"], only(ask(shown, want="stacked"))
    assert stacked["width"] <= 390 < wide["width"]
    assert stacked["image"].startswith("data:image/png") and stacked["image"] != wide["image"]
    (left, _, width, _), (next_left, *_), _ = wide["panels"]
    assert left + width < next_left
    (_, bottom, _, _), (_, next_bottom, _, next_height), whole = stacked["panels"]
    assert bottom < next_bottom - next_height
    assert whole == pytest.approx([0, stacked["height"], stacked["width"], stacked["height"]])


def test_a_failure_reaches_its_own_packet_and_no_other(view_of, monkeypatch):
    scene = explorers.turn_a_line().scene
    shown, working = view_of(scene), scene.update
    scene.update = lambda angle: working(int("<b>") if angle == 1 else angle)
    monkeypatch.setattr(view, "BATCH", np.inf)
    failed, after = ask(shown, want="frames", positions=[[1], [2]])
    assert failed["marks"] == [] and failed["error"].startswith("ValueError: ")
    assert "'<b>'" in failed["error"]
    assert after == {"marks": scene.frame(angle=2)}


def test_an_explorer_gives_its_numbers():
    assert explorers.choose_k().numbers(k=4) == {"kept": pytest.approx(1)}


def test_the_users_matplotlib_settings_and_ours_stay_apart():
    def everything():
        scene = explorers.turn_a_line().scene
        return scene.frame(), scene.still(), scene.stacked().get_figheight()

    plain = everything()
    theirs = {"text.color": "white", "font.size": 30, "axes.facecolor": "k", "lines.linewidth": 9}
    with matplotlib.rc_context(theirs):
        before = dict(matplotlib.rcParams.copy())
        assert everything() == plain
        assert dict(matplotlib.rcParams.copy()) == before


@pytest.mark.parametrize("name", ["turn_a_vector", "biplot", "n_minus_one"])
def test_text_is_sent_to_where_matplotlib_puts_it(name):
    scene = lesson_scene(name)
    for panel in Shown(scene).panels:
        texts = [*panel.ax.texts, panel.ax.xaxis.label, panel.ax.yaxis.label]
        for mark in panel.find("text"):
            text = only([text for text in texts if text.get_text() == mark.text])
            right, down = np.multiply(mark.entry["shift"], scene.figure.dpi / SCREEN_DPI)
            x, baseline = panel.ax.transAxes.transform(mark.places[0]) + np.array([right, -down])
            box = text.get_window_extent()
            if not mark.entry["upright"]:  # it reads upwards, so its baseline is on its right
                assert (x, baseline) == pytest.approx(
                    (box.x1 - 0.23 * box.width, box.y0 + box.height / 2), abs=3
                )
                continue
            share = {"left": 0, "center": 0.5, "right": 1}[mark.entry["align"]]
            assert x == pytest.approx(box.x0 + share * box.width, abs=2)
            assert baseline == pytest.approx(box.y0 + 0.23 * box.height, abs=3)


# Matplotlib's own artists: each function adds an animated one, and returns what moves it.


def suptitle(ax):
    title = ax.figure.suptitle("n", animated=True)
    return lambda n: title.set_text(f"n = {n}")


def title(ax):
    title = ax.set_title("n", animated=True)
    return lambda n: title.set_text(f"n = {n}")


def scatter(ax):
    dots = ax.scatter([1, 2], [1, 2], animated=True)
    return lambda n: dots.set_offsets([(n, 1), (2, n)])


def imshow(ax):
    image = ax.imshow([[0]], "gray", vmin=0, vmax=3, extent=(1, 3, 1, 3), animated=True)
    return lambda n: image.set_data([[n], [0]])


def annotation(ax):
    note = ax.annotate("here", (1, 1), (2, 3), arrowprops={"arrowstyle": "->"}, animated=True)
    return lambda n: setattr(note, "xy", (n, 1))


def scene_with(artist):
    with course_style():
        figure, (ax,) = panels(1, height=2)
        move = artist(ax)
        ax.set(xlim=(0, 4), ylim=(0, 4))
    return Scene(figure, lambda n: move(n) or {}, n=slider("n", 1, 3))


def marks_of(artist, n):
    scene = scene_with(artist)
    return [Mark(entry, scene.figure.axes[0]) for entry in scene.frame(n=n)]


@pytest.mark.parametrize("artist", [suptitle, title, scatter, imshow, annotation])
def test_any_animated_artist_moves_and_is_saved(artist):
    scene = scene_with(artist)
    assert scene.frame(n=1) != scene.frame(n=2)
    first, second = scene.image(n=1), scene.image(n=2)
    assert first != second and scene.background not in (first, second)
    assert_saved_as_shown(scene, second)


@pytest.mark.parametrize(("artist", "panel"), [(title, 0), (suptitle, 1)])
def test_an_animated_title_is_sent_as_text(artist, panel):
    entry = only(scene_with(artist).frame(n=3))
    assert (entry["text"], entry["panel"], entry["at"][0]) == ("n = 3", panel, GRID / 2)


def test_an_animated_scatter_is_sent_to_its_places():
    assert only(marks_of(scatter, 3)).points == pytest.approx(np.array([(3, 1), (2, 3)]), abs=0.01)


def test_an_animated_image_is_sent_the_right_way_up():
    image = only(marks_of(imshow, 3))
    assert image.points == pytest.approx(np.array([(1, 1), (3, 3)]), abs=0.03)
    assert (image.pixels[2, 2, 0], image.pixels[-3, 2, 0]) == (255, 0)


def test_an_animated_annotation_points_at_its_place():
    points = np.vstack([mark.points for mark in marks_of(annotation, 3)])
    assert np.hypot(*(points - (3, 1)).T).min() < 0.1
