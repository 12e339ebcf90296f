"""What one cell holds: a number, a gap or a word."""

import re
import unicodedata
from functools import lru_cache
from math import inf, isfinite, isnan, nan
from typing import NamedTuple

GAP, WORD = nan, inf  # how these two stand in an array of numbers
GAPS = {"", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "none"}
GAPS |= {"-", "--", "–", "—", ".", "..", "...", "…", "?", ":"}
MONEY = r"R?\$|[€£¥₹₽₩]|zł|Kč|\bkr\b\.?|\b(?:CHF|EUR|USD|GBP)\b"
UNIT = re.compile(MONEY + r"|%|(?<=[\d\s])(?:[kcmµμ]?[mglL]|°[CF]?|℃|m?s|min|h|lbs?|元)$")
# Statistical offices mark a figure as provisional, estimated and so on: 3.1 b, : c, 12*
FLAG = re.compile(r"(?<=[\d:])(?: (?!bn|pc)[bcdefnpruz]{1,3}| ?[*†‡]+)$")


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    groups = rf"(?:[{thousands} '’]\d{{3}})+"
    indian = rf"(?:[{thousands}]\d\d)+[{thousands}]\d{{3}}"
    whole = rf"\d+|[1-9]\d{{0,2}}(?:{groups}|{indian})"
    plain = rf"(?:{whole})(?:[{decimal}]\d+)?|[{decimal}]\d+|\d+\." + (
        "" if decimal == "." else "(?!)"
    )
    return re.compile(rf"[+-]?(?:{plain})(?:[eE][+-]?\d+)?")


WITH_POINT = _pattern(".", ","), str.maketrans("", "", ", '’")
WITH_COMMA = _pattern(",", "."), str.maketrans(",", ".", ". '’")


class Cell(NamedTuple):
    """Its value if the decimal mark is a point, its value if that is a comma, and its unit."""

    point: float
    comma: float
    unit: str = ""

    @property
    def value(self) -> float:
        return self.point if isfinite(self.point) else self.comma

    @property
    def proves(self) -> str:
        """The decimal mark that it shows, as 1.5 does but 12 and 1.234 do not."""
        if isfinite(self.point) == isfinite(self.comma):
            return ""
        return "." if isfinite(self.point) else ","


@lru_cache(maxsize=1 << 15)
def read_cell(cell: str | float) -> Cell:
    if not isinstance(cell, str):
        return Cell(cell, cell)
    text, unit = cell, ""
    if cell.strip("0123456789.,-"):
        text = FLAG.sub("", cell.strip())
        text, unit = _plain(UNIT.sub("", text)), "".join(UNIT.findall(text))
    if text == "-" and re.fullmatch(MONEY, unit):  # an accountant's zero
        return Cell(0.0, 0.0, unit)
    if text.lower() in GAPS or cell.strip() in GAPS:
        return Cell(GAP, GAP)
    point, comma = (
        float(text.translate(to_python)) if pattern.fullmatch(text) else WORD
        for pattern, to_python in (WITH_POINT, WITH_COMMA)
    )
    return Cell(point, comma, unit)


def _plain(text: str) -> str:
    """With ordinary digits and spaces, and a plain minus sign for −5 and the accountant's (5)."""
    if not re.search("[²³¹⁰-⁹，]", text):  # 10² must not become 102, nor 1，2 a decimal
        text = unicodedata.normalize("NFKC", text)
    text = text.strip().lstrip("'").replace("−", "-").replace("–", "-")
    return f"-{text[1:-1].strip()}" if text[:1] + text[-1:] == "()" else text


def is_number(cell: str | float) -> bool:
    return isfinite(read_cell(cell).value)


def is_word(cell: str | float) -> bool:
    return not is_number(cell) and not isnan(read_cell(cell).value)
