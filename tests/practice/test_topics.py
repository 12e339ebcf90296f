"""Every topic over hundreds of seeds, against answers that are computed another way."""

import json
import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from numpy.testing import assert_allclose

from pcalesson import practice
from pcalesson.locale import english
from pcalesson.practice.dice import Dice
from pcalesson.practice.lessons import LESSONS, TOPICS
from pcalesson.practice.puzzle import either_sign
from pcalesson.practice.text import Formula

SEEDS = 200
THE_FIVE = ["covariance", "eigenvalues", "eigenvalues_3x3", "eigenvector", "scores"]
PINNED = json.loads(Path(__file__).with_name("pinned.json").read_text("utf-8"))


def first_scores(X):
    U, s, _ = np.linalg.svd(X - X.mean(axis=0))
    assert s[0] > 1.2 * s[1]
    return U[:, 0] * s[0]


def distinct_eigenvalues(C):
    values = np.linalg.eigvalsh(C)
    assert values[0] > 0.5 and np.diff(values).min() > 0.5
    return values[::-1]


def nearest_option(X, options):
    (letter,) = [one for one, C in options.items() if np.allclose(np.cov(X.T), C, atol=0.05)]
    return letter


def loadings_by_way_of_the_matrix(directions, eigenvalues, component):
    U, s, _ = np.linalg.svd(directions @ np.diag(eigenvalues) @ directions.T)
    return U[:, component - 1] * np.sqrt(s[component - 1])


def transformed(mean_, components_, sample, component):
    assert_allclose(components_ @ components_.T, np.eye(3), atol=1e-12)
    return np.linalg.solve(components_.T, sample - mean_)[component - 1]


def proportion_in(sdev, rotation, component):
    C = rotation @ np.diag(sdev) ** 2 @ rotation.T
    return distinct_eigenvalues(C)[component - 1] / np.trace(C)


def kept_part(loadings):
    return loadings @ loadings.T


ANOTHER_WAY = {
    "centering": lambda X: (np.eye(len(X)) - 1 / len(X)) @ X,
    "covariance": lambda X: np.cov(X.T),
    "correlation": lambda C: np.sign(C[0, 1]) * np.sqrt(1 - np.linalg.det(C) / C[0, 0] / C[1, 1]),
    "read_cloud": nearest_option,
    "eigenvalues": distinct_eigenvalues,
    "eigenvector": lambda C: np.linalg.eigh(C)[1][:, -1],
    "proportion": lambda eigenvalues, k: np.sort(eigenvalues / eigenvalues.sum())[-k:].sum(),
    "choose_k": lambda eigenvalues, target: (
        np.searchsorted(eigenvalues.cumsum() / eigenvalues.sum(), target) + 1
    ),
    "projection": lambda sample, mean, direction: np.linalg.lstsq(
        direction[:, None], sample - mean
    )[0][0],
    "reconstruction": lambda score, mean, direction: np.array([[score]]) @ [direction] + mean,
    "reconstruction_error": lambda eigenvalues, k: np.sort(eigenvalues)[:-k].sum(),
    "scores": first_scores,
    "standardizing": lambda values: (values - values.mean()) / values.std(ddof=1),
    "loadings": loadings_by_way_of_the_matrix,
    "prcomp": proportion_in,
    "scikit_learn": transformed,
    "communality": lambda loadings, feature: kept_part(loadings)[feature - 1, feature - 1],
    "spss": lambda loadings, component: 25 * np.linalg.eigvalsh(kept_part(loadings))[-component],
    "eigenvalues_3x3": distinct_eigenvalues,
}


@cache
def problems(topic):
    return [practice.problem(topic, seed) for seed in range(SEEDS)]


def digest(topic):
    """Of the numbers alone, so that the words can change."""
    numbers = [[one.given, one.answer] for one in problems(topic)]
    text = json.dumps(numbers, default=lambda array: (array.round(6) + 0).tolist())
    return sha256(text.encode()).hexdigest()[:16]


def test_the_topics_are_in_the_courses_order():
    assert practice.topics == list(ANOTHER_WAY)
    lessons = [topic.lesson for topic in TOPICS.values()]
    assert lessons == sorted(lessons) and list(dict.fromkeys(lessons)) == list(LESSONS)


