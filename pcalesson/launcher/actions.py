"""What the command does, and what it says."""

import argparse
import sys
from pathlib import Path

from .. import folders
from . import report
from .copy import NAME, Copy, fill, read_copy
from .course import Course, read_course, sources
from .installation import package_version, typed
from .origin import Origin
from .progress import read_progress
from .refusal import Refusal
from .saved_cells import opening
from .update import update
lazy from .server import serve  # JupyterLab is slow to import
lazy from .setting.handing_out import hand_out

RESTORE = ["restore", "--source=HEAD", "--staged", "--worktree", "notebooks"]


def carry_out(options: argparse.Namespace, for_lab: list[str]) -> None:
    in_checkout = folders.IN_CHECKOUT and not options.copy_only
    default = folders.ROOT / NAME if in_checkout else Path(NAME)
    folder = (options.folder or default).expanduser().resolve()
    try:
        if options.progress:
            _show_progress(folder, options.csv)
        elif options.students or options.exam:
            hand_out(folder, options)
        elif folder == folders.NOTEBOOKS:
            _open_the_source(options, for_lab)
        else:
            _open_a_copy(folder, options, for_lab)
    except Refusal as refusal:
        sys.exit(f"pcalesson: {refusal}")


def _open_a_copy(folder: Path, options: argparse.Namespace, for_lab: list[str]) -> None:
    if options.update and options.folder and not folder.is_dir():
        raise Refusal(
            f"there is no copy to update at {folder}. Start without --update to make one."
        )
    copy = read_copy(folder)
    if options.update and (too_new := _too_new(copy)):
        raise Refusal(f"{too_new} Nothing was changed. Get the newer course, and update with that.")
    homework = [path.name for path in sources()] if options.no_solutions else copy.homework()
    course = read_course(homework, for_its_owner=copy.is_the_checkouts and not homework)
    if options.no_solutions:
        _check_homework(copy, course)
    try:
        added = fill(copy, course)
        _say_what_was_copied(copy, course, added)
        if options.no_solutions:
            _say_what_homework_has(course, list(course.lessons) if options.update else added)
        if options.update:
            update(copy, course)
            return
    except OSError as error:
        raise Refusal(
            f"cannot copy the lessons to {folder}: {error.strerror}. No work is lost. "
            "Mend that, and run the same command again."
        ) from error

    news = _too_new(copy) or _news(copy, course)
    if not options.copy_only:
        serve(folder, folder / sources()[0].name, for_lab, news)
    elif news:
        print(news)


def _too_new(copy: Copy) -> str:
    for name, version in copy.newer_than_the_package().items():
        return f"{name} is from version {version} of the course, and this is {package_version()}."
    return ""


def _news(copy: Copy, course: Course) -> str:
    lines = []
    if lacking := copy.lacks_answers(course):
        names = ", ".join(lacking)
        lines.append(f"{folders.NOTEBOOKS} holds answers that are not in your copy: {names}.")
    if newer := [name[:2] for name in copy.outdated(course) if name not in lacking]:
        lines.append(f"There are newer versions of these lessons: {', '.join(newer)}.")
    if lines:
        lines.append("To get them and keep your own work, run the same command with --update.")
    return "\n".join(lines)


def _say_what_was_copied(copy: Copy, course: Course, added: list[str]) -> None:
    if added:
        print(f"Copied {len(added)} of the {len(course.lessons)} lessons to {copy.folder}")
    else:
        print(f"Your lessons are in {copy.folder}")
    if answered := [name for name in course.answers() if name in added]:
        print(f"The answers in {folders.NOTEBOOKS} came along: {', '.join(answered)}.")
        if copy.is_the_checkouts and not course.unreadable and set(added) == set(course.lessons):
            restore = typed("git", "-C", folders.ROOT, *RESTORE)
            print(f"So that git pull works again, put that folder back with: {restore}")
    for name, reason in course.unreadable.items():
        print(f"Passed over {folders.NOTEBOOKS / name}: {reason}.")
    for name, reason in copy.unreadable.items():
        print(f"Left {name} as it is: {reason}. Rename it to get a fresh one.")
    sys.stdout.flush()


def _say_what_homework_has(course: Course, names: list[str]) -> None:
    """No rule can tell every answer from an instruction, so the teacher gets both lists."""
    for name in names:
        for cell in course.left_out[name]:
            print(f"Left out of {name}, as it may give an answer away: {opening(cell)}")
        lesson = course.lessons[name]
        for cell in filter(Origin.of(lesson).is_work, lesson.cells):
            print(f"Students will see this cell of yours in {name}: {opening(cell)}")


def _check_homework(copy: Copy, course: Course) -> None:
    if copy.unreadable or set(copy.lessons) - set(copy.homework()):
        raise Refusal(f"{copy.folder} already holds lessons with solutions. Name a new folder.")
    if answered := list(course.answers()):
        lesson = folders.NOTEBOOKS / answered[0]
        refresh = typed(sys.executable, folders.ROOT / "tools" / "refresh.py", lesson)
        raise Refusal(
            f"{lesson} holds answers, which the homework would give away. Take them out. "
            f"If they belong to the lesson, as a find-the-bug exercise does, run: {refresh}"
        )


def _open_the_source(options: argparse.Namespace, for_lab: list[str]) -> None:
    if options.copy_only or options.update or options.no_solutions:
        raise Refusal(
            f"{folders.NOTEBOOKS} is the course's source, and not a copy. Name another folder."
        )
    warning = "You are editing the course's source, and not a copy."
    serve(folders.ROOT, sources()[0], for_lab, warning)


def _show_progress(folder: Path, csv: Path | None) -> None:
    if not folder.is_dir():
        raise Refusal(f"{folder} is not a folder. Name the one that holds the notebooks.")
    try:
        progress = read_progress(folder, read_course())
    except OSError as error:
        raise Refusal(f"cannot read {error.filename}: {error.strerror}.") from error
    for remark in progress.remarks:
        print(report.printable(remark))
    if not any(progress.students.values()):
        raise Refusal(f"no notebook in {folder} holds an exercise.")
    print(report.report(progress))
    if not csv:
        return
    try:
        if csv.exists() and csv.stat().st_size and not report.is_a_report(csv):
            raise Refusal(f"{csv} is not an earlier report, so it was left alone.")
        report.save(progress, csv)
    except OSError as error:
        raise Refusal(f"cannot save {csv}: {error.strerror}.") from error
    print(f"Saved the table in {csv.resolve()}")
