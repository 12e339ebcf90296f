"""Reading notebooks, and writing files so that a crash or a full disk cannot leave half of one."""

import os
import shutil
import warnings
from pathlib import Path

import nbformat
from nbformat import NotebookNode

LARGEST_NOTEBOOK = 100  # MB; a lesson is under 1


class Unreadable(Exception):
    """The message says why, and reads well after the file's name and a colon."""


def read_notebook(path: Path) -> NotebookNode:
    try:
        if not path.is_file():
            raise Unreadable("it is not a file")
        if path.stat().st_size > LARGEST_NOTEBOOK * 1e6:
            raise Unreadable(f"it is over {LARGEST_NOTEBOOK} MB")
        return parse_notebook(path.read_bytes())
    except OSError as error:
        raise Unreadable(error.strerror) from error


def parse_notebook(content: bytes) -> NotebookNode:
    if b"\n<<<<<<< " in content:
        raise Unreadable("git has left the marks of a conflict in it")
    try:
        with warnings.catch_warnings(action="ignore"):  # about cell ids, which it mends
            notebook = nbformat.convert(nbformat.reader.reads(content.decode("utf-8-sig")), 4)
            nbformat.validate(notebook, relax_add_props=True)
    except Exception as error:  # nbformat raises whatever a damaged file happens to cause
        raise Unreadable("it is damaged, or is not a notebook") from error
    return notebook


def notebook_bytes(notebook: NotebookNode) -> bytes:
    return (nbformat.v4.writes(notebook) + "\n").encode("utf-8", "backslashreplace")


def write_whole(path: Path, content: bytes) -> None:
    """Whatever happens meanwhile, `path` is either as it was or holds all of `content`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".pcalesson-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
