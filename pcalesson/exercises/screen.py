"""Where verdicts are shown: under the running cell of a notebook, or of the web edition."""

import sys
from collections.abc import Callable
from typing import Any

type Bundle = dict[str, Any]  # one output's content, by MIME type
type Redraw = Callable[[Bundle], None]


class Screen:
    """`display` adds an output to the running cell, and returns the way to change that output."""

    def __init__(self, display: Callable[[Bundle], Redraw]) -> None:
        self._display = display
        self._shown: list[tuple[object, Redraw]] = []

    def show(self, verdict: object, bundle: Bundle) -> None:
        """Add an output for `verdict`, unless the running cell has one."""
        if not any(shown is verdict for shown, _ in self._shown):
            self._shown.append((verdict, self._display(bundle)))

    def redraw(self, verdict: object, bundle: Bundle) -> None:
        """Change the output for `verdict`, if the running cell has one."""
        for shown, redraw in self._shown:
            if shown is verdict:
                redraw(bundle)

    def end_cell(self) -> None:
        self._shown.clear()


_screen: Screen | None = None


def use(screen: Screen | None) -> None:
    """For a program that runs cells without IPython."""
    global _screen
    _screen = screen


def current() -> Screen | None:
    """The screen in use, or else IPython's. A plain script has none."""
    ipython = sys.modules.get("IPython")
    if _screen is None and ipython and (shell := ipython.get_ipython()):
        use(screen := Screen(_display_in_ipython))
        shell.events.register("post_execute", screen.end_cell)
    return _screen


def _display_in_ipython(bundle: Bundle) -> Redraw:
    from IPython.display import display  # the page's Python has no IPython

    handle = display(bundle, raw=True, display_id=True)
    return lambda changed: handle.update(changed, raw=True)
