"""A notebook for each student, with their own numbers and no solutions."""

import ntpath
import re
import unicodedata
from collections.abc import Iterator, Sequence

import numpy as np
from nbformat import NotebookNode, from_dict

from ...locale import N_, _, current, listed
from ...practice import Problem
from ..files import notebook_bytes
from ..language_line import choosing
from .sheets import KEY, Sheet

NOT_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*]')
LONGEST_FILE_NAME = 120  # bytes, which leaves room for what a hand-in system adds
IMPORTS = "from pcalesson import practice"  # stays English
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
INSTRUCTIONS = N_("""Each student has their own numbers. Work each problem on paper. \
In the cell below it, replace each `...` with your answer, and press Shift+Enter to have it \
checked. You may try as often as you like: the answer that you leave in the cell is the one marked.

You can write fractions, such as `2/3`. Round any other number to two decimals. \
Run the next cell first, and save the notebook before you hand it in.""")


def homework_files(sheets: Sequence[Sheet]) -> dict[str, bytes]:
    """By file name. No two are the same, even where upper and lower case are."""
    files = {}
    taken = set()
    for sheet in sheets:
        name = next(name for name in _file_names(sheet) if _folded(name) not in taken)
        taken.add(_folded(name))
        files[name] = notebook_bytes(_notebook(sheet))
    return files


def file_stem(student: str) -> str:
    """A plain name, which every system takes and none hides."""
    stem = NOT_IN_A_FILE_NAME.sub("_", student).strip(". ")
    stem = stem.encode(errors="replace")[:LONGEST_FILE_NAME].decode(errors="ignore")
    return f"_{stem}" if ntpath.isreserved(f"{stem}.ipynb") else stem  # such as CON, on Windows


def _file_names(sheet: Sheet) -> Iterator[str]:
    stem = file_stem(sheet.student)
    count = sheet.namesake
    while True:
        yield f"{stem}.ipynb" if count == 1 else f"{stem} ({count}).ipynb"
        count += 1


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _notebook(sheet: Sheet) -> NotebookNode:
    """Plain dictionaries, since nbformat's own makers check each cell, which is slow."""
    title = _("PCA homework")
    cells = [
        _text("title", f"# {title}\n\n{_as_plain_text(sheet.label)}\n\n{_(INSTRUCTIONS)}"),
        _code("imports", choosing(IMPORTS, current())),
    ]
    for number, (topic, seed) in enumerate(sheet.problems(), start=1):
        problem = Problem(topic, seed)
        question = f"## {number}. {_(problem.about.title)}\n\n{problem.question.markdown()}"
        call = f'practice.mark("{topic}", {seed}, answer)'
        hint = f"<details><summary>{_('Hint')}</summary>\n\n{_(problem.about.hint)}\n\n</details>"
        cells.append(_text(f"question-{number}", question))
        cells.append(_code(f"answer-{number}", f"answer = {_blanks(problem)}\n{call}"))
        cells.append(_text(f"hint-{number}", hint))
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}, KEY: sheet.record()}
    return from_dict({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5})


def _blanks(problem: Problem) -> str:
    """Three dots in the place of each number."""
    if problem.puzzle.choice:
        return f"...  # {_('a letter in quotes')}"
    blanks = str(np.full(np.shape(problem.answer), "...").tolist()).replace("'", "")
    if np.ndim(problem.answer) == 0:
        return blanks
    labels = listed(problem.labels)
    comment = _(t"the rows {labels}") if np.ndim(problem.answer) == 2 else labels
    return f"{blanks}  # {comment}"


def _as_plain_text(name: str) -> str:
    """So that nothing in it is taken for Markdown, HTML or a formula."""
    escaped = re.sub(
        r"[^\w ]|_", lambda sign: f"&#{ord(sign[0])};" if sign[0].isascii() else sign[0], name
    )
    return f'<p class="mathjax_ignore"><b>{escaped}</b></p>'


def _text(name: str, source: str) -> dict[str, object]:
    return {"cell_type": "markdown", "id": name, "metadata": {}, "source": source}


def _code(name: str, source: str) -> dict[str, object]:
    return _text(name, source) | {"cell_type": "code", "execution_count": None, "outputs": []}
