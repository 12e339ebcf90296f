"""Mistakes and problems are counted by their English, and shown in the reader's language."""

from typing import Self

from ..exercises.mistakes import in_words
from ..locale import Message, _, english


class Id(str):
    """The English of a message that holds values, which no catalogue could find by that English."""

    message: Message

    @classmethod
    def of(cls, message: Message) -> Self:
        made = cls(english(message))
        made.message = message
        return made


def shown(text: str) -> str:
    """A name of ours in words. Anybody else's stays as it is."""
    return _(text.message) if isinstance(text, Id) else text


def shown_mistake(mistake: str) -> str:
    return shown(mistake) if isinstance(mistake, Id) else in_words(mistake)
