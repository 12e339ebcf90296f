"""The controls that choose a file."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from traitlets import List

from ..live.showing import close
from ..locale import _
from ..tables.loading import EXAMPLE, File
from .controls import Panel, button, line, paragraph, prose, text_box, typed_path

MOST_BYTES = 10_000_000  # in an upload


class Picker(Panel):
    """Calls `picked(file)` when there is a file to read, or `refused(message)` for an upload."""

    def __init__(
        self, file: File, picked: Callable[[File], None], refused: Callable[[str], None]
    ) -> None:
        self.picked = picked
        self.refused = refused
        self.upload = Upload(lambda name, content: self._pick(File(name, content)), self._refuse)
        self.path = text_box(placeholder=_("or type a path, such as survey.xlsx"))
        self.read = button(_("Read", "button"), self._read)
        self.note = prose()
        super().__init__([line(self.upload, self.path, self.read), self.note])
        self._show(file)
        self.watch(self.path, self._typed)
        self.path.on_msg(self._entered)

    def _typed(self) -> None:
        if path := typed_path(self.path):
            self._pick(File(path))

    def _entered(self, box: Any, message: dict[str, Any], buffers: Any) -> None:
        """Enter is heard before any new path, so it must not read a large old file for nothing."""
        if message.get("event") == "submit" and self.file and self.file.version() != self.version:
            self._pick(self.file)

    def _read(self) -> None:
        if self.file and self.file.content is None:
            self._pick(self.file)
        elif self.file:
            note = _(
                t"{self.file.path} was read when you uploaded it. "
                t"If you have changed it since, upload it again."
            )
            self.note.value = paragraph(note)

    def _pick(self, file: File) -> None:
        self._show(file)
        self.picked(file)

    def _refuse(self, message: str) -> None:
        self._show(None)
        self.refused(message)

    def _show(self, file: File | None) -> None:
        self.file = file
        self.note.value = ""
        self.version = file.version() if file else None
        with self.updating():
            self.path.value = file.path if file and file.content is None and file != EXAMPLE else ""


class _NameAndSize(widgets.Label):
    files: List[dict[str, Any]] = List().tag(sync=True)


class Upload(widgets.Box):
    """Calls `arrived(name, content)` or `refused(message)` for each file that the learner picks.

    Jupyter drops the connection on a message of more than 10 MiB. The kernel hears nothing, and the
    button never sends again. So the browser also copies the button's value to a second widget,
    which sends only the name and the size. That small message goes first.
    """

    def __init__(
        self, arrived: Callable[[str, bytes], None], refused: Callable[[str], None]
    ) -> None:
        super().__init__(layout={"flex": "none"})
        self.arrived = arrived
        self.refused = refused
        self._renew()

    def _renew(self) -> None:
        """Each button serves once, so that neither a lost message nor old content stays in it."""
        self._discard()
        self.button = widgets.FileUpload(description=_("Upload"), layout={"width": "120px"})
        self.name_and_size = _NameAndSize(layout={"display": "none"})
        self.links = [widgets.jsdlink((self.button, "value"), (self.name_and_size, "files"))]
        self.button.observe(self._receive, "value")
        self.name_and_size.observe(self._check_size, "files")
        self.children = [self.button, self.name_and_size]

    def _check_size(self, change: Any) -> None:
        for file in change.new:
            if file["size"] > MOST_BYTES:
                self._renew()
                name = file["name"]
                size = file["size"] / 1e6
                limit = MOST_BYTES / 1e6
                message = _(
                    t"{name} takes {size:,.1f} MB, and an upload can take "
                    t"{limit:g} MB. Type its path in the box instead. If you drag the "
                    t"file into Jupyter's file list, beside this notebook, its name is its path."
                )
                self.refused(message)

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
