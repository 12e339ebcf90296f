"""Mark a homework afresh. No code is run, and no saved verdict is believed."""

import ast
import json
import re
from dataclasses import dataclass
from typing import Any

from nbformat import NotebookNode

from ...exercises.arithmetic import NotArithmetic, value_of
from ...exercises.feedback import VERDICT, Status
from ...locale import N_
from ...practice import Problem
from ..attempts import NO_ATTEMPT, Attempt, Attempts, Standing, stopped_with
from ..ids import Id
from ..saved_cells import error_name, syntax, without_comments
from .sheets import Sheet

MARK = re.compile(r"""\bmark\(\s*["'](\w+)["']\s*,\s*(\d{1,30})\s*,""", re.ASCII)
LONGEST_SAVED = 10_000  # characters
NOT_THEIRS = Attempt(
    Standing.TRIED, N_("These are not the numbers that were set for this student.")
)

type Numbers = tuple[str, int]  # a problem's topic and seed


@dataclass
class HandIn:
    """answers: to the problems of the sheet, in order. foreign: other problems that it marks."""

    sheet: Sheet
    attempts: Attempts
    answers: list[Any]
    foreign: list[Numbers]


def marking_cells(notebook: NotebookNode) -> list[tuple[Numbers, NotebookNode]]:
    """Each cell that marks a problem, with that problem."""
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    calls = ((MARK.findall(without_comments(cell)), cell) for cell in code)
    return [((found[-1][0], int(found[-1][1])), cell) for found, cell in calls if found]


def marked(notebook: NotebookNode, sheet: Sheet) -> HandIn:
    """Of several cells for one problem, the last that holds an answer counts."""
    cells = marking_cells(notebook)
    own = sheet.problems()
    foreign = [numbers for numbers, _ in cells if numbers not in own]
    hand_in = HandIn(sheet, {}, [], foreign)
    for place, (topic, seed) in enumerate(own, start=1):
        problem = Problem(topic, seed)
        tries = [_try(cell, problem) for numbers, cell in cells if numbers == (topic, seed)]
        answered = [(attempt, answer) for attempt, answer in tries if attempt != NO_ATTEMPT]
        is_replaced = any(other == topic for other, _ in foreign)
        unanswered = NOT_THEIRS if is_replaced else NO_ATTEMPT
        attempt, answer = answered[-1] if answered else (unanswered, None)
        hand_in.attempts[Id.of(t"problem {place}: {topic}")] = attempt
        hand_in.answers.append(answer)
    return hand_in


def _try(cell: NotebookNode, problem: Problem) -> tuple[Attempt, Any]:
    """An answer that is written out is read from the code. One that is computed was saved."""
    try:
        answer = _written_answer(cell)
    except NotArithmetic:
        answer = _saved_answer(cell)
        if answer is None and (error := error_name(cell)):
            return stopped_with(error), None
        if answer is None:
            return Attempt(Standing.NOT_RUN), None
    verdict = problem.judge(answer)
    if verdict.status == Status.WAITING:
        return NO_ATTEMPT, None
    return Attempt(Standing.SOLVED if verdict else Standing.TRIED, verdict.mistake), answer


def _written_answer(cell: NotebookNode) -> Any:
    """What the cell's last line hands in, if that line or the one above it spells it out."""
    match syntax(cell).body:
        case [
            *_,
            ast.Assign([ast.Name(name)], value),
            ast.Expr(ast.Call(args=[_, _, ast.Name(used)])),
        ] if name == used:
            return value_of(value)
        case [*_, ast.Expr(ast.Call(args=[_, _, value]))]:
            return value_of(value)
    raise NotArithmetic


def _saved_answer(cell: NotebookNode) -> Any:
    """Anyone can edit a notebook, so it may hold anything."""
    for output in reversed(cell.get("outputs", [])):
        match output.get("data", {}).get(VERDICT):
            case {"answer": str(saved)} if len(saved) < LONGEST_SAVED:
                try:
                    return json.loads(saved, parse_int=float)
                except ValueError, RecursionError:
                    return None
    return None
