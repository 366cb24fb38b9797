"""The search for roomy packs: choose the items as if for one big pack, then share them out."""

from collections.abc import Iterator, Sequence

from models.backpack.search.dominance import find_dominance
from models.backpack.search.instance import Bounds, Instance, Loads, Work
from models.backpack.search.knapsack import Knapsack
from models.backpack.search.sums import BITS_IN_A_TURN, fullest, subset_sums
from models.bits import ascending

MOST_REMEMBERED = 1_000_000
"""How many weights the dead ends may hold in all."""


def search_pooled(instance: Instance, bounds: Bounds) -> Work[None]:
    """Walk the sets that fit the pooled packs, from the best down, until one can be split."""
    items = instance.portable
    room = sum(instance.capacities)
    pool = Knapsack(instance.weights, instance.values, items, room)
    splitter = Splitter(instance.weights, instance.capacities)
    bounds.rule_out_above(pool.bound(room))
    dominance = find_dominance(instance)
    for floor in bounds.floors():
        for pick in pool.picks(room, floor, dominance):
            if pick is None:
                yield None
            elif pick.value <= bounds.bound and (loads := (yield from splitter.split(pick.items))):
                bounds.offer(loads)
            pool.floor = max(floor, bounds.value)
        bounds.rule_out_above(floor)
        yield None


class Splitter:
    """Fills the packs one at a time, smallest first, wasting no more room than can be spared."""

    def __init__(self, weights: Sequence[int], capacities: Sequence[int]) -> None:
        self._weights = weights
        self._order = sorted(range(len(capacities)), key=capacities.__getitem__)
        self._rooms = sorted(capacities)
        self._dead_ends: set[tuple[int, ...]] = set()
        self._remembered = 0

    def split(self, items: int) -> Work[Loads | None]:
        """The load of each pack, or None if the items do not fit."""
        if not self._rooms:
            return None if items else ()
        heaviest_first = sorted(ascending(items), key=self._weights.__getitem__, reverse=True)
        loads = yield from self._fill(heaviest_first, 0)
        return loads and tuple(loads[self._order.index(pack)] for pack in range(len(loads)))

    def _fill(self, items: list[int], pack: int) -> Work[Loads | None]:
        """Put all the items into this pack and the larger ones."""
        rooms = self._rooms[pack:]
        weights = [self._weights[item] for item in items]
        spare = sum(rooms) - sum(weights)
        if spare < 0:
            return None
        if len(rooms) == 1:
            return (sum(1 << item for item in items),)
        if (key := (pack, *weights)) in self._dead_ends:
            return None
        yield None
        sums = yield from subset_sums(weights, rooms[-1])
        if sum(fullest(sums[0], room) for room in rooms) < sum(weights):
            return None
        if _too_many(weights, rooms):
            return None
        for load in self._loads(items, sums, rooms[0], spare):
            if load is None:
                yield None
            elif others := (yield from self._fill(_without(items, load), pack + 1)):
                return (load, *others)
        if self._remembered < MOST_REMEMBERED:
            self._remembered += len(key)
            self._dead_ends.add(key)
        return None

    def _loads(
        self, items: list[int], sums: list[int], room: int, spare: int
    ) -> Iterator[int | None]:
        """The ways to fill one pack to within the spare room, with None for a pause.

        Only loads to which nothing can be added are given, and of several items with the same
        weight the first ones are used.
        """
        turn = BITS_IN_A_TURN // (room + 15_000) + 1
        steps = 0
        stack = [(0, room, spare, 0, -1)]
        while stack:
            steps += 1
            if steps % turn == 0:
                yield None
            depth, room, spare, load, skipped = stack.pop()
            if room - fullest(sums[depth], room) > spare:
                continue
            if depth == len(items):
                yield load
                continue
            weight = self._weights[items[depth]]
            stack.append((depth + 1, room, min(spare, weight - 1), load, weight))
            if weight <= room and weight != skipped:
                stack.append((depth + 1, room - weight, spare, load | 1 << items[depth], -1))


def _without(items: list[int], load: int) -> list[int]:
    """The items that are not in the load."""
    return [item for item in items if not load >> item & 1]


def _too_many(falling_weights: list[int], rooms: list[int]) -> bool:
    """Whether, for some n, the packs cannot hold n items as heavy as the n heaviest."""
    return any(
        weight and sum([room // weight for room in rooms]) < count
        for count, weight in enumerate(falling_weights, 1)
    )
