"""The search for tight packs: put a price on each item, and let each pack shop for itself."""

from models.backpack.search.combine import Combiner
from models.backpack.search.instance import Bounds, Instance, Work, total
from models.backpack.search.knapsack import Knapsack, going_rate
from models.backpack.search.prices import FINE, PricedLoad, haggle
from models.backpack.search.rivals import contenders
from models.bits import ascending

MOST_LOADS = 20_000
"""For one pack. A pack with more good loads than this is roomy, and best left to other searches."""
MOST_ITEMS_IN_A_LOAD = 40


def search_priced(instance: Instance, bounds: Bounds) -> Work[None]:
    """For ever lower floors, list the loads within the budget and try to combine them."""
    items = contenders(instance)
    values = [FINE * value for value in instance.values]
    prices = _opening_prices(instance, values, items)
    gains = [value - price for value, price in zip(values, prices, strict=True)]
    shop = Knapsack(instance.weights, gains, items, max(instance.capacities))
    tops = []
    for room in instance.capacities:
        tops.append((yield from shop.best(room)).value)
    bound, haggled = sum(prices) + sum(tops), prices
    bounds.rule_out_above(bound // FINE)
    for floor in bounds.floors():
        loads = []
        for room, top in zip(instance.capacities, tops, strict=True):
            each = yield from _loads(shop, room, values, bound - top, floor, bounds)
            if each is None:
                return
            loads.append(each)
        haggled = yield from haggle(loads, haggled, FINE * (max(floor, bounds.value) + 1))
        if all(loads):
            yield from Combiner(bounds, floor, haggled).search(loads)
        bounds.rule_out_above(floor)


def _opening_prices(instance: Instance, values: list[int], items: list[int]) -> list[int]:
    """Charge each item what it is worth above the going rate for its weight."""
    rate = going_rate(instance.weights, values, items, sum(instance.capacities))
    prices = [0] * len(values)
    for item in items:
        prices[item] = max(0, values[item] - instance.weights[item] * rate.value // rate.weight)
    return prices


def _loads(
    shop: Knapsack, room: int, values: list[int], others: int, floor: int, bounds: Bounds
) -> Work[list[PricedLoad] | None]:
    """One pack's loads that could beat the floor, or None if there are too many to keep.

    ``others`` is the most that the prices and the other packs can add to a load's profit.
    """

    def too_little() -> int:
        """The highest profit that is of no use. It rises as other searches find packings."""
        return FINE * (max(floor, bounds.value) + 1) - others - 1

    loads = []
    for pick in shop.picks(room, too_little()):
        if pick:
            loads.append(PricedLoad(total(values, pick.items), pick.items, ascending(pick.items)))
            if len(loads) > MOST_LOADS or pick.items.bit_count() > MOST_ITEMS_IN_A_LOAD:
                return None
        if not pick or len(loads) % 16 == 0:
            yield None
            shop.floor = too_little()
    return loads
