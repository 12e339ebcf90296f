"""Find a lesson's explorers, by running it."""

import ast
import re
import sys
from contextlib import chdir, redirect_stdout
from dataclasses import dataclass
from io import StringIO
from typing import Any

import matplotlib
from nbformat import NotebookNode

from pcalesson.folders import NOTEBOOKS
from pcalesson.launcher.saved_cells import has_tag
from pcalesson.live import Explorer


@dataclass
class Figure:
    """An explorer, and the text that may name its positions."""

    name: str
    explorer: Explorer
    prose: str


def find_figures(lesson: str, cells: list[NotebookNode]) -> dict[int, Figure]:
    """Each explorer by the number of its cell. The lesson runs as far as the last one."""
    places = [i for i, cell in enumerate(cells) if has_tag(cell, "explorer")]
    figures = {}
    names: dict[str, Any] = {}
    matplotlib.use("template")  # draws nothing, so a lesson's plt.show() opens no window
    sys.path.append(str(NOTEBOOKS))  # for a teacher's my_course.py
    with chdir(NOTEBOOKS), redirect_stdout(StringIO()):
        for i, cell in enumerate(cells[: max(places, default=-1) + 1]):
            if i in places:
                *setup, last = ast.parse(cell.source).body
                exec(ast.unparse(ast.Module(setup, [])), names)
                explorer = eval(ast.unparse(last), names)
                name = f"{lesson}-{places.index(i) + 1}"
                figures[i] = Figure(name, explorer, _prose_about(cells, i))
            elif cell.cell_type == "code" and not has_tag(cell, "workbench"):
                exec(cell.source, names)
    sys.path.remove(str(NOTEBOOKS))
    return figures


def _prose_about(cells: list[NotebookNode], place: int) -> str:
    """An explorer's neighbours, and the exercises' questions."""
    questions = [i - 1 for i, cell in enumerate(cells) if has_tag(cell, "exercise")]
    chosen = cells[place - 1 : place + 3] + [cells[i] for i in questions]
    text = "\n".join(cell.source for cell in chosen if cell.cell_type == "markdown")
    return re.sub(r"^#.*", "", text, flags=re.MULTILINE)  # "Exercise 3" names no position
