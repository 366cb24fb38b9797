"""A shooter's running picture of the enemy's sea: rough odds, in a fraction of a millisecond."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from math import ceil, prod

from models.battleship.counting.budget import OverBudget, budget
from models.battleship.counting.evidence import Evidence
from models.battleship.counting.ownership import Ownership, ownerships
from models.battleship.counting.quick_odds import loose_odds
from models.battleship.rules import Rules, Shot
from models.battleship.rules.placements import placements
from models.bits import members

STEPS = 3000
"""For listing accounts of the hits. Only a crowded board of the player's own needs so many."""

Suspects = tuple[dict[int, float], dict[int, float]]


class HeatMap:
    """The evidence of one game, and the weight of the untouched placements through each cell."""

    def __init__(
        self, rules: Rules, weights: Sequence[int] | None = None, contact: float = 1
    ) -> None:
        """Start a game in which each placement is as likely as its weight, or all are alike.

        A placement keeps the share ``contact`` of its weight once it is seen to touch another ship.
        """
        self.evidence = Evidence.of((), rules)
        self.shots_seen = 0
        table = self.evidence.table
        self._weights = list(weights or [1] * len(table.ships))
        self._contact = contact
        self._discounted = self._aimed_at = 0
        self._suspects: Suspects | None = None
        self.heat = {length: [0] * rules.size**2 for length in rules.lengths}
        """By length, then by cell: the weight of the untouched placements through the cell."""
        self.mass = dict.fromkeys(rules.lengths, 0)
        """By length: the weight of all the untouched placements."""
        self._add(table.everything, 1)

    def record(self, shot: Shot) -> None:
        """Take in one more shot."""
        before = self.evidence
        self.evidence = self.evidence.after(*shot)
        self._add(before.untouched & ~self.evidence.untouched, -1)
        if shot.hit and self._contact < 1:
            self._discount_neighbours(self.evidence.rules.number(shot.cell))
        self.shots_seen += 1
        self._suspects = None

    def with_shot_in_the_air(self, cell: int) -> "HeatMap":
        """A copy without the heat of the placements that a shot at this cell is going to find."""
        found = self.evidence.table.through[cell] & self.evidence.untouched & ~self._aimed_at
        after = copy(self)
        after.heat = {length: heat[:] for length, heat in self.heat.items()}
        after.mass = dict(self.mass)
        after._add(found, -1)
        after.mass = self.mass
        after._aimed_at = self._aimed_at | found
        return after

    def heat_of_open_sea(self, length: int) -> float:
        """The heat of a cell with nothing in its way, if its placements are of the mean weight."""
        places = self.evidence.untouched & self.evidence.table.of_length[length]
        return 2 * length * self.mass[length] / places.bit_count() if places else 1

    def blend(self, shares: Mapping[int, float]) -> list[float]:
        """By cell: each length's share, spread over the untouched placements of that length."""
        scores = [0.0] * self.evidence.rules.size**2
        for length, share in shares.items():
            if share and self.mass[length]:
                scale = share / self.mass[length]
                scores = [a + scale * b for a, b in zip(scores, self.heat[length], strict=True)]
        return scores

    def suspects(self) -> Suspects:
        """The chance of each placement that has been hit, and the ships untouched, by length."""
        if self._suspects is None:
            try:
                self._suspects = self._weigh(self._likely_ownerships())
            except OverBudget:
                self._suspects = loose_odds(self.evidence), {}
        return self._suspects

    def _weigh(self, accounts: list[Ownership]) -> Suspects:
        """Weigh each account of the hits by the placements that it leaves its ships."""
        weight_of = self._weights.__getitem__
        masses: dict[int, float] = {}
        struck: dict[int, float] = defaultdict(float)
        free: dict[int, float] = defaultdict(float)
        total = 0.0
        for ownership in accounts:
            weight: float = ownership.ways * prod(map(weight_of, ownership.wrecks))
            weight *= prod(map(self.mass.__getitem__, ownership.free))
            for choice in ownership.struck:
                if choice not in masses:
                    masses[choice] = sum(map(weight_of, members(choice)))
                weight *= masses[choice]
            total += weight
            for choice in ownership.struck:
                struck[choice] += weight
            for length in ownership.free:
                free[length] += weight
        if not total:
            return {}, {}
        chances = {
            placement: weight_of(placement) * weight / (masses[choice] * total)
            for choice, weight in struck.items()
            for placement in members(choice)
        }
        return chances, {length: weight / total for length, weight in free.items()}

    def _likely_ownerships(self) -> list[Ownership]:
        """The accounts of the hits that strike at most one ship more than they must."""
        afloat = len(self.evidence.afloat)
        step = budget(STEPS)
        for most in range(2, afloat):
            found = list(ownerships(self.evidence, most, step))
            if any(len(each.struck) < most and self._has_room(each) for each in found):
                return found
        return list(ownerships(self.evidence, cancel_check=step))

    def _has_room(self, ownership: Ownership) -> bool:
        """Whether each ship that this account leaves untouched has somewhere to be."""
        return all(map(self.mass.__getitem__, ownership.free))

    def _discount_neighbours(self, cell: int) -> None:
        near = placements(replace(self.evidence.rules, touching=False)).near[cell]
        touching = near & ~self.evidence.table.through[cell] & ~self._discounted
        self._discounted |= touching
        self._add(touching & self.evidence.untouched, -1)
        for placement in members(touching):
            self._weights[placement] = ceil(self._weights[placement] * self._contact)
        self._add(touching & self.evidence.untouched, 1)

    def _add(self, chosen: int, sign: int) -> None:
        all_cells = self.evidence.table.cells
        for placement in members(chosen):
            cells = all_cells[placement]
            weight = sign * self._weights[placement]
            heat = self.heat[len(cells)]
            self.mass[len(cells)] += weight
            for cell in cells:
                heat[cell] += weight
