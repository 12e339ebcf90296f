"""An explorer as files: the packets that a notebook's kernel would send, made beforehand.

Each file is a script that hands over some packets, since a page in a folder may not fetch data.
"""

import json
from base64 import b64encode
from collections.abc import Mapping
from html import escape
from pathlib import Path
from random import Random
from statistics import mean

from pcalesson.live import Explorer, packets

from .stops import positions, thinned

ALLOWANCE = 900_000  # bytes, roughly, for all the combinations of one explorer's sliders,
FEWEST_FRAMES = 250  # unless that would leave fewer combinations than this
FILE_SIZE = 150_000
ONE_AT_A_TIME = "Here the points move one at a time. In the notebook, each stays where you put it."


def export(explorer: Explorer, prose: str, site: Path, name: str) -> str:
    """Write the frames into `site`, and return the HTML that shows them in a lesson."""
    scene, folder = explorer.scene, site / "frames" / name
    folder.mkdir(parents=True)
    pick = Random(0).randrange
    tries = [[pick(len(c.options)) for c in scene.controls.values()] for _ in range(8)]
    typical = mean(len(packets.frame(scene, scene.controls, position)) for position in tries)
    controls = thinned(scene, prose, frames=max(int(ALLOWANCE / typical), FEWEST_FRAMES))

    files: list[dict[str, bytes]] = [{}]
    for position in positions(scene, controls):
        if len(files[-1]) * typical > FILE_SIZE:
            files.append({})
        files[-1][",".join(map(str, position))] = packets.frame(scene, controls, position)
    for i, file in enumerate(files):
        _write(folder / f"{i}.js", file)
    opening = {"opening": packets.opening(scene, controls, explorer.description)}
    _write(folder / "opening.js", opening, files=[list(file) for file in files])
    _write(folder / "stacked.js", {"stacked": packets.stacked_layout(scene)})
    (folder / "still.png").write_bytes(scene.still())

    markup = f"""<div class="explorer" data-frames="../frames/{name}/">
<noscript><img src="../frames/{name}/still.png" alt="{escape(explorer.description)}"></noscript>"""
    if any(control.kind == "hidden" for control in controls.values()):
        markup += f"<p><em>{ONE_AT_A_TIME}</em></p>"
    return markup + "</div>"


def _write(path: Path, named_packets: Mapping[str, bytes], **more: object) -> None:
    texts = {name: b64encode(packet).decode() for name, packet in named_packets.items()}
    content = json.dumps({"packets": texts, **more})
    path.write_text(f"document.currentScript.content = {content};")
