"""The numbers and claims in the prose of lessons 12 to 16, worked out by each lesson's own code."""

from contextlib import redirect_stdout
from functools import cache
from io import StringIO

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest
from pytest import approx
from scipy.spatial.distance import pdist, squareform

from pcalesson import datasets, explorers, pca, read_table
from pcalesson.charts.variances import chance
from pcalesson.exercises import EXERCISES
from pcalesson.explorers.prediction import _coefficients
from pcalesson.launcher.saved_cells import has_tag
from tests.harness.lessons import LESSONS, prose, python_blocks, unclaimed_numbers

matplotlib.use("agg")
pytestmark = pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")


@cache
def after(number):
    """The lesson's names, once its plain cells and its worked solutions have run."""
    names = {}
    with redirect_stdout(StringIO()):
        for cell in LESSONS[number].cells:
            if has_tag(cell, "solution"):
                exec(*python_blocks(cell.source), names)
            elif (cell.cell_type == "code" and not cell.metadata.get("tags")) or has_tag(
                cell, "exercise"
            ):
                exec(cell.source, names)
    plt.close("all")
    return type(
        "Names", (), {name: staticmethod(x) if callable(x) else x for name, x in names.items()}
    )


def assert_claims(number, *phrases, by_hand=()):
    """The prose has each phrase, and no decimal or percentage that is neither here nor printed."""
    for phrase in phrases:
        assert phrase in prose(number)
    assert unclaimed_numbers(number, [*phrases, *map(str, by_hand)]) == set()


def test_12():
    lesson = after("12")
    as_measured, result, living = pca(lesson.measured), lesson.result, lesson.living
    assert_claims(
        "12",
        f"holds {as_measured.explained_ratio[0]:.1%}",
        f"Ohio, which leaves {len(lesson.table)}",
        f"holds {result.explained_ratio[0]:.1%} of the variance",
    )
    assert set(living.row_names) - set(lesson.table.row_names) == {"Ohio"}
    for found, i in (as_measured, 0), (lesson.everything, 1):
        assert found.columns[found.contributions[:, i].argmax()].startswith("Area")
        assert found.row_names[found.scores[:, i].argmax()] == "Alaska"
    assert np.sign(result.directions[:, 0]).tolist() == [-1, 1, -1, 1, -1]
    assert living.groups[np.argsort(-result.scores[:, 0])[:12]].tolist().count("South") == 11
    divisions = dict(zip(lesson.table.row_names, lesson.table.column("Division"), strict=True))
    assert (divisions["Maine"], divisions["Oregon"]) == (1, 9)


def angle(first, second):
    return np.degrees(np.arccos(min(abs(first @ second), 1)))


def pc1(X):
    return pca(X, 1, standardize=True).directions[:, 0]


def each_row_left_out(X):
    return (np.delete(X, row, axis=0) for row in range(len(X)))


def rms(misses):
    return np.sqrt(np.mean(np.square(misses), axis=0))


def test_12s_component_rests_on_no_one_state():
    X = after("12").living.values
    assert max(angle(pc1(X), pc1(rest)) for rest in each_row_left_out(X)) < 3


def test_the_answers_of_12():
    lesson = after("12")
    three = "Frost", "Illiteracy", "Graduates"
    with_code = read_table(lesson.path, totals=True, gap_codes=False)
    tables = [lesson.table.select(columns) for columns in (three, three[1:], three[:2], three[::2])]
    right, *fewer = (pca(table, standardize=True) for table in tables)
    slips = [pca(tables[0]), pca(with_code.select(three), standardize=True), *fewer, lesson.result]
    proportion = right.explained_ratio[0]

    exercise = EXERCISES["frost_loading"]
    frosts = [slips[i].loadings[0, 0] for i in (0, 1, 3, 4)]
    others = [proportion, 100 * proportion, right.directions[0, 0], *frosts, right.loadings[1, 0]]
    assert exercise.right == approx(abs(right.loadings[0, 0]), abs=0.0005)
    assert [*exercise.mistakes.values()] == approx(np.abs(others), rel=0.002)
    assert right.directions[0, 0] * right.directions[2, 0] > 0
    assert EXERCISES["states_left"].right == len(tables[0])

    exercise = EXERCISES["weather_and_schooling"]
    assert exercise.right == approx(proportion, abs=0.0005)
    others = [*(slip.explained_ratio[0] for slip in slips), right.explained_ratio[:2].sum()]
    assert [*exercise.mistakes.values()] == approx(others, abs=0.0005)


