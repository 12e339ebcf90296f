"""The home page: a live figure, the routes, and a card for each lesson."""

import re
from base64 import b64decode
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from bs4 import BeautifulSoup
from PIL import Image

from pcalesson.folders import NOTEBOOKS, in_language, lesson_files
from pcalesson.launcher.files import read_notebook
from pcalesson.locale import current

from .cards import ABOUT, About
from .choice import number_of
from .files import add_asset
from .lessons import Lesson
from .pages import TEMPLATES, Page
from .prose import html_of

THUMBNAIL = (560, 240)  # pixels, at most


@dataclass
class Route:
    """A row of the first lesson's table. lessons: their numbers. hours: as the table words it."""

    name: str
    lessons: list[str]
    hours: str


@dataclass
class Card:
    """picture: an address."""

    page: Page
    picture: str | None
    about: About


def home_page(site: Path, lessons: list[Lesson], pages: list[Page]) -> Page:
    """`pages` are those of the lessons. The figure is the first that they have."""
    cards = {}
    figures = []
    for lesson, page in zip(lessons, pages, strict=True):
        number = number_of(lesson.path)
        cards[number] = Card(page, _picture(site, lesson), ABOUT.get(number, About()))
        figures += [(figure, page) for figure in lesson.figures.values()]
    html = TEMPLATES.get_template("home.html").render(
        cards=cards, routes=routes_within(list(cards)), figures=figures
    )
    page = Page.of("index.md", html)
    page.painted = "".join(frames.painted for (_, frames), _ in figures[:1])
    return page


def routes_within(numbers: list[str]) -> list[Route]:
    """The routes that a site with these lessons has whole. All of them build on the first."""
    routes = course_routes()
    whole = [route for route in routes if set(route.lessons) <= set(numbers)]
    return whole if whole[:1] == routes[:1] else []


def course_routes() -> list[Route]:
    """The rows of three cells in the first lesson's tables whose middle cell lists lessons."""
    paths = lesson_files()
    known = set(map(number_of, paths))
    translated = in_language(NOTEBOOKS, current()) / paths[0].name
    first = read_notebook(translated if translated.is_file() else paths[0])
    texts = [cell.source for cell in first.cells if cell.cell_type == "markdown"]
    routes = []
    for row in BeautifulSoup(html_of("\n\n".join(texts)), "html.parser").select("tr"):
        match [cell.get_text() for cell in row.select("td")]:
            case [name, listed, hours] if (
                set() < set(numbers := re.findall(r"\w+", listed)) <= known
            ):
                routes.append(Route(name, numbers, hours))
    return routes


def _picture(site: Path, lesson: Lesson) -> str | None:
    """A small copy of the first picture that the notebook has stored."""
    outputs = [one.get("data", {}) for cell in lesson.cells for one in cell.get("outputs", [])]
    png = next((data["image/png"] for data in outputs if "image/png" in data), None)
    if png is None:
        return None
    picture = Image.open(BytesIO(b64decode(png)))
    picture.thumbnail(THUMBNAIL, Image.Resampling.LANCZOS)
    file = BytesIO()
    picture.save(file, "WEBP", quality=80)
    return add_asset(site, f"{lesson.path.stem}-card.webp", file.getvalue())
