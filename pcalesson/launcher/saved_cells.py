"""What a saved cell tells us without being run: its exercise, and what `check` last said."""

import re
from hashlib import sha256

from nbformat import NotebookNode

from ..exercises.feedback import Feedback, Status, wrong

CHECK = re.compile(r"""^[^#\n]*?\bcheck\(\s*(?:name\s*=\s*)?["']([^"'\n]+)["']""", re.MULTILINE)
OLD_VERDICTS = {
    "✓ Right.": Status.RIGHT,
    "✗ Not yet.": Status.WRONG,
    "○ Your turn.": Status.WAITING,
}


def fingerprint(cell: NotebookNode) -> str:
    return sha256(cell.source.strip().encode("utf-8", "replace")).hexdigest()[:8]


def has_tag(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def exercise_name(cell: NotebookNode) -> str | None:
    """The name in the cell's last call of `check`, which is the call whose feedback is shown."""
    names = CHECK.findall(cell.source) if cell.cell_type == "code" else []
    return names[-1] if names else None


def exercises(notebook: NotebookNode) -> dict[str, NotebookNode]:
    """The cells that are tagged as exercises, by name. Other cells may call `check` too."""
    tagged = [cell for cell in notebook.cells if has_tag(cell, "exercise")]
    return {name: cell for cell in tagged if (name := exercise_name(cell))}


def saved_feedback(cell: NotebookNode) -> Feedback | None:
    """The last feedback among the cell's outputs. An error counts as a wrong answer."""
    for output in reversed(cell.get("outputs", [])):
        if output.output_type == "error":
            return wrong(f"The cell stopped with {output.ename}.")
        text = output.get("text") or output.get("data", {}).get("text/plain", "")
        for line in reversed(text.splitlines()):
            if (feedback := from_text(line)) is not None:
                return feedback
    return None


def from_text(text: str) -> Feedback | None:
    """A verdict as versions 0.1.0 to 0.3.0 saved it."""
    for start, status in OLD_VERDICTS.items():
        if text.startswith(start):
            return Feedback(status, text.removeprefix(start).strip())
    return None


def is_solved(cell: NotebookNode) -> bool:
    feedback = saved_feedback(cell)
    return feedback is not None and feedback.passed


def looks_answered(cell: NotebookNode) -> bool:
    """Of an edited exercise. One that still has its three dots is a teacher's new question."""
    return has_tag(cell, "exercise") and (is_solved(cell) or "..." not in cell.source)