def test_the_loading_answers_12s_question_and_the_proportion_does_not():
    table = after("12").table.select("Frost", "Illiteracy", "Graduates")
    X, rng = table.values, np.random.default_rng(0)
    shuffled = [pca(np.c_[rng.permutation(X[:, 0]), X[:, 1:]], 1, True) for _ in range(200)]
    proportion = np.mean([one.explained_ratio[0] for one in shuffled])
    assert f"still about {proportion:.0%}" in prose("12")
    by_chance = np.quantile([abs(one.loadings[0, 0]) for one in shuffled], 0.95)
    real = [abs(pca(rest, 1, True).loadings[0, 0]) for rest in each_row_left_out(X)]
    assert by_chance < 0.6 and min(real) > 0.75
    elsewhere = X[table.column("Region") != "South"]
    assert -0.2 < np.corrcoef(elsewhere.T)[0, 2] < 0


def test_13():
    lesson = after("13")
    result, names = lesson.result, lesson.result.row_names
    proportion, cos2 = result.explained_ratio, result.sample_cos2[:, :2].sum(axis=1)
    residuals = result.keep(2).residuals
    middle, best = names.index("Schoenbeck"), names.index("Karpov")
    figure = explorers.resample_the_table(result)
    first, second = (figure.numbers(component=i)["stray"] for i in (0, 1))
    large = abs(result.loadings[:, 0]) > 0.5
    highest = np.argsort(-result.scores[:, 0])[:3]
    assert_claims(
        "13",
        f"PC1 holds {proportion[0]:.1%} of the variance",
        f"PC2 ({proportion[1]:.1%})",
        f"shows {proportion[:2].sum():.1%}",
        f"Schoenbeck's residual is {residuals[middle]:.2f}",
        f"Karpov's is a little larger, at {residuals[best]:.2f}",
        f"Schoenbeck's cos² is {cos2[middle]:.2f}, and Karpov's is {cos2[best]:.2f}",
        f"PC1 strays by about {first:.0f}°",
        f"PC2 strays by about {second:.0f}°",
        f"strayed by {first:.0f}° on average and PC2 by {second:.0f}°",
        f"highest results make {result.sample_contributions[highest, 0].sum():.0f}% of PC1",
        f"it turns by {angle(lesson.others.directions[:, 0], result.directions[:, 0]):.0f}°",
        "of {:.2f} to {:.2f} in size".format(*np.sort(abs(result.loadings[large, 0]))[[0, -1]]),
        f"It contributes $0.5^2 = {0.5**2 * 100:g}",
        f"$0.25 \\times 3 = {0.25 * 3}$",
        f"/ 5^2 = {9 / 25}$",
        "`:5.2f`",
    )
    assert large.tolist() == [True] * 7 + [False] * 3 and result.cos2[7:, :2].sum(1).max() < 0.25
    assert result.cos2[7, 2:4].sum() > 0.7
    assert [names[i] for i in highest] == ["Karpov", "Sebrle", "Clay"]
    assert np.flatnonzero(abs(lesson.others.loadings) > 0.3).tolist() == [0, 1, 4, 5]
    assert np.hypot(*result.scores[:, :2].T).argmin() == middle
    assert len(names) - len({name.lower() for name in names}) == 9
    assert np.flatnonzero(result.loadings[:, 1] > 0.45).tolist() == [2, 4, 6, 9]
    assert explorers.resample_the_table().numbers(component=1)["stray"] < 4
    picks = np.random.default_rng(0).integers(41, size=(100, 41))
    again = [pc1(lesson.decathlon.values[rows]) for rows in picks]
    agree = [np.sign(v @ result.directions[:, 0]) * v * result.directions[:, 0] > 0 for v in again]
    assert np.mean(agree, axis=0)[large].min() > 0.9
    assert np.mean(lesson.my_bootstrap(lesson.decathlon.values, picks)) == approx(first)


