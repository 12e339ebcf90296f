"""The rules for totals, means and the like. They are the same for rows and for columns.

A line is a row or a column. It has two kinds of sign: its name, and its numbers.
With both it is left out, and with one it is asked about.
"""

import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..require import Array

type Places = NDArray[np.intp]
type Statistic = Callable[..., ArrayLike]  # of each column, when it is given axis=0


def _words(spaced: str, unspaced: str = "") -> re.Pattern[str]:
    """Whole words, in any case. Chinese and Japanese have no spaces, so theirs count anywhere."""
    whole = rf"(?<![^\W\d_])(?:{'|'.join(spaced.split())})(?![^\W\d_])"
    return re.compile("|".join([whole, *unspaced.split()]), re.IGNORECASE)


SUMMARY_WORDS = _words(
    "total totals subtotal grand.total sum mean means average averages avg "  # stays English
    "median overall "
    "nationwide all.(?:regions|countries|states|areas|ages|groups) totale totaal totalt "
    "summe gesamt gesamtsumme insgesamt mittelwert durchschnitt moyenne promedio "
    "razem ogółem toplam итого всего среднее",
    "总数 総数 合计 合計 总计 總計 小计 小計 平均 均值 全国 全國 全省 합계 전국 평균",
)
# A state or a measurement may be called by one of these, so they count only with the numbers.
HINT_WORDS = _words(
    "sd se sem std stdev deviation error variance var min max "  # stays English
    "minimum maximum count n all world national ensemble ø media suma",
    "标准差 方差 最大 最小 中位数 总",
)
SURE_AS_A_WHOLE_NAME = {"all", "world", "national", "ensemble", "ø"}

OF_ANY_NAME: dict[str, Statistic] = {
    "sum": np.nansum,
    "mean": np.nanmean,
    "standard deviation": lambda X, axis: np.nanstd(X, axis, ddof=1),
    "spread": np.nanstd,
}
OF_A_WORD: dict[str, Statistic] = {
    **OF_ANY_NAME,
    "variance": lambda X, axis: np.nanvar(X, axis, ddof=1),
    "standard error": lambda X, axis: np.nanstd(X, axis, ddof=1) / np.sqrt(len(X)),
    "median": np.nanmedian,
    "minimum": np.nanmin,
    "maximum": np.nanmax,
    "count": lambda X, axis: np.isfinite(X).sum(axis),
}
STATISTICS = {  # what each of those is called in a message
    "sum": t"sum",
    "mean": t"mean",
    "standard deviation": t"standard deviation",
    "spread": t"spread",
    "variance": t"variance",
    "standard error": t"standard error",
    "median": t"median",
    "minimum": t"minimum",
    "maximum": t"maximum",
    "count": t"count",
}

# A sample can match by chance. A match is a sign only if that chance is below these.
WITH_A_NAME = 0.05
AT_ONE_PLACE = 1e-3
WORTH_ASKING = 1e-4
BEYOND_CHANCE = 1e-6
CLOSELY = 0.005  # a sum may be out by this fraction, if its parts were rounded afterwards,
ROUGHLY = 0.05  # or by this one, if some were withheld
MANY = 8  # lines
LONGEST_GROUP = 1000
MOST_WORK = 2e6  # named lines × cells; beyond it they are asked about, with no look at the numbers


class Name(IntEnum):
    """How much a line's name says."""

    PLAIN = 0
    ODD = 1  # all the others have one form, as S1 and S22 have
    BLANK = 2
    HINT = 3
    SURE = 4


class Finding(NamedTuple):
    """`statistic` is what the numbers equal, or "" if only the name is a sign."""

    place: int
    statistic: str
    is_sure: bool


class Match(NamedTuple):
    """How well a line equals a statistic. `is_close`: it is out by no more than rounding."""

    chance: float = 1.0
    cells: int = 0
    is_close: bool = False
    is_in_every_cell: bool = False


def find_summaries(X: Array, labels: Sequence[Sequence[str]], are_samples: bool) -> list[Finding]:
    """X has a row for each line, with NaN for gaps. Each of `labels` has a name for each line."""
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):  # of empty columns
        found = list(_named_summaries(X, labels, are_samples))
        for rule in _subtotals, _lone_subtotals, _sum_of_all, _mean_at_an_end:
            rest = np.delete(np.arange(len(X)), [one.place for one in found])
            if len(rest) > 2 and X.shape[1]:
                found += [one._replace(place=int(rest[one.place])) for one in rule(X[rest])]
        return found + _statistics_after(X, [one.place for one in found])


