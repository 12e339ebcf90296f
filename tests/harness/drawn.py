"""Read a scene's drawing list back into each panel's own units, to assert on what is drawn."""

import re
from base64 import b64decode
from decimal import Decimal
from functools import cache
from io import BytesIO
from itertools import combinations, product

import numpy as np
import pytest
from matplotlib.colors import to_hex
from numpy.testing import assert_allclose
from PIL import Image

from pcalesson import explorers
from pcalesson.live.drawing import GRID, Recorder
from pcalesson.plots.style import DATA, GROUP_COLORS, course_style
from tests.explorers.by_numpy import seen_from

NUMBER = r"([−-]?\d+(?:,\d{3})*(?:\.\d+)?(?:e[−+-]\d+)?)"


@cache
def lesson_scene(name):
    """An explorer's scene on its default data. Tests share it, so they must not alter it."""
    return getattr(explorers, name)().scene


def start(scene):
    return {name: control.start for name, control in scene.controls.items()}


def still(scene):
    return {name: control.still for name, control in scene.controls.items()}


def ends(scene):
    """Every combination of the controls' ends; with many controls, one end at a time."""
    both = {name: (c.values[0], c.values[-1]) for name, c in scene.controls.items()}
    if len(both) > 3:
        return [start(scene) | {name: end} for name in both for end in both[name]]
    return [dict(zip(both, pose, strict=True)) for pose in product(*both.values())]


def poses(scene):
    """The start, the still, the ends, two poses in between, and every stop of a short slider."""
    between = [
        {
            name: control.values[int((share + 0.13 * i) % 1 * len(control.values))]
            for i, (name, control) in enumerate(scene.controls.items())
        }
        for share in (0.3, 0.62)
    ]
    short = {name: c.values for name, c in scene.controls.items() if len(c.values) < 8}
    stops = [start(scene) | {name: value} for name in short for value in short[name]]
    every = [start(scene), still(scene), *ends(scene), *stops, *between]
    return list({tuple(pose.values()): pose for pose in every}.values())


def at_every_pose(check):
    """Make a test of `check(shown, **values)`, for the explorer that it is named after."""

    def test():
        scene = lesson_scene(check.__name__.removeprefix("test_"))
        for pose in poses(scene):
            try:
                check(Shown(scene, **pose), **pose)
            except Exception as error:
                error.add_note(f"with the controls at {pose}")
                raise

    test.check = check
    return test


def assert_reads(text, wording, *values):
    """`text` is `wording` with each {} filled by its value, right to the last printed digit."""
    found = re.fullmatch(NUMBER.join(map(re.escape, wording.split("{}"))), " ".join(text.split()))
    assert found, f"{text!r} does not read {wording!r}"
    for printed, value in zip(found.groups(), values, strict=True):
        number = Decimal(printed.replace("−", "-").replace(",", ""))
        half_a_digit = 0.501 * 10.0 ** number.as_tuple().exponent
        assert float(number) == pytest.approx(value, abs=half_a_digit), f"{text!r}, not {values}"


def only(things):
    assert len(things) == 1, f"expected one, but found {len(things)}"
    return things[0]


class Mark:
    """One entry of a drawing list. `places` run from 0 to 1, and `points` are in data units."""

    def __init__(self, entry, ax):
        self.entry, self.kept_back = entry, entry.get("keptBack", False)
        self.kind = next(kind for kind in ("path", "marker", "text", "image") if kind in entry)
        if self.kind == "path" and "fill" in entry:
            self.kind = "area"
        self.color = entry.get("fill", entry.get("stroke", ""))[:7]
        self.dashed = bool(entry.get("dashes"))
        self.text, self.samples = entry.get("text"), entry.get("samples")
        self.places = np.reshape(entry["at"], (-1, 2)) / GRID
        letters = np.array(list(entry.get("path", "")))
        if len(letters):  # the point of a Z is not drawn
            self.places, letters = self.places[letters != "Z"], letters[letters != "Z"]
        self.points = (ax.transAxes + ax.transData.inverted()).transform(self.places)
        self.pieces = np.split(self.points, np.flatnonzero(letters == "M")[1:])

    @property
    def pixels(self):
        file = BytesIO(b64decode(self.entry["image"].partition(",")[2]))
        return np.asarray(Image.open(file), dtype=float)


