"""Where the course's files are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (_PACKAGE / "notebooks").is_dir()
ROOT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE

DATA = ROOT / "data"
DOCS = ROOT / "docs"
NOTEBOOKS = ROOT / "notebooks"


def lesson_files(folder: Path = NOTEBOOKS) -> list[Path]:
    """The course's lessons, in order."""
    return sorted(folder.glob("[0-9][0-9]_*.ipynb"))
