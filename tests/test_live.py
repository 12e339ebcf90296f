"""Every explorer, through its widgets: nbval never moves a control."""

import gc
import itertools
import weakref
from types import SimpleNamespace

import matplotlib
import numpy as np
import pytest
from ipywidgets.widgets import widget as widget_module
from matplotlib.text import Text
from PIL import Image

from pcalesson import datasets, explorers
from pcalesson.live import view
from pcalesson.live.view import View
from pcalesson.plots.fast import Label

TAKES_COLUMNS = {
    **dict.fromkeys(["six_steps", "slide_to_origin", "forget_to_center", "turn_a_line"], 2),
    **dict.fromkeys(["rotate_axes", "drag_an_outlier"], 2),
    **dict.fromkeys(["find_the_shadow", "flatten", "scores_in_3d"], 3),
    **dict.fromkeys(["choose_k", "best_two_columns", "even_out_the_scales", "biplot"], 5),
    **dict.fromkeys(["shuffle_columns", "compress_pictures", "mix_a_picture"], 16),
    "compress_photograph": 30,
}


def corners(scene):
    ends = [(control.values[0], control.values[-1]) for control in scene.controls.values()]
    return [dict(zip(scene.controls, pose, strict=True)) for pose in itertools.product(*ends)]


@pytest.mark.parametrize("name", explorers.__all__)
def test_every_control_changes_the_picture_and_frames_have_no_memory(name):
    explorer = getattr(explorers, name)()
    shown = View(explorer.scene, explorer.description)
    first = shown.picture.value
    starts = {widget: widget.index for widget in shown.inputs.values()}
    for widget in starts:
        last = len(widget.options) - 1
        pictures = set()
        for widget.index in (0, last, last // 3):
            pictures.add(bytes(shown.picture.value))
            assert not shown.failure.value
        assert len(pictures) > 1
    for widget, start in starts.items():
        widget.index = start
    assert shown.picture.value == first
    pose = corners(shown.scene)[-1]
    assert shown.scene.frame(**pose) == explorer.build().frame(**pose)
    view.close(shown)


@pytest.mark.parametrize("name", explorers.__all__)
def test_no_text_is_cut_off_or_covered_by_other_text(name):
    scene = getattr(explorers, name)().scene
    figure = scene.figure
    for pose in [{}, *corners(scene)]:
        scene.frame(**pose)
        texts = [*figure.texts, *(t for legend in figure.legends for t in legend.texts)]
        for ax in figure.axes:
            texts += [ax.title, ax.xaxis.label, ax.yaxis.label, *ax.texts]
        boxes = [
            (text.get_text(), text.get_window_extent().padded(-1))
            for text in texts
            if text.get_visible() and text.get_text().strip()
        ]
        for words, box in boxes:
            assert all(figure.bbox.contains(*corner) for corner in box.corners()), (words, pose)
        for (words, box), (other, other_box) in itertools.combinations(boxes, 2):
            assert not box.overlaps(other_box), (words, other, pose)


@pytest.mark.parametrize("scale", [1e-4, 1e5])
@pytest.mark.parametrize(("name", "d"), TAKES_COLUMNS.items())
def test_a_teachers_own_array(name, d, scale):
    rng = np.random.default_rng(d)
    X = (rng.normal(size=(50, d)) @ rng.normal(size=(d, d)) + 3) * scale
    scene = getattr(explorers, name)(X.tolist()).scene
    for pose in corners(scene):
        assert scene.frame(**pose).startswith(b"\xff\xd8")
        assert all(np.isfinite(value).all() for value in scene.pose(**pose).values())


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("turn_a_line", np.eye(4), "needs 2 columns"),
        ("turn_a_line", np.arange(12_000).reshape(-1, 2), "at most 5000 rows"),
        ("scores_in_3d", [[1, 2], [2, 1], [4, 4]], "at least 3 columns"),
        ("turn_a_vector", [[1, 2], [2, 1]], "covariance matrix"),
        ("compress_pictures", datasets.wine(), "square picture"),
        ("compress_photograph", np.ones((4, 4, 3)), "Make it grey"),
    ],
)
def test_unsuitable_data_is_refused_at_the_call(name, data, words):
    with pytest.raises(ValueError, match=words):
        getattr(explorers, name)(data)


@pytest.mark.parametrize("name", [name for name, d in TAKES_COLUMNS.items() if name != "biplot"])
def test_points_on_one_line(name):
    X = np.outer(np.arange(40.0), np.arange(1, TAKES_COLUMNS[name] + 1))
    scene = getattr(explorers, name)(X).scene
    assert all(scene.frame(**pose).startswith(b"\xff\xd8") for pose in corners(scene))


def test_an_eigenvalue_of_zero_counts_as_lined_up():
    scene = explorers.turn_a_vector([[1, 1], [1, 1]]).scene
    scene.pose(angle=135)
    assert "Lined up!" in [text.get_text() for text in scene.figure.axes[0].texts]


def test_a_failure_while_drawing_is_shown_and_then_cleared():
    scene = explorers.turn_a_line().scene
    shown, working = View(scene, ""), scene.update
    scene.update = lambda angle: int("<b>")
    shown.inputs["angle"].index = 1
    assert shown.failure.layout.display is None and "&lt;b&gt;" in shown.failure.value
    scene.update = working
    shown.inputs["angle"].index = 2
    assert shown.failure.layout.display == "none"


def test_running_a_cell_again_frees_the_earlier_figures(monkeypatch):
    shell, kept, figures, counts = SimpleNamespace(), [], [], []
    monkeypatch.setattr(view, "get_ipython", lambda: shell)
    monkeypatch.setattr(view, "display", lambda *args, **kwargs: None)
    for run in "abc":
        shell.parent_header = {"content": {"code": "x"}, "metadata": {}, "header": {"msg_id": run}}
        for _ in range(2):
            kept.append(explorers.choose_k())  # as IPython's Out does
            figures.append(weakref.ref(kept[-1].scene.figure))
            kept[-1]._ipython_display_()
        counts.append(len(widget_module._instances))
    gc.collect()
    assert [figure() is not None for figure in figures] == [False] * 4 + [True] * 2
    assert len(set(counts)) == 1


def test_the_users_matplotlib_settings_and_ours_stay_apart():
    plain = explorers.turn_a_line().scene.frame()
    with matplotlib.rc_context({"text.color": "white", "font.size": 30, "axes.facecolor": "k"}):
        before = dict(matplotlib.rcParams.copy())
        assert explorers.turn_a_line().scene.frame() == plain
        assert dict(matplotlib.rcParams.copy()) == before


def test_quick_text_lands_where_matplotlib_would_put_it(monkeypatch):
    def ink():
        scene = explorers.slide_to_origin().scene
        bottom = scene.figure.bbox.height - (scene.frame() and scene.figure.axes[0].bbox.y1) - 5
        title = scene.image().crop((0, 0, scene.figure.bbox.width, bottom)).convert("L")
        return Image.eval(title, lambda grey: 255 * (grey < 128)).getbbox()

    quick = ink()
    monkeypatch.setattr(Label, "draw", Text.draw)
    np.testing.assert_allclose(quick, ink(), atol=4)
