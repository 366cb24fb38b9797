"""What a win costs from everywhere at once, if twists are ignored.

This is the solver's picture of floors, flooded backwards from the exam. One flood answers for every
room, which suits a review, and a search that wants to know how far it still has to go.

A set of things is a number with one bit for each.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from models.cancel import CancelCheck
from models.rush.rules.campus import EXAM, NEEDED, Campus, extras, keys_of
from models.rush.rules.position import Position

ALL_NEEDED = (1 << len(NEEDED)) - 1
_MOST_REMEMBERED = 20_000_000
"""Of the costs of single rooms, which keeps the floors of the largest map within 200 MB."""

Lying = frozenset[tuple[int, int]]
"""Things that are not held, each with the number of a room where it lies."""


def bits_for(keys: list[str]) -> dict[str, int]:
    """A bit for each thing that matters, the needed things first."""
    return {thing: 1 << n for n, thing in enumerate(dict.fromkeys([*NEEDED, *keys]))}


def cost_of(thing: int) -> int:
    """The actions that a thing costs. A key has two: the pick-up, and the drop before the exam."""
    return 1 if thing & ALL_NEEDED else 2


class CostsToWin:
    """The floors of one map. Each is flooded when it is first asked for."""

    def __init__(self, campus: Campus, cancel_check: CancelCheck) -> None:
        self.bits = bits_for(keys_of(campus.values()))
        self.number = {room: n for n, room in enumerate(campus)}
        self._cancel_check = cancel_check
        self._exams = [self.number[room.id] for room in campus.values() if room.course == EXAM]
        self._stocked = {room.id for room in campus.values() if self.held(room.items)}
        self._ways_in: list[list[tuple[int, int]]] = [[] for _ in campus]
        for n, room in enumerate(campus.values()):
            for _, to, key in room.doors:
                if to in campus:
                    self._ways_in[self.number[to]].append((n, self.bits[key] if key else 0))
        self.floor = lru_cache(_MOST_REMEMBERED // len(campus))(self._flood)

    def held(self, items: Iterable[str]) -> int:
        """The set of those items that matter."""
        return sum({self.bits.get(item, 0) for item in items})

    def lying(self, position: Position) -> Lying:
        """Where the things lie that the student does not hold."""
        return frozenset(
            (self.bits[item], self.number[room])
            for room in self._stocked.union(position.changed)
            for item in position.items_in(room)
            if item in self.bits and item not in position.backpack
        )

    def actions_left(self, position: Position) -> int | None:
        """The fewest actions that win a plain map from here."""
        floor = self.floor(self.held(position.backpack), self.lying(position))
        cost = floor[self.number[position.room]]
        return None if cost is None else cost + len(extras(position.backpack))

    def _flood(self, held: int, lying: Lying) -> list[int | None]:
        """For each room, what is left to pay for walks and for things not yet held."""
        # The rooms where this floor can be left, by what is still to pay there.
        exits: defaultdict[int, list[int]] = defaultdict(list)
        if held & ALL_NEEDED == ALL_NEEDED:
            exits[0] += self._exams
        things = {thing for thing, _ in lying}
        above = {thing: self.floor(held | thing, without(lying, thing)) for thing in things}
        for thing, room in lying:
            if (rest := above[thing][room]) is not None:
                exits[rest + cost_of(thing)].append(room)
        costs: list[int | None] = [None] * len(self._ways_in)
        ring: list[int] = []
        cost = min(exits, default=0)
        while ring or exits:
            self._cancel_check()
            reached = ring + exits.pop(cost, [])
            ring = []
            for room in reached:
                if costs[room] is None:
                    costs[room] = cost
                    ring += [other for other, key in self._ways_in[room] if key & held == key]
            cost += 1
        return costs


def without(lying: Lying, things: int) -> Lying:
    """What is left lying once these things are held."""
    return frozenset((thing, room) for thing, room in lying if not thing & things)
