"""An explorer as files: what a notebook's kernel would send, made beforehand."""
# stays English: only the person who builds the site reads its messages

import json
import re
import zlib
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched
from numbers import Real
from pathlib import Path
from typing import Any

from pcalesson.live import Control, Scene, packets
from pcalesson.locale import ENGLISH, using

from . import CannotBuild
from .figures import Figure
from .files import add_asset, add_data
from .language import folder_of
from .pictures import webp, webp_url
from .stops import Controls, combinations, indices_of, moving_together, positions, thinned

FILE_SIZE = 150_000  # bytes, roughly
LARGE_IMAGE = 20_000  # characters; the small ones show their pixels, so they stay exact
TYPICAL_FRAMES = 600
SAMPLE = 12  # frames
ESCAPE = re.compile(r"\\u([0-9a-f]{4})")  # how JSON writes a character

type Versions = dict[str, Figure]  # one figure in each language, with English first
type Batch = Sequence[Sequence[int]]  # positions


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


@dataclass
class Wish:
    """How many frames a figure would like, and the bytes of one: in English, and in all."""

    frames: int
    english_size: float
    size: float


@dataclass
class Frames:
    """opening: an address. take_turns: whether its handles move one at a time.

    painted: the characters that its controls and its frames need a font for.
    """

    opening: str
    take_turns: bool
    painted: str


@dataclass
class Drawing:
    """Frames share many of their marks, so each frame is a list of numbers into one stock.

    stock: each mark in JSON, and its number. A translation's stock starts with that of `english`,
    so that its file need hold only the marks that are its own.
    """

    stock: dict[str, int]
    frames: dict[str, list[int]]
    english: Drawing | None

    def packed(self) -> str:
        return _pack({"stock": list(map(_lighter, self.own_marks())), "frames": self.frames})

    def own_marks(self) -> list[dict[str, Any]]:
        """Of one that stands where an English mark does, only what differs, such as its words."""
        marks = list(self.stock)
        if not self.english:
            return list(map(json.loads, marks))
        twins: dict[int, int] = {}
        for name, numbers in self.frames.items():
            twins.update(zip(numbers, self.english.frames[name], strict=False))
        own = []
        for number in range(len(self.english.stock), len(marks)):
            mark = json.loads(marks[number])
            twin = json.loads(marks[twins[number]]) if number in twins else {}
            if twin.keys() == mark.keys():
                mark = {key: value for key, value in mark.items() if value != twin[key]}
                mark["like"] = twins[number]
            own.append(mark)
        return own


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
    )


def wish_of(versions: Versions) -> Wish:
    """The bytes are judged by a few neighbours."""
    scene = versions[ENGLISH].explorer.scene
    controls = _thinned(versions, TYPICAL_FRAMES)
    every = positions(scene, controls[ENGLISH])
    sample = every[max(0, (len(every) - SAMPLE) // 2) :][:SAMPLE]
    drawings = _drawings(versions, controls, sample).values()
    sizes = [len(drawing.packed()) / len(sample) for drawing in drawings]
    return Wish(combinations(scene, scene.controls), sizes[0], sum(sizes))


def add_frames(site: Path, versions: Versions, most: int, size: float) -> dict[str, Frames]:
    """Store at most `most` frames, of about `size` bytes each, and each language's opening."""
    english = versions[ENGLISH]
    controls = _thinned(versions, most)
    every = positions(english.explorer.scene, controls[ENGLISH])
    files: dict[str, dict[str, list[str]]] = {code: {} for code in versions}
    bases: dict[str, dict[str, str]] = {code: {} for code in versions}
    painted: dict[str, set[str]] = {code: set() for code in versions}
    for batch in batched(every, max(1, int(FILE_SIZE / size)), strict=False):
        drawings = _drawings(versions, controls, batch)
        base = add_data(site, f"{english.name}/frames", drawings[ENGLISH].packed())
        for code, drawing in drawings.items():
            address = base
            if drawing.frames != drawings[ENGLISH].frames:
                address = add_data(site, f"{english.name}/{code}/frames", drawing.packed())
                bases[code][address] = base
            files[code][address] = list(map(_name, batch))
            painted[code].update(_beyond_ascii(drawing))

    found = {}
    for code, figure in versions.items():
        with using(code):
            opening = _opening(figure, controls[code], controls[ENGLISH])
        opening |= {"files": files[code], "bases": bases[code]}
        opening["page"] = folder_of(code) + figure.page
        address = add_data(site, f"{figure.name}/{folder_of(code)}opening", _pack(opening))
        painted[code].update(json.dumps(opening, ensure_ascii=False))
        found[code] = Frames(address, opening["takeTurns"], "".join(painted[code]))
    return found


def _thinned(versions: Versions, most: int) -> dict[str, Controls]:
    """All languages stop at the same positions."""
    found = {code: thinned(one.explorer.scene, one.named, most) for code, one in versions.items()}
    counts = {tuple(len(one.options) for one in controls.values()) for controls in found.values()}
    if len(counts) > 1:
        raise CannotBuild(
            f"The figure {versions[ENGLISH].name} has other controls once translated."
        )
    return found


def _opening(figure: Figure, controls: Controls, english: Controls) -> dict[str, Any]:
    """A link names positions in English, so that it holds in every language."""
    scene = figure.explorer.scene
    packet = packets.opening(scene, controls, figure.explorer.description)
    opening: dict[str, Any] = json.loads(zlib.decompress(packet))
    opening["layout"]["image"] = webp_url(opening["layout"]["image"])
    opening["frame"]["marks"] = list(map(_lighter, opening["frame"]["marks"]))
    for sent, name in zip(opening["controls"], controls, strict=True):
        sent["named"] = indices_of(controls[name], figure.named.get(name, []))
        sent |= {"name": name, "inLinks": _in_links(english[name])}
    return opening | {"takeTurns": len(moving_together(scene)) > 1}


def _in_links(control: Control) -> list[float] | list[str]:
    """What a link calls each position. A number still finds its nearest stop in a later build."""
    if all(isinstance(value, Real) for value in control.values):
        return [float(f"{float(value):.6g}") for value in control.values]
    return list(control.options)


def _drawings(
    versions: Versions, controls: dict[str, Controls], batch: Batch
) -> dict[str, Drawing]:
    found: dict[str, Drawing] = {}
    for code, figure in versions.items():
        with using(code):
            found[code] = _drawing(figure.explorer.scene, controls[code], batch, found.get(ENGLISH))
    return found


def _drawing(scene: Scene, controls: Controls, batch: Batch, english: Drawing | None) -> Drawing:
    stock = dict(english.stock) if english else {}
    frames = {}
    for position in batch:
        values = {key: c.values[i] for (key, c), i in zip(controls.items(), position, strict=True)}
        marks = map(json.dumps, scene.frame(**values))
        frames[_name(position)] = [stock.setdefault(mark, len(stock)) for mark in marks]
    return Drawing(stock, frames, english)


def _beyond_ascii(drawing: Drawing) -> set[str]:
    escapes = {code for mark in drawing.stock for code in ESCAPE.findall(mark)}
    return {chr(int(code, 16)) for code in escapes}


def _lighter(mark: dict[str, str]) -> dict[str, str]:
    if len(mark.get("image", "")) > LARGE_IMAGE:
        return mark | {"image": webp_url(mark["image"], exact=False)}
    return mark


def _name(position: Sequence[int]) -> str:
    return ",".join(map(str, position))


def _pack(content: object) -> str:
    return b64encode(zlib.compress(json.dumps(content, separators=(",", ":")).encode())).decode()
