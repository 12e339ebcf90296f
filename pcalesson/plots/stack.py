"""Rearrange a figure for a narrow screen, with one panel below another. Lengths are in inches."""

from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from .panels import ROOM_FOR_A_HEADING, SIDE_BY_SIDE
from .wrapping import letters_in, wrapped

WIDTH = 3.2  # 10-point text is then 11 px or more in what a phone leaves for a figure
DPI = 250  # phones have small pixels
SPACE = 0.1
SMALL = 1.6  # two panels narrower than this share a row
LETTERS_PER_INCH = 10.5
MARKER_SCALE = 0.75


def stack(figure: Figure) -> None:
    rows = _rows(figure)
    figure.set_layout_engine("none")
    figure.set_dpi(DPI)
    shapes = {ax: (ax.bbox.width / DPI, ax.bbox.height / DPI) for ax in figure.axes}
    for ax in figure.axes:
        for label in ax.xaxis.label, ax.yaxis.label:
            if not label.get_visible():  # it moves, so the browser writes it, but it needs its room
                label.set(visible=True, alpha=0)
        for line in ax.lines:
            line.set_markersize(MARKER_SCALE * line.get_markersize())
    for text in figure.texts:
        text.set_text(_wrapped(text.get_text(), WIDTH))
    _narrow_the_legend(figure)
    above = sum(_height(text) for text in figure.texts if text.get_position()[1] > 0.5)
    below = sum(_height(part) for part in [*figure.legends, *figure.texts]) - above

    # Work downwards from 0, and shift everything up once the whole height is known.
    boxes = {}
    top = -above - SPACE / 2
    for row in rows:
        room = WIDTH / len(row)
        for i, ax in enumerate(row):
            boxes[ax] = _fit(ax, *shapes[ax], i * room, room)
        margins = [_margins(ax) for ax in row]
        floor = top - max(m.y1 for m in margins) - max(boxes[ax].height for ax in row)
        for ax in row:
            boxes[ax] = boxes[ax].translated(0, floor)
        top = floor - max(m.y0 for m in margins) - SPACE
    height = round(below - top, 1)
    figure.set_size_inches(WIDTH, height)
    for ax, box in boxes.items():
        _put(ax, box.translated(0, height))


def _rows(figure: Figure) -> list[list[Axes]]:
    """The panels in the order of their columns, with small neighbours in pairs."""

    def is_small(ax: Axes) -> bool:
        return ax.bbox.width < SMALL * figure.dpi or ax.get_gid() == SIDE_BY_SIDE

    def column(ax: Axes) -> int:
        place = ax.get_subplotspec()
        return place.colspan.start if place else 0

    rows: list[list[Axes]] = []
    for ax in sorted(figure.axes, key=column):
        if rows and len(rows[-1]) == 1 and is_small(rows[-1][0]) and is_small(ax):
            rows[-1].append(ax)
        else:
            rows.append([ax])
    return rows


def _fit(ax: Axes, width: float, height: float, left: float, room: float) -> Bbox:
    """A box for a panel of this shape, within the `room` that starts at `left`."""
    shape = height / width
    ax.yaxis.label.set_text(_wrapped(ax.get_ylabel(), 2.3))
    for _ in range(2):  # a new size brings new ticks, and so new margins
        margin = _margins(ax)
        free = room - margin.x0 - max(margin.x1, SPACE) - SPACE / 2
        if ax.get_aspect() == "auto":
            width = free
            height = min(height, max(1.8, 0.2 * len(ax.get_yticks())))
        else:
            height = min(height, free * shape, 2.4)
            width = height / shape
        x = left + SPACE / 2 + margin.x0 + (free - width) / 2
        _wrap_titles(ax, 2 * min(x + width / 2, WIDTH - x - width / 2))
        box = Bbox.from_bounds(x, 0, width, height)
        _put(ax, box)
    return box


def _put(ax: Axes, box: Bbox) -> None:
    ax.set_position(Bbox(box.get_points() * DPI / ax.figure.bbox.size))


def _margins(ax: Axes) -> Bbox:
    """How far a panel's titles and labels reach past its left, bottom, right and top edges."""
    whole = ax.get_tightbbox(bbox_extra_artists=[], for_layout_only=True) or ax.bbox
    return Bbox(abs(whole.get_points() - ax.bbox.get_points()) / DPI)


def _height(part: Artist) -> float:
    return part.get_window_extent().height / DPI + SPACE


def _wrap_titles(ax: Axes, room: float) -> None:
    if ax.title.get_gid() == ROOM_FOR_A_HEADING:
        # A heading may need two lines here. The browser breaks it.
        ax.title.set_text(" \n ")
    else:
        ax.title.set_text(_wrapped(ax.get_title(), room))
    ax.xaxis.label.set_text(_wrapped(ax.get_xlabel(), 1.1 * room))


def _wrapped(text: str, room: float) -> str:
    most = max(8, int(room * LETTERS_PER_INCH))
    return wrapped(text, lambda line: letters_in(line) <= most)


def _narrow_the_legend(figure: Figure) -> None:
    """As many columns as fit."""
    if not figure.legends:
        return
    key = figure.legends[0]
    marks = [mark for mark in key.legend_handles if mark]
    names = [text.get_text() for text in key.texts]
    look: dict[str, Any] = {"fontsize": 10, "columnspacing": 0.8, "borderaxespad": 0}
    for columns in 3, 2, 1:
        figure.legends.clear()
        key = figure.legend(marks, names, loc="lower center", ncols=columns, **look)
        if key.get_window_extent().width < WIDTH * DPI:
            return
