"""A t-string as a message: its id, and its values put into a text."""

import re
from collections.abc import Callable
from string.templatelib import Interpolation, Template, convert

type Message = str | Template

PLACEHOLDER = r"\{\{|\}\}|\{([^{}]*)\}"  # a doubled brace stands for itself


def message_id(message: Message) -> str:
    """t"{n:,} rows" has the id "{n} rows": how a value is formatted is the code's business."""
    if isinstance(message, str):
        return message
    parts = (escaped(p) if isinstance(p, str) else f"{{{p.expression}}}" for p in message)
    return "".join(parts)


def escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def written_out(message: Message) -> str:
    """As an f-string would give it."""
    if isinstance(message, str):
        return message
    return "".join([p if isinstance(p, str) else _value(p, written_out) for p in message])


def filled(text: str, message: Message, translate: Callable[[Message], str]) -> str:
    """`text`, with the message's values in place of its placeholders."""
    if isinstance(message, str):
        return text
    values = {one.expression: _value(one, translate) for one in message.interpolations}
    return re.sub(PLACEHOLDER, lambda found: values[found[1]] if found[1] else found[0][0], text)


def _value(part: Interpolation, translate: Callable[[Message], str]) -> str:
    value = translate(part.value) if isinstance(part.value, Template) else part.value
    return format(convert(value, part.conversion), part.format_spec)
