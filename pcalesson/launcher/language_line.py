"""The line with which a notebook's first code cell chooses a language other than English."""

import re

from nbformat import NotebookNode

from ..locale import ENGLISH

IMPORT = "import pcalesson"
IMPORT_LINE = re.compile(rf"^{IMPORT}$\n?", re.MULTILINE)
LINE = re.compile(r"""\n*^pcalesson\.language\( *["'](\w+)["'] *\) *(#.*)?$""", re.MULTILINE)
USE = re.compile(r"(?<!from )(?<!import )\bpcalesson\.")  # of the name that IMPORT sets
# Where it fits: above the first use of the package, or else at the top.
PLACE = re.compile(r"^(?=(?:from|import) pcalesson\b)", re.MULTILINE)


def first_code_cell(notebook: NotebookNode) -> NotebookNode | None:
    return next((cell for cell in notebook.cells if cell.cell_type == "code"), None)


def chosen_in(notebook: NotebookNode) -> str:
    cell = first_code_cell(notebook)
    line = cell and LINE.search(cell.source)
    return line[1] if line else ENGLISH


def without(source: str, language: str) -> str:
    """Less each line that chooses this language."""
    rest = LINE.sub(lambda line: "" if line[1] == language else line[0], source)
    return source if rest == source else rest.lstrip("\n")


def choosing(source: str, language: str) -> str:
    """A first cell, made to choose this language and no other."""
    source = LINE.sub("", source)
    if not USE.search(source):
        source = IMPORT_LINE.sub("", source)
    if language == ENGLISH:
        return source
    line = f'pcalesson.language("{language}")'
    if IMPORT_LINE.search(source):
        return IMPORT_LINE.sub(f"{IMPORT}\n{line}\n", source, count=1)
    if PLACE.search(source):
        return PLACE.sub(f"{IMPORT}\n{line}\n", source, count=1)
    return f"{IMPORT}\n{line}\n{source}"
