"""`--progress`: one learner's lessons, or a class by student and by exercise."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..locale import N_, _, listed, sentences
from ..tables.spreadsheet import write_csv
from .attempts import NO_ATTEMPT, Attempt, Attempts, Standing
from .console import gap, printable, wrapped
from .hand_ins import ALONE
from .ids import shown, shown_mistake
from .progress import OWN_NUMBERS, Progress

COLUMNS = Standing.SOLVED, Standing.TRIED, Standing.UNTOUCHED, Standing.NOT_RUN
HEADER = ["student", *COLUMNS]
EVERY_REPORTS_START = "student,solved,tried,untouched"
MISTAKES_SHOWN = 3
WIDTHS = 6, 6, 10, 8  # of the columns
NOT_READ = N_("not read")
NO_COUNTS = [""] * len(COLUMNS)
CAVEAT = N_(
    "This is feedback, not an exam. It reads what check() said when each notebook was last\n"
    "saved, and anyone can edit that or look the answers up."
)
MARKED_AFRESH = N_(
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
    return "\n".join([*map(printable, [*lines, *_doubts(progress)]), *map(_, caveats)])


def save(progress: Progress, path: Path) -> None:
    """A row for each student: the counts, then each exercise with its status and last mistake."""
    rows = []
    for student, attempts in progress.students.items():
        row = _row(attempts, progress.lessons)
        cells = list(map(_in_a_cell, row))
        if attempts:
            rows.append([_name(student), *_counts(row), *cells])
        else:
            rows.append([_name(student), *NO_COUNTS, *[_(NOT_READ)] * len(cells)])
        if progress.doubts:
            rows[-1].append(sentences(*progress.doubts.get(student, [])))
    last = ["doubts"] if progress.doubts else []
    write_csv(path, [*HEADER, *progress.lessons, *last], rows)


def is_a_report(path: Path) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(100).replace('"', "").startswith(EVERY_REPORTS_START)


def _word(status: Standing) -> str:
    words = {
        Standing.SOLVED: _("solved", "an exercise in a report"),
        Standing.TRIED: _("tried", "an exercise in a report"),
        Standing.NOT_RUN: _("not run", "an exercise in a report"),
        Standing.UNTOUCHED: _("untouched", "an exercise in a report"),
    }
    return words[status]


def _in_a_cell(attempt: Attempt) -> str:
    status = _word(attempt.status)
    if not attempt.mistake:
        return status
    mistake = shown_mistake(attempt.mistake)
    return _(t"{status}: {mistake}")


def _one_learner(progress: Progress) -> Iterator[str]:
    attempts = progress.students[ALONE]
    for lesson in dict.fromkeys(progress.lessons.values()):
        yield shown(lesson)
        names = [name for name, home in progress.lessons.items() if home == lesson]
        for status in Standing:
            if chosen := [name for name in names if attempts[name].status == status]:
                label = _(t"{_word(status)}:")
                yield from wrapped(f"    {label}{gap(label, 11)}", listed(map(shown, chosen)))
    yield ""
    solved, tried, untouched, not_run = _counts(attempts.values())
    if not_run:
        yield _(
            t"In all: {solved} solved, {tried} tried, {untouched} untouched, {not_run} not run."
        )
    else:
        yield _(t"In all: {solved} solved, {tried} tried, {untouched} untouched.")


def _by_student(progress: Progress) -> Iterator[str]:
    yield _columns(map(_word, COLUMNS), _("student", "a report's heading"))
    for student, attempts in progress.students.items():
        counts = _counts(_row(attempts, progress.lessons))
        yield _columns(counts if attempts else ["", "", _(NOT_READ), ""], _name(student))


def _by_exercise(progress: Progress) -> Iterator[str]:
    yield _columns(map(_word, COLUMNS), _("exercise, and its most common mistakes"))
    for name, lesson in progress.lessons.items():
        column = [
            attempts.get(name, NO_ATTEMPT) for attempts in progress.students.values() if attempts
        ]
        yield _columns(_counts(column), _(t"{shown(name)} ({shown(lesson)})"))
        mistakes = Counter(a.mistake for a in column if a.mistake)
        for mistake, times in mistakes.most_common(MISTAKES_SHOWN):
            yield from wrapped(_columns(NO_COUNTS, _(t"{times:4} x ")), shown_mistake(mistake))


def _doubts(progress: Progress) -> Iterator[str]:
    for student, doubts in progress.doubts.items():
        if doubts:
            yield from wrapped("", sentences(_(t"Look at the work of {_name(student)}."), *doubts))
            yield ""


def _row(attempts: Attempts, names: Iterable[str]) -> list[Attempt]:
    return [attempts.get(name, NO_ATTEMPT) for name in names]


def _counts(attempts: Iterable[Attempt]) -> list[int]:
    counts = Counter(attempt.status for attempt in attempts)
    return [counts[status] for status in COLUMNS]


def _name(student: str) -> str:
    return _("(this folder)") if student == ALONE else student.removesuffix(".ipynb")


def _columns(counts: Iterable[object], words: str) -> str:
    cells = zip(map(str, counts), WIDTHS, strict=True)
    return " ".join(gap(cell, width) + cell for cell, width in cells) + f"   {words}"
