"""Live figures. docs/extending.md shows how to build an explorer on it."""

from .controls import Control, buttons, percent_slider, slider, slider_over, stage_slider
from .explorer import Explorer, explorer
from .handles import Handle, Turn
from .scene import KeptBack, Numbers, Scene

__all__ = [
    "Control",
    "Explorer",
    "Handle",
    "KeptBack",
    "Numbers",
    "Scene",
    "Turn",
    "buttons",
    "explorer",
    "percent_slider",
    "slider",
    "slider_over",
    "stage_slider",
]
