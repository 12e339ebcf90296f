"""Break text into lines. Chinese has no spaces, and may break beside any of its characters."""

import re
from collections.abc import Callable, Iterator

WIDE = "[\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60]"
WIDE_IN_LETTERS = 1.8
OPENING = "(\\[（［《「“‘"  # these end no line,
CLOSING = ")\\]）］》」”’，。、：；？！…%°,.:;?!"  # and these start none
BESIDE_A_WIDE = f"(?:(?<={WIDE})|(?={WIDE}))(?<=[^ {OPENING}])(?=[^ {CLOSING}])"
AFTER_A_CLAUSE = f"(?<=[，。；])(?=[^{CLOSING}])"
AFTER_SPACES = "(?<=[^×÷] )(?! )|(?<=  )(?! )"  # a factor stays with its sign
AFTER_A_HYPHEN = "(?<=[a-z]{2}-)(?=[a-z]{2})"


def has_wide(text: str) -> bool:
    return not text.isascii() and bool(re.search(WIDE, text))


def letters_in(text: str) -> float:
    """Its width, in Latin letters."""
    if text.isascii():
        return len(text)
    return len(text) + (WIDE_IN_LETTERS - 1) * len(re.findall(WIDE, text))


def wrapped(text: str, fits: Callable[[str], bool]) -> str:
    """As much on each line as fits."""
    lines = [""]
    for piece in _pieces(text.replace("\n", " "), fits):
        if lines[-1] and not fits((lines[-1] + piece).rstrip()):
            lines.append("")
        lines[-1] += piece
    return "\n".join(line.strip() for line in lines)


def _pieces(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """A Chinese clause is broken only if no line could hold it, and so is a word."""
    for clause in re.split(AFTER_A_CLAUSE, text):
        if fits(clause.rstrip()):
            yield clause
            continue
        for word in _words(clause, AFTER_SPACES, AFTER_A_HYPHEN):
            yield from [word] if fits(word.rstrip()) else word


def on_two_lines(name: str) -> str:
    """Broken as near to its middle as it may be, if anywhere."""
    words = _words(name, "(?<= )")
    halves = [("".join(words[:i]).rstrip(), "".join(words[i:])) for i in range(1, len(words))]
    if not halves or "\n" in name:
        return name
    return "\n".join(min(halves, key=lambda two: abs(letters_in(two[0]) - letters_in(two[1]))))


def _words(text: str, *breaks: str) -> list[str]:
    """The pieces between which a line may end, each with the spaces that follow it."""
    if has_wide(text):
        breaks = *breaks, BESIDE_A_WIDE
    return [word for word in re.split("|".join(breaks), text) if word]
