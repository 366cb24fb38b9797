"""Things that are true of every best packing, and what it costs to go against them.

A claim is proven by searching for a packing that goes against it and is worth as much as the best.
Only when that search runs to its end and finds none is the claim ever spoken.
"""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from enum import Enum
from math import ceil
from typing import NamedTuple

from models.backpack.rules.layout import Arrangement
from models.backpack.rules.level import Level, Packing
from models.backpack.rules.shapes import Square
from models.backpack.rules.wording import figure
from models.backpack.search.branch_and_bound import BranchAndBound
from models.backpack.search.choices import Choices, Restriction
from models.backpack.search.tiling import Bags
from models.cancel import CancelCheck
from models.words import sentences, tr, tr_noop

TURNS_FOR_A_PROOF = 400
TURNS_FOR_A_REASON = 500
TURNS_FOR_A_COST = 300


class Claim(Enum):
    """What going against a claim costs; and what is said if it leaves no packing at all."""

    SKIP_SET = (
        tr_noop("If you complete {name}, you carry at most {most:,}, not {best:,}."),
        tr_noop("If you complete {name}, there is no room for all that is required."),
    )
    COMPLETE_SET = (
        tr_noop("Unless you complete {name}, you carry at most {most:,}, not {best:,}."),
    )
    STAY = (
        tr_noop("With {name} you carry at most {most:,}, not {best:,}."),
        tr_noop("With {name} there is no room for all that is required."),
    )
    COME = (tr_noop("Without {name} you carry at most {most:,}, not {best:,}."),)
    GO_WITH = (
        tr_noop("Unless you give {name} to {traveller}, you carry at most {most:,}, not {best:,}."),
        tr_noop("Unless you give {name} to {traveller}, what is required cannot all come."),
    )
    NOT_WITH = (
        tr_noop("If you give {name} to {traveller}, you carry at most {most:,}, not {best:,}."),
        tr_noop("If you give {name} to {traveller}, what is required cannot all come."),
    )
    NOT_THERE = (
        tr_noop("With {name} lying there, you carry at most {most:,}, not {best:,}."),
        tr_noop("With {name} lying there, what is required cannot all come."),
    )
    REARRANGE = (
        tr_noop("If nothing moves, you carry at most {most:,}, not {best:,}."),
        tr_noop("If nothing moves, what is required cannot all come."),
    )


class Insight(NamedTuple):
    """Something about some items. No best packing does what ``against`` describes."""

    claim: Claim | None
    """None if the sight says it all."""
    items: tuple[int, ...]
    against: Restriction
    name: str = ""
    traveller: str = ""
    sight: str = ""
    """A sentence that can be checked on the board, which comes before the cost."""
    squares: frozenset[tuple[int, Square]] = frozenset()

    def holds(self, level: Level, packing: Packing) -> bool:
        """Whether it is true of one packing. That says nothing of where things lie."""
        return not self.against.allows(level, packing)


def about_item(level: Level, claim: Claim, item: int, pack: int | None = None) -> Insight:
    """That an item stays or comes; or that it goes with the traveller of a pack, or does not."""
    places = {None, *range(len(level.travellers))}
    wanted = {pack} if claim in (Claim.STAY, Claim.GO_WITH) else places - {pack}
    against = Restriction(frozenset((item, place) for place in wanted))
    traveller = "" if pack is None else level.travellers[pack].label
    return Insight(claim, (item,), against, level.items[item].label, traveller)


def about_sets(level: Level) -> Iterator[Insight]:
    """What might be said of each set, from the largest bonus down."""
    for item_set, members in sorted(level.sets.items(), key=lambda entry: -entry[0].bonus):
        yield Insight(Claim.SKIP_SET, (*members,), Restriction(whole=item_set), item_set.label)
        yield Insight(Claim.COMPLETE_SET, (*members,), Restriction(unpaid=item_set), item_set.label)


def missed(level: Level, packing: Packing, best: Packing) -> list[Insight]:
    """What is true of one best packing and not of another packing, the weightiest first."""
    found = list(about_sets(level))
    changed = [item for item, place in enumerate(best) if place != packing[item]]
    changed.sort(key=lambda item: -level.items[item].value)
    found += [
        about_item(level, claim, item)
        for item in changed
        if not level.items[item].required
        for claim in (Claim.STAY, Claim.COME)
    ]
    for claim, packs in ((Claim.GO_WITH, best), (Claim.NOT_WITH, packing)):
        found += [about_item(level, claim, n, packs[n]) for n in changed if packs[n] is not None]
    return [each for each in found if each.holds(level, best) and not each.holds(level, packing)]


class Prover:
    """Finds out by short searches which claims are true of every best packing, and remembers."""

    def __init__(self, level: Level, best: Decimal) -> None:
        self._level = level
        self._best = best
        self._bags = Bags(level) if level.shaped else None
        self._turns = 0
        self._proven: dict[Restriction, bool] = {}
        self._equals: list[Packing] = []
        """Packings as good as the best. Each disproves many claims at a glance."""

    def first_true(self, insights: Iterable[Insight], cancel_check: CancelCheck) -> Insight | None:
        """The first of these that can be proven."""
        self._turns = 0
        for insight in insights:
            against = insight.against
            worth_trying = against not in self._proven and self._turns < TURNS_FOR_A_REASON
            known = () if against.on_squares else self._equals
            if worth_trying and all(insight.holds(self._level, other) for other in known):
                self.equal(against, cancel_check)
            if self._proven.get(against):
                return insight
        return None

    def equal(self, restriction: Restriction, cancel_check: CancelCheck) -> Arrangement | None:
        """A packing that keeps to a restriction and is as good as the best, if one turns up."""
        choices = Choices.of(self._level, restriction)
        floor = ceil(self._best / choices.unit) - 1
        search = BranchAndBound(choices, floor, self._bags_for(restriction))
        for turn, _ in enumerate(search.run()):
            cancel_check()
            self._turns += 1
            if search.packing or turn >= TURNS_FOR_A_PROOF:
                break
        self._proven[restriction] = search.packing is None and search.bound <= floor
        if search.packing is None:
            return None
        self._equals.append(search.packing)
        return Arrangement(search.packing, search.layout)

    def explain(self, insight: Insight, cancel_check: CancelCheck) -> str:
        """A proven insight in words. The cost is exact, unless the search for it is cut short."""
        if insight.claim is None:
            return insight.sight
        choices = Choices.of(self._level, insight.against)
        search = BranchAndBound(choices, bags=self._bags_for(insight.against))
        for _ in zip(search.run(), range(TURNS_FOR_A_COST), strict=False):
            cancel_check()
        most = min(max(search.value, search.bound), ceil(self._best / choices.unit) - 1)
        cost = tr(
            insight.claim.value[0 if most >= 0 else -1],
            name=insight.name,
            traveller=insight.traveller,
            most=figure(most * choices.unit),
            best=figure(self._best),
        )
        return sentences(insight.sight, cost)

    def _bags_for(self, restriction: Restriction) -> Bags | None:
        return Bags(self._level, restriction) if restriction.on_squares else self._bags
