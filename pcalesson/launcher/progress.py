"""Which exercises each learner has solved, read from the notebooks in a folder."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from ..locale import ENGLISH, N_, _, listed, using
from .attempts import NO_ATTEMPT, Attempts, Starters, attempts_in, better, code, stopping_cell
from .course import Course, read_course
from .files import Unreadable, passed_over
from .hand_ins import ALONE, by_student, read_hand_in
from .ids import Id
from .origin import Origin
from .saved_cells import error_name, exercises, opening, still_has_its_bug
from .setting.copying import doubts_about
from .setting.marking import marked, marking_cells
from .setting.sheets import Sheet

NO_EXERCISE = N_("it holds no exercise")
OWN_EXERCISES = Id.of(N_("other exercises"))
OWN_NUMBERS = Id.of(N_("own numbers"))  # in place of a lesson, for what --students sets


@dataclass
class Progress:
    """students: each one's attempts, which are none if nothing of theirs could be read.
    lessons: each exercise to report on, and its lesson. remarks: on the files.
    doubts: for each student with homework of their own numbers, any signs of copying.
    language: of the remarks and the doubts, and so of the report.
    """

    students: dict[str, Attempts] = field(default_factory=dict)
    lessons: dict[str, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    doubts: dict[str, list[str]] = field(default_factory=dict)
    language: str = ENGLISH

    @property
    def is_one_learners(self) -> bool:
        return list(self.students) == [ALONE]


def read_progress(folder: Path, course: Course, language: str | None = None) -> Progress:
    """With no `language`, it is in that of the folder's lessons and homework if they have one."""
    students = by_student(folder, course.lessons)
    notebooks = {}
    unread: list[tuple[object, Unreadable]] = []
    for student, paths in students.items():
        if not paths:
            unread.append((student, Unreadable(NO_EXERCISE)))
        for path in paths:
            try:
                notebooks[path] = _without_pictures(read_hand_in(path))
            except Unreadable as reason:
                unread.append((path.relative_to(folder), reason))

    ours = [one for one in notebooks.values() if exercises(one) or Sheet.of(one)]
    spoken = {Origin.of(notebook).language for notebook in ours}
    progress = Progress(language=language or (min(spoken) if len(spoken) == 1 else ENGLISH))
    courses = [course, *(read_course(language=one) for one in spoken - {course.language})]
    with using(progress.language):
        progress.remarks = [passed_over(name, reason) for name, reason in unread]
        _count(progress, folder, courses, students, notebooks)
    return progress


def _count(
    progress: Progress,
    folder: Path,
    courses: list[Course],
    students: dict[str, list[Path]],
    notebooks: dict[Path, NotebookNode],
) -> None:
    """courses: the course in each language that the class uses."""
    homework = [notebook for notebook in notebooks.values() if Origin.of(notebook).homework]
    starters = _starters(courses, homework)
    found = {path: attempts_in(notebook, starters) for path, notebook in notebooks.items()}
    if _is_one_copy(students, found):
        students = {ALONE: [*paths for paths in students.values()]}
    problems = _mark_own_numbers(progress, students, notebooks, found)
    for student, paths in students.items():
        _add_student(progress, student, [found[path] for path in paths if path in found])
    for path, notebook in notebooks.items():
        if (place := stopping_cell(notebook, starters)) is not None:
            cell = notebook.cells[place]
            progress.remarks.append(_stopped(path.relative_to(folder), place + 1, cell))
    homes = {name: lesson.removesuffix(".ipynb") for name, lesson in courses[0].homes().items()}
    _choose_lessons(progress, homes | dict.fromkeys(problems, OWN_NUMBERS), homework)


def _stopped(path: Path, number: int, cell: NotebookNode) -> str:
    error = error_name(cell)
    return _(
        t"{path} stopped with {error} at cell {number}, {opening(cell)}. "
        t"The answers below it were not run: mend it, and run them again."
    )


