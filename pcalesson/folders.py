"""Where the course's files are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (_PACKAGE / "notebooks").is_dir()
_ROOT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE

DATA = _ROOT / "data"
NOTEBOOKS = _ROOT / "notebooks"
