"""A shooter's running picture of the enemy's sea: rough odds, in a fraction of a millisecond."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import prod

from models.battleship.bits import members
from models.battleship.evidence import Evidence, without
from models.battleship.ownership import Ownership, ownerships
from models.battleship.rules import Rules, Shot


class Chart:
    """The evidence of one game, and the weight of the untouched placements through each cell."""

    def __init__(self, rules: Rules, weights: Sequence[int] | None = None) -> None:
        """Start a game in which each placement is as likely as its weight, or all are alike."""
        self.evidence = Evidence.of((), rules)
        self.shots_seen = 0
        table = self.evidence.table
        self._weights = weights or [1] * len(table.ships)
        self.heat = {length: [0] * rules.size**2 for length in rules.lengths}
        """By length, then by cell: the weight of the untouched placements through the cell."""
        self.mass = dict.fromkeys(rules.lengths, 0)
        """By length: the weight of all the untouched placements."""
        self._add(table.everything, 1)

    def record(self, shot: Shot) -> None:
        """Take in one more shot."""
        before, self.evidence = self.evidence, self.evidence.after(*shot)
        self._add(before.untouched & ~self.evidence.untouched, -1)
        self.shots_seen += 1

    def blend(self, shares: Mapping[int, float]) -> list[float]:
        """By cell: each length's share, spread over the untouched placements of that length."""
        scores = [0.0] * self.evidence.rules.size**2
        for length, share in shares.items():
            if share and self.mass[length]:
                scale = share / self.mass[length]
                scores = [a + scale * b for a, b in zip(scores, self.heat[length], strict=True)]
        return scores

    def suspects(self) -> tuple[dict[int, float], dict[int, float]]:
        """The chance of each placement that has been hit, and the ships untouched, by length.

        Each account of the hits is weighed by the placements that it leaves its ships.
        """
        odds = {
            placement: self._weights[placement] * self._elbow_room(placement)
            for placement in members(self.evidence.possible & ~self.evidence.untouched)
        }
        masses: dict[int, float] = {}
        struck: dict[int, float] = defaultdict(float)
        free: dict[int, float] = defaultdict(float)
        total = 0.0
        for ownership in self._likely_ownerships():
            weight: float = ownership.ways * prod(map(self._weights.__getitem__, ownership.wrecks))
            weight *= prod(map(self.mass.__getitem__, ownership.free))
            for choice in ownership.struck:
                if choice not in masses:
                    masses[choice] = sum(map(odds.__getitem__, members(choice)))
                weight *= masses[choice]
            total += weight
            for choice in ownership.struck:
                struck[choice] += weight
            for length in ownership.free:
                free[length] += weight
        if not total:
            return {}, {}
        chances = {
            placement: odds[placement] * weight / (masses[choice] * total)
            for choice, weight in struck.items()
            for placement in members(choice)
        }
        return chances, {length: weight / total for length, weight in free.items()}

    def _likely_ownerships(self) -> list[Ownership]:
        """The accounts of the hits that strike at most one ship more than they must."""
        afloat = len(self.evidence.afloat)
        for most in range(2, afloat):
            found = list(ownerships(self.evidence, most))
            if any(len(each.struck) < most and self._has_room(each) for each in found):
                return found
        return list(ownerships(self.evidence))

    def _has_room(self, ownership: Ownership) -> bool:
        """Whether each ship that this account leaves untouched has somewhere to be."""
        return all(map(self.mass.__getitem__, ownership.free))

    def _elbow_room(self, placement: int) -> float:
        """The share of the other ships' untouched placements that this one leaves open."""
        table, untouched = self.evidence.table, self.evidence.untouched
        share = 1.0
        for length in without(self.evidence.afloat, len(table.cells[placement])):
            places = untouched & table.of_length[length]
            # The halves keep it above zero, for the other ship may be a struck one.
            share *= ((places & table.fits[placement]).bit_count() + 0.5) / (
                places.bit_count() + 0.5
            )
        return share

    def _add(self, placements: int, sign: int) -> None:
        """Add a set of placements to the heat, or take it away."""
        all_cells = self.evidence.table.cells
        for placement in members(placements):
            cells, weight = all_cells[placement], sign * self._weights[placement]
            heat = self.heat[len(cells)]
            self.mass[len(cells)] += weight
            for cell in cells:
                heat[cell] += weight
