"""The language in which the package speaks. Each folder here holds one language's catalogues.

A message is a string or a t-string, and its English is its id. `_` makes words of it, at the moment
when it is shown. docs/translating.md has the rules.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from string.templatelib import Template

from .catalogues import ENGLISH, catalogue, languages
from .templates import Message, filled, message_id, written_out

__all__ = [
    "DATA_NAME",
    "ENGLISH",
    "N_",
    "Message",
    "_",
    "current",
    "english",
    "language",
    "language_name",
    "language_tag",
    "languages",
    "listed",
    "ngettext",
    "sentences",
    "shown_name",
    "using",
]

DATA_NAME = "data"  # the context of the names in the course's tables

_current = ENGLISH


def language(code: str) -> None:
    """From now on, give figures, feedback and errors in this language: "zh" or "en"."""
    global _current
    if code not in languages():
        known = listed(map(repr, languages()))
        raise ValueError(_(t"The course has no language {code!r}. Choose from {known}."))
    _current = code


def current() -> str:
    return _current


@contextmanager
def using(code: str) -> Iterator[None]:
    """Speak this language for a while."""
    before = _current
    language(code)
    try:
        yield
    finally:
        language(before)


def _(message: Message, context: str = "") -> str:
    """The message in the current language. A t-string among its values is a message too.

    context: tells apart two messages that are the same only in English.
    """
    if _current == ENGLISH:
        return english(message)
    words = catalogue(_current)
    key = message_id(message)
    text = words.pgettext(context, key) if context else key and words.gettext(key)
    return filled(text, message, _)


def N_(message: str, context: str = "") -> str:
    """Mark a message that `_` will translate later, where it is shown."""
    return message


def ngettext(one: Message, many: Message, count: int) -> str:
    """The form of a message that suits `count`."""
    chosen = one if count == 1 else many
    if _current == ENGLISH:
        return english(chosen)
    text = catalogue(_current).ngettext(message_id(one), message_id(many), count)
    return filled(text, _with_values_of_both(one, many), _)


def english(message: Message) -> str:
    """The message in English, whatever the language: for ids, and for saved files' headers."""
    return written_out(message)


def shown_name(name: str) -> str:
    """A column, group or sample of the course's data. Call it for no name of a user's."""
    return _(name, DATA_NAME)


def listed(items: Iterable[str]) -> str:
    return _(", ", "between the items of a list").join(items)


def sentences(*parts: str) -> str:
    """Finished sentences, one after another. Empty ones are left out."""
    return reduce(_joined, [part for part in parts if part] or [""])


def language_name() -> str:
    return _("English", "this language's name for itself")


def language_tag() -> str:
    return _("en", "this language's tag in HTML")


def _joined(first: str, second: str) -> str:
    return _(t"{first} {second}", "two sentences in a row")


def _with_values_of_both(one: Message, many: Message) -> Message:
    """A language's form may use a value that only one of the English forms has."""
    if isinstance(one, Template) and isinstance(many, Template):
        return one + many
    return one if isinstance(one, Template) else many
