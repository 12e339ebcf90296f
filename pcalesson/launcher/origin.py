"""A lesson records the text that it came with, so that a learner's edits can be told from it."""

from dataclasses import dataclass

from nbformat import NotebookNode

from ..locale import ENGLISH, languages
from .installation import source_id
from .language_line import chosen_in
from .old_formats import released_in_version_1
from .saved_cells import fingerprint, has_tag, is_solved, looks_answered

KEY = "pcalesson"  # in the notebook's metadata


@dataclass(frozen=True)
class Origin:
    """Fingerprints of cells, and what kind of copy this is.

    released: the course's own cells, as tools/refresh.py last saw them.
    edited: cells that someone had edited in the source since, when this copy was made.
    teacher: if that someone was changing the course, and not working through it, their source.
    version: of the package that wrote this copy. The source has none, nor have copies up to 0.3.0.
    language: of the course's text in it. A notebook that no copying made shows it by its code.
    """

    released: frozenset[str]
    edited: frozenset[str] = frozenset()
    homework: bool = False
    teacher: str = ""
    version: str = ""
    language: str = ENGLISH

    @classmethod
    def of(cls, notebook: NotebookNode) -> Origin:
        record = notebook.metadata.get(KEY)
        if not isinstance(record, dict):
            released = released_in_version_1(fingerprints(notebook))
            return cls(released, language=_known(chosen_in(notebook)))
        language = record.get("language") if record.get("version") else chosen_in(notebook)
        return cls(
            released=frozenset(str(record.get("released", "")).split()),
            edited=frozenset(str(record.get("edited", "")).split()),
            homework=bool(record.get("homework")),
            teacher=str(record.get("teacher", "")),
            version=str(record.get("version", "")),
            language=_known(language),
        )

    def write_into(self, notebook: NotebookNode) -> None:
        record = {
            "released": " ".join(sorted(self.released)),
            "edited": " ".join(sorted(self.edited)),
            "homework": self.homework,
            "teacher": self.teacher,
            "version": self.version,
            "language": self.language != ENGLISH and self.language,
        }
        notebook.metadata[KEY] = {name: value for name, value in record.items() if value}

    @property
    def follows_its_teacher(self) -> bool:
        """Are the edits from this very source? Another one never had them, and must leave them."""
        return self.teacher == source_id()

    def came_with(self, cell: NotebookNode) -> bool:
        return fingerprint(cell) in self.released or fingerprint(cell) in self.edited

    def is_work(self, cell: NotebookNode) -> bool:
        """Is this anybody's own cell, and not the course's as it was released?"""
        is_an_answer = has_tag(cell, "exercise") and is_solved(cell)
        return fingerprint(cell) not in self.released or is_an_answer

    def is_an_attempt(self, cell: NotebookNode) -> bool:
        """Has somebody written in this cell here, or answered in the source that it came from?"""
        return self.is_work(cell) and (not self.came_with(cell) or looks_answered(cell))

    def is_the_learners(self, cell: NotebookNode) -> bool:
        """Must an update keep this cell?"""
        return self.is_an_attempt(cell) if self.follows_its_teacher else self.is_work(cell)


def _known(language: object) -> str:
    return str(language) if language in languages() else ENGLISH


def fingerprints(notebook: NotebookNode) -> frozenset[str]:
    return frozenset(map(fingerprint, notebook.cells))
