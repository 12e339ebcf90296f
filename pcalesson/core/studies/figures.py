"""Which chart each of a study's figures is, and the options that it is given."""

from typing import Any, NamedTuple

from ...locale import N_
from ..plotting import MOST_BARS
from .study import Study


class Plot(NamedTuple):
    chart: str | None  # the function of `charts` that draws its fixed form
    needs: int  # components
    description: str  # in English, as its name is: show both with `_`


PLOTS = {
    N_("Scree"): Plot(
        "scree", 1, N_("Each component's proportion of the variance, with those kept darker.")
    ),
    N_("2D scores"): Plot("scores", 2, N_("The samples as dots, on two principal components.")),
    N_("3D scores"): Plot(None, 3, N_("The samples as a cloud, on the first three components.")),
    N_("Biplot"): Plot(
        "biplot", 2, N_("Samples as dots and features as arrows, on two components.")
    ),
    N_("Circle"): Plot(
        "circle", 2, N_("Each column's correlations with two components, as an arrow.")
    ),
}


class Display(NamedTuple):
    """How a study is shown. None of this needs a new PCA."""

    k: int
    pair: tuple[int, int]  # across and up, counting from 0
    label: int | None  # as for charts.scores
    ellipses: bool
    shuffled: bool
    is_rotated: bool  # the report is; the figures never are


def fixed_options(chart: str, study: Study, display: Display) -> dict[str, Any]:
    """The keywords with which a function of `charts` draws what is on screen."""
    options = shared_options(chart, study, display)
    if chart == "scree":
        return options
    across, up = display.pair
    return {"components": (across + 1, up + 1), **options}


def possible_plots(study: Study) -> dict[str, Plot]:
    return {name: plot for name, plot in PLOTS.items() if plot.needs <= study.rank}


def shared_options(chart: str, study: Study, display: Display) -> dict[str, Any]:
    """Those that the live and the fixed form share."""
    if chart == "scree":
        # The cumulative proportion climbs to 100%, and would flatten a parallel analysis.
        return {"shuffled": display.shuffled, "running": not display.shuffled, "most": MOST_BARS}
    if chart == "circle":
        return {"aside": study.aside or None}
    return {"color": study.color, "ellipses": display.ellipses, "label": display.label}
