"""A quick estimate of the odds, to show while the exact ones are being counted.

It treats the clashes between pairs of ships as independent of each other. If ship ``i`` has
``n[i]`` placements, the fleets number about the product of all the ``n[i]``, times, for each pair
of ships, the share of their pairs of placements that fit together.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import combinations
from math import prod

from models.battleship.bits import members
from models.battleship.evidence import Evidence, PlainShot
from models.battleship.exact_odds import STANDARD, Odds, census, to_odds
from models.battleship.ownership import Ownership, ownerships
from models.battleship.rules import Rules
from models.cancel import Checkpoint, carry_on

AFFORDABLE = 60_000
"""The most work, in steps of about a microsecond, at which counting is as good as instant."""


def estimate(
    shots: Iterable[PlainShot], rules: Rules = STANDARD, *, checkpoint: Checkpoint = carry_on
) -> Odds:
    """Nearly what ``odds`` returns, and sooner. Where counting is cheap, exactly that."""
    evidence = Evidence.of(shots, rules)
    accounts = list(ownerships(evidence, checkpoint=checkpoint))
    if _affordable(accounts, evidence):
        return to_odds(evidence, *census(evidence, checkpoint))
    return to_odds(evidence, *_pairwise(accounts, evidence, checkpoint))


def _affordable(accounts: list[Ownership], evidence: Evidence) -> bool:
    """Whether the exact count is quick, and needs none of the long lists of tangles."""
    work = 0
    for ownership in accounts:
        sizes = [choice.bit_count() for choice in ownership.choices(evidence)]
        struck, free = sizes[: len(ownership.struck)], sizes[len(ownership.struck) :]
        work += 30 + prod(struck) * (sum(free) if len(free) > 1 else 2)
        if len(free) > 3 or work > AFFORDABLE:
            return False
    return True


def _pairwise(
    accounts: list[Ownership], evidence: Evidence, checkpoint: Checkpoint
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
        checkpoint()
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
