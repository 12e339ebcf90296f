"""Typeset formulas while building, so that a page needs no script for them."""

import re
from typing import TypedDict

from bs4 import BeautifulSoup

from .outside import ask_node
from .pages import Page

SOURCE_NOTES = re.compile(r' data-latex(-item)?="[^"]*"')  # on every part; the page needs none


class Typeset(TypedDict):
    """What node/typeset.mjs writes for one page."""

    pictures: list[str]
    shared: str


def typeset(pages: list[Page]) -> list[str]:
    """Returns the faults."""
    places = [page.body.select(".math") for page in pages]
    formulas = [[(one.get_text(), one.name == "div") for one in found] for found in places]
    answers: list[Typeset] = ask_node("typeset.mjs", formulas)
    faults = []
    for page, found, answer in zip(pages, places, answers, strict=True):
        for place, picture in zip(found, answer["pictures"], strict=True):
            if "data-mjx-error" in picture:
                faults.append(f"{page.source} has a faulty formula: {place.get_text().strip()}")
            place.clear()
            place.append(BeautifulSoup(SOURCE_NOTES.sub("", picture), "html.parser"))
        page.glyphs = answer["shared"] if found else ""
    return faults
