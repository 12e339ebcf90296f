"""Plain words for the errors that a beginner's typing causes."""

import re
import unicodedata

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
    "²": "**2",
    "³": "**3",
    "√": "np.sqrt(...)",
}
CURLY = "Python cannot read the quotation mark {found}. Type a straight one in its place: {plain}"
FULL_WIDTH = (
    "Python cannot read the full-width character {found}. "
    "Switch your keyboard to English, and type this in its place: {plain}"
)
LOOKALIKE = "Python cannot read the character {found}. Type this in its place: {plain}"
UNSEEN = "This line holds an invisible character, as pasted text often does. Type the line afresh."
UNIT = "Python cannot read the sign {found} after a number. Give the number alone."
MAGIC = "A line that starts with {found} is a command for Jupyter, and does not run in this page."
LEFT_OF_NOTHING = "Nothing follows the = sign. Write your answer after it, on the same line."
INDENT = (
    "The spaces at the start of this line do not fit. After a line that ends in a colon, "
    "start four spaces further in. Other lines of one block start at the same place."
)
LETTER = 'Python took {name} for the name of a variable. A letter needs quotes, as in "{name}".'
NO_MODULE = "The Python in this page has no library called {name}. Check the spelling."
NO_FILE = "The Python in this page cannot see the files on your computer."


def advice_on(error: BaseException, line: str) -> str | None:
    """What to do about an error that this line of code raised, if it is of a well-known kind."""
    match error:
        case IndentationError():
            return INDENT
        case SyntaxError():
            return _on_syntax(error.text or line, error.offset or 0)
        case NameError(name=str(name)) if _is_a_bare_letter(name, line):
            return LETTER.format(name=name)
        case ModuleNotFoundError(name=str(name)):
            return NO_MODULE.format(name=name)
        case FileNotFoundError():
            return NO_FILE
    return None


def _on_syntax(line: str, offset: int) -> str | None:
    """`offset` is where Python stopped reading the line, counted from 1."""
    found = line[max(offset - 1, 0) : offset]
    code = line.partition("#")[0].strip()
    if not found.isascii() and (advice := _on_character(found)):
        return advice
    if unit := re.search(r"\d\s*([%°])\s*([,\])]|$)", code):
        return UNIT.format(found=unit[1])
    if code.startswith(("%", "!")):
        return MAGIC.format(found=code[0])
    if re.fullmatch(r"\w+\s*=", code):
        return LEFT_OF_NOTHING
    closing = next((one for one in code if one in "”’"), None)  # after a straight opening one
    return closing and _on_character(closing)


def _on_character(found: str) -> str | None:
    if not found.isprintable():
        return UNSEEN
    plain = LOOKALIKES.get(found, unicodedata.normalize("NFKC", found))
    if not plain.isascii():
        return None
    if unicodedata.east_asian_width(found) in ("F", "W"):
        return FULL_WIDTH.format(found=found, plain=plain)
    words = CURLY if plain in ('"', "'") else LOOKALIKE
    return words.format(found=found, plain=plain)


def _is_a_bare_letter(name: str, line: str) -> bool:
    """As in `answer = c`, or `check("faulty_ruler", c)`."""
    code = unicodedata.normalize("NFKC", line)
    as_an_answer = rf"\s*(answer\s*=|check\(.*,)[\s(]*{name}[\s)]*(#.*)?"
    return len(name) == 1 and re.fullmatch(as_an_answer, code) is not None
