"""A level as it was written: who travels, what there is to carry, and any twists."""

import re
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import NamedTuple

from models.backpack.rules.item import Item
from models.backpack.rules.shapes import Polyomino
from models.words import local_name

MOST_ITEMS = 200
MOST_PACKS = 6
MOST_CAPACITY = Decimal(1000)
MOST_TWISTED_ITEMS = 24
MOST_TWISTED_PACKS = 4
MOST_SHAPED_ITEMS = 16
MOST_SHAPED_PACKS = 3


@dataclass(frozen=True)
class _Group:
    """Items that share a twist."""

    name: str
    translation: str = field(default="", kw_only=True)

    @property
    def label(self) -> str:
        """Its name as the player reads it."""
        return self.translation or self.name


@dataclass(frozen=True)
class ItemSet(_Group):
    """Items that earn a bonus, once, when they are all in one pack."""

    bonus: Decimal


@dataclass(frozen=True)
class ApartGroup(_Group):
    """Items of which no two may share a pack."""


@dataclass(frozen=True)
class GapGroup(_Group):
    """Items with shapes, of which no two may share an edge."""


ItemTwist = ItemSet | ApartGroup | GapGroup


class Treasure(NamedTuple):
    """An item of a level. Its weight in kg and its value have at most three decimals."""

    name: str
    weight: Decimal
    value: Decimal
    required: bool = False
    twist: ItemTwist | None = None
    shape: Polyomino | None = None
    translation: str = ""

    @property
    def label(self) -> str:
        """Its name as the player reads it."""
        return self.translation or self.name

    @property
    def rarity(self) -> str:
        """What its own value makes it, whoever carries it."""
        return Item(self.name, self.weight, self.value).get_rarity()


class Traveller(NamedTuple):
    """Someone who carries one pack, with its capacity in kg."""

    name: str
    capacity: Decimal
    doubles: str = ""
    """The rarity that is worth twice as much in this pack, if any is."""
    shape: Polyomino | None = None
    translation: str = ""

    @property
    def label(self) -> str:
        """Their name as the player reads it. We name a list's nameless packs, in any level."""
        numbered = re.fullmatch(r"Pack \d", self.name)
        return local_name(self.name) if numbered else self.translation or self.name

    def value_of(self, item: Treasure) -> Decimal:
        """What an item is worth in this pack."""
        return 2 * item.value if self.doubles and self.doubles == item.rarity else item.value


class Level(NamedTuple):
    """Travellers and items, each in file order."""

    travellers: tuple[Traveller, ...]
    items: tuple[Treasure, ...]

    @property
    def groups(self) -> dict[ItemTwist, list[int]]:
        """The items of each set, and of each group that is kept apart."""
        found: dict[ItemTwist, list[int]] = {}
        for number, item in enumerate(self.items):
            if item.twist:
                found.setdefault(item.twist, []).append(number)
        return found

    @property
    def sets(self) -> dict[ItemSet, list[int]]:
        """The items of each set."""
        return {twist: items for twist, items in self.groups.items() if isinstance(twist, ItemSet)}

    @property
    def worthless(self) -> bool:
        """Whether nothing of value can be carried, as with no prices, or misread weights."""
        room = max((traveller.capacity for traveller in self.travellers), default=MOST_CAPACITY)
        fitting = [item for item in self.items if item.weight <= room]
        return not any(item.value for item in fitting) and not (
            fitting and any(s.bonus for s in self.sets)
        )

    @property
    def shaped(self) -> bool:
        """Whether its items and packs have shapes. If one has, all have."""
        return any(item.shape for item in self.items)

    @property
    def twisted(self) -> bool:
        """Whether any item or traveller has a twist."""
        return bool(self.groups) or any(traveller.doubles for traveller in self.travellers)

    def translated(self) -> "Level":
        """The same level, labelled in the player's language. Not for names that a user typed."""
        travellers = (one._replace(translation=local_name(one.name)) for one in self.travellers)
        twists = {one: replace(one, translation=local_name(one.name)) for one in self.groups}
        items = (
            one._replace(translation=local_name(one.name), twist=one.twist and twists[one.twist])
            for one in self.items
        )
        return Level(tuple(travellers), tuple(items))


Packing = tuple[int | None, ...]
"""For each item, the number of the pack that holds it, or None if it is left behind."""
