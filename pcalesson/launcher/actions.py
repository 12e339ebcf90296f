"""What the command does, and what it says."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from .. import folders
from ..locale import ENGLISH, _, current, languages, listed, using
from . import report
from .console import printable
from .copy import NAME, Copy, fill, read_copy
from .course import Course, read_course, sources
from .files import passed_over
from .installation import package_version, typed
from .origin import Origin
from .progress import Progress, read_progress
from .refusal import Refusal, reason_for
from .saved_cells import opening
from .update import update
lazy from .server import serve  # JupyterLab is slow to import
lazy from .setting.handing_out import hand_out

RESTORE = ["restore", "--source=HEAD", "--staged", "--worktree", "notebooks"]


def carry_out(options: argparse.Namespace, for_lab: list[str]) -> None:
    folder = (options.folder or _default_folder(options.copy_only)).expanduser().resolve()
    source_languages = {folders.in_language(folders.NOTEBOOKS, code): code for code in languages()}
    try:
        if options.progress:
            _show_progress(folder, options)
        elif options.students or options.exam:
            hand_out(folder, options)
        elif folder in source_languages:
            with using(options.language or source_languages[folder]):
                _open_the_source(folder, options, for_lab)
        else:
            copy = read_copy(folder)
            with using(options.language or copy.main_language()):
                _open_a_copy(copy, options, for_lab)
    except Refusal as refusal:
        sys.exit(f"pcalesson: {refusal}")


def language_of_the_copy(words: list[str]) -> str:
    """For a command line that cannot be parsed. A word that names a folder is the copy."""
    paths = (Path(os.path.expanduser(word)) for word in words if word)
    folder = next(filter(Path.is_dir, paths), _default_folder("--copy-only" in words))
    return read_copy(folder).main_language()


def _default_folder(copy_only: bool) -> Path:
    in_checkout = folders.IN_CHECKOUT and not copy_only
    return folders.ROOT / NAME if in_checkout else Path(NAME)


def _open_a_copy(copy: Copy, options: argparse.Namespace, for_lab: list[str]) -> None:
    """The copy is, or is to be, in the current language."""
    folder = copy.folder
    if options.update and options.folder and not folder.is_dir():
        raise Refusal(
            _(t"there is no copy to update at {folder}. Start without --update to make one.")
        )
    changes_language = bool(options.language and set(copy.languages()) - {options.language})
    is_rewritten = options.update or changes_language
    if is_rewritten and (too_new := _too_new(copy)):
        raise Refusal(
            _(t"{too_new} Nothing was changed. Get the newer course, and update with that.")
        )
    homework = [path.name for path in sources()] if options.no_solutions else copy.homework()
    course_in = cache(partial(read_course, homework, copy.is_the_checkouts and not homework))
    course = course_in(current())
    if options.no_solutions:
        _check_homework(copy, course)
    # An answer can follow its exercise only into a lesson of its own language.
    filled_from = course_in(copy.main_language(if_empty=current()))
    with _copying_into(folder):
        added = fill(copy, filled_from)
        _say_what_was_copied(copy, filled_from, added)
        if options.no_solutions:
            _say_what_homework_has(course, list(course.lessons) if is_rewritten else added)
        if is_rewritten:
            update(copy, current(), course_in)
    if options.update:
        return

    news = "" if changes_language else _too_new(copy) or _news(copy, course)
    if not options.copy_only:
        serve(folder, folder / sources()[0].name, for_lab, news)
    elif news:
        print(news)


@contextmanager
def _copying_into(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = reason_for(error)
        raise Refusal(
            _(
                t"cannot copy the lessons to {folder}: {reason}. No work is lost. "
                t"Mend that, and run the same command again."
            )
        ) from error


def _too_new(copy: Copy) -> str:
    ours = package_version()
    for name, version in copy.newer_than_the_package().items():
        return _(t"{name} is from version {version} of the course, and this is {ours}.")
    return ""


def _news(copy: Copy, course: Course) -> str:
    lines = []
    part = copy.in_language(course.language)
    if lacking := part.lacks_answers(course):
        source, names = course.folder, listed(lacking)
        lines.append(_(t"{source} holds answers that are not in your copy: {names}."))
    if names := listed(name[:2] for name in part.outdated(course) if name not in lacking):
        lines.append(_(t"There are newer versions of these lessons: {names}."))
    if lines:
        lines.append(_("To get them and keep your own work, run the same command with --update."))
    if len(copy.languages()) > 1:
        options = " / ".join(f"--language {code}" for code in copy.languages())
        lines.append(_(t"Your lessons are in several languages. To have one, use: {options}"))
    return "\n".join(lines)


def _say_what_was_copied(copy: Copy, course: Course, added: list[str]) -> None:
    folder, source = copy.folder, course.folder
    if added:
        count, total = len(added), len(course.lessons)
        print(_(t"Copied {count} of the {total} lessons to {folder}"))
    else:
        print(_(t"Your lessons are in {folder}"))
    if names := listed(name for name in course.answers() if name in added):
        print(_(t"The answers in {source} came along: {names}."))
    is_all_new = copy.is_the_checkouts and set(added) == set(course.lessons)
    if is_all_new and (names or course.language != ENGLISH):
        _say_what_the_source_keeps(course)
    for name, why in course.unreadable.items():
        print(passed_over(source / name, why))
    for name, reason in copy.unreadable.items():
        print(_(t"Left {name} as it is: {reason}. Rename it to get a fresh one."))
    sys.stdout.flush()


def _say_what_the_source_keeps(course: Course) -> None:
    """git would put back every language's lessons, and only one language's work came along."""
    others = [read_course(language=code) for code in languages() if code != course.language]
    for other in others:  # less the lessons that it lacks, for which the English ones stand in
        other.lessons = {n: one for n, one in other.lessons.items() if (other.folder / n).exists()}
        if names := listed(other.answers()):
            source, code = other.folder, other.language
            print(_(t"{source} holds answers that are not in your copy: {names}."))
            print(_(t"To get them, use --language {code} once. You can then change back."))
    is_damaged = any(one.unreadable for one in [course, *others])
    is_edited = any(Origin.of(one).edited for other in others for one in other.lessons.values())
    if course.answers() and not is_damaged and not is_edited:
        restore = typed("git", "-C", folders.ROOT, *RESTORE)
        print(_(t"So that git pull works again, put that folder back with: {restore}"))


def _say_what_homework_has(course: Course, names: list[str]) -> None:
    """No rule can tell every answer from an instruction, so the teacher gets both lists."""
    for name in names:
        for cell in map(opening, course.left_out[name]):
            print(_(t"Left out of {name}, as it may give an answer away: {cell}"))
        lesson = course.lessons[name]
        for cell in map(opening, filter(Origin.of(lesson).is_work, lesson.cells)):
            print(_(t"Students will see this cell of yours in {name}: {cell}"))


def _check_homework(copy: Copy, course: Course) -> None:
    if copy.unreadable or set(copy.lessons) - set(copy.homework()):
        folder = copy.folder
        raise Refusal(_(t"{folder} already holds lessons with solutions. Name a new folder."))
    for language in {course.language, *copy.languages()}:
        source = course if language == course.language else read_course(language=language)
        for name in source.answers():
            lesson = source.folder / name
            refresh = typed(sys.executable, folders.ROOT / "tools" / "refresh.py", lesson)
            raise Refusal(
                _(
                    t"{lesson} holds answers, which the homework would give away. Take them out. "
                    t"If they belong to the lesson, as a find-the-bug exercise does, run: {refresh}"
                )
            )


def _open_the_source(folder: Path, options: argparse.Namespace, for_lab: list[str]) -> None:
    if options.copy_only or options.update or options.no_solutions:
        raise Refusal(_(t"{folder} is the course's source, and not a copy. Name another folder."))
    warning = _("You are editing the course's source, and not a copy.")
    serve(folders.ROOT, sources(current())[0], for_lab, warning)


def _show_progress(folder: Path, options: argparse.Namespace) -> None:
    if not folder.is_dir():
        raise Refusal(_(t"{folder} is not a folder. Name the one that holds the notebooks."))
    try:
        progress = read_progress(folder, read_course(), options.language)
    except OSError as error:
        path, reason = error.filename, reason_for(error)
        raise Refusal(_(t"cannot read {path}: {reason}.")) from error
    with using(progress.language):
        for remark in progress.remarks:
            print(printable(remark))
        if not any(progress.students.values()):
            raise Refusal(_(t"no notebook in {folder} holds an exercise."))
        print(report.report(progress))
        if options.csv:
            _save(progress, options.csv)


def _save(progress: Progress, path: Path) -> None:
    try:
        if path.exists() and path.stat().st_size and not report.is_a_report(path):
            raise Refusal(_(t"{path} is not an earlier report, so it was left alone."))
        report.save(progress, path)
    except OSError as error:
        reason = reason_for(error)
        raise Refusal(_(t"cannot save {path}: {reason}.")) from error
    path = path.resolve()
    print(_(t"Saved the table in {path}"))
