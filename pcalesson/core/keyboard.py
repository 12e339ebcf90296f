"""Name a character that Python cannot read, such as the full-width ones of a Chinese keyboard."""

import sys
import unicodedata
from typing import TYPE_CHECKING

from ..locale import _

if TYPE_CHECKING:
    from IPython.core.interactiveshell import ExecutionResult

# What a word processor or a phone's keyboard puts in place of Python's characters.
LOOKALIKES = {
    **dict.fromkeys("“”„«»「」", '"'),
    **dict.fromkeys("‘’‚´", "'"),
    **dict.fromkeys("−–—‐‑", "-"),
    **dict.fromkeys("×·⋅", "*"),
    "÷": "/",
    "。": ".",
    "、": ",",
    "【": "[",
    "】": "]",
    "《": "<",
    "》": ">",
    "²": "**2",
    "³": "**3",
    "√": "np.sqrt(...)",
}
FULL_WIDTH_SPACE = "\N{IDEOGRAPHIC SPACE}"


def watch_cells() -> None:
    """In IPython, add advice under a cell that such a character stops. A second call adds none."""
    ipython = sys.modules.get("IPython")
    if ipython and (shell := ipython.get_ipython()):
        shell.events.register("post_run_cell", _advise)  # which keeps a function only once


def advice_on_characters(line: str, offset: int) -> str | None:
    """For a line with a SyntaxError. `offset` is where Python stopped reading, counted from 1."""
    found = line[max(offset - 1, 0) : offset]
    if not found.isascii() and (advice := _on_character(found)):
        return advice
    code = line.partition("#")[0]
    closing = next((one for one in code if one in "”’"), None)  # after a straight opening one
    return closing and _on_character(closing)


def _advise(result: ExecutionResult | None) -> None:
    error = result and result.error_before_exec
    if not isinstance(error, SyntaxError):
        return
    if advice := advice_on_characters(error.text or "", error.offset or 0):
        print(advice, file=sys.stderr)


def _on_character(found: str) -> str | None:
    if found == FULL_WIDTH_SPACE:
        return _(
            "This line holds a full-width space, which Python cannot read. "
            "Switch your keyboard to English, and type the line afresh."
        )
    if not found.isprintable():
        return _(
            "This line holds an invisible character, as pasted text often does. "
            "Type the line afresh."
        )
    plain = LOOKALIKES.get(found, unicodedata.normalize("NFKC", found))
    if not plain.isascii():
        return None
    if unicodedata.east_asian_width(found) in ("F", "W"):
        return _(
            t"Python cannot read the full-width character {found}. "
            t"Switch your keyboard to English, and type this in its place: {plain}"
        )
    if plain in ('"', "'"):
        return _(
            t"Python cannot read the quotation mark {found}. "
            t"Type a straight one in its place: {plain}"
        )
    return _(t"Python cannot read the character {found}. Type this in its place: {plain}")
