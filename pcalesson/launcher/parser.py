"""argparse, with its own words in the current language."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from ..locale import N_, _
from .console import gap

USAGE = "usage: "
ARGPARSE_WORDS = [
    N_("positional arguments"),
    N_("options"),
    N_("%(heading)s:"),
    N_("show this help message and exit"),
    N_("show program's version number and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
]


class Parser(argparse.ArgumentParser):
    def format_usage(self, formatter: argparse.HelpFormatter | None = None) -> str:
        return _with_its_label(super().format_usage(formatter))

    def format_help(self, formatter: argparse.HelpFormatter | None = None) -> str:
        return _with_its_label(super().format_help(formatter))


@contextmanager
def argparse_translated() -> Iterator[None]:
    """argparse looks its words up through its `_`, and has no catalogue of its own."""
    names = vars(argparse)
    own = getattr(argparse, "_", None)
    names["_"] = _
    try:
        yield
    finally:
        names["_"] = own


def _with_its_label(text: str) -> str:
    """The label takes the room of the English one, by which argparse has lined up the rest."""
    label = _("usage: ", "before a command's options")
    return text.replace(USAGE, label + gap(label, len(USAGE)), 1)
