"""The charts as live figures, for the explorers and the workbench."""

from collections.abc import Callable

import numpy as np
from matplotlib.figure import Figure

from ..core.plotting import component_name, rank
from ..core.result import PCAResult
from ..core.thinning import thinned, thinning_note
from ..live import Control, Handle, KeptBack, Numbers, Scene, Turn, slider, slider_over
from ..locale import _, sentences
from ..plots.marks import Line
from ..plots.panels import heading, legend, panels
from ..plots.space import Cloud, Space
from ..plots.style import DATA, INK
from ..plots.wrapping import letters_in
from .colors import Color, colors
from .maps import Map, Pairs
from .variances import Scree, bar_keys

PHONE_SPACING = 1.1, 1.6  # between names: on a phone their panel shrinks, and they do not
MOST_SPACED = 20  # more names than this need all the room that they can get


def component_count(result: PCAResult, most: int) -> int:
    """How many components a figure offers: those with any variance, up to `most`. It needs two."""
    if rank(result) < 2:
        raise ValueError(_("This figure needs two components, but the data varies along one line."))
    return min(rank(result), most)


def pairs_among(count: int) -> Pairs:
    return [(across, up) for up in range(count) for across in range(up)]


def pair_control(pairs: Pairs) -> dict[str, Control]:
    """The slider for `pair`, or nothing if there is only one to choose."""
    stops = {f"PC{across + 1}, PC{up + 1}": (across, up) for across, up in pairs}
    return {"pair": slider_over(_("Across, up"), stops)} if len(pairs) > 1 else {}


def live_map(
    make: Callable[..., Map], result: PCAResult, most: int, height: float = 5.2, **options: object
) -> tuple[Figure, Map, dict[str, Control]]:
    """A chart that can show any pair of the first `most` components, and the slider for `pair`.

    `make` is `scores_map`, `biplot_map` or `circle_map`. Two components need no slider.
    """
    pairs = pairs_among(component_count(result, most))
    figure, (ax,) = panels(1, height=height)
    chart = make(ax, result, pairs, moving=True, **options)
    half = max(np.ptp(ax.get_xlim()), 1.35 * np.ptp(ax.get_ylim())) / 2  # leaves room for names
    middle = sum(ax.get_xlim()) / 2
    ax.set_xlim(middle - half, middle + half)
    legend(figure, ax)
    add_notes(figure, chart.notes)
    return figure, chart, pair_control(pairs)


def pair_scene(make: Callable[..., Map], result: PCAResult, most: int, **options: object) -> Scene:
    """A `live_map` whose only control is the pair."""
    figure, chart, pair_slider = live_map(make, result, most, height=6, **options)
    if len(chart.names.labels) <= MOST_SPACED:
        chart.names.spacing = PHONE_SPACING

    def update(pair: tuple[int, int] = (0, 1)) -> Numbers:
        chart.show(pair)
        return {"pair": pair}

    return Scene(figure, update, **pair_slider)


def live_scree(result: PCAResult, shuffled: bool, running: bool, most: int) -> Scene:
    """`charts.scree`, with a knob that sets k."""
    figure, (ax,) = panels(1, height=4.4)
    scree = Scree(ax, result, most, moving=True)
    if running:
        scree.add_cumulative()
    if shuffled:
        scree.add_chance()
    for line in ax.lines:  # or the bars, which move, would cover them
        line.set_animated(True)
    cut = Line(ax, INK, lw=1, ls=":")
    title = heading(ax)
    top = ax.get_ylim()[1]
    legend(figure, ax, more=bar_keys())

    def update(k: int) -> Numbers:
        kept = result.explained_ratio[:k].sum()
        scree.keep(k)
        cut.move([(scree.edge(k), 0), (scree.edge(k), top)])
        title.set_text(_(t"k = {k} keeps {kept:.1%} of the variance"))
        return {"kept": kept}

    knob = Handle(ax, "k", lambda k: (scree.edge(k), top / 2))
    return Scene(figure, update, knob, k=slider("k", 1, rank(result)).hidden())


def add_notes(figure: Figure, notes: list[str]) -> None:
    """Above the panels, in as few lines as will fit."""
    lines: list[str] = []
    for note in notes:
        if lines and letters_in(lines[-1] + note) < 105:
            lines[-1] = sentences(lines[-1], note)
        else:
            lines.append(note)
    if lines:
        figure.suptitle("\n".join(lines), size=10, color=DATA)


def turn_slider(start: int = -30, step: int = 1) -> Control:
    return slider(_("Walk around"), -180, 180, step, start, "{}°")


def walk_around(result: PCAResult, color: Color = None, shadow_first: bool = False) -> Scene:
    """The scores on the first three components, in a room.

    color: as for `charts.scores`.
    shadow_first: open with the projection on the floor, which hides PC3.
    """
    figure, (ax,) = panels(1, height=4.4)
    scores = result.scores[:, :3]
    coloring = colors(result, color)
    half = np.abs(scores).max(axis=0)
    space = Space(
        ax, half.clip(half.max() / 4), [component_name(result, i) for i in range(3)], max_tilt=42
    )
    rows = thinned(scores, None if coloring.scale else coloring.look_numbers)
    points = scores[rows]
    shown = result.shown_rows
    names = [shown[i][:80] for i in rows]
    cloud = Cloud(space, [look._replace(rows=look.rows[rows]) for look in coloring.looks], names)
    legend(figure, ax)
    coloring.add_bar(ax)
    add_notes(figure, thinning_note(len(scores)))

    def update(turn: float, tilt: float) -> Numbers:
        space.look(turn, tilt)
        cloud.move(points)
        return {"points": points, "on_screen": space.flat(points)}

    return Scene(
        figure,
        update,
        Turn(ax, across="turn", down="tilt"),
        KeptBack(*(dots for _rows, _layer, dots in cloud.parts if shadow_first)),
        turn=turn_slider(step=2),  # its frames are costly, and half as many are sent ahead
        tilt=slider(_("Look down"), 0, 42, 1, 21, "{}°", still=9),
    )
