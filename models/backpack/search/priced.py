"""The search for tight packs: put a price on each item, and let each pack shop for itself."""

from models.backpack.search.combine import Combiner
from models.backpack.search.instance import Findings, Problem, Work, members, total
from models.backpack.search.knapsack import Knapsack, going_rate
from models.backpack.search.prices import FINE, Load, haggle
from models.backpack.search.rivals import contenders

MOST_LOADS = 20_000
"""For one pack. A pack with more good loads than this is roomy, and best left to other searches."""
MOST_ITEMS_IN_A_LOAD = 40


def search_priced(problem: Problem, findings: Findings) -> Work[None]:
    """For ever lower floors, list the loads within the budget and try to combine them."""
    items = contenders(problem)
    values = [FINE * value for value in problem.values]
    prices = _opening_prices(problem, values, items)
    gains = [value - price for value, price in zip(values, prices, strict=True)]
    shop = Knapsack(problem.weights, gains, items, max(problem.capacities))
    tops = []
    for room in problem.capacities:
        tops.append((yield from shop.best(room)).value)
    bound, haggled = sum(prices) + sum(tops), prices
    findings.rule_out_above(bound // FINE)
    for floor in findings.floors():
        loads = []
        for room, top in zip(problem.capacities, tops, strict=True):
            each = yield from _loads(shop, room, values, bound - top, floor, findings)
            if each is None:
                return
            loads.append(each)
        haggled = yield from haggle(loads, haggled, FINE * (max(floor, findings.value) + 1))
        if all(loads):
            yield from Combiner(findings, floor, haggled).search(loads)
        findings.rule_out_above(floor)


def _opening_prices(problem: Problem, values: list[int], items: list[int]) -> list[int]:
    """Charge each item what it is worth above the going rate for its weight."""
    rate = going_rate(problem.weights, values, items, sum(problem.capacities))
    prices = [0] * len(values)
    for item in items:
        prices[item] = max(0, values[item] - problem.weights[item] * rate.value // rate.weight)
    return prices


def _loads(
    shop: Knapsack, room: int, values: list[int], others: int, floor: int, findings: Findings
) -> Work[list[Load] | None]:
    """One pack's loads that could beat the floor, or None if there are too many to keep.

    ``others`` is the most that the prices and the other packs can add to a load's profit.
    """

    def too_little() -> int:
        """The highest profit that is of no use. It rises as other searches find packings."""
        return FINE * (max(floor, findings.value) + 1) - others - 1

    loads = []
    for pick in shop.picks(room, too_little()):
        if pick:
            loads.append(Load(total(values, pick.items), pick.items, members(pick.items)))
            if len(loads) > MOST_LOADS or pick.items.bit_count() > MOST_ITEMS_IN_A_LOAD:
                return None
        if not pick or len(loads) % 16 == 0:
            yield None
            shop.floor = too_little()
    return loads
