"""What one cell holds: a number, a gap or a word."""

import math
import re
import unicodedata
from dataclasses import dataclass

GAPS = {"", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "none"}
GAPS |= {"-", "--", "–", "—", ".", "..", "?"}
UNIT = re.compile(r"[%$€£¥₹]|(?<=[\d\s])(?:[kcmµμ]?[mglL]|°[CF]?|℃|m?s|min|h|lbs?|元)$")
THOUSANDS_OR_DECIMAL = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    groups = rf"(?:[{thousands} '’]\d{{3}})+"
    indian = rf"(?:[{thousands}]\d\d)+[{thousands}]\d{{3}}"
    grouped = rf"[1-9]\d{{0,2}}(?:{groups}|{indian})"
    plain = rf"(?:\d+|{grouped})(?:[{decimal}]\d*)?|[{decimal}]\d+"
    return re.compile(rf"[+-]?(?:{plain})(?:[eE][+-]?\d+)?")


NUMBER = {".": _pattern(".", ","), ",": _pattern(",", ".")}
TO_PYTHON = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}


@dataclass(frozen=True)
class Style:
    """How a column writes its numbers."""

    decimal: str = "."
    unit: str = ""

    def read(self, cell: str) -> float:
        """The number in a cell; NaN for a gap; a ValueError for anything else."""
        if is_gap(cell):
            return math.nan
        text = bare(cell)
        if unit_of(cell) != self.unit or not NUMBER[self.decimal].fullmatch(text):
            raise ValueError(cell)
        value = float(text.translate(TO_PYTHON[self.decimal]))
        if math.isinf(value):
            raise ValueError(cell)
        return value


def bare(cell: str) -> str:
    """A cell without its unit, and with a plain minus sign for −5 and the accountant's (5)."""
    if not cell.strip("0123456789.,-"):
        return cell
    text = UNIT.sub("", cell)
    if not re.search("[²³¹⁰-⁹，]", text):  # 10² must not become 102, nor 1，2 a decimal
        text = unicodedata.normalize("NFKC", text)
    text = text.strip().lstrip("'").replace("−", "-").replace("–", "-")
    return f"-{text[1:-1].strip()}" if text[:1] + text[-1:] == "()" else text


def unit_of(cell: str) -> str:
    return "".join(UNIT.findall(cell))


def decimal_marks(cell: str) -> str:
    """The decimal marks under which a cell is a number: both for 12 and 1,234; none for a word."""
    text = bare(cell)
    return "." * bool(NUMBER["."].fullmatch(text)) + "," * bool(NUMBER[","].fullmatch(text))


def is_gap(cell: str) -> bool:
    return cell.lower() in GAPS


def is_number(cell: str) -> bool:
    return bool(decimal_marks(cell))


def is_word(cell: str) -> bool:
    return not is_gap(cell) and not is_number(cell)
