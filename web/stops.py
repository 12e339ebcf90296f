"""Choose the positions at which each control stops, since every combination costs a frame."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from numbers import Real

from pcalesson.live import Control, Scene

type Controls = Mapping[str, Control]
type Named = Mapping[str, Sequence[float]]  # some values of each control


def thinned(scene: Scene, named: Named, frames: int) -> Controls:
    """Thin the longest slider, again and again, until the controls have `frames` combinations.

    Buttons, starts, ends and `named` positions always stay.
    """
    whole = scene.controls
    needed = {name: _needed(control, named.get(name, [])) for name, control in whole.items()}
    strides = dict.fromkeys(whole, 1)
    while True:
        controls = {name: _every(strides[name], whole[name], needed[name]) for name in whole}
        spare = [name for name in whole if len(controls[name].options) > len(needed[name])]
        if not spare or combinations(scene, controls) <= frames:
            return controls
        # Between equals, the main control is thinned last.
        longest = max(reversed(spare), key=lambda name: len(whole[name].options) / strides[name])
        strides[longest] += 1


def combinations(scene: Scene, controls: Controls) -> int:
    return sum(
        math.prod(len(controls[name].options) for name in names) for names in moving_together(scene)
    )


def positions(scene: Scene, controls: Controls) -> list[tuple[int, ...]]:
    """The indices of every frame that the site needs, with frames that look alike side by side."""
    found: list[tuple[int, ...]] = []
    sliders = [i for i, control in enumerate(controls.values()) if control.kind != "buttons"]
    for names in moving_together(scene):
        choices = [
            range(len(control.options)) if name in names else [control.values.index(control.start)]
            for name, control in controls.items()
        ]
        found += sorted(product(*choices), key=lambda at: [at[i] for i in reversed(sliders)])
    return list(dict.fromkeys(found))


def moving_together(scene: Scene) -> list[set[str]]:
    """Three or more handles with no sliders take turns: they have far too many combinations."""
    shown = {name for name, control in scene.controls.items() if control.kind != "hidden"}
    turns = [shown | set(h.controls) for h in scene.handles if not shown.issuperset(h.controls)]
    return turns if len(set(map(frozenset, turns))) > 2 else [set(scene.controls)]


def indices_of(control: Control, values: Sequence[float]) -> list[int]:
    """Where the control has these values, which may be rounded to five digits."""
    return [
        i
        for i, own in enumerate(control.values)
        if isinstance(own, Real) and any(math.isclose(own, one, rel_tol=1e-4) for one in values)
    ]


def _every(stride: int, control: Control, needed: set[str]) -> Control:
    start = control.values.index(control.start)
    options = {
        text: value
        for i, (text, value) in enumerate(control.options.items())
        if (i - start) % stride == 0 or text in needed
    }
    return replace(control, options=options)


def _needed(control: Control, values: Sequence[float]) -> set[str]:
    texts = list(control.options)
    if control.kind == "buttons":
        return set(texts)
    fixed = [control.values.index(value) for value in (control.start, control.still)]
    return {texts[i] for i in (0, -1, *fixed, *indices_of(control, values))}
