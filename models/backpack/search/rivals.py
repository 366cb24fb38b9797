"""Items that outdo others, and so rule them out."""

from collections.abc import Sequence
from typing import NamedTuple

from models.backpack.search.instance import Instance, total


class Rivals(NamedTuple):
    """The items that outdo one item in both weight and value, and those that it outdoes."""

    better: int = 0
    worse: int = 0


def find_rivals(instance: Instance) -> dict[int, Rivals]:
    """For each item, which items outdo it and which it outdoes.

    An item that is no heavier and no less valuable can always take another's place, so some
    best packing never has the worse without the better. Of equal items, the first is better.
    """
    weights, values, items = instance.weights, instance.values, instance.portable
    lighter = _ahead(sorted(items, key=lambda item: (weights[item], -values[item])))
    dearer = _ahead(sorted(items, key=lambda item: (-values[item], weights[item])))
    return {
        item: Rivals(lighter[item] & dearer[item], ~(lighter[item] | dearer[item]))
        for item in items
    }


def contenders(instance: Instance) -> list[int]:
    """The items that can be carried together with all those that outdo them."""
    weights, found = instance.weights, []
    for item, rivals in find_rivals(instance).items():
        if weights[item] + total(weights, rivals.better) <= sum(instance.capacities):
            found.append(item)
    return found


def _ahead(ranking: Sequence[int]) -> dict[int, int]:
    """For each item, the set of those ranked before it."""
    ahead, seen = {}, 0
    for item in ranking:
        ahead[item] = seen
        seen |= 1 << item
    return ahead
