"""A journey: pack the treasure, then set off."""

from decimal import Decimal
from enum import Enum
from typing import NamedTuple

from models.backpack import level_file
from models.backpack.json_forms import BackpackForms
from models.backpack.rules import packing, scoring
from models.backpack.rules.backpack import Backpack
from models.backpack.rules.item import Item
from models.backpack.rules.layout import Arrangement, Layout, Spot, blocked, laid, spots_in, touched
from models.backpack.rules.level import ApartGroup, GapGroup, Level, Packing
from models.backpack.rules.moves import Lay, Put, RuleOut, SetOff, Swap, TakeOut, items_of
from models.backpack.rules.shapes import Square
from models.backpack.rules.wording import figure
from models.files.document import Document
from models.play.game import Game, IllegalMove
from models.play.level_ids import SET_PREFIX
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Move, Result, Start, Target
from models.words import listed, plural, tr, tr_noop

MOST_NAMED = 3


class Hindrance(Enum):
    """The rules that can keep an item out, in the order in which they have their say."""

    HEAVY = tr_noop("OVER CAPACITY: {item} would be {over} kg too heavy for {traveller}.")
    CROWDED = tr_noop("OVER CAPACITY: there are too few free squares for {item} in this bag.")
    APART = tr_noop("{item} cannot share a bag with {other}.")
    OUTSIDE = tr_noop("{item} would stick out of the bag.")
    TAKEN = tr_noop("{item} would lie on top of {other}.")
    TOUCHING = tr_noop("{item} and {other} must not lie side by side.")


class Objection(NamedTuple):
    """Why an item cannot go into a pack, by how many kg it is too heavy, and what is in its way."""

    item: int
    pack: int
    over: Decimal
    rival: int | None
    hindrance: Hindrance
    squares: frozenset[Square] = frozenset()
    """Those of the item's own squares that are at fault."""


def level_of(start: Start[PuzzleOptions]) -> Level:
    """The level of a record. Names are translated in ours, and stay as typed in a user's."""
    level = level_file.parse(Document.from_text(start.level), stored=True).level
    listed_by_us = start.level_id and not start.level_id.startswith(SET_PREFIX)
    return level.translated() if listed_by_us or start.options.difficulty else level


def _keep_quiet(message: str) -> None:
    """Drop a pack's own words: the game's refusals say the same, and by how much."""


