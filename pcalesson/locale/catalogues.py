"""The compiled catalogues: a folder for each language, and in it a file for each part."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations
    from pathlib import Path

ENGLISH = "en"


def catalogues_folder() -> Path:
    from pathlib import Path  # here, because it would add a fifth to the time of `import pcalesson`

    return Path(__file__).parent


@cache
def languages() -> tuple[str, ...]:
    """The codes of the course's languages, with English first."""
    folders = [path for path in catalogues_folder().iterdir() if path.is_dir()]
    return ENGLISH, *sorted(path.name for path in folders if not path.name.startswith("_"))


@cache
def catalogue(code: str) -> NullTranslations:
    """All of a language's files as one. A message that none of them has stays English."""
    import gettext  # here, so that English never loads it

    whole = gettext.NullTranslations()
    for path in sorted((catalogues_folder() / code).glob("*.mo")):
        with path.open("rb") as file:
            whole.add_fallback(gettext.GNUTranslations(file))
    return whole
