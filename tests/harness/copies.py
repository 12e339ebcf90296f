"""Checkouts and learners' copies, for the tests of the command."""

import io
import os
import shutil
import subprocess
import tarfile
from contextlib import contextmanager, redirect_stdout
from functools import cache

import nbformat
import pytest

from pcalesson import check, folders
from pcalesson.folders import ROOT
from pcalesson.launcher.command import main
from pcalesson.launcher.origin import Origin, fingerprints
from pcalesson.launcher.saved_cells import exercise_name

RELEASES = {"0.1.0": "b07bfc5", "0.2.0": "932daa9", "0.3.0": "126774b"}
CENTRING = "01_centering.ipynb"
COVARIANCE = "02_covariance.ipynb"
BY_HAND = 'answer = [[-2, -10], [-1, 10], [3, 0]]  # mine\ncheck("center_by_hand", answer)'


def new_checkout(folder):
    ignored = shutil.ignore_patterns(".*", "build", "node_modules", "pca-course", "__pycache__")
    shutil.copytree(ROOT, folder, ignore=ignored)
    shutil.copy(ROOT / ".gitignore", folder)
    return folder


def small_checkout(folder, lessons=(CENTRING, COVARIANCE)):
    """What `command` reads of a checkout, with only these lessons."""
    (folder / "notebooks").mkdir(parents=True)
    (folder / "docs").mkdir()
    for name in "pyproject.toml", "docs/glossary.md", *(f"notebooks/{one}" for one in lessons):
        shutil.copy(ROOT / name, folder / name)
    return folder


def command(checkout, *arguments):
    """What the command prints in this checkout, with its reason if it refuses."""
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(io.StringIO()) as said:
        patch.chdir(checkout)
        patch.setattr(folders, "ROOT", checkout)
        patch.setattr(folders, "DOCS", checkout / "docs")
        patch.setattr(folders, "NOTEBOOKS", checkout / "notebooks")
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as refusal:
            print(refusal.code)
    return said.getvalue()


def git(folder, *arguments):
    someone = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    line = ["git", *someone, *arguments]
    return subprocess.run(line, cwd=folder, capture_output=True, check=False)


@cache
def released_files(version):
    """The package, the data and the lessons of an earlier release, by their paths."""
    if not shutil.which("git") or git(ROOT, "cat-file", "-e", RELEASES[version]).returncode:
        pytest.skip("earlier releases come from git's history")
    archive = git(ROOT, "archive", RELEASES[version], "pcalesson", "data", "notebooks").stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        return {one.name: files.extractfile(one).read() for one in files if one.isfile()}


def old_lessons(folder, version="0.1.0", lessons=None):
    """An earlier release's lessons, or those that are named, byte for byte."""
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in released_files(version).items():
        name = path.removeprefix("notebooks/")
        if name.endswith(".ipynb") and (lessons is None or name in lessons):
            (folder / name).write_bytes(content)
    return folder


def old_package(folder, version):
    """An earlier release, which Python imports when it is started in `folder`."""
    for path, content in released_files(version).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


@contextmanager
def editing(path, refresh=False):
    """With `refresh`, the new text is recorded as the course's, as tools/refresh.py does it."""
    notebook = nbformat.read(path, 4)
    yield notebook.cells
    if refresh:
        Origin(fingerprints(notebook)).write_into(notebook)
    nbformat.write(notebook, path)


def exercise(cells, name):
    return next(cell for cell in cells if exercise_name(cell) == name)


def run_cell(cell, source):
    """Type `source` into a cell and run it, as JupyterLab would save that."""

    def saving_check(name, answer):
        verdict = check(name, answer)
        cell.outputs.append(nbformat.v4.new_output("display_data", verdict.bundle()))
        return verdict

    cell.update(source=source, execution_count=99, outputs=[])
    try:
        exec(f"import numpy as np\n{source}", {"check": saving_check})
    except Exception as error:
        stop = nbformat.v4.new_output("error", ename=type(error).__name__, evalue="", traceback=[])
        cell.outputs.append(stop)
    return cell


def answer(path, name="center_by_hand", source=BY_HAND):
    with editing(path) as cells:
        run_cell(exercise(cells, name), source)


def sources(path):
    return [cell.source for cell in nbformat.read(path, 4).cells]


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {os.path.relpath(path, folder): path.read_bytes() for path in files}
