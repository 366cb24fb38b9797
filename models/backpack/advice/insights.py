"""Things that are true of every best packing, and that a player could have seen.

A claim is proven by searching for a packing that goes against it and is worth as much as the best.
Only when that search runs to its end and finds none is the claim ever spoken.
"""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from enum import Enum
from itertools import islice
from math import ceil
from typing import NamedTuple

from models.backpack.rules.level import ItemSet, Level, Packing
from models.backpack.rules.packing import completed
from models.backpack.search.branch_and_bound import BranchAndBound
from models.backpack.search.choices import Choices, Restriction
from models.cancel import CancelCheck

TURNS_FOR_A_PROOF = 4000
TURNS_FOR_A_REASON = 6000


class Claim(Enum):
    """What can be said: in a hint, to a player who missed it, and to one who saw it."""

    SKIP_SET = (
        "{name} would not be worth completing.",
        "The best packing saw that {name} would not be worth completing.",
        "You saw that {name} would not be worth completing.",
    )
    COMPLETE_SET = (
        "{name} must be completed.",
        "The best packing saw that {name} must be completed.",
        "You saw that {name} must be completed.",
    )
    STAY = (
        "{name} must stay behind.",
        "The best packing saw that {name} must stay behind.",
        "You saw that {name} must stay behind.",
    )
    COME = (
        "{name} must come.",
        "The best packing saw that {name} must come.",
        "You saw that {name} must come.",
    )
    GO_WITH = (
        "{name} must go with {traveller}.",
        "The best packing saw that {name} must go with {traveller}.",
        "You saw that {name} must go with {traveller}.",
    )
    NOT_WITH = (
        "{name} must not go with {traveller}.",
        "The best packing saw that {name} must not go with {traveller}.",
        "You saw that {name} must not go with {traveller}.",
    )


class Insight(NamedTuple):
    """A claim about one item, perhaps with a pack, or about the items of a set."""

    claim: Claim
    items: tuple[int, ...]
    pack: int | None = None
    item_set: ItemSet | None = None

    def holds(self, level: Level, packing: Packing) -> bool:
        """Whether it is true of one packing."""
        if self.item_set:
            return (self.item_set in completed(level, packing)) == (
                self.claim is Claim.COMPLETE_SET
            )
        return packing[self.items[0]] in self._places(level)

    def opposite(self, level: Level) -> Restriction:
        """What a packing must do to go against it."""
        if self.claim is Claim.COMPLETE_SET:
            return Restriction(unpaid=self.item_set)
        if self.item_set:
            return Restriction(whole=self.item_set)
        return Restriction(frozenset((self.items[0], place) for place in self._places(level)))

    def as_hint(self, level: Level) -> str:
        """A sentence such as ``The Idol must come``."""
        return self._said(level, 0)

    def in_review(self, level: Level, *, seen: bool) -> str:
        """The same after the journey, to a player who has seen it or not."""
        return self._said(level, 2 if seen else 1)

    def _said(self, level: Level, form: int) -> str:
        name = (self.item_set or level.items[self.items[0]]).name
        traveller = "" if self.pack is None else level.travellers[self.pack].name
        return self.claim.value[form].format(name=name, traveller=traveller)

    def _places(self, level: Level) -> set[int | None]:
        anywhere: set[int | None] = {None, *range(len(level.travellers))}
        return {self.pack} if self.claim in (Claim.STAY, Claim.GO_WITH) else anywhere - {self.pack}


def about_sets(level: Level) -> Iterator[Insight]:
    """What might be said of each set, from the largest bonus down."""
    for item_set, members in sorted(level.sets.items(), key=lambda entry: -entry[0].bonus):
        for claim in (Claim.SKIP_SET, Claim.COMPLETE_SET):
            yield Insight(claim, tuple(members), None, item_set)


def missed(level: Level, packing: Packing, best: Packing) -> list[Insight]:
    """What is true of one best packing and not of another packing, the weightiest first."""
    found = list(about_sets(level))
    dearest = sorted(range(len(best)), key=lambda item: -level.items[item].value)
    found += [
        Insight(claim, (item,))
        for item in dearest
        if not level.items[item].required
        for claim in (Claim.STAY, Claim.COME)
    ]
    for claim, places in ((Claim.GO_WITH, best), (Claim.NOT_WITH, packing)):
        found += [Insight(claim, (n,), places[n]) for n in dearest if places[n] is not None]
    return [each for each in found if each.holds(level, best) and not each.holds(level, packing)]


class Prover:
    """Finds out which claims are true of every best packing, and remembers."""

    def __init__(self, level: Level, best: Decimal) -> None:
        self._level = level
        self._best = best
        self._proven: dict[Insight, bool] = {}
        self._equals: list[Packing] = []
        """Packings as good as the best. Each disproves many claims at a glance."""

    def first_true(self, insights: Iterable[Insight], checkpoint: CancelCheck) -> Insight | None:
        """The first of these that a short search can prove."""
        turns = 0
        for insight in insights:
            if insight not in self._proven and turns < TURNS_FOR_A_REASON:
                for _ in islice(self._prove(insight), TURNS_FOR_A_PROOF):
                    checkpoint()
                    turns += 1
                self._proven.setdefault(insight, False)
            if self._proven.get(insight):
                return insight
        return None

    def _prove(self, insight: Insight) -> Iterator[None]:
        """Search for a packing that is as good as the best, and goes against a claim."""
        if all(insight.holds(self._level, other) for other in self._equals):
            choices = Choices.of(self._level, insight.opposite(self._level))
            search = BranchAndBound(choices, floor=ceil(self._best / choices.unit) - 1)
            for _ in search.run():
                if search.packing:
                    break
                yield None
            self._proven[insight] = search.packing is None
            self._equals += filter(None, [search.packing])
