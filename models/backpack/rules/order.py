"""The orders in which items can be listed."""

import math
from enum import Enum
from fractions import Fraction

from models.backpack.rules.level import Level, Treasure


def value_per_kg(item: Treasure) -> Fraction | float:
    """What each kg of an item is worth. Something of value that weighs nothing beats all else."""
    if not item.weight:
        return math.inf if item.value else 0
    return Fraction(item.value) / Fraction(item.weight)


class Order(Enum):
    """A way to sort items. The values are stored."""

    VALUE = "value"
    WEIGHT = "weight"
    VALUE_PER_KG = "value per kg"

    def sort(self, level: Level) -> list[int]:
        """Item numbers: the dearest, lightest or best for its weight first; ties in file order."""
        return sorted(range(len(level.items)), key=lambda item: self._rank(level.items[item]))

    def _rank(self, item: Treasure) -> Fraction | float:
        """A figure that is lower for an item that comes earlier."""
        if self is Order.VALUE:
            return -Fraction(item.value)
        return Fraction(item.weight) if self is Order.WEIGHT else -value_per_kg(item)
