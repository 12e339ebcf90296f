"""A page for each figure alone, and the gallery. They use the files that the lessons use."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from bs4 import BeautifulSoup
from nbformat import NotebookNode

from .frames import Frames, Pictures
from .lessons import Lesson
from .pages import HEADINGS, TEMPLATES, Page
from .prose import html_of


@dataclass
class Titled:
    title: str
    pictures: Pictures
    frames: Frames


def figure_pages(site: Path, lessons: list[Lesson]) -> list[Page]:
    """The gallery comes first."""
    shown = [(one, _title(one), _titled_figures(one)) for one in lessons if one.figures]
    gallery = TEMPLATES.get_template("gallery.html").render(
        lessons=[(title, figures) for _, title, figures in shown]
    )
    pages = [Page.of("figures.md", gallery)]
    for lesson, title, figures in shown:
        pages += [_page_alone(figure, lesson, title) for figure in figures]
    return pages


def _page_alone(figure: Titled, lesson: Lesson, lesson_title: str) -> Page:
    template = TEMPLATES.get_template("figure.html")
    html = template.render(figure=figure, lesson=lesson, lesson_title=lesson_title)
    page = Page.of(f"{figure.pictures.page}.md", html)
    page.is_bare = True
    page.painted = figure.frames.painted
    return page


def _title(lesson: Lesson) -> str:
    headings = (heading for cell in lesson.cells for heading in _headings(cell))
    return next(headings, lesson.path.stem)


def _titled_figures(lesson: Lesson) -> list[Titled]:
    """A figure takes the heading above it, with a number if it is not the first there."""
    heading = lesson.path.stem
    seen = Counter[str]()
    figures = []
    for i, cell in enumerate(lesson.cells):
        heading = [heading, *_headings(cell)][-1]
        if i in lesson.figures:
            seen[heading] += 1
            title = f"{heading} ({seen[heading]})" if seen[heading] > 1 else heading
            figures.append(Titled(title, *lesson.figures[i]))
    return figures


def _headings(cell: NotebookNode) -> list[str]:
    """As plain text. A heading's formula is only a few letters, which can stand as they are."""
    if cell.cell_type != "markdown":
        return []
    body = BeautifulSoup(html_of(cell.source), "html.parser")
    for formula in body.select(".math"):
        formula.string = formula.get_text().replace("-", "−")
    return [heading.get_text() for heading in body.find_all(HEADINGS)]
