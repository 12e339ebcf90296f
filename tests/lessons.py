"""The committed notebooks, as several test files need them."""

import re

import nbformat

from pcalesson.folders import lesson_files

LESSONS = {path.name[:2]: nbformat.read(path, 4) for path in lesson_files()}


def tagged(cell, tag):
    return tag in cell.metadata.get("tags", [])


def prose(number):
    return "\n\n".join(c.source for c in LESSONS[number].cells if c.cell_type == "markdown")


def python_blocks(markdown):
    return re.findall(r"```python\n(.*?)```", markdown, re.DOTALL)
