"""A level as it was written: who travels, and what there is to carry."""

from decimal import Decimal
from typing import NamedTuple

MOST_ITEMS = 200
MOST_PACKS = 6
MOST_CAPACITY = Decimal(1000)


class Treasure(NamedTuple):
    """An item of a level. Its weight in kg and its value have at most three decimals."""

    name: str
    weight: Decimal
    value: Decimal
    required: bool = False


class Traveller(NamedTuple):
    """Someone who carries one pack, with its capacity in kg."""

    name: str
    capacity: Decimal


class Level(NamedTuple):
    """Travellers and items, each in file order."""

    travellers: tuple[Traveller, ...]
    items: tuple[Treasure, ...]


Packing = tuple[int | None, ...]
"""For each item, the number of the pack that holds it, or None if it is left behind."""
