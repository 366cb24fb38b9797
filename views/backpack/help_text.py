"""The rules and keys, for the help page."""

from decimal import Decimal
from functools import partial

from models.backpack.rules.layout import Spot
from models.backpack.rules.level import (
    ApartGroup,
    GapGroup,
    ItemSet,
    Level,
    Traveller,
    Treasure,
)
from models.words import tr_noop
from views.backpack.art.things import sample_bag, sample_thing
from views.backpack.still import draw_still
from views.pages.help import HelpText, draw_three_stars
from views.widgets.picture import Drawing

_REGALIA = ItemSet("Regalia", Decimal(40))
_APART = ApartGroup("Quarrel")
_GAP = GapGroup("Fire")


def _block(name: str, weight: int, value: int) -> Treasure:
    return Treasure(name, Decimal(weight), Decimal(value))


def _blocks(*things: Treasure) -> Drawing:
    """What draws a pack of 8 kg with the first thing in it, and the rest on a shelf."""
    level = Level((Traveller("Ranger", Decimal(8)),), things)
    return partial(draw_still, level, packed=[0])


def _shapes(bags: str, layout: tuple[Spot, ...], *things: Treasure, doubles: str = "") -> Drawing:
    """What draws some bags with the first things on these spots, and the rest on the table."""
    travellers = tuple(sample_bag(bag)._replace(doubles=doubles) for bag in bags.split())
    return partial(draw_still, Level(travellers, things), layout=layout)


HELP_TEXT = HelpText(
    tr_noop("Pack the most valuable load that fits."),
    (
        (
            _shapes(
                "XXX/XXX", (Spot(0, 0, 0),), sample_thing("Crown", 85), sample_thing("Boot", 45)
            ),
            tr_noop(
                "Drag things into a bag, or click a thing and then its place. It must lie on free "
                "squares. The right button, the wheel or R turns it, but it never flips over. "
                "Cross out only marks a thing that you mean to leave behind."
            ),
        ),
        (
            _blocks(_block("Sword", 3, 60), _block("Shield", 5, 90), _block("Map", 2, 10)),
            tr_noop(
                "On journeys without shapes, only weight counts: a thing is as long as it is "
                "heavy. If it does not fit, drop it on something packed to swap the two."
            ),
        ),
        (
            _shapes("XXX/XXX", (), sample_thing("Key", 10)._replace(required=True)),
            tr_noop("You must pack anything that has a pin."),
        ),
        (
            draw_three_stars,
            tr_noop(
                "Carry the best value for three stars. You need 97% of it for two, and 80% for "
                "one. With less you lose, but you can go back and repack. Hint gives a reason; "
                "press it again to see what to do."
            ),
        ),
    ),
    (
        (tr_noop("Arrows, Space"), tr_noop("Choose, move, put down")),
        ("R", tr_noop("Turn")),
        (tr_noop("1 to 6"), tr_noop("Try that bag")),
        ("X", tr_noop("Cross out; swap")),
        (tr_noop("Delete, 0"), tr_noop("Take out")),
        ("S, F", tr_noop("Sort, filter a long list")),
        ("G", tr_noop("Set off")),
    ),
    {
        "gap": (
            _shapes(
                "XXX/XXX/XXX",
                (Spot(0, 0, 0), Spot(0, 1, 2)),
                sample_thing("Torch", 30, _GAP),
                sample_thing("Candle", 20, _GAP),
                sample_thing("Lantern", 60, _GAP),
            ),
            tr_noop(
                "Things with the same six-sided badge need a gap: no two may lie side by side."
            ),
        ),
        "set": (
            _shapes(
                "XXX/XXX",
                (Spot(0, 0, 0),),
                sample_thing("Crown", 60, _REGALIA),
                sample_thing("Ring", 20, _REGALIA),
            ),
            tr_noop(
                "Things with the same round badge are a set. You get a bonus when all of them "
                "are in one bag."
            ),
        ),
        "double": (
            _shapes(
                "XXX/XXX",
                (Spot(0, 0, 0),),
                sample_thing("Pipe", 30),
                sample_thing("Shield", 60),
                doubles="Common",
            ),
            tr_noop(
                "A traveller marked ×2 doubles the value of some things. The line under the "
                "treasure says which."
            ),
        ),
        "apart": (
            _shapes(
                "XXX/XXX XXX/XXX/XXX",
                (Spot(0, 0, 0), Spot(1, 0, 0)),
                sample_thing("Snake", 55, _APART),
                sample_thing("Swan", 75, _APART),
            ),
            tr_noop(
                "Things with the same square badge must be kept apart: no two may share a bag."
            ),
        ),
    },
)
