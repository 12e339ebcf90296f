"""What one cell holds: a number, a gap or a word."""

import re
import unicodedata
from functools import lru_cache
from math import inf, isfinite, isnan, nan
from typing import NamedTuple

GAP = nan  # how a gap stands in an array of numbers,
WORD = inf  # and how a word does
ABOVE = ">"  # the flag of an upper limit
LONGEST_NUMBER = 60  # characters
GAPS = {"", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "none"}
GAPS |= {"-", "--", "–", "—", ".", "..", "...", "…", "?", ":"}
MONEY = r"R?\$|[€£¥₹₽₩]|zł|Kč|\bkr\b\.?|\b(?:CHF|EUR|USD|GBP)\b"
UNIT = re.compile(MONEY + r"|%|(?<=[\d\s])(?:[kcmµμ]?[mglL]|°[CF]?|℃|m?s|min|h|lbs?|元)$")
# Statistical offices mark a figure as provisional, estimated and so on: 3.1 b, : c, 12*
FLAG = re.compile(r"(?<=[\d:])(?: (?!bn|pc)[bcdefnpruz]{1,3}| ?[*†‡]+)$")
# A laboratory found too little to measure, and does not say what its limit is.
NOT_DETECTED = re.compile(r"<\s*[a-z]{2,3}|n\.?d\.?|bdl|bld|未检出", re.IGNORECASE)


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    groups = rf"(?:[{thousands} '’]\d{{3}})+"
    indian = rf"(?:[{thousands}]\d\d)+[{thousands}]\d{{3}}"
    whole = rf"\d+|[1-9]\d{{0,2}}(?:{groups}|{indian})"
    forms = [rf"(?:{whole})(?:[{decimal}]\d+)?", rf"[{decimal}]\d+"]
    if decimal == ".":
        forms.append(r"\d+\.")
    return re.compile(rf"[+-]?(?:{'|'.join(forms)})(?:[eE][+-]?\d+)?")


PLAIN = {mark: re.compile(rf" *[+-]?[0-9]+([{mark}][0-9]+)?([eE][+-]?[0-9]+)? *") for mark in ".,"}
WITH_POINT = _pattern(".", ","), str.maketrans("", "", ", '’")
WITH_COMMA = _pattern(",", "."), str.maketrans(",", ".", ". '’")


class Cell(NamedTuple):
    """Its value if the decimal mark is a point, and its value if that is a comma.

    is_limit: the cell says only that the true value is beyond this one, as <0.01 and >100 do.
    """

    point: float
    comma: float
    unit: str = ""
    flag: str = ""
    is_limit: bool = False

    @property
    def value(self) -> float:
        if self.is_limit:
            return GAP
        return self.point if isfinite(self.point) else self.comma

    @property
    def proves(self) -> str:
        """The decimal mark that it shows, as 1.5 does but 12 and 1.234 do not."""
        if isfinite(self.point) == isfinite(self.comma):
            return ""
        return "." if isfinite(self.point) else ","


def plain_number(text: str, mark: str) -> float:
    """WORD for anything but digits with this decimal mark, or a gap."""
    if PLAIN[mark].fullmatch(text):
        return float(text.replace(",", "."))
    return GAP if text.strip().lower() in GAPS else WORD


def read_cell(cell: str | float) -> Cell:
    if not isinstance(cell, str):
        return Cell(cell, cell)
    cell = cell.strip()
    return _read_text(cell) if len(cell) <= LONGEST_NUMBER else Cell(WORD, WORD)


@lru_cache(maxsize=1 << 15)
def _read_text(cell: str) -> Cell:
    if not cell.strip("0123456789.,-"):
        return Cell(*_values(cell))
    if NOT_DETECTED.fullmatch(cell):
        return Cell(WORD, WORD, is_limit=True)
    if cell[0] in "<＜" and is_number(cell[1:]):
        return read_cell(cell[1:])._replace(is_limit=True)
    if cell[0] in ">＞" and is_number(cell[1:]):
        return read_cell(cell[1:])._replace(is_limit=True, flag=ABOVE)
    flag = "".join(FLAG.findall(cell))
    text = cell.removesuffix(flag)
    unit = "".join(UNIT.findall(text))
    text = _plain(UNIT.sub("", text))
    if text == "-" and re.fullmatch(MONEY, unit):  # an accountant's zero
        return Cell(0.0, 0.0, unit)
    if cell in GAPS or text.lower() in GAPS:
        return Cell(GAP, GAP)
    return Cell(*_values(text), unit, flag.strip())


def _values(text: str) -> tuple[float, float]:
    if text in GAPS:
        return GAP, GAP
    point, comma = (
        float(text.translate(to_python)) if pattern.fullmatch(text) else WORD
        for pattern, to_python in (WITH_POINT, WITH_COMMA)
    )
    return point, comma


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
