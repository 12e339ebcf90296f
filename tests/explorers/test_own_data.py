"""Explorers on a teacher's own tables, however odd: a sound picture, or a clear refusal."""

import inspect
import re

import numpy as np
import pandas as pd
import pytest
from matplotlib.text import Text
from pytest import approx

from pcalesson import datasets, explorers, pca
from pcalesson.live import Turn, slider
from pcalesson.plots.names import feature_labels
from pcalesson.plots.style import DATA
from tests.explorers.by_numpy import centred, rebuilt
from tests.harness.drawn import Shown, assert_legible, ends, only, still

pytestmark = pytest.mark.filterwarnings("error")

FLAT = ["six_steps", "slide_to_origin", "forget_to_center", "turn_a_line", "drag_an_outlier"]
OF_PIXELS = ["compress_pictures", "mix_a_picture", "compress_photograph", "denoise"]
COLUMNS = {
    **dict.fromkeys([*FLAT, "rotate_axes", "stretch_and_turn", "two_distances"], 2),
    **dict.fromkeys(["resample_the_table", "pick_a_sample", "correlation_circle"], 4),
    "fill_the_gaps": 4,
    "change_the_unit": 4,
    "n_minus_one": 2,
    **dict.fromkeys(["find_the_shadow", "flatten", "scores_in_3d"], 3),
    **dict.fromkeys(["choose_k", "best_two_columns", "even_out_the_scales"], 4),
    **dict.fromkeys(["biplot", "shuffle_columns"], 4),
    **dict.fromkeys(OF_PIXELS, 16),
}
WITH_MORE = ["predict_from_scores", "wild_coefficients", "color_two_ways"]
NEED_A_PLANE = [
    "biplot",
    "stretch_and_turn",
    "resample_the_table",
    "pick_a_sample",
    "correlation_circle",
]
OF_A_MATRIX = ["turn_a_vector", "repeat_multiplying"]


def noise(n, d):
    return np.random.default_rng(d).normal(size=(n, d))


def mixed(n, d):
    return noise(n, d) @ noise(d, d) + 3


TABLES = {
    "tiny, as lists": lambda d: (mixed(30, d) * 1e-9).tolist(),
    "huge and uneven": lambda d: mixed(30, d) * np.geomspace(1e5, 1e10, d),
    "noise far from 0": lambda d: noise(30, d) + 1e9,
    "one line": lambda d: np.outer(np.arange(30.0), np.arange(1, d + 1)),
    "few rows, a constant column": lambda d: mixed(8 if d > 4 else 4, d) * (np.arange(d) > 0) + 7,
}


def assert_sound(scene):
    """Marks and knobs in their panels, legible text, finite numbers, and sliders that slide."""
    for control in scene.controls.values():
        assert len(set(control.values)) == len(control.options) > 1, control.label
    for handle in scene.handles:
        assert isinstance(handle, Turn) or abs(handle.places(scene.controls) - 0.5).max() < 0.5
    for pose in [*ends(scene), still(scene)]:
        shown = Shown(scene, **pose)
        assert all(np.isfinite(value).all() for value in shown.numbers.values()), pose
        for panel in shown.panels:
            assert [(mark.kind, mark.color) for mark in panel.strays()] == [], pose
            assert not re.search(r"\b(nan|inf)\b", " ".join([panel.title, *panel.texts]))
    assert_legible(scene.figure)


def test_every_explorer_that_takes_data_is_tried_here():
    takers = {n for n in explorers.__all__ if inspect.signature(getattr(explorers, n)).parameters}
    assert takers == {*COLUMNS, *WITH_MORE, *OF_A_MATRIX}


@pytest.mark.parametrize(
    ("name", "table"),
    [(n, t) for n in COLUMNS for t in TABLES],
)
def test_odd_tables(name, table):
    explorer, X = getattr(explorers, name), TABLES[table](COLUMNS[name])
    if (
        name in NEED_A_PLANE
        and np.linalg.matrix_rank(centred(np.array(X))) < 2
        and "huge" not in table
    ):
        with pytest.raises(ValueError, match="needs two components"):
            explorer(X)
    else:
        assert_sound(explorer(X).scene)


