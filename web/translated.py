"""A lesson in another language, and how its code differs from the English."""

import sys
from difflib import SequenceMatcher
from pathlib import Path

from nbformat import NotebookNode

from pcalesson.folders import in_language
from pcalesson.launcher.files import read_notebook
from pcalesson.launcher.language_line import first_code_cell
from pcalesson.locale import ENGLISH, languages
from tools.translate.code import is_same_code

OUT_OF_STEP = (
    "{} is missing, or has other cells than the English, which takes its place."  # stays English
)


def lesson_in_each_language(english: Path) -> dict[str, Path]:
    """The English stands in for a translation that lacks its cells, as after a teacher's change."""
    paths = dict.fromkeys(languages(), english)
    for code in languages()[1:]:
        path = in_language(english.parent, code) / english.name
        if path.is_file() and _is_in_step(cells_of(english, ENGLISH), cells_of(path, code)):
            paths[code] = path
        else:
            print(OUT_OF_STEP.format(f"{code}/{path.name}"), file=sys.stderr)
    return paths


def language_lines(code: str) -> list[str]:
    """What the first cell of a notebook in this language has, and the English one has not."""
    return [] if code == ENGLISH else ["import pcalesson", f'pcalesson.language("{code}")']


def cells_of(path: Path, code: str) -> list[NotebookNode]:
    """Without the lines that choose the language. The page does that, so no saved edit can."""
    notebook = read_notebook(path)
    first = first_code_cell(notebook)
    if first and code != ENGLISH:
        importing, choosing = language_lines(code)
        if choosing in first.source:
            first.source = first.source.replace(f"{importing}\n", "", 1)
            first.source = first.source.replace(f"\n\n{choosing}", "", 1)
    return list(notebook.cells)


def differences(ours: str, english: str) -> list[tuple[str, str]]:
    """The lines that differ, and then their comments, each between its line ends.

    With these, static/cells.js stores an edit as the English page would, and shows it translated.
    """
    lines, english_lines = ours.split("\n"), english.split("\n")
    pairs: list[tuple[str, str]] = []
    for kind, i, end, j, english_end in SequenceMatcher(None, lines, english_lines).get_opcodes():
        block, english_block = lines[i:end], english_lines[j:english_end]
        if kind == "replace" and len(block) == len(english_block):
            pairs += zip(block, english_block, strict=True)
        elif kind == "replace":
            pairs.append(("\n".join(block), "\n".join(english_block)))
    commented = [(a, b) for a, b in pairs if "  # " in a and "  # " in b]
    comments = [(f"{a[a.index('# ') :]}\n", f"{b[b.index('# ') :]}\n") for a, b in commented]
    return [(f"\n{a}\n", f"\n{b}\n") for a, b in pairs] + comments


def _is_in_step(english: list[NotebookNode], translated: list[NotebookNode]) -> bool:
    if [cell.get("id") for cell in english] != [cell.get("id") for cell in translated]:
        return False
    pairs = zip(english, translated, strict=True)
    return all(is_same_code(a.source, b.source) for a, b in pairs if a.cell_type == "code")
