"""Random choices that are the same on every machine and in every release.

They come from SHA-256, which a standard fixes. NumPy and `random` make no such promise.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256


class Dice:
    """The same `name` gives the same throws."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._throws = 0

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        self._throws += 1
        digest = sha256(f"{self._name}/{self._throws}".encode(errors="replace")).digest()
        return low + int.from_bytes(digest) % (high - low + 1)

    def several(self, count: int, low: int, high: int) -> list[int]:
        return [self.between(low, high) for _ in range(count)]

    def sign(self) -> int:
        return self.pick([-1, 1])

    def pick[T](self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled[T](self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(len(left))]
