"""Drawing lists: what a figure's moving parts draw, written down for the browser to paint.

A list holds paths, markers, texts and images. Places are whole numbers from 0 to GRID across and
up their own panel, so one list serves the wide layout and the stacked one. Sizes are CSS pixels.
"""

from base64 import b64encode
from io import BytesIO
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.cbook import is_math_text
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import BboxBase, Transform
from matplotlib.typing import ColorType
from numpy.typing import ArrayLike
from PIL import Image

from ..plots.label import HALO, Label
from ..plots.marks import Line
from ..plots.picture import Picture
from ..plots.style import SCREEN_DPI
from ..require import Array

type Mark = dict[str, Any]

GRID = 4000
MOST_PIXELS = 800  # along each side of an image
OF_THE_SAMPLES = "at", "samples", "group"  # the rest of a mark of dots is their look
POINT = SCREEN_DPI / 72
# How far a text's baseline lies below its anchor, as a share of the font's size.
BASELINES = {"top": 0.76, "center_baseline": 0.38, "center": 0.27, "baseline": 0, "bottom": -0.22}
# One letter for each of a path's points, as in SVG.
LETTERS = bytes.maketrans(
    bytes([Path.MOVETO, Path.LINETO, Path.CURVE3, Path.CURVE4, Path.CLOSEPOLY]), b"MLQCZ"
)


def panel_boxes(figure: Figure) -> list[BboxBase]:
    """Each panel's box. The last is the whole figure, for parts that belong to no panel."""
    return [*(ax.bbox for ax in figure.axes), figure.bbox]


def on_grid(places: Array) -> list[int]:
    """Rows of 0-to-1 coordinates as one flat list: x, y, x, y and so on."""
    return (places * GRID).clip(-1e7, 1e7).round().astype(int).ravel().tolist()


def data_url(image: Image.Image) -> str:
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return "data:image/png;base64," + b64encode(file.getvalue()).decode()


class Recorder(RendererBase):
    """A Matplotlib renderer that writes down what it is told to draw in one panel."""

    def __init__(self, figure: Figure, box: BboxBase) -> None:
        super().__init__()
        self.dpi = figure.dpi
        self.whole = figure.bbox
        self.corner = box.min
        self.size = box.size
        self.marks: list[Mark] = []
        self.part: Artist | None = None
        self.stamps: dict[str, Mark] = {}  # for each look of dots, a mark that has it

    def record(self, part: Artist) -> list[Mark]:
        self.part = part
        self.marks = []
        if not part.get_visible():
            return []
        if isinstance(part, Picture):
            self._image(Image.fromarray(part.grey), np.array([[0.0, 0.0], [1.0, 1.0]]))
        elif isinstance(part, Text) and _is_plain(part):
            self._text(part)
        elif isinstance(part, Line) and _is_dots(part):
            self._dots(part)
        else:
            part.draw(self)
        return self.marks

    def draw_path(
        self,
        gc: GraphicsContextBase,
        path: Path,
        transform: Transform,
        rgbFace: ColorType | None = None,
    ) -> None:
        letters, points = _outline(path, transform)
        if letters:
            places = on_grid(self._in_panel(points))
            self.marks.append({"path": letters, "at": places, **_look(gc, rgbFace)})

    def draw_markers(
        self,
        gc: GraphicsContextBase,
        marker_path: Path,
        marker_trans: Transform,
        path: Path,
        trans: Transform,
        rgbFace: ColorType | None = None,
    ) -> None:
        letters, outline = _outline(marker_path, marker_trans)
        shape = (outline * SCREEN_DPI / self.dpi).round(2).ravel().tolist()
        stamp = {"marker": letters, "shape": shape, **_look(gc, rgbFace)}
        self._markers(stamp, trans.transform(path.vertices))

    def draw_image(
        self,
        gc: GraphicsContextBase,
        x: float,
        y: float,
        im: ArrayLike,
        transform: Transform | None = None,
    ) -> None:
        image = Image.fromarray(np.asarray(im)[::-1])
        corners = np.array([[x, y], [x + image.width, y + image.height]])
        self._image(image, self._in_panel(corners))

    def points_to_pixels(self, points: Any) -> Any:
        return points * self.dpi / 72

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self.whole.width, self.whole.height

    def flipy(self) -> bool:
        return False

    def _in_panel(self, pixels: Array) -> Array:
        return (pixels - self.corner) / self.size

    def _dots(self, dots: Line) -> None:
        """Matplotlib draws each look once. After that only the places are worked out."""
        face = dots.get_marker(), dots.get_markersize(), dots.get_markerfacecolor()
        edge = dots.get_markeredgecolor(), dots.get_markeredgewidth()
        look = repr((face, edge, dots.get_alpha(), dots.get_clip_on()))
        if look in self.stamps:
            points = np.column_stack(dots.get_data())
            self._markers(self.stamps[look], dots.get_transform().transform(points))
            return
        dots.draw(self)
        if len(self.marks) == 1:
            self.stamps[look] = {
                key: value for key, value in self.marks[0].items() if key not in OF_THE_SAMPLES
            }

    def _markers(self, stamp: Mark, pixels: Array) -> None:
        finite = np.isfinite(pixels).all(axis=1)
        if not finite.any():
            return
        mark = stamp | {"at": on_grid(self._in_panel(pixels[finite]))}
        if isinstance(self.part, Line) and self.part.samples is not None:
            mark |= {"samples": self.part.samples[finite].tolist(), "group": self.part.group}
        self.marks.append(mark)

    def _image(self, image: Image.Image, corners: Array) -> None:
        width, height = (min(length, MOST_PIXELS) for length in image.size)
        image = image.resize((width, height), Image.Resampling.BOX)
        self.marks.append({"image": data_url(image), "at": on_grid(corners)})

    def _text(self, text: Text) -> None:
        """A text outside its panel, such as a title, keeps its distance from the edge in pixels."""
        lift, halo = (text.lift, text.halo) if isinstance(text, Label) else (0, False)
        lifted = np.array([0, self.points_to_pixels(lift)])
        pixel = text.get_transform().transform(text.get_unitless_position())
        place = self._in_panel(pixel - lifted)
        if not text.get_text() or not np.isfinite(place).all():
            return
        inside = place.clip(0, 1)
        right, up = ((place - inside) * self.size + lifted) * SCREEN_DPI / self.dpi
        size = float(text.get_fontsize()) * POINT
        upright = not text.get_rotation()
        drop = BASELINES[text.get_verticalalignment()] * size
        shift = (right, drop - up) if upright else (right + drop, -up)
        self.marks.append(
            {
                "text": text.get_text(),
                "at": on_grid(inside),
                "shift": [round(pixels) for pixels in shift],
                "upright": upright,
                "align": text.get_horizontalalignment(),
                "size": round(size, 1),
                "font": f"{text.get_fontstyle()} {text.get_fontweight()}",
                "fill": _css(text.get_color(), text.get_alpha()),
                "halo": round(HALO * POINT, 1) if halo else 0,
            }
        )


