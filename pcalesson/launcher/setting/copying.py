"""Signs that one student has handed in another's homework. None is proof, so each is a doubt."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from ...locale import _, listed
from ...practice import Problem
from ...practice.puzzle import either_sign
from ..attempts import Standing
from ..hand_ins import ALONE
from .marking import NOT_THEIRS, HandIn, Numbers
from .notebooks import file_stem
from .sheets import Sheet

type Class = list[tuple[str, HandIn]]  # each with the name of the folder or file that it came in

WORD = re.compile(r"[一-鿿]|\d+|[^\W\d_一-鿿]+")
FEWEST_COPIED = 2  # answers of several numbers, since one can agree by chance


def doubts_about(hand_ins: Class) -> dict[str, list[str]]:
    """By student. Whoever hands in a sheet that its owner has handed in too loses its marks."""
    holders = defaultdict(list)
    for student, hand_in in hand_ins:
        holders[hand_in.sheet].append(student)
    owners = {numbers: sheet for sheet in holders for numbers in sheet.problems()}
    right_for = _sheets_by_answer(owners)
    settings = Counter((sheet.seed, sheet.topics) for sheet in holders)

    doubts: dict[str, list[str]] = defaultdict(list)
    for student, hand_in in hand_ins:
        sheet = hand_in.sheet
        others = [other for other in holders[sheet] if other != student]
        doubts[student] += _about_the_sheet(student, sheet, others)
        doubts[student] += _about_the_cells(hand_in, owners)
        doubts[student] += _about_the_answers(hand_in, right_for)
        if settings[sheet.seed, sheet.topics] < max(settings.values()):
            doubts[student].append(_("Its seed or its topics differ from most of the class's."))
        if not _is_named(student, sheet) and any(_is_named(other, sheet) for other in others):
            hand_in.attempts = dict.fromkeys(hand_in.attempts, NOT_THEIRS)
    return {student: list(dict.fromkeys(found)) for student, found in doubts.items()}


def _about_the_sheet(student: str, sheet: Sheet, others: list[str]) -> Iterator[str]:
    if not _is_named(student, sheet):
        yield _(t"It holds the homework that was set for {sheet.label}.")
    if names := listed(dict.fromkeys(others)):
        yield _(t"The same numbers were handed in by {names}.")


def _about_the_cells(hand_in: HandIn, owners: dict[Numbers, Sheet]) -> Iterator[str]:
    for numbers in hand_in.foreign:
        if numbers in owners:
            label = owners[numbers].label
            yield _(t"It has cells with the numbers that were set for {label}.")
        else:
            yield _("It has cells with numbers that were not set for this student.")


def _about_the_answers(hand_in: HandIn, right_for: dict[Any, set[Sheet]]) -> Iterator[str]:
    """Are most of its lists and tables wrong here, and right for one other student?"""
    work = zip(hand_in.sheet.topics, hand_in.answers, hand_in.attempts.values(), strict=True)
    keys = [(_key(topic, answer), attempt) for topic, answer, attempt in work]
    lists = [(key, attempt) for key, attempt in keys if key]
    wrong = [key for key, attempt in lists if attempt.status == Standing.TRIED]
    fitting = Counter(sheet for key in wrong for sheet in right_for.get(key, ()))
    for label, count in sorted((sheet.label, count) for sheet, count in fitting.items()):
        if count >= FEWEST_COPIED and 2 * count > len(lists):
            yield _(t"{count} of its wrong answers are right for the numbers of {label}.")


def _sheets_by_answer(owners: dict[Numbers, Sheet]) -> dict[Any, set[Sheet]]:
    """With either sign, where both are right."""
    found = defaultdict(set)
    for (topic, seed), sheet in owners.items():
        problem = Problem(topic, seed)
        found[_key(topic, problem.answer)].add(sheet)
        if problem.puzzle.tidy is either_sign:
            found[_key(topic, -problem.answer)].add(sheet)
    return found


def _key(topic: str, answer: Any) -> tuple[Any, ...]:
    """Empty unless the answer is several numbers."""
    try:
        numbers = np.array(answer, float).ravel().tolist()
    except TypeError, ValueError:
        return ()
    return (topic, *(round(number, 2) for number in numbers)) if len(numbers) > 1 else ()


def _is_named(student: str, sheet: Sheet) -> bool:
    """Does the folder's or file's name have every word of the name, in any order?"""
    return student == ALONE or _words(file_stem(sheet.student)) <= _words(student)


def _words(name: str) -> set[str]:
    """Without accents, which a hand-in system may drop. A Chinese character is a word."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return set(WORD.findall(plain))
