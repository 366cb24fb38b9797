"""Greed and then hill climbing, which is how people solve plain levels."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache, partial
from itertools import permutations

from models.backpack.advice.greedy import grab
from models.backpack.rules.level import Level
from models.backpack.rules.order import Order
from models.backpack.rules.packing import quarrel, value_in
from models.backpack.search.instance import Loads, loads_of
from models.bits import ascending


def local_search_values(level: Level) -> Iterator[Decimal]:
    """What local search carries at each of its steps, for every order of the packs.

    It packs what is required, and then by value per kg into the first pack that takes each. Then
    it changes the places of the one or two items that gain most, for as long as any do.
    """
    packs = range(len(level.travellers))
    evaluator = _Evaluator(level)
    starts = (grab(level, Order.VALUE_PER_KG, partial(_rank, way)) for way in permutations(packs))
    seen = set()
    for start in filter(None, starts):
        loads = loads_of(start, len(packs))
        while loads not in seen:
            seen.add(loads)
            yield evaluator.value(loads)
            loads = max((loads, *evaluator.neighbours(loads)), key=evaluator.value)


def _rank(way: tuple[int, ...], room: Decimal, pack: int) -> int:
    return way.index(pack)


def _moved(loads: Loads, item: int, place: int | None) -> Loads:
    """The same loads with one item somewhere else."""
    bit = 1 << item
    return tuple([load | bit if pack == place else load & ~bit for pack, load in enumerate(loads)])


class _Evaluator:
    """Weighs and values loads, each only once."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._value_in = cache(self._assess)

    def value(self, loads: Loads) -> Decimal:
        """What the loads are worth together: minus infinity if one breaks a rule."""
        return sum(map(self._value_in, range(len(loads)), loads), Decimal(0))

    def neighbours(self, loads: Loads) -> Iterator[Loads]:
        """The loads with one or two items in other places, legal or not."""
        moves = [
            (item, place)
            for item, thing in enumerate(self._level.items)
            for place in (*range(len(loads)), None)
            if (place is not None or not thing.required) and _moved(loads, item, place) != loads
        ]
        for item, place in moves:
            once = _moved(loads, item, place)
            yield once
            yield from (_moved(once, *move) for move in moves if move[0] > item)

    def _assess(self, pack: int, load: int) -> Decimal:
        level = self._level
        items = ascending(load)
        if sum(level.items[item].weight for item in items) > level.travellers[pack].capacity:
            return Decimal("-Infinity")
        packing = tuple(pack if load >> item & 1 else None for item in range(len(level.items)))
        if any(quarrel(level, packing, item) is not None for item in items):
            return Decimal("-Infinity")
        return value_in(level, packing, pack)
