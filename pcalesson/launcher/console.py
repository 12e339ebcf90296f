"""Text for a terminal, whose code page may lack a sign, and where some letters are wide."""

import codecs
import io
import sys
import unicodedata

from ..plots import wrapping
from ..tables.describe import width

STAND_INS = {"−": "-", "–": "-", "✓": "v", "✗": "x", "▸": ">", "…": "...", "≈": "~", "\xa0": " "}
WIDTH = 100
MOST_LINES = 8


def never_fail_to_print() -> None:
    codecs.register_error("pcalesson", _stand_in)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pcalesson")


def printable(text: str) -> str:
    """A student's text must not steer the teacher's terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def gap(text: str, columns: int) -> str:
    """The spaces with which `text` fills these columns."""
    return " " * (columns - width(text))


def wrapped(start: str, text: str) -> list[str]:
    """`text` after `start`, with its further lines below its first."""
    indent = " " * width(start)
    room = WIDTH - len(indent)
    enough = text[: WIDTH * MOST_LINES + 1]
    first, *others = wrapping.wrapped(enough, lambda line: width(line) <= room).split("\n")
    lines = [start + first, *(indent + line for line in others)]
    return lines if len(lines) <= MOST_LINES else [*lines[: MOST_LINES - 1], f"{indent}[...]"]


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(letter: str) -> str:
    """R² is R^2, and x₁ is x1. A letter of a name is given by its number."""
    kind = unicodedata.decomposition(letter).partition(" ")[0]
    if kind in ("<super>", "<sub>", "<wide>"):
        plain = "".join(map(_in_ascii, unicodedata.normalize("NFKC", letter)))
        return f"^{plain}" if kind == "<super>" else plain
    return STAND_INS.get(letter) or letter.encode("ascii", "backslashreplace").decode()
