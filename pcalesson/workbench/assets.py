"""An unseen widget that brings the workbench's style sheet and its keyboard script to the page."""

from pathlib import Path

from anywidget import AnyWidget
from traitlets import Unicode

STATIC = Path(__file__).parent / "static"


class Assets(AnyWidget):
    _esm = Unicode((STATIC / "keys.mjs").read_text(encoding="utf-8")).tag(sync=True)
    _css = Unicode((STATIC / "bench.css").read_text(encoding="utf-8")).tag(sync=True)
