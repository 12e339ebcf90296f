"""Build the web edition from the notebooks and the docs. docs/web.md describes it."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXTRA = ["myst_nb", "sphinx_book_theme", "mathjax"]  # what the web extra makes importable
