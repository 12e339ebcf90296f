"""Explorers: functions that return a Scene, made to display themselves in a notebook."""

import inspect
from collections.abc import Callable
from functools import cached_property, partial, wraps

from ..locale import _, current, using
from ..plots.style import course_style
from .scene import Numbers, Scene
lazy from .showing import show
lazy from .view import View


class Explorer:
    """An interactive figure. As the last line of a cell, it appears with its controls."""

    def __init__(self, recipe: Callable[[], Scene], description: str) -> None:
        self.recipe = recipe
        self.language = current()
        self.description = description
        self.controls = self.scene.controls  # building it now reports bad input at the call

    def build(self) -> Scene:
        with course_style(), using(self.language):
            return self.recipe()

    @cached_property
    def scene(self) -> Scene:
        return self.build()

    def numbers(self, **values: object) -> Numbers:
        """The numbers behind the picture, for the given control values."""
        return self.scene.set_controls(**values)

    def _ipython_display_(self) -> None:
        scene = self.scene
        del self.scene  # IPython keeps every cell's result, and must not keep the figure with it
        show(View(scene, self.description), scene, self.description)


def explorer[**P](recipe: Callable[P, Scene]) -> Callable[P, Explorer]:
    """Make an explorer of `recipe`. Its docstring's first paragraph describes the picture."""
    description = " ".join((inspect.getdoc(recipe) or recipe.__name__).split("\n\n")[0].split())

    @wraps(recipe)
    def make(*args: P.args, **kwargs: P.kwargs) -> Explorer:
        return Explorer(partial(recipe, *args, **kwargs), _(description))

    return make
