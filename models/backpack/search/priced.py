"""The search for tight packs: put a price on each item, and let each pack shop for itself.

Charge every pack a price for each item it takes. The value of a packing is then the profits of
its packs plus the prices of the items carried. So it cannot exceed the sum of all the prices and
of the best profit that each pack could make alone, whatever the prices are (a Lagrangian bound).
A packing falls below that bound by what each load loses against its pack's best profit, and by
the price of each item left behind. To beat a floor, these losses must fit a small budget, which
leaves few loads worth trying.
"""

from collections.abc import Sequence
from functools import reduce
from operator import itemgetter, or_
from typing import NamedTuple

from models.backpack.search.knapsack import Knapsack, going_rate
from models.backpack.search.problem import Findings, Problem, Work, members, rest, total
from models.backpack.search.rivals import contenders

FINE = 256
"""Prices are counted in this many parts of a unit of value."""
MOST_LOADS = 200_000
ROUNDS_OF_HAGGLING = 40


class Load(NamedTuple):
    """A set of items that fits a pack."""

    value: int
    items: int
    members: list[int]


Option = tuple[int, int]
"""What a load loses, and its items."""


def search_priced(problem: Problem, findings: Findings) -> Work[None]:
    """For ever lower floors, list the loads within the budget and try to combine them."""
    weights, items = problem.weights, contenders(problem)
    values = [FINE * value for value in problem.values]
    rate = going_rate(weights, values, items, sum(problem.capacities))
    prices = [0] * len(values)
    for item in items:
        prices[item] = max(0, values[item] - weights[item] * rate.value // rate.weight)
    profits = [value - price for value, price in zip(values, prices, strict=True)]
    shop = Knapsack(weights, profits, items, max(problem.capacities))
    tops = []
    for room in problem.capacities:
        tops.append((yield from shop.best(room)).value)
    bound = sum(prices) + sum(tops)
    findings.rule_out_above(bound // FINE)
    haggled = prices
    for floor in findings.floors():
        budget = bound - FINE * (floor + 1)
        loads: list[list[Load]] = []
        for room, top in zip(problem.capacities, tops, strict=True):
            loads.append([])
            for pick in shop.picks(room, top - budget - 1):
                if pick:
                    loads[-1].append(
                        Load(total(values, pick.items), pick.items, members(pick.items))
                    )
                    if len(loads[-1]) * len(tops) > MOST_LOADS:
                        return
                if not pick or len(loads[-1]) % 16 == 0:
                    yield None
        haggled = yield from _haggle(loads, haggled, FINE * (floor + 1))
        if all(loads):
            yield from Combiner(findings, floor, haggled, loads).search()
        findings.rule_out_above(floor)


def _profits(loads: Sequence[Load], prices: list[int]) -> list[int]:
    """What each load is worth above the prices of its items."""
    price = prices.__getitem__
    return [value - sum(map(price, items)) for value, _, items in loads]


def _haggle(loads: list[list[Load]], prices: list[int], goal: int) -> Work[list[int]]:
    """Raise the prices of items that several packs want, and lower those that none does.

    Each round drops from the lists the loads that can no longer reach the goal. Returns the
    prices that gave the lowest bound.
    """
    lowest, best, pace = None, prices, 1.5
    for _ in range(ROUNDS_OF_HAGGLING):
        if not all(loads) or sum(map(len, loads)) < 40:
            break
        profits = []
        for options in loads:
            profits.append(_profits(options, prices))
            yield from rest(5 * len(options))
        budget = sum(prices) + sum(map(max, profits)) - goal
        if lowest is None or budget < lowest:
            lowest, best = budget, prices
        else:
            pace *= 0.9
        demand = [-(price > 0) for price in prices]
        for pack, gains in enumerate(profits):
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


class Combiner:
    """Picks one load for each pack, no two sharing an item, within the budget of losses."""

    def __init__(
        self, findings: Findings, floor: int, prices: list[int], loads: list[list[Load]]
    ) -> None:
        """Work out what each load loses at these prices."""
        self._findings, self._floor, self._prices, self._loads = findings, floor, prices, loads

    def search(self) -> Work[None]:
        """Offer the findings the best combination that beats the floor, if there is one."""
        prices = self._prices
        bound, options = sum(prices), {}
        for pack, loads in enumerate(self._loads):
            profits = _profits(loads, prices)
            bound += (top := max(profits))
            options[pack] = sorted(
                (top - gain, load.items) for gain, load in zip(profits, loads, strict=True)
            )
            yield from rest(8 * len(loads))
        priced = sum(1 << item for item, price in enumerate(prices) if price)
        yield from self._choose(options, {}, priced, bound)

    def _choose(
        self, options: dict[int, list[Option]], chosen: dict[int, int], priced: int, bound: int
    ) -> Work[None]:
        """Complete the chosen loads. ``priced`` holds the items that cost something to leave."""
        if not options:
            self._findings.offer(tuple(chosen[pack] for pack in sorted(chosen)))
            return
        yield from rest(sum(map(len, options.values())))
        wanted = reduce(or_, [reduce(or_, map(itemgetter(1), each)) for each in options.values()])
        bound -= total(self._prices, priced & ~wanted)
        priced &= wanted
        pack = min(options, key=lambda pack: len(options[pack]))
        others = {other: each for other, each in options.items() if other != pack}
        least = sum(each[0][0] for each in others.values())
        for loss, items in options[pack]:
            budget = bound - loss - least - FINE * (max(self._floor, self._findings.value) + 1)
            if budget < 0:
                return
            left = {}
            for other, each in others.items():
                most = each[0][0] + budget
                left[other] = [o for o in each if not o[1] & items and o[0] <= most]
                if not left[other]:
                    yield from rest(len(each))
                    break
                budget -= left[other][0][0] - each[0][0]
            else:
                yield from self._choose(
                    left, {**chosen, pack: items}, priced & ~items, bound - loss
                )
