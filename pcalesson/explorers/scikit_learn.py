"""Explorers for 17_scikit_learn."""

from functools import cache

import numpy as np
lazy from sklearn.decomposition import PCA
lazy from sklearn.model_selection import StratifiedKFold, train_test_split
lazy from sklearn.neighbors import KNeighborsClassifier
lazy from sklearn.pipeline import make_pipeline
lazy from sklearn.preprocessing import StandardScaler

from .. import datasets
from ..live import Handle, KeptBack, Numbers, Scene, explorer, slider
from ..locale import N_, _, listed
from ..plots.label import Label
from ..plots.marks import Line
from ..plots.panels import legend, panels
from ..plots.style import DATA, INK, POSITIVE
from ..require import Array

KS = np.arange(1, 14)
TABLES = {N_("Wines"): datasets.wine, N_("Digits"): datasets.digits}


@cache
def _accuracies(name: str, standardize: bool) -> Array:
    """In percent, for each k: what the lesson's GridSearchCV finds, with one PCA to a fold."""
    table = TABLES[name]()
    X, _, y, _ = train_test_split(table.values, table.groups, stratify=table.groups, random_state=0)
    folds = []
    for fitted, judged in StratifiedKFold(5).split(X, y):
        reducer = make_pipeline(StandardScaler(with_std=standardize), PCA(KS[-1]))
        scores = reducer.fit(X[fitted]).transform(X)
        voters = [KNeighborsClassifier().fit(scores[fitted, :k], y[fitted]) for k in KS]
        folds.append([voters[k - 1].score(scores[judged, :k], y[judged]) for k in KS])
    return 100 * np.mean(folds, axis=0)


@explorer
def accuracy_against_k() -> Scene:
    """A classifier's accuracy as more components are kept, with and without standardising. For
    the wines the standardised curve is far above the other; for the digits it is below.
    """
    curves = {name: np.array([_accuracies(name, s) for s in (True, False)]) for name in TABLES}

    figure, axes = panels(1, 1)
    ways = _("standardised"), _("as measured")
    parts = {}
    for name, ax in zip(TABLES, axes, strict=True):
        ax.set(xlim=(0, 14), xticks=KS[::2], xlabel=_("components kept, k"))
        ax.set(ylim=(8, 108), ylabel=_("accuracy (%)"), title=_(name))
        scaled = Line(ax, POSITIVE, marker="o", markevery=[-1], label=ways[0])
        unscaled = Line(ax, DATA, ls="--", marker="s", markevery=[-1], label=ways[1])
        readings = [
            Label(ax, color=color, halo=True, weight="bold", spoken=listed([_(name), way]))
            for way, color in zip(ways, (POSITIVE, DATA), strict=True)
        ]
        parts[name] = (scaled, unscaled), readings, Line(ax, INK, lw=1, ls=":")
    legend(figure, *axes)

    def update(k: int) -> Numbers:
        accuracies = {name: curves[name][:, k - 1] for name in TABLES}
        for name, (lines, readings, guide) in parts.items():
            guide.move([(k, 8), (k, 100)])
            for line, reading, curve in zip(lines, readings, curves[name], strict=True):
                line.move(np.column_stack([KS, curve])[:k])
                is_higher = curve[k - 1] == accuracies[name].max()
                reading.move((k, curve[k - 1] + (5 if is_higher else -5)), f"{curve[k - 1]:.0f}%")
        return accuracies

    return Scene(
        figure,
        update,
        *(Handle(ax, "k", lambda k: (k, 15)) for ax in axes),
        KeptBack(
            *(part for lines, readings, _guide in parts.values() for part in (*lines, *readings))
        ),
        k=slider(_("Components kept, k"), 1, 13, still=13, play=True),
    )
