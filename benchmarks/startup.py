"""Run All, as a multiple of a kernel that only imports; `import pcalesson`, of `import numpy`."""

import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter
from typing import Any

import nbformat
from nbclient import NotebookClient

from pcalesson.folders import lesson_files


def run_all(notebook: Any) -> float:
    """From starting the kernel to the end of the last cell."""
    marks = [perf_counter()]
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(notebook, timeout=120, resources={"metadata": {"path": folder}})
        client.on_cell_executed = lambda **_: marks.append(perf_counter())
        client.execute(stderr=subprocess.DEVNULL)
    return marks[-1] - marks[0]


def import_time(module: str) -> float:
    code = f"from time import perf_counter as now; t = now(); import {module}; print(now() - t)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


def main() -> None:
    imports = nbformat.v4.new_code_cell("import numpy, matplotlib.pyplot, ipywidgets")
    bare = nbformat.v4.new_notebook(cells=[imports])
    for path in lesson_files():
        pairs = [(run_all(nbformat.read(path, 4)), run_all(bare)) for _ in range(3)]
        ours, floor = map(median, zip(*pairs, strict=True))
        print(f"{path.stem:22} {ours:5.2f} s {floor:5.2f} s {ours / floor:4.1f}x")
    pairs = [(import_time("pcalesson"), import_time("numpy")) for _ in range(15)]
    ours, floor = map(median, zip(*pairs, strict=True))
    print(f"{'import pcalesson':22} {ours:5.3f} s {floor:5.3f} s {ours / floor:4.2f}x")