# The rules


def _named_summaries(
    X: Array, labels: Sequence[Sequence[str]], are_samples: bool
) -> Iterator[Finding]:
    """Lines such as "Total" and "SD". Those of one name are left out only if they all match."""
    names, words = _names(labels, len(X), are_samples)
    named = np.flatnonzero(names)
    by_word = defaultdict(list)
    for i in named.tolist():
        groups = (
            _groups_around(i, names) if len(named) * X.size <= max(MOST_WORK, 3 * X.size) else []
        )
        statistic, match = _best_match(X[i], [X[group] for group in groups], Name(names[i]))
        is_a_sign = match.chance < WITH_A_NAME
        if names[i] == Name.SURE or is_a_sign or (match.is_in_every_cell and names[i] > Name.ODD):
            is_sure = is_a_sign and match.is_close and names[i] > Name.ODD
            by_word[words[i]].append(Finding(i, statistic, is_sure))
    for findings in by_word.values():
        are_sure = all(one.is_sure for one in findings)
        yield from (one._replace(is_sure=are_sure) for one in findings)


def _subtotals(X: Array) -> list[Finding]:
    """Lines that equal the sum of the group just before them, or just after them."""
    for order in np.arange(len(X)), np.arange(len(X))[::-1]:
        found = {}
        start = 0
        while group := _first_group(X[order[start : start + LONGEST_GROUP]]):
            size, chance = group
            found[int(order[start + size])] = chance
            start += size + 1
        is_one_total = len(found) == 1 and start == len(X)
        if found and not is_one_total and prod(found.values()) < WORTH_ASKING:
            return [Finding(i, "sum", False) for i in sorted([*found, *_grand_total(X, [*found])])]
    return []


def _grand_total(X: Array, subtotals: list[int]) -> list[int]:
    """The line at either end, if it is the sum of the subtotals."""
    ends = [i for i in (0, len(X) - 1) if i not in subtotals and len(subtotals) > 1]
    return [i for i in ends if _sum_match(X[i], X[subtotals], CLOSELY).chance < WITH_A_NAME]


def _lone_subtotals(X: Array) -> list[Finding]:
    """The sum of a few neighbours, anywhere. With so many places to try, it must be exact."""
    if len(X) > LONGEST_GROUP:
        return []
    found = set()
    for order in np.arange(len(X)), np.arange(len(X))[::-1]:
        lines = X[order]
        running = np.nancumsum(np.vstack([np.zeros_like(X[:1]), lines]), axis=0)
        for size in range(2, min(2 * MANY, len(X) - 1)):
            totals = lines[size:]
            is_near = np.abs(running[size:-1] - running[: -size - 1] - totals) < 0.5
            counts = (is_near & (np.abs(totals) > 1)).sum(axis=1)
            for start in np.flatnonzero(counts >= max(2, X.shape[1] / 2))[:MANY].tolist():
                match = _sum_match(totals[start], lines[start : start + size], 0)
                if match.chance * len(X) < AT_ONE_PLACE:
                    found.add(int(order[start + size]))
    return [Finding(i, "sum", False) for i in sorted(found)]


def _sum_of_all(X: Array) -> list[Finding]:
    """A line as large as all the others together. Exactly so in three cells, it needs no name."""
    is_near = np.abs(2 * X - np.nansum(X, axis=0)) <= 0.5 + ROUGHLY * np.abs(X)
    counts = (is_near & (X != 0)).sum(axis=1)
    i = int(counts.argmax())
    if not counts[i] or 2 * counts[i] < np.count_nonzero(np.abs(X[i]) > 0):
        return []
    others = np.delete(X, i, axis=0)
    exact = _sum_match(X[i], others, 0)
    if exact.cells >= 3 and exact.is_in_every_cell and exact.chance < BEYOND_CHANCE:
        return [Finding(i, "sum", True)]
    rough = _sum_match(X[i], others, ROUGHLY)
    is_rough_total = len(others) >= MANY and rough.is_in_every_cell and rough.cells >= 2
    is_close_total = _sum_match(X[i], others, CLOSELY).chance < AT_ONE_PLACE
    return [Finding(i, "sum", False)] if is_rough_total or is_close_total else []


