"""An explorer as files: what a notebook's kernel would send, made beforehand."""

import json
import zlib
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched
from numbers import Real
from pathlib import Path

from pcalesson.live import Control, Scene, packets

from .figures import Figure
from .files import add_asset, add_data
from .pictures import webp, webp_url
from .stops import Controls, combinations, indices_of, moving_together, positions, thinned

FILE_SIZE = 150_000  # bytes, roughly
LARGE_IMAGE = 20_000  # characters; the small ones show their pixels, so they stay exact
TYPICAL_FRAMES = 600
SAMPLE = 12  # frames


@dataclass
class Pictures:
    """What a figure has before it is thinned. `still` and `stacked` are addresses.

    `page` is the address of the page that shows it alone, less ".html".
    """

    page: str
    description: str
    size: tuple[int, ...]
    still: str
    stacked: str
    frames_wanted: int
    frame_size: float


@dataclass
class Frames:
    """opening: an address. take_turns: whether its handles move one at a time."""

    opening: str
    take_turns: bool


def add_pictures(site: Path, figure: Figure) -> Pictures:
    scene = figure.explorer.scene
    stacked = json.loads(zlib.decompress(packets.stacked_layout(scene)))
    stacked["image"] = webp_url(stacked["image"])
    return Pictures(
        page=figure.page,
        description=figure.explorer.description,
        size=scene.size,
        still=add_asset(site, f"{figure.name}/still.webp", webp(scene.still())),
        stacked=add_data(site, f"{figure.name}/stacked", _pack(stacked)),
        frames_wanted=combinations(scene, scene.controls),
        frame_size=_frame_size(figure),
    )


def _frame_size(figure: Figure) -> float:
    """The bytes that one frame takes, judged by a few neighbours."""
    scene = figure.explorer.scene
    controls = thinned(scene, figure.named, TYPICAL_FRAMES)
    every = positions(scene, controls)
    sample = every[max(0, (len(every) - SAMPLE) // 2) :][:SAMPLE]
    return len(_frames(scene, controls, sample)) / len(sample)


def add_frames(site: Path, figure: Figure, most: int, size: float) -> Frames:
    """Store at most `most` frames, of about `size` bytes each, and the figure's opening."""
    scene = figure.explorer.scene
    controls = thinned(scene, figure.named, most)
    per_file = max(1, int(FILE_SIZE / size))
    files = {}
    for batch in batched(positions(scene, controls), per_file, strict=False):
        address = add_data(site, f"{figure.name}/frames", _frames(scene, controls, batch))
        files[address] = list(map(_name, batch))

    packet = packets.opening(scene, controls, figure.explorer.description)
    opening = json.loads(zlib.decompress(packet))
    opening["layout"]["image"] = webp_url(opening["layout"]["image"])
    opening["frame"]["marks"] = list(map(_lighter, opening["frame"]["marks"]))
    for sent, name in zip(opening["controls"], controls, strict=True):
        sent["named"] = indices_of(controls[name], figure.named.get(name, []))
        sent |= {"name": name, "inLinks": _in_links(controls[name])}
    opening |= {"files": files, "takeTurns": len(moving_together(scene)) > 1, "page": figure.page}
    address = add_data(site, f"{figure.name}/opening", _pack(opening))
    return Frames(address, opening["takeTurns"])


def _in_links(control: Control) -> list[float] | list[str]:
    """What a link calls each position. A number still finds its nearest stop in a later build."""
    if all(isinstance(value, Real) for value in control.values):
        return [float(f"{float(value):.6g}") for value in control.values]
    return list(control.options)


def _frames(scene: Scene, controls: Controls, batch: Sequence[Sequence[int]]) -> str:
    """Frames share many of their marks, so each frame is a list of numbers into one stock."""
    numbers: dict[str, int] = {}
    frames = {}
    for position in batch:
        values = {key: c.values[i] for (key, c), i in zip(controls.items(), position, strict=True)}
        marks = map(json.dumps, scene.frame(**values))
        frames[_name(position)] = [numbers.setdefault(mark, len(numbers)) for mark in marks]
    return _pack({"stock": [_lighter(json.loads(mark)) for mark in numbers], "frames": frames})


def _lighter(mark: dict[str, str]) -> dict[str, str]:
    if len(mark.get("image", "")) > LARGE_IMAGE:
        return mark | {"image": webp_url(mark["image"], exact=False)}
    return mark


def _name(position: Sequence[int]) -> str:
    return ",".join(map(str, position))


def _pack(content: object) -> str:
    return b64encode(zlib.compress(json.dumps(content, separators=(",", ":")).encode())).decode()
