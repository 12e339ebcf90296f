"""Read a chart's marks back, and check where its names stand."""

from itertools import combinations

import numpy as np
from matplotlib.text import Text

from pcalesson.plots.marks import Arrow
from pcalesson.plots.placing import Names


def noise(n, d):
    return np.random.default_rng(d).normal(size=(n, d))


def dots(ax):
    markers = [line for line in ax.lines if line.get_linestyle() == "None"]
    return [line for line in markers if str(line.get_mfc()) != "none"]


def all_dots(ax):
    points = np.vstack([line.get_xydata() for line in dots(ax)])
    return points[np.argsort(points[:, 0])]


def tips(ax, which=0):
    return [line for line in ax.lines if isinstance(line, Arrow)][which].get_xydata()[1::7]


def names(ax):
    ax.get_figure(root=True).draw_without_rendering()
    return names_as_drawn(ax)


def names_as_drawn(ax):
    shown = [text for text in ax.texts if text.get_visible() and text.get_text()]
    return [text for text in shown if not text.get_text().startswith("Hidden names")]


def words(ax):
    return [text.get_text().replace("\n", " ") for text in names(ax)]


def key(ax):
    legend = ax.get_legend()
    return " ".join(legend.get_title().get_text().split()), [t.get_text() for t in legend.texts]


def assert_apart(ax):
    boxes = [Text.get_window_extent(text) for text in names(ax)]
    assert all(ax.bbox.padded(2).contains(*corner) for box in boxes for corner in box.corners())
    boxes += [ax.get_legend().get_window_extent().padded(-2)] if ax.get_legend() else []
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


def assert_names_are_plain_to_match(ax, renderer=None):
    """Of a chart as last drawn. Lengths are in points.

    A name is nearest to its own point or has a leader line, which meets no other tip, named dot or
    name. Names that are not shown are counted.
    """
    (placed,) = [line for line in ax.lines if isinstance(line, Names)]
    per_pixel = 72 / ax.figure.dpi

    def on_page(points):
        return ax.transData.transform(np.reshape(points, (-1, 2))) * per_pixel

    arrows = [line.get_xydata()[1::7] for line in ax.lines if isinstance(line, Arrow)]
    everything = on_page(np.vstack([*arrows, *(line.get_xydata() for line in dots(ax))]))
    wanted = list(zip(placed.labels, placed.tags, strict=False))[: placed.most]
    shown = [(label, on_page(tag.point)[0]) for label, tag in wanted if label.get_visible()]
    hidden = len(wanted) - len(shown)
    assert placed.remark.get_text() == (f"Hidden names: {hidden}" if hidden else "")

    landmarks = np.vstack([*map(on_page, arrows), *(own for _, own in shown), np.empty((0, 2))])
    extents = [Text.get_window_extent(label, renderer) for label, _ in shown]
    boxes = [extent.get_points() * per_pixel for extent in extents]
    leaders = on_page(placed.get_xydata()).reshape(-1, 3, 2)[:, :2]
    for (label, own), box in zip(shown, boxes, strict=True):
        name = label.get_text()
        ends = [end for start, end in leaders if np.allclose(start, own)]
        ends = [end for end in ends if _from_box(box, end) < 5]
        if not ends:
            nearest = _from_box(box, everything).min()
            assert _from_box(box, own) == nearest < 9, f"{name} is not beside its own point"
            continue
        line = np.linspace(own, ends[0], 200)
        assert np.hypot(*(ends[0] - own)) > 7, f"{name} has a leader line too short to see"
        others = landmarks[np.hypot(*(landmarks - own).T) > 4]
        clearance = np.linalg.norm(line[:, None] - others, axis=2).min(initial=99)
        assert clearance > 3, f"{name}'s leader line meets another tip or named dot"
        assert all(_from_box(other, line).min() > 0 for other in boxes if other is not box), name


def _from_box(box, points):
    return np.linalg.norm(points - points.clip(*box), axis=-1)