def _mean_at_an_end(X: Array) -> list[Finding]:
    """The mean of the others, in the first line or near the last."""
    for i in range(max(2, len(X) - 3), len(X)):
        if _statistic_match(X[i], X[:i], np.nanmean).chance < WORTH_ASKING:
            return [Finding(i, "mean", False)]
    if _statistic_match(X[0], X[1:], np.nanmean).chance < WORTH_ASKING:
        return [Finding(0, "mean", False)]
    return []


def _statistics_after(X: Array, summaries: list[int]) -> list[Finding]:
    """A few lines below the last summary may be further ones, whatever they are called."""
    last = max(summaries, default=0)
    if not summaries or not 2 <= last >= len(X) - MANY:
        return []
    others = np.delete(X[:last], [i for i in summaries if i < last], axis=0)
    below = range(last + 1, len(X)) if len(others) >= 2 else []
    matches = {
        i: _best_match(X[i], [others], Name.HINT) for i in below if np.isfinite(X[i]).sum() > 1
    }
    return [
        Finding(i, name, False) for i, (name, match) in matches.items() if match.is_in_every_cell
    ]


# The signs in a name


def _names(
    labels: Sequence[Sequence[str]], count: int, are_samples: bool
) -> tuple[NDArray[np.uint8], dict[int, str]]:
    """How much each line's name says, and the names of those that say anything."""
    names = np.zeros(count, np.uint8)
    words = {}
    for cells in labels:
        for i, name in _telling_names(cells, are_samples).items():
            if name > names[i]:
                names[i] = name
                words[i] = cells[i]
    # A name that is less than sure counts only beside a sure one, or at an end of the table.
    # If it is more frequent than the sure ones, it is a category, as N is for north.
    times = Counter(words.values())
    most = max(1, int(np.sum(names == Name.SURE)))
    names[[i for i, word in words.items() if names[i] < Name.SURE and times[word] > most]] = 0
    edges = np.flatnonzero(np.diff(np.r_[False, names > 0, False]))
    for start, stop in edges.reshape(-1, 2).tolist():
        if start > 0 and stop < count and names[start:stop].max() < Name.SURE:
            names[start:stop] = Name.PLAIN
    return names, words


def _telling_names(cells: Sequence[str], are_samples: bool) -> dict[int, Name]:
    """A word that most of the lines have, as in "mean radius" and "mean area", tells nothing."""
    different = set(cells)
    says = {}
    vocabulary = " ".join(set(re.findall(r"[^\W\d_]+", " ".join(different))))  # far shorter
    if SUMMARY_WORDS.search(vocabulary) or HINT_WORDS.search(vocabulary):
        says = {cell: name for cell in different if (name := _name(cell, are_samples))}
    if "" in different:
        says[""] = Name.BLANK
    found = {i: says[cell] for i, cell in enumerate(cells) if cell in says} if says else {}
    most = len(cells) - max(2, len(cells) / 3)
    if len(found) > most:
        found = {i: name for i, name in found.items() if _name(cells[i], False) == Name.SURE}
    if len(found) > max(1, most):
        found = {}
    return dict.fromkeys(odd_ends(cells), Name.ODD) | found


def _name(cell: str, is_a_sample: bool) -> Name:
    """A feature may well be called "total phenols", so there only a whole name is sure."""
    whole = cell.strip(" .:*").lower()
    if SUMMARY_WORDS.fullmatch(whole) or whole in SURE_AS_A_WHOLE_NAME:
        return Name.SURE
    if SUMMARY_WORDS.search(cell):
        return Name.SURE if is_a_sample else Name.HINT
    return Name.HINT if HINT_WORDS.search(cell) else Name.PLAIN


def odd_ends(cells: Sequence[str]) -> list[int]:
    """The first or the last name, if all the others are numbered alike and it is not."""
    ends = [*cells[:25], *cells[25:][-25:]]
    forms = [re.sub(r"[^\W\d]", "a", re.sub(r"\d+", "0", cell.strip())) for cell in ends]
    usual, count = Counter(forms).most_common(1)[0]
    if "0" not in usual or count < 2 or count != len(forms) - 1:
        return []
    return [i % len(cells) for i in (0, -1) if forms[i] != usual]


# The signs in numbers


