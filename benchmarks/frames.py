"""Python's time for a frame, against the same figure built anew and saved."""

from io import BytesIO
from statistics import median
from time import perf_counter
from typing import Any
from unittest.mock import patch

import numpy as np
from matplotlib.figure import Figure

from pcalesson import datasets, explorers
from pcalesson.live import Explorer
from pcalesson.live.view import View, close

from .timing import seconds

IN_3D = {"find_the_shadow", "ball_to_cigar", "flatten", "scores_in_3d"}


def anew(explorer: Explorer, **values: Any) -> tuple[bytes, float, float]:
    """The PNG as the inline backend saves it, the time it took, and the time spent before that.

    The clock starts when the figure is created: loading and analysing the data is not counted.
    """
    marks = [perf_counter()]

    def marked(*args: Any, **kwargs: Any) -> Figure:
        marks.append(perf_counter())
        return Figure(*args, **kwargs)

    with patch("pcalesson.plots.panels.Figure", marked):
        scene = explorer.build()
    scene.pose(**values)
    scene.save(file := BytesIO(), format="png", bbox_inches="tight")
    return file.getvalue(), perf_counter() - marks[1], marks[1] - marks[0]


def main() -> None:
    cases = {name: getattr(explorers, name)() for name in explorers.__all__}
    cases["compress_pictures(clothes)"] = explorers.compress_pictures(datasets.clothes())
    ratios: dict[str, list[float]] = {"2D and images": [], "3D": []}
    for name, explorer in cases.items():
        view = View(explorer.scene, "")
        for key, widget in view.inputs.items():
            unseen = [i for i in range(len(widget.options)) if i != widget.index]
            stops = np.random.default_rng(0).permutation(unseen)[:25].tolist()
            ours = median(seconds(setattr, widget, "index", i) for i in stops)
            values = explorer.controls[key].values
            usual = median(anew(explorer, **{key: values[i]})[1] for i in (stops * 3)[:3])
            ratios["3D" if name in IN_3D else "2D and images"].append(usual / ours)
            times = f"{ours * 1e3:5.1f} ms {usual * 1e3:5.0f} ms"
            print(f"{name + ' ' + key:36} {times} {usual / ours:5.1f}x")
        close(view)
    for kind, found in ratios.items():
        print(f"{kind}: median {median(found):.1f}x, least {min(found):.1f}x")
