"""The `pcalesson` command's options."""

import argparse
import io
import re
import sys
from contextlib import redirect_stderr, suppress
from pathlib import Path

from ..locale import ENGLISH, _, languages, listed, using
from .console import never_fail_to_print
from .installation import package_version, program
from .parser import Parser, argparse_translated

# nbformat and JupyterLab are slow to import, and --help needs neither.
lazy from ..practice.lessons import topic_called
lazy from .actions import carry_out, language_of_the_copy
lazy from .server import is_lab_option
lazy from .setting.sheets import MOST_PROBLEMS

MOST_VERSIONS = 2000
MOST_DIGITS = 30  # of a seed


def main(argv: list[str] | None = None) -> None:
    never_fail_to_print()
    words = sys.argv[1:] if argv is None else argv
    language = _language_in(words)
    with using(language or ENGLISH):
        with argparse_translated():
            options, for_lab = _parse(words) if language else _parse_for_the_copy(words)
        with suppress(BrokenPipeError):  # as after | head
            carry_out(options, for_lab)


def _language_in(argv: list[str]) -> str | None:
    """It is read first, since the help and the refusals of the other options are in it."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--language", nargs="?")
    language = parser.parse_known_args(argv)[0].language
    return language if language in languages() else None


def _parse_for_the_copy(argv: list[str]) -> tuple[argparse.Namespace, list[str]]:
    """Refuse bad options in the copy's language. That is slow to read, so try without it first."""
    try:
        with redirect_stderr(io.StringIO()):
            return _parse(argv)
    except SystemExit as stop:
        if not stop.code:  # after --help or --version
            raise
    with using(language_of_the_copy(argv)):
        return _parse(argv)


def _parse(argv: list[str]) -> tuple[argparse.Namespace, list[str]]:
    parser = Parser(
        prog=program(),
        description=_("Open your copy of the PCA course in JupyterLab."),
        epilog=_("Other options go to JupyterLab. Write them with =, as in --port=8890."),
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("folder", nargs="?", type=Path, help=_("where your copy is kept (default: pca-course)"))
    add("--version", action="version", version=f"pcalesson {package_version()}")
    codes = listed(languages())
    add(
        "--language", type=_language, metavar="CODE", help=_(t"one of {codes}; a copy remembers it")
    )
    add("--copy-only", action="store_true", help=_("copy the lessons that are missing, then stop"))
    add(
        "--no-solutions", action="store_true", help=_("make a homework copy, which keeps the hints")
    )
    add(
        "--update", action="store_true", help=_("bring newer lessons, keep your answers, then stop")
    )
    add("--progress", action="store_true", help=_("show what a learner or a class has solved"))
    add("--csv", type=Path, metavar="FILE", help=_("with --progress, save the table too"))
    add = parser.add_argument_group(_("for teachers: problems with fresh numbers")).add_argument
    add(
        "--students", type=Path, metavar="FILE", help=_("write homework for each name in this list")
    )
    add("--exam", action="store_true", help=_("write papers to print, and their keys"))
    add("--versions", type=_versions, metavar="N", help=_("with --exam, how many (default: 2)"))
    add(
        "--topics",
        type=_topics,
        metavar="A,B",
        help=_("a problem on each (default: the six steps)"),
    )
    add(
        "--seed",
        type=_seed,
        metavar="N",
        help=_("the same one gives the same files (default: new)"),
    )
    options, for_lab = parser.parse_known_args(argv)
    _check_setting(parser, options, for_lab)
    if options.csv and not options.progress:
        parser.error(_("--csv goes with --progress"))
    if options.progress and (options.update or options.copy_only or options.no_solutions):
        parser.error(_("--progress only reads, so give it without the options that copy or update"))
    if unknown := [option for option in for_lab if not is_lab_option(option)]:
        option = unknown[0]
        parser.error(_(t"{option} is not an option. Write JupyterLab's with =, as in --port=8890"))
    return options, for_lab


def _check_setting(
    parser: argparse.ArgumentParser, options: argparse.Namespace, for_lab: list[str]
) -> None:
    """Refuse what does not go with --students or --exam, or makes no sense without them."""
    if options.versions and not options.exam:
        parser.error(_("--versions goes with --exam"))
    if not options.students and not options.exam:
        if options.topics or options.seed is not None:
            parser.error(_("--topics and --seed go with --students or --exam"))
        return
    if options.students and options.exam:
        parser.error(_("give either --students or --exam"))
    if options.progress or options.update or options.copy_only or options.no_solutions:
        parser.error(_("--students and --exam go only with --topics, --seed and --versions"))
    if for_lab:
        parser.error(_(t"{for_lab[0]} does not go with --students or --exam"))
    if not options.folder:
        parser.error(_("name the folder to write in, as in: week1 --students names.txt"))


def _language(code: str) -> str:
    if code not in languages():
        known = listed(map(repr, languages()))
        message = _(t"The course has no language {code!r}. Choose from {known}.")
        raise argparse.ArgumentTypeError(message)
    return code


def _topics(text: str) -> list[str]:
    names = re.sub("[,，、]", " ", text).split()
    if not 1 <= len(names) <= MOST_PROBLEMS:
        raise argparse.ArgumentTypeError(_(t"give 1 to {MOST_PROBLEMS}, with commas between them"))
    try:
        for name in names:
            topic_called(name)
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from error
    return names


def _versions(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_VERSIONS:
        raise argparse.ArgumentTypeError(_(t"give a whole number from 1 to {MOST_VERSIONS}"))
    return int(text)


def _seed(text: str) -> int:
    if not text.isdecimal() or len(text) > MOST_DIGITS:
        raise argparse.ArgumentTypeError(_(t"give a whole number of 1 to {MOST_DIGITS} digits"))
    return int(text)
