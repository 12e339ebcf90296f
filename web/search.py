"""The text of each section, for static/search.js."""

import re
from copy import copy

from .pages import HEADINGS, Page

LEFT_OUT = ".solution, .cell-bar, .about-the-page, .explorer, .outputs, .spoken, svg, script"
BLOCKS = [*HEADINGS, "p", "li", "td", "th", "pre", "textarea", "summary", "br", "div"]
PLAIN_FORMULA = re.compile(r"[^\\{}^_]+")  # one that reads as it is typed, such as n - 1
TERM = re.compile(r"[^.?!:。？！：]+")  # bold text that is not a sentence or a label
ASIDE = re.compile(r"（(.*?)）")  # in which a translation gives a term's English
SECTION = "\0"
BOLD = "\1"


def sections(page: Page) -> list[dict[str, object]]:
    """The page's formulas must not be typeset yet.

    A section's `terms` are its bold words, since a lesson sets a term in bold where it explains it.
    """
    body = copy(page.body)
    for part in body.select(LEFT_OUT):
        part.extract()
    for formula in body.select(".math"):
        if not PLAIN_FORMULA.fullmatch(formula.get_text()):
            formula.string = "…"
    for block in body.find_all(BLOCKS):
        block.append(" ")
    headings = body.find_all(HEADINGS)
    for heading in headings:
        heading.replace_with(SECTION)
    for bold in body.find_all("strong"):
        bold.replace_with(BOLD + bold.get_text() + BOLD)
    return [
        {
            "page": page.title,
            "address": page.address,
            "isLesson": page.source.endswith(".ipynb"),
            "isExercise": heading.has_attr("data-exercises"),
            "id": heading["id"],
            "heading": heading.get_text().strip(),
            "text": " ".join(text.replace(BOLD, "").split()),
            "terms": _terms(text.split(BOLD)[1::2]),
        }
        for heading, text in zip(headings, body.get_text().split(SECTION)[1:], strict=True)
    ]


def _terms(bold: list[str]) -> list[str]:
    return [term for text in filter(TERM.fullmatch, bold) for term in ASIDE.split(text) if term]
