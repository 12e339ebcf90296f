"""Fixed charts follow the user's colour cycle, and live figures do not."""

import matplotlib.pyplot as plt
import pytest
from matplotlib import cycler
from matplotlib.colors import to_hex

from pcalesson import charts, datasets, explorers, pca
from pcalesson.plots.style import DATA, GROUP_COLORS
from tests.charts.reading import dots
from tests.harness.drawn import Shown, start

BIRDS = pca(datasets.penguins(), 2, standardize=True)
MINE = ["#112233", "#aa0000", "#00aa00"]


def my_cycle(colors=MINE):
    return plt.rc_context({"axes.prop_cycle": cycler(color=colors)})


def colors(lines):
    return [to_hex(line.get_color()) for line in lines]


@pytest.mark.parametrize("settings", [{}, {"axes.prop_cycle": cycler(ls=["-", ":"])}])
def test_the_courses_colours_stand_in_for_the_default_cycle(settings):
    with plt.rc_context(settings):
        assert colors(dots(charts.scores(BIRDS))) == GROUP_COLORS[:3]
        assert colors(dots(charts.scores(BIRDS, color=False))) == [DATA]


def test_every_chart_follows_the_users_cycle():
    with my_cycle():
        groups = charts.biplot(BIRDS, ellipses=True)
        plain = charts.scores(BIRDS, color=False)
        scree = charts.scree(BIRDS, shuffled=True)
        circle = charts.circle(BIRDS, aside=BIRDS.scores[:, 0])
    assert colors(dots(groups)) == MINE
    assert colors(line for line in groups.lines if line.get_zorder() == 2.5) == MINE
    assert colors(dots(plain)) == MINE[:1]
    kept, dropped, chance = scree.get_legend().legend_handles
    bars = [bar.get_facecolor() for bar in scree.patches]
    assert bars == 2 * [kept.get_facecolor()] + 2 * [dropped.get_facecolor()]
    assert [to_hex(bars[0]), *colors([chance])] == MINE[:2]
    assert sum(bars[-1]) > sum(bars[0]) + 1
    assert colors(circle.get_legend().legend_handles) == MINE[1:2]


def test_groups_differ_in_shape_when_the_cycle_is_short():
    with my_cycle(["k"]):
        groups = dots(charts.scores(BIRDS))
    assert colors(groups) == 3 * ["#000000"]
    assert len({group.get_marker() for group in groups}) == 3


def test_a_live_figure_keeps_the_courses_colours():
    with my_cycle():
        scene = explorers.biplot().scene
        (panel,) = Shown(scene, **start(scene)).panels
    assert [mark.color for mark in panel.samples] == GROUP_COLORS[:3]