def _mark_own_numbers(
    progress: Progress,
    students: dict[str, list[Path]],
    notebooks: dict[Path, NotebookNode],
    found: dict[Path, Attempts],
) -> list[str]:
    """Add the problems that --students has set to `found`. Returns their names."""
    student_of = {path: student for student, paths in students.items() for path in paths}
    hand_ins = {}
    for path, notebook in notebooks.items():
        if sheet := Sheet.of(notebook):
            hand_ins[path] = marked(notebook, sheet)
        elif marking_cells(notebook):
            progress.remarks.append(
                _(t"{path.name} was not marked: it has lost the record of whom it was set for.")
            )
    progress.doubts = doubts_about([(student_of[path], one) for path, one in hand_ins.items()])
    for path, hand_in in hand_ins.items():
        found[path] |= hand_in.attempts
    return [name for hand_in in hand_ins.values() for name in hand_in.attempts]


def _without_pictures(notebook: NotebookNode) -> NotebookNode:
    """They are nearly all of its size, and a whole class is held in memory."""
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop("image/png", None)
    return notebook


def _starters(courses: list[Course], homework: list[NotebookNode]) -> Starters:
    """The course's cells, and a teacher's own form of a find-the-bug exercise in the homework.

    That form is code that several students have with the bug in it, while none has the course's.
    """
    starters: Starters = {}
    for lesson in (lesson for course in courses for lesson in course.lessons.values()):
        for name, cell in exercises(lesson).items():
            starters.setdefault(name, []).append(cell)
    handed_in = list(map(exercises, homework))
    for name, as_set in starters.items():
        cells = [notebook[name] for notebook in handed_in if name in notebook]
        if set(map(code, cells)) & set(map(code, as_set)):
            continue
        unmended = {code(cell): cell for cell in cells if still_has_its_bug(cell)}
        for text, times in Counter(code(c) for c in cells if code(c) in unmended).most_common(1):
            if times > 1:
                as_set.append(unmended[text])
    return starters


def _is_one_copy(students: dict[str, list[Path]], found: dict[Path, Attempts]) -> bool:
    """Are the subfolders beside a copy's lessons its owner's, as old/ is, and not students?"""
    own = students.get(ALONE, [])
    others = (paths for student, paths in students.items() if student != ALONE)
    subfolders = sum(any(map(found.get, paths)) for paths in others)  # those with an exercise
    has_work = any(a != NO_ATTEMPT for path in own for a in found.get(path, {}).values())
    return bool(own) and subfolders <= (len(own) if has_work else 1)


def _add_student(progress: Progress, student: str, notebooks: list[Attempts]) -> None:
    best: Attempts = {}
    for attempts in notebooks:
        for name, attempt in attempts.items():
            best[name] = better(best.get(name, NO_ATTEMPT), attempt)
    progress.students[student] = best
    who = _("This folder") if student == ALONE else student
    if notebooks and not best:
        progress.remarks.append(passed_over(who, _(NO_EXERCISE)))
    # A hint may have the learner check one exercise of an earlier lesson, so go by the first.
    copies = Counter(next(iter(attempts)) for attempts in notebooks if attempts)
    if (most := max(copies.values(), default=0)) > 1:
        progress.remarks.append(
            _(
                t"{who} holds {most} copies of a lesson. They count as one student. "
                t"For a class, name a folder that has a subfolder for each student."
            )
        )


def _choose_lessons(
    progress: Progress, homes: dict[str, str], homework: list[NotebookNode]
) -> None:
    """A learner's report has every lesson that they have. A class's has those that were set."""
    handed_in = {*attempts for attempts in progress.students.values()}
    lessons = {name: lesson for name, lesson in homes.items() if name in handed_in}
    lessons |= dict.fromkeys(sorted(handed_in - set(homes)), OWN_EXERCISES)
    progress.lessons = lessons
    if progress.is_one_learners:
        return
    worked_on = {
        lessons[name]
        for attempts in progress.students.values()
        for name, attempt in attempts.items()
        if attempt != NO_ATTEMPT
    }
    given = {lessons[name] for notebook in homework for name in exercises(notebook)}
    chosen = (worked_on & given) or worked_on or set(lessons.values())
    chosen |= {OWN_EXERCISES, OWN_NUMBERS}
    progress.lessons = {name: lesson for name, lesson in lessons.items() if lesson in chosen}
    others = [lesson for lesson in dict.fromkeys(lessons.values()) if lesson not in chosen]
    if untouched := listed(lesson for lesson in others if lesson not in worked_on):
        progress.remarks.append(_(t"Left out, as nobody worked on them: {untouched}."))
    if not_set := listed(lesson for lesson in others if lesson in worked_on):
        progress.remarks.append(_(t"Left out, as they are not homework: {not_set}."))
