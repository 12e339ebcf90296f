"""`--students` and `--exam`: write the files, replace none, and say what was written."""

import argparse
import csv
import secrets
from pathlib import Path

from ...locale import _
from ..console import printable
from ..files import write_whole
from ..refusal import Refusal, reason_for
from .class_list import read_names
from .exam import exam_files
from .notebooks import homework_files
from .sheets import sheets_for

THE_SIX_STEPS = ["centering", "covariance", "eigenvalues", "eigenvector", "choose_k", "scores"]
VERSIONS = 2
FRESH_SEEDS = 10**9  # too many for a student to try


def hand_out(folder: Path, options: argparse.Namespace) -> None:
    """With no seed, nobody can make the same papers beforehand."""
    seed = secrets.randbelow(FRESH_SEEDS) if options.seed is None else options.seed
    topics = options.topics or THE_SIX_STEPS
    if options.exam:
        versions = options.versions or VERSIONS
        _write_new(folder, exam_files(topics, versions, seed))
        papers, keys = folder / "papers", folder / "keys"
        print(_(t"Wrote the papers in {papers}"))
        print(_(t"Wrote their keys in {keys}"))
        print(_(t"Versions: {versions}. Open each in a browser to print it."))
    else:
        sheets = sheets_for(_names(options.students), topics, seed)
        _write_new(folder, homework_files(sheets))
        print(_(t"Wrote a notebook for each student in {folder}"))
        count, first, last = len(sheets), sheets[0].label, sheets[-1].label
        print(printable(_(t"Students: {count}, from {first} to {last}.")))
        for sheet in sheets:
            if sheet.namesake > 1:
                print(printable(_(t"{sheet.student} is on the list again, as {sheet.label}.")))
    again = f"--topics {','.join(topics)} --seed {seed}"
    if options.language:
        again += f" --language {options.language}"
    print(_(t"To get the same files again, use: {again}"))


def _names(path: Path) -> list[str]:
    try:
        return read_names(path.expanduser())
    except (OSError, ValueError, csv.Error) as error:
        raise Refusal(_(t"cannot read the class list {path}. {error}")) from error


def _write_new(folder: Path, files: dict[str, bytes]) -> None:
    """A file that is there already, with the very same content, is no obstacle."""
    try:
        there = [name for name in files if (folder / name).exists(follow_symlinks=False)]
        for name in there:
            path = folder / name
            if not path.is_file() or path.read_bytes() != files[name]:
                raise Refusal(
                    _(t"{path} is there already, so nothing was written. Name a new folder.")
                )
        for name in files.keys() - there:
            write_whole(folder / name, files[name])
    except OSError as error:
        reason = reason_for(error)
        raise Refusal(_(t"cannot write in {folder}: {reason}.")) from error
