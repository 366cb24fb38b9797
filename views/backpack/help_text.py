"""The rules and keys, for the help page."""

from decimal import Decimal
from functools import partial

from models.backpack.rules.level import ApartGroup, ItemSet, ItemTwist, Level, Traveller, Treasure
from views.backpack.still import draw_still
from views.pages.help import HelpText, draw_three_stars
from views.widgets.picture import Drawing

_REGALIA = ItemSet("Regalia", Decimal(40))
_FIRE = ApartGroup("Fire")


def _thing(name: str, weight: int, value: int, twist: ItemTwist | None = None) -> Treasure:
    """An item for a picture."""
    return Treasure(name, Decimal(weight), Decimal(value), twist=twist)


def _picture(packed: int, *things: Treasure, doubles: str = "") -> Drawing:
    """What draws a bag of 8 kg with the first few things in it, and the rest on a shelf."""
    level = Level((Traveller("Ranger", Decimal(8), doubles),), things)
    return partial(draw_still, level, packed=[0] * packed)


HELP_TEXT = HelpText(
    "Share the treasure among the travellers, and carry off the most value.",
    (
        (
            _picture(1, _thing("Sword", 3, 60), _thing("Shield", 5, 90), _thing("Map", 2, 10)),
            "Each item is a block as long as its weight, and each pack is as long as its capacity. "
            "Drag an item to a pack, or click one and then the other.",
        ),
        (
            _picture(2, _thing("Book", 4, 20), _thing("Sword", 3, 60), _thing("Crown", 5, 95)),
            "If it does not fit, drop it on a packed item to swap the two.",
        ),
        (_picture(0, _thing("Map", 3, 10)._replace(required=True)), "A pinned item must come."),
        (
            draw_three_stars,
            "The best value earns three stars, 97% of it two, and 80% one. With less the journey "
            "is lost, but you can go back to the packs. A hint gives a reason, and then the step. "
            "After a hint or a review, two stars are the most until you start again; in a daily "
            "game, for good.",
        ),
    ),
    (
        ("Arrows, Space", "Choose, pick up, put down"),
        ("1 to 6", "Put in that pack"),
        ("X", "Swap with an item"),
        ("Delete, 0", "Take out"),
        ("S, F", "Sort, filter by rarity"),
        ("G", "Set off"),
    ),
    {
        "set": (
            _picture(1, _thing("Crown", 4, 60, _REGALIA), _thing("Ring", 3, 20, _REGALIA)),
            "Items with the same round badge are a set. It earns its bonus when all of them are "
            "in one pack.",
        ),
        "double": (
            _picture(1, _thing("Sword", 4, 60), _thing("Map", 3, 10), doubles="Rare"),
            "Some travellers count one rarity double, and their packs are lined in its colour. "
            "A set's bonus is never doubled.",
        ),
        "apart": (
            _picture(1, _thing("Lantern", 3, 40, _FIRE), _thing("Bomb", 4, 60, _FIRE)),
            "Items with the same square badge are kept apart: no two may share a pack.",
        ),
    },
)
