"""Principal component analysis in six visible steps."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

if sys.version_info < (3, 14):  # noqa: UP036  # the web edition's Python is 3.14
    raise ImportError(
        "The course needs Python 3.15 or newer: install it from python.org."  # stays English
    )

from . import locale
from .core.analysis import pca
from .core.result import PCAResult
from .steps import (
    center,
    covariance,
    eigendecompose,
    keep_top,
    project,
    reconstruct,
    sort_eigenpairs,
)

if TYPE_CHECKING:
    from .core.adequacy import adequacy
    from .core.source import show_source
    from .exercises import check
    from .tables.read import questions_about, read_table

__all__ = [
    "PCAResult",
    "adequacy",
    "center",
    "check",
    "covariance",
    "eigendecompose",
    "keep_top",
    "language",
    "pca",
    "project",
    "questions_about",
    "read_table",
    "reconstruct",
    "show_source",
    "sort_eigenpairs",
]

# Loaded on first use, so that `import pcalesson` costs little more than `import numpy`.
# Not with `lazy import`: this file also runs in the web edition, whose Python is 3.14.
_LAZY = {
    "adequacy": ".core.adequacy",
    "check": ".exercises",
    "questions_about": ".tables.read",
    "read_table": ".tables.read",
    "show_source": ".core.source",
}


def language(code: str) -> None:
    """From now on, give figures, feedback and errors in this language: "zh" or "en".

    In any but English, your own Matplotlib plots also get the course's font, as a last fallback.
    """
    from importlib.util import find_spec

    from .core.keyboard import watch_cells

    locale.language(code)
    watch_cells()
    if find_spec("matplotlib"):  # the web edition's Python has neither that nor plots/
        import_module(".plots.fonts.fallback", __name__).use_in_all_plots(code != locale.ENGLISH)


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'pcalesson' has no attribute {name!r}")  # stays English
    return getattr(import_module(_LAZY[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
