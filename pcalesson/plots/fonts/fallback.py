"""Give Matplotlib the course's font. Importing this does not import Matplotlib."""

import sys
from dataclasses import replace
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

lazy from matplotlib import rcParams
lazy from matplotlib.font_manager import FontEntry, fontManager

from . import FAMILY, FILE

FONT_MANAGER = "matplotlib.font_manager"  # no figure is made before this is imported
WEIGHTS = range(100, 1000, 100)


@cache
def own_font() -> str:
    """Its family's name, which Matplotlib knows from now on."""
    fontManager.ttflist.append(FontEntry(str(FILE), name=FAMILY, weight=400, size="scalable"))
    return in_every_weight(FAMILY)


def in_every_weight(family: str) -> str:
    """Let a family's nearest weight stand for any that it lacks, or Matplotlib would warn."""
    faces = {int(font.weight): font for font in fontManager.ttflist if font.name == family}
    for weight in set(WEIGHTS) - set(faces):
        nearest = min(faces, key=lambda other: abs(other - weight))
        fontManager.ttflist.append(replace(faces[nearest], weight=weight))
    return family


def use_in_all_plots(wanted: bool) -> None:
    """Make it the last of the fonts in Matplotlib's settings, or take it out of them again."""
    if Waiter in sys.meta_path:
        sys.meta_path.remove(Waiter)
    if FONT_MANAGER in sys.modules:
        others = [family for family in rcParams["font.family"] if family != FAMILY]
        rcParams["font.family"] = [*others, own_font()] if wanted else others
    elif wanted:
        sys.meta_path.insert(0, Waiter)


class Waiter:
    """Adds the font when Matplotlib is imported, so that whoever draws nothing never loads that."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        if name != FONT_MANAGER:
            return None
        sys.meta_path.remove(Waiter)
        spec: Any = find_spec(name)
        load = spec.loader.exec_module

        def load_and_add(module: ModuleType) -> None:
            del spec.loader.exec_module
            load(module)
            use_in_all_plots(True)

        spec.loader.exec_module = load_and_add
        return spec
