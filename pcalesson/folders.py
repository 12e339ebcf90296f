"""Where the course's files are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

from .locale import ENGLISH

_PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (_PACKAGE / "notebooks").is_dir()
ROOT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE

DATA = ROOT / "data"
DOCS = ROOT / "docs"
NOTEBOOKS = ROOT / "notebooks"


def in_language(folder: Path, code: str) -> Path:
    """Where NOTEBOOKS or DOCS has its files in this language."""
    return folder if code == ENGLISH else folder / code


def lesson_files(folder: Path = NOTEBOOKS) -> list[Path]:
    """Those of the course's lessons that are in `folder`, in order. lessons.txt lists them."""
    names = (_PACKAGE / "lessons.txt").read_text(encoding="utf-8").splitlines()
    return [folder / name for name in names if (folder / name).is_file()]
