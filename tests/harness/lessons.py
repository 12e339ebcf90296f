"""The committed notebooks, as several test files need them."""

import re

import nbformat

from pcalesson.folders import lesson_files

LESSONS = {path.name[:2]: nbformat.read(path, 4) for path in lesson_files()}
EARLIER = {"lose_digits"}  # explorers that only earlier copies of the lessons call
NUMBER = r"(?<![\w.])\d+(?:\.\d+)?%?"


def prose(number):
    return "\n\n".join(c.source for c in LESSONS[number].cells if c.cell_type == "markdown")


def python_blocks(markdown):
    return re.findall(r"```python\n(.*?)```", markdown, re.DOTALL)


def unclaimed_numbers(number, claims):
    """Decimals and percentages that are not in `claims`, printed by the lesson, or targets."""
    outputs = [o for cell in LESSONS[number].cells for o in cell.get("outputs", [])]
    printed = " ".join(o.get("text") or o["data"]["text/plain"] for o in outputs)
    known = {"80%", "90%", "95%", "100%", *re.findall(NUMBER, " ".join(claims))}
    for token in re.findall(NUMBER, printed):
        value, unit = float(token.rstrip("%")), "%" if token.endswith("%") else ""
        known |= {token, *(f"{value:.{d}f}{unit}" for d in range(4))}
    teaching = re.sub(r"## Exercises.*?(?=\n## |\Z)", "", prose(number), flags=re.DOTALL)
    return {n for n in re.findall(NUMBER, teaching) if "." in n or "%" in n} - known
