"""What the board is handed to draw."""

from decimal import Decimal
from enum import Enum
from typing import NamedTuple

from models.backpack.level import Packing, Traveller, Treasure
from models.backpack.wording import kg, worth


class CardFace(NamedTuple):
    """What is printed on an item's card."""

    item: Treasure
    rarity: str

    def __str__(self) -> str:
        """For example ``Iron Sword: 5.5 kg, worth 60, Rare``."""
        name, weight, value, required = self.item
        spoken = f"{name}: {kg(weight)}, worth {worth(value)}, {self.rarity}"
        return f"{spoken}, required" if required else spoken


class Accent(Enum):
    """Why a card stands out: a colour of the theme, an icon that says the same, and words."""

    NONE = ("", "", "")
    LATEST = ("", "", "moved last")
    HELD = ("accent", "hand-back-right", "in hand")
    HINTED = ("gold", "lightbulb-on", "hinted")
    REFUSED = ("hit", "alert-circle", "refused")
    ADDED = ("good", "plus-circle", "you left it behind")
    DROPPED = ("hit", "minus-circle", "the best leaves it behind")
    MOVED = ("accent", "swap-horizontal-circle", "in another pack")


class Load(NamedTuple):
    """A pack's weight. ``extra`` is that of an item on offer, and ``over`` what would not fit."""

    traveller: Traveller
    weight: Decimal
    extra: Decimal | None = None
    over: Decimal = Decimal(0)
    refused: bool = False
    hinted: bool = False


class BackpackScene(NamedTuple):
    """A position. ``order`` lists every item, and ``filtered`` those kept off the ground."""

    faces: tuple[CardFace, ...]
    packing: Packing
    loads: tuple[Load, ...]
    order: tuple[int, ...]
    filtered: frozenset[int]
    accents: tuple[Accent, ...]
    held: int | None
    hinted_out: bool
    live: bool
