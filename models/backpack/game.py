"""A journey: pack the treasure, then set off."""

from decimal import Decimal

from models.backpack import level_file, packing, scoring
from models.backpack.backpack import Backpack
from models.backpack.item import Item
from models.backpack.json_forms import BackpackForms
from models.backpack.level import Packing
from models.backpack.moves import Put, SetOff, TakeOut
from models.backpack.wording import kg, the, who, worth
from models.files.document import Document
from models.play.game import Game, IllegalMove
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Move, Result, Start, Target
from models.words import capitalised, listed

MOST_NAMED = 3


def _keep_quiet(message: str) -> None:
    """Drop a pack's own words: the game's refusals say the same, and by how much."""


class BackpackGame(Game[PuzzleOptions]):
    """The packs of one journey, and what has been put in them."""

    json_forms = BackpackForms()

    def __init__(self, start: Start[PuzzleOptions]) -> None:
        """Lay out the level with every pack empty."""
        super().__init__(start)
        self.level = level_file.parse(Document.from_text(start.level)).level
        self.items = tuple(Item(item.name, item.weight, item.value) for item in self.level.items)
        self._packs = [
            Backpack(traveller.capacity, say=_keep_quiet) for traveller in self.level.travellers
        ]
        self._came_from: list[tuple[int, int | None]] = []
        self._gone = False

    @property
    def packing(self) -> Packing:
        """Where each item is."""
        places = {item: n for n, pack in enumerate(self._packs) for item in pack.items}
        return tuple(places.get(item) for item in self.items)

    @property
    def loads(self) -> tuple[Decimal, ...]:
        """The weight in each pack."""
        now = self.packing
        return tuple(packing.load(self.level, now, pack) for pack in range(len(self._packs)))

    @property
    def value(self) -> Decimal:
        """The value carried."""
        return packing.value(self.level, self.packing)

    @property
    def missing(self) -> list[int]:
        """The required items that are not packed yet."""
        return packing.missing(self.level, self.packing)

    @property
    def over(self) -> bool:
        """Whether the party has set off."""
        return self._gone

    @property
    def progress(self) -> str:
        """For example ``4 of 12 items packed, worth 294``."""
        packed = sum(len(pack.items) for pack in self._packs)
        return f"{packed} of {len(self.items)} items packed, worth {worth(self.value)}"

    def overfill(self, item: int, pack: int) -> Decimal:
        """How many kg too heavy the item is for the pack: 0 if it fits, or is there already."""
        after = packing.moved(self.packing, item, pack)
        return max(Decimal(0), -packing.room(self.level, after, pack))

    def apply(self, move: Move) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        if self._gone:
            raise IllegalMove("The party has set off. Undo to pack again.")
        items, packs = range(len(self.items)), range(len(self._packs))
        match move:
            case Put(item, pack) if item in items and pack in packs:
                self._move(item, pack)
            case TakeOut(item) if item in items:
                self._move(item, None)
            case SetOff():
                self._set_off()
            case _:
                raise IllegalMove("There is no such move on this journey.")

    def take_back(self) -> None:
        """Call the party back, or return the latest item moved to where it was."""
        if self._gone:
            self._gone = False
        else:
            self._place(*self._came_from.pop())

    def result(self, target: Target | None) -> Result:
        """The stars for the value carried; the score is how many per cent it is short."""
        return scoring.score(self.value, target)

    def _move(self, item: int, pack: int | None) -> None:
        """Move an item to a pack, or to the ground, and remember where it was."""
        origin, name = self.packing[item], the(self.items[item].name)
        if origin == pack:
            if pack is None:
                raise IllegalMove(capitalised(f"{name} is not in a pack."))
            raise IllegalMove(capitalised(f"{name} is already with {self._traveller(pack)}."))
        self._place(item, pack)
        self._came_from.append((item, origin))

    def _place(self, item: int, pack: int | None) -> None:
        """Offer an item to a pack, and take it from where it was only if it is accepted."""
        origin, thing = self.packing[item], self.items[item]
        if pack is not None and not self._packs[pack].add(thing):
            raise IllegalMove(
                f"OVER CAPACITY: {the(thing.name)} is {kg(self.overfill(item, pack))} "
                f"too heavy for {self._traveller(pack)}."
            )
        if origin is not None:
            self._packs[origin].remove(thing)

    def _set_off(self) -> None:
        """End the game, unless a required item is left behind."""
        names = [the(self.items[item].name) for item in self.missing]
        if len(names) > MOST_NAMED:
            names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} more required items"]
        if names:
            raise IllegalMove(f"The party cannot set off without {listed(names)}.")
        self._gone = True

    def _traveller(self, pack: int) -> str:
        """Who carries a pack, as it stands in a sentence."""
        return who(self.level.travellers[pack].name)