def test_13s_two_dots_that_touch_are_unlike_athletes():
    result = after("13").result.keep(2)
    pair = [result.row_names.index(name) for name in ("Korkizoglou", "Parkhomenko")]
    assert pdist(result.scores[pair]) < 0.15
    assert pdist(result.analyzed[pair]) > np.median(pdist(result.analyzed))
    assert (result.residuals[pair] > np.quantile(result.residuals, 0.75)).all()


def test_13s_parallel_analysis_depends_on_the_shuffles_and_the_rule():
    result, rng = after("13").result, np.random.default_rng(0)
    tables = rng.permuted(np.tile(result.analyzed, (200, 20, 1, 1)), axis=2)
    values = np.linalg.eigvalsh(tables.mT @ tables / 40)[..., ::-1]
    above_the_line = (result.eigenvalues > values.max(axis=1)).mean(axis=0)
    assert above_the_line[0] == 1
    assert above_the_line[1] == approx(0.3, abs=0.07)
    assert np.flatnonzero(result.eigenvalues > values.mean(axis=(0, 1))).tolist() == [0, 1, 2]
    assert np.flatnonzero(result.eigenvalues > chance(result)).tolist() == [0]


def test_13s_bootstrap_holds_for_other_seeds():
    X = after("13").decathlon.values
    directions = pca(X, 2, standardize=True).directions
    for seed in 1, 2, 3:
        picks = np.random.default_rng(seed).integers(41, size=(100, 41))
        again = [pca(X[rows], 2, standardize=True).directions for rows in picks]
        strays = [[angle(W[:, i], directions[:, i]) for i in (0, 1)] for W in again]
        assert np.mean(strays, axis=0) == approx([17, 37], abs=3)


def test_14():
    lesson, ks = after("14"), (1, 5, 10, 20, 30, 40, 50)
    validated = [lesson.cross_validate(lesson.train, lesson.train_fat, k) for k in ks]
    curve = explorers.predict_from_scores(lesson.meats, "fat")
    last, tests = curve.numbers(k=100), [curve.numbers(k=k)["test"] for k in range(1, 101)]
    twins = (lesson.test[:, None] == lesson.train).all(axis=2).any(axis=1)
    at_20 = lesson.predict(lesson.train, lesson.train_fat, lesson.test, 20) - lesson.test_fat
    at_50 = lesson.predict(lesson.train, lesson.train_fat, lesson.test, 50) - lesson.test_fat
    plain = lesson.regress(lesson.train, lesson.train_fat, lesson.test) - lesson.test_fat
    others = abs(plain) < abs(plain).max()
    few = explorers.training_and_test()
    assert_claims(
        "14",
        f"down to {last['training']:.2f}",
        f"stops falling at about {min(tests):.0f}, and ends at {last['test']:.2f}",
        f"misses by {abs(plain).max():.0f} percentage points",
        f"is {rms(at_50[others]):.2f} at $k = 50$, and {rms(plain[others]):.2f} at $k = 100$",
        "| RMSE | " + " | ".join(f"{error:.2f}" for error in validated),
        f"We choose $k = {ks[np.argmin(validated)]}$",
        f"noise keep {few.numbers(table='Pure noise')['training']:.0%}",
        f"{twins.sum()} of our {len(twins)} test rows",
        f"other {(~twins).sum()}, the RMSE is {rms(at_20[~twins]):.1f}",
        f"{len(lesson.X) - len(np.unique(lesson.X, axis=0))} rows are exact copies",
        f"| 4.00 | 4.02 | 4 | {101 * 4 - 100 * 4.02:.0f} |",
        by_hand=["3.00", "5.00"],
    )
    assert rms(plain) == approx(last["test"])
    assert lesson.rmse(np.array([1, -7]), 0) == 5
    firsts = np.sort(np.unique(lesson.train, axis=0, return_index=True)[1])
    again = [lesson.cross_validate(lesson.train[firsts], lesson.train_fat[firsts], k) for k in ks]
    assert np.argmin(again) == np.argmin(validated)
    assert few.numbers()["training"] > 0.97 and 0.45 < few.numbers()["test"] < 0.55


