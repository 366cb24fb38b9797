"""One pack: list the sets of items that fit it and are worth more than a floor."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from models.backpack.search.dominance import Dominance
from models.backpack.search.instance import Work, pauses
from models.backpack.search.sums import fullest, subset_sums
from models.backpack.search.table import ValueTable

LONGEST_TABLE = 12_000
MOST_ENTRIES = 500_000
LARGEST_SUM = 65_000
"""Beyond this capacity, looking up which loads can be made costs more than it saves."""
STEPS_IN_A_TURN = 64


class Pick(NamedTuple):
    """A set of items and its value."""

    value: int
    items: int


class Rate(NamedTuple):
    """So much value for so much weight."""

    value: int
    weight: int


def by_rate(weights: Sequence[int], values: Sequence[int], items: Iterable[int]) -> list[int]:
    """The items from the best for its weight to the worst. No proof rests on this order."""
    return sorted(items, key=lambda item: -values[item] / (weights[item] or 1e-30))


def going_rate(
    weights: Sequence[int], values: Sequence[int], items: Iterable[int], room: int
) -> Rate:
    """The value for its weight of the first item that greed has no room for."""
    for item in by_rate(weights, values, items):
        room -= weights[item]
        if room < 0:
            return Rate(max(values[item], 0), weights[item])
    return Rate(0, 1)


class Knapsack:
    """A depth-first search that builds itself tables when it finds the going hard.

    Weight is priced at the going rate. No set is worth more than the room it can fill, at that
    rate, plus all that its items earn above the rate, and this cuts most branches. Items far from
    the rate are decided first, and ties in the order given. For the close calls that come last, a
    table has the exact best value for any room; it takes in one more item whenever the search has
    done as much work as that costs.
    """

    def __init__(
        self, weights: Sequence[int], values: Sequence[int], items: Iterable[int], capacity: int
    ) -> None:
        """Prepare to choose among these items, for any room up to the capacity."""
        items = [item for item in items if weights[item] <= capacity]
        self.floor = 0
        """The value to beat. It may be raised during a search."""
        self._capacity = capacity
        self._rate = rate = going_rate(weights, values, items, capacity)
        gain = {item: values[item] * rate.weight - weights[item] * rate.value for item in items}
        items.sort(key=lambda item: -abs(gain[item]))
        self._items = items
        self._rows = [(1 << item, weights[item], values[item], gain[item] >= 0) for item in items]
        self._gains = [*accumulate((max(gain[item], 0) for item in items[::-1]), initial=0)][::-1]
        self._tables = {len(items): ValueTable([0], [0])}
        self._sums: list[int] = []
        self._entries = 0
        self._credit = 0

    def bound(self, room: int, depth: int = 0) -> int:
        """A value that the items from this depth on cannot exceed in this room."""
        if table := self._tables.get(depth):
            return table.best(room)
        if self._sums:
            room = fullest(self._sums[depth], room)
        return (room * self._rate.value + self._gains[depth]) // self._rate.weight

    def picks(
        self, room: int, floor: int, dominance: Mapping[int, Dominance] | None = None
    ) -> Iterator[Pick | None]:
        """Every set that fits the room and beats the floor, with None for a pause.

        Given the dominance among the items, it skips the sets that leave a better item behind.
        """
        self.floor = floor
        yield from self._list_sums()
        rows = self._rows
        bound = self.bound
        steps = 0
        rules = (
            [dominance[item] for item in self._items] if dominance else [Dominance()] * len(rows)
        )
        stack = [(0, room, 0, 0, 0)]
        while stack:
            steps += 1
            if steps % STEPS_IN_A_TURN == 0:
                yield from self._grow_tables()
            depth, room, value, taken, left = stack.pop()
            if value + bound(room, depth) <= self.floor:
                continue
            if depth == len(rows):
                yield Pick(value, taken)
                continue
            bit, weight, worth, promising = rows[depth]
            better, worse = rules[depth]
            below = len(stack)
            if not worse & taken:
                stack.append((depth + 1, room, value, taken, left | bit))
            if weight <= room and not better & left:
                take = (depth + 1, room - weight, value + worth, taken | bit, left)
                stack.insert(below + promising, take)

    def best(self, room: int, turns: float = math.inf) -> Work[Pick]:
        """The most valuable set that fits, or the best seen in so many turns."""
        best = Pick(0, 0)
        yield from self._list_sums()
        for floor in (self.bound(room) - 1, 0):  # The bound is often met, and quick to try.
            for turn, pick in enumerate(self.picks(room, floor)):
                if pick:
                    best = pick
                    self.floor = pick.value
                elif turn > turns:
                    break
                else:
                    yield None
            if best.items:
                break
        return best

    def _list_sums(self) -> Work[None]:
        """Work out, once, which loads the items from each depth on can make."""
        if not self._sums and self._capacity <= LARGEST_SUM:
            self._sums = yield from subset_sums([row[1] for row in self._rows], self._capacity)

    def _grow_tables(self) -> Iterator[None]:
        """Pause, then spend the work done since last time on tables for more of the items."""
        yield None
        self._credit += 3 * STEPS_IN_A_TURN
        while (depth := len(self._rows) - len(self._tables)) >= 0:
            table = self._tables[depth + 1]
            size = len(table.weights)
            if size > min(self._credit, LONGEST_TABLE) or self._entries > MOST_ENTRIES:
                return
            self._credit -= size
            self._entries += size
            _, weight, value, _ = self._rows[depth]
            self._tables[depth] = table.merged(table, weight, value, self._capacity)
            if size > 100:
                yield from pauses(2 * size)
