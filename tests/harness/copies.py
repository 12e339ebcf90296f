"""Checkouts and learners' copies, for the tests of the command."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import nbformat
import pytest

from pcalesson import check
from pcalesson.folders import ROOT, lesson_files
from pcalesson.launcher.saved_cells import exercise_name

VERSION_1 = "b07bfc5"
CENTRING, COVARIANCE = "01_centering.ipynb", "02_covariance.ipynb"
BY_HAND = 'answer = [[-2, -10], [-1, 10], [3, 0]]  # mine\ncheck("center_by_hand", answer)'


def new_checkout(folder):
    ignored = shutil.ignore_patterns(".*", "build", "node_modules", "pca-course", "__pycache__")
    shutil.copytree(ROOT, folder, ignore=ignored)
    shutil.copy(ROOT / ".gitignore", folder)
    return folder


def command(checkout, *arguments):
    """What the command of this checkout prints, errors included."""
    line = [sys.executable, "-X", "utf8", "-m", "pcalesson", *arguments]
    done = subprocess.run(line, cwd=checkout, capture_output=True, encoding="utf-8", timeout=60)
    assert "Traceback" not in done.stderr, done.stderr
    return done.stdout + done.stderr


def git(folder, *arguments):
    someone = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    line = ["git", *someone, *arguments]
    return subprocess.run(line, cwd=folder, capture_output=True, check=False)


def version_1_copy(folder):
    """The lessons byte for byte as the first release copied them."""
    folder.mkdir(exist_ok=True)
    if not shutil.which("git") or git(ROOT, "cat-file", "-e", VERSION_1).returncode:
        pytest.skip("the first release's lessons come from git's history")
    for lesson in lesson_files():
        if content := git(ROOT, "show", f"{VERSION_1}:notebooks/{lesson.name}").stdout:
            (folder / lesson.name).write_bytes(content)
    return folder


@contextmanager
def editing(path):
    notebook = nbformat.read(path, 4)
    yield notebook.cells
    nbformat.write(notebook, path)


def exercise(cells, name):
    return next(cell for cell in cells if exercise_name(cell) == name)


def run_cell(cell, source):
    """Type `source` into a cell and run it, as JupyterLab would save that."""
    *body, last = source.splitlines()
    names = {"check": check}
    exec("\n".join(["import numpy as np", *body]), names)
    shown = {"text/plain": repr(eval(last, names))}
    cell.source, cell.execution_count = source, 99
    cell.outputs = [nbformat.v4.new_output("execute_result", shown, execution_count=99)]


def answer(path, name="center_by_hand", source=BY_HAND):
    with editing(path) as cells:
        run_cell(exercise(cells, name), source)


def sources(path):
    return [cell.source for cell in nbformat.read(path, 4).cells]


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {os.path.relpath(path, folder): path.read_bytes() for path in files}
