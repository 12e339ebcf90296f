"""Reading notebooks, and writing files so that a crash or a full disk cannot leave half of one."""

import os
import stat
import sys
import warnings
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import nbformat
from nbformat import NotebookNode

from ..locale import N_, _

LARGEST_NOTEBOOK = 100  # MB; a lesson is under 1


class Unreadable(Exception):
    """The message says why, and reads well after the file's name and a colon."""

    def __str__(self) -> str:
        """Only now in words: the files are read before their language is known."""
        return _(self.args[0])


def passed_over(name: object, reason: object) -> str:
    return _(t"Passed over {name}: {reason}.")


def read_notebook(path: Path) -> NotebookNode:
    try:
        if not path.is_file():
            raise Unreadable(N_("it is not a file"))
        if path.stat().st_size > LARGEST_NOTEBOOK * 1e6:
            raise Unreadable(t"it is over {LARGEST_NOTEBOOK} MB")
        return parse_notebook(path.read_bytes())
    except OSError as error:
        raise Unreadable(str(error.strerror)) from error


def parse_notebook(content: bytes) -> NotebookNode:
    if b"\n<<<<<<< " in content:
        raise Unreadable(N_("git has left the marks of a conflict in it"))
    try:
        with warnings.catch_warnings(action="ignore"):  # about cell ids, which it mends
            notebook = nbformat.convert(nbformat.reader.reads(content.decode("utf-8-sig")), 4)
            nbformat.validate(notebook, relax_add_props=True)
    except Exception as error:  # nbformat raises whatever a damaged file happens to cause
        raise Unreadable(N_("it is damaged, or is not a notebook")) from error
    return notebook


def notebook_bytes(notebook: NotebookNode) -> bytes:
    return (nbformat.v4.writes(notebook) + "\n").encode("utf-8", "backslashreplace")


def give_unique_ids(notebook: NotebookNode) -> None:
    taken = {None}
    for cell in notebook.cells:
        if cell.get("id") in taken:
            cell.id = uuid4().hex[:8]
        taken.add(cell.id)


def write_whole(path: Path, content: bytes, like: Path | None = None) -> None:
    """Whatever happens meanwhile, `path` is either as it was or holds all of `content`.

    If `like` is given, nobody can read the content at any moment who cannot read that file.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".pcalesson-{uuid4().hex[:8]}.part")
    try:
        draft.touch(0o600 if like else 0o666, exist_ok=False)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if like:
            _copy_permissions(like, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _copy_permissions(source: Path, target: Path) -> None:
    """With the owner and the group. If the group cannot be kept, the new one gets no rights."""
    wanted = source.stat()
    mode = stat.S_IMODE(wanted.st_mode)
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(target, -1, wanted.st_gid)
            os.chown(target, wanted.st_uid, -1)
        if target.stat().st_gid != wanted.st_gid:
            mode &= ~stat.S_IRWXG
    target.chmod(mode)
