"""Choose one load for each pack, so that no two share an item."""

from functools import reduce
from operator import itemgetter, or_

from models.backpack.search.instance import Bounds, Work, rest, total
from models.backpack.search.prices import FINE, PricedLoad, profits

Option = tuple[int, int]
"""What a load loses against its pack's best profit, and its items."""


class Combiner:
    """A depth-first search, always on the pack with the fewest loads left within the budget."""

    def __init__(self, bounds: Bounds, floor: int, prices: list[int]) -> None:
        self._bounds = bounds
        self._floor = floor
        self._prices = prices

    def search(self, loads: list[list[PricedLoad]]) -> Work[None]:
        """Offer the bounds the best combination that beats the floor, if there is one."""
        bound, options = sum(self._prices), {}
        for pack, each in enumerate(loads):
            gains = yield from profits(each, self._prices)
            top = max(gains)
            bound += top
            options[pack] = sorted(
                (top - gain, load.items) for gain, load in zip(gains, each, strict=True)
            )
            yield from rest(3 * len(each))
        priced = sum(1 << item for item, price in enumerate(self._prices) if price)
        yield from self._choose(options, {}, priced, bound)

    def _choose(
        self, options: dict[int, list[Option]], chosen: dict[int, int], priced: int, bound: int
    ) -> Work[None]:
        """Complete the chosen loads. ``priced`` holds the items that cost something to leave."""
        if not options:
            self._bounds.offer(tuple(chosen[pack] for pack in sorted(chosen)))
            return
        yield from rest(sum(map(len, options.values())))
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
                    yield from rest(len(each))
                    break
                budget -= left[other][0][0] - each[0][0]
            else:
                yield from self._choose(
                    left, {**chosen, pack: items}, priced & ~items, bound - loss
                )
