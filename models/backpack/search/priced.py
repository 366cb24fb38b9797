"""The search for tight packs: put a price on each item, and let each pack choose for itself."""

from functools import reduce
from operator import itemgetter, or_

from models.backpack.search.dominance import contenders
from models.backpack.search.instance import Bounds, Instance, Work, pauses, total
from models.backpack.search.knapsack import Knapsack
from models.backpack.search.prices import FINE, PricedLoad, adjust_prices, opening_prices, profits
from models.bits import ascending

MOST_LOADS = 20_000
"""For one pack. A pack with more good loads than this is roomy, and best left to other searches."""
MOST_ITEMS_IN_A_LOAD = 40

Option = tuple[int, int]
"""What a load loses against its pack's best profit, and its items."""


def search_priced(instance: Instance, bounds: Bounds) -> Work[None]:
    """For ever lower floors, list the loads within the budget and try to combine them."""
    items = contenders(instance)
    values = [FINE * value for value in instance.values]
    prices = opening_prices(instance.weights, values, items, sum(instance.capacities))
    gains = [value - price for value, price in zip(values, prices, strict=True)]
    knapsack = Knapsack(instance.weights, gains, items, max(instance.capacities))
    tops = []
    for room in instance.capacities:
        tops.append((yield from knapsack.best(room)).value)
    bound = sum(prices) + sum(tops)
    adjusted = prices
    bounds.rule_out_above(bound // FINE)
    for floor in bounds.floors():
        loads = []
        for room, top in zip(instance.capacities, tops, strict=True):
            each = yield from _loads(knapsack, room, values, bound - top, floor, bounds)
            if each is None:
                return
            loads.append(each)
        adjusted = yield from adjust_prices(loads, adjusted, FINE * (max(floor, bounds.value) + 1))
        if all(loads):
            yield from _Combiner(bounds, floor, adjusted).search(loads)
        bounds.rule_out_above(floor)


def _loads(
    knapsack: Knapsack, room: int, values: list[int], others: int, floor: int, bounds: Bounds
) -> Work[list[PricedLoad] | None]:
    """One pack's loads that could beat the floor, or None if there are too many to keep.

    ``others`` is the most that the prices and the other packs can add to a load's profit.
    """

    def too_little() -> int:
        """The highest profit that is of no use. It rises as other searches find packings."""
        return FINE * (max(floor, bounds.value) + 1) - others - 1

    loads = []
    for pick in knapsack.picks(room, too_little()):
        if pick:
            loads.append(PricedLoad(total(values, pick.items), pick.items, ascending(pick.items)))
            if len(loads) > MOST_LOADS or pick.items.bit_count() > MOST_ITEMS_IN_A_LOAD:
                return None
        if not pick or len(loads) % 16 == 0:
            yield None
            knapsack.floor = too_little()
    return loads


class _Combiner:
    """Chooses loads that share no item, depth first, always for the pack with the fewest left."""

    def __init__(self, bounds: Bounds, floor: int, prices: list[int]) -> None:
        self._bounds = bounds
        self._floor = floor
        self._prices = prices

    def search(self, loads: list[list[PricedLoad]]) -> Work[None]:
        """Offer the bounds the best combination that beats the floor, if there is one."""
        bound = sum(self._prices)
        options = {}
        for pack, each in enumerate(loads):
            gains = yield from profits(each, self._prices)
            top = max(gains)
            bound += top
            options[pack] = sorted(
                (top - gain, load.items) for gain, load in zip(gains, each, strict=True)
            )
            yield from pauses(3 * len(each))
        priced = sum(1 << item for item, price in enumerate(self._prices) if price)
        yield from self._choose(options, {}, priced, bound)

    def _choose(
        self, options: dict[int, list[Option]], chosen: dict[int, int], priced: int, bound: int
    ) -> Work[None]:
        """Complete the chosen loads. ``priced`` holds the items that cost something to leave."""
        if not options:
            self._bounds.offer(tuple(chosen[pack] for pack in sorted(chosen)))
            return
        yield from pauses(sum(map(len, options.values())))
        wanted = reduce(or_, [reduce(or_, map(itemgetter(1), each)) for each in options.values()])
        bound -= total(self._prices, priced & ~wanted)
        priced &= wanted
        pack = min(options, key=lambda pack: len(options[pack]))
        others = {other: each for other, each in options.items() if other != pack}
        least = sum(each[0][0] for each in others.values())
        for loss, items in options[pack]:
            budget = bound - loss - least - FINE * (max(self._floor, self._bounds.value) + 1)
            if budget < 0:
                return
            left = {}
            for other, each in others.items():
                most = each[0][0] + budget
                left[other] = [o for o in each if not o[1] & items and o[0] <= most]
                if not left[other]:
                    yield from pauses(len(each))
                    break
                budget -= left[other][0][0] - each[0][0]
            else:
                yield from self._choose(
                    left, {**chosen, pack: items}, priced & ~items, bound - loss
                )
