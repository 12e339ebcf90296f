"""The pictures as lessons: what can be dragged, what is kept back, and what the stills show."""

import re

import numpy as np
import pytest

from pcalesson import explorers
from pcalesson.live import Turn
from pcalesson.plots.style import DATA, ERROR, FAINT, INK, PC1
from tests.explorers.by_numpy import direction
from tests.harness.drawn import Shown, lesson_scene, poses, start, still
from tests.harness.lessons import EARLIER, LESSONS

ROOMS = ["find_the_shadow", "ball_to_cigar", "flatten", "scores_in_3d"]


def dots(panel):
    return np.vstack([mark.points for mark in panel.samples])


def tip(arrow):
    return arrow.pieces[0][1]


def line_through(mark):
    """Enough points along a straight line for one of them to be near any other."""
    return np.linspace(*mark.points, 2000)


def side_of_the_cloud(panel):
    return np.outer(np.linspace(2, 3, 50), (dots(panel) @ direction(110)).std() * direction(110))


def end_of_the_trend(panel):
    x, y = dots(panel).T
    return x.max(), np.polyfit(x, y, 1)[0] * x.max()


# For each explorer with knobs: the points of its panel, on one of which each knob must sit.
UNDER_THE_KNOB = {
    "slide_to_origin": lambda panel: panel.marker(INK).points,
    "forget_to_center": lambda panel: panel.find("marker", INK)[1].points,
    "signed_rectangles": end_of_the_trend,
    "turn_a_line": lambda panel: line_through(panel.line(INK)),
    "turn_a_vector": lambda panel: np.outer(np.linspace(2, 4, 200), tip(panel.line(INK))),
    "move_the_points": dots,
    "choose_k": lambda panel: line_through(panel.line(INK)),
    "rotate_axes": lambda panel: tip(panel.line(PC1)),
    "resample": side_of_the_cloud,
    "denoise": lambda panel: panel.marker(ERROR).points * [1, 0] + np.linspace((0, 0), (0, 1)),
    "drag_an_outlier": lambda panel: panel.marker(INK).points,
    "bend_the_data": lambda panel: dots(panel)[-1],
    "hidden_groups": lambda panel: [(dots(panel)[:80, 0].max(), dots(panel)[:80, 1].mean())],
    "add_up_the_pulls": lambda panel: line_through(panel.line(INK, dashed=True)),
    "pick_a_sample": lambda panel: panel.marker(INK).points,
    "predict_from_scores": lambda panel: line_through(panel.line(INK)),
    "wild_coefficients": lambda panel: np.geomspace(*panel.line(DATA).points, 500),
    "two_distances": lambda panel: panel.marker(INK).points,
    "fill_the_gaps": lambda panel: line_through(panel.line(INK)),
    "cast_a_shadow": lambda panel: [
        *panel.marker(INK).points,
        *line_through(panel.line(DATA, dashed=False)),
    ],
    "accuracy_against_k": lambda panel: line_through(panel.line(INK)),
    "turn_the_axes": lambda panel: np.linspace(*panel.line(INK).pieces[0], 200),
    "flip_the_ranking": lambda panel: line_through(panel.line(DATA)),
    "touch_the_circle": lambda panel: panel.line(PC1).points,
    "lose_digits": lambda panel: line_through(panel.find("path", INK)[0]),
}


def test_at_least_sixteen_explorers_can_be_dragged():
    dragged = {name for name in explorers.__all__ if lesson_scene(name).handles}
    assert dragged == {*UNDER_THE_KNOB, *ROOMS} and len(dragged) >= 16


@pytest.mark.parametrize("name", UNDER_THE_KNOB)
def test_each_knob_sits_on_what_it_moves_and_inside_its_panel(name):
    scene = lesson_scene(name)
    scene.frame()  # which settles the layout
    for handle in scene.handles:
        controls = [scene.controls[control] for control in handle.controls]
        places = handle.places(scene.controls).reshape(*(len(c.values) for c in controls), 2)
        assert ((places > 0) & (places < 1)).all()
        to_panel = (handle.ax.transData + handle.ax.transAxes.inverted()).transform
        for pose in poses(scene):
            at = [scene.controls[name].values.index(pose[name]) for name in handle.controls]
            panel = Shown(scene, **pose).panels[scene.figure.axes.index(handle.ax)]
            under = to_panel(np.reshape(UNDER_THE_KNOB[name](panel), (-1, 2)))
            assert np.hypot(*(under - places[*at]).T).min() < 0.02, pose


