"""The options that say how a file is read, as a form lists them."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from ..locale import N_, Message, _
from .block import BELOW_LIMIT
from .loading import Load
from .separators import SEPARATORS
from .shorten import shortened
from .table import as_text

AUTOMATIC = ""  # to a drop-down list, None means that nothing is selected
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": N_("Western European"),
    "cp1250": N_("Central European"),
    "cp1251": N_("Cyrillic"),
    "cp1253": N_("Greek"),
    "cp1254": N_("Turkish"),
    "cp1255": N_("Hebrew"),
    "cp1256": N_("Arabic"),
    "cp1257": N_("Baltic"),
    "cp874": N_("Thai"),
    "gb18030": N_("Simplified Chinese"),
    "big5": N_("Traditional Chinese"),
    "cp932": N_("Japanese"),
    "cp949": N_("Korean"),
    "mac_roman": "Mac Roman",
}
LISTS: dict[
    str, tuple[str, Mapping[Any, Message]]
] = {  # option -> its label, and each value's words
    "sheet": (N_("Sheet"), {}),
    "samples": (N_("Samples are"), {"rows": N_("rows"), "columns": N_("columns")}),
    "separator": (N_("Separator"), SEPARATORS | {":": t"colons"}),
    "decimal": (N_("Decimal mark"), {".": N_("point, as in 1.5"), ",": N_("comma, as in 1,5")}),
    "encoding": (N_("Encoding"), ENCODINGS),
    "below_limit": (N_("Cells like <0.1"), BELOW_LIMIT),
    "quotes": (N_('" marks'), {True: N_("enclose a cell"), False: N_("are ditto or inch marks")}),
}
FOR_TEXT_FILES = "separator", "encoding", "quotes"
GAPS = {
    N_("Drop their samples"): "rows",
    N_("Drop their features"): "columns",
    N_("Fill with zero"): "zero",
    N_("Fill with the mean"): "mean",
}


def translated[T](choices: dict[str, T]) -> dict[str, T]:
    """A list's values, under their words in the current language."""
    return {_(words): value for words, value in choices.items()}


def applies(option: str, load: Load) -> bool:
    """Whether an option of `LISTS` means anything for this kind of file."""
    is_workbook = bool(load.reading.sheets)
    if option == "sheet":
        return is_workbook
    return not is_workbook or option not in FOR_TEXT_FILES


def choices_of(option: str, load: Load) -> tuple[dict[str, Any], Any]:
    """The list for an option, as each value under its words, and the value that is in force."""
    words = {value: _(text) for value, text in LISTS[option][1].items()}
    if option == "sheet":
        sheets = load.reading.sheets
        words = dict(zip(sheets, shortened(sheets, 30), strict=True))
    value = load.options.get(option, AUTOMATIC)
    if isinstance(value, dict):  # the questions have settled it column by column
        value = AUTOMATIC
    choices = {text: one for one, text in words.items()}
    if option == "samples":
        return choices, value or "rows"
    automatic = _("automatic")
    if value == AUTOMATIC and (found := load.reading.found.get(option)) is not None:
        choice = words.get(found, found)
        automatic = _(t"automatic: {choice}")
    if value != AUTOMATIC and value not in words:  # it was given in code
        choices[str(value)] = value
    return {automatic: AUTOMATIC} | choices, value


def codes_as_text(load: Load) -> str:
    """The codes for gaps that hold in every column."""
    codes = load.options.get("gap_codes")
    return " ".join(map(as_text, codes)) if isinstance(codes, list) else ""


def codes_from(text: str) -> list[float] | list[str] | None:
    """Anything but numbers is passed on too, for the reader to refuse."""
    text = unicodedata.normalize(
        "NFKC", re.sub(", |，|、", " ", text)
    )  # as a Chinese keyboard types
    words = text.replace("−", "-").split()
    try:
        return [float(word) for word in words] or None
    except ValueError:
        return words