def test_14s_errors_hold_for_other_splits():
    lesson, rng = after("14"), np.random.default_rng(0)
    X, fat, errors = lesson.X, lesson.fat, []
    for _ in range(100):
        train, test = np.split(rng.permutation(len(X)), [172])
        coefficients = _coefficients(X[train], fat[train])[:, [0, 19, 99]]
        guesses = fat[train].mean() + (X[test] - X[train].mean(axis=0)) @ coefficients
        errors.append(rms(guesses - fat[test, None]))
    at_1, at_20, at_100 = np.transpose(errors)
    assert at_1.mean() > 0.85 * fat.std()
    assert np.quantile(at_20, [0.05, 0.95]) == approx([2, 3], abs=0.25)
    assert np.mean(at_100 > at_20) == approx(4 / 5, abs=0.07)


@pytest.mark.parametrize("seed", range(5))
def test_14s_figures_hold_for_other_rows(seed):
    lesson, rng = after("14"), np.random.default_rng(seed)
    halves = np.split(rng.permutation(172), 2)
    both = np.array([_coefficients(lesson.X[rows], lesson.fat[rows])[:, :60] for rows in halves])
    few, many = both[:, :, 4], both[:, :, 59]
    assert np.corrcoef(few)[0, 1] > 0.9 and np.corrcoef(many)[0, 1] < 0.6
    assert abs(many).max() > 200 * abs(few).max()

    seen, unseen = np.split(rng.permutation(datasets.digits().values), [12])
    result = pca(seen, 10)
    kept = (result.transform(unseen) ** 2).sum() / ((unseen - result.mean) ** 2).sum()
    assert result.explained_ratio[:10].sum() > 0.97 and 0.45 < kept < 0.62


def test_15():
    lesson = after("15")
    proportions = explorers.color_two_ways(lesson.result, "tissue", "batch").numbers()
    scores, rng = lesson.result.scores, np.random.default_rng(0)
    with_outcome = lesson.between_batches(scores[:, 1], lesson.outcome)
    batches = np.unique(lesson.batch, return_inverse=True)[1]
    at_random = [lesson.between_batches(scores[:, 1], rng.permutation(batches)) for _ in range(999)]
    assert np.mean(at_random) == approx(4 / 56, abs=0.01)  # (groups − 1) ÷ (samples − 1)
    spreads = lesson.bladder.values.std(axis=1)
    noise = explorers.pure_noise().numbers(features=2026)
    assert_claims(
        "15",
        f"Tissue explains {proportions['first'][0]:.0%}",
        "batch explains {:.0%} of PC2's and {:.0%} of PC3's".format(*proportions["second"][1:]),
        f"at random would get about {4 / 56:.0%}",
        f"`outcome` explains {with_outcome:.0%}",
        f"a correlation of {np.corrcoef(spreads, scores[:, 0])[0, 1]:.2f}",
        f"seems to explain {explorers.confound_the_design().numbers(moved=20)['share']:.0%}",
        f"it is {noise['analysed']:.1f}",
        f"their variance is {noise['fresh']:.1f}",
    )
    assert lesson.between_batches(np.array([-3, -1, 1, 3]), np.array([1, 1, 2, 2])) == 16 / 20
    assert (lesson.result.eigenvalues[:3] > 2 * chance(lesson.result)[:3]).all()
    assert np.round([lesson.bladder.values.min(), lesson.bladder.values.max()]).tolist() == [3, 14]
    wide = pca(np.random.default_rng(0).normal(size=(20, 5000)), 1, standardize=True)
    assert wide.eigenvalues[0] == approx(290, abs=8)  # as exercise 5 says


def test_15s_tissue_and_batch_rest_on_no_one_sample():
    lesson = after("15")
    X = pca(lesson.bladder, 56).scores  # the same distances, in far fewer columns
    tables = map(each_row_left_out, (X, lesson.tissue, lesson.batch))
    for rest, tissue, batch in zip(*tables, strict=True):
        first, second, third = pca(rest, 3).scores.T
        assert lesson.between_batches(first, tissue) == approx(0.60, abs=0.07)
        assert lesson.between_batches(second, batch) == approx(0.40, abs=0.07)
        assert lesson.between_batches(third, batch) == approx(0.52, abs=0.08)
        cancer, normal = (first[(batch == "batch 2") & (tissue == t)] for t in ("Cancer", "Normal"))
        assert abs(cancer[:, None] - normal).min() > 10


