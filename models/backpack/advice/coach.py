"""Hints and the review: both lead to a best packing that is close to the player's own."""

from collections.abc import Collection
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from models.backpack.advice.greedy import grab
from models.backpack.advice.insights import Claim, Insight, Prover, about_sets, missed
from models.backpack.advice.solver import Solution
from models.backpack.rules.layout import Layout
from models.backpack.rules.level import Level, Packing
from models.backpack.rules.moves import Put, SetOff, TakeOut
from models.backpack.rules.order import Order
from models.backpack.rules.packing import differences, missing, moved, quarrel, room, value
from models.backpack.rules.shapes import Square
from models.backpack.rules.wording import WORTHLESS, figure
from models.backpack.search.branch_and_bound import BranchAndBound
from models.backpack.search.choices import Choices
from models.backpack.search.instance import Instance
from models.backpack.search.nearest import Nearest
from models.cancel import CancelCheck, never_cancel
from models.play.record import Move
from models.words import sentences, tr

TURNS_FOR_A_HINT = 700
TURNS_FOR_A_TWISTED_HINT = 1000


class PackingHint(NamedTuple):
    """A reason that is true of every best packing; then a legal move, and its sentence.

    There is no insight behind the reason if none could be proven, and no reason to set off.
    """

    move: Move
    text: str
    reason: str = ""
    insight: Insight | None = None
    items: tuple[int, ...] = ()
    """The items that the reason speaks of."""
    squares: frozenset[tuple[int, Square]] = frozenset()
    """The squares that it speaks of, each with its pack."""


class PackingReview(NamedTuple):
    """The player's packing beside the nearest best one, and beside greed by value for each kg.

    ``changed`` lists the items whose places differ, and ``moral`` says what the best packing saw.
    ``greedy_value`` is None when greed leaves no room for a required item.
    """

    packing: Packing
    value: Decimal
    best: Packing
    best_value: Decimal
    optimal: bool
    changed: tuple[int, ...]
    moral: str
    greedy_value: Decimal | None
    layout: Layout = ()
    best_layout: Layout = ()


class Coach:
    """Advises on one level. Keep the same coach for a whole game.

    It remembers the packing it is heading for, and changes course only for one that is strictly
    nearer. Each hint puts an item in its final place or clears a wrong one out of a pack, so
    following hints cannot go round in circles, even where the search for the nearest is cut short.
    """

    def __init__(self, level: Level, solution: Solution) -> None:
        self._level = level
        self._solution = solution
        self._prover = Prover(level, solution.value)
        self._heading_for = solution.packing

    def nearest(self, packing: Packing, cancel_check: CancelCheck = never_cancel) -> Packing:
        """A best packing with as few items in other places as a short search can find."""
        level = self._level
        known = self._heading_for
        if not missing(level, packing) and value(level, packing) >= self._solution.value:
            return packing
        if level.twisted:
            choices = Choices.of(level).leaning_to(packing)
            kept = len(packing) - len(differences(packing, known)) - packing.count(None)
            search = BranchAndBound(choices, floor=round(value(level, known) / choices.unit) + kept)
            for _ in islice(search.run(), TURNS_FOR_A_TWISTED_HINT):
                cancel_check()
            self._heading_for = search.packing or known
        else:
            nearest = Nearest(Instance.of(level), packing, known)
            for _ in islice(nearest.search(), TURNS_FOR_A_HINT):
                cancel_check()
            self._heading_for = nearest.best
        return self._heading_for

    def hint(
        self,
        packing: Packing,
        told: Collection[Insight] = (),
        cancel_check: CancelCheck = never_cancel,
    ) -> PackingHint:
        """A reason, and one step toward the nearest best packing; from a best one, to set off.

        The reason is about a mistake that has been made, or else about one that greed would go on
        to make, or else about what is still to pack. Of the second kind, none is ``told`` twice.
        """
        level = self._level
        best = self.nearest(packing, cancel_check)
        if best == packing:
            return set_off(level, self._solution)
        to_mend = missed(level, packing, best)
        made = [
            each for each in to_mend if any(packing[n] not in (None, best[n]) for n in each.items)
        ]
        ahead = [each for each in self._temptations(packing, best) if each not in told]
        insight = self._prover.first_true([*made, *ahead, *to_mend], cancel_check)
        move, text = _step(level, packing, best, insight.items if insight else ())
        reason = self._prover.explain(insight, cancel_check) if insight else ""
        return hint_for(level, self._solution, move, text, insight, reason)

    def review(self, packing: Packing, cancel_check: CancelCheck = never_cancel) -> PackingReview:
        """Compare a packing with the best and with greed."""
        level = self._level
        best = self.nearest(packing, cancel_check)
        greedy = grab(level, Order.VALUE_PER_KG)
        return PackingReview(
            packing,
            value(level, packing),
            best,
            value(level, best),
            self._solution.optimal,
            tuple(differences(packing, best)),
            self._moral(packing, best, cancel_check),
            None if greedy is None else value(level, greedy),
        )

    def _temptations(self, packing: Packing, best: Packing) -> list[Insight]:
        """What a player would miss who went on by grabbing the dearest things, or the bargains."""
        level = self._level
        orders = (Order.VALUE_PER_KG, Order.VALUE)
        grabbed = filter(None, (grab(level, order, begun=packing) for order in orders))
        lures = [each for each in about_sets(level) if each.claim is not Claim.COMPLETE_SET]
        lures = [each for each in lures if each.holds(level, best)]
        return [*lures, *(each for other in grabbed for each in missed(level, other, best))]

    def _moral(self, packing: Packing, best: Packing, cancel_check: CancelCheck) -> str:
        """What the best packing saw; or if it is the player's own, what they saw."""
        level = self._level
        seen = packing == best
        empty = (None,) * len(packing)
        insights = self._temptations(empty, best) if seen else missed(level, packing, best)
        insight = self._prover.first_true(insights, cancel_check)
        reason = self._prover.explain(insight, cancel_check) if insight else ""
        return moral_of(level, packing, best, reason)


