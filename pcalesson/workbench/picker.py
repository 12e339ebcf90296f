"""The controls that choose a file."""

from collections.abc import Callable
from typing import Any

from .controls import Panel, button, line, prose, text_box
from .loading import EXAMPLE, File
from .markup import paragraph
from .upload import Upload


class Picker(Panel):
    """Calls `picked(file)` when there is a file to read, or `refused(message)` for an upload."""

    def __init__(
        self, file: File, picked: Callable[[File], None], refused: Callable[[str], None]
    ) -> None:
        self.picked, self.refused = picked, refused
        self.upload = Upload(lambda name, content: self._pick(File(name, content)), self._refuse)
        self.path = text_box(placeholder="or type a path, such as survey.xlsx")
        self.read = button("Read", self._read)
        self.note = prose()
        super().__init__([line(self.upload, self.path, self.read), self.note])
        self._show(file)
        self.watch(self.path, self._typed)
        self.path.on_msg(self._entered)

    def _typed(self) -> None:
        if path := self.path.value.strip().strip("\"'"):  # Windows copies a path with quotes
            self._pick(File(path))

    def _entered(self, _: Any, message: dict[str, Any], buffers: Any) -> None:
        """Enter is heard before any new path, so it must not read a large old file for nothing."""
        if message.get("event") == "submit" and self.file and self.file.version() != self.version:
            self._pick(self.file)

    def _read(self) -> None:
        if self.file and self.file.content is None:
            self._pick(self.file)
        elif self.file:
            self.note.value = paragraph(
                f"{self.file.path} was read when you uploaded it. "
                "If you have changed it since, upload it again."
            )

    def _pick(self, file: File) -> None:
        self._show(file)
        self.picked(file)

    def _refuse(self, message: str) -> None:
        self._show(None)
        self.refused(message)

    def _show(self, file: File | None) -> None:
        self.file, self.note.value = file, ""
        self.version = file.version() if file else None
        with self.updating():
            self.path.value = file.path if file and file.content is None and file != EXAMPLE else ""