@pytest.mark.parametrize("name", WITH_MORE)
@pytest.mark.parametrize("table", ["tiny, as lists", "huge and uneven", "noise far from 0"])
def test_odd_tables_with_a_target_or_labels(name, table):
    more = [np.arange(30) % 2, ["a", "b", "c"] * 10] if name == "color_two_ways" else [noise(30, 1)]
    assert_sound(getattr(explorers, name)(TABLES[table](4), *more).scene)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: explorers.predict_from_scores(noise(30, 4)), "column to predict"),
        (lambda: explorers.wild_coefficients(noise(30, 4), np.ones(30)), "not all the same"),
        (lambda: explorers.wild_coefficients(noise(30, 4), np.arange(29)), "each of the 30"),
        (lambda: explorers.color_two_ways(noise(30, 4), [0, 1] * 15, range(30)), "5 groups"),
        (lambda: explorers.pick_a_sample(pca(noise(30, 4), 1)), "k is 1"),
        (lambda: explorers.resample_the_table(noise(30, 21)), "at most 20 columns"),
    ],
)
def test_unsuitable_results_and_targets_are_refused(make, words):
    with pytest.raises(ValueError, match=words):
        make()


def named_table():
    names = [f"sample {i}" for i in range(30)]
    return pd.DataFrame(mixed(30, 4), index=names)


@pytest.mark.parametrize(
    ("name", "option", "column"),
    [
        ("predict_from_scores", "target", noise(30, 1)[:, 0]),
        ("wild_coefficients", "target", noise(30, 1)[:, 0]),
        ("correlation_circle", "aside", noise(30, 1)[:, 0]),
        ("color_two_ways", "first", ["a"] * 10 + ["b"] * 20),
    ],
)
def test_a_second_named_table_is_matched_by_name(name, option, column):
    table = named_table()
    column = pd.Series(column, index=table.index, name="extra")
    more = {"second": ["x", "y"] * 15} if name == "color_two_ways" else {}

    def frame(given):
        return getattr(explorers, name)(table, **{option: given}, **more).scene.frame()

    assert frame(column[::-1]) == frame(column)
    assert frame(column[::-1].set_axis(table.index)) != frame(column)
    with pytest.raises(ValueError, match="sample 3 is missing"):
        frame(column.rename({"sample 3": "another"}))


@pytest.mark.parametrize("value", ["no", 1, None])
def test_a_switch_takes_only_true_or_false(value):
    with pytest.raises(TypeError, match="standardize"):
        explorers.choose_k(standardize=value)
    with pytest.raises(TypeError, match="play"):
        slider("n", 1, 3, play=value)


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("shuffle_columns", (30, 4)),
        ("shuffle_columns", (5, 20)),
        ("rotate_axes", (3, 2)),
        ("best_two_columns", (30, 2)),
        ("biplot", (30, 2)),
        ("biplot", (3, 5)),
        ("choose_k", (5, 60)),
        ("even_out_the_scales", (10, 200)),
        ("compress_photograph", (100_000, 16)),
        ("compress_photograph", (16, 100_000)),
        ("compress_photograph", (3, 3)),
    ],
)
def test_odd_shapes(name, shape):
    scene = getattr(explorers, name)(noise(*shape)).scene
    assert_sound(scene)
    assert scene.still().startswith(b"\x89PNG")


@pytest.mark.parametrize("name", OF_A_MATRIX)
@pytest.mark.parametrize(
    "C", [np.eye(2), [[0, 0], [0, 3]], [[5e9, -2e9], [-2e9, 2e9]], [[1e-200, 0], [0, 1e-201]]]
)
def test_odd_matrices(name, C):
    assert_sound(getattr(explorers, name)(C).scene)


def test_an_eigenvalue_of_zero_counts_as_lined_up():
    scene = explorers.turn_a_vector([[1, 1], [1, 1]]).scene
    assert "Lined up!" in Shown(scene, angle=135).panels[0].texts


@pytest.mark.parametrize(("scale", "offset"), [(1, 1e9), (1e-50, 0), (1e50, 0)])
def test_a_photograph_looks_the_same_in_any_unit(scale, offset):
    X = noise(20, 30)
    copy = Shown(explorers.compress_photograph(X * scale + offset).scene, k=5).panels[1]
    copy.assert_picture(rebuilt(X, 5), X.min(), X.max())


