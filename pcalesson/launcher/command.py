"""The `pcalesson` command's options."""

import argparse
import io
import sys
from contextlib import suppress
from pathlib import Path

from .installation import package_version, program

# nbformat and JupyterLab are slow to import, and --help needs neither.
lazy from .actions import carry_out
lazy from .server import is_lab_option


def main(argv: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for names outside the code page
    options, for_lab = _parse(argv)
    with suppress(BrokenPipeError):  # as after | head
        carry_out(options, for_lab)


def _parse(argv: list[str] | None) -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog=program(),
        description="Open your copy of the PCA course in JupyterLab.",
        epilog="Other options go to JupyterLab. Write them with =, as in --port=8890.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("folder", nargs="?", type=Path, help="where your copy is kept (default: pca-course)")
    add("--version", action="version", version=f"pcalesson {package_version()}")
    add("--copy-only", action="store_true", help="copy the lessons that are missing, then stop")
    add("--no-solutions", action="store_true", help="make a homework copy, which keeps the hints")
    add("--update", action="store_true", help="bring newer lessons, keep your answers, then stop")
    add("--progress", action="store_true", help="show what a learner or a class has solved")
    add("--csv", type=Path, metavar="FILE", help="with --progress, save the table too")
    options, for_lab = parser.parse_known_args(argv)
    if options.csv and not options.progress:
        parser.error("--csv goes with --progress")
    if options.progress and (options.update or options.copy_only or options.no_solutions):
        parser.error("--progress only reads, so give it without the options that copy or update")
    if unknown := [option for option in for_lab if not is_lab_option(option)]:
        parser.error(f"{unknown[0]} is not an option. Write JupyterLab's with =, as in --port=8890")
    return options, for_lab
