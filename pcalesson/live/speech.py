"""What a screen reader says of a frame."""

import re
from collections.abc import Sequence

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.text import Text

from ..plots.label import Label


def spoken(part: Artist, panels: Sequence[Axes]) -> str:
    """The words for a moving title, axis label or `spoken` label. Other parts are silent."""
    if isinstance(part, Label):
        return "" if part.spoken is None else _said(f"{part.spoken} {part.get_text()}")
    if isinstance(part, Text) and any(_is_title(part, ax) for ax in panels):
        return _said(part.get_text())
    return ""


def _is_title(text: Text, ax: Axes) -> bool:
    return text in (ax.title, ax.xaxis.label, ax.yaxis.label)


def _said(text: str) -> str:
    """A wide space keeps two readings apart for the eye. The ear needs a comma."""
    return re.sub(r"\s{2,}", ", ", text.strip())
