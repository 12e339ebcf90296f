"""Keep the cells that a learner's own cells depend on, so that those compute what they did."""

from dataclasses import dataclass, replace

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from ..locale import _, listed
from .merge import ADDED
from .names import Statement, statements
from .saved_cells import opening


@dataclass(frozen=True)
class Value:
    """What a name stands for, after some cells have run.

    recipe: a hash of all the code that went into it. cells: those that set or changed it.
    looks_up: the names that it reads each time that it is called, if it is a function.
    """

    recipe: int = 0
    cells: frozenset[int] = frozenset()
    looks_up: frozenset[str] = frozenset()
    is_imported: bool = False
    is_random_generator: bool = False


UNSET = Value()
type Names = dict[str, Value]


class Run:
    """Cells in order, followed from the top without being run.

    names: as they stand after the last cell. inputs: for each cell, those that it took from above.
    """

    def __init__(self, cells: list[NotebookNode]) -> None:
        self.cells: list[NotebookNode] = []
        self.names: Names = {}
        self.inputs: list[Names] = []
        for cell in cells:
            self.add(cell)

    def add(self, cell: NotebookNode) -> None:
        above = dict(self.names)
        inputs: Names = {}
        for statement in statements(cell.source) if cell.cell_type == "code" else []:
            for name in self._follow(statement):
                inputs[name] = above.get(name, UNSET)
        self.cells.append(cell)
        self.inputs.append(inputs)

    def value(self, name: str) -> Value:
        return self.names.get(name, UNSET)

    def differences(self, names: Names) -> set[str]:
        return {name for name, value in names.items() if value.recipe != self.value(name).recipe}

    def _follow(self, statement: Statement) -> set[str]:
        """Set the statement's names. Returns the names that it reads from cells above."""
        here = frozenset([len(self.cells)])
        reads = set(statement.reads)
        while more := {*self.value(name).looks_up for name in reads} - reads:
            reads |= more
        acted_on = {name for name in statement.acts_on if not self.value(name).is_imported}
        drawn_from = {name for name in reads if self.value(name).is_random_generator}
        changes = (statement.changes | acted_on | drawn_from) - statement.sets
        reads |= changes & set(self.names)
        from_above = {name for name in reads if self.value(name).cells != here}

        recipe = hash((statement.text, *(self.value(name).recipe for name in sorted(reads))))
        for name in changes:
            old = self.value(name)
            self.names[name] = replace(old, recipe=recipe, cells=old.cells | here)
        for name in statement.sets:
            self.names[name] = Value(
                recipe,
                cells=here,
                looks_up=frozenset(statement.reads if statement.is_definition else ()),
                is_imported=statement.is_import,
                is_random_generator=statement.is_random_generator,
            )
        return from_above


def keep_dependencies(lesson: NotebookNode, own: list[NotebookNode], olds: list[Run]) -> list[str]:
    """Put into `lesson` what each of the `own` cells had in the old lesson that it comes from.

    The course's cells below get their own names back. Returns a sentence on each cell concerned.
    """
    owned = set(map(id, own))
    homes = {id(c): (old, j) for old in olds for j, c in enumerate(old.cells) if id(c) in owned}
    merged = Run(lesson.cells)
    run = Run([])
    put_back: set[int] = set()  # places in `run`
    notes = []
    for i, cell in enumerate(merged.cells):
        if id(cell) in homes:
            old, j = homes[id(cell)]
            unset = {name for name, value in old.inputs[j].items() if value == UNSET}
            changed = run.differences(old.inputs[j])
            if lost := changed - unset:
                put_back.update(_repeat(run, old, j, lost, _kept(_listed(lost))))
                notes.append(_kept_note(_listed(lost), opening(cell)))
            # The learner may have run the cell after one that is below it.
            changed |= merged.differences({name: old.value(name) for name in unset})
            if doubtful := changed & unset:
                notes.append(_check_note(_listed(doubtful), opening(cell)))
        else:
            changed = run.differences(merged.inputs[i])
            had_a_value = {name for name in changed if merged.inputs[i][name] != UNSET}
            if taken := {name for name in had_a_value if run.value(name).cells & put_back}:
                _repeat(run, merged, i, taken, _resumed(_listed(taken)))
        run.add(cell)
    lesson.cells = run.cells
    return notes


def _listed(names: set[str]) -> str:
    return listed(f"`{name}`" for name in sorted(names))


def _kept(names: str) -> str:
    return _(t"*An update changed {names}. Your cell needs the earlier code, so that comes first.*")


def _resumed(names: str) -> str:
    return _(t"*The lesson goes on with its own {names}.*")


def _kept_note(names: str, cell: str) -> str:
    return _(t"The course changed {names}. Your cell {cell} keeps the earlier code, just above it.")


def _check_note(names: str, cell: str) -> str:
    return _(
        t"The course changed {names}. Check your cell {cell}, which may now give other results."
    )


def _repeat(run: Run, home: Run, place: int, names: set[str], words: str) -> range:
    """Add to `run` the cells of `home` that gave these names to its cell at `place`.

    Returns their new places.
    """
    needed = {*home.inputs[place][name].cells for name in names}
    while more := _also_needed(run, home, needed, place):
        needed |= more
    run.add(new_markdown_cell(words, metadata={"tags": [ADDED]}))
    for i in sorted(needed):
        run.add(new_code_cell(home.cells[i].source, metadata={"tags": [ADDED]}))
    return range(len(run.cells) - len(needed), len(run.cells))


def _also_needed(run: Run, home: Run, needed: set[int], place: int) -> set[int]:
    """The sources of those inputs that `run` lacks, or that the `needed` cells would replace."""
    replaced = Run([home.cells[i] for i in needed]).names
    return {
        *value.cells
        for i in needed | {place}
        for name, value in home.inputs[i].items()
        if name in replaced or value.recipe != run.value(name).recipe
    } - needed
