"""The numbers and claims in the prose of lessons 12 to 16, worked out by each lesson's own code."""

from contextlib import redirect_stdout
from functools import cache
from io import StringIO

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest
from pytest import approx

from pcalesson import explorers, pca, read_table
from pcalesson.charts.variances import chance
from pcalesson.exercises import EXERCISES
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
        f"claims {as_measured.explained_ratio[0]:.1%}",
        f"Ohio, which leaves {len(lesson.table)}",
        f"holds {result.explained_ratio[0]:.1%} of the variance",
    )
    assert set(living.row_names) - set(lesson.table.row_names) == {"Ohio"}
    for found, i in (as_measured, 0), (lesson.everything, 1):
        assert found.columns[found.contributions[:, i].argmax()].startswith("Area")
        assert found.row_names[found.scores[:, i].argmax()] == "Alaska"
    assert np.sign(result.directions[:, 0]).tolist() == [-1, 1, -1, 1, -1]
    assert living.groups[np.argsort(-result.scores[:, 0])[:12]].tolist().count("South") == 11
    assert living.row_names[result.scores[:, 1].argmax()] == "Alaska"
    assert result.contributions[:, 1].argmax() == 0
    divisions = dict(zip(lesson.table.row_names, lesson.table.column("Division"), strict=True))
    assert (divisions["Maine"], divisions["Oregon"]) == (1, 9)


def test_the_answers_of_12():
    lesson, exercise = after("12"), EXERCISES["weather_and_schooling"]
    three = "Frost", "Illiteracy", "Graduates"
    with_code = read_table(lesson.path, totals=True, gap_codes=False)
    tables = [lesson.table.select(columns) for columns in (three, three[1:], three[:2], three[::2])]
    right, *fewer = (pca(table, standardize=True) for table in tables)
    slips = [pca(tables[0]), pca(with_code.select(three), standardize=True), *fewer, lesson.result]
    assert exercise.right == approx(right.explained_ratio[0], abs=0.0005)
    shares = [*(slip.explained_ratio[0] for slip in slips), right.explained_ratio[:2].sum()]
    assert [*exercise.mistakes.values()] == approx(shares, abs=0.0005)
    assert right.directions[0, 0] * right.directions[2, 0] > 0
    assert EXERCISES["states_left"].right == len(tables[0])


def test_13():
    lesson = after("13")
    result, names = lesson.result, lesson.result.row_names
    share, cos2 = result.explained_ratio, result.sample_cos2[:, :2].sum(axis=1)
    figure = explorers.resample_the_table(result)
    first, second = (figure.numbers(component=i)["stray"] for i in (0, 1))
    large = abs(result.loadings[:, 0]) > 0.5
    assert_claims(
        "13",
        f"PC1 holds {share[0]:.1%} of the variance",
        f"PC2 holds {share[1]:.1%}",
        f"PC2 ({share[1]:.1%})",
        f"shows {share[:2].sum():.1%}",
        f"Schoenbeck lies in the middle, with a cos² of {cos2[names.index('Schoenbeck')]:.2f}",
        f"the cos² is {cos2[names.index('Karpov')]:.2f}",
        f"PC1 strays by about {first:.0f}°",
        f"PC2 strays by about {second:.0f}°",
        f"moved by {first:.0f}° on average and PC2 by {second:.0f}°",
        "of {:.2f} to {:.2f} in size".format(*np.sort(abs(result.loadings[large, 0]))[[0, -1]]),
        f"It contributes $0.5^2 = {0.5**2 * 100:g}",
        f"$0.25 \\times 3 = {0.25 * 3}$",
        f"/ 5^2 = {9 / 25}$",
        "`:5.2f`",
    )
    assert large.tolist() == [True] * 7 + [False] * 3 and result.cos2[7:, :2].sum(1).max() < 0.25
    assert result.cos2[7, 2:4].sum() > 0.7
    assert [names[i] for i in np.argsort(-result.scores[:, 0])[:3]] == ["Karpov", "Sebrle", "Clay"]
    assert names[np.hypot(*result.scores[:, :2].T).argmin()] == "Schoenbeck"
    middling = result.analyzed[names.index("Schoenbeck")]
    assert (middling[3], middling[7]) == approx((-1, 0.9), abs=0.1)
    assert len(names) - len({name.lower() for name in names}) == 9
    assert np.sort(result.sample_contributions[:, 1])[-2:].sum() == approx(100 / 3, abs=1)
    assert np.flatnonzero(result.eigenvalues > chance(result)).tolist() == [0]
    assert result.eigenvalues[1] > 0.9 * chance(result)[1]
    assert np.flatnonzero(result.loadings[:, 1] > 0.45).tolist() == [2, 4, 6, 9]
    assert explorers.resample_the_table().numbers(component=1)["stray"] < 4
    again = [pca(lesson.decathlon.values[rows], 1, True).directions[:, 0] for rows in lesson.picks]
    agree = [np.sign(v @ result.directions[:, 0]) * v * result.directions[:, 0] > 0 for v in again]
    assert np.mean(agree, axis=0)[large].min() > 0.9
    assert np.mean(lesson.my_bootstrap(lesson.decathlon.values, lesson.picks)) == approx(first)


