"""The four charts, as a user gets them: what they draw, name and refuse."""

import re
from io import BytesIO

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_hex
from matplotlib.path import Path
from matplotlib.text import Text
from numpy.testing import assert_allclose
from pytest import approx

from pcalesson import charts, datasets, pca
from pcalesson.charts.variances import shuffles
from pcalesson.core.thinning import thinned
from pcalesson.plots.marks import Arrow
from tests.charts.reading import all_dots, assert_apart, dots, key, names, noise, tips, words
from tests.explorers.by_numpy import PENGUINS, SPECIES, scores, spectrum, standard

pytestmark = pytest.mark.filterwarnings("error")

DECATHLON = datasets.decathlon()
ATHLETES = pca(DECATHLON, 3, standardize=True)
BIRDS = pca(datasets.penguins(), standardize=True)
MAPS = [charts.scores, charts.biplot, charts.circle]
every_chart = pytest.mark.parametrize("chart", [charts.scree, *MAPS])


@every_chart
def test_a_chart_is_an_ordinary_figure(chart):
    before = dict(matplotlib.rcParams)
    ax = chart(ATHLETES)
    assert ax is plt.gca() and dict(matplotlib.rcParams) == before
    assert not any(part.get_animated() for part in ax.figure.findobj())
    for kind in "png", "svg", "pdf":
        ax.figure.savefig(file := BytesIO(), format=kind)
        assert file.tell() > 5000
    figure, (left, right) = plt.subplots(1, 2)
    assert chart(ATHLETES, right) is right
    assert not left.has_data() and right.has_data() and len(figure.axes) == 2


@pytest.mark.parametrize("chart", MAPS)
def test_the_axes_say_what_they_are(chart):
    ax = chart(BIRDS, components=(3, 1))
    assert (ax.get_xlabel(), ax.get_ylabel(), ax.get_aspect()) == ("PC3 (9.1%)", "PC1 (68.8%)", 1)


def test_scree():
    ax = charts.scree(ATHLETES, running=True, shuffled=True)
    percents = 10 * spectrum(standard(DECATHLON.values))
    assert [bar.get_height() for bar in ax.patches] == approx(percents)
    colors = [to_hex(bar.get_facecolor()) for bar in ax.patches]
    assert colors.count(colors[0]) == 3
    running, chance = (line.get_ydata() for line in ax.lines)
    assert running == approx(percents.cumsum())
    assert percents[0] > chance[0] > 17 and percents[3] < chance[3]
    assert max(ax.get_yticks()) == 100
    assert ax.get_ylabel() == "proportion of variance (%)"
    assert key(ax)[1][2:] == ["cumulative proportion", "parallel analysis (highest of 20)"]
    assert words(charts.scree(BIRDS)) == ["68.8", "19.3", "9.1", "2.7"]
    assert charts.scree(pca(datasets.digits())).get_xlabel() == "component (the first 30 of 64)"


def test_shuffles_keep_each_column_and_are_as_good_as_fresh_ones():
    X, rng = standard(datasets.wine().values), np.random.default_rng(1)
    tables = list(shuffles(X))
    assert all((np.sort(table, axis=0) == np.sort(X, axis=0)).all() for table in tables)
    ours = np.array([spectrum(table) for table in tables])
    fresh = np.array([spectrum(rng.permuted(X, axis=0)) for _ in range(200)])
    assert_allclose(ours.mean(axis=0), fresh.mean(axis=0), atol=0.04)
    assert ours.std(axis=0).mean() == approx(fresh.std(axis=0).mean(), rel=0.2)


def test_groups_get_colours_shapes_and_ellipses():
    ax, Z = charts.scores(BIRDS, ellipses=True), scores(standard(PENGUINS))[:, :2]
    title, entries = key(ax)
    assert entries == ["Adelie", "Chinstrap", "Gentoo"] and "95% of each group" in title
    assert len({d.get_color() for d in dots(ax)}) == len({d.get_marker() for d in dots(ax)}) == 3
    for name, group in zip(entries, dots(ax), strict=True):
        assert_allclose(group.get_xydata(), Z[name == SPECIES])
        (ring,) = [x for x in ax.lines if x.get_color() == group.get_color() and x is not group]
        assert 0.92 < Path(ring.get_xydata()).contains_points(Z[name == SPECIES]).mean() < 0.99


