"""An unseen widget that brings the workbench's style sheet and its keyboard script to the page."""

from pathlib import Path

from anywidget import AnyWidget
from traitlets import Unicode

from ..live.script import KEYS, joined

STATIC = Path(__file__).parent / "static"


class Assets(AnyWidget):
    _esm = Unicode(joined(KEYS, STATIC / "bench.js")).tag(sync=True)
    _css = Unicode((STATIC / "bench.css").read_text(encoding="utf-8")).tag(sync=True)
