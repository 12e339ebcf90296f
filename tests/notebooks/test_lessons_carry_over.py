"""The numbers and conclusions of lessons 17 to 20 and B, and attempts to break them."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import rankdata
from sklearn.datasets import load_digits, load_wine
from sklearn.decomposition import PCA, FactorAnalysis
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from pcalesson import adequacy, check, datasets, explorers, pca
from tests.harness.drawn import lesson_scene
from tests.harness.lessons import prose, unclaimed_numbers

PUPILS = datasets.pupils()
PROVINCES = datasets.provinces()
MAMMALS = datasets.mammals()
THREE_GROUPS = {(0, 1, 2), (3, 4, 5), (6, 7, 8)}


def assert_claims(number, phrases, made_up=""):
    """`made_up` lists the numbers of a case by hand, and customary limits."""
    for phrase in phrases:
        assert phrase.replace("-", "−") in prose(number).replace("-", "−")
    assert unclaimed_numbers(number, [*phrases, made_up]) == set()


def groups_of(loadings):
    strongest = np.abs(loadings).argmax(axis=1)
    return {tuple(np.flatnonzero(strongest == j).tolist()) for j in set(strongest)}


def test_lesson_17():
    at_13 = lesson_scene("accuracy_against_k").set_controls(k=13)
    first, second = np.array([[0.8, 0.6], [-0.6, 0.8]]) @ ((np.array([12, 10]) - [10, 20]) / [2, 5])
    phrases = [
        "from {1:.0f}% to {0:.0f}%".format(*at_13["Wines"]),
        "from {1:.0f}% to {0:.0f}%".format(*at_13["Digits"]),
        f"= {first:.1f} ",
        f"= {second:.1f}$$",
    ]
    assert_claims("17", phrases, "0.8 0.6")


def test_with_any_seed_the_wines_need_the_scaler_and_two_components_are_about_enough():
    winners = set()
    for seed in range(5):
        X, y = load_wine(return_X_y=True)
        X, _, y, _ = train_test_split(X, y, stratify=y, random_state=seed)

        def accuracy(*steps, X=X, y=y):
            return cross_val_score(make_pipeline(*steps, KNeighborsClassifier()), X, y).mean()

        scaled = [accuracy(StandardScaler(), PCA(k)) for k in (2, 3, 5, 8, 13)]
        assert np.ptp(scaled) * len(X) < 6
        assert min(scaled) > accuracy(PCA(13)) + 0.15
        assert scaled[-1] == accuracy(StandardScaler())
        winners.add(np.argmax(scaled))
    assert len(winners) > 1


def test_each_way_of_misreading_the_digits_is_told_apart():
    X, y = load_digits(return_X_y=True)
    train, test, train_y, test_y = train_test_split(X, y, stratify=y, random_state=0)

    def verdict(*steps, neighbors=5, fit=(train, train_y)):
        model = make_pipeline(*steps, KNeighborsClassifier(neighbors)).fit(*fit)
        return check("digits_missed", (model.predict(test) != test_y).sum())

    assert verdict(PCA(8)).passed
    assert "scaler" in verdict(StandardScaler(), PCA(8)).message
    assert "to the test pictures" in verdict(PCA(8), fit=(test, test_y)).message
    assert "to all the pictures" in verdict(PCA(8), fit=(X, y)).message
    assert "five neighbours" in verdict(PCA(8), neighbors=8).message
    assert "all 64" in verdict().message


def test_lesson_18():
    result = pca(PUPILS, 3, standardize=True)
    best = lesson_scene("turn_the_axes").controls["angle"].still
    turned = lesson_scene("turn_the_axes").set_controls(angle=best)["loadings"]
    assert turned.max(axis=1).min() > 0.7 and abs(turned).min(axis=1).max() < 0.2
    six = pca(PUPILS.values[:, 3:], 2, standardize=True).rotate()
    assert_allclose(turned, six.loadings, atol=0.01)
    assert np.corrcoef(PUPILS.values.T)[3:6, 6:].min() > 0
    assert result.communalities.min() > 0.5 and result.loadings[:, 0].min() > 0.3
    factors = FactorAnalysis(3, rotation="varimax", svd_method="lapack", tol=1e-6)
    common = 1 - factors.fit(result.analyzed).noise_variance_
    assert groups_of(factors.components_.T) == THREE_GROUPS
    assert (common < result.communalities).all()
    phrases = [
        f"Ours has {adequacy(PUPILS).kmo:.2f}",
        f"highest at {best:g}°",
        "{:.2f}^2 + {:.2f}^2 + {:.2f}^2".format(*result.loadings[0]),
        f"communality of {common[1]:.2f} in place of {result.communalities[1]:.2f}",
        "above 0.7, and the other below 0.2",
    ]
    assert_claims("18", phrases, "0.05 0.6 0.5 0.4 0.3 0.8")


def test_the_pupils_three_groups_hold_in_each_school_and_without_any_one_pupil():
    schools = [PUPILS.values[PUPILS.groups == school] for school in set(PUPILS.groups)]
    fewer = [np.delete(PUPILS.values, row, axis=0) for row in range(0, 301, 5)]
    for X in schools + fewer:
        assert groups_of(pca(X, 3, standardize=True).rotate().loadings) == THREE_GROUPS


@pytest.mark.parametrize("seed", range(1, 4))
def test_kaisers_rule_and_parallel_analysis_with_other_seeds(seed):
    rng = np.random.default_rng(seed)

    def eigenvalues(X):
        return np.array([pca(rng.permuted(X, axis=0), None, True).eigenvalues for _ in range(200)])

    shuffled = eigenvalues(PUPILS.values)
    assert np.isin((shuffled > 1).sum(axis=1), [4, 5]).mean() > 0.9
    above = pca(PUPILS, standardize=True).eigenvalues > np.percentile(shuffled, 95, axis=0)
    assert above.tolist() == [True] * 3 + [False] * 6
    assert 8 <= np.median((eigenvalues(rng.normal(size=(60, 20))) > 1).sum(axis=1)) <= 9


def eight_rankings(X):
    def ranks(standardize, signs, kind="scores"):
        result = pca(X, len(signs), standardize)
        assert (result.directions[:, 0] > 0).all()
        return rankdata(-getattr(result, kind) * signs @ result.eigenvalues[: len(signs)])

    ways = [
        (standardize, signs) for standardize in (True, False) for signs in ([1], [1, 1], [1, -1])
    ]
    ways += [(True, signs, "standard_scores") for signs in ([1, 1], [1, -1])]
    return np.array([ranks(*way) for way in ways], dtype=int)


def test_lesson_19():
    result, rankings = pca(PROVINCES, 2, standardize=True), eight_rankings(PROVINCES)
    of = dict(zip(PROVINCES.row_names, rankings.T, strict=True))
    assert pca(PROVINCES, 0.8, standardize=True).k == 2
    assert max(*of["Shanghai"], *of["Beijing"]) == 3
    assert max(*of["Guangdong"], *of["Zhejiang"], *of["Tianjin"]) == 6
    assert of["Beijing"][-2] == of["Shanghai"][-1] == 1
    assert PROVINCES.row_names[abs(rankings[1] - rankings[2]).argmax()] == "Xinjiang"
    assert (np.ptp(rankings, axis=0) >= 10).sum() >= 8
    assert set(PROVINCES.values.var(axis=0).argsort()[-2:]) == {0, 4}  # food and transport
    hainan = result.analyzed[PROVINCES.row_names.index("Hainan")]
    assert hainan[1] == result.analyzed[:, 1].min() and abs(hainan[[0, 4]]).max() < 0.4
    phrases = [
        "scores {:.3f} and {:.3f}".format(*result.scores[PROVINCES.row_names.index("Shanghai")]),
        f"holds only {result.explained_ratio[1]:.1%}",
        f"Most: {(rankings[1] != rankings[2]).sum()} of the 31",
        "from {1}th to {2}th".format(*of["Xinjiang"]),
        f"between {of['Guangdong'].min()}nd and {of['Guangdong'].max()}th",
        f"hold {result.explained_ratio[:2].sum():.0%}",
    ]
    assert_claims("19", phrases)


def test_without_any_one_province_the_flip_still_changes_most_ranks():
    for row in range(31):
        rankings = eight_rankings(np.delete(PROVINCES.values, row, axis=0))
        assert (rankings[1] != rankings[2]).mean() > 0.5


def test_lesson_20():
    logged = MAMMALS.select("brain_kg", "body_kg").log()
    table = logged.select("sleep_h", "rem_sleep_h", "brain_kg", "body_kg")
    result = pca(table, 2, standardize=True)
    sleep, rem, brain, body = result.loadings
    everyone = logged.select("sleep_h", "body_kg")
    used = np.isin(everyone.row_names, table.row_names)
    diet = everyone.column("diet")

    def correlation(rows):
        return f"{np.corrcoef(everyone.values[rows].T)[0, 1]:.2f}"

    assert sum("elephant" in name for name in np.array(everyone.row_names)[~used]) == 2
    others = [pca(np.delete(table.values, row, axis=0), 1, True) for row in range(len(table))]
    cosines = [abs(other.directions[:, 0] @ result.directions[:, 0]) for other in others]
    assert np.degrees(np.arccos(min(cosines))) < 4
    phrases = [
        f"the {len(table)} of {len(everyone)} mammals",
        f"only {len(MAMMALS.select(MAMMALS.numeric_columns))} mammals",
        f"hold {result.explained_ratio[:2].sum():.0%}",
        f"PC1 ({result.explained_ratio[0]:.0%}) sets body mass (loading {body[0]:.2f})",
        f"brain mass ({brain[0]:.2f}) against sleep ({sleep[0]:.2f}) and REM sleep ({rem[0]:.2f})",
        f"PC2 ({result.explained_ratio[1]:.0%})",
        f"({rem[1]:.2f}). The {table.row_names[result.scores[:, 1].argmax()].lower()}",
        f"alone makes {result.sample_contributions[:, 1].max():.0f}%",
        f"{correlation(used)} in these {used.sum()}",
        f"{correlation(~used)} in the other {(~used).sum()}",
        f"plant eaters ({correlation(diet == 'herbi')})",
        f"eat everything ({correlation(diet == 'omni')})",
        f"correlation of {correlation(slice(None))}",
    ]
    assert_claims("20", phrases)


def test_notebook_b():
    C = np.array([[3, 2, 0], [2, 4, 2], [0, 2, 5]])
    for value, vector in (7, (1, 2, 2)), (4, (2, 1, -2)), (1, (2, -2, 1)):
        assert f"\\frac{{{vector}}}{{3}}" in prose("B_")
        assert_allclose(C @ vector, np.multiply(value, vector))
    assert len(explorers.touch_the_circle().numbers(level=3)["points"]) == 4
    R = np.array([[1, 0.3, 0], [0.3, 1, 0.4], [0, 0.4, 1]])
    assert_allclose(np.linalg.eigvalsh(R), [0.5, 1, 1.5])
    assert_allclose(R @ [3, 5, 4], [4.5, 7.5, 6])
    assert_claims("B_", [])
