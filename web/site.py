"""Put the site together."""

import shutil
import sys
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from pcalesson.folders import lesson_files
from pcalesson.launcher.course import Course, read_course
from pcalesson.launcher.files import read_notebook
from pcalesson.launcher.origin import Origin
from pcalesson.live.script import STYLE, joined, script
from pcalesson.review.widget import CARD_SCRIPT, CARD_STYLE

from . import HERE, CannotBuild, budget, language
from .figure_pages import figure_pages
from .files import add_asset, add_data, write
from .guides import guide_pages
from .home import home_page
from .lessons import Lesson, add_download, lesson_page
from .links import linked_files, resolve_links
from .maths import typeset
from .offline import add_service_worker
from .outside import course_wheel, install_npm_packages
from .pages import TEMPLATES, Page
from .prose import code_colours
from .runtime import Runtime, add_runtime
from .search import sections
from .studio import drawing
from .table.page import table_page

SCRIPTS = [
    "load",
    "figure_link",
    "figure_alone",
    "explorer",
    "saved",
    "earlier",
    "python",
    "answers",
    "editing",
    "cells",
    "practice",
    "download",
    "contents",
    "search",
    "home",
    "slides",
    "ahead",
    "page",
]
STAMP = ".pcalesson-web"  # marks a folder as ours to replace
NOT_THE_COURSES = """These lessons hold answers, or other code that is not the course's: {}.
Answers belong in a learner's copy: see "Answers in notebooks/" in docs/your-copy.md.
If you have changed the course itself, run tools/refresh.py first."""


def build(target: Path, lessons: list[Path]) -> list[str]:
    """Build a site with these lessons in `target`. Returns the faults, such as broken links."""
    ours = (target / STAMP).is_file()
    if target.exists() and not ours and (target.is_file() or any(target.iterdir())):
        raise CannotBuild(f"{target} is not an earlier web edition. Name a new folder.")
    course = _unanswered_course()
    with TemporaryDirectory() as scratch:
        faults = _write_site(Path(scratch, "site"), course, lessons)
        if ours:
            shutil.rmtree(target)
        shutil.copytree(Path(scratch, "site"), target, dirs_exist_ok=True)
    return faults


def _unanswered_course() -> Course:
    course = read_course()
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


def _write_site(site: Path, course: Course, paths: list[Path]) -> list[str]:
    write(site / STAMP, b"The next build replaces everything in this folder.\n")
    write(site / ".nojekyll", b"")  # tells GitHub Pages to serve the files as they are
    lessons = [Lesson(path, read_notebook(path).cells) for path in paths]
    with drawing(site, paths) as studio:
        print("Gathering Python, NumPy and the course.", file=sys.stderr)
        install_npm_packages()
        wheel = course_wheel(site)

        print("Trying the lessons' cells in the page's Python.", file=sys.stderr)
        code = [lesson.worked_code() for lesson in lessons]
        runtime, tried = add_runtime(site, wheel, [list(cells.values()) for cells in code])
        downloads = [add_download(site, one, course.lessons[one.path.name]) for one in lessons]

        print("Drawing the figures, which takes about a minute.", file=sys.stderr)
        guides = guide_pages(wheel)
        page_count = len(lessons) + sum(map(len, guides.values()))
        figures = studio.finish(kept_free=page_count * budget.PER_PAGE)
    for lesson, cells, results in zip(lessons, code, tried, strict=True):
        lesson.tried = dict(zip(cells, results, strict=True))
        lesson.figures = figures[lesson.path]
    pages = [lesson_page(site, *pair) for pair in zip(lessons, downloads, strict=True)]
    faults = [fault for lesson in lessons for fault in lesson.faults()]
    others = [home_page(site, lessons, pages), table_page(site), *figure_pages(site, lessons)]
    faults += _write_pages(site, runtime, pages, others, guides)
    add_service_worker(site)
    return faults


def _write_pages(
    site: Path,
    runtime: Runtime,
    lessons: list[Page],
    others: list[Page],
    guides: dict[str, list[Page]],
) -> list[str]:
    """Returns the faults. `others` are the pages that are neither lessons nor guides."""
    texts = [*lessons, *chain.from_iterable(guides.values())]
    index = [section for page in texts for section in sections(page)]
    search = Page.of("search.md", TEMPLATES.get_template("search.html").render())
    pages = [search, *texts, *others]
    pages += linked_files(pages)
    course = {f"notebooks/{path.name}" for path in lesson_files()}
    left_out = course - {lesson.source for lesson in lessons}
    faults = resolve_links(site, pages, left_out) + typeset(pages)

    shared = {
        "script": add_asset(site, "site.js", _script().encode()),
        "style": add_asset(site, "site.css", _style().encode()),
        "settings": {
            "python": asdict(runtime),
            "index": add_data(site, "search", index),
            "search": language.SEARCH,
        },
        "language": language.CODE,
        "lessons": lessons,
        "guides": guides,
    }
    for page in pages:
        html = TEMPLATES.get_template("page.html").render(page=page, **shared)
        write(site / page.address, html.encode())
    return faults


def _script() -> str:
    """The braces keep the scripts' names to themselves."""
    own = [HERE / "static" / f"{name}.js" for name in SCRIPTS]
    return f'"use strict";\n{{\n{script(CARD_SCRIPT, *own)}}}\n'


def _style() -> str:
    """web.css comes first, so that the sheets of the parts can override it."""
    sheets = sorted(HERE.glob("static/*.css"), key=lambda path: (path.stem != "web", path))
    return STYLE + CARD_STYLE + joined(*sheets) + code_colours()
