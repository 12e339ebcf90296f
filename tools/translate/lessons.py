"""A translated lesson has the English one's cells, ids, tags and code.

Each cell's metadata records the English that it translates: a fingerprint and, for code, the
comments and strings as they were, so that their translations can follow the code when it changes.
"""

from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from pcalesson.launcher.course import TRANSLATES
from pcalesson.launcher.language_line import first_code_cell
from pcalesson.launcher.origin import Origin

from .code import WORD, is_same_code, with_language, with_words, words
from .comparing import code_faults, has_words, link_faults, markdown_faults, number_faults
from .controls import control_faults
from .tasks import COMMAND, Task, fingerprint, opening, short

REFRESH = ".venv/bin/python tools/refresh.py"
DESCRIPTION = "alt"  # of a cell's picture, in its metadata


def update(source: Path, path: Path, accept: bool = False) -> None:
    """Bring across the cells and the code. accept: every cell now translates today's English."""
    english = _english(source, path)
    lesson = nbformat.read(path, 4) if path.exists() else deepcopy(english)
    had = {cell.id: cell for cell in lesson.cells}
    lesson.cells = [_updated(cell, had.get(cell.id), accept) for cell in english.cells]
    path.parent.mkdir(exist_ok=True)
    nbformat.write(lesson, path)


def tasks(source: Path, path: Path) -> Iterator[Task]:
    run = f"Run {COMMAND}"
    if not path.exists():
        yield Task(path, "the whole lesson", "it is missing.", f"{run}, and translate it.")
        return
    english, lesson = _english(source, path), nbformat.read(path, 4)
    refresh = f"{REFRESH} {short(path)}"
    accept = f"{COMMAND} --accept {short(path)} && {refresh}"
    cells = {cell.id: cell for cell in lesson.cells}
    if list(cells) != [cell.id for cell in english.cells]:
        yield Task(path, "its cells", "the English has others, or another order.", run)
    for original in english.cells:
        place = f"cell {original.id}, {opening(original.source)}"
        cell = cells.get(original.id)
        if cell is None:
            yield Task(path, place, "it is missing.", f"{run}, and translate it.")
        elif not _is_current(original, cell):
            fault = (
                "its English has changed."
                if TRANSLATES in cell.metadata
                else "it is still English."
            )
            yield Task(path, place, fault, f"{run}, translate the cell, and then run {accept}")
        elif _settings(original) != _settings(cell):
            yield Task(path, place, "its tags or its slide type differ from the English.", run)
        elif faults := list(_faults(original, source, cell, path)):
            yield Task(path, place, " ".join(faults), f"Correct the cell, and run {refresh}")


def unrecorded(path: Path) -> Iterator[Task]:
    """An update would take such a cell for somebody's own, and keep it."""
    lesson = nbformat.read(path, 4)
    if edited := list(filter(Origin.of(lesson).is_work, lesson.cells)):
        place = f"cell {edited[0].id}, {opening(edited[0].source)}"
        yield Task(path, place, "it is not yet part of the course.", f"Run {REFRESH} {short(path)}")


def _english(source: Path, path: Path) -> NotebookNode:
    """The English lesson, with the line that chooses the language of `path`."""
    lesson = nbformat.read(source, 4)
    if first := first_code_cell(lesson):
        first.source = with_language(first.source, path.parent.name)
    return lesson


def _updated(original: NotebookNode, cell: NotebookNode | None, accept: bool) -> NotebookNode:
    if cell is None or cell.cell_type != original.cell_type:
        cell = deepcopy(original)
    own = {key: cell.metadata[key] for key in (TRANSLATES, DESCRIPTION) if key in cell.metadata}
    cell.metadata = _settings(original) | own
    is_code = cell.cell_type == "code"
    if is_code:
        _copy_code(original, cell)
    is_still_english = not is_code and cell.source == original.source and has_words(cell.source)
    if accept and not is_still_english:
        cell.metadata[TRANSLATES] = _record(original)
    return cell


def _copy_code(original: NotebookNode, cell: NotebookNode) -> None:
    """The cell stays current unless the English has a comment or a string with new words."""
    record = cell.metadata.get(TRANSLATES, {"english": ""})
    now = words(original.source)
    before = record.get("words", now)
    cell.source = with_words(original.source, _carried_over(original.source, cell.source, before))
    if TRANSLATES not in cell.metadata:
        return
    has_new_words = any(text not in before and WORD.search(text) for text in now)
    is_reordered = now != before and sorted(now) == sorted(before)
    has_new_description = record.get(DESCRIPTION) != _record(original).get(DESCRIPTION)
    if record["english"] and not (has_new_words or is_reordered or has_new_description):
        cell.metadata[TRANSLATES] = _record(original)
    else:
        record.update(english="", words=now)


def _carried_over(english: str, translated: str, before: list[str]) -> list[str]:
    """The comments and strings for today's code. before: those that `translated` was made from."""
    now, ours = words(english), words(translated)
    if is_same_code(english, translated):  # also if the translator has followed the change by hand
        return [new if text in before else text for new, text in zip(now, ours, strict=True)]
    known = dict(zip(before, ours, strict=True)) if len(before) == len(ours) else {}
    return [known.get(text, text) for text in now]


def _record(original: NotebookNode) -> dict[str, object]:
    record: dict[str, object] = {"english": fingerprint(original.source)}
    if original.cell_type == "code":
        record["words"] = words(original.source)
    if DESCRIPTION in original.metadata:
        record[DESCRIPTION] = fingerprint(original.metadata[DESCRIPTION])
    return record


def _is_current(original: NotebookNode, cell: NotebookNode) -> bool:
    return cell.metadata.get(TRANSLATES) == _record(original)


def _settings(cell: NotebookNode) -> dict[str, object]:
    return {
        key: value for key, value in cell.metadata.items() if key not in (TRANSLATES, DESCRIPTION)
    }


def _faults(original: NotebookNode, source: Path, cell: NotebookNode, path: Path) -> Iterator[str]:
    if cell.cell_type == "markdown":
        yield from markdown_faults(original.source, cell.source)
        yield from control_faults(original.source, cell.source, path.parent.name)
        yield from link_faults(original.source, source, cell.source, path, path.parent.name)
        return
    yield from code_faults(original.source, cell.source)
    yield from number_faults(original.source, cell.source)
    yield from (
        f"In what it prints: {f}" for f in number_faults(_printed(original), _printed(cell))
    )
    if description := original.metadata.get(DESCRIPTION):
        if cell.metadata.get(DESCRIPTION, description) == description:
            yield f'The "{DESCRIPTION}" in its metadata is still English.'
        yield from number_faults(description, cell.metadata.get(DESCRIPTION, ""))


def _printed(cell: NotebookNode) -> str:
    return "".join(output.text for output in cell.outputs if output.output_type == "stream")
