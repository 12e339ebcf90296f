"""What a saved cell tells us without being run: its exercise, and what `check` said."""

import ast
import re
from hashlib import sha256

from nbformat import NotebookNode

from ..exercises.feedback import VERDICT, Feedback, Status
from ..locale import _
from . import old_formats
from .code import functions, has_gap, parse

CHECK = re.compile(r"""\bcheck\(\s*(?:name\s*=\s*)?["']([^"'\n]+)["']""")


def fingerprint(cell: NotebookNode) -> str:
    return sha256(cell.source.strip().encode("utf-8", "replace")).hexdigest()[:8]


def has_tag(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def opening(cell: NotebookNode) -> str:
    """The cell's first words in quotes, by which a person can find it."""
    words = " ".join(cell.source.split())[:50]
    return _(t'"{words}"', "a cell's first words")


def starts_a_section(cell: NotebookNode) -> bool:
    return cell.cell_type == "markdown" and cell.source.lstrip().startswith("#")


def syntax(cell: NotebookNode) -> ast.Module:
    """Empty for a cell of text, and for code that is not plain Python."""
    tree = parse(cell.source) if cell.cell_type == "code" else None
    return tree or ast.Module()


def without_comments(cell: NotebookNode) -> str:
    return re.sub("#.*", "", cell.source)


def checked(cell: NotebookNode) -> list[str]:
    """The exercise that each of the cell's calls of `check` names."""
    return CHECK.findall(without_comments(cell)) if cell.cell_type == "code" else []


def exercise_name(cell: NotebookNode) -> str | None:
    """An exercise's cell ends in its `check`."""
    names = checked(cell)
    return names[-1] if names else None


def exercises(notebook: NotebookNode) -> dict[str, NotebookNode]:
    """The cells that are tagged as exercises, by name. Other cells may call `check` too."""
    tagged = [cell for cell in notebook.cells if has_tag(cell, "exercise")]
    return {name: cell for cell in tagged if (name := exercise_name(cell))}


def verdicts(cell: NotebookNode) -> list[Feedback]:
    """Every verdict among the cell's outputs."""
    outputs = cell.get("outputs", [])
    saved = [output.data[VERDICT] for output in outputs if VERDICT in output.get("data", {})]
    if not saved:
        return old_formats.verdicts(outputs, checked(cell))
    found = []
    for fields in saved:
        match fields:  # anyone can edit a notebook, so it may hold anything
            case {
                "status": str(status),
                "message": str(message),
                "mistake": str(mistake),
                "exercise": str(exercise),
            } if exercise and status in Status:
                found.append(Feedback(Status(status), message, mistake, exercise))
    return found


def error_name(cell: NotebookNode) -> str | None:
    errors = (output for output in cell.get("outputs", []) if output.output_type == "error")
    return next((error.ename for error in errors), None)


def is_solved(cell: NotebookNode) -> bool:
    return any(verdict.passed for verdict in verdicts(cell))


def still_has_its_bug(cell: NotebookNode) -> bool:
    """Of a find-the-bug exercise. No other verdict both waits and names a mistake."""
    return any(verdict.status == Status.WAITING and verdict.mistake for verdict in verdicts(cell))


def looks_answered(cell: NotebookNode) -> bool:
    """Of an edited cell. An exercise that still has its gap is a teacher's new question.

    Outside an exercise's cell, an answer is a function such as my_center with no gap in it.
    """
    tree = syntax(cell)
    if has_tag(cell, "exercise"):
        return is_solved(cell) or not has_gap(tree)
    return any(name.startswith("my_") and not has_gap(f) for name, f in functions(tree).items())
