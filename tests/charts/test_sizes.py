"""Charts at a journal's column width, and where names stand at any size."""

import pickle
from io import BytesIO
from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib.text import Text
from pytest import approx

from pcalesson import charts, datasets, pca
from tests.charts.reading import (
    assert_apart,
    assert_names_are_plain_to_match,
    key,
    names,
    names_as_drawn,
    noise,
    words,
)

pytestmark = pytest.mark.filterwarnings("error")

COLUMN = 85 / 25.4
SIZE = COLUMN, 0.8 * COLUMN
RIVERS = pd.DataFrame(
    noise(24, 3) @ noise(3, 5) + noise(24, 5),
    [f"{river} monitoring station {i}" for river in ("Colorado", "Mississippi") for i in range(12)],
    [
        "dissolved organic carbon in the upper layer",
        "total suspended solids after filtering",
        "chlorophyll concentration at noon",
        "electrical conductivity of the water",
        "biochemical oxygen demand over five days",
    ],
)
LAND = np.repeat(["farmland with irrigation", "protected mountain forest", "urban districts"], 8)
ATHLETES = pca(datasets.decathlon(), 4, standardize=True).flip(1)
STUDIES = {
    "penguins": (pca(datasets.penguins(), standardize=True), {"ellipses": 0.68}),
    "wine": (pca(datasets.wine(), 3, standardize=True), {"ellipses": True}),
    "decathlon": (ATHLETES, {"color": "points"}),
    "bladder": (pca(datasets.bladder(), 5), {"color": "tissue"}),
    "rivers": (pca(RIVERS, 2, standardize=True), {"color": LAND}),
}
CHARTS = [charts.scree, charts.scores, charts.biplot, charts.circle]
WAYS = ["no layout", "constrained", "resized", "tight_layout"]
KINDS = ["png", "pdf", "svg"]
# Every study meets every chart and every way, and every chart meets every way and kind of file.
CASES = [
    (study, chart, WAYS[(i + j) % 4], KINDS[(i + 2 * j) % 3])
    for i, study in enumerate(STUDIES)
    for j, chart in enumerate(CHARTS)
]


def in_a_column(study, chart, way):
    result, options = STUDIES[study]
    options = {
        charts.scree: {"shuffled": study == "bladder", "running": study == "decathlon"},
        charts.circle: {"aside": ["points", "rank"] if study == "decathlon" else None},
    }.get(chart, options)
    if way == "resized":
        ax = chart(result, **options)
        ax.figure.set_size_inches(SIZE)
        return ax
    figure, ax = plt.subplots(figsize=SIZE, layout=way if way == "constrained" else None)
    chart(result, ax, **options)
    if way == "tight_layout":
        figure.tight_layout()
    return ax


def written(figure):
    texts = []
    for ax in figure.axes:
        texts += [ax.title, *ax.texts]
        for axis in ax.xaxis, ax.yaxis:
            low, high = axis.get_view_interval()
            ticks = [tick for tick in axis.get_major_ticks() if low <= tick.get_loc() <= high]
            texts += [axis.label, *(text for tick in ticks for text in (tick.label1, tick.label2))]
        if legend := ax.get_legend():
            texts += [legend.get_title(), *legend.texts]
    return [text for text in texts if text.get_visible() and text.get_text()]


def assert_fit_to_print(ax, renderer=None):
    figure = ax.figure
    texts = written(figure)
    assert min(text.get_fontsize() for text in texts) >= 6.5
    boxes = [(text.get_text(), Text.get_window_extent(text, renderer)) for text in texts]
    for text, box in boxes:
        assert all(figure.bbox.contains(*corner) for corner in box.corners()), f"{text} is cut"
    for (text, box), (other, other_box) in combinations(boxes, 2):
        assert not box.padded(-0.5).overlaps(other_box), f"{text} covers {other}"
    if legend := ax.get_legend():
        box = legend.get_window_extent(renderer)
        assert not any(box.overlaps(panel.bbox) for panel in figure.axes)


def assert_the_data_fills_the_frame(ax):
    assert np.all(ax.bbox.size / ax.figure.bbox.size > 0.5)
    drawn = [line.get_xydata() for line in ax.lines if line.get_transform() == ax.transData]
    drawn += [bar.get_bbox().get_points() for bar in ax.patches]
    places = ax.transLimits.transform(np.vstack(drawn))
    low, high = np.nanmin(places, axis=0), np.nanmax(places, axis=0)
    assert low.min() >= 0 and high.max() <= 1
    assert (high - low).max() > 0.8


@pytest.mark.parametrize(("study", "chart", "way", "kind"), CASES)
def test_a_chart_fits_a_journals_column(study, chart, way, kind):
    ax = in_a_column(study, chart, way)
    checked = []

    def check(event):
        """While the file's own renderer and resolution are in force."""
        checked.append(event)
        if chart is not charts.scree:
            assert_names_are_plain_to_match(ax, event.renderer)
        assert_fit_to_print(ax, event.renderer)
        assert_the_data_fills_the_frame(ax)

    ax.figure.canvas.mpl_connect("draw_event", check)
    ax.figure.savefig(BytesIO(), format=kind, dpi=150)
    assert checked


