"""The pages of one language, and writing those of all languages."""

from dataclasses import asdict, dataclass
from itertools import chain
from pathlib import Path

from pcalesson.live.script import STYLE, joined, script
from pcalesson.locale import ENGLISH, current, using
from pcalesson.review.widget import CARD_SCRIPT, CARD_STYLE

from . import HERE, budget, language
from .figure_pages import figure_pages
from .files import add_asset, add_data, write
from .fonts import Fonts, lacking
from .home import home_page
from .lessons import Lesson, lesson_page
from .pages import TEMPLATES, Page
from .prose import code_colours
from .runtime import Runtime
from .search import sections
from .table.page import table_page

SCRIPTS = [
    "words",
    "fonts",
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
    "languages",
    "ahead",
    "page",
]
NO_GLYPH = "{} has characters that the font lacks: {}. Run tools/font.py."  # stays English


@dataclass
class Edition:
    """pages: all of them, in the same order in every language. index: the search's address."""

    code: str
    lessons: list[Page]
    guides: dict[str, list[Page]]
    pages: list[Page]
    index: str


def edition_of(
    site: Path, lessons: list[Lesson], downloads: list[str], guides: dict[str, list[Page]]
) -> Edition:
    """In the current language."""
    shown = [lesson_page(site, *pair) for pair in zip(lessons, downloads, strict=True)]
    texts = [*shown, *chain.from_iterable(guides.values())]
    index = [section for page in texts for section in sections(page)]
    search = Page.of("search.md", TEMPLATES.get_template("search.html").render())
    others = [home_page(site, lessons, shown), table_page(site), *figure_pages(site, lessons)]
    pages = [search, *texts, *others]
    return Edition(current(), shown, guides, pages, add_data(site, "search", index))


def write_editions(site: Path, runtime: Runtime, editions: list[Edition]) -> list[str]:
    """Returns the faults."""
    pages = [page for edition in editions for page in edition.pages]
    fonts = Fonts(site, "".join(page.body.decode() + page.painted for page in pages))
    faults = []
    for edition in editions:
        with using(edition.code):
            faults += _write_edition(site, runtime, fonts, edition)
    return faults


def _write_edition(site: Path, runtime: Runtime, fonts: Fonts, edition: Edition) -> list[str]:
    is_translated = edition.code != ENGLISH
    words = language.for_scripts()
    head = {
        "script": add_asset(site, "site.js", _script(words).encode()),
        "style": add_asset(site, "site.css", _style().encode()),
        "other_glyphs": fonts.sheet,
    }
    shared = {
        "settings": {"python": asdict(runtime), "index": edition.index, "language": edition.code},
        "languages": language.names_and_tags(),
        "folder_of": language.folder_of,
        "lessons": edition.lessons,
        "guides": edition.guides,
    }
    faults = []
    for page in edition.pages:
        takes_any_text = is_translated or page.name == "your-table"
        template = TEMPLATES.get_template("page.html")
        html = template.render(page=page, takes_any_text=takes_any_text, **head, **shared)
        text = html + page.painted + words
        faces = f"<style>{fonts.style(text, page.top, takes_any_text)}</style>"
        write(site / page.path, html.replace("</head>", f"{faces}\n</head>", 1).encode())
        if is_translated and not page.is_english and (missing := lacking(text)):
            faults.append(NO_GLYPH.format(page.path, missing))
        if any(page is lesson for lesson in edition.lessons):
            fetched = [*head.values(), fonts.own_part(text)]
            faults += budget.lesson_faults(site, page, list(filter(None, fetched)))
    return faults


def _script(words: str) -> str:
    """The braces keep the scripts' names to themselves."""
    own = [HERE / "static" / f"{name}.js" for name in SCRIPTS]
    return f'"use strict";\n{{\n{words}{script(CARD_SCRIPT, *own)}}}\n'


def _style() -> str:
    """web.css comes first, so that the sheets of the parts can override it."""
    sheets = sorted(HERE.glob("static/*.css"), key=lambda path: (path.stem != "web", path))
    return STYLE + CARD_STYLE + joined(*sheets) + code_colours()