class BackpackGame(Game[PuzzleOptions]):
    """The packs of one journey, and what has been put in them."""

    json_forms = BackpackForms()

    def __init__(self, start: Start[PuzzleOptions]) -> None:
        super().__init__(start)
        self.level = level_of(start)
        self.items = tuple(Item(item.name, item.weight, item.value) for item in self.level.items)
        nowhere = (None,) * len(self.items)
        self._positions = [Arrangement(nowhere, nowhere if self.level.shaped else ())]
        self._departure: SetOff | None = None

    @property
    def position(self) -> Arrangement:
        """Where everything is, and what is ruled out."""
        return self._positions[-1]

    @property
    def packing(self) -> Packing:
        """Which pack holds each item."""
        return self.position.packing

    @property
    def layout(self) -> Layout:
        """Where each item lies, on a level with shapes."""
        return self.position.layout

    @property
    def rooms(self) -> tuple[Decimal, ...]:
        """The weight that each pack could still take."""
        packs = range(len(self.level.travellers))
        return tuple(packing.room(self.level, self.packing, pack) for pack in packs)

    @property
    def value(self) -> Decimal:
        """The value carried."""
        return packing.value(self.level, self.packing)

    @property
    def missing(self) -> list[int]:
        """The required items that are not packed yet."""
        return packing.missing(self.level, self.packing)

    @property
    def twists(self) -> list[str]:
        """Sets, travellers who double, and groups that are kept apart or must not touch."""
        level = self.level
        found = {
            "set": level.sets,
            "double": any(traveller.doubles for traveller in level.travellers),
            "apart": any(isinstance(twist, ApartGroup) for twist in level.groups),
            "gap": any(isinstance(twist, GapGroup) for twist in level.groups),
        }
        return [twist for twist, there in found.items() if there]

    @property
    def over(self) -> bool:
        """Whether the party has set off."""
        return self._departure is not None

    @property
    def progress(self) -> str:
        """For example ``4 of 12 things packed, worth 294``."""
        packed = len(self.items) - self.packing.count(None)
        return plural(
            len(self.items),
            "{packed} of {count} thing packed, worth {value:,}",
            "{packed} of {count} things packed, worth {value:,}",
            packed=packed,
            value=figure(self.value),
        )

    def after(self, move: Move) -> Packing:
        """Where each item would be after a move, whether the packs can take that or not."""
        now = self.packing
        match move:
            case Put(item, pack):
                return packing.moved(now, item, pack)
            case Lay(item, spot):
                return packing.moved(now, item, spot.pack)
            case TakeOut(item) | RuleOut(item, marked=True):
                return packing.moved(now, item, None)
            case Swap(item, other):
                return packing.moved(packing.moved(now, item, now[other]), other, now[item])
        return now

    def objection(self, move: Move) -> Objection | None:
        """What the packs have against a move, if anything."""
        after = self.after(move)
        for item in items_of(move):
            if (pack := after[item]) is None:
                continue
            rival = packing.quarrel(self.level, after, item)
            misfit = self._misfit(move) if isinstance(move, Lay) else None
            if not self._would_fit(after, item, pack):
                over = -packing.room(self.level, after, pack)
                squares = misfit.squares if misfit else frozenset()
                hindrance = Hindrance.CROWDED if self.layout else Hindrance.HEAVY
                return Objection(item, pack, over, rival, hindrance, squares)
            if rival is not None:
                return Objection(item, pack, Decimal(0), rival, Hindrance.APART)
            if misfit:
                return misfit
        return None

    def free_spots(self, item: int) -> list[Spot]:
        """Every spot where an item with a shape could be laid as things are."""
        weight = self.level.items[item].weight
        here = self.packing[item]
        packs = [pack for pack, room in enumerate(self.rooms) if weight <= room or pack == here]
        spots = (spot for pack in packs for spot in spots_in(self.level, item, pack))
        return [spot for spot in spots if not self.objection(Lay(item, spot))]

    def drop_on(self, item: int, other: int) -> Move | None:
        """What it means to drop an item on one in another pack: to join it, or else to swap."""
        pack = self.packing[other]
        if pack is None or pack == self.packing[item]:
            return None
        return Swap(item, other) if self.objection(Put(item, pack)) else Put(item, pack)

    def explain(self, objection: Objection) -> str:
        """An objection in a sentence."""
        item, pack, over, rival, hindrance, _ = objection
        return tr(
            hindrance.value,
            item=self.level.items[item].label,
            traveller=self.level.travellers[pack].label,
            over=figure(over),
            other="" if rival is None else self.level.items[rival].label,
        )

    def apply(self, move: Move) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        if self.over:
            raise IllegalMove(tr("You have set off. Undo to pack again."))
        if isinstance(move, SetOff):
            self._set_off(move)
            return
        self._check_sense(move)
        if objection := self.objection(move):
            raise IllegalMove(self.explain(objection))
        self._positions.append(self._position_after(move))

    def take_back(self) -> None:
        """Call the party back, or return the latest items moved to where they were."""
        if self._departure:
            self._departure = None
        else:
            self._positions.pop()

    def result(self, target: Target | None) -> Result:
        """The stars for the value carried; the score is how many per cent it is short."""
        stakes = self._departure is None or self._departure.stakes
        return scoring.score(self.level, self.value, target, stakes=stakes)

    def _position_after(self, move: Move) -> Arrangement:
        _, layout, ruled_out = self.position
        ruled_out -= {*items_of(move)}
        match move:
            case Lay(item, spot):
                layout = laid(layout, item, spot)
            case TakeOut(item) | RuleOut(item, marked=True) if layout:
                layout = laid(layout, item, None)
        if isinstance(move, RuleOut) and move.marked:
            ruled_out |= {move.item}
        return Arrangement(self.after(move), layout, ruled_out)

    def _misfit(self, move: Lay) -> Objection | None:
        """What the squares of a bag have against an item's spot."""
        if faults := blocked(self.level, self.layout, move.item, move.spot):
            rival = next((other for other in faults.values() if other is not None), None)
            hindrance = Hindrance.OUTSIDE if None in faults.values() else Hindrance.TAKEN
        elif faults := {**touched(self.level, self.layout, move.item, move.spot)}:
            rival = next(iter(faults.values()))
            hindrance = Hindrance.TOUCHING
        else:
            return None
        return Objection(move.item, move.spot.pack, Decimal(0), rival, hindrance, frozenset(faults))

    def _would_fit(self, after: Packing, item: int, pack: int) -> bool:
        """Whether a backpack takes an item on top of the others that it is to hold."""
        backpack = Backpack(self.level.travellers[pack].capacity, say=_keep_quiet)
        backpack.items += [self.items[n] for n in packing.contents(after, pack) if n != item]
        return backpack.add(self.items[item])

    def _check_sense(self, move: Move) -> None:
        items = range(len(self.items))
        packs = range(len(self.level.travellers))
        now = self.packing
        match move:
            case Lay(item, spot) if self.layout and item in items and spot.pack in packs:
                pass
            case RuleOut(item, marked) if item in items:
                if marked and self.level.items[item].required:
                    raise IllegalMove(
                        tr("You must take {item}.", item=self.level.items[item].label)
                    )
            case Put(item, pack) if not self.layout and item in items and pack in packs:
                if now[item] == pack:
                    raise IllegalMove(
                        tr("You have already put {item} there.", item=self.level.items[item].label)
                    )
            case TakeOut(item) if item in items:
                if now[item] is None:
                    raise IllegalMove(
                        tr("You have not packed {item}.", item=self.level.items[item].label)
                    )
            case Swap(item, other) if not self.layout and item in items and other in items:
                if now[other] in (None, now[item]):
                    raise IllegalMove(tr("You can only swap with something in another bag."))
            case _:
                raise IllegalMove(tr("There is no such move on this journey."))

    def _set_off(self, move: SetOff) -> None:
        """End the game, unless a required item is left behind."""
        names = [self.level.items[item].label for item in self.missing]
        if len(names) > MOST_NAMED:
            more = len(names) - MOST_NAMED + 1
            names[-more:] = [
                plural(more, "{count} more required thing", "{count} more required things")
            ]
        if names:
            raise IllegalMove(tr("You cannot set off without {items}.", items=listed(names)))
        self._departure = move