def _is_plain(text: Text) -> bool:
    """Whether the browser can write this text itself. Any other is recorded as outlines."""
    words = text.get_text()
    reads_upwards = text.get_rotation() == 90 and text.get_rotation_mode() == "anchor"
    return type(text) in (Text, Label) and not (
        "\n" in words
        or (text.get_parse_math() and is_math_text(words))
        or (text.get_rotation() and not reads_upwards)
        or text.get_bbox_patch()
    )


def _is_dots(line: Line) -> bool:
    """Whether this is one whole marker at each point, and nothing else."""
    whole_markers = line.get_markevery() is None and line.get_fillstyle() == "full"
    return line.get_linestyle() == "None" and whole_markers and not line.get_path_effects()


def _outline(path: Path, transform: Transform) -> tuple[str, Array]:
    clean = path.cleaned(transform, remove_nans=True, curves=True)
    codes = np.asarray(clean.codes)
    points = np.asarray(clean.vertices)
    drawn = codes != Path.STOP
    return codes[drawn].tobytes().translate(LETTERS).decode(), np.nan_to_num(points[drawn])


def _look(gc: GraphicsContextBase, face: ColorType | None) -> Mark:
    look: Mark = {"clip": gc.get_clip_rectangle() is not None}
    if face is not None:
        own_alpha = len(face) == 4 and not gc.get_forced_alpha()
        look["fill"] = _css(face, None if own_alpha else gc.get_alpha())
    if gc.get_linewidth() > 0:
        dashes: Any = gc.get_dashes()[1]
        look |= {
            "stroke": _css(gc.get_rgb()),
            "width": round(gc.get_linewidth() * POINT, 2),
            "dashes": [] if dashes is None else [round(dash * POINT, 2) for dash in dashes],
            "cap": gc.get_capstyle().replace("projecting", "square"),
            "join": gc.get_joinstyle(),
        }
    return look


def _css(color: ColorType, alpha: float | None = None) -> str:
    return "#" + bytes(round(255 * channel) for channel in to_rgba(color, alpha)).hex()
