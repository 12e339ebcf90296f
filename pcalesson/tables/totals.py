"""Rows that sum up other rows are not samples. They are known by arithmetic, in any language."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import takewhile
from math import ceil, comb, prod
from typing import Any, NamedTuple

import numpy as np

from ..require import Array
from .block import Block
from .columns import gap_codes_in
from .reading import Question, Reading
from .shorten import some

STATISTICS: dict[str, Callable[[Array], Any]] = {
    "sum": np.sum,
    "mean": np.mean,
    "standard deviation": partial(np.std, ddof=1),
    "spread": np.std,
    "variance": partial(np.var, ddof=1),
    "standard error": lambda x: np.std(x, ddof=1) / np.sqrt(len(x)),
    "median": np.median,
    "minimum": np.min,
    "maximum": np.max,
    "count": len,
}
LAST_ROWS = 8  # any statistic is looked for in these; in other rows, only sums
# A sample can equal a statistic by chance. Below these chances, a match is taken for a summary:
WITH_A_CLUE, BY_ITSELF = 0.05, 1e-5  # with or without an odd label,
WORTH_ASKING = 1e-3  # or is asked about.
ROUGHLY = 0.05  # a match that is out by this share is never more than a question


def without_totals(block: Block, reading: Reading, noun: str = "row") -> Block:
    options, rows = reading.options, np.arange(len(block.numbers))
    if options.totals is False:
        return block
    numeric = np.flatnonzero(np.isfinite(block.numbers[-LAST_ROWS:]).any(axis=0))
    step = ceil(len(numeric) / max(5, min(100, 100_000 // len(rows))))
    X = block.numbers.T[numeric[:: -step or -1]].T  # backwards, as identifiers tend to come first

    sums = _sums_within(X, block) if len(numeric) else []
    rest = np.delete(rows, sums)
    found, is_sure = _last_rows(X[rest] if sums else X, rest, block)
    found = dict.fromkeys(sums, "sum") | found
    if not options.totals and options.last_row in block.row_numbers[list(found)]:
        found = dict.fromkeys(sums[:-1], "sum")  # the user has said that the data runs to there
    if not found:
        return block
    listed = some([f"{noun} {block.row_numbers[i]} ({found[i]})" for i in sorted(found)])
    if not options.totals and (sums or not is_sure):
        block.show(sorted(found)[:5], reading)
        answers = {"they are summaries": {"totals": True}, "they are samples": {"totals": False}}
        raise Question(f"Some numbers seem to sum up the others: {listed}.", answers)
    reading.notes.append(f"Left out as summaries: {listed}. To keep them, set totals=False.")
    return block.rows(~np.isin(rows, list(found)))


def _last_rows(X: Array, places: Any, block: Block) -> tuple[dict[int, str], bool]:
    """The summaries at the end, with their statistics, and whether they are beyond doubt."""
    for end in range(max(2, len(X) - LAST_ROWS), len(X)):
        look = _look_of_label(block, places[end])
        first, chance = _match(X[end], X[:end], STATISTICS, loosely=look == "odd")
        if not first:
            continue
        later = [_match(row, X[:end], STATISTICS, loosely=True) for row in X[end + 1 :]]
        names = [first, *(name for name, _ in later)]
        chance *= prod(chance for _, chance in later)
        has_clue = look == "odd" or (first == "sum" and look != "alike" and end > 2)
        if has_clue or chance < WORTH_ASKING or (chance < 0.02 and all(names) and not look):
            # Related columns all come near their means together, so one mean is no proof.
            is_proof = chance < BY_ITSELF and (first == "sum" or len(names) > 1)
            is_sure = all(names) and (is_proof or (has_clue and chance < WITH_A_CLUE))
            found = zip(places[end:].tolist(), names, strict=True)
            may_go_on = first != "sum"  # with statistics that we do not know
            return {
                i: name or "unknown"
                for i, name in found
                if name or (may_go_on and _look_of_label(block, i, places[end]) != "alike")
            }, is_sure
    return {}, False


def _sums_within(X: Array, block: Block) -> list[int]:
    """Subtotals after their groups, or before them, or else one total anywhere."""
    guide, rows = np.nan_to_num(X[:, 0], posinf=0), np.arange(len(X))

    def is_sum(i: int, others: Array) -> bool:
        look = _look_of_label(block, i)
        is_all = len(others) > 8 and len(others) == len(X) - 1  # as large as all the rest together
        loosely = look == "odd" or (is_all and look != "alike" and i == 0)
        name, chance = _match(X[i], others, ["sum"], loosely)
        return bool(name) and (loosely or chance * len(others) < WORTH_ASKING)

    def subtotals(order: Any) -> Iterator[int]:
        while len(group := guide[order[:1000]]) > 2:
            ends = np.flatnonzero(np.isclose(group[2:], group.cumsum()[1:-1], rtol=0.002)) + 2
            if not (end := next((e for e in ends[:5] if is_sum(order[e], X[order[:e]])), 0)):
                return
            yield int(order[end])
            order = order[end + 1 :]

    sizes = np.nan_to_num(np.abs(X[:, :5]), posinf=0)
    halves = np.isclose(2 * sizes.max(axis=0), sizes.sum(axis=0), rtol=ROUGHLY) & (len(X) > 3)
    largest = sorted(set(sizes.argmax(axis=0)[halves].tolist()))
    alone = [i for i in largest if is_sum(i, np.delete(X, i, axis=0))][:1]
    after = list(subtotals(rows))
    if len(after) == 1 and after[0] >= len(X) - LAST_ROWS:
        return []  # it is judged with the last rows
    return after or sorted(subtotals(rows[::-1])) or [i for i in alone if i < len(X) - 1]


def _match(
    row: Array, others: Array, statistics: Iterable[str], loosely: bool
) -> tuple[str, float]:
    """The statistic of `others` that `row` equals, and the chance that a sample would.

    A sum may hold in only some columns, as others are rates. The rest must hold in all.
    """
    known = np.flatnonzero(np.isfinite(row))
    columns = [(row[j], others[:, j]) for j in known]
    columns = [(value, x if np.isfinite(x.sum()) else x[np.isfinite(x)]) for value, x in columns]
    columns = [(value, x) for value, x in columns if len(x) > 1]
    if len(columns) < min(2, len(row)):
        return "", 1.0
    found = {}
    for name in statistics:
        tries = (_hit_either_way(name, value, x, loosely) for value, x in columns)
        hits = list(filter(None, tries if name == "sum" else takewhile(bool, tries)))
        chance = prod(hit.chance for hit in hits) * comb(len(columns), len(hits))
        is_rough = any(hit.is_rough for hit in hits)
        is_telling = loosely and any(hit.towers for hit in hits)
        some_will_do = name == "sum" and (is_telling or (chance < WORTH_ASKING and not is_rough))
        if len(hits) == len(columns) or some_will_do:
            found[name] = max(chance, WITH_A_CLUE) if is_rough else chance
    name, chance = min(found.items(), key=lambda item: item[1], default=("", 1.0))
    has_a_twin = name and (others[:, known] == row[known]).all(axis=1).any()
    return name, 1.0 if has_a_twin else chance


class _Hit(NamedTuple):
    chance: float  # that a sample would come as near
    is_rough: bool
    towers: bool  # over every other number in its column


def _hit_either_way(statistic: str, value: float, others: Array, loosely: bool) -> _Hit | None:
    """Whoever worked it out may have counted codes such as −999, or left them out as gaps."""
    codes = gap_codes_in(others)
    without_codes = _hit(statistic, value, others[~codes], loosely) if codes.any() else None
    hits = filter(None, [_hit(statistic, value, others, loosely), without_codes])
    return min(hits, key=lambda hit: hit.is_rough, default=None)


def _hit(statistic: str, value: float, others: Array, loosely: bool) -> _Hit | None:
    """Does `value` equal this statistic, as far as it was written out?"""
    places = next((d for d in range(9) if round(value, d) == value), 9)
    error, rounding = abs(value - STATISTICS[statistic](others)), 0.5001 * 10.0**-places
    # The others may have been rounded, or some withheld, after it was worked out.
    size = abs(value) if statistic == "sum" else np.ptp(others) if loosely else 0
    if error > max(rounding, ROUGHLY * size):
        return None
    near = max(rounding, error)
    span = max(others.max(), value) - min(others.min(), value) + 2 * near
    chance = max(float(np.mean(abs(others - value) <= near)), 2 * near / span)
    dwarfs_the_rest = bool(abs(value) > 2 * abs(others).max())
    return _Hit(chance, error > max(rounding, 0.005 * size), dwarfs_the_rest)


def _look_of_label(block: Block, i: int, end: int = 0) -> str:
    """Is this row's label "odd" among the labels near it, "alike", or is there no telling?"""
    near = [*range(end or i)[-50:]] if i > 1 else [*range(i + 1, len(block.numbers))][:50]
    first = block.numbers[near, 0]
    counts_up = np.isfinite(first).all() and (np.diff(first) == 1).all()
    if counts_up and not np.isfinite(block.numbers[i, 0]):
        return "odd"
    for j in sorted(block.texts)[:3]:
        if np.isinf(block.numbers[near, j]).all():
            label, labels = str(block.texts[j][i]), set(map(str, block.texts[j][near]))
            forms = set(map(_form, labels))
            if label in labels or forms == {_form(label)}:
                return "alike"
            return "odd" if not label or len(forms) == 1 else ""
    return ""


def _form(label: str) -> str:
    """S1 and T22 have one form, and Total another."""
    return re.sub(r"[^\W\d]", "a", re.sub(r"\d+", "0", label.strip()))
