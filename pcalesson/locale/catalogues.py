"""The compiled catalogues: a folder for each language, and in it a file for each part."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH = "en"
FOLDER = Path(__file__).parent


@cache
def languages() -> tuple[str, ...]:
    """The codes of the course's languages, with English first."""
    folders = [path for path in FOLDER.iterdir() if path.is_dir()]
    return ENGLISH, *sorted(path.name for path in folders if not path.name.startswith("_"))


@cache
def catalogue(code: str) -> NullTranslations:
    """All of a language's files as one. A message that none of them has stays English."""
    import gettext  # here, so that English never loads it

    whole = gettext.NullTranslations()
    for path in sorted((FOLDER / code).glob("*.mo")):
        with path.open("rb") as file:
            whole.add_fallback(gettext.GNUTranslations(file))
    return whole
