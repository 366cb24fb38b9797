"""Prices on items, which bound what a packing can be worth.

Charge every pack a price for each item it takes. The value of a packing is then the profits of
its packs plus the prices of the items carried. So it cannot exceed the sum of all the prices and
of the best profit that each pack could make alone, whatever the prices are (a Lagrangian bound).
A packing falls below that bound by what each load loses against its pack's best profit, and by
the price of each item left behind. To reach a goal, these losses must fit a small budget.
"""

from collections.abc import Sequence
from typing import NamedTuple

from models.backpack.search.instance import Work, pauses
from models.backpack.search.knapsack import going_rate

FINE = 256
"""Values and prices are counted here in this many parts of a unit."""
SUBGRADIENT_ROUNDS = 40
FEW_LOADS = 40
LOADS_AT_ONCE = 1000


class PricedLoad(NamedTuple):
    """A set of items that fits a pack."""

    value: int
    items: int
    members: list[int]


def opening_prices(
    weights: Sequence[int], values: Sequence[int], items: Sequence[int], room: int
) -> list[int]:
    """Charge each of some items what it is worth above the going rate for its weight."""
    rate = going_rate(weights, values, items, room)
    prices = [0] * len(values)
    for item in items:
        prices[item] = max(0, values[item] - weights[item] * rate.value // rate.weight)
    return prices


def profits(loads: Sequence[PricedLoad], prices: list[int]) -> Work[list[int]]:
    """What each load is worth above the prices of its items."""
    price = prices.__getitem__
    found = []
    for first in range(0, len(loads), LOADS_AT_ONCE):
        some = loads[first : first + LOADS_AT_ONCE]
        found += [value - sum(map(price, items)) for value, _, items in some]
        yield from pauses(3 * len(some))
    return found


def adjust_prices(loads: list[list[PricedLoad]], prices: list[int], goal: int) -> Work[list[int]]:
    """Raise the prices of items that several packs want, and lower those that none does.

    This is the subgradient method. Each round drops from the lists the loads that can no longer
    reach the goal. Returns the prices that gave the lowest bound.
    """
    lowest = None
    best = prices
    pace = 1.5
    for _ in range(SUBGRADIENT_ROUNDS):
        if not all(loads) or sum(map(len, loads)) < FEW_LOADS:
            break
        earned = []
        for each in loads:
            earned.append((yield from profits(each, prices)))
        budget = sum(prices) + sum(map(max, earned)) - goal
        if lowest is None or budget < lowest:
            lowest = budget
            best = prices
        else:
            pace *= 0.9
        demand = [-(price > 0) for price in prices]
        for pack, gains in enumerate(earned):
            top = max(gains)
            for item in loads[pack][gains.index(top)].members:
                demand[item] += 1
            loads[pack] = [
                load for load, gain in zip(loads[pack], gains, strict=True) if gain >= top - budget
            ]
        if not any(demand):
            break
        step = pace * (budget + FINE) / sum([excess * excess for excess in demand])
        prices = [
            max(0, price + int(step * excess)) for price, excess in zip(prices, demand, strict=True)
        ]
    return best
