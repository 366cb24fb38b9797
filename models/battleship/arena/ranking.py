"""Telling two bots apart by their games against the same fleets."""

from collections.abc import Sequence
from math import comb, log1p, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

CHANCE = 0.05
"""How often bots of one strength may be told apart by luck, in a whole table."""


class Difference(NamedTuple):
    """How many more shots one bot takes than another, fleet by fleet."""

    mean: float
    stderr: float
    games: int

    @classmethod
    def between(cls, one: Sequence[int], other: Sequence[int]) -> "Difference":
        """Pairing the games takes out the luck of the fleets, which both bots had."""
        gaps = [a - b for a, b in zip(one, other, strict=True)]
        games = len(gaps)
        return cls(fmean(gaps), stdev(gaps) / sqrt(games) if games > 1 else 0.0, games)

    def is_clear(self, comparisons: int = 1) -> bool:
        """Student's paired t-test, made stricter for each further comparison (Bonferroni)."""
        chance = CHANCE / comparisons
        freedom = self.games - 1
        if not self.stderr:
            # With no spread there is no t. Luck gives so many gaps one sign once in 2 ** freedom.
            return self.mean != 0 and 0.5**freedom < chance
        # Wallace's formula turns t into a normal deviate, since the library has no t distribution.
        t = self.mean / self.stderr
        z = sqrt(freedom * log1p(t * t / freedom)) * (8 * freedom + 1) / (8 * freedom + 3)
        return z > NormalDist().inv_cdf(1 - chance / 2)


def ranks(games: Sequence[Sequence[int]]) -> list[int]:
    """The ranks of bots that are listed best first, from the shots of each one's games.

    A bot shares the rank above it, unless it is clearly worse than the best bot of that rank.
    """
    pairs = max(1, comb(len(games), 2))
    found = []
    leader = 0
    for place, shots in enumerate(games):
        if Difference.between(shots, games[leader]).is_clear(pairs):
            leader = place
        found.append(leader + 1)
    return found
