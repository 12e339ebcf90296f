"""A lesson records the text that it came with, so that a learner's edits can be told from it."""

from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

from .saved_cells import fingerprint, is_solved, looks_answered

KEY = "pcalesson"  # in the notebook's metadata
# The lessons of format version 1 have no record. Each line has the fingerprints of one's cells.
VERSION_1 = Path(__file__).with_name("version_1.txt").read_text("ascii").splitlines()


@dataclass(frozen=True)
class Origin:
    """Fingerprints of cells, and whether the lesson is homework.

    released: the course's own cells, as tools/refresh.py last saw them.
    edited: cells that someone had edited in the source since, when this copy was made.
    """

    released: frozenset[str]
    edited: frozenset[str] = frozenset()
    homework: bool = False

    @classmethod
    def of(cls, notebook: NotebookNode) -> Origin:
        record = notebook.metadata.get(KEY)
        if not isinstance(record, dict):
            present = fingerprints(notebook)
            lessons = (frozenset(line.split()) for line in VERSION_1)
            return cls(max(lessons, key=lambda lesson: len(lesson & present)))
        released, edited = (str(record.get(part, "")).split() for part in ("released", "edited"))
        return cls(frozenset(released), frozenset(edited), bool(record.get("homework")))

    def write_into(self, notebook: NotebookNode) -> None:
        record = {
            "released": " ".join(sorted(self.released)),
            "edited": " ".join(sorted(self.edited)),
            "homework": self.homework,
        }
        notebook.metadata[KEY] = {name: value for name, value in record.items() if value}

    def came_with(self, cell: NotebookNode) -> bool:
        return fingerprint(cell) in self.released or fingerprint(cell) in self.edited

    def is_work(self, cell: NotebookNode) -> bool:
        """Is this somebody's own cell, which an update must keep?"""
        return fingerprint(cell) not in self.released or is_solved(cell)

    def is_an_attempt(self, cell: NotebookNode) -> bool:
        """Has somebody worked on this exercise, here or in the source that it was copied from?"""
        return self.is_work(cell) and (not self.came_with(cell) or looks_answered(cell))


def fingerprints(notebook: NotebookNode) -> frozenset[str]:
    return frozenset(map(fingerprint, notebook.cells))
