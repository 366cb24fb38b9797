"""Bounds on what the decisions from some depth on can add, given the room that is left.

Each is a table for every depth, of rising weights with the most value that each can hold. One kind
pools the packs, and gives each piece its highest value. The other lets each pack choose alone, at
prices (see ``prices.py``), and so knows who doubles what and what is kept apart.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from models.backpack.search.choices import Choices, Piece
from models.backpack.search.instance import Work, pauses
from models.backpack.search.prices import FINE, opening_prices
from models.backpack.search.table import ValueTable

LONGEST_TABLE = 400
HOPELESS = -(10**30)
"""The bound where something that must be taken does not fit."""


def pooled_tables(choices: Choices) -> Work[list[ValueTable]]:
    """For each depth, the most that one pack as large as all of them could hold."""
    room = sum(choices.capacities)
    decisions = choices.decisions
    tables = [ValueTable([0], [0])] * (len(decisions) + 1)
    for depth, decision in reversed([*enumerate(decisions)]):
        table = tables[depth + 1] if decision.optional else ValueTable([0], [HOPELESS])
        for items, weight, values in decision.pieces:
            table = table.merged(tables[depth + len(items)], weight, max(values.values()), room)
        tables[depth] = table = table.thinned(LONGEST_TABLE)
        yield from pauses(2 * len(table.weights))
    return tables


class LagrangianBound(NamedTuple):
    """What the items cost and what the packs could profit, in ``FINE`` parts of a unit."""

    prices_from: list[int]
    """The sum of the prices from each depth on."""
    tables: list[list[ValueTable]]
    """By pack, and then by depth."""


class SubgradientSearch:
    """Raises the prices of items that several packs want, and lowers those that none does."""

    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        weights = [decision.weight for decision in choices.decisions]
        values = [FINE * decision.least_value for decision in choices.decisions]
        self._prices = opening_prices(weights, values, range(len(weights)), sum(choices.capacities))
        self._pace = 1.0
        self._bound = -HOPELESS
        self.lagrangian: LagrangianBound | None = None
        """The prices that have given the lowest bound."""

    def improve(self, rounds: int, floor: int) -> Work[None]:
        """Try to bring the bound down to a floor."""
        decisions, capacities, _ = self._choices
        for _ in range(rounds):
            prices = self._prices
            tables = []
            demand = [-1] * len(decisions)
            for pack in range(len(capacities)):
                tables.append((yield from self._profit_tables(pack)))
                for depth in self._best_load(pack, tables[pack]):
                    demand[depth] += 1
            tops = (each[0].best(room) for each, room in zip(tables, capacities, strict=True))
            bound = sum(prices) + sum(tops)
            if bound < self._bound:
                sums = [*accumulate(reversed(prices), initial=0)]
                self._bound = bound
                self.lagrangian = LagrangianBound(sums[::-1], tables)
            else:
                self._pace *= 0.85
            if bound // FINE <= floor or not self._adjust(demand, bound - FINE * floor):
                return

    def _adjust(self, demand: list[int], gap: int) -> bool:
        """Move the prices, if any has cause to. Only what must be taken may cost less than 0."""
        lowest = [0 if decision.optional else HOPELESS for decision in self._choices.decisions]
        rows = list(zip(demand, self._prices, lowest, strict=True))
        norm = sum([excess**2 for excess, price, low in rows if excess > 0 or price > low])
        step = self._pace * gap / max(norm, 1)
        self._prices = [max(low, price + int(step * excess)) for excess, price, low in rows]
        return norm > 0

    def _offers(self, pack: int, depth: int) -> list[tuple[Piece, int, int]]:
        """The pieces at a depth on which a pack profits, by how much, and where it goes on."""
        decision = self._choices.decisions[depth]
        offers = []
        for piece in decision.pieces:
            end = depth + len(piece.items)
            profit = FINE * piece.values.get(pack, HOPELESS) - sum(self._prices[depth:end])
            if profit > 0:
                offers.append((piece, profit, end + decision.rivals))
        return offers

    def _profit_tables(self, pack: int) -> Work[list[ValueTable]]:
        """For each depth, the most profit that a pack could make alone."""
        count = len(self._choices.decisions)
        room = self._choices.capacities[pack]
        tables = [ValueTable([0], [0])] * (count + 1)
        for depth in reversed(range(count)):
            table = tables[depth + 1]
            for piece, profit, after in self._offers(pack, depth):
                table = table.merged(tables[after], piece.weight, profit, room)
            tables[depth] = table.thinned(LONGEST_TABLE)
        yield from pauses(sum([5 + len(table.weights) for table in tables]))
        return tables

    def _best_load(self, pack: int, tables: Sequence[ValueTable]) -> list[int]:
        """The depths of the items that make a pack's best profit."""
        load: list[int] = []
        depth = 0
        room = self._choices.capacities[pack]
        while depth < len(tables) - 1:
            best = tables[depth + 1].best(room)
            taken = 0
            onward = depth + 1
            left = room
            for (items, weight, _), profit, after in self._offers(pack, depth):
                if weight <= room and (gain := profit + tables[after].best(room - weight)) > best:
                    best = gain
                    taken = len(items)
                    onward = after
                    left = room - weight
            load += range(depth, depth + taken)
            depth = onward
            room = left
        return load
