"""An upload button that notices a file too large to arrive.

Jupyter drops the connection on a message of more than 10 MiB. The kernel hears nothing, and the
button never sends again. So the browser also copies the button's value to a second widget, which
sends it as JSON: the name and the size, without the content. That small message goes first.
"""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from traitlets import List

from ..live.showing import close

MOST_BYTES = 10_000_000


class _NameAndSize(widgets.Label):
    files: List[dict[str, Any]] = List().tag(sync=True)


class Upload(widgets.Box):
    """Calls `arrived(name, content)` or `refused(message)` for each file that the learner picks."""

    def __init__(
        self, arrived: Callable[[str, bytes], None], refused: Callable[[str], None]
    ) -> None:
        super().__init__(layout={"flex": "none"})
        self.arrived, self.refused = arrived, refused
        self._renew()

    def _renew(self) -> None:
        """Each button serves once, so that neither a lost message nor old content stays in it."""
        self._discard()
        self.button = widgets.FileUpload(layout={"width": "120px"})
        self.name_and_size = _NameAndSize(layout={"display": "none"})
        self.links = [widgets.jsdlink((self.button, "value"), (self.name_and_size, "files"))]
        self.button.observe(self._receive, "value")
        self.name_and_size.observe(self._check_size, "files")
        self.children = [self.button, self.name_and_size]

    def _check_size(self, change: Any) -> None:
        for file in change.new:
            if file["size"] > MOST_BYTES:
                self._renew()
                self.refused(
                    f"{file['name']} takes {file['size'] / 1e6:,.1f} MB, and an upload can take "
                    f"{MOST_BYTES / 1e6:g} MB. Type its path in the box instead. If you drag the "
                    "file into Jupyter's file list, beside this notebook, its name is its path."
                )

    def _receive(self, change: Any) -> None:
        for file in change.new:
            self._renew()
            self.arrived(file["name"], bytes(file["content"]))

    def _discard(self) -> None:
        for widget in [*getattr(self, "links", []), *self.children]:
            close(widget)

    def close(self) -> None:
        self._discard()
        super().close()
