"""Hints and the review on a level with shapes."""

from collections.abc import Collection, Iterator
from itertools import chain

from models.backpack.advice.coach import PackingHint, PackingReview, hint_for, moral_of, set_off
from models.backpack.advice.greedy import grab
from models.backpack.advice.insights import Claim, Insight, Prover, about_item, missed
from models.backpack.advice.sights import Sights, not_there
from models.backpack.advice.solver import Solution
from models.backpack.rules.layout import (
    Arrangement,
    Layout,
    blocked,
    covered,
    occupants,
    packing_of,
    touched,
)
from models.backpack.rules.level import Level
from models.backpack.rules.moves import Lay, RuleOut, TakeOut
from models.backpack.rules.order import Order
from models.backpack.rules.packing import differences, missing, moved, quarrel, value
from models.backpack.search.choices import Restriction
from models.cancel import CancelCheck, never_cancel
from models.play.record import Move
from models.words import tr

WAYS_WORTH_TELLING = 3
"""To hear that a thing has more ways to lie than this is no help."""


class ShapeCoach:
    """Advises on one level. Keep the same coach for a whole game.

    It remembers the layout it is heading for, and changes course only to leave more of the
    player's things where they lie. So following hints cannot go round in circles.
    """

    def __init__(self, level: Level, solution: Solution) -> None:
        self._level = level
        self._solution = solution
        self._prover = Prover(level, solution.value)
        self._heading_for = solution.layout
        self._empty: Layout = (None,) * len(level.items)
        self._sights = Sights(level, self._empty)

    def nearest(self, layout: Layout, cancel_check: CancelCheck = never_cancel) -> Layout:
        """A best layout that keeps what it can of the player's, the largest things first."""
        level = self._level
        packing = packing_of(layout)
        if not missing(level, packing) and value(level, packing) >= self._solution.value:
            return layout
        for item in self._changed(layout, self._heading_for):
            changed = self._changed(layout, self._heading_for)
            if layout[item] and item in changed:
                kept = {*range(len(layout))} - {*changed} | {item}
                fixed = frozenset((n, spot) for n in kept if (spot := layout[n]))
                if found := self._prover.equal(Restriction(fixed=fixed), cancel_check):
                    self._heading_for = found.layout
        return self._heading_for

    def hint(
        self,
        position: Arrangement,
        told: Collection[Insight] = (),
        cancel_check: CancelCheck = never_cancel,
    ) -> PackingHint:
        """A reason, and one step toward the nearest best layout; from a best one, to set off.

        The reason is about a thing that must move, or else about what to lay or leave next. A
        warning against a thing that is still on the table is not ``told`` twice, nor given
        at all once the player has ruled the thing out. The step acts on what the reason speaks of.
        """
        layout = position.layout
        warned = position.ruled_out | {each.items[0] for each in told}
        best = self.nearest(layout, cancel_check)
        changed = self._changed(layout, best)
        if not changed:
            return set_off(self._level, self._solution)
        wrong = [item for item in changed if layout[item]]
        wanted = sorted(position.ruled_out.intersection(changed))
        leads = chain(
            (about_item(self._level, Claim.COME, item) for item in wanted),
            self._leads(layout, best, warned),
        )
        insights = self._mistakes(layout, best) if wrong else leads
        insight = self._prover.first_true(insights, cancel_check)
        due = wrong or changed
        subjects = insight.items if insight else ()
        item = next((n for n in subjects if n in due or not (wrong or best[n])), due[0])
        move, text = self._step(layout, best, item)
        reason = self._prover.explain(insight, cancel_check) if insight else ""
        return hint_for(self._level, self._solution, move, text, insight, reason)

    def review(self, layout: Layout, cancel_check: CancelCheck = never_cancel) -> PackingReview:
        """Compare a layout with the best and with greed."""
        level = self._level
        best = self.nearest(layout, cancel_check)
        changed = self._changed(layout, best)
        if any(layout[item] for item in changed):
            insights = self._mistakes(layout, best)
        else:
            insights = self._leads(self._empty if layout == best else layout, best)
        insight = self._prover.first_true((i for i in insights if not i.squares), cancel_check)
        reason = self._prover.explain(insight, cancel_check) if insight else ""
        greedy = grab(level, Order.VALUE_PER_KG)
        return PackingReview(
            packing_of(layout),
            value(level, packing_of(layout)),
            packing_of(best),
            value(level, packing_of(best)),
            self._solution.optimal,
            tuple(sorted(changed)),
            moral_of(level, packing_of(layout), packing_of(best), reason),
            None if greedy is None else value(level, greedy),
            layout,
            best,
        )

    def _changed(self, layout: Layout, best: Layout) -> list[int]:
        """The items that do not cover the same squares in both, the largest first."""
        level = self._level
        packs = packing_of(layout), packing_of(best)
        return [
            item
            for item in reversed(Order.WEIGHT.sort(level))
            if packs[0][item] != packs[1][item]
            or covered(level, item, layout[item]) != covered(level, item, best[item])
        ]

    def _mistakes(self, layout: Layout, best: Layout) -> Iterator[Insight]:
        """What might be said against a layout: first what can be seen, then what it costs."""
        level = self._level
        wrong = {item: spot for item in self._changed(layout, best) if (spot := layout[item])}
        for item in wrong:
            if not best[item]:
                yield from self._sights.against_taking(item, best)
        for item, spot in wrong.items():
            yield from self._sights.against_spot(item, spot, best)
        for insight in self._sights.pockets(best):
            [(pack, square)] = insight.squares
            if insight.items[0] in wrong and square not in occupants(level, layout, pack):
                yield insight
        packing = packing_of(layout)
        strays = wrong.keys() & differences(packing, packing_of(best))
        yield from (
            each for each in missed(level, packing, packing_of(best)) if strays & {*each.items}
        )
        yield from (not_there(level, item, spot) for item, spot in wrong.items())
        yield Sights(level, layout).dead_end(next(iter(wrong)))

    def _leads(
        self, layout: Layout, best: Layout, warned: Collection[int] = ()
    ) -> Iterator[Insight]:
        """What might be said of how to go on from a layout that has no mistake in it."""
        level = self._level
        sights = Sights(level, layout)
        yield from sights.pockets(best)
        for item in Order.VALUE.sort(level):
            tempting = not best[item] and (sights.has_room_for(item) or not any(layout))
            if tempting and item not in warned:
                yield from self._sights.against_taking(item, best)
        yield from sights.tight_fits(best, WAYS_WORTH_TELLING)
        yield from missed(level, packing_of(layout), packing_of(best))

    def _step(self, layout: Layout, best: Layout, item: int) -> tuple[Move, str]:
        """The move that takes an item to its place or out of the way, or that rules it out."""
        level = self._level
        name = level.items[item].label
        spot = best[item]
        if spot is None and layout[item] is None:
            return RuleOut(item), tr("Cross out {item}, and leave it behind.", item=name)
        if spot is None:
            return TakeOut(item), tr("Take out {item}.", item=name)
        rival = quarrel(level, moved(packing_of(layout), item, spot.pack), item)
        if (
            blocked(level, layout, item, spot)
            or touched(level, layout, item, spot)
            or rival is not None
        ):
            return TakeOut(item), tr("Take out {item} for now, to make room.", item=name)
        if layout[item]:
            return Lay(item, spot), tr("Move {item} to the marked place.", item=name)
        return Lay(item, spot), tr("Put {item} in the marked place.", item=name)