def test_each_of_the_playgrounds_knobs_carries_its_own_penguin():
    scene = lesson_scene("move_the_points")
    for i, handle in enumerate(scene.handles):
        across, up = handle.controls
        panel = Shown(scene, **{across: 196, up: 47}).panels[0]
        panel.assert_at(dots(panel)[i], handle.place(196, 47))


@pytest.mark.parametrize("name", ROOMS)
def test_the_near_side_of_a_3d_view_follows_the_hand(name):
    """A drag to the right takes near dots further right than far ones; a drag down, lower."""
    scene = lesson_scene(name)
    (handle,) = scene.handles
    assert isinstance(handle, Turn) and handle.ax is scene.figure.axes[0]

    def cloud(pose):
        marks = [m for m in Shown(scene, **pose).panels[0].samples if "stroke" in m.entry]
        rows = [
            (name, *point, np.ptp(mark.entry["shape"]))
            for mark in marks
            for name, point in zip(mark.samples, mark.points, strict=True)
        ]
        return np.array([row[1:] for row in sorted(rows)])

    before = cloud(start(scene))
    for control, way in zip(handle.controls, [(1, 0), (0, -1)], strict=False):
        after = cloud(start(scene) | {control: scene.controls[control].start + 6})
        assert np.corrcoef(before[:, 2], (after - before)[:, :2] @ way)[0, 1] > 0.3, control


# What each opening picture may still show, panel by panel: the wording of its title, its labels,
# and the colours of its other marks. FAINT is also the colour of the lines through the origin.
LEFT_IN_VIEW = {
    "n_minus_one": [
        ("Six of the surveys", [], {DATA, INK, FAINT}),
        ("Average over 40,000 surveys", [], set()),
    ],
    "turn_a_line": [
        ("", [], {FAINT, DATA, INK, PC1, ERROR}),
        ("variance 115.4     error 112.1", [], set()),
    ],
    "repeat_multiplying": [("", [], {FAINT, DATA}), ("Variance along each arrow", [], {DATA})],
    "choose_k": [
        ("PC1 adds 68.8%", [], {DATA, INK}),
        ("68.8% kept, 31.2% dropped", [], {DATA, INK}),
    ],
    "flatten": [None, ("Squared error 0.00", [], {ERROR})],
    "best_two_columns": [("", ["bill length →", "↑ bill depth"], None), ("", [], None)],
    "pc1_or_regression": [("", [], {FAINT, DATA, ERROR, PC1})],
    "lose_digits": [("True λ₂ = 1e-02", [], {FAINT, DATA}), ("", [], {INK})],
    "training_and_test": [("Fitted to 12 pictures, with k = 10", ["99.5%"], {DATA})],
    "add_up_the_pulls": [None, ("", [], {FAINT, INK})],
    "resample_the_table": [("", [], {FAINT, DATA})],
    "accuracy_against_k": [("Wines", [], {INK}), ("Digits", [], {INK})],
    "turn_the_axes": [None, None, ("Criterion 0.132", [], {INK})],
    "color_two_ways": [None, ("", [], {FAINT})],
}


def opening_panels(name):
    """The panels as a learner first sees them."""
    shown = Shown(lesson_scene(name), revealed=False)
    assert any(entry["keptBack"] for entry in shown.entries)
    return shown.panels


@pytest.mark.parametrize("name", LEFT_IN_VIEW)
def test_the_opening_picture_keeps_the_answer_back(name):
    for panel, left in zip(opening_panels(name), LEFT_IN_VIEW[name], strict=True):
        if left:
            title, labels, colors = left
            assert (panel.title.strip(), panel.texts) == (title, labels)
            assert colors in (None, {mark.color for mark in panel.marks if mark.kind != "text"})


