"""Give each name one of its spots, clear of the other names. All lengths are in points."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ..require import Array
from .segments import Flags, cross, cut_by, overlap, padded
from .spots import Spots

MARGIN = np.array([-3, -0.5, 3, 0.5])  # around a name; two in a row must not read as one
AT_ONCE = 64  # spots that are tried together
NOWHERE = -1

# Costs, as in spots.py.
LEADER_OVER_A_LEADER = 25
BAD = 25  # a name fares badly if its spot costs this much more than its best
HIDDEN = 2000  # for the last name, and up to twice as much for the first

# How hard to try for the names that fare badly.
MOST_HELPED = 12
MOST_MOVED = 2  # names that make way for one
MOST_TRIES = 5
ROUNDS = 2


def choose(names: Sequence[Spots], taken: Array) -> list[int | None]:
    """For each name, which of its spots it gets, if any. None enters a box that is `taken`.

    The first names pick first. Then neighbours make way for those that fared badly.
    """
    room = Room([_clear_of(spots, taken) for spots in names])
    for name in range(len(names)):
        room.settle(name)
    for _ in range(ROUNDS):
        helped = [room.make_way_for(name) for name in room.faring_badly()[:MOST_HELPED]]
        if not any(helped):
            break
    return [None if choice == NOWHERE else int(choice) for choice in room.choices]


def _clear_of(spots: Spots, taken: Array) -> Spots:
    is_blocked = overlap(spots.claims, taken).any(axis=1) | cut_by(taken, spots.leaders).any(axis=0)
    return spots._replace(costs=np.where(is_blocked, np.inf, spots.costs))


class Room:
    """A panel that is being filled. No name covers another, or lies on another's leader line."""

    def __init__(self, names: Sequence[Spots]) -> None:
        count = len(names)
        self.names = names
        self.choices = np.full(count, NOWHERE)
        self.cost_if_hidden = HIDDEN * np.linspace(2, 1, count)
        self.costs = self.cost_if_hidden.copy()
        # One row for each name. A row of NaN meets nothing.
        self.claims, self.boxes, self.leaders = np.full((3, count, 4), np.nan)

    def settle(self, name: int) -> None:
        """Give a name the cheapest of its spots that are free, if there is any."""
        spots = self.names[name]
        best = NOWHERE
        lowest = np.inf
        for start in range(0, len(spots.costs), AT_ONCE):
            some = slice(start, start + AT_ONCE)
            if spots.costs[start:].min() >= lowest:
                break
            is_blocked = self._blockers(spots, some).any(axis=1)
            costs = np.where(is_blocked, np.inf, self._costs(spots, some))
            if costs.min() < lowest:
                best = start + int(costs.argmin())
                lowest = costs.min()
        self._put(name, best, lowest)

    def faring_badly(self) -> list[int]:
        """The worst come first."""
        excess = self.costs - [spots.costs.min(initial=np.inf) for spots in self.names]
        return [int(name) for name in np.argsort(-excess, kind="stable") if excess[name] > BAD]

    def make_way_for(self, name: int, is_second_move: bool = False) -> bool:
        """Move a name's neighbours, if that lowers the total cost. Returns whether it did."""
        choices = self.choices.copy()
        costs = self.costs.copy()
        was_hidden = choices[name] == NOWHERE
        self._put(name)
        for choice, cost, moved in self._tries(name, costs[name]):
            for other in moved:
                self._put(other)
            self._put(name, choice, cost)
            for other in moved:
                self.settle(other)
            lost = moved[self.choices[moved] == NOWHERE]
            if was_hidden and len(lost) == 1 and not is_second_move:
                self.make_way_for(lost[0], is_second_move=True)
            if self.costs.sum() < costs.sum() - 1:
                return True
            self._restore(choices, costs)
            self._put(name)
        self._restore(choices, costs)
        return False

    def _tries(self, name: int, cost: float) -> Iterator[tuple[int, float, NDArray[np.intp]]]:
        """Spots below this cost that few names block, with a different few for each."""
        spots = self.names[name]
        blockers = self._blockers(spots, slice(None))
        costs = self._costs(spots, slice(None))
        counts = blockers.sum(axis=1)
        hopeful = np.flatnonzero((counts <= MOST_MOVED) & (costs < cost))
        seen = set()
        for choice in hopeful[np.argsort((costs + BAD * counts)[hopeful], kind="stable")]:
            moved = np.flatnonzero(blockers[choice])
            if moved.tobytes() not in seen:
                seen.add(moved.tobytes())
                yield int(choice), costs[choice], moved
            if len(seen) == MOST_TRIES:
                return

    def _blockers(self, spots: Spots, some: slice) -> Flags:
        """For each of these spots, which names are in its way."""
        covers_a_name = overlap(spots.claims[some], self.claims)
        covers_a_leader = cut_by(padded(spots.boxes[some], 1), self.leaders)
        return covers_a_name | covers_a_leader | cut_by(self.boxes, spots.leaders[some]).T

    def _costs(self, spots: Spots, some: slice) -> Array:
        crossings = cross(spots.leaders[some], self.leaders).sum(axis=1)
        return spots.costs[some] + LEADER_OVER_A_LEADER * crossings

    def _put(self, name: int, choice: int = NOWHERE, cost: float = np.inf) -> None:
        spots = self.names[name]
        self.choices[name] = choice
        self.costs[name] = min(cost, self.cost_if_hidden[name])
        self.claims[name] = self.boxes[name] = self.leaders[name] = np.nan
        if choice != NOWHERE:
            self.claims[name] = spots.claims[choice] + MARGIN
            self.boxes[name] = padded(spots.boxes[choice], 1)
            if spots.need_leaders[choice]:
                self.leaders[name] = spots.leaders[choice]

    def _restore(self, choices: NDArray[np.intp], costs: Array) -> None:
        for name in np.flatnonzero(self.choices != choices):
            self._put(int(name), choices[name])
        self.costs = costs.copy()
