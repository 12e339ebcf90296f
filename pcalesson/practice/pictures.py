"""A cloud and a scree plot, in SVG. The page has no Matplotlib, and paper may have no colour."""

from collections.abc import Iterable, Sequence
from html import escape

from ..locale import Message, _
from .notation import listed, number
from .text import Picture

INK = "#1a1a1a"
DATA = "#66788a"
GRID = "#c9ced4"
FONTS = "'PCA Lesson Han', sans-serif"  # the site has the first, which holds no Latin letters
FITTED = "display: block; max-width: 100%; height: auto"
MARGIN = 42  # pixels, for the axes' labels
EDGE = 12  # on the other two sides
SIDE = 240  # the height of the plot itself
REACH = 12  # a cloud lies within this distance of the origin, along each axis
BAR = 44  # the room for one bar


def cloud(points: Sequence[Sequence[float]], description: Message) -> Picture:
    return Picture(lambda: _dots(points), description)


def scree_plot(eigenvalues: Sequence[int]) -> Picture:
    description = t"A scree plot, whose bars have the heights {listed(eigenvalues)}."
    return Picture(lambda: _bars(eigenvalues), description)


def _dots(points: Sequence[Sequence[float]]) -> str:
    """Both axes have the same scale."""
    scale = SIDE / (2 * REACH)
    middle_x = MARGIN + SIDE / 2
    middle_y = EDGE + SIDE / 2
    parts = []
    for tick in range(-REACH, REACH + 1, 4):
        across = middle_x + tick * scale
        parts.append(_level(middle_y - tick * scale, SIDE, number(tick)))
        parts.append(f'<path d="M{across:g} {EDGE}v{SIDE}" stroke="{GRID}"/>')
        parts.append(_label_below(across, number(tick)))
    for x, y in points:
        place = f'cx="{middle_x + x * scale:.1f}" cy="{middle_y - y * scale:.1f}"'
        parts.append(f'<circle {place} r="3" fill="{DATA}"/>')
    return _framed(parts, SIDE, "x", "y")


def _bars(eigenvalues: Sequence[int]) -> str:
    """With a line at each whole number, so that the bars can be read exactly."""
    top = max(eigenvalues)
    scale = SIDE / top
    width = BAR * len(eigenvalues)
    parts = [_level(EDGE + SIDE - tick * scale, width, str(tick)) for tick in range(top + 1)]
    for i, value in enumerate(eigenvalues):
        middle = MARGIN + BAR * (i + 0.5)
        bar = f"M{middle:g} {EDGE + SIDE}v{-value * scale:.1f}"
        parts.append(f'<path d="{bar}" stroke="{DATA}" stroke-width="{0.6 * BAR:g}"/>')
        parts.append(_label_below(middle, f"PC{i + 1}"))
    return _framed(parts, width, _("component"), _("eigenvalue"))


def _level(height: float, width: int, label: str) -> str:
    line = f'<path d="M{MARGIN} {height:.1f}h{width}" stroke="{GRID}"/>'
    return f'{line}<text x="{MARGIN - 5}" y="{height + 4:.1f}" text-anchor="end">{label}</text>'


def _label_below(across: float, label: str) -> str:
    return f'<text x="{across:g}" y="{EDGE + SIDE + 16}">{label}</text>'


def _framed(parts: Iterable[str], width: int, across: str, up: str) -> str:
    whole_width = MARGIN + width + EDGE
    whole_height = EDGE + SIDE + MARGIN
    return (
        f'<svg width="{whole_width}" height="{whole_height}" '
        f'viewBox="0 0 {whole_width} {whole_height}" fill="{INK}" text-anchor="middle" '
        f'font-family="{FONTS}" font-size="12" style="{FITTED}">'
        f'<rect width="100%" height="100%" fill="white"/>{"".join(parts)}'
        f'<text x="{MARGIN + width / 2:g}" y="{whole_height - 8}">{escape(across)}</text>'
        f'<text transform="translate(13 {EDGE + SIDE / 2:g}) rotate(-90)">{escape(up)}</text></svg>'
    )