def test_the_opening_digits_show_no_curve():
    assert [mark.kind for mark in opening_panels("lose_digits")[1].marks] == ["path"]


def test_the_opening_room_shows_only_the_shadow():
    (room,) = opening_panels("scores_in_3d")
    assert sum(len(mark.samples) for mark in room.samples) == 342
    assert not any("stroke" in mark.entry for mark in room.samples)


def test_the_opening_biplot_shows_no_arrows():
    (plot,) = opening_panels("biplot")
    assert {mark.color for mark in plot.find("path")} == {FAINT}
    assert plot.texts == [] and len(dots(plot)) == 342


def test_the_opening_circle_shows_no_supplementary_variable():
    (plot,) = opening_panels("correlation_circle")
    assert len(plot.texts) == 10 and not {"points", "rank"} & set(plot.texts)
    assert {mark.color for mark in plot.find("path")} == {FAINT, INK, DATA}


def test_the_opening_product_shows_one_entry():
    assert Shown(lesson_scene("row_times_column")).panels[0].texts.count("?") == 3


def test_denoising_opens_with_no_curve_and_nothing_removed():
    (chart,) = [panel for panel in opening_panels("denoise") if not panel.find("image")]
    assert not chart.find("path", ERROR)
    assert chart.title == "RMSE: noisy 4.00, now 4.00"


# Words that the still shows, and words of the text below the figure that describe the same.
STILLS = {
    "find_the_shadow": ("keeps 34% PCA's keeps 92%", "only 34%.*PCA's 92%"),
    "six_steps": ("with 93% of the spread", "93% of the spread"),
    "slide_to_origin": (r"mean = \(0\.0, 0\.0\)", "ends up around the origin"),
    "forget_to_center": (r"is [67]\d° off", "points at it"),
    "signed_rectangles": (r"add up to \d", "slopes uphill"),
    "zero_covariance": (r"covariance = 0\.00", "stays at zero"),
    "n_minus_one": ("50% 100%", "only half of the true variance"),
    "turn_a_line": (r"variance 211\.7 error 15\.9", r"211\.7.*15\.9"),
    "turn_a_vector": (r"Cv = 6\.0+ v.*Lined up!", "6 times as long"),
    "repeat_multiplying": (r"within 0\.\d°", "They gather on the line"),
    "ball_to_cigar": (r"95%: 2 1\.00 1\.00 0\.01", "pancake has two large"),
    "choose_k": (r"88\.2% kept", "cumulative proportion to 88%"),
    "rotate_axes": (r"227\.5 211\.7 0\.0 0\.0 15\.9", r"211\.7 and 15\.9"),
    "flatten": (r"Squared error 0\.23", r"the error is 0\.23"),
    "best_two_columns": ("struct 77% .* reconstruct 88%", "struct 77%.*reconstruct 88%"),
    "change_the_unit": (r"PC1 holds 99\.99%", r"99\.99%"),
    "even_out_the_scales": (r"PC1 holds 36\.20%", r"36\.20%"),
    "biplot": ("body mass", "On PC1 and PC2"),
    "resample": (r"strays [2-4]\d°", "In a round cloud"),
    "shuffle_columns": ("beat chance: 3", "that gives three"),
    "compress_pictures": ("k = 10:", "with about ten"),
    "mix_a_picture": (r"\+ \d{4} × PC1 \+ 0 × PC2", "A high PC1 score"),
    "compress_photograph": (r"\(2[01]%\)", "about a fifth of the numbers"),
    "denoise": (r"noisy 4\.0\d, now 2\.(6[5-9]|7[0-4])", r"from 4\.0 to 2\.7"),
    "drag_an_outlier": (
        r"turns PC1 by [6-9]\d° (5[1-9]|[6-9]\d)%",
        "most of the way towards itself",
    ),
    "hidden_groups": ("PC1 holds 89%", "PC1 holds 89%"),
    "pc1_or_regression": (r"PC1 1\.00, regression 0\.60", "They are different lines"),
    "training_and_test": (r"12 pictures, with k = 10 9\d\.\d% [45]\d\.\d%", "to 12 pictures"),
    "add_up_the_pulls": (r"add up to \(5\.00, 2\.00\)", r"= \(5, 2\)"),
    "resample_the_table": (r"PC2 strays 3\.6°", r"PC2 by 3\.6°"),
    "stretch_and_turn": ("USVᵀ: the table", "The turn sets its tilt"),
    "pick_a_sample": (r"Schoenbeck: cos² = 0\.00", r"Schoenbeck.*0\.00"),
    "correlation_circle": ("points rank", "lies along PC1"),
    "predict_from_scores": (r"training 0\.69, test 3\.81", r"0\.69.*3\.81"),
    "wild_coefficients": ("k = 60", "k = 60"),
    "color_two_ways": ("60% of PC1.*40% of PC2", "60% of PC1.*40% of PC2"),
    "confound_the_design": ("96% of PC1", "96% of PC1"),
    "pure_noise": (r"2026 features 48\.6 1\.2", r"2026 features it is 48\.6.*1\.2"),
    "two_distances": (r"Mahalanobis 0\.0", "can be exactly 0"),
    "fill_the_gaps": (r"RMSE: 4[89]\d", "about 490 g"),
    "cast_a_shadow": (r"3\.0 × 0\.80 \+ 1\.0 × 0\.60 = 3\.00", r"3 \\times 0\.8"),
    "accuracy_against_k": ("Wines 94% 72% Digits 95% 98%", "72% to 94%.*98% to 95%"),
    "turn_the_axes": (r"Criterion 0\.465", "highest at 29°"),
    "flip_the_ranking": ("24 of 31 ranks", "24 of the 31"),
    "touch_the_circle": (r"Level 6\.0: 2 points", "Two, .* level 6"),
    "row_times_column": ("= 9", "It is 9"),
}


