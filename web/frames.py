"""An explorer as files: its starting picture, and for every frame a patch to lay over that."""

from html import escape
from io import BytesIO
from itertools import product
from json import dumps
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np
from PIL import Image, ImageChops

from pcalesson.live import Control, Explorer

from .stops import Stops, choose_stops, start_text

ALLOWANCE = 1_600_000  # bytes, roughly, for all the combinations of one explorer's sliders
QUALITY = 40
BLOCK = 16  # WebP compresses in squares of this many pixels
MARGIN = 3  # patches reach this far past a change, so that scaling them leaves no seam


def export(explorer: Explorer, prose: str, site: Path, name: str) -> str:
    """Write the frames into `site`, and return the HTML that shows them in a lesson."""
    scene, controls = explorer.scene, explorer.controls
    folder = site / "frames" / name
    folder.mkdir(parents=True)
    start = scene.image().convert("RGB")
    start.save(folder / "start.webp", lossless=True)

    def frame(texts: tuple[str, ...]) -> bytes:
        values = {key: c.options[t] for (key, c), t in zip(controls.items(), texts, strict=True)}
        return patch(start, scene.image(**values).convert("RGB"))

    pick = Random(0).choice
    sample = [tuple(pick(list(c.options)) for c in controls.values()) for _ in range(8)]
    typical = mean(len(frame(texts)) for texts in sample)
    stops = choose_stops(controls, prose, frames=int(ALLOWANCE / typical))
    for position in product(*map(enumerate, stops.values())):
        indices, texts = zip(*position, strict=True)
        (folder / f"{'-'.join(map(str, indices))}.webp").write_bytes(frame(texts))
    return _markup(explorer, stops, name)


def patch(start: Image.Image, frame: Image.Image) -> bytes:
    """`frame` as a WebP that is transparent wherever `start` already shows the same."""
    difference = np.asarray(ImageChops.difference(start, frame))
    changed = difference[..., 0] | difference[..., 1] | difference[..., 2]
    for axis in (0, 1):
        changed = changed | np.roll(changed, MARGIN, axis) | np.roll(changed, -MARGIN, axis)
        blocks = np.maximum.reduceat(changed, range(0, changed.shape[axis], BLOCK), axis)
        changed = blocks.repeat(BLOCK, axis)
    layer = frame.convert("RGBA")
    opaque = changed[: frame.height, : frame.width] > 0
    layer.putalpha(Image.fromarray(opaque))
    file = BytesIO()
    layer.save(file, "WEBP", quality=QUALITY, method=3)
    return file.getvalue()


def _markup(explorer: Explorer, stops: Stops, name: str) -> str:
    inputs = "".join(
        _input(control, stops[key], f"{name}-{key}") for key, control in explorer.controls.items()
    )
    width, height = explorer.scene.size
    return f"""<div class="explorer" data-frames="../frames/{name}/" style="max-width: {width}px">
<form autocomplete="off" hidden>{inputs}</form>
<p role="alert" hidden>This picture could not be loaded.</p>
<div class="picture"><img class="dark-light" src="../frames/{name}/start.webp" loading="lazy"
 width="{width}" height="{height}" alt="{escape(explorer.description)}"></div></div>"""


def _input(control: Control, texts: list[str], name: str) -> str:
    label, start = escape(control.label), texts.index(start_text(control))
    common = f'class="control" data-stops="{escape(dumps(texts))}"'
    if control.kind == "buttons":
        choices = "".join(
            f'<label><input type="radio" name="{name}" value="{i}"{" checked" * (i == start)}>'
            f" {escape(text)}</label>"
            for i, text in enumerate(texts)
        )
        return f'<div {common} role="radiogroup" aria-label="{label}">{label} {choices}</div>'
    return (
        f'<div {common}><label for="{name}">{label}</label>'
        f'<input id="{name}" type="range" max="{len(texts) - 1}" value="{start}">'
        f'<span aria-hidden="true" style="width: {max(map(len, texts)) + 1}ch"></span></div>'
    )
