"""The exercises in which learners draw a plot."""

import matplotlib
import matplotlib.pyplot as plt
import pytest

from pcalesson import check
from tests.exercises.test_earlier import SOLUTIONS
from tests.exercises.test_exercises import notebook_names, solution_of

matplotlib.use("agg")


def feedback_on(name, right, wrong):
    """On the worked solution, with one part of it replaced."""
    source = SOLUTIONS[name] if name in SOLUTIONS else solution_of(name)
    names = notebook_names("draw_scores")
    assert right in source
    plt.close("all")
    exec(source.replace(right, wrong), names)
    feedback = check(name, names["ax"])
    plt.close("all")
    return feedback


DOTS = "ax.scatter(athletes.scores[:, 0], athletes.scores[:, 1])"
ACROSS = 'f"PC1 ({athletes.explained_ratio[0]:.1%})"'
BY_SCIKIT_LEARN = (
    "from sklearn import decomposition, preprocessing; "
    "z = preprocessing.scale(datasets.decathlon().values); "
    "ax.scatter(*(decomposition.PCA(2).fit_transform(z) * [1, -1]).T)"
)
UP = '"share of the variance (%)"'
BOTH_LABELS = f'"component")\nax.set_ylabel({UP}'
BARS = "range(1, 11), 100 * athletes.explained_ratio"


@pytest.mark.parametrize(
    ("name", "right", "other"),
    [
        ("draw_scores", DOTS, "ax.plot(*athletes.flip(1).scores.T, 'o'); ax.axhline(0)"),
        ("draw_scores", DOTS, "for point in athletes.scores[::-1]: plt.scatter(*point)"),
        ("draw_scores", ACROSS, "'Principal component 1, 33 percent'"),
        ("draw_scores", ACROSS, "'PC 1: 32,72 %'"),
        ("draw_scores", ACROSS, "'First principal component (32.7%)'"),
        ("draw_scores", DOTS, BY_SCIKIT_LEARN),
        ("draw_scores", DOTS, f"{DOTS}; ax.plot(0, 0, '+')"),
        ("draw_scores", DOTS, f"{DOTS}; ax.scatter(*athletes.scores.mean(axis=0))"),
        ("draw_scree", BOTH_LABELS, "'主成分'); ax.set_ylabel('方差贡献率'"),
        ("draw_scree", BOTH_LABELS, "'Hauptkomponente'); ax.set_ylabel('Anteil (%)'"),
        ("draw_scores", ACROSS, "'PC1,32.7%'"),
        ("draw_scores", ACROSS, "'主成分1（32.7％）'"),
        ("draw_scores", ACROSS, "'第一主成分 32.7%'"),
        ("draw_scores", ACROSS, "'Hauptkomponente 1: 32,7 %'"),
        ("draw_scree", "range(1, 11)", "[f'第{i + 1}主成分' for i in range(10)]"),
        ("draw_scores", 'set_aspect("equal")', "axis('equal')"),
        ("draw_scree", "range(1, 11)", "[f'PC{i + 1}' for i in range(10)]"),
        ("draw_scree", BARS, "np.arange(10) + 1, (100 * athletes.explained_ratio).round()"),
    ],
)
def test_right_plots_in_other_forms(name, right, other):
    assert feedback_on(name, right, other).passed


@pytest.mark.parametrize(
    ("name", "right", "wrong", "message"),
    [
        ("draw_scores", DOTS, "", "no dots yet"),
        ("draw_scores", DOTS, "ax.scatter(*athletes.scores.T[::-1])", "Swap them"),
        ("draw_scores", DOTS, "ax.scatter(athletes.scores[0], athletes.scores[1])", "two rows"),
        ("draw_scores", DOTS, "ax.scatter(*athletes.directions.T)", "the directions"),
        ("draw_scores", DOTS, "ax.scatter(*athletes.scores[1:].T)", "not the 41 scores"),
        ("draw_scores", "scores[:, 1]", "scores[:, 0]", "not the 41 scores"),
        ("draw_scores", ACROSS, "'x'", "axis across is PC1"),
        ("draw_scores", ACROSS, "'PC2 (32.71%)'", "axis across is PC1"),
        ("draw_scree", BOTH_LABELS, "'方差贡献率（％）'); ax.set_ylabel('主成分'", "swapped"),
        ("draw_scores", ACROSS, "'PC1 (0.33)'", "in percent"),
        ("draw_scores", "explained_ratio[1]", "explained_ratio[0]", "axis of PC2"),
        ("draw_scores", '"equal"', '"auto"', "not equal"),
        ("draw_scores", DOTS, f"{DOTS}; ax.cla()", "no dots yet"),
        ("draw_scree", "ax.bar", "ax.plot", "no bars yet"),
        ("draw_scree", BARS, "[1, 2], athletes.explained_ratio[:2]", "each of the ten"),
        ("draw_scree", "100 * athletes.explained_ratio", "athletes.eigenvalues", "eigenvalues"),
        ("draw_scree", "explained_ratio", "explained_ratio.cumsum()", "cumulative"),
        ("draw_scree", "explained_ratio", "explained_ratio[::-1]", "from the largest"),
        ("draw_scree", "range(1, 11)", "range(10)", "stand at 1"),
        ("draw_scree", '"component"', '""', "name both axes"),
        ("draw_scree", '"component"', '"share (%)"', "counts the components"),
        ("draw_scree", BOTH_LABELS, "'variance'); ax.set_ylabel('component'", "swapped"),
        ("draw_scree", '"component"', '"event"', "counts the components"),
        ("draw_scree", UP, '"eigenvalue"', "what each component holds"),
        ("draw_scree", UP, '"cumulative variance (%)"', "what each component holds"),
        ("draw_scores", ACROSS, "'Second principal component (32.7%)'", "axis across is PC1"),
        ("draw_scree", "100 * ", "", "Multiply them by 100"),
    ],
)
def test_wrong_plots(name, right, wrong, message):
    feedback = feedback_on(name, right, wrong)
    assert feedback.status == "wrong" and message in feedback.message


def test_the_dots_in_place_of_the_plot():
    assert "plt.subplot() returned" in check("draw_scores", plt.scatter([1], [2])).message
    assert "drop the s" in check("draw_scores", plt.subplots()).message
    plt.close("all")
