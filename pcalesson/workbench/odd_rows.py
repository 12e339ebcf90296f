"""The two kinds of odd row: far along the kept components, and far from them."""

from html import escape
from statistics import NormalDist

import numpy as np

from ..core.studies.study import Study
from ..locale import _, listed, sentences
from ..plots.panels import number
from ..require import Array
from ..tables.shorten import shortened
from ..tables.table import Table
from .controls import paragraph

FEWEST_LISTED = 3
MOST_LISTED = 10
LEAP = 2  # times as far out as the next sample
FEWEST_JUDGED = 30  # among fewer, even a wild sample is only a few standard deviations out
FALSE_ALARMS = 0.005  # the chance that a normal table passes the limit, if that were known exactly


def odd_rows(study: Study, k: int) -> str:
    result = study.result.keep(k)
    along = _("Furthest along the kept components, by Mahalanobis distance in standard deviations")
    title = _(t"Odd rows, for k = {k}")
    page = f"<p><b>{escape(title)}</b></p>"
    page += _report(along, result.score_distances, study.table)
    if k == study.rank:
        return page + paragraph(
            _("The kept components hold all the variance, so no sample is off them.")
        )
    away = _("Furthest from the kept components, in the analysed units")
    return page + _report(away, result.residuals, study.table)


def offered(study: Study, k: int) -> dict[int, str]:
    """The name of each sample that `odd_rows` lists, by its number in the file."""
    result = study.result.keep(k)
    kinds = [result.score_distances] + ([result.residuals] if k < study.rank else [])
    return _named(study, [*_furthest(distances) for distances in kinds])


def squeezing(study: Study, pair: tuple[int, int]) -> dict[int, str]:
    """The few samples that lie so far out on these components that the rest make a blot."""
    points = study.result.scores[:, pair]
    distances = np.linalg.norm(points - np.median(points, axis=0), axis=1)
    return _named(study, np.argsort(-distances)[: _beyond_a_leap(distances)].tolist())


def _beyond_a_leap(distances: Array) -> int:
    """How many of the few furthest samples lie far beyond the next one."""
    furthest = np.sort(distances)[::-1][: min(FEWEST_LISTED, len(distances) // 4) + 1]
    leaps = np.flatnonzero(furthest[:-1] > LEAP * furthest[1:])
    return int(leaps[-1]) + 1 if len(leaps) else 0


def standing_out(distances: Array) -> int:
    """How many distances lie well beyond the rest.

    The square roots of n distances are roughly normal. The limit comes from their median and upper
    quartile, which odd ones cannot drag outwards unless they are a quarter of all. Few samples
    give those only roughly, so the limit is then wider.
    """
    n = len(distances)
    if n < FEWEST_JUDGED:
        return 0
    middle, upper = np.quantile(np.sqrt(distances), [0.5, 0.75])
    spread = (upper - middle) / NormalDist().inv_cdf(0.75)
    reach = NormalDist().inv_cdf(1 - FALSE_ALARMS / n) * (1 + 10 / n)
    rounding = 1e-6 * distances.max()
    limit = max((middle + reach * spread) ** 2, 2 * np.median(distances), rounding)
    return max(int(np.count_nonzero(distances > limit)), _beyond_a_leap(distances))


def _furthest(distances: Array) -> list[int]:
    count = np.clip(standing_out(distances), FEWEST_LISTED, MOST_LISTED)
    return np.argsort(-distances, kind="stable")[:count].tolist()


def _named(study: Study, rows: list[int]) -> dict[int, str]:
    return {study.table.row_numbers[i]: study.table.row_names[i] for i in rows}


def _report(title: str, distances: Array, table: Table) -> str:
    """It never says that no sample is odd, since many odd ones can hide each other."""
    count = standing_out(distances)
    rows = _furthest(distances)
    short = shortened([table.shown(table.row_names[i]) for i in rows], 60)
    median = float(np.median(distances))
    size = max(median, distances.max() / 100)
    sizes = [number(distances[i], size) for i in rows]
    furthest = listed(
        _(t"{name} ({distance})") for name, distance in zip(short, sizes, strict=True)
    )
    middle = number(median, size)
    verdict = ""
    if count == 1:
        verdict = _(t"{short[0]} stands out from the rest, and is worth checking.")
    elif count:
        verdict = _(t"The furthest {count:,} stand out from the rest, and are worth checking.")
    return paragraph(sentences(_(t"{title}: {furthest}. The median is {middle}."), verdict))
