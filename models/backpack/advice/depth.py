"""Whether a level is deep: whether the plain way of thinking about it misses the best."""

from collections.abc import Iterator
from decimal import Decimal

from models.backpack.advice.local_search import local_search_values
from models.backpack.advice.planner import Planner
from models.backpack.rules.layout import Layout
from models.backpack.rules.level import Level
from models.backpack.search.branch_and_bound import BranchAndBound
from models.backpack.search.choices import Choices
from models.backpack.search.tiling import Bags
from models.cancel import CancelCheck, never_cancel

DEEP_FROM = 5
"""How many per cent local search falls short on a deep level without shapes, at least."""


def is_deep(level: Level, best: Decimal, cancel_check: CancelCheck = never_cancel) -> bool:
    """With shapes, whether weight alone would allow more. Else, whether local search fails."""
    if level.shaped:
        choices = Choices.of(level)
        by_weight = BranchAndBound(choices, floor=int(best / choices.unit))
        for _ in by_weight.run():
            cancel_check()
        return by_weight.packing is not None
    for value in local_search_values(level):
        cancel_check()
        if 100 * value > (100 - DEEP_FROM) * best:
            return False
    return True


def answers(level: Level, best: Decimal) -> Iterator[Layout]:
    """Every way to pack the best value of a small level with shapes.

    Things of one shape that have merely changed places in a bag make no new way.
    """
    bags = Bags(level)
    for loads in Planner(level).loads_worth(best):
        yield from bags.layouts(loads)