class Panel:
    """The marks in one panel. Places are compared to within a step of the drawing list's grid."""

    def __init__(self, ax, entries):
        self.ax, self.marks = ax, [Mark(entry, ax) for entry in entries]
        headings = [m for m in self.find("text") if (m.places[0] == (0.5, 1)).all()]
        self.title = only(headings).text if headings else ax.get_title()
        self.axis_names = ax.get_xlabel(), ax.get_ylabel()
        # An axis name that moves is a text at the middle of its panel's edge.
        self.moving_axis_names = [
            m for m in self.find("text") if m.text in self.axis_names and 0 in m.places[0]
        ]
        self.labels = [m for m in self.find("text") if m not in headings + self.moving_axis_names]
        self.texts = [label.text for label in self.labels]
        self.samples = [mark for mark in self.marks if mark.samples]

    def find(self, kind, color=None, dashed=None):
        return [
            mark
            for mark in self.marks
            if mark.kind == kind and color in (None, mark.color) and dashed in (None, mark.dashed)
        ]

    def line(self, color, dashed=None):
        return only(self.find("path", color, dashed))

    def marker(self, color):
        return only(self.find("marker", color))

    def label(self, text):
        return only([label for label in self.labels if label.text == text])

    def tick_names(self, axis):
        return [tick.get_text() for tick in getattr(self.ax, f"get_{axis}ticklabels")()]

    def strays(self):
        """The marks that leave the panel. An endless line may."""

        def is_endless(mark):
            beyond = abs(mark.places - 0.5).max(axis=1) > 0.5
            return mark.kind == "path" and beyond.tolist() == [True, True]

        marks = [m for m in self.marks if m.kind not in ("text", "image") and not is_endless(m)]
        return [mark for mark in marks if abs(mark.places - 0.5).max() > 0.501]

    def assert_at(self, found, expected, steps=1):
        found = found.points if isinstance(found, Mark) else found
        to_panel = (self.ax.transData + self.ax.transAxes.inverted()).transform
        found, expected = (to_panel(np.reshape(each, (-1, 2))) for each in (found, expected))
        assert_allclose(found, expected, rtol=0, atol=steps / GRID)

    def assert_curve(self, mark, x, y):
        self.assert_at(mark, np.column_stack(np.broadcast_arrays(x, y)))

    def assert_level(self, mark, height):
        """A horizontal line right across the panel."""
        self.assert_curve(mark, self.ax.get_xlim(), height)

    def assert_endless(self, mark, point, direction):
        """A straight line through `point`, with both of its ends beyond the panel."""
        along = np.divide(direction, np.linalg.norm(direction))
        reaches = (mark.points - point) @ along
        self.assert_at(mark, point + np.outer(reaches, along), steps=3)
        assert reaches.prod() < 0 and (abs(mark.places - 0.5).max(axis=1) >= 0.5).all()

    def assert_segments(self, mark, starts, ends):
        assert {len(piece) for piece in mark.pieces} == {2}
        self.assert_at(mark, np.stack(np.broadcast_arrays(starts, ends), axis=-2))

    def assert_arrows(self, mark, tips, tail=(0, 0)):
        shafts, heads = np.array(mark.pieces[::2]), np.array(mark.pieces[1::2])
        self.assert_at(shafts, np.stack(np.broadcast_arrays(tail, np.atleast_2d(tips)), axis=1))
        self.assert_at(heads[:, 1], tips)
        barbs, forwards = heads[:, ::2] - heads[:, 1:2], shafts[:, 1:] - shafts[:, :1]
        assert ((barbs * forwards).sum(axis=-1) <= 0).all(), "an arrow's head points backwards"

    def assert_named_arrows(self, mark, tips):
        """`tips` maps each name to its arrow's tip. A name is close to that, or tied to it."""
        named = [label for label in self.labels if label.text in tips]
        assert sorted(label.text for label in named) == sorted(tips)
        self.assert_arrows(mark, [tips[label.text] for label in named])
        ties = [piece for line in self.find("path", DATA) for piece in line.pieces]
        size = np.ptp(self.ax.get_ylim())
        for label in named:
            tip = tips[label.text]
            ends = [tip, *(end for start, end in ties if np.hypot(*(start - tip)) < size / 1000)]
            assert abs(np.subtract(ends, label.points[0]))[:, 1].min() < size / 15, label.text

    def assert_components(self, pair, shares):
        across, up = self.moving_axis_names
        assert across.places.tolist() == [[0.5, 0]] and up.places.tolist() == [[0, 0.5]]
        assert across.entry["upright"] and not up.entry["upright"]
        for name, i in zip((across, up), pair, strict=True):
            assert_reads(name.text, f"PC{i + 1} ({{}}%)", shares[i])

    def assert_bars(self, color, places, heights, flat=False):
        bars = [
            piece for area in self.find("area", color) for piece in area.points.reshape(-1, 4, 2)
        ]
        corners = np.reshape(bars, (-1, 4, 2))
        order = np.argsort(abs(corners[:, :, 0 if flat else 1]), axis=1, kind="stable")
        corners = np.take_along_axis(corners, order[:, :, None], axis=1)
        feet, tops = corners[:, :2].mean(axis=1), corners[:, 2:].mean(axis=1)
        feet[:, 1 if flat else 0] = tops[:, 1 if flat else 0] = corners.mean(axis=1)[:, int(flat)]
        for found, level in (feet, np.zeros(len(places))), (tops, heights):
            self.assert_at(found, np.column_stack([level, places] if flat else [places, level]))

    def assert_named_bars(self, wording, bars):
        """`bars` maps the name under each bar to its colour and height."""
        assert self.tick_names("x") == list(bars)
        for i, (label, (color, height)) in enumerate(zip(self.labels, bars.values(), strict=True)):
            self.assert_bars(color, [i], [height])
            self.assert_at(label, (i, height))
            assert_reads(label.text, wording, height)

    def assert_matrix(self, C):
        cells = [label for label in self.labels if re.fullmatch(NUMBER, label.text)]
        assert len(cells) == 4
        for label in self.labels:
            column, row = label.points[0].round().astype(int)
            if label in cells:
                assert_reads(label.text, "{}", C[row, column])
            else:
                assert label.text == ("variance" if row == column else "covariance")

    def assert_samples(self, marks, points, groups=None, names=None):
        """Each row of `points` is drawn once, and tells its own name and group."""
        names = [f"row {i}" for i in range(len(points))] if names is None else list(names)
        found = [name for mark in marks for name in mark.samples]
        assert sorted(found) == sorted(names)
        row_of = {name: i for i, name in enumerate(names)}
        rows = [row_of[name] for name in found]
        self.assert_at(np.vstack([mark.points for mark in marks]), np.asarray(points)[rows])
        told = [mark.entry["group"] for mark in marks for _ in mark.samples]
        assert told == ["" if groups is None else groups[row] for row in rows]

    def assert_dots(self, points, groups=None, names=None, plain=False):
        """All of the panel's samples. Groups have their own colours, unless they are `plain`."""
        self.assert_samples(self.samples, points, groups, names)
        colors = {} if plain or groups is None else group_colors(groups)
        assert all(mark.color == colors.get(mark.entry["group"], DATA) for mark in self.samples)
        assert len({str(mark.entry["shape"]) for mark in self.samples}) == max(len(colors), 1)

    def assert_cloud(self, points, turn, tilt=20, groups=None, names=None):
        """3D samples, larger when nearer, each straight above its shadow on the floor."""
        dots = [mark for mark in self.samples if "stroke" in mark.entry]
        shadows = [mark for mark in self.samples if mark not in dots]
        seen = seen_from(points, turn, tilt)
        self.assert_samples(dots, seen[:, :2], groups, names)
        middle_of_floor = self.find("area")[0].points.mean(axis=0)
        on_floor = seen_from(points * [1, 1, 0], turn, tilt)[:, :2] + middle_of_floor
        assert middle_of_floor[1] < 0
        row_of = {name: i for i, name in enumerate(names or map("row {}".format, range(len(seen))))}
        rows = [row_of[name] for mark in shadows for name in mark.samples]
        assert sorted(rows) == list(range(len(points)))
        self.assert_at(np.vstack([mark.points for mark in shadows]), on_floor[rows], steps=2)
        nearness = [seen[row_of[name], 2] for mark in dots for name in mark.samples]
        sizes = np.array([np.ptp(m.entry["shape"]) for m in dots for _ in m.samples])
        assert np.corrcoef(nearness, sizes)[0, 1] > 0.3

    def assert_picture(self, pixels, black, white):
        image = only(self.find("image"))
        assert image.places.tolist() == [[0, 0], [1, 1]]
        greys = (255 * (pixels - black) / (white - black)).clip(0, 255)
        assert_allclose(image.pixels, greys, rtol=0, atol=0.52)


