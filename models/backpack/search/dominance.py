"""Dominance: items that outdo others in both weight and value, and so rule them out."""

from collections.abc import Sequence
from typing import NamedTuple

from models.backpack.search.instance import Instance, total


class Dominance(NamedTuple):
    """The items that outdo one item in both weight and value, and those that it outdoes."""

    better: int = 0
    worse: int = 0


def find_dominance(instance: Instance) -> dict[int, Dominance]:
    """For each item, which items outdo it and which it outdoes.

    An item that is no heavier and no less valuable can always take another's place, so some
    best packing never has the worse without the better. Of equal items, the first is better.
    """
    weights = instance.weights
    values = instance.values
    items = instance.portable
    lighter = _ahead(sorted(items, key=lambda item: (weights[item], -values[item])))
    dearer = _ahead(sorted(items, key=lambda item: (-values[item], weights[item])))
    return {
        item: Dominance(lighter[item] & dearer[item], ~(lighter[item] | dearer[item]))
        for item in items
    }


def contenders(instance: Instance) -> list[int]:
    """The items that can be carried together with all those that outdo them."""
    weights = instance.weights
    found = []
    for item, dominance in find_dominance(instance).items():
        if weights[item] + total(weights, dominance.better) <= sum(instance.capacities):
            found.append(item)
    return found


def _ahead(ranking: Sequence[int]) -> dict[int, int]:
    """For each item, the set of those ranked before it."""
    ahead = {}
    seen = 0
    for item in ranking:
        ahead[item] = seen
        seen |= 1 << item
    return ahead
