"""The slider machinery. docs/extending.md shows how to build an explorer on it."""

from .controls import Control, buttons, slider, slider_over
from .explorer import Explorer, explorer
from .scene import Numbers, Scene

__all__ = [
    "Control",
    "Explorer",
    "Numbers",
    "Scene",
    "buttons",
    "explorer",
    "slider",
    "slider_over",
]
