"""Numbers that stand for gaps, such as −999, and what becomes of the gaps."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..locale import _
from ..require import Array
from .cell_values import GAP
from .options import Given
from .places import line_name
from .reading import Answers, Kind, Reading
from .shorten import Some, some
from .summaries import Places
from .table import Column, Finder, Reason, as_text

USUAL_CODE = re.compile(r"-?9{2,}(\.9+|\.25)?|-(\d)\2{2,}|-[19]|-?3276[78]|65535|-?[\d.]+e\+[23]\d")
SURE_CODE = re.compile(r"-9{3,}(\.9+|\.25)?")  # it need lie less far out than others
MISSING = {
    t"the gaps mean zero": "zero",
    t"each gap should get its column's mean": "mean",
    t"the samples with gaps should go": "rows",
    t"the features with gaps should go": "columns",
}


def with_gaps_settled(columns: list[Column], numbers: Places, reading: Reading) -> list[Column]:
    """`numbers` are the samples' places in the file."""
    codes = _codes(columns, numbers, reading)
    if reading.options.missing == "zero":  # before the codes become gaps: they mean "not known"
        columns = list(map(_with_zeros, columns))
    for j, found in codes.items():
        values = columns[j].numbers
        if values is not None and (is_coded := np.isin(values, found)).any():
            columns[j] = replace(columns[j], numbers=np.where(is_coded, GAP, values))
            name = columns[j].name
            taken = Some([as_text(float(code)) for code in np.unique(values[is_coded])])
            reading.note(t"In {name!r}, these were taken as gaps: {taken}.")
    return _judge_the_gaps(columns, numbers, reading)


def suspect_codes(numbers: Array, lowest: float, highest: float) -> list[float]:
    """The column's lowest or highest number, if it looks like a code and lies apart."""
    found = []
    for end in dict.fromkeys([lowest, highest]):
        is_usual = bool(USUAL_CODE.fullmatch(as_text(end)))
        may_be_an_instruments = end % 1 == 0 and not -10 < end < 1000
        if not is_usual and not may_be_an_instruments:
            continue
        reach = 2 if is_usual and end != -1 else 0  # 97 and 98 go with 99
        is_code = np.abs(numbers - end) <= reach
        rest = numbers[~is_code & np.isfinite(numbers)]
        if _lies_apart(end, rest, is_usual, is_repeated=bool(np.sum(numbers == end) > 1)):
            found += np.unique(numbers[is_code]).tolist()
    return found


def _lies_apart(end: float, rest: Array, is_usual: bool, is_repeated: bool) -> bool:
    """The less a number looks like a code, the further out it must lie."""
    if len(rest) < (2 if abs(end) >= 99 else 3 if is_repeated and end <= -10 else 5):
        return False
    spreads = np.abs(rest - end).min() / max(np.ptp(rest), 1)
    if SURE_CODE.fullmatch(as_text(end)) and (is_repeated or spreads > 0.5):
        return True
    if end > 0 and not is_usual:
        return bool(is_repeated and spreads > 10)
    looks_chosen = is_usual or is_repeated or end % 100 == 0
    is_the_only_negative = end <= -99 and rest.min() >= 0
    return bool(looks_chosen and (spreads > 2 or is_the_only_negative))


def _codes(columns: list[Column], numbers: Places, reading: Reading) -> dict[int, Sequence[float]]:
    """Those that the user has named, by column. Any others that are suspect get a question."""
    given = reading.options.gap_codes
    if given is False:
        return {}
    if isinstance(given, Sequence):
        return dict.fromkeys(range(len(columns)), given)
    suspects = _suspects(columns)
    if given is True:
        return dict(suspects)
    finder = Finder([column.name for column in columns])
    stated = given if isinstance(given, Mapping) else {}
    codes = {finder.place(name): listed for name, listed in stated.items()}
    unsettled = {j: found for j, found in suspects.items() if j not in codes}
    is_one_code = len({tuple(found) for found in unsettled.values()}) == 1
    for j, found in unsettled.items():
        for_all = is_one_code and len(unsettled) > 1 and not stated
        _ask_about_codes(columns[j], found, for_all, numbers, reading)
    return codes


