"""The two kinds of odd row: far along the kept components, and far from them."""

from statistics import NormalDist

import numpy as np

from ..plots.panels import number
from ..require import Array
from ..tables.shorten import shortened
from .markup import paragraph
from .study import Study

FEWEST_LISTED, MOST_LISTED = 3, 10
FEWEST_JUDGED = 30  # among fewer, even a wild sample is only a few standard deviations out
FALSE_ALARMS = 0.005  # the chance that a normal table passes the limit, if that were known exactly


def odd_rows(study: Study, k: int) -> str:
    result = study.result.keep(k)
    along = "Furthest along the kept components, in standard deviations"
    page = f"<p><b>Odd rows, for k = {k}</b></p>"
    page += _report(along, result.score_distances, result.row_names)
    if k == study.rank:
        return page + paragraph(
            "The kept components hold all the variance, so no sample is off them."
        )
    away = "Furthest from the kept components, in the analysed units"
    return page + _report(away, result.residuals, result.row_names)


def standing_out(distances: Array) -> int:
    """How many distances lie well beyond the rest.

    The square roots of n distances are roughly normal. The limit comes from their median and an
    upper quantile, which fewer than √n odd ones cannot drag outwards. Few samples give those only
    roughly, so the limit is then wider.
    """
    n, roots = len(distances), np.sqrt(distances)
    share = 1 - 1 / np.sqrt(n)
    middle, upper = np.quantile(roots, [0.5, share])
    spread = (upper - middle) / NormalDist().inv_cdf(share)
    reach = NormalDist().inv_cdf(1 - FALSE_ALARMS / n) * (1 + 10 / n)
    rounding = 1e-6 * distances.max()
    limit = max((middle + reach * spread) ** 2, 2 * np.median(distances), rounding)
    return int(np.count_nonzero(distances > limit))


def _report(title: str, distances: Array, names: list[str]) -> str:
    count = standing_out(distances) if len(distances) >= FEWEST_JUDGED else 0
    rows = np.argsort(-distances, kind="stable")[: np.clip(count, FEWEST_LISTED, MOST_LISTED)]
    listed, median = shortened([names[i] for i in rows], 60), float(np.median(distances))
    size = max(median, distances.max() / 100)
    furthest = ", ".join(
        f"{name} ({number(distances[i], size)})" for name, i in zip(listed, rows, strict=True)
    )
    if len(distances) < FEWEST_JUDGED:
        verdict = "There are too few samples to say whether any stands out."
    elif count == 0:
        verdict = "None stands out clearly from the rest."
    elif count == 1:
        verdict = f"Only {listed[0]} stands out from the rest, and is worth checking."
    else:
        verdict = f"The furthest {count:,} stand out from the rest, and are worth checking."
    return paragraph(f"{title}: {furthest}. The median is {number(median, size)}. {verdict}")
