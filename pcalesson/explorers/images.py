"""Explorers for 09_images."""

from math import isqrt

import numpy as np
from numpy.typing import ArrayLike

from .. import datasets, require
from ..core.analysis import pca
from ..live import Control, Handle, KeptBack, Numbers, Scene, explorer, slider, slider_over
from ..locale import _
from ..plots.marks import Line, marker
from ..plots.panels import blank_figure, heading, legend, number, panels
from ..plots.picture import Picture
from ..plots.style import ERROR, INK
from ..require import Array
from ..tables.table import Table

MOST_OBLONG = 8  # a picture with a longer side than this many short ones would be a thin line


def _pictures(data: ArrayLike) -> Array:
    """Rows that are square pictures."""
    X = require.table(data)
    if len(X) < 8:
        raise ValueError(_(t"This explorer needs at least 8 pictures, but the data has {len(X)}."))
    if isqrt(X.shape[1]) ** 2 != X.shape[1] or X.shape[1] < 4:
        raise ValueError(
            _(
                t"Each row must be a square picture laid out flat, such as 64 numbers for 8 × 8, "
                t"but the rows have {X.shape[1]}."
            )
        )
    return X


def _strip(rows: Array, paper: float) -> Array:
    """Flat square pictures, side by side with a space between them."""
    side = isqrt(rows.shape[1])
    strip = np.full((side, len(rows), side + side // 8), paper, dtype=float)
    strip[:, :, :side] = rows.reshape(-1, side, side).transpose(1, 0, 2)
    return strip.reshape(side, -1)


def _k_slider(most: int, start: int, still: int) -> Control:
    """Every small k, then ever longer strides."""
    ks = np.unique([*range(1, min(most, 20) + 1), *np.geomspace(min(most, 20), most, 25).round()])
    stops = ks.astype(int).tolist()
    start, still = (min(stops, key=lambda k: abs(k - wanted)) for wanted in (start, still))
    return slider_over(_("Components kept, k"), stops, start, still=still, play=True)


@explorer
def compress_pictures(data: ArrayLike | None = None) -> Scene:
    """Eight small pictures, and below them the same eight reconstructed from k scores each. They
    start as blurs close to the mean picture, and sharpen as k grows.

    data: one flat square picture per row; by default the digits.
    """
    data = datasets.digits() if data is None else data
    X = _pictures(data)
    result = pca(X)
    shown = np.linspace(0, len(X) - 1, 8).astype(int)
    if isinstance(data, Table) and data.groups is not None:  # one of each kind
        shown = np.sort(np.unique(data.groups, return_index=True)[1])[:8]
    ink, paper = X.max(), X.min()

    figure = blank_figure(3.2)
    above, below = figure.subplots(2)
    above.set_title(_(t"Originals: {X.shape[1]} numbers each"))
    Picture(above, _strip(X[shown], paper), ink, paper, moving=False)
    picture = Picture(below, _strip(X[shown], paper), ink, paper)
    title = heading(below)

    def update(k: int) -> Numbers:
        rebuilt = result.scores[shown, :k] @ result.directions[:, :k].T + result.mean
        kept = result.explained_ratio[:k].sum()
        picture.move(_strip(rebuilt, paper))
        title.set_text(_(t"Reconstructed from k = {k}: {kept:.1%} of the variance"))
        return {"originals": X[shown], "rebuilt": rebuilt, "kept": kept}

    k = _k_slider(min(len(X) - 1, X.shape[1]), start=2, still=10)
    return Scene(figure, update, KeptBack(picture), k=k)


@explorer
def mix_a_picture(data: ArrayLike | None = None) -> Scene:
    """The mean picture and the first three components, each shown as a picture. Sliders choose
    how much of each component to add to the mean, and the sum appears on the right.

    data: one flat square picture per row; by default the clothes.
    """
    X = _pictures(datasets.clothes() if data is None else data)
    result = pca(X, 3)
    side = isqrt(X.shape[1])
    mean = result.mean.reshape(side, side)

    figure, axes = panels(1, 1, 1, 1, 1.9, height=3.1)
    Picture(axes[0], mean, X.max(), X.min(), moving=False)
    axes[0].set_title(_("mean", "picture"))
    for ax, direction in zip(axes[1:4], result.directions.T, strict=True):
        top = np.abs(direction).max()
        ax.imshow(direction.reshape(side, side), cmap="BrBG", vmin=-top, vmax=top)
        ax.set_axis_off()
    figure.supxlabel(_("Green pixels gain ink as a score rises; brown pixels lose it."), size=11)
    titles = [heading(ax) for ax in axes[1:4]]
    picture = Picture(axes[4], mean, X.max(), X.min())
    axes[4].set_title(_("= sum"))

    def update(pc1: float, pc2: float, pc3: float) -> Numbers:
        scores = np.array([pc1, pc2, pc3]) * np.sqrt(result.eigenvalues[:3])
        mixture = result.reconstruct([scores])[0]
        picture.move(mixture.reshape(side, side))
        for i, (title, score) in enumerate(zip(titles, scores, strict=True)):
            title.set_text(f"{'−' if score < 0 else '+'} {abs(score):.4g} × PC{i + 1}")
        return {"scores": scores, "mixture": mixture}

    in_sds = _("{:z.1f} sd")
    sliders = {
        f"pc{i}": slider(_(t"PC{i} score"), -2, 2, 0.1, 0, in_sds, still=still)
        for i, still in [(1, 1.5), (2, 0), (3, 0)]
    }
    return Scene(figure, update, **sliders)


@explorer
def compress_photograph(image: ArrayLike | None = None) -> Scene:
    """A photograph beside its reconstruction from k components. Each row of pixels is a sample.
    Detail appears as k grows, and the numbers to store grow too.

    image: a grey picture as a 2D array.
    """
    image = datasets.photograph() if image is None else image
    if np.ndim(image) == 3:
        raise ValueError(_("The image is in colour. Make it grey with image.mean(axis=2)."))
    X = require.table(image, t"the image")
    n, d = X.shape
    if min(n, d) < 3:
        raise ValueError(_(t"The image must be at least 3 × 3 pixels, but it is {n} × {d}."))
    result = pca(X, min(n - 1, d, 256))
    # Single precision is half the work. It is fine enough once black is 0 and white is 1.
    black = X.min()
    span = np.ptp(X)
    scores, directions, mean = (
        np.asarray(part, np.float32)
        for part in (result.scores / span, result.directions.T, (result.mean - black) / span)
    )

    figure, (ax, side) = panels(1, 1)
    shades = (X - black) / span
    Picture(ax, shades, 0, 1, moving=False)
    ax.set_title(_(t"Original: {X.size:,} numbers"))
    picture = Picture(side, shades, 0, 1)
    title = heading(side)
    if not 1 / MOST_OBLONG <= n / d <= MOST_OBLONG:
        for panel in ax, side:
            panel.set(aspect="auto", xlabel=_(t"{n:,} × {d:,} pixels, stretched to fit"))

    def update(k: int) -> Numbers:
        copy = scores[:, :k] @ directions[:k] + mean
        stored = k * (n + d) + d
        picture.move(copy)
        proportion = stored / X.size
        title.set_text(_(t"k = {k}: {stored:,} numbers ({proportion:.0%})"))
        return {"shades": copy, "stored": stored}

    return Scene(figure, update, k=_k_slider(result.k, start=5, still=50))


@explorer
def denoise(data: ArrayLike | None = None) -> Scene:
    """Clean pictures, noisy copies, and the noisy copies reconstructed from k components. A curve
    shows the RMSE from the clean pictures at each k, and its lowest point is the best k.

    data: one flat square picture per row. The noise goes up to half the range of its values.
    """
    X = _pictures(datasets.digits() if data is None else data)
    count = min(len(pca(X, 1).eigenvalues), 100)
    step = np.ptp(X) / 16  # of the noise, in the pixels' own unit
    clean = X - X.min()
    static = np.random.default_rng(0).normal(scale=step, size=clean.shape)
    ks = np.arange(1, count + 1)
    runs = {}
    for level in range(0, 9):
        noisy = clean + level * static
        result = pca(noisy, count)
        ideal = (clean - result.mean) @ result.directions  # the scores that clean pictures have
        change = ((result.scores - ideal) ** 2 - ideal**2).sum(axis=0)
        with_none = ((clean - result.mean) ** 2).sum()
        errors = np.sqrt((with_none + change.cumsum()).clip(0) / clean.size)
        runs[level] = (
            noisy[:5].copy(),
            result.scores[:5].copy(),
            result.directions,
            result.mean,
            errors,
        )

    figure = blank_figure(4.2)
    axes = figure.subplot_mosaic("aE;bE;cE", width_ratios=[1.15, 1])
    first_five = _strip(clean[:5], 0)
    strips = [Picture(axes[n], first_five, 16 * step, 0, moving=n != "a") for n in "abc"]
    for name, text in zip("abc", [_("clean"), _("noisy"), _("from k")], strict=True):
        axes[name].set_ylabel(text)
    ax = axes["E"]
    noise_rmse = np.sqrt((static**2).mean())
    right = 1.05 * count
    top = 1.07 * max(8 * noise_rmse, *(run[-1].max() for run in runs.values()))
    ax.set(xlim=(0, right), ylim=(0, top))
    ax.set(xlabel=_("components kept, k"), ylabel=_("RMSE in a pixel"))
    curve = Line(ax, ERROR, label=_("from k scores"))
    untouched = Line(ax, INK, lw=1, ls="--", label=_("noisy"))
    here = marker(ax, ERROR, size=9)
    guide = Line(ax, INK, lw=1, ls=":")
    title = heading(ax)
    legend(figure, ax)

    def update(k: int, noise: int) -> Numbers:
        noisy, scores, directions, mean, errors = runs[noise]
        strips[1].move(_strip(noisy, 0))
        strips[2].move(_strip(scores[:, :k] @ directions[:, :k].T + mean, 0))
        curve.move(np.column_stack([ks, errors]))
        before = noise * noise_rmse
        untouched.move([(0, before), (right, before)])
        here.move((k, errors[k - 1]))
        guide.move([(k, 0), (k, errors[k - 1])])
        at_first, now = number(before, step), number(errors[k - 1], step)
        title.set_text(_(t"RMSE: noisy {at_first}, now {now}"))
        return {"error": errors[k - 1], "noisy_error": before, "best_k": errors.argmin() + 1}

    return Scene(
        figure,
        update,
        Handle(ax, "k", lambda k: (k, 0.6 * step)),
        KeptBack(curve),
        k=slider(
            _("Components kept, k"), 1, count, start=count, still=int(runs[4][-1].argmin()) + 1
        ),
        noise=slider_over(_("Noise"), {f"{level * step:.3g}": level for level in runs}, start=4),
    )
