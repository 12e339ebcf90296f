"""A lesson's code in another language: the same code, with other comments and strings."""

import ast
import re
import tokenize
from collections.abc import Sequence
from io import StringIO
from itertools import accumulate

from pcalesson.launcher.code import parse

FIELD = re.compile(r"\{[^{}]*\}")
WORD = re.compile(r"[a-z]{2}")


def split(source: str) -> tuple[list[str], list[str]]:
    """The comments and strings, and the code before, between and after them."""
    starts = [0, *accumulate(map(len, StringIO(source)))]
    cuts = [0]
    depth = 0  # of f-strings, each of which counts as one string
    for token in tokenize.generate_tokens(StringIO(source).readline):
        is_whole = token.type in (tokenize.COMMENT, tokenize.STRING)
        if depth == 0 and (is_whole or token.type == tokenize.FSTRING_START):
            cuts.append(starts[token.start[0] - 1] + token.start[1])
        depth += (token.type == tokenize.FSTRING_START) - (token.type == tokenize.FSTRING_END)
        if depth == 0 and (is_whole or token.type == tokenize.FSTRING_END):
            cuts.append(starts[token.end[0] - 1] + token.end[1])
    pieces = [source[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]
    return pieces[1::2], pieces[::2]


def words(source: str) -> list[str]:
    return split(source)[0]


def with_words(source: str, texts: Sequence[str]) -> str:
    code = split(source)[1]
    return "".join(before + text for before, text in zip(code, [*texts, ""], strict=True))


def is_same_code(english: str, translated: str) -> bool:
    """Do they differ only in comments and strings? An f-string keeps its fields, in any order."""
    try:
        return _skeleton(english) == _skeleton(translated)
    except tokenize.TokenError:
        return False


def untranslated(english: str, translated: str) -> list[str]:
    """The comments that are still English. Strings may be names, which must stay as they are."""
    pairs = zip(words(english), words(translated), strict=True)
    return [a for a, b in pairs if a == b and a.startswith("#") and WORD.search(a)]


def with_language(source: str, code: str) -> str:
    """A lesson's first cell, made to choose the language just after its imports."""
    statements = (parse(source) or ast.Module()).body
    imports = [s for s in statements if isinstance(s, ast.Import | ast.ImportFrom)]
    ours = [s for s in imports if (getattr(s, "module", "") or "").startswith("pcalesson")]
    choice = f'\npcalesson.language("{code}")'
    if not ours:
        return f"import pcalesson\n{choice}\n\n{source}"
    lines = source.split("\n")
    lines.insert(imports[-1].end_lineno or 0, choice)
    lines.insert(ours[0].lineno - 1, "import pcalesson")
    return "\n".join(lines)


def _skeleton(source: str) -> tuple[list[str], list[list[str]]]:
    texts, code = split(source)
    return code, [sorted(FIELD.findall(text)) if text[0] == "f" else [] for text in texts]
