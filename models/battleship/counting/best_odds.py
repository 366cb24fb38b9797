"""The best odds that can be had in good time: exact if counting is quick, or else an estimate.

Which of the two is decided beforehand, from the size of the count. So the same shots always get
the same answer, and no count is ever cut short.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from models.battleship.counting.budget import OverBudget, budget
from models.battleship.counting.evidence import Evidence, PlainShot
from models.battleship.counting.exact_odds import Odds, census, to_odds
from models.battleship.counting.free_ships import passes
from models.battleship.counting.ownership import Ownership, ownerships
from models.battleship.counting.quick_odds import estimate
from models.battleship.rules import Rules
from models.battleship.rules.placements import Placements
from models.bits import members
from models.cancel import CancelCheck, never_cancel

MOST_WORK = 4_500_000
"""In steps of about a third of a microsecond. The forecast is rough, so this is well under 2 s."""

_LISTING_STEPS = 40_000
_TANGLES_A_STEP = 2500
"""How many tangles are struck out and counted, as bits, in one step."""


class OddsResult(NamedTuple):
    """Odds, and whether they were counted or estimated."""

    odds: Odds
    exact: bool


@dataclass(frozen=True)
class _Question:
    """A position. The cancel check is left out of comparisons, so that the cache ignores it."""

    shots: tuple[PlainShot, ...]
    rules: Rules
    cancel_check: CancelCheck = field(compare=False)


def best_odds(
    shots: Iterable[PlainShot], rules: Rules, cancel_check: CancelCheck = never_cancel
) -> OddsResult:
    """The exact odds if they are quick to count, or else the estimate."""
    return _answer(_Question(tuple(shots), rules, cancel_check))


@lru_cache(maxsize=256)
def _answer(question: _Question) -> OddsResult:
    """Answers are kept: all games begin alike, and a review asks again what the hints did."""
    shots, rules, cancel_check = question.shots, question.rules, question.cancel_check
    exact = _odds_if_quick(shots, rules, cancel_check)
    return OddsResult(exact or estimate(shots, rules, cancel_check=cancel_check), exact is not None)


def _odds_if_quick(
    shots: Iterable[PlainShot], rules: Rules, cancel_check: CancelCheck
) -> Odds | None:
    """The exact odds, or None if they would take too long."""
    evidence = Evidence.of(shots, rules)
    try:
        accounts = list(ownerships(evidence, cancel_check=budget(_LISTING_STEPS, cancel_check)))
    except OverBudget:
        return None
    if _forecast(evidence, accounts) > MOST_WORK:
        return None
    return to_odds(evidence, *census(evidence, accounts, cancel_check))


def _forecast(evidence: Evidence, accounts: Iterable[Ownership]) -> float:
    """About how many steps it takes to count these accounts, with no list of tangles made yet."""
    table = evidence.table
    sizes = {n: (evidence.untouched & places).bit_count() for n, places in table.of_length.items()}
    work = 0.0
    listed = set()
    for account in accounts:
        struck = [choice.bit_count() for choice in account.struck]
        if len(account.free) < 2:
            choices = sorted([*struck, *(sizes[length] for length in account.free)])
            work += 60 + 4 * prod(choices[:-1])
            continue
        for laid, counted in passes(account.free):
            listed.add(counted)
            each = 1 + _tangles(table, counted) / _TANGLES_A_STEP
            work += prod(struck) * (60 + prod(sizes[length] for length in laid)) * each
            work += sum(sizes[length] for length in laid) * each * 3
    return work + sum(_tangles(table, counted) for counted in listed) * 2.5


@lru_cache(maxsize=256)
def _tangles(table: Placements, lengths: tuple[int, ...]) -> float:
    """About how many ways there are for one of three ships to clash with both the others."""

    def clashes(length: int, other: int) -> float:
        places = members(table.of_length[length])
        others = table.of_length[other]
        return sum((others & ~table.fits[place]).bit_count() for place in places) / len(places)

    return sum(
        table.of_length[middle].bit_count() * clashes(middle, left) * clashes(middle, right)
        for a, b, c in combinations(lengths, 3)
        for middle, left, right in ((a, b, c), (b, a, c), (c, a, b))
    )
