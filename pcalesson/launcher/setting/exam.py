"""An exam's papers and keys, as pages of HTML that need no other file."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

import numpy as np

from ...exercises.answers import share_or_percent
from ...locale import N_, _, language_tag, ngettext, sentences
from ...practice import Problem
from ...practice.dice import Dice
from ...practice.mathml import mathml
from ...practice.notation import matrix, number, vector
from ...practice.puzzle import either_sign
from ...practice.text import Text
from .lettering import with_its_letters
from .sheets import LARGEST_SEED

STYLE = Path(__file__).with_name("exam.css").read_text(encoding="utf-8")
PAGE = """<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}@page {{ @bottom-left {{ content: "{title}"; }} @bottom-right {{ content: "{foot}"; }} }}
</style>
</head>
<body>
<h1>{title}</h1>
{body}
</body>
</html>
"""
RULES = N_(
    "Show your working: each step earns marks. Give exact answers, or round to two decimals. "
    "Variances and covariances divide by $n − 1$."
)
KEY_RULES = N_(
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
    for _try in range(TRIES):
        problem = Problem(topic, dice.between(0, LARGEST_SEED))
        if problem.question.markdown() not in used:
            break
    used.add(problem.question.markdown())
    return problem


def _paper(version: int, problems: list[Problem]) -> str:
    parts = [
        _blanks(_("Name", "a student's"), _("Student number")),
        Text(sentences(_total(problems), _(RULES))).html(),
    ]
    for place, problem in enumerate(problems, start=1):
        room = min(ROOM_PER_MARK * _marks(problem), MOST_ROOM)
        parts.append(
            f"<section>{_heading(place, problem)}{problem.question.html()}"
            f'<div class="room" style="height: {room}mm"></div>'
            f"{_blanks(_('Answer', 'on an exam paper'))}</section>"
        )
    return _page(_(t"PCA exam, version {version}"), parts)


def _key(version: int, problems: list[Problem], seed: int) -> str:
    parts = [
        Text(sentences(_total(problems), _(KEY_RULES))).html(),
        Text(_(t"To make this exam again, use the same topics and `--seed {seed}`.")).html(),
        *(_worked(place, problem) for place, problem in enumerate(problems, start=1)),
    ]
    return _page(_(t"Key to the PCA exam, version {version}"), parts)


def _page(title: str, parts: list[str]) -> str:
    page, pages = '" counter(page) "', '" counter(pages) "'  # each between two strings of CSS
    foot = _(t"Page {page} of {pages}")
    body = "\n".join(parts)
    text = PAGE.format(language=language_tag(), title=title, foot=foot, style=STYLE, body=body)
    return with_its_letters(text)


def _blanks(*labels: str) -> str:
    return f'<p class="blanks">{"".join(f"<span>{label}</span>" for label in labels)}</p>'


def _total(problems: list[Problem]) -> str:
    total = sum(map(_marks, problems))
    return _(t"There are {total} marks in all.")


def _worked(place: int, problem: Problem) -> str:
    answer = sentences(f"<b>{_('Answer:')}</b>", _answer(problem))
    parts = [
        f"<section>{_heading(place, problem)}{problem.question.html()}",
        f'<p class="answer">{answer}</p></section>',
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
        numbers = mathml(vector(answer, 3))
        is_either = problem.puzzle.tidy is either_sign
        return _(t"{numbers}, or with every sign flipped") if is_either else numbers
    if problem.puzzle.tidy is share_or_percent:
        as_percent = share_or_percent(np.array(answer))
        proportion, percent = number(as_percent / 100, 3), number(as_percent, 1)
        return _(t"{proportion}, or {percent}%")
    return mathml(number(answer))


def _heading(place: int, problem: Problem) -> str:
    marks = _in_words(_marks(problem))
    return f"<h2>{place}. {escape(_(problem.about.title))} <small>{marks}</small></h2>"


def _marks(problem: Problem) -> int:
    return sum(step.marks for step in problem.puzzle.steps)


def _in_words(marks: int) -> str:
    return ngettext(t"{marks} mark", t"{marks} marks", marks)
