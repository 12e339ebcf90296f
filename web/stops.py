"""Choose the positions at which each control stops, since every combination costs a frame."""

import math
import re
from collections.abc import Mapping

from pcalesson.live import Control

Stops = dict[str, list[str]]  # a control's name -> the texts of the positions that it keeps


def choose_stops(controls: Mapping[str, Control], prose: str, frames: int) -> Stops:
    """Thin the longest slider, again and again, until the sliders have `frames` combinations.

    A lone slider stays whole. Buttons, starts, ends and positions named in `prose` always stay.
    """
    sliders = [name for name, control in controls.items() if control.kind == "slider"]
    needed = {name: _needed(control, prose) for name, control in controls.items()}
    strides = dict.fromkeys(controls, 1)
    while True:
        stops = {
            name: [
                text
                for i, text in enumerate(control.options)
                if (i - control.values.index(control.start)) % strides[name] == 0
                or text in needed[name]
            ]
            for name, control in controls.items()
        }
        spare = [name for name in sliders if len(stops[name]) > len(needed[name])]
        if len(sliders) < 2 or not spare or math.prod(len(stops[s]) for s in sliders) <= frames:
            return stops
        # Between equals, the main control is thinned last.
        longest = max(reversed(spare), key=lambda name: len(controls[name].options) / strides[name])
        strides[longest] += 1


def start_text(control: Control) -> str:
    return list(control.options)[control.values.index(control.start)]


def _needed(control: Control, prose: str) -> set[str]:
    texts = list(control.options)
    if control.kind == "buttons":
        return set(texts)
    named = (t for t in texts if re.search(rf"(?<![\w.−]){re.escape(t)}(?![\w%°]|\.\d)", prose))
    return {texts[0], texts[-1], start_text(control), *named}