def text_below(name):
    for lesson in LESSONS.values():
        for i, cell in enumerate(lesson.cells):
            if cell.cell_type == "code" and f"explorers.{name}(" in cell.source:
                return " ".join(lesson.cells[i + 1].source.split())
    raise LookupError(f"no lesson shows {name}")


def still_panels(name):
    return Shown(lesson_scene(name), **still(lesson_scene(name))).panels


@pytest.mark.parametrize("name", STILLS)
def test_the_still_says_what_the_lesson_describes(name):
    in_still, in_lesson = STILLS[name]
    words = [text for panel in still_panels(name) for text in [panel.title, *panel.texts]]
    words = [text for text in words if text not in ("variance", "covariance")]
    assert re.search(in_still, " ".join(" ".join(words).split()))
    assert re.search(in_lesson, text_below(name))


def test_the_stills_whose_point_is_not_in_their_words():
    wordless = {"bend_the_data", "scores_in_3d", "move_the_points"}
    assert {*STILLS, *wordless, *EARLIER} == set(explorers.__all__)
    assert dots(still_panels("bend_the_data")[1])[:, 1].argmax() < 105  # the scores fold over
    x, y = dots(still_panels("zero_covariance")[0]).T
    assert np.ptp(y - 0.85 * x * x) < 0.01  # a parabola
    cloud = [m for m in still_panels("scores_in_3d")[0].samples if "stroke" in m.entry]
    adelie, chinstrap = (
        np.concatenate([mark.points[:, 1] for mark in cloud if mark.entry["group"] == species])
        for species in ("Adelie", "Chinstrap")
    )
    assert np.percentile(chinstrap, 20) > np.percentile(adelie, 80)


@pytest.mark.parametrize("name", ["biplot", "drag_an_outlier", "forget_to_center"])
def test_the_data_fills_its_panel(name):
    scene = lesson_scene(name)
    for pose in start(scene), still(scene):
        panel = Shown(scene, **pose).panels[0]
        cloud = [mark.places for mark in panel.samples if mark.samples != ["the outlier"]]
        assert np.ptp(np.vstack(cloud), axis=0).max() > 0.4