def test_every_stop_of_a_slider_has_its_own_text_far_from_zero():
    controls = explorers.drag_an_outlier(noise(30, 2) / 100 + 1e9).controls
    for control in controls.values():
        assert [float(text) for text in control.options] == approx(control.values, abs=1e-5)
        assert len(control.options) > 20


def test_a_data_frames_rows_keep_their_names():
    frame = pd.DataFrame(mixed(6, 2), index=list("uvwxyz"))
    plot = Shown(explorers.turn_a_line(frame).scene).panels[0]
    plot.assert_samples([only(plot.find("marker", DATA))], centred(frame.values), names="uvwxyz")


@pytest.mark.parametrize(
    "name", [*FLAT, "flatten", "best_two_columns", "even_out_the_scales", "biplot"]
)
@pytest.mark.parametrize("stem", ["Mass", "The mass of the whole bird,\nin grams, " * 3])
def test_names_stay_apart_and_in_the_figure(name, stem):
    names = [f"{stem} (before)", f"{stem} (after)", "Wing (mm)", "Age"][: COLUMNS[name]]
    scene = getattr(explorers, name)(pd.DataFrame(mixed(30, len(names)), columns=names)).scene
    scene.frame(**still(scene))
    texts = [text.get_text() for text in assert_legible(scene.figure)]
    before, after = (only([t for t in texts if word in t]) for word in ("before", "after"))
    assert before != after


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Mass (g)", "Wing (mm)"], ["Mass", "Wing"]),
        (["Mass (before)", "Mass (after)"], ["Mass (before)", "Mass (after)"]),
        (["Mass", "Mass"], ["Mass", "Mass #2"]),
        (["Body  mass", "Body\nmass"], ["Body mass", "Body mass #2"]),
    ],
)
def test_feature_labels(names, labels):
    assert feature_labels(names) == labels


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("turn_a_line", np.eye(4), "needs 2 columns"),
        ("turn_a_line", np.arange(12_000).reshape(-1, 2), "at most 5000 rows"),
        ("flatten", np.eye(3), "at least 4 rows"),
        ("scores_in_3d", [[1, 2], [2, 1], [4, 4]], "at least 3 columns"),
        ("biplot", TABLES["one line"](4), "needs two components"),
        ("shuffle_columns", noise(5, 65), "at most 64 columns"),
        ("drag_an_outlier", np.eye(100, 2, k=-1), "evenly spaced rows"),
        ("drag_an_outlier", noise(30, 2) + 1e13, "Subtract the mean"),
        ("turn_a_vector", [[1, 2], [2, 1]], "covariance matrix"),
        ("compress_pictures", datasets.wine(), "square picture"),
        ("mix_a_picture", noise(4, 16), "at least 8 pictures"),
        ("compress_photograph", np.ones((4, 4, 3)), "Make it grey"),
        ("compress_photograph", noise(2, 50), "at least 3 × 3"),
        *((name, np.ones((30, d)), "no variance") for name, d in COLUMNS.items()),
    ],
)
def test_unsuitable_data_is_refused_at_the_call(name, data, words):
    with pytest.raises(ValueError, match=words):
        getattr(explorers, name)(data)


@pytest.mark.parametrize("name", COLUMNS)
def test_nothing_speaks_of_the_courses_data(name):
    figure = getattr(explorers, name)(mixed(30, COLUMNS[name]))
    figure.scene.set_controls()
    words = [figure.description, *(c.label for c in figure.controls.values())]
    words += [text.get_text() for text in figure.scene.figure.findobj(Text)]
    assert not re.search(r"(?i)penguin|flipper|mass|digit|wine|athlete|meat", " ".join(words))


def test_noise_and_its_rmse_are_in_the_pictures_own_unit():
    digits = datasets.digits().values[:200]
    theirs, ours = explorers.denoise(10 * digits + 7), explorers.denoise(digits)
    assert list(theirs.controls["noise"].options)[:3] == ["0", "10", "20"]
    assert theirs.numbers(k=9)["error"] == approx(10 * ours.numbers(k=9)["error"])