@pytest.mark.parametrize("level", [0.5, 0.68, 0.995])
@pytest.mark.parametrize("chart", [charts.scores, charts.biplot])
def test_an_ellipse_holds_the_proportion_that_was_asked_for(chart, level):
    ax = chart(pca(noise(20_000, 2) * [3, 1]), ellipses=level)
    (ring,) = [line for line in ax.lines if line.get_zorder() == 2.5]
    assert Path(ring.get_xydata()).contains_points(all_dots(ax)).mean() == approx(level, abs=0.01)
    assert f"{100 * level:g}%" in key(ax)[0]


def test_a_measurement_gets_a_colour_scale():
    ax, points = charts.scores(ATHLETES, color="points"), DECATHLON.column("points")
    bar = ax.figure.axes[1]
    assert (bar.get_ylabel(), bar.get_ylim()) == ("points", (points.min(), points.max()))
    for shade in dots(ax):
        for x in shade.get_xdata():
            fraction = (points[ATHLETES.scores[:, 0] == x][0] - points.min()) / np.ptp(points)
            assert shade.get_color() == approx(plt.get_cmap()(fraction), abs=0.07)
    assert len(all_dots(ax)) == 41


@pytest.mark.parametrize(
    ("color", "entries"),
    [
        (np.arange(342) % 3 + 1, ["1", "2", "3"]),
        (np.arange(342) > 9, ["False", "True"]),
        (["a", None, np.nan] * 114, ["(missing)", "a"]),
        (pd.Series([None, *range(341)], dtype="Int64"), ["(missing)"]),
        (["_x", "$a$"] * 171, ["$a$", "_x"]),
        (
            ["z"] * 300 + [f"g{i:02}" for i in range(42)],
            ["(other)", *map("g0{}".format, range(8)), "z"],
        ),
    ],
)
def test_other_ways_to_colour(color, entries):
    ax = charts.scores(BIRDS, color=color)
    assert key(ax)[1] == entries and len(all_dots(ax)) == 342


def test_a_table_of_one_column_gives_colours_and_their_title():
    bar = charts.scores(ATHLETES, color=DECATHLON.select("points")).figure.axes[1]
    assert (bar.get_ylabel(), bar.get_ylim()[1]) == ("points", 8893)


def test_a_result_cut_to_k_is_that_of_pca_with_k():
    cut, direct = ATHLETES.keep(2), pca(DECATHLON, 2, standardize=True)
    for name in "scores", "loadings", "residuals", "score_distances":
        assert_allclose(getattr(cut, name), getattr(direct, name))
    assert (cut.k, ATHLETES.k) == (2, 3)
    with pytest.raises(ValueError, match="PC4 was not kept"):
        ATHLETES.keep(4)


def test_a_series_of_colours_is_matched_by_name():
    frame = pd.DataFrame(noise(6, 3), index=list("uvwxyz"))
    result, kinds = pca(frame), pd.Series(list("aabbbb"), frame.index)
    assert_allclose(
        dots(charts.scores(result, color=kinds[::-1]))[0].get_xdata(), result.scores[:2, 0]
    )


@pytest.mark.parametrize("chart", [charts.scores, charts.biplot])
def test_every_athlete_is_named_and_no_names_overlap_even_after_restyling(chart):
    ax = chart(ATHLETES)
    assert set(DECATHLON.row_names) <= set(words(ax))
    assert_apart(ax)
    ax.figure.set_size_inches(10, 8)
    plt.setp(ax.texts, size=12)
    ax.set_title("A title")
    assert set(DECATHLON.row_names) <= set(words(ax))
    assert_apart(ax)
    ax.figure.set_size_inches(3, 3)
    assert_apart(ax)


def test_an_arrows_name_stands_beyond_its_tip_and_on_its_own_side_of_a_neighbour():
    ax = charts.biplot(BIRDS)
    boxes = {text.get_text(): Text.get_window_extent(text) for text in names(ax)}
    middles = {name: box.get_points().mean(axis=0) for name, box in boxes.items()}
    assert middles["body mass"][1] > middles["flipper length"][1]
    origin, *ends = ax.transData.transform([(0, 0), *tips(ax)])
    for middle, end in zip(middles.values(), ends, strict=True):
        assert (middle - end) @ (end - origin) > 0


