"""What holds for every explorer's picture, and that the checks of the pictures can fail."""

import inspect
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from pcalesson import explorers
from pcalesson.explorers import eigenvectors
from pcalesson.explorers.clouds import round_cloud
from pcalesson.folders import lesson_files
from tests.explorers import (
    test_pictures_at_work,
    test_pictures_carry_over,
    test_pictures_practice,
    test_pictures_steps,
)
from tests.explorers.by_numpy import PAIR_NAMES
from tests.harness.drawn import (
    Shown,
    assert_legible,
    assert_saved_as_shown,
    lesson_scene,
    poses,
    start,
    still,
)
from tests.harness.lessons import EARLIER

every_explorer = pytest.mark.parametrize("name", explorers.__all__)


def test_every_explorer_has_a_check_of_what_it_draws():
    tests = vars(test_pictures_steps) | vars(test_pictures_practice) | vars(test_pictures_at_work)
    tests |= vars(test_pictures_carry_over)
    checked = {name.removeprefix("test_") for name, test in tests.items() if hasattr(test, "check")}
    assert checked == set(explorers.__all__)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("{kept}     error {lost}", "{lost}     error {kept}"),
        ("line.through((0, 0), unit(angle))", "line.through((0, 0), unit(angle + 90))"),
    ],
    ids=["variance and error swapped", "the line at right angles"],
)
def test_a_wrong_picture_with_the_right_numbers_fails(right, wrong):
    source, names = inspect.getsource(eigenvectors.turn_a_line), vars(eigenvectors).copy()
    assert right in source
    exec(source.replace(right, wrong), names)
    shown = Shown(names["turn_a_line"]().scene, angle=60)
    assert shown.numbers == lesson_scene("turn_a_line").set_controls(angle=60)
    with pytest.raises(AssertionError):
        test_pictures_steps.test_turn_a_line.check(shown, angle=60)


# Across and up, for each panel that has a name on either axis.
XY, CENTRED, SCORES = ("x", "y"), ("x, centred", "y, centred"), ("PC1 score", "PC2 score")
ZOOMED, SHARE = ("PC1 score (zoomed to fit)", "PC2 score"), "proportion of variance (%)"
AXIS_NAMES = {
    **{name: [PAIR_NAMES] for name in ("six_steps", "slide_to_origin", "forget_to_center")},
    "signed_rectangles": [CENTRED],
    "zero_covariance": [CENTRED],
    "n_minus_one": [("flipper length (mm)", "survey"), ("", "% of the true variance")],
    "turn_a_line": [tuple(f"{name}, centred" for name in PAIR_NAMES), ("angle (°)", "")],
    "turn_a_vector": [("angle of v (°)", "")],
    "repeat_multiplying": [("multiplications", "")],
    "move_the_points": [
        ("x: flipper length (mm)", "y: bill length (mm)"),
        ("along PC1", "along PC2"),
    ],
    "choose_k": [
        ("component", SHARE),
        ("components kept, k", "cumulative proportion (%)"),
    ],
    "ball_to_cigar": [("", "eigenvalue")],
    "rotate_axes": [("across", "up")],
    "best_two_columns": [("first feature, standardised", "second feature, standardised"), SCORES],
    "change_the_unit": [("weight in PC1", ""), ZOOMED],
    "even_out_the_scales": [(SHARE, ""), ZOOMED],
    "biplot": [("PC1 (68.8%)", "PC2 (19.3%)")],
    "resample": [XY],
    "shuffle_columns": [("component", "eigenvalue")],
    "denoise": [
        ("", "clean"),
        ("components kept, k", "RMSE in a pixel"),
        ("", "noisy"),
        ("", "from k"),
    ],
    "drag_an_outlier": [PAIR_NAMES, ("", SHARE)],
    "bend_the_data": [XY, ("position along the string", "PC1 score")],
    "hidden_groups": [XY, ("PC1 score", "")],
    "pc1_or_regression": [XY],
    "lose_digits": [XY, ("length ÷ thickness", "correct digits of λ₂")],
    "add_up_the_pulls": [CENTRED],
    "resample_the_table": [("weight", "")],
    "pick_a_sample": [("PC1 (32.7%)", "PC2 (17.4%)"), ("z-score", "")],
    "correlation_circle": [("PC1 (32.7%)", "PC2 (17.4%)")],
    "predict_from_scores": [("components kept, k", "RMSE"), ("fat, measured", "fat, predicted")],
    "wild_coefficients": [
        ("feature", "coefficient (zoomed to fit)"),
        ("components kept, k", "largest coefficient"),
    ],
    "training_and_test": [("", "spread kept (%)")],
    "color_two_ways": [("PC1 (33.7%)", "PC2 (14.0%)")] * 2,
    "confound_the_design": [SCORES],
    "pure_noise": [SCORES, ("", "variance along PC1")],
    "two_distances": [
        ("flipper length, standardised", "body mass, standardised"),
        ("Mahalanobis distance (along PC1)", "residual (from PC1)"),
    ],
    "fill_the_gaps": [("flipper length (mm)", "body mass (g)"), ("rounds", "RMSE")],
    "accuracy_against_k": [("components kept, k", "accuracy (%)")] * 2,
    "turn_the_axes": [("loading on PC1", "loading on PC2"), ("angle (°)", "varimax criterion")],
    "flip_the_ranking": [("PC2 is multiplied by", "rank")],
    "cast_a_shadow": [XY],
    "touch_the_circle": [("a", "b")],
}


