"""Which samples or features a chart names."""

from collections.abc import Iterable, Sequence
from numbers import Integral

import numpy as np
from numpy.typing import NDArray

from ..locale import _
from ..require import Array
from ..tables.shorten import some
from ..tables.table import without_unit

type Wanted = int | str | Iterable[object]  # a count, True or False for all or none, or names

MOST_NAMES = 200


class Choice:
    """Either those that the user lists, or the `count` that are most notable in the picture."""

    def __init__(self, wanted: Wanted, names: Sequence[str], option: str) -> None:
        """`option` is the keyword that `wanted` came by."""
        self.listed: NDArray[np.intp] | None = None
        if isinstance(wanted, bool | np.bool_):
            self.count = len(names) if wanted else 0
        elif isinstance(wanted, Integral) and int(wanted) >= 0:
            self.count = min(int(wanted), len(names))
        elif isinstance(wanted, Iterable):
            self.listed = _find([wanted] if isinstance(wanted, str) else wanted, names, option)
            self.count = len(self.listed)
        else:
            raise ValueError(_(t"{option} is {wanted!r}. Give a count, or a list of names."))
        if self.count > MOST_NAMES:
            raise ValueError(
                _(
                    t"A chart has room for {MOST_NAMES} names at most, but {option} asks for "
                    t"{self.count:,}. Give a smaller count, or a list of names."
                )
            )

    def among(self, notability: Array) -> NDArray[np.intp]:
        """The chosen places, with the most notable first."""
        chosen = self.listed
        if chosen is None:
            chosen = np.argpartition(-notability, max(self.count - 1, 0))[: self.count]
        return chosen[np.lexsort((chosen, -notability[chosen].round(9)))]


def _find(wanted: Iterable[object], names: Sequence[str], option: str) -> NDArray[np.intp]:
    place = {name: i for i, name in enumerate(map(without_unit, names))}
    place |= {name: i for i, name in enumerate(names)}
    listed = list(dict.fromkeys(map(str, wanted)))
    if unknown := [name for name in listed if name not in place]:
        raise ValueError(_(t"{option} lists {unknown[0]!r}, which is not among {some(names)}."))
    return np.array([place[name] for name in listed], dtype=np.intp)