@pytest.mark.parametrize("topic", practice.topics)
def test_the_answer_is_right_and_passes_when_rounded(topic):
    for problem in problems(topic):
        expected = ANOTHER_WAY[topic](**problem.given)
        assert problem.judge(expected), problem.seed
        if problem.puzzle.choice:
            assert problem.answer == expected
            continue
        form = either_sign if topic in ("eigenvector", "scores", "loadings") else np.asarray
        assert_allclose(form(problem.answer), form(np.squeeze(expected)), atol=1e-9)
        assert problem.judge(np.round(expected, 2)), problem.seed


@pytest.mark.parametrize("topic", [topic for topic in practice.topics if topic != "read_cloud"])
def test_each_mistake_is_told_from_the_answer_and_from_the_others(topic):
    for problem in problems(topic):
        for mistake in problem.puzzle.mistakes:
            verdict = problem.judge(mistake.value)
            assert verdict.mistake == mistake.what, problem.seed
            assert verdict.message == f"{mistake.what} {english(mistake.here)}"


@pytest.mark.parametrize("topic", THE_FIVE)
def test_there_are_many_problems_and_all_are_whole(topic):
    inputs = [next(iter(problem.given.values())) for problem in problems(topic)]
    assert len({str(given) for given in inputs}) >= 100
    assert all(given.dtype.kind == "i" and abs(given).max() <= 30 for given in inputs)


@pytest.mark.parametrize("topic", practice.topics)
def test_a_seed_gives_what_it_always_has(topic):
    """Saved homework depends on this. Never change pinned.json, other than to add a topic."""
    assert digest(topic) == PINNED[topic]


def test_pinned_examples():
    assert Dice("pinned").between(0, 2**256 - 1) == int(sha256(b"pinned/1").hexdigest(), 16)
    X = practice.problem("covariance", seed=7).given["X"]
    assert X.tolist() == [[8, 15], [13, 11], [15, 10], [13, 10], [11, 9]]
    assert practice.problem("eigenvector", seed=7).given["C"].tolist() == [[5, 6], [6, 21]]


def value_of(tex):
    """None unless it is plain arithmetic, on numbers or on vectors."""
    code = re.sub(r"\\sqrt\{(\d+)\}", r"\1**0.5", tex)
    code = re.sub(r"\\frac\{(.*?)\}\{(.*?)\}", r"((\1)/(\2))", code)
    for ours, pythons in [("−", "-"), ("×", "*"), ("^", "**"), (r"\%", "/100")]:
        code = code.replace(ours, pythons)
    if not code.strip() or re.search(r"[^\d\s.,()+*/-]", code):
        return None
    return eval(re.sub(r"\(([^()]*,[^()]*)\)", r"np.array([\1])", code))


@pytest.mark.parametrize("topic", practice.topics)
def test_the_working_adds_up_and_is_typeset(topic):
    for problem in problems(topic)[:40]:
        page = problem.question.html() + problem.solution.html()
        ElementTree.fromstring(f"<p>{page}</p>")
        assert not re.search(r"[$\\{}]|np\.", page)
        formulas = [block.tex for block in problem.solution.blocks if isinstance(block, Formula)]
        for line in " ; ".join(formulas).replace("; =", "=").replace(r"\quad", ";").split(";"):
            sides = [value_of(side) for side in re.split("[=≈]", line)]
            values = [side for side in sides if side is not None]
            for value in values[1:]:
                assert_allclose(value, values[0], atol=6e-4, err_msg=line)


@pytest.mark.parametrize("topic", ["eigenvalues", "eigenvector", "scores", "eigenvalues_3x3"])
def test_each_eigenvalue_in_the_working_solves_its_equations(topic):
    for problem in problems(topic)[:40]:
        C = problem.given["C"] if "C" in problem.given else np.cov(problem.given["X"].T)
        values = np.linalg.eigvalsh(C).round()
        formulas = [block.tex for block in problem.solution.blocks if isinstance(block, Formula)]
        equations = [tex for tex in formulas if re.fullmatch(r"[^\\]*λ[^\\]* = 0", tex)]
        assert len(equations) >= 3
        for tex in equations:
            left = re.sub(r"(?<=[\d)])(?=[λ(])", "*", tex.removesuffix("= 0"))
            zeros = [x for x in values if value_of(left.replace("λ", f"({x})")) == 0]
            is_cubic = tex.count("λ") >= 3
            assert len(zeros) == (3 if is_cubic else 2), tex
