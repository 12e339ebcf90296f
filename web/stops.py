"""Choose the positions at which each control stops, since every combination costs a frame."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import product

from pcalesson.live import Control, Scene

Controls = Mapping[str, Control]


def thinned(scene: Scene, prose: str, frames: int) -> Controls:
    """Thin the longest slider, again and again, until the sliders have `frames` combinations.

    A lone slider stays whole. Buttons, starts, ends and positions named in `prose` always stay.
    """
    whole = scene.controls
    sliders = [name for name, control in whole.items() if control.kind != "buttons"]
    needed = {name: _needed(control, prose) for name, control in whole.items()}
    strides = dict.fromkeys(whole, 1)
    while True:
        controls = {name: _every(strides[name], whole[name], needed[name]) for name in whole}
        counts = {name: len(controls[name].options) for name in sliders}
        combinations = sum(
            math.prod(counts.get(name, 1) for name in names) for names in _moving_together(scene)
        )
        spare = [name for name in sliders if counts[name] > len(needed[name])]
        if len(sliders) < 2 or not spare or combinations <= frames:
            return controls
        # Between equals, the main control is thinned last.
        longest = max(reversed(spare), key=lambda name: len(whole[name].options) / strides[name])
        strides[longest] += 1


def positions(scene: Scene, controls: Controls) -> list[tuple[int, ...]]:
    """The indices of every frame that the site needs, with the main control changing fastest."""
    found = []
    for names in _moving_together(scene):
        choices = [
            range(len(control.options)) if name in names else [control.values.index(control.start)]
            for name, control in controls.items()
        ]
        found += [backwards[::-1] for backwards in product(*reversed(choices))]
    return list(dict.fromkeys(found))


def _moving_together(scene: Scene) -> list[set[str]]:
    """Handles with no sliders take turns. Their combinations are far too many to store."""
    shown = {name for name, control in scene.controls.items() if control.kind != "hidden"}
    turns = [shown | set(h.controls) for h in scene.handles if not shown.issuperset(h.controls)]
    return turns or [shown]


def _every(stride: int, control: Control, needed: set[str]) -> Control:
    start = control.values.index(control.start)
    options = {
        text: value
        for i, (text, value) in enumerate(control.options.items())
        if (i - start) % stride == 0 or text in needed
    }
    return replace(control, options=options)


def _needed(control: Control, prose: str) -> set[str]:
    texts = list(control.options)
    if control.kind == "buttons":
        return set(texts)
    fixed = (texts[control.values.index(value)] for value in (control.start, control.still))
    named = (t for t in texts if re.search(rf"(?<![\w.−]){re.escape(t)}(?![\w%°]|\.\d)", prose))
    return {texts[0], texts[-1], *fixed, *named}
