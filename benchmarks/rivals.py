"""An explorer's figure and main slider, shown in the two usual ways. These run in the kernel."""

from typing import Any

import ipywidgets as widgets
from IPython.display import Image, display
lazy from ipympl.backend_nbagg import Canvas, FigureManager

from pcalesson.live import Explorer

from .frames import anew


def _main_slider(explorer: Explorer) -> tuple[str, Any]:
    name, control = next(iter(explorer.controls.items()))
    return name, widgets.SelectionSlider(options=control.options, value=control.start)


def with_interact(explorer: Explorer) -> None:
    name, slider = _main_slider(explorer)

    def redraw(value: Any) -> None:
        display(Image(anew(explorer, **{name: value})[0], width=explorer.scene.size[0]))

    widgets.interact(redraw, value=slider)


def with_ipympl(explorer: Explorer) -> None:
    """The figure is built once and its artists are updated, which is ipympl at its best."""
    name, slider = _main_slider(explorer)
    scene = explorer.build()
    scene.frame()  # settles the layout
    canvas = Canvas(scene.figure)
    FigureManager(canvas, 1)

    def redraw(change: Any) -> None:
        scene.set_controls(**{name: change.new})
        canvas.draw_idle()

    slider.observe(redraw, "value")
    display(slider, canvas)
