"""Radio buttons or boxes, in place of the code of an exercise whose answer is a letter or numbers.

static/answers.js writes what is chosen or typed into that code, so the exercise stays the same.
"""

import re
from dataclasses import dataclass, field

import numpy as np
from nbformat import NotebookNode

from pcalesson.exercises import EXERCISES, Choice, Value
from pcalesson.launcher.saved_cells import has_tag

ONE_GAP = re.compile(r'answer = \.\.\.(?: +#.*)?\ncheck\("(\w+)", answer\)')
OPTION = re.compile(r"^- \*\*([a-z])\.\*\* (.+)\n?", re.MULTILINE)


@dataclass(frozen=True)
class Form:
    """options: each letter's text, in Markdown. shape: that of the boxes, if it has none."""

    options: dict[str, str] = field(default_factory=dict)
    shape: tuple[int, ...] = ()


def form_of(question: NotebookNode, cell: NotebookNode) -> Form | None:
    """The tag `no-boxes` is for an exercise whose number of boxes would give something away."""
    gap = ONE_GAP.fullmatch(cell.source.strip())
    if not gap or not has_tag(cell, "exercise") or has_tag(cell, "no-boxes"):
        return None
    match EXERCISES.get(gap[1]):
        case Choice(why=why) if question.cell_type == "markdown":
            options = dict(OPTION.findall(question.source))
            ends_in_them = question.source.rstrip().endswith(tuple(options.values()))
            return Form(options) if ends_in_them and options.keys() == why.keys() else None
        case Value(right=right) if np.ndim(right) <= 2:
            return Form(shape=np.shape(right))
    return None


def without_options(question: str) -> str:
    return OPTION.sub("", question)
