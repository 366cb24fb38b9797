"""Hints and the review: both lead to a best packing that is close to the player's own."""

from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from models.backpack.advice.greedy import grab
from models.backpack.advice.solver import Solution
from models.backpack.level import Level, Packing
from models.backpack.moves import Put, SetOff, TakeOut
from models.backpack.order import Order
from models.backpack.packing import differences, missing, room, value
from models.backpack.search.instance import Instance
from models.backpack.search.nearest import Nearest
from models.backpack.wording import the, who
from models.cancel import Checkpoint, carry_on
from models.play.record import Move

TURNS_FOR_A_HINT = 700


class PackingHint(NamedTuple):
    """A legal move, and a sentence that suggests it."""

    move: Move
    text: str


class PackingReview(NamedTuple):
    """The player's packing beside the nearest best one, and beside greed by value for each kg.

    ``changed`` lists the items whose places differ. The greedy fields are None when greed
    leaves no room for a required item.
    """

    packing: Packing
    value: Decimal
    best: Packing
    best_value: Decimal
    optimal: bool
    changed: tuple[int, ...]
    greedy: Packing | None
    greedy_value: Decimal | None


class Coach:
    """Advises on one level. Keep the same coach for a whole game.

    It remembers the packing it is heading for, and changes course only for one that is strictly
    nearer. Each hint puts an item in its final place or clears a wrong one out of a pack, so
    following hints cannot go round in circles, even where the search for the nearest is cut short.
    """

    def __init__(self, level: Level, solution: Solution) -> None:
        """Take a level and its solution, which is not worked out again."""
        self._level = level
        self._solution = solution
        self._instance = Instance.of(level)
        self._heading_for = solution.packing

    def nearest(self, packing: Packing, checkpoint: Checkpoint = carry_on) -> Packing:
        """A best packing with as few items in other places as a short search can find."""
        if (
            not missing(self._level, packing)
            and value(self._level, packing) >= self._solution.value
        ):
            return packing
        nearest = Nearest(self._instance, packing, self._heading_for)
        for _ in islice(nearest.search(), TURNS_FOR_A_HINT):
            checkpoint()
        self._heading_for = nearest.best
        return nearest.best

    def hint(self, packing: Packing, checkpoint: Checkpoint = carry_on) -> PackingHint:
        """One step toward the nearest best packing; from a best packing, to set off."""
        level, best = self._level, self.nearest(packing, checkpoint)
        wrong = sorted(differences(packing, best), key=lambda item: -level.items[item].weight)
        if not wrong:
            if self._solution.optimal:
                return PackingHint(SetOff(), "This packing is the best there is. Set off.")
            return PackingHint(SetOff(), "This packing is as good as the best found. Set off.")
        for item in wrong:
            if best[item] is None:
                return PackingHint(TakeOut(item), f"Take out {the(level.items[item].name)}.")
        for item in sorted(wrong, key=lambda item: packing[item] is None):
            pack = best[item]
            if pack is not None and level.items[item].weight <= room(level, packing, pack):
                name, traveller = the(level.items[item].name), who(level.travellers[pack].name)
                loose = packing[item] is None
                words = f"Give {name} to {traveller}." if loose else f"Move {name} to {traveller}."
                return PackingHint(Put(item, pack), words)
        item = next(item for item in wrong if packing[item] is not None)
        return PackingHint(
            TakeOut(item), f"Take out {the(level.items[item].name)} for now, to make room."
        )

    def review(self, packing: Packing, checkpoint: Checkpoint = carry_on) -> PackingReview:
        """Compare a packing with the best and with greed."""
        level, best = self._level, self.nearest(packing, checkpoint)
        greedy = grab(level, Order.VALUE_PER_KG)
        return PackingReview(
            packing,
            value(level, packing),
            best,
            value(level, best),
            self._solution.optimal,
            tuple(differences(packing, best)),
            greedy,
            None if greedy is None else value(level, greedy),
        )
