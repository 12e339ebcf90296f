"""An exam's papers and keys, as pages of HTML that need no other file."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

import numpy as np

from ...exercises.answers import share_or_percent
from ...practice import Problem
from ...practice.dice import Dice
from ...practice.mathml import mathml
from ...practice.notation import matrix, number, vector
from ...practice.puzzle import either_sign
from ...practice.text import Text
from .sheets import LARGEST_SEED

STYLE = Path(__file__).with_name("exam.css").read_text(encoding="utf-8")
PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}@page {{ @bottom-left {{ content: "{title}"; }} }}
</style>
</head>
<body>
<h1>{title}</h1>
{body}
</body>
</html>
"""
RULES = (
    "Show your working: each step earns marks. Give exact answers, or round to two decimals. "
    "Variances and covariances divide by $n − 1$."
)
KEY_RULES = (
    "The marks are a suggestion. After a slip, give the later marks for a right method. "
    "Accept fractions, and rounding to two decimals."
)
ROOM_PER_MARK = 22  # mm
MOST_ROOM = 150  # with its question, this fits on a page of A4 or Letter
TRIES = 20  # for a problem that no earlier version has; a topic may run out of them


def exam_files(topics: Sequence[str], versions: int, seed: int) -> dict[str, bytes]:
    """By path. The keys have a folder of their own, so that the papers' can be shared."""
    files = {}
    used: set[str] = set()
    for version in range(1, versions + 1):
        dice = Dice(f"exam/{seed}/{version}")
        problems = [_unused_problem(topic, dice, used) for topic in topics]
        files[f"papers/version-{version}.html"] = _paper(version, problems).encode()
        files[f"keys/key-{version}.html"] = _key(version, problems, seed).encode()
    return files


def _unused_problem(topic: str, dice: Dice, used: set[str]) -> Problem:
    """One that no earlier version has, if the topic has one left."""
    for _ in range(TRIES):
        problem = Problem(topic, dice.between(0, LARGEST_SEED))
        if problem.question.markdown() not in used:
            break
    used.add(problem.question.markdown())
    return problem


def _paper(version: int, problems: list[Problem]) -> str:
    parts = [
        '<p class="blanks"><span>Name</span><span>Student number</span></p>',
        Text(f"There are {sum(map(_marks, problems))} marks in all. {RULES}").html(),
    ]
    for place, problem in enumerate(problems, start=1):
        room = min(ROOM_PER_MARK * _marks(problem), MOST_ROOM)
        parts.append(
            f"<section>{_heading(place, problem)}{problem.question.html()}"
            f'<div class="room" style="height: {room}mm"></div>'
            '<p class="blanks"><span>Answer</span></p></section>'
        )
    return PAGE.format(title=f"PCA exam, version {version}", style=STYLE, body="\n".join(parts))


def _key(version: int, problems: list[Problem], seed: int) -> str:
    total = sum(map(_marks, problems))
    parts = [
        Text(f"There are {total} marks in all. {KEY_RULES}").html(),
        Text(f"To make this exam again, use the same topics and `--seed {seed}`.").html(),
        *(_worked(place, problem) for place, problem in enumerate(problems, start=1)),
    ]
    title = f"Key to the PCA exam, version {version}"
    return PAGE.format(title=title, style=STYLE, body="\n".join(parts))


def _worked(place: int, problem: Problem) -> str:
    parts = [
        f"<section>{_heading(place, problem)}{problem.question.html()}",
        f'<p class="answer"><b>Answer:</b> {_answer(problem)}</p></section>',
    ]
    for step in problem.puzzle.steps:
        marks = _in_words(step.marks) if step.marks else ""
        parts.append(f'<div class="step"><div>{step.html()}</div><p>{marks}</p></div>')
    return "\n".join(parts)


def _answer(problem: Problem) -> str:
    answer = problem.answer
    if problem.puzzle.choice:
        return answer
    if np.ndim(answer) == 2:
        return mathml(matrix(answer))
    if np.ndim(answer) == 1:
        other_sign = ", or with every sign flipped" if problem.puzzle.tidy is either_sign else ""
        return mathml(vector(answer, 3)) + other_sign
    if problem.puzzle.tidy is share_or_percent:
        as_percent = share_or_percent(np.array(answer))
        return f"{number(as_percent / 100, 3)}, or {number(as_percent, 1)}%"
    return mathml(number(answer))


def _heading(place: int, problem: Problem) -> str:
    marks = _in_words(_marks(problem))
    return f"<h2>{place}. {escape(problem.about.title)} <small>{marks}</small></h2>"


def _marks(problem: Problem) -> int:
    return sum(step.marks for step in problem.puzzle.steps)


def _in_words(marks: int) -> str:
    return "1 mark" if marks == 1 else f"{marks} marks"
