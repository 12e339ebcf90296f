"""`--progress`: one learner's lessons, or a class by student and by exercise."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..tables.spreadsheet import write_csv
from .attempts import NO_ATTEMPT, Attempt, Attempts, Standing
from .hand_ins import ALONE
from .progress import OWN_NUMBERS, Progress

COLUMNS = Standing.SOLVED, Standing.TRIED, Standing.UNTOUCHED, Standing.NOT_RUN
HEADER = ["student", *COLUMNS]
EVERY_REPORTS_START = "student,solved,tried,untouched"
MISTAKES_SHOWN = 3
NOT_READ = "not read"
NO_COUNTS = [""] * len(COLUMNS)
CAVEAT = (
    "This is feedback, not an exam. It reads what check() said when each notebook was last\n"
    "saved, and anyone can edit that or look the answers up."
)
MARKED_AFRESH = (
    "Problems with a student's own numbers were marked afresh. A student can still have a\n"
    "computer or a friend work them out."
)


def report(progress: Progress) -> str:
    if progress.is_one_learners:
        lines = [*_one_learner(progress), ""]
    else:
        lines = [*_by_student(progress), "", *_by_exercise(progress), ""]
    lessons = set(progress.lessons.values())
    caveats = [CAVEAT] if lessons - {OWN_NUMBERS} else []
    if OWN_NUMBERS in lessons:
        caveats.append(MARKED_AFRESH)
    return "\n".join([*map(printable, [*lines, *_doubts(progress)]), *caveats])


def save(progress: Progress, path: Path) -> None:
    """A row for each student: the counts, then each exercise with its status and last mistake."""
    rows = []
    for student, attempts in progress.students.items():
        row = _row(attempts, progress.lessons)
        cells = [": ".join(filter(None, attempt)) for attempt in row]
        if attempts:
            rows.append([_name(student), *_counts(row), *cells])
        else:
            rows.append([_name(student), *NO_COUNTS, *[NOT_READ] * len(cells)])
        if progress.doubts:
            rows[-1].append(" ".join(progress.doubts.get(student, [])))
    last = ["doubts"] if progress.doubts else []
    write_csv(path, [*HEADER, *progress.lessons, *last], rows)


def is_a_report(path: Path) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(100).replace('"', "").startswith(EVERY_REPORTS_START)


def printable(text: str) -> str:
    """A student's text must not steer the teacher's terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _one_learner(progress: Progress) -> Iterator[str]:
    attempts = progress.students[ALONE]
    for lesson in dict.fromkeys(progress.lessons.values()):
        yield lesson
        names = [name for name, home in progress.lessons.items() if home == lesson]
        for status in Standing:
            if chosen := [name for name in names if attempts[name].status == status]:
                yield from _wrapped(f"    {status + ':':11}", ", ".join(chosen))
    yield ""
    solved, tried, untouched, not_run = _counts(attempts.values())
    end = f", {not_run} not run." if not_run else "."
    yield f"In all: {solved} solved, {tried} tried, {untouched} untouched{end}"


def _by_student(progress: Progress) -> Iterator[str]:
    yield _columns(COLUMNS, "student")
    for student, attempts in progress.students.items():
        counts = _counts(_row(attempts, progress.lessons))
        yield _columns(counts if attempts else ["", "", NOT_READ, ""], _name(student))


def _by_exercise(progress: Progress) -> Iterator[str]:
    yield _columns(COLUMNS, "exercise, and its most common mistakes")
    for name, lesson in progress.lessons.items():
        column = [
            attempts.get(name, NO_ATTEMPT) for attempts in progress.students.values() if attempts
        ]
        yield _columns(_counts(column), f"{name} ({lesson})")
        mistakes = Counter(a.mistake for a in column if a.mistake)
        for mistake, times in mistakes.most_common(MISTAKES_SHOWN):
            yield from _wrapped(_columns(NO_COUNTS, f"{times:4} x "), mistake)


def _doubts(progress: Progress) -> Iterator[str]:
    for student, doubts in progress.doubts.items():
        if doubts:
            yield from _wrapped("", f"Look at the work of {_name(student)}. {' '.join(doubts)}")
            yield ""


def _row(attempts: Attempts, names: Iterable[str]) -> list[Attempt]:
    return [attempts.get(name, NO_ATTEMPT) for name in names]


def _counts(attempts: Iterable[Attempt]) -> list[int]:
    counts = Counter(attempt.status for attempt in attempts)
    return [counts[status] for status in COLUMNS]


def _name(student: str) -> str:
    return "(this folder)" if student == ALONE else student.removesuffix(".ipynb")


def _columns(counts: Iterable[object], words: str) -> str:
    return "{:>6} {:>6} {:>10} {:>8}   {}".format(*counts, words)


def _wrapped(start: str, text: str) -> list[str]:
    indent = " " * len(start)
    return textwrap.wrap(text, 100, initial_indent=start, subsequent_indent=indent, max_lines=8)
