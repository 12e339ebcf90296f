"""A page of the site, and the templates that it is written with."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from bs4 import BeautifulSoup, Tag
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from . import HERE
from .language import FORMULA
from .prose import highlighted, html_of

TEMPLATES = Environment(
    loader=FileSystemLoader(HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters.update(markdown=html_of, highlighted=highlighted)
HEADINGS = ["h1", "h2", "h3", "h4"]


@dataclass
class Page:
    """source: its file, from the checkout's root. glyphs: what its formulas have in common.

    is_bare: it has no header, no contents and no Python, so that it fits in a frame.
    """

    source: str
    body: BeautifulSoup
    exercises: list[str] = field(default_factory=list)
    glyphs: str = ""
    is_bare: bool = False

    @classmethod
    def of(cls, source: str, html: str) -> Page:
        page = cls(source, BeautifulSoup(html, "html.parser"))
        page._name_headings()
        page._note_exercises()
        for table in page.body.find_all("table"):
            table.wrap(page.body.new_tag("div", attrs={"class": "scrolls"}))
        page._word_table_headings()
        return page

    @property
    def address(self) -> str:
        return re.sub(r"\.(md|ipynb)$", "", self.source) + ".html"

    @property
    def name(self) -> str:
        return PurePosixPath(self.source).stem

    @property
    def root(self) -> str:
        """The way from here to the site's root."""
        return "../" * self.source.count("/")

    @property
    def title(self) -> str:
        return self.body.h1.get_text() if self.body.h1 else self.name

    @property
    def sections(self) -> list[Tag]:
        return self.body.select("h2, h3[data-exercises]")

    @property
    def has_slides(self) -> bool:
        return self.body.select_one("[data-slide=slide]") is not None

    def _name_headings(self) -> None:
        """As GitHub does, so that a link to a heading works in both places."""
        seen = Counter[str]()
        for heading in self.body.find_all(HEADINGS):
            name = re.sub(r"[^\w\- ]", "", heading.get_text().lower()).replace(" ", "-")
            heading["id"] = f"{name}-{seen[name]}" if seen[name] else name
            seen[name] += 1

    def _word_table_headings(self) -> None:
        """For screen readers: an empty one becomes a plain cell, and a lone formula gets a word."""
        for heading in self.body.find_all("th"):
            text = heading.get_text().strip()
            formulas = "".join(formula.get_text() for formula in heading.select(".math"))
            if not text:
                heading.name = "td"
            elif text == formulas:
                word = self.body.new_tag("span", attrs={"class": "spoken"}, string=FORMULA)
                heading.insert(0, word)

    def _note_exercises(self) -> None:
        for cell in self.body.select(".exercise, .needs-notebook"):
            name = str(cell["data-key"])
            self.exercises.append(name)
            if heading := cell.find_previous(HEADINGS):
                heading["data-exercises"] = f"{heading.get('data-exercises', '')} {name}".strip()
