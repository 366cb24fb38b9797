"""A thing to carry."""

from decimal import Decimal

from models.backpack.rules.wording import digits
from models.words import tr_noop

Number = int | float | Decimal

RARITIES = (tr_noop("Common"), tr_noop("Rare"), tr_noop("Legendary"))
RARE_FROM = 50
LEGENDARY_FROM = 80


class Item:
    """Something with a name, a weight in kg and a value."""

    def __init__(self, name: str, weight: Number, value: Number) -> None:
        """Keep all three as they are given."""
        self.name = name
        self.weight = weight
        self.value = value

    def get_weight(self) -> Number:
        """The weight in kg."""
        return self.weight

    def get_rarity(self) -> str:
        """``Common`` below a value of 50, ``Rare`` below 80, else ``Legendary``."""
        common, rare, legendary = RARITIES
        if self.value < RARE_FROM:
            return common
        return rare if self.value < LEGENDARY_FROM else legendary

    def __str__(self) -> str:
        """For example ``[Rare] Iron Sword (5.5kg)``. The weight is never rounded."""
        return f"[{self.get_rarity()}] {self.name} ({digits(self.weight, point=True)}kg)"

    def __repr__(self) -> str:
        """The call that builds this item."""
        return f"Item({self.name!r}, {self.weight!r}, {self.value!r})"
