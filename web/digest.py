"""Runs in the page. Tells whether a cell has changed, in place, what the cells above it made."""

import random
import sys
from hashlib import sha256
from pickle import Pickler
from types import FunctionType, ModuleType, SimpleNamespace


def digest(names: dict[str, object]) -> bytes | None:
    """A hash of all that these names hold. None if there is something that cannot be read."""
    values = [value for name, value in names.items() if not name.startswith("__")]
    total = sha256()
    try:
        _Reader(SimpleNamespace(write=total.update), protocol=5).dump([values, _random_states()])
    except Exception:  # such as a generator, or whatever a learner's own class raises
        return None
    return total.digest()


class _Reader(Pickler):
    """Pickle gives only the name of a function or a class, but a lesson's own can hold values."""

    def persistent_id(self, thing: object) -> object:
        if not isinstance(thing, ModuleType | FunctionType | type):
            return None
        if isinstance(thing, ModuleType) or thing.__module__ != "__main__":
            return id(thing)
        held = [value for name, value in vars(thing).items() if not name.startswith("__")]
        if isinstance(thing, FunctionType):
            held += [thing.__defaults__, thing.__kwdefaults__]
            held += [cell.cell_contents for cell in thing.__closure__ or ()]
        return held


def _random_states() -> list[object]:
    """A cell above may have set a seed."""
    numpy_random = sys.modules.get("numpy.random")
    return [random.getstate(), numpy_random and numpy_random.get_state()]