@pytest.mark.parametrize("seed", range(3))
def test_15s_counts_show_the_library_size_unless_they_are_scaled(seed):
    rng = np.random.default_rng(seed)
    is_ill = np.arange(20) % 2
    depths = rng.uniform(0.5, 2, 20)
    effects = np.outer(rng.normal(0, 0.2, 500), is_ill)
    counts = rng.poisson(rng.lognormal(6, 1.5, (500, 1)) * np.exp(effects) * depths)
    unscaled = pca(np.log2(counts.T + 1), 1).correlations(np.log(depths))
    scaled = pca(after("15").prepare_counts(counts), 1).correlations(is_ill)
    assert abs(unscaled) > 0.99 and abs(scaled) > 0.99


def test_16():
    lesson = after("16")
    X = lesson.penguins.values
    figure = explorers.fill_the_gaps(lesson.penguins)
    errors = [figure.numbers(rounds=rounds)["error"] for rounds in (0, 6)]
    by_line = rms(lesson.slope * X[::5, 2] + lesson.intercept - X[::5, 3])
    *some, every = (rms(lesson.fill_gaps(lesson.X, k, 20)[::5, 3] - X[::5, 3]) for k in range(1, 5))
    assert_claims(
        "16",
        f"from {errors[0]:.0f} g to about {round(errors[1], -1):.0f} g",
        f"Mahalanobis distance is {(7 * 0.6 + 0.8) / 2:g}",
        "miss by {:.0f}, {:.0f} and {:.0f} g".format(*some),
        f"better than PCA**, at {by_line:.0f} g",
        by_hand=[0.6, 0.8],
    )
    assert every == approx(errors[0])
    assert lesson.my_residuals(np.array([[7, 1]]), np.array([[0.6], [0.8]]), 0) == approx([5])
    wild = pca(np.vstack([X, [4000, 17, 200, 4200]]), 2, standardize=True)
    assert wild.score_distances[-1] > 15 and wild.residuals[-1] < wild.residuals.max() / 2
    heaviest = X[:, 3] > 5500
    guesses = lesson.fill_gaps(np.where(np.outer(heaviest, [0, 0, 0, 1]), np.nan, X), 1, 20)
    assert (guesses[heaviest, 3] < X[heaviest, 3]).all()


def test_only_its_residual_finds_16s_record():
    lesson = after("16")
    X, result = lesson.penguins.values, lesson.result
    record = (result.analyzed * result.scale + result.mean)[-1]
    assert "bill {:.0f} mm long and {:.0f} mm deep, flipper {:.0f} mm".format(*record) in prose(
        "16"
    )
    assert (X.min(axis=0) < record).all() and (record < X.max(axis=0)).all()
    assert (lesson.penguins.groups[X[:, 3] >= record[3]] == "Gentoo").all()
    to_fifth_nearest = np.sort(squareform(pdist(result.scores)), axis=1)[:, 5]
    assert to_fifth_nearest[-1] < np.median(to_fifth_nearest)
    assert result.score_distances[-1] < np.median(result.score_distances)
    for rest in each_row_left_out(X):
        assert pca(np.vstack([rest, record]), 2, True).residuals.argmax() == len(rest)


@pytest.mark.parametrize("first", range(5))
def test_a_line_imputes_better_than_pca_whichever_fifth_is_hidden(first):
    X = datasets.penguins().values
    hidden = np.arange(len(X)) % 5 == first
    line = np.polyfit(X[~hidden, 2], X[~hidden, 3], 1)
    by_line = rms(np.polyval(line, X[hidden, 2]) - X[hidden, 3])
    with_gaps = np.where(np.outer(hidden, [0, 0, 0, 1]), np.nan, X)
    for k in 1, 2, 3:
        by_pca = rms(after("16").fill_gaps(with_gaps, k, 20)[hidden, 3] - X[hidden, 3])
        assert by_line < by_pca < 0.7 * X[:, 3].std()


def test_a():
    assert_claims("A_", f"1 \\times 0.6 = {3 * 0.8 + 0.6:g}$", "(4, 3) / 5 = (0.8, 0.6)")
    shadow = explorers.cast_a_shadow()
    slant = shadow.controls["angle"].options["37°"]
    steps = [shadow.numbers(angle=slant, x=x, y=y)["dot"] for x, y in np.eye(2)]
    assert steps == approx([0.8, 0.6])