def test_which_samples_are_named():
    X = noise(5000, 3) * [3, 2, 1]
    X[1234] = 0, 20, 0
    ax = charts.scores(pca(X))
    (ring,) = [line for line in ax.lines if line.get_mfc() == "none"]
    assert words(ax) == ["row 1234"] and ring.get_xydata() == approx(pca(X).scores[[1234], :2])
    assert len(words(charts.scores(ATHLETES, plt.figure(figsize=(3.5, 3.5)).gca()))) == 10
    ax = charts.scores(pca(X), names=[f"s{i}" for i in range(5000)])
    assert words(ax)[0] == "s1234" and len(words(ax)) == 10
    assert key(ax)[0] == "The 10 samples furthest out are named."
    assert sorted(words(charts.scores(ATHLETES, label=["Qi", "Clay"]))) == ["Clay", "Qi"]
    assert words(charts.scores(ATHLETES, label=1)) == ["Casarsa"]
    assert words(charts.scores(ATHLETES, label=0)) == []


def test_users_text_stays_text():
    odd = ["$5 to $10", r"$\bad{$", "<b>&", "第一"]
    frame = pd.DataFrame(noise(4, 4), odd, [f"{name} " * 2 for name in odd])
    with plt.rc_context({"svg.fonttype": "none"}):
        ax = charts.biplot(pca(frame), color=pd.Series([0.1, 0.2, 0.3, 0.4], odd, name=r"$\no$"))
        ax.figure.savefig(file := BytesIO(), format="svg")
    texts = re.findall(">([^<]+)</text>", file.getvalue().decode())
    assert {"$5 to $10", r"$\bad{$", "&lt;b&gt;&amp;", r"$\no$"} <= set(texts)


@pytest.mark.parametrize("standardize", [False, True])
def test_the_biplot_is_what_its_key_says(standardize):
    result = pca(DECATHLON, 2, standardize).flip(1)
    ax = charts.biplot(result, label=0)
    how, factor = re.search(r"loadings ([×÷]) (\d+)\.", key(ax)[0]).groups()
    stretch = int(factor) if how == "×" else 1 / int(factor)
    in_sds = standard(result.scores)
    assert_allclose(all_dots(ax), in_sds[np.argsort(in_sds[:, 0])])
    order = [DECATHLON.columns.index(name) for name in words(ax)]
    assert_allclose(tips(ax), stretch * result.loadings[order])
    assert 0.5 < np.hypot(*tips(ax).T).max() / abs(in_sds).max() < 1.4


@pytest.mark.parametrize("standardize", [False, True])
def test_the_circle_shows_correlations(standardize):
    result = pca(DECATHLON, 2, standardize)
    ax = charts.circle(result, aside=["rank", "points"])
    for name, tip in zip(words(ax), np.vstack([tips(ax), tips(ax, 1)]), strict=True):
        assert tip == approx(np.corrcoef(DECATHLON.column(name), result.scores.T)[0, 1:])
    assert len(words(ax)) == 12 and key(ax)[1] == ["supplementary"]
    assert_apart(ax)


def test_of_many_features_the_longest_get_arrows():
    result = pca(noise(20, 3000), 2)
    ax = charts.circle(result)
    longest = np.argsort(-result.cos2.sum(axis=1))[:10]
    assert words(ax) == [f"feature {j + 1}" for j in longest]
    assert "10 of 3,000 arrows" in key(ax)[0] and len(all_dots(ax)) == 2990
    assert words(charts.biplot(BIRDS, features=["body mass"])) == ["body mass"]


@every_chart
@pytest.mark.parametrize(
    "X",
    [
        noise(3, 2),
        noise(5, 300),
        noise(30, 4) * 1e-12,
        noise(30, 4) * [1e9, 1e3, 1, 0] + 5,
        noise(30, 2) @ noise(2, 5),
    ],
    ids=["tiny", "wide", "small unit", "uneven and constant", "rank-short"],
)
def test_odd_tables(chart, X):
    ax = chart(pca(X))
    ax.figure.canvas.draw()
    for line in [*dots(ax), *(line for line in ax.lines if isinstance(line, Arrow))]:
        points = line.get_xydata()
        assert all(ax.viewLim.contains(*point) for point in points[~np.isnan(points[:, 0])])
    assert_apart(ax)


def test_a_fixed_chart_draws_every_row_and_stays_a_small_file():
    ax = charts.scores(pca(noise(30_000, 3)))
    ax.figure.savefig(file := BytesIO(), format="svg")
    assert len(all_dots(ax)) == 30_000 and file.tell() < 500_000


