"""Typeset formulas while building, so that a page needs no script for them."""
# stays English: only the person who builds the site reads its messages

import re
from typing import TypedDict

from bs4 import BeautifulSoup

from .outside import ask_node
from .pages import Page

SOURCE_NOTES = re.compile(r' data-latex(-item)?="[^"]*"')  # on every part; the page needs none


class Picture(TypedDict):
    """broken: the formula on several lines, if it is too wide for a phone."""

    whole: str
    broken: str | None


class Typeset(TypedDict):
    """What node/formulas.mjs writes for one page."""

    pictures: list[Picture]
    shared: str


def typeset(pages: list[Page]) -> list[str]:
    """Returns the faults."""
    places = [page.body.select(".math") for page in pages]
    formulas = [tuple((one.get_text(), one.name == "div") for one in found) for found in places]
    distinct = list(dict.fromkeys(formulas))  # a translation often has just the English's
    replies: list[Typeset] = ask_node("formulas.mjs", distinct)
    answers = map(dict(zip(distinct, replies, strict=True)).__getitem__, formulas)
    faults = []
    for page, found, answer in zip(pages, places, answers, strict=True):
        for place, picture in zip(found, answer["pictures"], strict=True):
            if "data-mjx-error" in picture["whole"]:
                faults.append(f"{page.file} has a faulty formula: {place.get_text().strip()}")
            place.clear()
            place.append(BeautifulSoup(SOURCE_NOTES.sub("", _html(picture)), "html.parser"))
        page.glyphs = answer["shared"] if found else ""
    return list(dict.fromkeys(faults))


def _html(picture: Picture) -> str:
    """The style shows one of the two forms, by the screen's width."""
    whole, broken = picture["whole"], picture["broken"]
    if not broken:
        return whole
    return f'<span class="whole">{whole}</span><span class="broken">{broken}</span>'
