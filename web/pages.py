"""A page of the site, and the templates that it is written with."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from bs4 import BeautifulSoup, Tag
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pcalesson.locale import ENGLISH, _, current

from . import HERE
from .language import FOR_TEMPLATES, folder_of
from .prose import highlighted, html_of

TEMPLATES = Environment(
    loader=FileSystemLoader(HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters.update(markdown=html_of, highlighted=highlighted)
TEMPLATES.globals.update(FOR_TEMPLATES)
HEADINGS = ["h1", "h2", "h3", "h4"]


@dataclass
class Page:
    """source: its English file, from the checkout's root. file: the one that its links start from.

    language: that of the part of the site that it is in. is_english: its text has no translation.
    glyphs: what its formulas have in common. painted: the characters that its figures write.
    is_bare: it has no header, no contents and no Python, so that it fits in a frame.
    """

    source: str
    file: str
    body: BeautifulSoup
    language: str = field(default_factory=current)
    is_english: bool = False
    painted: str = ""
    exercises: list[str] = field(default_factory=list)
    glyphs: str = ""
    is_bare: bool = False

    @classmethod
    def of(cls, source: str, html: str, file: str | None = None) -> Page:
        """file: the one in the checkout that the text comes from, if there is one."""
        page = cls(source, file or source, BeautifulSoup(html, "html.parser"))
        page.is_english = file == source and page.language != ENGLISH
        page._name_headings()
        page._note_exercises()
        for table in page.body.find_all("table"):
            table.wrap(page.body.new_tag("div", attrs={"class": "scrolls"}))
        page._word_table_headings()
        return page

    @property
    def address(self) -> str:
        """Within its language's folder."""
        return re.sub(r"\.(md|ipynb)$", "", self.source) + ".html"

    @property
    def name(self) -> str:
        return PurePosixPath(self.source).stem

    @property
    def root(self) -> str:
        """The way from here to its language's folder."""
        return "../" * self.source.count("/")

    @property
    def path(self) -> str:
        """Its address from the site's root."""
        return folder_of(self.language) + self.address

    @property
    def top(self) -> str:
        """The way from here to the site's root."""
        return "../" * self.path.count("/")

    @property
    def title(self) -> str:
        return self.body.h1.get_text() if self.body.h1 else self.name

    @property
    def sections(self) -> list[Tag]:
        return self.body.select("h2, h3[data-exercises]")

    @property
    def has_slides(self) -> bool:
        return self.body.select_one("[data-slide=slide]") is not None

    def note_anchors_of(self, english: Page) -> None:
        """So that what knows only a heading's English name can find it here."""
        ours, theirs = self.body.find_all(HEADINGS), english.body.find_all(HEADINGS)
        if self is not english and len(ours) == len(theirs):
            for heading, original in zip(ours, theirs, strict=True):
                heading["data-anchor"] = original["id"]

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
                word = self.body.new_tag("span", attrs={"class": "spoken"}, string=_("Formula"))
                heading.insert(0, word)

    def _note_exercises(self) -> None:
        for cell in self.body.select(".exercise, .needs-notebook"):
            name = str(cell["data-key"])
            self.exercises.append(name)
            if heading := cell.find_previous(HEADINGS):
                heading["data-exercises"] = f"{heading.get('data-exercises', '')} {name}".strip()
