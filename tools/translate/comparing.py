"""What a translation must share with its English: placeholders, numbers, formulas, code, links."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from pcalesson.locale.templates import PLACEHOLDER

from .code import WORD, is_same_code, untranslated

NUMBER = re.compile(r"−?(?<![A-Za-z_\d])(?<!\d[.,])\d++(?:,\d{3})*(?:\.\d+)?(?!k\b)%?")
COMPONENT = re.compile(r"PC\d+")
TEX_WORDS = re.compile(r"\\text\{+[^{}]*\}+")
FORMULA = re.compile(r"\$\$.+?\$\$", re.DOTALL)
PYTHON = re.compile(r"```python\n(.*?)```", re.DOTALL)
LINK = re.compile(r"\]\(([^)#\s]*)[^)\s]*\)")
TAG = re.compile(r"</?(?:details|summary)\b|^#+ |^- \*\*[a-z]\.\*\*", re.MULTILINE)
BOLD = re.compile(r"(?<!\*)\*\*([^*\n]+)\*\*")
NOTE = re.compile(r"^> .*", re.MULTILINE)  # what only this language's readers need to be told


def message_faults(english: str, translated: str) -> Iterator[str]:
    english, translated = TEX_WORDS.sub("", english), TEX_WORDS.sub("", translated)
    yield from _difference("placeholders", _placeholders(english), _placeholders(translated))
    yield from number_faults(
        re.sub(PLACEHOLDER, " ", english), re.sub(PLACEHOLDER, " ", translated)
    )


def number_faults(english: str, translated: str) -> Iterator[str]:
    yield from _difference("numbers", NUMBER.findall(english), NUMBER.findall(translated))
    components = (set(COMPONENT.findall(text)) for text in (english, translated))
    yield from _difference("components", *components)


def markdown_faults(english: str, translated: str) -> Iterator[str]:
    yield from _bold_faults(translated)
    if not NOTE.search(english):
        translated = NOTE.sub("", translated)
    yield from number_faults(LINK.sub("]", english), LINK.sub("]", translated))
    yield from _difference("formulas", _formulas(english), _formulas(translated))
    yield from _difference("marks", TAG.findall(english), TAG.findall(translated))
    ours, theirs = PYTHON.findall(english), PYTHON.findall(translated)
    if len(ours) != len(theirs):
        yield "It has another number of blocks of code."
    for pair in zip(ours, theirs, strict=False):
        yield from code_faults(*pair)


def code_faults(english: str, translated: str) -> Iterator[str]:
    if not is_same_code(english, translated):
        yield "Its code differs from the English, in more than comments and strings."
    elif comments := untranslated(english, translated):
        yield f"This comment is still English: {comments[0]}"


def link_faults(
    english: str, source: Path, translated: str, path: Path, code: str
) -> Iterator[str]:
    """Each link of the English must lead to the same page, in this language if there is one."""
    present = set(LINK.findall(translated))
    for target in LINK.findall(english):
        if target and ":" not in target:
            page = _counterpart(Path(os.path.normpath(source.parent / target)), code)
            page = source if page == path else page  # the two link to each other
            target = page.relative_to(path.parent, walk_up=True).as_posix()
        if target not in present:
            yield f"It lacks the link to {target or 'a heading of its own page'}."


def has_words(markdown: str) -> bool:
    return bool(WORD.search(FORMULA.sub("", markdown)))


def _bold_faults(text: str) -> Iterator[str]:
    """Markdown shows the stars as they are where they stand between punctuation and a letter."""
    padded = f" {PYTHON.sub('', text)} "
    for bold in BOLD.finditer(padded):
        ends = (bold[1][0], padded[bold.start() - 1]), (bold[1][-1], padded[bold.end()])
        if any(_is_punctuation(inner) and outer.isalnum() for inner, outer in ends):
            yield f"{bold[0]} will not be bold: put a space outside its stars."


def _is_punctuation(character: str) -> bool:
    return unicodedata.category(character)[0] in "PS"


def _counterpart(page: Path, code: str) -> Path:
    candidates = page.parent / code / page.name, page.with_suffix(f".{code}{page.suffix}")
    return next((path for path in candidates if path.exists()), page)


def _placeholders(text: str) -> set[str]:
    return {found[0] for found in re.finditer(PLACEHOLDER, text) if found[1]}


def _formulas(text: str) -> list[str]:
    return ["".join(TEX_WORDS.sub("", formula).split()) for formula in FORMULA.findall(text)]


def _difference(what: str, english: Iterable[str], translated: Iterable[str]) -> Iterator[str]:
    ours, theirs = Counter(english), Counter(translated)
    if ours != theirs:
        lacks, adds = list((ours - theirs).elements()), list((theirs - ours).elements())
        yield f"Its {what} differ from the English: it lacks {lacks}, and adds {adds}."
