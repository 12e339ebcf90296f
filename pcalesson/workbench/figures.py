"""Which chart each of the workbench's figures is, and the options that it is given."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..charts.maps import Map, biplot_map, circle_map, scores_map
from ..charts.scenes import MOST_BARS, live_scree, pair_scene, walk_around
from ..live import Scene
from ..plots.panels import heading, panels
from ..plots.style import course_style
from .study import MOST_COMPONENTS, Study


class Plot(NamedTuple):
    chart: str | None  # the function of `charts` that draws its fixed form
    needs: int  # components
    description: str


PLOTS = {
    "Scree": Plot(
        "scree", 1, "Each component's proportion of the variance, with those kept darker."
    ),
    "2D scores": Plot("scores", 2, "The samples as dots, on two principal components."),
    "3D scores": Plot(None, 3, "The samples as a cloud, on the first three components."),
    "Biplot": Plot("biplot", 2, "Samples as dots and features as arrows, on two components."),
    "Circle": Plot("circle", 2, "Each column's correlations with two components, as an arrow."),
}
MAPS: dict[str, Callable[..., Map]] = {
    "scores": scores_map,
    "biplot": biplot_map,
    "circle": circle_map,
}


class Display(NamedTuple):
    """How a study is shown. None of this needs a new PCA."""

    k: int
    pair: tuple[int, int]  # across and up, counting from 0
    label: int | None  # as for charts.scores
    ellipses: bool
    shuffled: bool
    is_rotated: bool  # the report is; the figures never are


def live_scene(name: str, study: Study, display: Display) -> Scene:
    chart = PLOTS[name].chart
    with course_style():
        if chart is None:
            return walk_around(study.result, study.color)
        options = _options(chart, study, display)
        if chart == "scree":
            return live_scree(study.result, **options)
        return pair_scene(MAPS[chart], study.result, MOST_COMPONENTS, **options)


def fixed_options(chart: str, study: Study, display: Display) -> dict[str, Any]:
    """The keywords with which a function of `charts` draws what is on screen."""
    options = _options(chart, study, display)
    if chart == "scree":
        return options
    across, up = display.pair
    return {"components": (across + 1, up + 1), **options}


def possible_plots(study: Study) -> dict[str, Plot]:
    return {name: plot for name, plot in PLOTS.items() if plot.needs <= study.rank}


def placeholder(text: str) -> Scene:
    """What a stored notebook shows of a workbench that has no result."""
    with course_style():
        figure, (ax,) = panels(1, height=1)
        ax.set_axis_off()
        heading(ax).set_text(text)
    return Scene(figure, dict)


def _options(chart: str, study: Study, display: Display) -> dict[str, Any]:
    """Those that the live and the fixed form share."""
    if chart == "scree":
        # The cumulative proportion climbs to 100%, and would flatten a parallel analysis.
        return {"shuffled": display.shuffled, "running": not display.shuffled, "most": MOST_BARS}
    if chart == "circle":
        return {"aside": study.aside or None}
    return {"color": study.color, "ellipses": display.ellipses, "label": display.label}