def set_off(level: Level, solution: Solution) -> PackingHint:
    """The hint for a packing that is as good as the solution."""
    if level.worthless:
        text = tr("Nothing that fits is worth anything. Set off.")
    elif solution.optimal:
        text = tr("This packing is the best there is. Set off.")
    else:
        text = tr("This packing is as good as the best found. Set off.")
    return PackingHint(SetOff(), text)


def hint_for(
    level: Level, solution: Solution, move: Move, text: str, insight: Insight | None, reason: str
) -> PackingHint:
    """A step with its reason, or with the little that can be said if no insight was proven."""
    if insight:
        return PackingHint(move, text, reason, insight, insight.items, insight.squares)
    if level.worthless:
        return PackingHint(move, text, tr("You must pack what is required."))
    best = figure(solution.value)
    return PackingHint(move, text, tr("There is a way to carry {best:,}.", best=best))


def moral_of(level: Level, packing: Packing, best: Packing, reason: str) -> str:
    """What a review says: what the player missed or saw, if there is a proven reason."""
    gain = figure(value(level, best) - value(level, packing))
    if level.worthless:
        return tr(WORTHLESS)
    if not gain:
        return sentences(tr("There is nothing to change in your packing."), reason)
    return reason or tr(
        "There was room for {gain:,} more, by the changes that are marked.", gain=gain
    )


def _step(
    level: Level, packing: Packing, best: Packing, first: Collection[int]
) -> tuple[Move, str]:
    """A move toward a best packing that serves some items first, and the sentence for it."""
    wrong = differences(packing, best)
    wrong.sort(key=lambda n: (best[n] is not None, packing[n] is None, -level.items[n].weight))
    urgent = [item for item in wrong if item in first] or wrong
    in_the_way = [item for item in wrong if packing[item] == best[urgent[0]]]
    for item in urgent + in_the_way:
        pack = best[item]
        name = level.items[item].label
        if pack is None:
            return TakeOut(item), tr("Take out {item}.", item=name)
        after = moved(packing, item, pack)
        traveller = level.travellers[pack].label
        if room(level, after, pack) >= 0 and quarrel(level, after, item) is None:
            if packing[item] is None:
                return Put(item, pack), tr(
                    "Give {item} to {traveller}.", item=name, traveller=traveller
                )
            return Put(item, pack), tr(
                "Move {item} to {traveller}.", item=name, traveller=traveller
            )
    name = level.items[in_the_way[0]].label
    return TakeOut(in_the_way[0]), tr("Take out {item} for now, to make room.", item=name)
