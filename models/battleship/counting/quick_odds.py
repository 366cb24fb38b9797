"""A quick estimate of the odds, to show while the exact ones are being counted.

The likeliest accounts of the hits get the counter's rough count, which is close. For the rest, the
clashes between pairs of ships are taken to be independent: if ship ``i`` has ``n[i]`` placements,
the fleets number about the product of all the ``n[i]``, times, for each pair of ships, the share
of their pairs of placements that fit together.

With more than five ships afloat, or very many accounts, a sample of the fleets serves instead.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import combinations
from math import prod
from operator import itemgetter

from models.battleship.counting.budget import OverBudget, budget
from models.battleship.counting.evidence import Evidence, PlainShot
from models.battleship.counting.exact_odds import Odds, census, to_odds
from models.battleship.counting.ownership import Ownership, ownerships
from models.battleship.counting.sampling import sample
from models.battleship.rules import USUAL, Rules
from models.bits import members
from models.cancel import CancelCheck, never_cancel

BUDGET = 100_000
"""The work to spend on close counts, in steps of about a microsecond. Not a clock, so that the
same shots always give the same answer."""

OVERHEAD = 50
"""The steps that any account costs, however it is counted."""

MOST_AFLOAT = 5
LISTING_STEPS = 4000
"""Past either of these, the accounts are not counted at all."""


def estimate(
    shots: Iterable[PlainShot], rules: Rules = USUAL, *, cancel_check: CancelCheck = never_cancel
) -> Odds:
    """Nearly what ``odds`` returns, and sooner. Late in a game, often exactly that."""
    evidence = Evidence.of(shots, rules)
    if len(evidence.afloat) <= MOST_AFLOAT:
        with suppress(OverBudget):
            accounts = list(ownerships(evidence, cancel_check=budget(LISTING_STEPS, cancel_check)))
            return _counted(accounts, evidence, cancel_check)
    fleets, uses = sample(evidence, cancel_check)
    return to_odds(evidence, fleets, uses) if fleets else to_odds(evidence, 1, loose_odds(evidence))


def loose_odds(evidence: Evidence) -> dict[int, float]:
    """By placement: its chance if each ship were alone, and likelier for each hit that it covers.

    This is the last resort, on a board so crowded that nothing better is found in time.
    """
    table = evidence.table
    chances = dict[int, float]()
    for length in set(evidence.afloat):
        places = members(evidence.possible & table.of_length[length])
        weights = [4 ** (table.hull[place] & evidence.hits).bit_count() for place in places]
        scale = evidence.afloat.count(length) / (sum(weights) or 1)
        chances |= {place: weight * scale for place, weight in zip(places, weights, strict=True)}
    return chances


def _counted(accounts: list[Ownership], evidence: Evidence, cancel_check: CancelCheck) -> Odds:
    """The odds from a close count of some accounts, and a pairwise one of the rest."""
    best, rest = _shortlist(accounts, evidence, cancel_check)
    close = census(evidence, best, cancel_check, rough=True)
    fleets, uses = _pairwise(rest, evidence, cancel_check)
    for placement, count in close.uses.items():
        uses[placement] += count
    return to_odds(evidence, fleets + close.fleets, uses)


def _shortlist(
    accounts: list[Ownership], evidence: Evidence, cancel_check: CancelCheck
) -> tuple[list[Ownership], list[Ownership]]:
    """The accounts with the most fleets for their work, as far as the budget goes, and the rest."""
    ranked = []
    for ownership in accounts:
        cancel_check()
        sizes = [choice.bit_count() for choice in ownership.choices(evidence)]
        work = _work(sizes[: len(ownership.struck)], sizes[len(ownership.struck) :])
        ranked.append((ownership.ways * prod(sizes) / work, work, ownership))
    ranked.sort(key=itemgetter(0), reverse=True)
    left = BUDGET - OVERHEAD * len(accounts)
    best: list[Ownership] = []
    rest: list[Ownership] = []
    for _, work, ownership in ranked:
        left -= work
        (best if left >= 0 else rest).append(ownership)
    return best, rest


def _work(struck: list[int], free: list[int]) -> int:
    """About how many steps a close count takes, for ships with so many placements each."""
    each = 20 + sum(free) * len(free) // 3 if len(free) > 1 else 2
    if len(free) > 4:
        each = 2 * prod(free[3:])
    return OVERHEAD + prod(struck) * each


def _pairwise(
    accounts: list[Ownership], evidence: Evidence, cancel_check: CancelCheck
) -> tuple[float, dict[int, float]]:
    """About how many fleets there are, and how many of them use each placement."""
    fits = evidence.table.fits
    places = cache(members)

    @cache
    def company(own: int, other: int) -> list[int]:
        """For each placement of one ship, how many of another's fit with it."""
        return [(fits[placement] & other).bit_count() for placement in places(own)]

    fleets = 0.0
    uses: dict[int, float] = defaultdict(float)
    for ownership in accounts:
        cancel_check()
        choices = ownership.choices(evidence)
        count: float = ownership.ways * prod(map(int.bit_count, choices))
        for own, other in combinations(choices, 2):
            count *= sum(company(own, other)) / (own.bit_count() * other.bit_count() or 1)
        spreads = []
        for at, own in enumerate(choices if count else ()):
            others = (company(own, other) for other in choices[:at] + choices[at + 1 :])
            spreads.append(list(map(prod, zip([1] * own.bit_count(), *others, strict=True))))
        if count and all(map(any, spreads)):
            fleets += count
            for own, spread in zip(choices, spreads, strict=True):
                scale = count / sum(spread)
                for placement, weight in zip(places(own), spread, strict=True):
                    uses[placement] += weight * scale
    return fleets, uses
