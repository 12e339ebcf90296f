"""A frame's time in Python and its size, against the same figure built anew and saved."""

from io import BytesIO
from statistics import median
from time import perf_counter
from typing import Any
from unittest.mock import patch

import numpy as np
from matplotlib.figure import Figure

from pcalesson import explorers
from pcalesson.live import Explorer, packets

from .timing import seconds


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
    scene.set_controls(**values)
    scene.save(file := BytesIO(), format="png", bbox_inches="tight")
    return file.getvalue(), perf_counter() - marks[1], marks[1] - marks[0]


def jpeg_size(explorer: Explorer, **values: Any) -> int:
    """The whole picture, compressed about as far as it can be while its lines stay clean."""
    explorer.scene.image(**values).save(file := BytesIO(), "JPEG", quality=90, subsampling=0)
    return file.tell()


def main() -> None:
    rows = []
    print(f"{'':22} {'ours':>8} {'anew':>8} {'':7} {'ours':>9} {'JPEG':>7}")
    for name in explorers.__all__:
        explorer = getattr(explorers, name)()
        scene = explorer.scene
        controls = explorer.controls
        scene.frame()  # draws the background
        counts = [len(control.options) for control in controls.values()]
        positions = np.random.default_rng(0).integers(counts, size=(25, len(counts))).tolist()
        poses = [
            {key: c.values[i] for (key, c), i in zip(controls.items(), position, strict=True)}
            for position in positions[:3]
        ]
        ours = median(seconds(packets.frame, scene, controls, place) for place in positions)
        size = median(len(packets.frame(scene, controls, place)) for place in positions)
        usual = median(anew(explorer, **pose)[1] for pose in poses)
        jpeg = median(jpeg_size(explorer, **pose) for pose in poses)
        rows.append((ours, usual / ours, size, jpeg / size))
        times = f"{ours * 1e3:5.1f} ms {usual * 1e3:5.0f} ms {usual / ours:6.1f}x"
        print(f"{name:22} {times} {size / 1e3:6.1f} kB {jpeg / 1e3:4.0f} kB {jpeg / size:6.1f}x")
    times, speeds, sizes, savings = zip(*rows, strict=True)
    print(f"time: median {median(times) * 1e3:.1f} ms and {median(speeds):.0f}x", end="")
    print(f"; least {min(speeds):.1f}x")
    print(f"size: median {median(sizes) / 1e3:.1f} kB and {median(savings):.0f}x", end="")
    print(f"; least {min(savings):.1f}x")
