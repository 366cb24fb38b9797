"""The search that proves nothing but finds good packings early: empty some packs, refill them."""

from collections.abc import Sequence

from models.backpack.search.instance import Bounds, Instance, Loads, Work, pauses, total
from models.backpack.search.knapsack import Knapsack, by_rate
from models.seeded_random import SeededRandom

TURNS_FOR_A_PACK = 150


def top_up(instance: Instance, loads: Loads) -> Loads:
    """Add whatever still fits, the best for its weight first, each to the tightest pack."""
    weights = instance.weights
    new = list(loads)
    rooms = [
        room - total(weights, load) for room, load in zip(instance.capacities, loads, strict=True)
    ]
    for item in by_rate(weights, instance.values, instance.portable):
        fitting = [(room, pack) for pack, room in enumerate(rooms) if weights[item] <= room]
        if fitting and not sum(loads) >> item & 1:
            _, pack = min(fitting)
            new[pack] |= 1 << item
            rooms[pack] -= weights[item]
    return tuple(new)


def search_by_refilling(instance: Instance, bounds: Bounds) -> Work[None]:
    """Fill every pack in turn, then keep refilling a few at a time. It never ends."""
    rng = SeededRandom("refill")
    packs = sorted(range(len(instance.capacities)), key=instance.capacities.__getitem__)
    emptied = packs
    barred = 0
    while True:
        items = rng.shuffled(range(len(instance.weights)))
        bounds.offer((yield from _refill(instance, bounds.loads, emptied, items, barred)))
        emptied = rng.shuffled(packs)[: rng.between(2, 3)]
        barred = sum(rng.chance(0.15) << item for item in items)
        yield None


def _refill(
    instance: Instance, loads: Loads, packs: Sequence[int], items: Sequence[int], barred: int
) -> Work[Loads]:
    """Empty the packs and give each the best that is left, the first without the barred items."""
    new = [0 if pack in packs else load for pack, load in enumerate(loads)]
    for pack in packs:
        gone = sum(new) | barred
        room = instance.capacities[pack]
        free = [item for item in items if not gone >> item & 1]
        knapsack = Knapsack(instance.weights, instance.values, free, room)
        yield from pauses(10 * len(free))
        new[pack] = (yield from knapsack.best(room, TURNS_FOR_A_PACK)).items
        barred = 0
    return tuple(new)
