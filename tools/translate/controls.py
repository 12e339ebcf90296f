"""Text that names a control must call it what the catalogues do. The English has it in italics."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from babel.messages.pofile import read_po

from pcalesson.locale.catalogues import catalogues_folder

ITALIC = re.compile(r"(?<![*\w])\*([A-Z][^*\n]*)\*(?![*\w])")


def control_faults(english: str, translated: str, code: str) -> Iterator[str]:
    for name in dict.fromkeys(ITALIC.findall(english)):
        wordings = _wordings(code).get(name, [])
        if wordings and not any(wording in translated for wording in wordings):
            yield f'It must call *{name}* "{wordings[0]}", as the catalogues do.'


@cache
def _wordings(code: str) -> dict[str, list[str]]:
    """Each message's translations, in all its contexts."""
    found: dict[str, list[str]] = defaultdict(list)
    for path in sorted((catalogues_folder() / code).glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file):
                if isinstance(message.id, str) and isinstance(message.string, str):
                    found[message.id] += filter(None, [message.string])
    return found
