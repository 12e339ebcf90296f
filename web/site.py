"""Put the site together."""
# stays English: only the person who builds the site reads its messages

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pcalesson.folders import lesson_files
from pcalesson.launcher.course import Course, read_course
from pcalesson.launcher.origin import Origin
from pcalesson.locale import ENGLISH, languages, using

from . import CannotBuild, budget
from .edition import Edition, edition_of, write_editions
from .files import write
from .guides import guide_pages
from .lessons import Lesson, add_download
from .links import linked_files, resolve_links
from .maths import typeset
from .offline import add_service_worker
from .outside import course_wheel, install_npm_packages
from .runtime import add_runtime
from .studio import drawing
from .translated import cells_of, lesson_in_each_language

STAMP = ".pcalesson-web"  # marks a folder as ours to replace
NOT_THE_COURSES = """These lessons hold answers, or other code that is not the course's: {}.
Answers belong in a learner's copy: see "Answers in notebooks/" in docs/your-copy.md.
If you have changed the course itself, run tools/refresh.py first."""


def build(target: Path, lessons: list[Path]) -> list[str]:
    """Build a site with these lessons in `target`. Returns the faults, such as broken links."""
    ours = (target / STAMP).is_file()
    if target.exists() and not ours and (target.is_file() or any(target.iterdir())):
        raise CannotBuild(f"{target} is not an earlier web edition. Name a new folder.")
    courses = {code: _unanswered_course(code) for code in languages()}
    with TemporaryDirectory() as scratch:
        faults = _write_site(Path(scratch, "site"), courses, lessons)
        if ours:
            shutil.rmtree(target)
        shutil.copytree(Path(scratch, "site"), target, dirs_exist_ok=True)
    return faults


def _unanswered_course(code: str) -> Course:
    course = read_course(language=code)
    for name, reason in course.unreadable.items():
        raise CannotBuild(f"{name} cannot be read: {reason}.")
    answered = [
        name
        for name, lesson in course.lessons.items()
        for cell in lesson.cells
        if cell.cell_type == "code" and cell.source.strip() and Origin.of(lesson).is_work(cell)
    ]
    if answered:
        raise CannotBuild(NOT_THE_COURSES.format(", ".join(dict.fromkeys(answered))))
    return course


def _write_site(site: Path, courses: dict[str, Course], paths: list[Path]) -> list[str]:
    """The cells are tried in English alone, since a translation has the same code."""
    write(site / STAMP, b"The next build replaces everything in this folder.\n")
    write(site / ".nojekyll", b"")  # tells GitHub Pages to serve the files as they are
    files = list(map(lesson_in_each_language, paths))
    lessons = _lessons(files)
    with drawing(site, files) as studio:
        print("Gathering Python, NumPy and the course.", file=sys.stderr)
        install_npm_packages()
        wheel = course_wheel(site)

        print("Trying the lessons' cells in the page's Python.", file=sys.stderr)
        worked = [lesson.worked_code() for lesson in lessons[ENGLISH]]
        runtime, tried = add_runtime(site, wheel, [list(cells.values()) for cells in worked])

        print("Drawing the figures, which takes a few minutes.", file=sys.stderr)
        guides = {}
        downloads = {}
        for code in languages():
            with using(code):
                guides[code] = guide_pages(wheel)
                downloads[code] = [_add_download(site, one, courses, code) for one in lessons[code]]
        page_count = len(paths) + sum(map(len, guides[ENGLISH].values()))
        figures = studio.finish(kept_free=page_count * len(languages()) * budget.PER_PAGE)

    editions = []
    for code in languages():
        for lesson, cells, results, drawn in zip(
            lessons[code], worked, tried, figures, strict=True
        ):
            lesson.tried = dict(zip(cells, results, strict=True))
            lesson.figures = drawn[code]
        with using(code):
            editions.append(edition_of(site, lessons[code], downloads[code], guides[code]))
    faults = [fault for lesson in lessons[ENGLISH] for fault in lesson.faults()]
    faults += _link_and_typeset(site, editions)
    faults += write_editions(site, runtime, editions)
    add_service_worker(site)
    return faults + budget.site_faults(site)


def _lessons(files: list[dict[str, Path]]) -> dict[str, list[Lesson]]:
    english = [Lesson(paths[ENGLISH], cells_of(paths[ENGLISH], ENGLISH)) for paths in files]
    translated = {
        code: [
            Lesson(paths[code], cells_of(paths[code], code), english=original)
            for paths, original in zip(files, english, strict=True)
        ]
        for code in languages()[1:]
    }
    return {ENGLISH: english} | translated


def _add_download(site: Path, lesson: Lesson, courses: dict[str, Course], code: str) -> str:
    course = courses[code if lesson.is_translated else ENGLISH]
    return add_download(site, lesson, course.lessons[lesson.path.name])


def _link_and_typeset(site: Path, editions: list[Edition]) -> list[str]:
    """Returns the faults. Every language gets a page for each file that any of them links to."""
    written = [page for edition in editions for page in edition.pages]
    for edition in editions:
        for page, english in zip(edition.pages, editions[0].pages, strict=True):
            page.note_anchors_of(english)
    for edition in editions:
        with using(edition.code):
            edition.pages += linked_files(written)
    pages = [page for edition in editions for page in edition.pages]
    course = {f"notebooks/{path.name}" for path in lesson_files()}
    left_out = course - {lesson.source for lesson in editions[0].lessons}
    return resolve_links(site, pages, left_out) + typeset(pages)
