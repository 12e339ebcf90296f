"""What the command does, and what it says."""

import argparse
import sys
from pathlib import Path

from ..folders import IN_CHECKOUT, NOTEBOOKS, ROOT, lesson_files
from . import report
from .copy import NAME, Copy, fill, read_copy
from .course import Course, read_course
from .progress import read_progress
from .update import update

RESTORE = "git restore --source=HEAD --staged --worktree notebooks"


class Refusal(Exception):
    """The command cannot do what was asked. The message says why, and what to do."""


def carry_out(options: argparse.Namespace, for_lab: list[str]) -> None:
    in_checkout = IN_CHECKOUT and not options.copy_only
    folder = (options.folder or (ROOT / NAME if in_checkout else Path(NAME))).expanduser().resolve()
    try:
        if options.progress:
            _show_progress(folder, options.csv)
        elif folder == NOTEBOOKS:
            _open_the_source(options, for_lab)
        else:
            _open_a_copy(folder, options, for_lab)
    except Refusal as refusal:
        sys.exit(f"pcalesson: {refusal}")


def _open_a_copy(folder: Path, options: argparse.Namespace, for_lab: list[str]) -> None:
    if options.update and not folder.is_dir():
        raise Refusal(
            f"there is no copy to update at {folder}. Start without --update to make one."
        )
    copy = read_copy(folder)
    course = read_course(homework=options.no_solutions or copy.is_homework)
    if options.no_solutions:
        _check_homework(copy, course)
    try:
        added = fill(copy, course)
        _say_what_was_copied(copy, course, added)
        if options.update:
            update(copy, course)
            return
    except OSError as error:
        raise Refusal(
            f"cannot copy the lessons to {folder}: {error.strerror}. No work is lost. "
            "Mend that, and run the same command again."
        ) from error

    news = ""
    if outdated := copy.outdated(course):
        news = (
            f"There are newer versions of these lessons: {', '.join(n[:2] for n in outdated)}.\n"
            "To get them and keep your answers, run the same command with --update."
        )
    if not options.copy_only:
        from .server import serve

        serve(folder, folder / lesson_files()[0].name, for_lab, news)
    elif news:
        print(news)


def _say_what_was_copied(copy: Copy, course: Course, added: list[str]) -> None:
    copied = f"Copied {len(added)} lessons to" if added else "Your lessons are in"
    print(f"{copied} {copy.folder}")
    if answered := [name for name in course.answered() if name in added]:
        print(f"The answers in {NOTEBOOKS} came along: {', '.join(answered)}.")
        if copy.is_the_checkouts and not course.unreadable and set(added) == set(course.lessons):
            print(f"So that git pull works again, put that folder back with: {RESTORE}")
    for name, reason in course.unreadable.items():
        print(f"Passed over {NOTEBOOKS / name}: {reason}.")
    for name, reason in copy.unreadable.items():
        print(f"Left {name} as it is: {reason}. Rename it to get a fresh one.")
    sys.stdout.flush()


def _check_homework(copy: Copy, course: Course) -> None:
    if copy.unreadable or (copy.lessons and not copy.is_homework):
        raise Refusal(f"{copy.folder} already holds lessons with solutions. Name a new folder.")
    if answered := course.answered():
        raise Refusal(
            f"{NOTEBOOKS / answered[0]} holds answers, which the homework would give away. "
            "Take them out. If they are your own find-the-bug exercises, run tools/refresh.py."
        )


def _open_the_source(options: argparse.Namespace, for_lab: list[str]) -> None:
    if options.copy_only or options.update or options.no_solutions:
        raise Refusal(f"{NOTEBOOKS} is the course's source, and not a copy. Name another folder.")
    from .server import serve

    serve(ROOT, lesson_files()[0], for_lab, "You are editing the course's source, and not a copy.")


def _show_progress(folder: Path, csv: Path | None) -> None:
    if not folder.is_dir():
        raise Refusal(f"{folder} is not a folder. Name the one that holds the notebooks.")
    try:
        progress = read_progress(folder, read_course())
        for path, reason in progress.passed_over.items():
            print(report.printable(f"Passed over {path.relative_to(folder)}: {reason}."))
        if not progress.students:
            raise Refusal(f"no notebook in {folder} holds an exercise.")
        print(report.report(progress))
        if csv:
            if csv.exists() and csv.stat().st_size and not report.is_a_report(csv):
                raise Refusal(f"{csv} is not an earlier report, so it was left alone.")
            report.save(progress, csv)
            print(f"Saved the table in {csv.resolve()}")
    except OSError as error:
        raise Refusal(f"cannot use {error.filename or csv}: {error.strerror}.") from error
