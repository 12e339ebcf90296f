"""The rules for numbers that measure nothing: identifiers, years, and notes on the features.

As for summaries, a line has signs in its name and in its numbers. One alone gets a question.
"""

import re
from enum import Enum, auto

import numpy as np

from ..require import Array
from .summaries import odd_ends
from .table import Reason, without_unit

# A name is split into words at spaces, signs and capitals, so that LIPID is no ID.
WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_]+")
LAST_WORDS = {"id", "code", "zip", "postcode", "phone", "nr", "nummer", "idx", "fips", "rownames"}
WHOLE_NAMES = {"no.", "No", "no", "#", "№", "index", "rowname", "unnamed: 0"}
ENDINGS = re.compile(r"(序号|编号|学号|工号|代码|编码|ID号|nummer)$")
THINGS = "row|sample|serial|record|case|student|patient|subject|participant|respondent|gene"
A_THINGS_NUMBER = re.compile(rf"({THINGS})[ _]?(id|no\.?|number)?", re.IGNORECASE)
# These may also be measurements, so they count only if the numbers are a counter's.
COUNTER_NAMES = {"n", "x", "i", "obs", "observation", "number", "num", "item", "run", "person"}
YEAR_WORDS = {"year", "yr", "jahr", "année", "annee", "año", "ano", "год", "年", "年份", "年度"}
ANNOTATIONS = {"length", "gene length", "start", "end", "position", "gc", "width", "m/z", "rt"}
AXIS_WORDS = {"nm", "wavelength", "wavenumber", "波长"}
FEWEST = 5  # numbers; fewer can count up or rise by chance
TOWERING = 10  # times


class Doubt(Enum):
    """The one sign that a feature has."""

    COUNTS_UP = auto()
    LOOKS_SERIAL = auto()
    HOLDS_YEARS = auto()
    IS_CALLED_YEAR = auto()


class Place(Enum):
    """Where a column stands. Identifiers come first, unless the columns after them are alike."""

    FIRST = auto()
    AFTER_LABELS = auto()
    ELSEWHERE = auto()


def judge(name: str, numbers: Array, place: Place) -> Reason | Doubt | None:
    """Why a column of whole numbers is no measurement, or why it may not be one."""
    numbers = numbers[np.isfinite(numbers)]
    if is_named_an_identifier(name):
        return Reason.NAMED_IDENTIFIER
    if _are_dates(numbers):
        return Reason.DATES
    has_a_year_word = bool(YEAR_WORDS.intersection(_words(name)))
    if _are_years(numbers) and has_a_year_word:
        return Reason.YEARS
    if name.lower() in YEAR_WORDS:
        return Doubt.IS_CALLED_YEAR
    if _counts_up(numbers):
        return Reason.COUNTER if name.lower() in COUNTER_NAMES else Doubt.COUNTS_UP
    if _are_years(numbers) and len(numbers) >= FEWEST:
        return Doubt.HOLDS_YEARS
    if place == Place.FIRST and looks_serial(numbers):
        return Doubt.LOOKS_SERIAL
    return Doubt.LOOKS_SERIAL if place == Place.AFTER_LABELS and _rise_closely(numbers) else None


def is_a_spectrums_axis(name: str, numbers: Array) -> bool:
    """A column called "nm" or "wavelength", which rises or falls from end to end."""
    steps = np.diff(numbers)
    runs_one_way = len(steps) > 1 and ((steps > 0).all() or (steps < 0).all())
    return bool(runs_one_way) and without_unit(name).lower() in AXIS_WORDS


def is_named_an_identifier(name: str) -> bool:
    words = _words(name)
    if name in WHOLE_NAMES or (name.lower() in WHOLE_NAMES and name.lower() != "no"):
        return True  # NO is a gas
    if A_THINGS_NUMBER.fullmatch(name) or ENDINGS.search(name):
        return True
    is_a_measurement = name != without_unit(name)  # "ID (mm)" is an inner diameter
    return bool(words) and not is_a_measurement and (words[-1] in LAST_WORDS or words[0] == "id")


def looks_serial(numbers: Array) -> bool:
    """Numbers that are nearly all different and not round, and are very long or else in order."""
    if not numbers.min() >= 100 or not (numbers % 5).any():
        return False
    if len(numbers) < FEWEST or len(np.unique(numbers)) < 0.8 * len(numbers):
        return _rise_closely(numbers)
    return bool(np.median(numbers) >= 100_000 or (np.diff(numbers) >= 0).all())


def _rise_closely(numbers: Array) -> bool:
    """Long numbers in order, and close together. Sorted sizes or prices spread more."""
    rises = len(numbers) >= 3 and (np.diff(numbers) > 0).all()
    return bool(rises and numbers[0] >= 10_000 and np.ptp(numbers) < numbers[0] / 10)


def find_annotations(X: Array, names: list[str]) -> list[int]:
    """Samples that may be notes on the features, as the genes' lengths are beside their counts."""
    found = {i for i, name in enumerate(names) if without_unit(name).lower() in ANNOTATIONS}
    for i in odd_ends(names):
        largest_other = np.fmax.reduce(np.abs(np.delete(X, i, axis=0)))
        if np.mean(np.abs(X[i]) > TOWERING * largest_other) > 0.5:
            found.add(i)
    return sorted(found) if len(found) < len(names) else []


def _words(name: str) -> list[str]:
    return [word.lower() for word in WORD.findall(name)] if name.isascii() else _any_words(name)


def _any_words(name: str) -> list[str]:
    return re.findall(r"[a-zà-ÿ]+|[^\W\d_a-z]+", name.lower())


def _counts_up(numbers: Array) -> bool:
    """From about 1, 101 or 2001, one by one. Some rows may have been deleted since."""
    if len(numbers) < FEWEST or numbers[0] < 0 or numbers[0] % 100 > 2:
        return False
    steps = np.diff(numbers)
    return bool((steps > 0).all() and np.mean(steps == 1) >= 0.75)


def _are_years(numbers: Array) -> bool:
    return bool(numbers.min() >= 1800 and numbers.max() <= 2100)


def _are_dates(numbers: Array) -> bool:
    """Such as 20240115."""
    if not (numbers.min() > 1900_00_00 and numbers.max() < 2100_00_00):
        return False
    months, days = np.divmod(numbers % 1_00_00, 100)
    return bool(((months >= 1) & (months <= 12) & (days >= 1) & (days <= 31)).all())
