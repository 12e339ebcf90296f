"""Explorers for 14_prediction."""

from typing import NamedTuple

import numpy as np
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from .. import datasets, require
from ..charts.scenes import component_count
from ..core.analysis import pca
from ..core.rows import Rows
from ..live import Handle, KeptBack, Numbers, Scene, buttons, explorer, slider, slider_over
from ..locale import N_, _
from ..plots.marks import Line, marker
from ..plots.names import fitted
from ..plots.panels import heading, legend, named_bars, number, panels
from ..plots.style import DATA, FAINT, GROUP_COLORS, INK, TEST, TRAINING
from ..require import Array
from ..tables.table import Table
from .given import checked

MOST_COMPONENTS = 100


class Task(NamedTuple):
    X: Array
    y: Array
    n: int  # this many of the first rows are for training: four in five
    rows: Rows
    name: str  # of the target


def _task(data: ArrayLike | None, target: ArrayLike | None) -> Task:
    """A target that is named, and is one of the features, is taken out of them."""
    if data is None:
        data = datasets.meats()
        target = "fat" if target is None else target
    if target is None:
        raise ValueError(_("Give the column to predict too: its name, or one number for each row."))
    if isinstance(target, str):
        table = Rows(data, len(checked(data))).table_for("target", target)
        target = table.select(target)
        name = target.shown(target.columns[0])
        is_feature = np.array(table.columns) == target.columns[0]
    else:
        name = _name_of(target)
        is_feature = np.zeros(checked(data).shape[1], dtype=bool)
    X = require.table(checked(checked(data)[:, ~is_feature]), min_rows=10)
    rows = Rows(data, len(X))
    y = rows.matched(target)
    if y.shape[1] != 1 or np.ptp(y) == 0:
        raise ValueError(_("The target must be one column of numbers that are not all the same."))
    return Task(X, y[:, 0], 4 * len(y) // 5, rows, name)


def _name_of(column: ArrayLike) -> str:
    if names := require.column_names(column):
        return column.shown(names[0]) if isinstance(column, Table) else names[0]
    return str(getattr(column, "name", None) or _("target"))


def _coefficients(X: Array, y: Array) -> Array:
    """Column k − 1 has the features' coefficients in the regression on k components."""
    result = pca(X)
    count = component_count(result, MOST_COMPONENTS)
    scores = result.scores[:, :count]
    slopes = scores.T @ (y - y.mean()) / (scores**2).sum(axis=0)
    return np.cumsum(result.directions[:, :count] * slopes, axis=1)


@explorer
def predict_from_scores(data: ArrayLike | None = None, target: ArrayLike | None = None) -> Scene:
    """A target is predicted from k scores. Two curves give the RMSE on the training rows and on
    the test rows as k grows. Beside them, each row's prediction is drawn against its true value.

    data, target: a table, and the column to predict or its name. The last fifth of the rows is
    the test.
    """
    X, y, n, samples, target_name = _task(data, target)
    names = np.array(samples.shown_names())
    guesses = (X - X[:n].mean(axis=0)) @ _coefficients(X[:n], y[:n]) + y[:n].mean()
    parts = {
        _("training rows"): (slice(n), TRAINING, "o"),
        _("test rows"): (slice(n, None), TEST, "^"),
    }
    errors = [
        np.sqrt(((guesses.T - y)[:, rows] ** 2).mean(axis=1)) for rows, *_look in parts.values()
    ]
    ks = np.arange(1, guesses.shape[1] + 1)
    top = np.max(errors)
    low, high = min(y.min(), guesses.min()), max(y.max(), guesses.max())
    edges = low - 0.04 * (high - low), high + 0.04 * (high - low)

    figure, (side, ax) = panels(1.4, 1, height=4.2)
    side.set(xlim=(0, 1.03 * ks[-1]), ylim=(0, 1.08 * top))
    side.set(xlabel=_("components kept, k"), ylabel=_("RMSE", "on an axis"))
    side.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    ax.set(xlim=edges, ylim=edges, aspect="equal")
    (short_name,) = fitted([target_name], 16)
    ax.set(xlabel=_(t"{short_name}, measured"), ylabel=_(t"{short_name}, predicted"))
    ax.set_title(_("Exact guesses lie on the line"))
    Line(ax, FAINT, moving=False, lw=1).move(np.column_stack([edges, edges]))
    dots = [
        marker(ax, color, shape, 5.5, alpha=0.8, label=name)
        for name, (_rows, color, shape) in parts.items()
    ]
    curves = [
        Line(side, color, marker=shape, markevery=[-1]) for _rows, color, shape in parts.values()
    ]
    guide = Line(side, INK, lw=1, ls=":")
    title = heading(side)
    legend(figure, ax)

    def update(k: int) -> Numbers:
        for (rows, *_look), part, curve, error in zip(
            parts.values(), dots, curves, errors, strict=True
        ):
            part.show_samples(np.c_[y, guesses[:, k - 1]][rows], names[rows])
            curve.move(np.column_stack([ks, error])[:k])
        guide.move([(k, 0), (k, top)])
        training, test = (error[k - 1] for error in errors)
        on_training, on_test = number(training, top / 4), number(test, top / 4)
        title.set_text(_(t"RMSE: training {on_training}, test {on_test}"))
        return {"training": training, "test": test}

    return Scene(
        figure,
        update,
        Handle(side, "k", lambda k: (k, 0.7 * top)),
        k=slider(_("Components kept, k"), 1, len(ks), still=len(ks), play=True),
    )


@explorer
def wild_coefficients(data: ArrayLike | None = None, target: ArrayLike | None = None) -> Scene:
    """Two halves of the training rows each give a regression on k scores, drawn as one
    coefficient for each feature. Beside them, a curve follows the largest coefficient as k grows.

    data, target: as for `predict_from_scores`.
    """
    X, y, n, *_names = _task(data, target)
    halves = [_coefficients(X[first:n:2], y[first:n:2]) for first in (0, 1)]
    count = min(half.shape[1] for half in halves)
    coefficients = np.array([half[:, :count] for half in halves])
    largest = np.abs(coefficients).max(axis=(0, 1))
    ks = np.arange(1, count + 1)
    features = np.arange(1, X.shape[1] + 1)

    figure, (ax, side) = panels(1.8, 1)
    ax.set(xlim=(0.5, len(features) + 0.5), ylim=(-1.1, 1.1), yticks=[0])
    ax.set(xlabel=_("feature"), ylabel=_("coefficient (zoomed to fit)"))
    ax.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    ax.axhline(0, color=FAINT, lw=1, zorder=0)
    side.set(yscale="log", xlim=(-0.04 * count, 1.06 * count), xlabel=_("components kept, k"))
    side.set(ylim=(largest.min() / 3, 3 * largest.max()), ylabel=_("largest coefficient"))
    side.xaxis.set_major_locator(MaxNLocator(4, integer=True))
    side.yaxis.set_major_formatter("{x:g}")
    side.minorticks_off()
    lines = [
        Line(ax, GROUP_COLORS[1], lw=1.6, label=_("from one half")),
        Line(ax, GROUP_COLORS[3], lw=1.6, ls="--", label=_("from the other half")),
    ]
    trace = Line(side, INK, marker="o", markevery=[-1])
    guide = Line(side, DATA, lw=1, ls=":")
    title, side_title = heading(ax), heading(side)
    legend(figure, ax)

    def update(k: int) -> Numbers:
        both = coefficients[:, :, k - 1]
        size = largest[k - 1]
        for line, half in zip(lines, both, strict=True):
            line.move(np.column_stack([features, half / size]))
        trace.move(np.column_stack([ks, largest])[:k])
        guide.move([(k, end) for end in side.get_ylim()])
        title.set_text(_(t"Two regressions, each with k = {k}"))
        value = number(size, size)
        side_title.set_text(_(t"Largest: {value}"))
        return {"coefficients": both, "largest": size}

    return Scene(
        figure,
        update,
        Handle(side, "k", lambda k: (k, largest.min())),
        k=slider(
            _("Components kept, k"), 1, count, 1, min(5, count), still=min(60, count), play=True
        ),
    )


@explorer
def training_and_test() -> Scene:
    """PCA is fitted to some rows and tried on others. With few training rows it keeps far more of
    their variance than of the unseen rows', even for pure noise; with many, the two come closer.
    """
    rng = np.random.default_rng(0)
    digits = rng.permutation(datasets.digits().values)
    tables = {N_("Digits"): digits, N_("Pure noise"): rng.normal(size=digits.shape)}
    sizes = [12, 14, 16, 20, 25, 30, 40, 50, 70, 100, 150, 200, 300, 500, 700, 1000]

    figure, (ax,) = panels(1, height=3.6)
    count = len(digits) - sizes[-1]
    names = [_("training rows"), _(t"{count} unseen rows")]
    bars = named_bars(ax, names, [TRAINING, TEST], 100, "{:.1f}%".format)
    ax.set_ylabel(_("spread kept (%)"))
    title = heading(ax)

    def update(rows: int, k: int, table: str) -> Numbers:
        result = pca(tables[table][:rows], k)
        test = tables[table][sizes[-1] :]
        seen = result.explained_ratio[:k].sum()
        unseen = (result.transform(test) ** 2).sum() / ((test - result.mean) ** 2).sum()
        bars([100 * seen, 100 * unseen])
        title.set_text(_(t"Fitted to {rows} pictures, with k = {k}"))
        return {"training": seen, "test": unseen}

    return Scene(
        figure,
        update,
        KeptBack(ax.patches[1], ax.texts[1]),  # the unseen rows' bar, and its number
        rows=slider_over(_("Training rows", "how many"), sizes, play=True),
        k=slider(_("Components kept, k"), 1, 11, start=10),
        table=buttons(_("Pictures"), {_(name): name for name in tables}),
    )
