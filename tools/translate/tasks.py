"""What is wrong with a translation, and what to do about it."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from pcalesson.folders import ROOT

COMMAND = ".venv/bin/python -m tools.translate"


@dataclass(frozen=True)
class Task:
    """place: the cell, paragraph or message."""

    file: Path
    place: str
    fault: str
    cure: str

    def __str__(self) -> str:
        return f"{short(self.file)}, {self.place}: {self.fault}\n    {self.cure}"


def short(path: Path) -> str:
    return (path.relative_to(ROOT) if path.is_relative_to(ROOT) else path).as_posix()


def opening(text: str) -> str:
    """The first words in quotes, by which a person can find the text."""
    return f'"{" ".join(text.split())[:70]}"'


def fingerprint(text: str) -> str:
    return sha256(text.strip().encode()).hexdigest()[:8]
