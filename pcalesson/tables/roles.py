"""Give each sample and each feature its role: the user's if there is one, or else the rules'."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

import numpy as np
from numpy.typing import NDArray

from ..locale import Message, _
from ..require import Array
from .block import Block, has_codes
from .cell_values import GAP
from .header import distinct
from .identifiers import Doubt, Place, find_annotations, is_a_spectrums_axis, judge, looks_serial
from .places import by_axis, line_name
from .reading import Answers, Axis, Kind, Mask, Reading, Role
from .shorten import Some
from .summaries import STATISTICS, Finding, find_summaries
from .table import Column, Finder, Reason

NEAR_AN_END = 25  # columns; deep in a wide table, a gene's counts may look like years by chance
MOST_COMPARED = 100  # cells of each line, when it is compared with a sum or a mean


def choose_samples(block: Block, reading: Reading) -> Block:
    """Without the lines that the user skips, and without summaries."""
    axis = reading.sample_axis
    numbers = block.row_numbers
    is_skipped = np.isin(numbers, reading.listed("skip", axis))
    is_wanted = np.isin(numbers, reading.listed("keep", axis))
    X = _some_cells(block.numbers)
    labels = _label_columns(block)
    findings = _summaries(X, labels, is_skipped, is_wanted, reading, are_samples=True)
    is_plain = ~np.isin(np.arange(len(numbers)), [one.place for one in findings])
    reading.skipped_samples = numbers[is_skipped & is_plain].tolist()
    findings = [one for one in findings if not is_skipped[one.place]]
    if axis == Axis.ROW and reading.options.last_row and not reading.options.totals:
        findings = [one for one in findings if numbers[one.place] != reading.options.last_row]

    keep = ~is_skipped
    keep[[one.place for one in findings]] = False
    titles = labels[0] if labels else [""] * len(numbers)
    sure = [one for one in findings if one.is_sure or reading.options.totals]
    if sure:
        listed = _listed(sure, numbers, titles, axis)
        reading.note(t"Left out as summaries: {listed}.", t"To keep them, set totals=False.")
    for doubtful in _by_sign([one for one in findings if one not in sure]):
        places = numbers[[one.place for one in doubtful]]
        problem = _summary_problem(doubtful, numbers, titles, axis)
        _ask_about_samples(Kind.SUMMARY, problem, t"they are summaries", places, reading)
    if axis == Axis.COLUMN:
        for i in find_annotations(X, list(titles)):
            if keep[i] and not is_wanted[i]:
                problem = _(t"The column {titles[i]!r} may describe the rows, and not be a sample.")
                _ask_about_samples(
                    Kind.ANNOTATION, problem, t"they are notes", numbers[[i]], reading
                )
    if is_skipped.any():
        reading.note(_left_out_as_asked(axis, Some(numbers[is_skipped])))
    reading.give_role(Role.SAMPLE, axis, numbers[keep])
    return block.rows(keep)


def choose_features(block: Block, reading: Reading) -> list[Column]:
    """Every feature that the user does not skip, each with its reason if it is no measurement."""
    options = reading.options
    axis = reading.feature_axis
    names = distinct(block.names, reading) if axis == Axis.ROW else reading.column_names
    wanted = set(reading.listed("keep", axis))
    skipped = set(reading.listed("skip", axis))
    columns = _by_their_cells(block, names, reading)
    finder = Finder([column.name for column in columns])
    labels = {finder.place(name) for name in [*options.labels, *filter(None, [options.names])]}
    is_wanted = np.array([column.number in wanted for column in columns])
    is_skipped = np.array([column.number in skipped for column in columns])
    is_settled = is_wanted | is_skipped | np.isin(np.arange(len(columns)), list(labels))

    _judge_whole_numbers(columns, is_settled, reading)
    _judge_summaries(columns, is_settled & ~is_wanted, is_wanted, reading)
    for j, column in enumerate(columns):
        if is_wanted[j] and column.numbers is not None:
            columns[j] = replace(column, reason=None)
        elif j in labels and not column.reason:
            columns[j] = replace(column, reason=Reason.LABEL)
    if left_out := [column.name for column in columns if column.number in skipped]:
        reading.note(_left_out_as_asked(axis, Some(left_out)))
    return [column for column in columns if column.number not in skipped]


def _left_out_as_asked(axis: Axis, lines: Some) -> Message:
    for_rows = t"These rows were left out, as asked: {lines}."
    for_columns = t"These columns were left out, as asked: {lines}."
    return by_axis(axis, for_rows, for_columns)


def _by_their_cells(block: Block, names: list[str], reading: Reading) -> list[Column]:
    """Text, codes and mixed cells are labels. A column with no name or content is no column."""
    counts = list(map(np.count_nonzero, np.isfinite(block.numbers).T))
    columns: list[Column] = []
    for j, number in enumerate(block.column_numbers.tolist()):
        numbers = block.numbers[:, j]
        text = block.texts.get(j)
        strays = [] if text is None else np.flatnonzero(np.isinf(numbers)).tolist()
        if len(strays) > counts[j]:
            columns.append(Column(names[j], None, text, Reason.TEXT, number=number))
        elif counts[j]:
            numbers = np.where(np.isinf(numbers), GAP, numbers) if strays else numbers
            reason = None
            if reading.feature_axis == Axis.COLUMN and (words := reading.code_words.get(j)):
                text = np.array([words.get(code, "") for code in numbers.tolist()], dtype=object)
                reason = Reason.CODED
            elif text is not None and has_codes(text[:1000]):
                reason = Reason.LEADING_ZEROS if np.nanmax(numbers) < 1e15 else Reason.LONG_CODES
            elif not columns and not block.names[j] and any(block.names):
                reason = Reason.ROW_NAMES
            elif not columns and is_a_spectrums_axis(names[j], numbers):
                reason = Reason.AXIS
            elif len(strays) > max(1, (counts[j] + len(strays)) / 10):
                reason = Reason.MIXED
            columns.append(Column(names[j], numbers, text, reason, strays, number=number))
        elif block.names[j]:
            empty = np.full(len(numbers), "", dtype=object)
            columns.append(Column(names[j], None, empty, Reason.EMPTY, number=number))
    return columns


def _judge_whole_numbers(columns: list[Column], is_settled: Mask, reading: Reading) -> None:
    """In place, set aside identifiers and years."""
    first = next((j for j, column in enumerate(columns) if column.numbers is not None), None)
    for j, column in enumerate(columns):
        if column.reason or column.numbers is None or not _are_whole(column.numbers):
            continue
        place = Place.ELSEWHERE
        if j == first and not any(map(_is_serial, columns[j + 1 : j + 6])):
            place = Place.AFTER_LABELS if j else Place.FIRST
        verdict = judge(column.name, column.numbers, place)
        if isinstance(verdict, Reason):
            columns[j] = replace(column, reason=verdict)
        elif verdict and not is_settled[j] and min(j, len(columns) - j) < NEAR_AN_END:
            if reading.options.columns is None:  # a list of them has answered already
                answers = _feature_answers([column], reading)
                if verdict in (Doubt.COUNTS_UP, Doubt.LOOKS_SERIAL) and not reading.options.names:
                    answers = {t"it names the samples": {"names": column.name}, **answers}
                problem = _doubt_problem(verdict, reading.feature_axis, column.name)
                reading.ask(Kind.IDENTIFIER, problem, answers, _place([column], reading))
            if column.name not in (reading.options.columns or []):
                columns[j] = replace(column, reason=Reason.SERIAL)


def _doubt_problem(doubt: Doubt, axis: Axis, name: str) -> str:
    line = by_axis(axis, t"row {name!r}", t"column {name!r}")
    problems = {
        Doubt.COUNTS_UP: t"The {line} counts up one by one.",
        Doubt.LOOKS_SERIAL: t"The {line} gives nearly every sample its own whole number.",
        Doubt.HOLDS_YEARS: t"The {line} holds numbers that could be years.",
        Doubt.IS_CALLED_YEAR: t"The {line} is named like a date.",
    }
    return _(problems[doubt])


def _judge_summaries(
    columns: list[Column], is_skipped: Mask, is_wanted: Mask, reading: Reading
) -> None:
    """In place, set aside totals and means of other features."""
    axis = reading.feature_axis
    places = [j for j, column in enumerate(columns) if not column.reason]
    if not places:
        return
    numbers = np.array([columns[j].number for j in places])
    names = [columns[j].name for j in places]
    cells = [_some_of(columns[j].numbers, _how_many_cells(len(places))) for j in places]
    findings = _summaries(
        np.array(cells), [names], is_skipped[places], is_wanted[places], reading, are_samples=False
    )
    findings = [one for one in findings if not is_skipped[places[one.place]]]
    is_answered = bool(reading.options.totals) and axis == Axis.ROW
    doubtful = [one for one in findings if not one.is_sure and not is_answered]
    for alike in _by_sign(doubtful):
        asked = [columns[places[one.place]] for one in alike]
        if reading.options.columns is None:
            problem = _summary_problem(alike, numbers, names, axis)
            answers = _feature_answers(asked, reading)
            reading.ask(Kind.SUMMARY, problem, answers, _place(asked, reading))
    for one in findings:
        if one not in doubtful or reading.options.columns is None:
            j = places[one.place]
            columns[j] = replace(columns[j], reason=Reason.SUMMARY)


def _summaries(
    X: Array,
    labels: Sequence[Sequence[str]],
    is_skipped: Mask,
    is_wanted: Mask,
    reading: Reading,
    are_samples: bool,
) -> list[Finding]:
    """A total may have been worked out with the skipped lines or without, so both are tried."""
    if reading.options.totals is False:
        return []
    findings = find_summaries(X, labels, are_samples)
    if is_skipped.any() and not is_skipped.all():
        rest = np.flatnonzero(~is_skipped)
        their_labels = [[cells[i] for i in rest.tolist()] for cells in labels]
        more = find_summaries(X[rest], their_labels, are_samples)
        findings += [one._replace(place=int(rest[one.place])) for one in more]
    surest = {one.place: one for one in sorted(findings, key=lambda one: one.is_sure)}
    return [surest[i] for i in sorted(surest) if not is_wanted[i]]


def _by_sign(findings: list[Finding]) -> list[list[Finding]]:
    """Lines whose numbers match share one question, and so do those that have only a name."""
    matching = [one for one in findings if one.statistic]
    only_named = [one for one in findings if not one.statistic]
    return [group for group in (matching, only_named) if group]


def _summary_problem(
    findings: list[Finding], numbers: NDArray[np.intp], names: Sequence[str], axis: Axis
) -> str:
    listed = _listed(findings, numbers, names, axis)
    if findings[0].statistic:
        return _(t"Some numbers seem to sum up the others: {listed}.")
    return _(t"These are named like summaries, but may be data: {listed}.")


def _listed(
    findings: list[Finding], numbers: NDArray[np.intp], names: Sequence[str], axis: Axis
) -> Some:
    parts = []
    for one in findings:
        name = names[one.place]
        is_named = axis == Axis.COLUMN and name
        line = t"column {name!r}" if is_named else line_name(axis, numbers[one.place])
        about = STATISTICS.get(one.statistic) or (name if axis == Axis.ROW else "")
        parts.append(t"{line} ({about})" if about else line)
    return Some(parts, _)


def _ask_about_samples(
    kind: Kind, problem: str, skipping: Message, numbers: NDArray[np.intp], reading: Reading
) -> None:
    axis = reading.sample_axis
    answers: Answers = {
        skipping: reading.with_lines("skip", axis, numbers),
        t"they are samples": reading.with_lines("keep", axis, numbers),
    }
    reading.ask(kind, problem, answers, {axis: numbers})


def _feature_answers(columns: list[Column], reading: Reading) -> Answers:
    numbers = [column.number for column in columns]
    labels = [*reading.options.labels, *(column.name for column in columns)]
    keep = reading.with_lines("keep", reading.feature_axis, numbers)
    if len(columns) == 1:
        return {t"it is a label": {"labels": labels}, t"it is a measurement": keep}
    return {t"they are labels": {"labels": labels}, t"they are measurements": keep}


def _place(columns: list[Column], reading: Reading) -> dict[Axis, list[int]]:
    return {reading.feature_axis: [column.number for column in columns]}


def _label_columns(block: Block) -> list[Sequence[str]]:
    """The first few columns that may name a summary. Its name may stand among numbers, too."""
    has_words = [j for j in sorted(block.texts) if np.isinf(block.numbers[:, j]).any()]
    labels: list[Sequence[str]] = []
    for j in has_words[:3]:
        is_word = np.isinf(block.numbers[:, j])
        if j == 0 or is_word.mean() > 0.5:
            labels.append([str(cell).strip() for cell in block.texts[j].tolist()])
    return labels


def _some_cells(numbers: Array) -> Array:
    """The rows, in some of the columns of numbers."""
    numeric = np.flatnonzero(np.isfinite(numbers[:: ceil(len(numbers) / 50)]).any(axis=0))
    step = max(1, ceil(len(numeric) / _how_many_cells(len(numbers))))
    X = numbers[:, numeric[::-step]]  # from the right, as identifiers tend to come first
    return np.where(np.isinf(X), GAP, X)


def _some_of(numbers: Array | None, most: int) -> Array:
    assert numbers is not None
    return numbers[:: ceil(len(numbers) / most)]


def _how_many_cells(lines: int) -> int:
    """How many of each line's cells are compared. Very many lines make do with fewer."""
    return max(5, min(MOST_COMPARED, 100_000 // lines))


def _are_whole(numbers: Array) -> bool:
    return not numbers[0] % 1 > 0 and not (np.floor(numbers) < numbers).any()


def _is_serial(column: Column) -> bool:
    numbers = column.numbers
    return numbers is not None and _are_whole(numbers) and looks_serial(numbers)
