"""The options that say how a file is read, as a form lists them."""

from typing import Any

from .block import BELOW_LIMIT
from .loading import Load
from .separators import SEPARATORS
from .shorten import shortened
from .table import as_text

AUTOMATIC = ""  # to a drop-down list, None means that nothing is selected
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp874": "Thai",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
    "mac_roman": "Mac Roman",
}
LISTS: dict[str, tuple[str, dict[Any, str]]] = {  # option -> its label, and each value's words
    "sheet": ("Sheet", {}),
    "samples": ("Samples are", {"rows": "rows", "columns": "columns"}),
    "separator": ("Separator", SEPARATORS | {":": "colons"}),
    "decimal": ("Decimal mark", {".": "point, as in 1.5", ",": "comma, as in 1,5"}),
    "encoding": ("Encoding", ENCODINGS),
    "below_limit": ("Cells like <0.1", {choice: words for words, choice in BELOW_LIMIT.items()}),
    "quotes": ('" marks', {True: "enclose a cell", False: "are ditto or inch marks"}),
}
FOR_TEXT_FILES = "separator", "encoding", "quotes"
GAPS = {
    "Drop their samples": "rows",
    "Drop their features": "columns",
    "Fill with zero": "zero",
    "Fill with the mean": "mean",
}


def applies(option: str, load: Load) -> bool:
    """Whether an option of `LISTS` means anything for this kind of file."""
    is_workbook = bool(load.reading.sheets)
    if option == "sheet":
        return is_workbook
    return not is_workbook or option not in FOR_TEXT_FILES


def choices_of(option: str, load: Load) -> tuple[dict[str, Any], Any]:
    """The list for an option, as each value under its words, and the value that is in force."""
    _, words = LISTS[option]
    if option == "sheet":
        sheets = load.reading.sheets
        words = dict(zip(sheets, shortened(sheets, 30), strict=True))
    value = load.options.get(option, AUTOMATIC)
    if isinstance(value, dict):  # the questions have settled it column by column
        value = AUTOMATIC
    choices = {text: one for one, text in words.items()}
    if option == "samples":
        return choices, value or "rows"
    automatic = "automatic"
    if value == AUTOMATIC and (found := load.reading.found.get(option)) is not None:
        automatic = f"automatic: {words.get(found, found)}"
    if value != AUTOMATIC and value not in words:  # it was given in code
        choices[str(value)] = value
    return {automatic: AUTOMATIC} | choices, value


def codes_as_text(load: Load) -> str:
    """The codes for gaps that hold in every column."""
    codes = load.options.get("gap_codes")
    return " ".join(map(as_text, codes)) if isinstance(codes, list) else ""


def codes_from(text: str) -> list[float] | list[str] | None:
    """Anything but numbers is passed on too, for the reader to refuse."""
    words = text.replace("−", "-").replace(", ", " ").split()
    try:
        return [float(word) for word in words] or None
    except ValueError:
        return words