def _groups_around(i: int, names: NDArray[np.uint8]) -> list[Places]:
    """What a named line may sum up: all the plain lines, or the run before it or after it."""
    plain = np.flatnonzero(names == Name.PLAIN)
    runs = np.split(plain, np.flatnonzero(np.diff(plain) > 1) + 1) if len(plain) else []
    before = [run[::-1] for run in runs if run[0] < i][-1:]
    after = [run for run in runs if run[0] > i][:1]
    groups = [plain] if len(runs) == 1 else [plain, *before, *after]
    unsure = np.flatnonzero((names < Name.SURE) & (np.arange(len(names)) != i))
    if len(unsure) > len(plain):  # the state SD may lie just above the total
        groups.append(unsure)
    return [group for group in groups if len(group) >= 2]


def _best_match(line: Array, groups: list[Array], name: Name) -> tuple[str, Match]:
    """The statistic that the line equals with the least chance, or "" if it equals none."""
    best = "", Match()
    for others in groups:
        for title, statistic in (OF_A_WORD if name >= Name.HINT else OF_ANY_NAME).items():
            if title == "sum":
                match = min(_sum_match(line, others, fraction) for fraction in (CLOSELY, ROUGHLY))
            else:
                match = _statistic_match(line, others, statistic)
            if match.chance < best[1].chance or (match.is_in_every_cell and not best[0]):
                best = title, match
            if match.chance < BEYOND_CHANCE:
                return best
        for part in others, others[::-1]:  # a total of only the lines nearest to it
            if group := _first_group(part[:LONGEST_GROUP], total=line):
                return "sum", _sum_match(line, part[: group[0]], CLOSELY)
    return best


def _first_group(X: Array, total: Array | None = None) -> tuple[int, float] | None:
    """How many of the first lines add up to the next (or to `total`), and the chance of that."""
    sums = np.nancumsum(X, axis=0)
    totals = np.vstack([X[1:], np.full_like(X[:1], np.nan)]) if total is None else total
    is_near = (np.abs(sums - totals) <= 0.5 + CLOSELY * np.abs(totals)) & (totals != 0)
    may_match = 2 * is_near.sum(axis=1) >= np.sum(np.abs(totals) > 0, axis=-1)
    for size in (np.flatnonzero(may_match[1:] & is_near[1:].any(axis=1)) + 2)[:5].tolist():
        match = _sum_match(X[size] if total is None else total, X[:size], CLOSELY)
        if match.chance * size < WITH_A_NAME:
            return size, match.chance * size
    return None


def _sum_match(line: Array, others: Array, fraction: float) -> Match:
    """A cell tells nothing if one of the others makes up the whole sum, as among zeros."""
    error = np.abs(line - np.nansum(others, axis=0))
    rounding = _rounding(line)
    allowed = np.fmax(rounding, fraction * np.abs(line))
    is_shared = np.abs(np.abs(line) - np.nanmax(np.abs(others), axis=0)) > allowed
    chances = np.where(is_shared, 2 * np.fmax(error, rounding) / np.abs(line), 1)
    is_close = error <= np.fmax(rounding, CLOSELY * np.abs(line))
    return _match(error <= allowed, is_close, chances, np.isfinite(line))


def _statistic_match(line: Array, others: Array, statistic: Statistic) -> Match:
    """The chance is that of landing so near, given how widely the others are spread."""
    error = np.abs(line - np.asarray(statistic(others, axis=0)))
    rounding = _rounding(line)
    matches = error <= rounding
    finest = np.fmin.reduce(rounding[matches], initial=0.5)
    chances = 2 * np.fmax(error, finest) / np.nanstd(others[:LONGEST_GROUP], axis=0, ddof=1)
    match = _match(matches, matches, chances, np.isfinite(error))
    return match if matches.sum() >= 0.75 * np.isfinite(error).sum() else Match()


def _match(
    matches: NDArray[np.bool_],
    is_close: NDArray[np.bool_],
    chances: Array,
    known: NDArray[np.bool_],
) -> Match:
    """Up to half of the cells may fail, since a rate or a year does not add up."""
    telling = matches & (chances < 1)
    hits = int(telling.sum())
    misses = int((known & ~matches).sum())
    if misses > hits or not matches.any():
        return Match()
    chance = min(1.0, float(np.prod(chances[telling])) * comb(hits + misses, hits))
    return Match(chance, hits, bool(is_close[matches].all()), not misses)


def _rounding(line: Array) -> Array:
    """Half a unit of each number's last digit."""
    rounding = np.full(len(line), 1e-9)
    for digits in reversed(range(9)):
        rounding[np.round(line, digits) == line] = 0.5001 * 10.0**-digits
    return np.fmax(rounding, 1e-12 * np.abs(line))