def test_14():
    lesson, ks = after("14"), (1, 5, 10, 20, 30, 40, 50)
    validated = [lesson.cross_validate(lesson.train, lesson.train_fat, k) for k in ks]
    curve = explorers.predict_from_scores(lesson.meats, lesson.fat)
    last, tests = curve.numbers(k=100), [curve.numbers(k=k)["test"] for k in range(1, 101)]
    twins = (lesson.test[:, None] == lesson.train).all(axis=2).any(axis=1)
    guesses = lesson.predict(lesson.train, lesson.train_fat, lesson.test, 20)
    apart = lesson.typical_error(guesses[~twins], lesson.test_fat[~twins])
    cultivars = lesson.wines.rows.groups
    agreeing = sum(np.bincount(lesson.cluster[cultivars == one]).max() for one in set(cultivars))
    few = explorers.training_and_test()
    assert_claims(
        "14",
        f"down to {last['training']:.2f}",
        f"falls to about {min(tests):.0f}, and then climbs back to {last['test']:.2f}",
        "| error | " + " | ".join(f"{error:.2f}" for error in validated),
        f"We choose $k = {ks[np.argmin(validated)]}$",
        f"noise keep {few.numbers(table='Pure noise')['training']:.0%}",
        f"{twins.sum()} of our {len(twins)} test rows",
        f"other {(~twins).sum()}, the error is {apart:.1f}",
        f"all but {len(cultivars) - agreeing} of the {len(cultivars)} wines",
        f"{len(lesson.X) - len(np.unique(lesson.X, axis=0))} rows are exact copies",
        f"| 4.00 | 4.02 | 4 | {101 * 4 - 100 * 4.02:.0f} |",
        by_hand=["3.00", "5.00"],
    )
    firsts = np.sort(np.unique(lesson.train, axis=0, return_index=True)[1])
    again = [lesson.cross_validate(lesson.train[firsts], lesson.train_fat[firsts], k) for k in ks]
    assert np.argmin(again) == np.argmin(validated)
    plain = lesson.regress(lesson.train, lesson.train_fat, lesson.test)
    assert lesson.typical_error(plain, lesson.test_fat) == approx(last["test"])
    assert few.numbers()["training"] > 0.97 and 0.45 < few.numbers()["test"] < 0.55
    tame, wild = (explorers.wild_coefficients().numbers(k=k) for k in (5, 60))
    assert np.corrcoef(tame["recipes"])[0, 1] > 0.95 and np.corrcoef(wild["recipes"])[0, 1] < 0.6
    assert 700 < wild["largest"] / tame["largest"] < 1400


def test_15():
    lesson = after("15")
    shares = explorers.color_two_ways(lesson.result, "tissue", "batch").numbers()
    with_outcome = lesson.between_batches(lesson.result.scores[:, 1], lesson.outcome)
    noise = explorers.pure_noise().numbers(features=2026)
    assert_claims(
        "15",
        f"Tissue goes with {shares['first'][0]:.0%}",
        "the batch goes with {:.0%} of PC2's and {:.0%} of PC3's".format(*shares["second"][1:]),
        f"`outcome` goes with {with_outcome:.0%}",
        f"seems to explain {explorers.confound_the_design().numbers(moved=20)['share']:.0%}",
        f"it is {noise['analysed']:.1f}",
        f"their variance is {noise['fresh']:.1f}",
    )
    assert lesson.between_batches(np.array([-3, -1, 1, 3]), np.array([1, 1, 2, 2])) == 16 / 20
    assert (lesson.result.eigenvalues[:3] > 2 * chance(lesson.result)[:3]).all()
    wide = pca(np.random.default_rng(0).normal(size=(20, 5000)), 1, standardize=True)
    assert wide.eigenvalues[0] == approx(290, abs=8)  # as exercise 5 says


def test_16():
    lesson = after("16")
    figure = explorers.fill_the_gaps(lesson.penguins)
    errors = [figure.numbers(rounds=rounds)["error"] for rounds in (0, 6)]
    assert_claims(
        "16",
        f"from {errors[0]:.0f} g to about {round(errors[1], -1):.0f} g",
        f"score distance is {(7 * 0.6 + 0.8) / 2:g}",
        by_hand=[0.6, 0.8],
    )
    record, X = np.array([40, 17, 230, 3000]), lesson.penguins.values
    assert (X.min(axis=0) < record).all() and (record < X.max(axis=0)).all()
    assert (lesson.penguins.groups[X[:, 2] >= 225] == "Gentoo").all()
    assert lesson.my_residuals(np.array([[7, 1]]), np.array([[0.6], [0.8]]), 0) == approx([5])
    assert lesson.fill_gaps(lesson.X, 4, 5) == approx(lesson.fill_gaps(lesson.X, 4, 0))
    misses = [lesson.fill_gaps(lesson.X, k, 20)[::5, 3] - X[::5, 3] for k in (1, 2, 3, 4)]
    *some, every = np.sqrt(np.mean(np.square(misses), axis=1))
    assert some == approx([490] * 3, abs=10) and every == approx(errors[0])
    wild = pca(np.vstack([X, [4000, 17, 200, 4200]]), 2, standardize=True)
    assert wild.score_distances[-1] > 15 and wild.residuals[-1] < wild.residuals.max() / 2


def test_a():
    assert_claims("A_", f"1 \\times 0.6 = {3 * 0.8 + 0.6:g}$", "(4, 3) / 5 = (0.8, 0.6)")
    shadow = explorers.cast_a_shadow()
    slant = shadow.controls["angle"].options["37°"]
    steps = [shadow.numbers(angle=slant, x=x, y=y)["dot"] for x, y in np.eye(2)]
    assert steps == approx([0.8, 0.6])
