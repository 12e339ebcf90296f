"""Turn a notebook into its web form. The notebook's own file is never changed."""

import ast
import re
from contextlib import chdir, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

import matplotlib
import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_output

from .frames import export

RUN_ALL = "Run ▸ Run All Cells"
NOTE = """:::{{note}}
In the web edition the figures move but the code does not run, so compare your answers with the
folded solutions. To run the cells, {{download}}`download this notebook <{file}>` and
[open it in JupyterLab](../README.md).
:::"""
NEEDS_PYTHON = "*This is a still picture: the workbench needs Python, so use it in the notebook.*"


def web_lesson(path: Path, site: Path) -> str:
    """The notebook at `path` as the site shows it, in JSON. Its frames go into `site`."""
    notebook = nbformat.read(path, as_version=4)
    with chdir(path.parent), redirect_stdout(StringIO()):
        _animate(notebook.cells, site, path.stem)
    cells = []
    for cell in notebook.cells:
        cells.append(cell)
        if cell.cell_type == "markdown":
            cell.source = _web_prose(cell.source)
        elif _tagged(cell, "exercise"):
            cell.outputs = []
        elif _tagged(cell, "workbench"):
            cells.append(new_markdown_cell(NEEDS_PYTHON))
        for output in cell.get("outputs", []):
            if alt := output.get("metadata", {}).get("image/png", {}).get("alt"):
                cell.metadata["mystnb"] = {"image": {"alt": alt}}  # where myst-nb looks for it
    cells.insert(1, new_markdown_cell(NOTE.format(file=path.name)))
    notebook.cells = cells
    return nbformat.writes(notebook)


def _animate(cells: list[NotebookNode], site: Path, lesson: str) -> None:
    """Run the lesson as far as its last explorer, and replace each still with moving frames."""
    places = [i for i, cell in enumerate(cells) if _tagged(cell, "explorer")]
    names: dict[str, Any] = {}
    matplotlib.use("template")  # draws nothing, so a lesson's plt.show() opens no window
    for i, cell in enumerate(cells[: max(places, default=-1) + 1]):
        if i in places:
            *setup, last = ast.parse(cell.source).body
            exec(ast.unparse(ast.Module(setup, [])), names)
            explorer = eval(ast.unparse(last), names)
            name = f"{lesson}-{places.index(i) + 1}"
            markup = export(explorer, _prose_about(cells, i), site, name)
            cell.outputs = [new_output("display_data", {"text/html": markup})]
        elif cell.cell_type == "code" and not _tagged(cell, "workbench"):
            exec(cell.source, names)


def _prose_about(cells: list[NotebookNode], place: int) -> str:
    """The text that may name an explorer's positions: its neighbours, and the exercises."""
    questions = [i - 1 for i, cell in enumerate(cells) if _tagged(cell, "exercise")]
    chosen = cells[place - 1 : place + 2] + [cells[i] for i in questions]
    text = "\n".join(cell.source for cell in chosen if cell.cell_type == "markdown")
    return re.sub(r"^#.*", "", text, flags=re.MULTILINE)  # "Exercise 3" names no position


def _web_prose(markdown: str) -> str:
    kept = "\n\n".join(part for part in markdown.split("\n\n") if RUN_ALL not in part)
    return re.sub(r"<summary>.*?</summary>", _mark_maths, kept)


def _mark_maths(html: re.Match[str]) -> str:
    """Markdown leaves a line of HTML alone, so its maths has to be marked for MathJax here."""
    return re.sub(r"\$(.+?)\$", r'<span class="math">\\(\1\\)</span>', html[0])


def _tagged(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])
