"""Plain words for the errors that a beginner's typing causes."""

import re
import unicodedata

from ..core.keyboard import advice_on_characters
from ..locale import _


def advice_on(error: BaseException, line: str) -> str | None:
    """What to do about an error that this line of code raised, if it is of a well-known kind."""
    match error:
        case IndentationError():
            return _(
                "The spaces at the start of this line do not fit. After a line that ends in a "
                "colon, start four spaces further in. Other lines of one block start at the same "
                "place."
            )
        case SyntaxError():
            line = error.text or line
            return advice_on_characters(line, error.offset or 0) or _on_syntax(line)
        case NameError(name=str(name)) if _is_a_bare_letter(name, line):
            return _(
                t"Python took {name} for the name of a variable. "
                t'A letter needs quotes, as in "{name}".'
            )
        case ModuleNotFoundError(name=str(name)):
            return _(t"The Python in this page has no library called {name}. Check the spelling.")
        case FileNotFoundError():
            return _("The Python in this page cannot see the files on your computer.")
    return None


def _on_syntax(line: str) -> str | None:
    code = line.partition("#")[0].strip()
    if unit := re.search(r"\d\s*([%°])\s*([,\])]|$)", code):
        sign = unit[1]
        return _(t"Python cannot read the sign {sign} after a number. Give the number alone.")
    if code.startswith(("%", "!")):
        sign = code[0]
        return _(
            t"A line that starts with {sign} is a command for Jupyter, "
            t"and does not run in this page."
        )
    if re.fullmatch(r"\w+\s*=", code):
        return _("Nothing follows the = sign. Write your answer after it, on the same line.")
    return None


def _is_a_bare_letter(name: str, line: str) -> bool:
    """As in `answer = c`, or `check("faulty_ruler", c)`."""
    code = unicodedata.normalize("NFKC", line)
    as_an_answer = rf"\s*(answer\s*=|check\(.*,)[\s(]*{name}[\s)]*(#.*)?"
    return len(name) == 1 and re.fullmatch(as_an_answer, code) is not None