@pytest.mark.parametrize("d", [2, 3])
def test_thinning_keeps_lone_points_and_rare_groups(d):
    points, groups = noise(100_000, d), np.zeros(100_000, dtype=int)
    points[[7, 8]], points[9], groups[9] = 12 * np.eye(d)[:2], 0, 1
    rows = thinned(points, groups)
    assert {7, 8, 9} <= set(rows) and 1000 < len(rows) < 2000


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: charts.scores(DECATHLON), "Call pca first"),
        (lambda: charts.scores(pca(DECATHLON, 1)), "PC2 was not kept"),
        (lambda: charts.scores(ATHLETES, components=(0, 1)), "count from 1"),
        (lambda: charts.circle(ATHLETES, components=(2, 2)), "two different"),
        (lambda: charts.biplot(pca([[1, 2], [2, 4], [3, 6]])), "PC2 has no variance"),
        (lambda: charts.scores(ATHLETES, color="pionts"), "no column called 'pionts'"),
        (lambda: charts.scores(pca(PENGUINS), color="species"), "one value for each sample"),
        (lambda: charts.scores(ATHLETES, color=[1, 2]), "each of the 41 samples"),
        (lambda: charts.scores(ATHLETES, label=["Bolt"]), "'Bolt', which is not among"),
        (lambda: charts.scores(BIRDS, label=True), "200 names at most"),
        (lambda: charts.circle(ATHLETES, aside="athlete"), "not a column of numbers"),
        (lambda: charts.scree(ATHLETES, most=0), "Give a count"),
        (lambda: charts.scree(ATHLETES, most=True), "Give a count"),
        (lambda: charts.scree(ATHLETES, shuffled=100), "^shuffled "),
        (lambda: charts.scree(ATHLETES, running="no"), "^running "),
        (lambda: charts.scores(ATHLETES, ellipses="confidence"), "^ellipses "),
        (lambda: charts.scores(ATHLETES, ellipses=95), "^ellipses "),
        (lambda: charts.biplot(ATHLETES, ellipses=1), "^ellipses "),
        (lambda: charts.biplot(ATHLETES, ellipses=0.0), "^ellipses "),
        (lambda: charts.scores(ATHLETES, names=True), "^names "),
        (lambda: charts.scores(ATHLETES, names=41 * "x"), "no column called"),
        (lambda: charts.circle(ATHLETES, aside=True), "^aside "),
    ],
)
def test_refusals_name_the_cause_and_leave_no_figure(draw, message):
    with pytest.raises((ValueError, TypeError), match=message):
        draw()
    assert plt.get_fignums() == []


def test_the_shuffled_line_has_a_limit(monkeypatch):
    monkeypatch.setattr("pcalesson.charts.variances.MOST_WORK", 4000)
    with pytest.raises(ValueError, match="too slow for 41 rows"):
        charts.scree(ATHLETES, shuffled=True)


def test_names_may_be_a_columns_name():
    result = pca(datasets.decathlon(), 2, standardize=True)
    texts = {text.get_text() for text in charts.scores(result, names="rank", label=3).texts}
    assert texts - {""} <= set(datasets.decathlon().label("rank")) and len(texts - {""}) > 1
    with pytest.raises(ValueError, match="names='rank' names a column"):
        charts.scores(pca(result.scores), names="rank")


@pytest.mark.parametrize(
    ("column", "legend"),
    [
        (
            pd.to_datetime(["2024-03-01", "2023-12-24", None]).as_unit("ns"),
            ["2023-12-24", "2024-03-01", "(missing)"],
        ),
        (
            pd.Categorical(["high", "low", "medium"], ["low", "medium", "high"], ordered=True),
            ["low", "medium", "high"],
        ),
        (pd.Categorical([10.5, 2.5, 7.5], ordered=True), ["2.5", "7.5", "10.5"]),
    ],
)
def test_dates_and_ordered_categories_in_a_legend(column, legend):
    result = pca(np.random.default_rng(0).normal(size=(12, 3)))
    ax = charts.scores(result, color=pd.Series(column[np.arange(12) % 3]))
    assert [text.get_text() for text in ax.get_legend().texts] == legend


def test_a_name_covers_no_dot_and_hidden_names_are_counted():
    X = np.random.default_rng(0).normal(size=(150, 2))
    result = pca(pd.DataFrame(X, index=[f"sample number {i}" for i in range(150)]))
    ax = charts.scores(result, label=True)
    ax.figure.draw_without_rendering()
    names = [text for text in ax.texts if text.get_text().startswith("sample")]
    shown = [text for text in names if text.get_visible()]
    dots = ax.transData.transform(result.scores)
    assert sum(text.get_window_extent().count_contains(dots) for text in shown) == 0
    assert f"Hidden names: {150 - len(shown)}" in [text.get_text() for text in ax.texts]