@pytest.mark.parametrize(
    ("chart", "study", "options"),
    [
        (charts.scores, "decathlon", {"label": True}),
        (charts.biplot, "decathlon", {"label": 8}),
        (charts.biplot, "wine", {"label": 12}),
        (charts.biplot, "bladder", {"label": 20}),
        (charts.biplot, "rivers", {"new": RIVERS[:3] * 1.5}),
    ],
)
def test_a_name_is_nearest_to_its_own_point_or_has_a_clear_leader_line(chart, study, options):
    ax = chart(STUDIES[study][0], plt.gca(), **options)
    for size in (4.2, 3.6), (5.5, 4.8), (9, 7):
        ax.figure.set_size_inches(size)
        assert_apart(ax)
        assert_names_are_plain_to_match(ax)
        assert len(names_as_drawn(ax)) >= 10


def test_the_last_figure_of_lesson_13_hides_no_name():
    _, (left, right) = plt.subplots(1, 2, figsize=(11, 4.8), layout="constrained")
    charts.scores(ATHLETES, left, label=8)
    charts.circle(ATHLETES, right, aside=["points"])
    assert (len(names(left)), len(names_as_drawn(right))) == (8, 11)
    assert_names_are_plain_to_match(left)
    assert_names_are_plain_to_match(right)


def test_a_chart_made_smaller_names_fewer_says_so_and_comes_back_whole():
    ax = charts.scores(ATHLETES, color=False)
    before = {text.get_text(): text.get_fontsize() for text in names(ax)}
    ax.figure.set_size_inches(SIZE)
    assert len(words(ax)) == 10
    assert key(ax)[0] == "The 10 samples furthest out are named."
    ax.figure.set_size_inches(charts.MAP_SIZE)
    assert {text.get_text(): text.get_fontsize() for text in names(ax)} == before
    assert len(before) == 41
    assert ax.get_legend() is None


def test_what_the_user_sets_survives_a_change_of_size():
    ax = charts.biplot(STUDIES["penguins"][0])
    ax.set(xlim=(-4, 5), ylim=(-3, 3))
    ax.texts[0].set(text="mine", size=11)
    ax.get_legend().set_title("Species")
    ax.tick_params(labelsize=9)
    ax.figure.set_size_inches(SIZE)
    assert "mine" in words(ax)
    assert (ax.get_xlim(), ax.get_ylim(), key(ax)[0]) == ((-4, 5), (-3, 3), "Species")
    assert (ax.texts[0].get_fontsize(), ax.get_xticklabels()[0].get_fontsize()) == (11, 9)
    ax.get_legend().remove()
    ax.figure.set_size_inches(5, 5)
    ax.figure.draw_without_rendering()
    assert ax.get_legend() is None


def test_a_title_fits_and_the_users_margins_are_kept():
    ax = in_a_column("decathlon", charts.scores, "no layout")
    ax.set_title("Athletes\nin 2004")
    ax.figure.draw_without_rendering()
    assert_fit_to_print(ax)
    ax = in_a_column("penguins", charts.scores, "no layout")
    ax.figure.subplots_adjust(left=0.3)
    ax.figure.draw_without_rendering()
    assert ax.get_position().x0 == approx(0.3)


def test_a_low_scree_plot_keeps_its_long_label_inside_the_figure():
    ax = in_a_column("decathlon", charts.scree, "resized")
    ax.figure.set_size_inches(COLUMN, 1.9)
    ax.figure.draw_without_rendering()
    assert_fit_to_print(ax)


def test_a_twin_stays_on_its_chart_and_cleared_axes_are_ordinary_again():
    ax = charts.scree(ATHLETES)
    twin = ax.twinx()
    twin.plot([1, 2], [3, 4])
    ax.figure.draw_without_rendering()
    assert twin.bbox.bounds == approx(ax.bbox.bounds)
    assert_fit_to_print(ax)
    ax = in_a_column("wine", charts.scree, "no layout")
    ax.clear()
    ax.figure.draw_without_rendering()
    assert ax.get_position().extents == approx([0.125, 0.11, 0.9, 0.88])


def test_a_chart_fits_an_inset_and_a_subfigure_and_can_be_pickled():
    figure = plt.figure(figsize=(9, 4), layout="constrained")
    left, right = (half.subplots() for half in figure.subfigures(1, 2))
    inset = charts.circle(ATHLETES, left.inset_axes((0.3, 0.3, 0.7, 0.7)))
    charts.scores(ATHLETES, right, color="points", label=3)
    assert_apart(right)
    assert left.bbox.padded(1).count_contains(inset.bbox.corners()) == 4
    assert right.bbox.x0 < right.get_legend().get_window_extent().x1 < figure.bbox.x1
    assert right.bbox.x1 < figure.axes[-1].bbox.x0 < figure.bbox.x1
    assert len(words(pickle.loads(pickle.dumps(charts.circle(ATHLETES))))) == 10
