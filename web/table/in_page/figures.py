"""The coordinates and the words of the three figures, for static/table/figures.js to draw."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pcalesson.core import plotting
from pcalesson.core.groups import as_groups, colouring
from pcalesson.core.studies.figures import Display
from pcalesson.core.studies.study import Study
from pcalesson.core.thinning import thinned, thinning_note
from pcalesson.locale import _
from pcalesson.require import Array
from pcalesson.tables.shorten import cut, shortened
from pcalesson.tables.table import MISSING, without_units

type Figure = dict[str, Any]

NAME_ROOM = 26  # letters, on the figure
TIP_ROOM = 80  # and on pointing
MOST_NAMED = 10  # samples
KEY_SHADES = 5


def figures(study: Study, display: Display) -> dict[str, Figure]:
    """For the screen, which has no time to draw every sample of a large table."""
    made = {"scree": _scree(study, display.k)}
    if study.rank > 1:
        samples = _Samples(study, display.pair, is_thinned=True)
        made["scores"] = _scores(study, samples)
        made["biplot"] = _biplot(study, samples)
    return made


def figure_to_download(study: Study, display: Display, name: str) -> Figure:
    """One of those figures, with every sample."""
    if name == "scree":
        return _scree(study, display.k)
    make = {"scores": _scores, "biplot": _biplot}[name]
    return make(study, _Samples(study, display.pair, is_thinned=False))


def _scree(study: Study, k: int) -> Figure:
    proportions = study.result.explained_ratio
    shown = proportions[: plotting.MOST_BARS]
    bars = [
        {
            "number": number,
            "percent": 100 * proportion,
            "label": f"{100 * proportion:.1f}",
            "tip": _(t"PC{number}: {proportion:.1%}\nCumulative: {cumulative:.1%}"),
            "isKept": number <= k,
        }
        for number, (proportion, cumulative) in enumerate(np.c_[shown, shown.cumsum()], 1)
    ]
    notes = [_("The faint bars are not kept.")] if k < len(shown) else []
    if len(shown) < len(proportions):
        notes.append(_(t"These are the first {len(shown)} of {len(proportions):,} components."))
    return {
        "description": _(t"Scree plot. PC1 holds {proportions[0]:.1%} of the variance."),
        "axes": [_("component"), _("proportion of variance (%)")],
        "bars": bars,
        "notes": notes,
    }


class _Samples:
    """What the scores and the biplot have in common: which samples, in which colours.

    looks: for each sample, its group's number, or its place from 0 to 1 on a scale (NaN for a gap).
    named: the samples whose names are written if there is room, those furthest out first.
    """

    def __init__(self, study: Study, pair: tuple[int, int], is_thinned: bool) -> None:
        result = study.result
        points = result.scores[:, pair]
        self.pair = pair
        self.names = result.shown_rows
        self.axes = [plotting.component_name(result, i) for i in pair]
        self.key: Figure = {"title": "", "isScale": False, "entries": []}
        self.looks: NDArray[Any] = np.zeros(len(points), dtype=np.intp)
        self._colour(study)

        distances = plotting.how_far_out(points, np.sqrt(result.eigenvalues[[*pair]]))
        count = MOST_NAMED if result.rows.have_names else 0
        self.named = np.argsort(-distances, kind="stable")[:count]
        self.rows = np.arange(len(points))
        self.notes = []
        if is_thinned:
            groups = None if self.key["isScale"] else self.looks
            self.rows = np.union1d(thinned(points, groups), self.named)
            self.notes = thinning_note(len(points))

    def at(self, coordinates: Array) -> Figure:
        points = coordinates[:, self.pair]
        looks = [None if np.isnan(look) else look for look in self.looks[self.rows].tolist()]
        tips = [_printable(cut(self.names[i], TIP_ROOM)) for i in self.rows]
        names = [self.names[i] for i in self.named]
        return {
            "axes": self.axes,
            "key": self.key,
            "dots": list(zip(*points[self.rows].T.tolist(), looks, tips, strict=True)),
            "names": _tags(points[self.named], names, names),
        }

    def _colour(self, study: Study) -> None:
        chosen = colouring(study.result, study.color)
        self.key["title"] = _printable(cut(chosen.title, 40))
        if chosen.measurements is not None:
            self._colour_by_scale(chosen.measurements)
        elif chosen.labels is not None:
            groups, order = as_groups(chosen.labels, chosen.order, _fitted)
            numbers = {name: number for number, name in enumerate(order)}
            self.looks = np.array([numbers[name] for name in groups.tolist()])
            self.key["entries"] = list(numbers.items())

    def _colour_by_scale(self, values: Array) -> None:
        low = np.nanmin(values)
        span = np.nanmax(values) - low
        self.looks = (values - low) / (span or 1)
        places = np.linspace(0, 1, KEY_SHADES if span else 1).tolist()
        entries: list[tuple[str, float | None]]
        entries = [(f"{float(f'{low + place * span:.4g}'):g}", place) for place in places]
        if np.isnan(values).any():
            entries.append((_(MISSING), None))
        self.key |= {"isScale": True, "entries": entries}


def _scores(study: Study, samples: _Samples) -> Figure:
    across, up = samples.axes
    return samples.at(study.result.scores) | {
        "description": _(t"Scores. The samples as dots, with {across} across and {up} up."),
        "arrows": [],
        "notes": samples.notes,
    }


def _biplot(study: Study, samples: _Samples) -> Figure:
    result = study.result
    biplot = plotting.biplot_of(result, max(samples.pair) + 1, samples.pair)
    tips = biplot.stretch * biplot.loadings[:, samples.pair]
    varying = int(np.count_nonzero(np.abs(biplot.loadings).max(axis=1)))
    count = plotting.usual_arrows(varying)
    drawn = np.argsort(-np.hypot(*tips.T), kind="stable")[:count]
    notes = [biplot.note, *samples.notes]
    if count < varying:
        notes.append(plotting.arrows_note(count, len(tips), are_longest=True))
    names = result.shown_features
    short = without_units(names)
    across, up = samples.axes
    return samples.at(biplot.scores) | {
        "description": _(t"Biplot. Samples as dots and features as arrows, on {across} and {up}."),
        "arrows": _tags(tips[drawn], [names[j] for j in drawn], [short[j] for j in drawn]),
        "names": [],  # the arrows' names need the room
        "notes": notes,
    }


def _tags(points: Array, names: list[str], short: list[str]) -> list[tuple[float, float, str, str]]:
    """Each point with its name, short enough to write and then as it shows on pointing."""
    tips = [_printable(cut(name, TIP_ROOM)) for name in names]
    xs, ys = points.T.tolist()
    return list(zip(xs, ys, _fitted(short, NAME_ROOM), tips, strict=True))


def _fitted(names: list[str], room: int) -> list[str]:
    return shortened(list(map(_printable, names)), room)


def _printable(name: str) -> str:
    """On one line, and without the control characters that would spoil an SVG file."""
    return "".join(letter if letter.isprintable() else "□" for letter in " ".join(name.split()))
