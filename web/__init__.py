"""Build the web edition from the notebooks and the docs. docs/web.md describes it."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
EXTRA = ["brotli", "bs4", "hatchling", "markdown_it", "mdit_py_plugins"]  # from the web extra


class CannotBuild(Exception):
    """The message says why, and what to do."""
