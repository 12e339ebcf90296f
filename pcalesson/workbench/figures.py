"""A study's figures as live scenes."""

from collections.abc import Callable

from ..charts.maps import Map, biplot_map, circle_map, scores_map
from ..charts.scenes import live_scree, pair_scene, walk_around
from ..core.studies.figures import PLOTS, Display, shared_options
from ..core.studies.study import MOST_COMPONENTS, Study
from ..live import Scene
from ..plots.panels import heading, panels
from ..plots.style import course_style

MAPS: dict[str, Callable[..., Map]] = {
    "scores": scores_map,
    "biplot": biplot_map,
    "circle": circle_map,
}


def live_scene(name: str, study: Study, display: Display) -> Scene:
    chart = PLOTS[name].chart
    with course_style():
        if chart is None:
            return walk_around(study.result, study.color)
        options = shared_options(chart, study, display)
        if chart == "scree":
            return live_scree(study.result, **options)
        return pair_scene(MAPS[chart], study.result, MOST_COMPONENTS, **options)


def placeholder(text: str) -> Scene:
    """What a stored notebook shows of a workbench that has no result."""
    with course_style():
        figure, (ax,) = panels(1, height=1)
        ax.set_axis_off()
        heading(ax).set_text(text)
    return Scene(figure, dict)
