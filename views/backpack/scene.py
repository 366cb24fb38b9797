"""What the page is handed to draw."""

from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from models.backpack.rules.layout import Layout, Spot
from models.backpack.rules.level import ItemSet, Level, Packing
from models.backpack.rules.shapes import Square
from models.play.play import MOST_STARS
from models.words import tr_noop
from views.backpack.art.traveller import Mood


class Accent(Enum):
    """Why an item stands out: a colour of the theme, an icon that says the same, and words."""

    NONE = ("", "", "")
    LATEST = ("", "", tr_noop("moved last"))
    HELD = ("ink", "", tr_noop("in hand"))
    MATE = ("good", "", tr_noop("in the same set"))
    RIVAL = ("error", "flash-alert", tr_noop("must be kept apart"))
    IN_THE_WAY = ("error", "", tr_noop("in the way"))
    LEAVING = ("accent", "swap-horizontal", tr_noop("would be swapped out"))
    HINTED = ("gold", "lightbulb-on", tr_noop("hinted"))
    REFUSED = ("error", "exclamation-thick", tr_noop("refused"))
    ADDED = ("good", "plus-thick", tr_noop("you left it behind"))
    DROPPED = ("error", "minus-thick", tr_noop("the best leaves it behind"))
    MOVED = ("accent", "swap-vertical", tr_noop("in another bag"))

    def __init__(self, ink: str, icon: str, words: str) -> None:
        self.ink = ink
        self.icon = icon
        self.words = words


class Prospect(Enum):
    """Why an item is shown where it is not."""

    HELD = auto()
    AIMED = auto()
    HINTED = auto()
    REFUSED = auto()


class Offer(NamedTuple):
    """What would come of an item in a pack."""

    item: int
    prospect: Prospect
    spare: Decimal
    """The room that would be left, in kg. It is below 0 if the item is too heavy."""
    gain: Decimal
    """What the value carried would rise by."""
    rival: int | None = None
    completes: ItemSet | None = None

    @property
    def clashes(self) -> bool:
        """Whether the pack would refuse it."""
        return self.spare < 0 or self.rival is not None


class PackScene(NamedTuple):
    """One pack: its items from the traveller outward, their weight, and the sets that are whole."""

    items: tuple[int, ...]
    weight: Decimal
    sets: tuple[ItemSet, ...]
    offer: Offer | None = None
    mood: Mood = Mood.CALM


class GaugeScene(NamedTuple):
    """The value carried, beside the least value for each star once those are known."""

    value: Decimal = Decimal(0)
    marks: tuple[Decimal, ...] = ()
    note: str = ""
    gain: Decimal = Decimal(0)
    most_stars: int = MOST_STARS
    at_best: bool = False


class BackpackScene(NamedTuple):
    """A position. ``order`` lists every item, and ``filtered`` those kept off the shelves."""

    level: Level
    packing: Packing
    packs: tuple[PackScene, ...]
    accents: tuple[Accent, ...]
    order: tuple[int, ...] = ()
    filtered: frozenset[int] = frozenset()
    rates: bool = False
    """Whether the value per kg is on show."""
    held: int | None = None
    coming_out: Offer | None = None
    """A packed item whose place on the shelves is marked."""
    live: bool = False


class Aim(NamedTuple):
    """Where the item in hand points: a pack, or None for the shelves; and any block there."""

    place: int | None
    other: int | None = None
    dragging: bool = False


class ShapeGhost(NamedTuple):
    """A thing with a shape at a spot where it does not lie."""

    item: int
    spot: Spot
    prospect: Prospect
    fits: bool = True
    faults: frozenset[Square] = frozenset()
    """Those of its squares that it cannot have."""


class ShapeScene(NamedTuple):
    """A position on a level with shapes."""

    level: Level
    layout: Layout
    packs: tuple[PackScene, ...]
    accents: tuple[Accent, ...]
    ruled_out: frozenset[int] = frozenset()
    held: int | None = None
    turns: int = 0
    """Of the thing in hand."""
    spot: Spot | None = None
    """What the thing in hand is over."""
    ghosts: tuple[ShapeGhost, ...] = ()
    marked: frozenset[tuple[int, Square]] = frozenset()
    """The squares that a hint speaks of, each with its pack."""
    beckons: bool = False
    """Whether to show a new player the way from the table to the bag."""
    live: bool = False