class Shown:
    """All that a scene shows at one pose: its frame, and its fixed marks in the same form."""

    def __init__(self, scene, revealed=True, **values):
        self.entries = scene.frame(**values)
        self.numbers = scene.set_controls(**values)
        every = [*_fixed_marks(scene), *scene.fixed_dots(), *self.entries]
        every = [entry for entry in every if revealed or not entry.get("keptBack")]
        self.panels = [
            Panel(ax, [entry for entry in every if entry["panel"] == i])
            for i, ax in enumerate(scene.figure.axes)
        ]
        self.legend = {
            text.get_text(): _color(sample)
            for key in [
                *scene.figure.legends,
                *filter(None, (p.ax.get_legend() for p in self.panels)),
            ]
            for text, sample in zip(key.texts, key.legend_handles, strict=True)
        }


def assert_legible(figure):
    """No text is cut off by the figure's edge, or covered by other text."""
    texts = [*figure.texts, *(text for legend in figure.legends for text in legend.texts)]
    for ax in figure.axes:
        texts += [ax.title, ax.xaxis.label, ax.yaxis.label, *ax.texts]
        texts += [*_tick_texts(ax.xaxis), *_tick_texts(ax.yaxis)] if ax.axison else []
    texts = [text for text in texts if text.get_visible() and text.get_text().strip()]
    with course_style():
        boxes = [(text.get_text(), text.get_window_extent().padded(-1)) for text in texts]
    for words, box in boxes:
        assert all(figure.bbox.contains(*corner) for corner in box.corners()), f"{words!r} is cut"
    for (words, box), (other, other_box) in combinations(boxes, 2):
        if not re.fullmatch("[A-Z][A-Z]", words + other):  # letters go wherever their dots are put
            assert not box.overlaps(other_box), f"{words!r} covers {other!r}"
    return texts