def _suspects(columns: list[Column]) -> dict[int, list[float]]:
    """A negative code that stands out in one column is suspect in all of them."""
    used = {j: c.numbers for j, c in enumerate(columns) if c.numbers is not None and not c.reason}
    found = {}
    for j, numbers in used.items():
        lowest = float(np.fmin.reduce(numbers))
        highest = float(np.fmax.reduce(numbers))
        may_have_one = lowest <= -1 or highest >= 99
        if may_have_one and (codes := suspect_codes(numbers, lowest, highest)):
            found[j] = codes
    for code in {code for codes in found.values() for code in codes if code <= -99}:
        for j, numbers in used.items():
            if code not in found.get(j, []) and code in numbers:
                found.setdefault(j, []).append(code)
    return dict(sorted(found.items()))


def _ask_about_codes(
    column: Column, codes: list[float], for_all: bool, numbers: Places, reading: Reading
) -> None:
    def as_gaps(chosen: list[float]) -> Given:
        return reading.with_column("gap_codes", column.name, chosen)

    assert column.numbers is not None
    codes = [int(code) if as_text(code).lstrip("-").isdigit() else code for code in codes]
    places = numbers[np.isin(column.numbers, codes)]
    where = line_name(reading.sample_axis, places[0])
    name = column.name
    answers: Answers
    if len(codes) == 1:
        problem = _(t"{codes[0]} in {where} lies far from the rest of {name!r}.")
        answers = {t"it marks a gap": as_gaps(codes), t"it is data": as_gaps([])}
    else:
        problem = _(t"{some(codes)} lie far from the rest of {name!r}, as in {where}.")
        answers = {t"they mark gaps": as_gaps(codes), t"they are data": as_gaps([])}
        answers |= {t"only {code} marks a gap": as_gaps([code]) for code in codes}
    if for_all:
        answers[t"it marks a gap in every column"] = {"gap_codes": codes}
    place = {reading.sample_axis: places, reading.feature_axis: [column.number]}
    reading.ask(Kind.GAP_CODE, problem, answers, place)


def _with_zeros(column: Column) -> Column:
    """A stray word is not a zero."""
    if column.numbers is None or column.reason:
        return column
    is_blank = np.isnan(column.numbers)
    is_blank[list(column.strays)] = False
    numbers = np.where(is_blank, 0, column.numbers)
    return replace(column, numbers=numbers, zeros=np.flatnonzero(is_blank).tolist())


def _judge_the_gaps(columns: list[Column], numbers: Places, reading: Reading) -> list[Column]:
    """Set aside a few mostly empty columns. Ask if over half the samples or features would go."""
    options = reading.options
    used = {j: c.numbers for j, c in enumerate(columns) if c.numbers is not None and not c.reason}
    if options.columns is not None:
        finder = Finder([column.name for column in columns])
        chosen = {finder.find(name) for name in options.columns}
        used = {
            j: c.numbers for j, c in enumerate(columns) if c.numbers is not None and j in chosen
        }
    gaps = {j: np.isnan(values) for j, values in used.items() if np.isnan(values.sum())}
    if not gaps or options.missing in ("zero", "mean"):
        return columns
    wanted = set(reading.listed("keep", reading.feature_axis))
    mostly_empty = [j for j in gaps if gaps[j].mean() > 0.5 and columns[j].number not in wanted]
    if options.columns is not None:
        mostly_empty = []
    for j in mostly_empty:
        columns[j] = replace(columns[j], reason=Reason.MOSTLY_EMPTY)
    is_lost = np.zeros(len(numbers), bool)
    for j in gaps.keys() - set(mostly_empty):
        is_lost |= gaps[j]
    too_many_features_go = len(mostly_empty) > max(1, len(used) / 2)
    if options.missing is None and (is_lost.mean() > 0.5 or too_many_features_go):
        is_lost = np.any(list(gaps.values()), axis=0)
        problem = _(
            t"{is_lost.sum():,} of the {len(numbers):,} samples have gaps, "
            t"in {len(gaps):,} of the {len(used):,} features."
        )
        is_hopeless = {"rows": is_lost.all(), "columns": len(gaps) == len(used)}
        ways = {clause: way for clause, way in MISSING.items() if not is_hopeless.get(way)}
        answers: Answers = {clause: {"missing": way} for clause, way in ways.items()}
        place = {reading.feature_axis: [columns[j].number for j in gaps]}
        reading.ask(Kind.MISSING, problem, answers, place)
    return columns
