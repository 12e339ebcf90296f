"""What check() takes and says, and what a problem shows."""

import json
from fractions import Fraction

import numpy as np
import pytest

from pcalesson import practice
from pcalesson.exercises.arithmetic import NotArithmetic, typed_number
from pcalesson.exercises.feedback import VERDICT, Status
from pcalesson.folders import DOCS
from pcalesson.practice.mathml import mathml


def first(topic, wanted):
    problems = (practice.problem(topic, seed) for seed in range(1000))
    return next(problem for problem in problems if np.allclose(problem.answer, wanted))


@pytest.fixture(scope="module")
def two_one():
    return first("eigenvector", np.array([2, 1]) / 5**0.5)


@pytest.mark.parametrize(
    "answer",
    [[0.89, 0.45], (-0.894, -0.447), [0.89, 0.44], ["2/√5", "1/sqrt(5)"], [[0.894], [0.447]]],
)
def test_right_forms(two_one, answer):
    assert two_one.check(answer).passed


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ([4, 2], "not a unit vector"),
        ([0.45, -0.89], "PC2"),
        ([1, 2], "swapped"),
        ([0.89, -0.45], "One sign"),
        ([0.89, 0.35], "Look again at your 0.35"),
        ([0.3, 0.2], "Find the larger eigenvalue"),
        ([1, 2, 3], "a list of 2 numbers"),
        (["two", 1], "could not read “two”"),
        ({"x": 1}, "could not read"),
        ({0.3, 0.2}, "That is not it"),
        ([np.nan, np.inf], "That is not it"),
    ],
)
def test_wrong_forms(two_one, answer, words):
    verdict = two_one.check(answer)
    assert verdict.status == Status.WRONG and words in verdict.message


@pytest.mark.parametrize("answer", [0.775, 77.5, "77.5%", "31/40", Fraction(31, 40), 0.78, "0,775"])
def test_a_proportion_or_a_percentage(answer):
    assert first("proportion", 0.775).check(answer)


@pytest.mark.parametrize("answer", [..., None, [..., 1]])
def test_no_answer_yet(two_one, answer):
    assert two_one.check(answer).status == Status.WAITING


def test_a_mistake_is_named_with_the_problems_numbers_and_shared_without_them():
    verdicts = {}
    for seed in range(12):
        problem = practice.problem("covariance", seed)
        X = problem.given["X"]
        verdicts[len(X)] = problem.check(np.cov(X.T, bias=True))
    assert {verdict.mistake for verdict in verdicts.values()} == {"You divided by n."}
    assert len(verdicts) > 1 and all(f"With {n} samples" in verdicts[n].message for n in verdicts)


def test_a_verdict_saves_the_answer_and_counts_for_no_exercise():
    saved = practice.mark("covariance", 7, np.eye(2)).bundle()[VERDICT]
    assert json.loads(saved["answer"]) == [[1, 0], [0, 1]] and saved["exercise"] == ""


def test_changing_what_is_given_changes_no_verdict():
    problem = practice.problem("centering", 1)
    right = problem.answer.copy()
    problem.answer[:] = 0
    assert problem.check(right) and not problem.check(problem.answer)


def test_with_no_seed_the_numbers_are_new_and_can_be_had_again():
    problems = [practice.problem("scores") for _ in range(5)]
    assert len({problem.seed for problem in problems}) > 1
    assert repr(practice.problem("scores", np.int64(problems[0].seed))) == repr(problems[0])


def test_a_question_shows_no_working():
    problem = practice.problem("eigenvalues", 7)
    assert "bmatrix" in problem._repr_markdown_() and "λ" not in problem._repr_markdown_()
    assert f"λ_1 = {problem.answer[0]}" in problem.solution._repr_markdown_()


def test_bad_arguments():
    with pytest.raises(ValueError, match=r"No topic is called 'covarience'\. The topics are cent"):
        practice.problem("covarience")
    for seed in "7", 1.5, True:
        with pytest.raises(TypeError, match="whole number"):
            practice.problem("covariance", seed)
    with pytest.raises(ValueError, match=r"\\int"):
        mathml(r"\int x")


@pytest.mark.parametrize(
    ("text", "value"),
    {
        "−3/5": -0.6,
        " 0,6": 0.6,
        "3√4": 6,
        "-2√4/8": -0.5,
        "2^3": 8,
        "１２．５％": 12.5,
        "07": 7,
    }.items(),
)
def test_typed_numbers(text, value):
    assert typed_number(text) == pytest.approx(value)


@pytest.mark.parametrize("text", ["", "1,234", "1/0", "9^9^9^9", "√-1", "[1]", "exit()", "'a'*9"])
def test_what_is_no_number(text):
    with pytest.raises(NotArithmetic):
        typed_number(text)


def test_the_docs_list_each_topic_with_its_inputs():
    page = (DOCS / "practice.md").read_text("utf-8")
    for topic in practice.topics:
        problem = practice.problem(topic, 1)
        inputs = ", ".join(f"`{name}`" for name in problem.given)
        assert f"| `{topic}` | {problem.about.lesson} | {inputs} |" in page