def _tick_texts(axis):
    low, high = sorted(axis.get_view_interval())
    return [
        tick.label1
        for tick in axis.majorTicks[: len(axis.get_ticklocs())]
        if low <= tick.get_loc() <= high
    ]


def group_colors(groups):
    return dict(zip(sorted(set(map(str, groups))), GROUP_COLORS, strict=False))


def _fixed_marks(scene):
    for panel, ax in enumerate(scene.figure.axes):
        recorder = Recorder(scene.figure, ax.bbox)
        for part in [*ax.lines, *ax.patches, *ax.images, *ax.texts]:
            if part not in scene.moving and getattr(part, "samples", None) is None:
                yield from (entry | {"panel": panel} for entry in recorder.record(part))


def _color(sample):
    return to_hex(sample.get_color() if hasattr(sample, "get_color") else sample.get_facecolor())


def assert_same_pixels(picture, other):
    """Up to the rounding of laying half-clear marks over one another in another order."""
    first, second = (np.asarray(each.convert("RGB"), dtype=np.int16) for each in (picture, other))
    assert first.shape == second.shape
    assert abs(first - second).max() <= 12


def assert_saved_as_shown(scene, picture):
    """Saving the scene in its present pose gives `picture`."""
    file = BytesIO()
    scene.save(file, format="rgba")
    assert_same_pixels(Image.frombytes("RGBA", picture.size, file.getvalue()), picture)
