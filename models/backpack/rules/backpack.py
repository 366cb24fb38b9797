"""A pack with a weight limit."""

import math
from fractions import Fraction
from typing import Protocol

from models.backpack.rules.item import Number
from models.files.safe_text import Say, aloud


class Carried(Protocol):
    """All that a backpack asks of an item, besides ``str()``."""

    def get_weight(self) -> Number:
        """The weight in kg."""

    def get_rarity(self) -> str:
        """How rare it is."""


class Backpack:
    """Items whose weights together stay within a capacity."""

    def __init__(self, capacity: Number, *, say: Say = aloud) -> None:
        """Start empty. Messages go to ``say``."""
        self.capacity = capacity
        self.items: list[Carried] = []
        self._say = say

    def add(self, item: Carried) -> bool:
        """Keep the item if it fits with what is there, say so, and return whether it was kept."""
        if not self.fits(item):
            self._say("OVER CAPACITY")
            return False
        self.items.append(item)
        self._say("adding " + str(item))
        return True

    def fits(self, item: Carried) -> bool:
        """Whether there is room for the item."""
        return self._load() + _exact(item.get_weight()) <= _exact(self.capacity)

    def remove(self, item: Carried) -> bool:
        """Take the item out, and return whether it was there."""
        if item not in self.items:
            return False
        self.items.remove(item)
        return True

    def total_weight(self) -> float:
        """The weight kept."""
        return float(self._load())

    def get_by_rarity(self, rarity: str) -> list[Carried]:
        """The items of that rarity, in the order they were added."""
        return [item for item in self.items if item.get_rarity() == rarity]

    def __repr__(self) -> str:
        """How many items it holds, and how full it is."""
        return f"<Backpack: {len(self.items)} items, {self.total_weight()} of {self.capacity} kg>"

    def _load(self) -> Fraction | float:
        """The exact weight kept."""
        return sum(_exact(item.get_weight()) for item in self.items)


def _exact(number: Number) -> Fraction | float:
    """The number as it is written, so that 0.1 is one tenth and not the float nearest to it."""
    return Fraction(str(number)) if math.isfinite(number) else float(number)