@every_explorer
def test_the_axes_are_named_for_what_is_drawn_along_them(name):
    lesson_scene(name).set_controls()
    names = [(ax.get_xlabel(), ax.get_ylabel()) for ax in lesson_scene(name).figure.axes]
    assert [pair for pair in names if any(pair)] == AXIS_NAMES.get(name, [])


@pytest.mark.parametrize("name", sorted(set(explorers.__all__) - EARLIER))
def test_an_explorer_lies_in_the_file_of_the_first_lesson_that_shows_it(name):
    showing = [path for path in lesson_files() if f"explorers.{name}(" in path.read_text("utf-8")]
    lesson = showing[0].stem.partition("_")[2]
    assert getattr(explorers, name).__module__ == f"pcalesson.explorers.{lesson}"


def test_the_made_up_clouds_that_the_checks_start_from_are_round():
    cloud = round_cloud(40, 3, seed=1)
    assert cloud.mean(axis=0) == pytest.approx([0, 0, 0])
    assert np.cov(cloud.T) == pytest.approx(np.eye(3))


@every_explorer
def test_every_control_changes_the_picture(name):
    scene = lesson_scene(name)
    for control, positions in scene.controls.items():
        values = positions.values
        some = {values[0], values[len(values) // 3], values[-1]}
        frames = {str(scene.frame(**still(scene) | {control: value})) for value in some}
        assert len(frames) > 1, control


@every_explorer
def test_frames_have_no_memory(name):
    scene = lesson_scene(name)
    forwards = [scene.frame(**pose) for pose in poses(scene)]
    backwards = [scene.frame(**pose) for pose in reversed(poses(scene))]
    assert forwards == backwards[::-1]
    assert getattr(explorers, name)().scene.frame(**poses(scene)[-1]) == forwards[-1]


@every_explorer
def test_marks_stay_in_their_panels_and_text_stays_legible(name):
    scene = lesson_scene(name)
    for pose in poses(scene):
        strays = [mark for panel in Shown(scene, **pose).panels for mark in panel.strays()]
        if name == "move_the_points":  # its oval may be clipped, and with it the oval's axes
            strays = [mark for mark in strays if mark.kind != "path"]
        assert [(mark.kind, mark.color) for mark in strays] == [], pose
        assert_legible(scene.figure)


@every_explorer
def test_the_stacked_layout_is_legible(name):
    stacked = lesson_scene(name).stacked()
    stacked.draw_without_rendering()
    assert min((text.get_fontsize() for text in assert_legible(stacked)), default=10) >= 10
    boxes = [ax.get_position() for ax in stacked.axes]
    assert all(box.count_overlaps(boxes) == 1 for box in boxes)
    assert stacked.get_figwidth() < 3.5


# Lines and dots; names that are placed when they are drawn; pictures.
each_kind_of_part = pytest.mark.parametrize("name", ["turn_a_line", "biplot", "denoise"])


@each_kind_of_part
def test_stacking_leaves_the_scene_alone(name):
    scene = lesson_scene(name)
    before = scene.frame(**still(scene)), scene.image(**start(scene))
    scene.stacked().draw_without_rendering()
    assert (scene.frame(**still(scene)), scene.image(**start(scene))) == before
    assert_saved_as_shown(scene, before[1])


@each_kind_of_part
def test_the_still_and_the_saved_figure_agree(name):
    scene = lesson_scene(name)
    picture = Image.open(BytesIO(scene.still()))
    scene.set_controls(**still(scene))
    assert_saved_as_shown(scene, picture)
