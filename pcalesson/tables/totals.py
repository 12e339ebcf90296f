"""Rows that sum up other rows are not samples. They are known by arithmetic, in any language."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, comb, prod
from typing import Any, NamedTuple

import numpy as np

from ..describe import some
from ..require import Array
from .block import Block
from .reading import Question, Reading

SUM: dict[str, Callable[[Array], Any]] = {"sum": np.sum}
STATISTICS = SUM | {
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
LAST_ROWS, FEWEST_COLUMNS = 8, 5  # that are tried
ANSWERS: dict[str, dict[str, Any]] = {
    "it is a summary": {"totals": True},
    "it is data": {"totals": False},
}


class Match(NamedTuple):
    """A row equals `statistic`. `chance` is how often a sample would, were its columns unrelated."""

    statistic: str
    chance: float
    least: float  # the chance for the most telling column alone
    is_new: bool  # most of its numbers are found nowhere else in their columns


def without_totals(block: Block, reading: Reading, noun: str = "row") -> Block:
    if reading.options.totals is False:
        return block
    block = _without_last_rows(block, reading, noun)
    last = [] if reading.options.totals else [reading.options.last_row]  # the user's word stands
    if within := [i for i in _totals_within(block) if block.row_numbers[i] not in last]:
        places = some(block.row_numbers[within].tolist())
        if not reading.options.totals:
            block.show(within[:3], reading)
            raise Question(f"In {noun} {places}, each number is the sum of others.", ANSWERS)
        reading.notes.append(f"These {noun}s were left out as totals: {places}.")
        others = ~np.isin(np.arange(len(block.numbers)), within)
        block = _without_last_rows(block.rows(others), reading, noun)
    return block


def _without_last_rows(block: Block, reading: Reading, noun: str) -> Block:
    X, places, wanted = _some_columns(block), block.row_numbers.tolist(), reading.options.totals
    if noun == "row" and reading.options.last_row == places[-1] and not wanted:
        return block
    for end in range(max(2, len(X) - LAST_ROWS), len(X)):
        look = _look_of_label(block, end)
        if not (first := _match(X[end], X[:end], STATISTICS, loosely=look == "odd")):
            continue
        matches = [first, *(_match(row, X[:end], STATISTICS, True) for row in X[end + 1 :])]
        verdict = _verdict(first, matches[1:], look, end)
        if wanted and first.statistic == "sum" and not all(matches):
            continue  # a subtotal, with more samples after it
        if verdict == "sure" or (verdict and wanted):
            found = {end + i: match.statistic for i, match in enumerate(matches) if match}
            listed = some([f"{noun} {places[i]} ({name})" for i, name in found.items()])
            reading.notes.append(
                f"Left out as summaries: {listed}. To keep them, set totals=False."
            )
            return block.rows(~np.isin(np.arange(len(X)), list(found)))
        if verdict:
            answers = dict(ANSWERS)
            if not all(matches) and noun == "row":
                answers["the data ends before it"] = {"last_row": places[end - 1]}
            place = f"{noun.capitalize()} {places[end]}"
            raise Question(f"{place} equals the {first.statistic} of those before it.", answers)
    return block


def _verdict(first: Match, later: list[Match | None], look: str, samples: int) -> str:
    """Whether the last rows are summaries: "sure", "maybe", or "" for no."""
    new = [match for match in later if match and match.is_new]
    chance = first.chance * prod(match.chance for match in new)
    if all(later) and (first.is_new or new or look == "odd"):
        is_plain_sum = first.statistic == "sum" and look != "alike" and samples > 2
        if chance < 0.05 and (look == "odd" or is_plain_sum):
            return "sure"
        if chance < 1e-5 and first.least * prod(match.least for match in new) < 1e-3:
            return "sure"
    is_unlikely = chance < (0.02 if all(later) and look != "alike" else 1e-3)
    return "maybe" if is_unlikely or look == "odd" else ""


def _totals_within(block: Block) -> list[int]:
    """Subtotals after their groups, or before them, or else one total anywhere."""
    X = _some_columns(block)
    if not X.size:
        return []
    guide = np.nan_to_num(X[:, 0], posinf=0)
    largest = int(np.argmax(np.abs(guide)))

    def is_sum(i: int, others: Array) -> bool:
        match = _match(X[i], others, SUM, loosely=True)
        return bool(
            match and (match.chance * len(others) < 1e-3 or _look_of_label(block, i) == "odd")
        )

    def subtotals(order: np.ndarray) -> Iterator[int]:
        while len(order) > 2:
            group = guide[order[:1000]]
            ends = np.flatnonzero(np.isclose(group[2:], group.cumsum()[1:-1], rtol=0.002)) + 2
            end = next((e for e in ends[:5] if is_sum(order[e], X[order[:e]])), None)
            if end is None:
                return
            yield int(order[end])
            order = order[end + 1 :]

    rows = np.arange(len(X))
    if found := list(subtotals(rows)) or sorted(subtotals(rows[::-1])):
        return found
    is_half = len(X) > 3 and np.isclose(2 * guide[largest], guide.sum(), rtol=0.002)
    return [largest] if is_half and is_sum(largest, np.delete(X, largest, axis=0)) else []


def _some_columns(block: Block) -> Array:
    """Spread over the table. The last comes first, as the first may hold identifiers or years."""
    numeric = np.flatnonzero(np.isfinite(block.numbers[-LAST_ROWS:]).any(axis=0))
    count = max(FEWEST_COLUMNS, min(100, 100_000 // len(block.numbers)))
    return block.numbers.T[numeric[:: -ceil(len(numeric) / count) or -1]].T


def _match(row: Array, others: Array, statistics: dict[str, Any], loosely: bool) -> Match | None:
    """A sum may hold in only some columns, as others are rates. The rest must hold in all."""
    columns = [(value, others[:, j]) for j, value in enumerate(row) if np.isfinite(value)]
    columns = [(value, x if np.isfinite(x.sum()) else x[np.isfinite(x)]) for value, x in columns]
    columns = [(value, x) for value, x in columns if len(x) > 1]
    found = []
    for name, statistic in statistics.items():
        hits = []
        for value, x in columns:
            error, rounding = abs(value - statistic(x)), _half_unit(value)
            # The others may have been rounded after the statistic was worked out.
            slack = 0.002 * abs(value) if name == "sum" else 0.01 * np.ptp(x) if loosely else 0
            if error <= max(rounding, slack):
                reach = max(rounding, error)
                share = np.mean(abs(x - value) <= reach)
                span = max(x.max(), value) - min(x.min(), value) + 2 * reach
                hits.append((max(share, 2 * reach / span), share == 0))
            elif name != "sum":
                break
        chance = prod(p for p, _ in hits) * comb(len(columns), len(hits))
        if hits and (len(hits) == len(columns) or (name == "sum" and chance < 1e-3)):
            if len(hits) == len(columns):  # related columns agree more often than that
                known = np.isfinite(row)
                alike = np.abs(others[:, known] - row[known]) <= rounding
                chance = max(chance, alike.all(axis=1).mean())
            is_new = 2 * sum(new for _, new in hits) >= len(columns)
            found.append(Match(name, chance, min(p for p, _ in hits), is_new))
    return min(found, key=lambda match: match.chance, default=None)


def _half_unit(value: float) -> float:
    """Half of the last decimal place that was written, and a little for the float's own error."""
    places = next((d for d in range(9) if round(value, d) == value), 9)
    return 0.5001 * 10.0**-places + 1e-12 * abs(value)


def _look_of_label(block: Block, i: int) -> str:
    """Is this row's label odd among the labels near it, alike, or is there no telling?"""
    near = [*range(max(0, i - 50), i)] if i > 1 else [*range(i + 1, len(block.numbers))][:50]
    first = block.numbers[near, 0]
    if np.isfinite(first).all() and (np.diff(first) > 0).all() and not (first % 1).any():
        if not np.isfinite(block.numbers[i, 0]):
            return "odd"  # a word or a gap among identifiers
    for j in sorted(block.texts)[:3]:
        if np.isinf(block.numbers[near, j]).all():
            label, labels = str(block.texts[j][i]), {str(cell) for cell in block.texts[j][near]}
            forms = {_form(other) for other in labels}
            if label in labels or forms == {_form(label)}:
                return "alike"
            return "odd" if not label or len(forms) == 1 else ""
    return ""


def _form(label: str) -> str:
    """S1 and T22 have one form, and Total another."""
    return re.sub(r"[^\W\d]", "a", re.sub(r"\d+", "0", label.strip()))
