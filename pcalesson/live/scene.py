"""A scene: a figure whose fixed parts are drawn once, and whose moving parts make the frames."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import cached_property
from io import BytesIO
from os import PathLike
from typing import IO, Any, cast

from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from ..locale import _, current, using
from ..plots.marks import Line
from ..plots.stack import stack
from ..plots.style import SCREEN_DPI, course_style
from .controls import Control
from .drawing import Mark, Recorder, panel_boxes
from .handles import Handle
from .speech import spoken

type Numbers = dict[str, Any]
ABOVE_THE_FIXED_PARTS = 100  # added to each moving part's zorder


class KeptBack:
    """Parts that would give away a prediction. They appear once the learner moves something."""

    def __init__(self, *parts: Artist) -> None:
        self.parts = parts


class Scene:
    """A figure, its controls (the main one first), and the function that moves its parts.

    `update` takes one value per control, sets every artist marked `animated`, and returns the
    numbers behind the picture. It must depend on those values alone, never on earlier frames.
    `extras` are the figure's handles, and the parts that it keeps back.
    """

    def __init__(
        self,
        figure: Figure,
        update: Callable[..., Numbers],
        *extras: Handle | KeptBack,
        **controls: Control,
    ) -> None:
        self.figure = figure
        self.update = update
        self.language = current()  # its frames stay in the language of its background
        self.controls = controls
        self.size = tuple(round(inches * SCREEN_DPI) for inches in figure.get_size_inches())
        self.handles = [extra for extra in extras if isinstance(extra, Handle)]
        self.kept_back = [p for extra in extras if isinstance(extra, KeptBack) for p in extra.parts]
        if unknown := {name for h in self.handles for name in h.controls} - set(controls):
            name = unknown.pop()
            raise ValueError(_(t"A handle moves {name!r}, which is not one of the controls."))

        # Matplotlib leaves animated artists out of a drawing, but saved figures need them. They
        # also need them on top, as they are in the browser.
        self.panel_of = dict(_parts(figure))
        moving = [part for part in self.panel_of if part.get_animated() or part in self.kept_back]
        self.moving = sorted(moving, key=lambda part: part.get_zorder())
        for part in self.moving:
            part.set(animated=False, zorder=part.get_zorder() + ABOVE_THE_FIXED_PARTS)

    def set_controls(self, **values: object) -> Numbers:
        """Move the parts without drawing them. A control that is left out is at its start."""
        with using(self.language):
            return self.update(**{name: c.start for name, c in self.controls.items()} | values)

    def frame(self, **values: object) -> list[Mark]:
        """The drawing list of the moving parts, for these values."""
        recorders = self._recorders
        self.set_controls(**values)
        return self._record(self.moving, recorders)

    def fixed_dots(self) -> list[Mark]:
        """The samples that are part of the background, so that they can be pointed at too."""
        lines = [part for part in self.panel_of if isinstance(part, Line)]
        dots = [line for line in lines if line.samples is not None and line not in self.moving]
        return self._record(dots, self._recorders)

    @cached_property
    def background(self) -> Image.Image:
        """The fixed parts. Drawing them settles the layout for good."""
        with course_style():
            self.set_controls()
            _settle(self.figure)
            with self._without_moving_parts():
                return drawn(self.figure)

    def stacked(self) -> Figure:
        """A copy of the fixed parts for a narrow screen, with one panel below another."""
        self.frame()
        with course_style():
            with self._without_moving_parts():
                figure = deepcopy(self.figure)
            FigureCanvasAgg(figure)
            stack(figure)
        return figure

    def image(self, **values: object) -> Image.Image:
        """The whole picture for these values, as Matplotlib draws it."""
        background = self.background
        renderer = cast(FigureCanvasAgg, self.figure.canvas).get_renderer()
        renderer.clear()
        self.set_controls(**values)
        with course_style():
            for part in self.moving:
                part.draw(renderer)
        moving = Image.frombuffer("RGBA", background.size, renderer.buffer_rgba())
        picture = background.copy()
        picture.paste(moving, mask=moving)
        return picture

    def still(self) -> bytes:
        """The PNG for readers who cannot move the figure."""
        file = BytesIO()
        self.image(**{name: c.still for name, c in self.controls.items()}).save(file, "PNG")
        return file.getvalue()

    def save(self, file: str | PathLike[str] | IO[bytes], **options: Any) -> None:
        """Draw the whole figure as it now stands, with the options of `Figure.savefig`."""
        with course_style():
            self.figure.savefig(file, **options)

    @cached_property
    def _recorders(self) -> list[Recorder]:
        _ = self.background  # the panels must be in their final places
        return [Recorder(self.figure, box) for box in panel_boxes(self.figure)]

    def _record(self, parts: Sequence[Artist], recorders: list[Recorder]) -> list[Mark]:
        marks = []
        for part in parts:
            panel = self.panel_of[part]
            notes = {"panel": panel, "keptBack": part in self.kept_back}
            own = [mark | notes for mark in recorders[panel].record(part)]
            if own and (words := spoken(part, self.figure.axes)):
                own[0]["spoken"] = words
            marks += own
        return marks

    @contextmanager
    def _without_moving_parts(self) -> Iterator[None]:
        visible = [part for part in self.moving if part.get_visible()]
        for part in visible:
            part.set_visible(False)
        try:
            yield
        finally:
            for part in visible:
                part.set_visible(True)


def drawn(figure: Figure) -> Image.Image:
    canvas = cast(FigureCanvasAgg, figure.canvas)
    with course_style():
        canvas.draw()
    return Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba()).convert("RGB")


def _settle(figure: Figure) -> None:
    if layout := figure.get_layout_engine():
        layout.execute(figure)
        layout.execute(figure)  # panels of equal aspect need a second pass
    figure.set_layout_engine("none")


def _parts(figure: Figure) -> Iterator[tuple[Artist, int]]:
    """Each artist that may move, with the number of its panel."""
    for panel, ax in enumerate(figure.axes):
        for part in [*ax.get_children(), ax.xaxis.label, ax.yaxis.label]:
            yield part, panel
    for part in figure.get_children():
        if part not in figure.axes:
            yield part, len(figure.axes)
