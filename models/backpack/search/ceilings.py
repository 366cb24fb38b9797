"""Bounds on what the decisions from some depth on can add, given the room that is left.

Each is a table for every depth, of rising weights with the most value that each can hold. One kind
pools the packs, and gives each piece its highest value. The other lets each pack shop alone, at
prices (see ``prices.py``), and so knows who doubles what and what is kept apart.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from models.backpack.search.choices import Choices, Piece
from models.backpack.search.instance import Work, rest
from models.backpack.search.knapsack import going_rate
from models.backpack.search.prices import FINE

LONGEST_TABLE = 400
HOPELESS = -(10**30)
"""The ceiling where something that must be taken does not fit."""


class Table(NamedTuple):
    """Rising weights, and for each the most value that so much room can hold."""

    weights: list[int]
    values: list[int]

    def best(self, room: int) -> int:
        """The most that fits this room."""
        return self.values[bisect_right(self.weights, room) - 1]

    def merged(self, other: "Table", weight: int, value: int, capacity: int) -> "Table":
        """The better of this table, and of the other one with one more piece.

        A table that grows too long is thinned. Each value moves down to its neighbour's weight,
        so the table may promise too much, but never too little.
        """
        fitting = bisect_right(other.weights, capacity - weight)
        loads = self.weights + [load + weight for load in other.weights[:fitting]]
        worths = self.values + [worth + value for worth in other.values[:fitting]]
        weights, values = [0], [worths[0]]
        for entry in sorted(range(len(loads)), key=loads.__getitem__):
            if worths[entry] > values[-1]:
                weights.append(loads[entry])
                values.append(worths[entry])
        if len(weights) > LONGEST_TABLE:
            return Table(weights[::2], [*values, values[-1]][1::2])
        return Table(weights, values)


def pooled_tables(choices: Choices) -> Work[list[Table]]:
    """For each depth, the most that one pack as large as all of them could hold."""
    room, decisions = sum(choices.capacities), choices.decisions
    tables = [Table([0], [0])] * (len(decisions) + 1)
    for depth, decision in reversed([*enumerate(decisions)]):
        table = tables[depth + 1] if decision.optional else Table([0], [HOPELESS])
        for items, weight, values in decision.pieces:
            table = table.merged(tables[depth + len(items)], weight, max(values.values()), room)
        tables[depth] = table
        yield from rest(2 * len(table.weights))
    return tables


class Market(NamedTuple):
    """What the items cost and what the packs could profit, in ``FINE`` parts of a unit."""

    prices_from: list[int]
    """The sum of the prices from each depth on."""
    tables: list[list[Table]]
    """By pack, and then by depth."""


class Haggler:
    """Raises the prices of items that several packs want, and lowers those that none does."""

    def __init__(self, choices: Choices) -> None:
        """Open at what each item is worth above the going rate for its weight."""
        self._choices = choices
        self._prices = _opening_prices(choices)
        self._pace = 1.0
        self._bound = -HOPELESS
        self.market: Market | None = None
        """The prices that have given the lowest bound."""

    def haggle(self, rounds: int, floor: int) -> Work[None]:
        """Try to bring the bound down to a floor."""
        decisions, capacities, _ = self._choices
        for _ in range(rounds):
            prices, tables = self._prices, []
            demand = [-1] * len(decisions)
            for pack in range(len(capacities)):
                tables.append((yield from self._shop(pack)))
                for depth in self._basket(pack, tables[pack]):
                    demand[depth] += 1
            tops = (each[0].best(room) for each, room in zip(tables, capacities, strict=True))
            bound = sum(prices) + sum(tops)
            if bound < self._bound:
                sums = [*accumulate(reversed(prices), initial=0)]
                self._bound, self.market = bound, Market(sums[::-1], tables)
            else:
                self._pace *= 0.85
            if bound // FINE <= floor or not self._adjust(demand, bound - FINE * floor):
                return

    def _adjust(self, demand: list[int], gap: int) -> bool:
        """Move the prices, if any has cause to. Only what must be taken may cost less than 0."""
        lowest = [0 if decision.optional else HOPELESS for decision in self._choices.decisions]
        rows = list(zip(demand, self._prices, lowest, strict=True))
        unrest = sum([excess**2 for excess, price, low in rows if excess > 0 or price > low])
        step = self._pace * gap / max(unrest, 1)
        self._prices = [max(low, price + int(step * excess)) for excess, price, low in rows]
        return unrest > 0

    def _offers(self, pack: int, depth: int) -> list[tuple[Piece, int, int]]:
        """The pieces at a depth on which a pack profits, by how much, and where it goes on."""
        decision, offers = self._choices.decisions[depth], []
        for piece in decision.pieces:
            end = depth + len(piece.items)
            profit = FINE * piece.values.get(pack, HOPELESS) - sum(self._prices[depth:end])
            if profit > 0:
                offers.append((piece, profit, end + decision.rivals))
        return offers

    def _shop(self, pack: int) -> Work[list[Table]]:
        """For each depth, the most profit that a pack could make alone."""
        count, room = len(self._choices.decisions), self._choices.capacities[pack]
        tables = [Table([0], [0])] * (count + 1)
        for depth in reversed(range(count)):
            table = tables[depth + 1]
            for piece, profit, after in self._offers(pack, depth):
                table = table.merged(tables[after], piece.weight, profit, room)
            tables[depth] = table
        yield from rest(sum([5 + len(table.weights) for table in tables]))
        return tables

    def _basket(self, pack: int, tables: Sequence[Table]) -> list[int]:
        """The depths of the items that make a pack's best profit."""
        basket: list[int] = []
        depth, room = 0, self._choices.capacities[pack]
        while depth < len(tables) - 1:
            best, taken, onward, left = tables[depth + 1].best(room), 0, depth + 1, room
            for (items, weight, _), profit, after in self._offers(pack, depth):
                if weight <= room and (gain := profit + tables[after].best(room - weight)) > best:
                    best, taken, onward, left = gain, len(items), after, room - weight
            basket += range(depth, depth + taken)
            depth, room = onward, left
        return basket


def _opening_prices(choices: Choices) -> list[int]:
    """What each item is worth to any pack, above the going rate for its weight."""
    weights = [decision.weight for decision in choices.decisions]
    values = [0] * len(weights)
    for depth, decision in enumerate(choices.decisions):
        if decision.pieces and len(decision.pieces[0].items) == 1:
            values[depth] = FINE * min(decision.pieces[0].values.values())
    rate = going_rate(weights, values, range(len(weights)), sum(choices.capacities))
    return [max(0, v - w * rate.value // rate.weight) for v, w in zip(values, weights, strict=True)]
