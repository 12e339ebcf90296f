"""Find a lesson's explorers, by running it."""

import ast
import sys
import tomllib
from collections import Counter
from contextlib import chdir, redirect_stdout
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

import matplotlib

from pcalesson.folders import NOTEBOOKS
from pcalesson.launcher.files import read_notebook
from pcalesson.launcher.saved_cells import has_tag
from pcalesson.live import Explorer

from . import HERE
from .stops import Named

NAMED_STOPS: dict[str, Named] = tomllib.loads((HERE / "named_stops.toml").read_text("utf-8"))


@dataclass
class Figure:
    """An explorer, the name of its folder on the site, and the positions that the text names.

    `page` names the page that shows it alone. People link to that, so it does not change when
    the lesson gains another figure.
    """

    name: str
    page: str
    explorer: Explorer
    named: Named


def find_figures(lesson: Path) -> dict[int, Figure]:
    """Each explorer by the number of its cell. The lesson runs as far as the last one."""
    cells = read_notebook(lesson).cells
    places = [i for i, cell in enumerate(cells) if has_tag(cell, "explorer")]
    figures = {}
    calls = Counter[str]()
    names: dict[str, object] = {}
    matplotlib.use("template")  # draws nothing, so a lesson's plt.show() opens no window
    sys.path.append(str(NOTEBOOKS))  # for a teacher's my_course.py
    with chdir(lesson.parent), redirect_stdout(StringIO()):
        for i, cell in enumerate(cells[: max(places, default=-1) + 1]):
            if i in places:
                *setup, last = ast.parse(cell.source).body
                exec(ast.unparse(ast.Module(setup, [])), names)
                explorer = eval(ast.unparse(last), names)
                function = _function_called(last)
                calls[function] += 1
                again = f"-{calls[function]}" if calls[function] > 1 else ""
                figures[i] = Figure(
                    name=f"{lesson.stem}-{places.index(i) + 1}",
                    page=f"figures/{lesson.stem}-{function or 'figure'}{again}",
                    explorer=explorer,
                    named=NAMED_STOPS.get(function, {}),
                )
            elif cell.cell_type == "code" and not has_tag(cell, "workbench"):
                exec(cell.source, names)
    sys.path.remove(str(NOTEBOOKS))
    return figures


def _function_called(line: ast.stmt) -> str:
    match line:
        case ast.Expr(ast.Call(ast.Attribute(attr=name) | ast.Name(id=name))):
            return name
    return ""
