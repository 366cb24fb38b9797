"""The strongest opponent: density, searched to a pattern, with a memory for habits.

Every game takes the same 17 hits, so only misses count, and most of those are spent looking for
the last small ship. The Admiral gives up a little chance of a hit now to make that search short.
The constants were tuned together, over millions of games against uniform fleets.
"""

import random
from collections import Counter, deque
from collections.abc import Iterable
from types import MappingProxyType

from models.battleship.bots.cover import covering_cells
from models.battleship.bots.density import Density
from models.battleship.bots.habits import MEMORY, Memory, PastFleet
from models.battleship.bots.heat_map import HeatMap
from models.battleship.bots.lattice import heat_around, lattice_favour
from models.battleship.rules import Cell

URGENCY = MappingProxyType({1: 1.0, 2: 1.0, 3: 1.0, 4: 0.3})
LEAST_URGENCY = 0.11
"""How much it matters to find a ship, by its length. Long ones turn up on the way."""

COVER = 3.7
"""The bonus for a cell among the fewest that are sure to find a ship of two."""

LATTICE, NEXT_LATTICE = 0.26, 0.24
"""The bonus for a cell on the best lattice of a shortest ship of three, and on that of the next."""

PEAK = 0.4
SLOPE = 0.55
"""The bonus for a cell with much room for the shortest ship, and the penalty for neighbours that
have much too. Taking a lone peak leaves no scraps that would each need a shot of their own."""

CHASE_SEARCH = 1.7
CHASE_LATTICE = 0.07
"""While following up a hit: the worth of also searching, and of keeping to the chequerboard."""

BOAT_URGENCY = MappingProxyType({1: 4.0, 2: 1.0, 3: 0.6})
LEAST_BOAT_URGENCY = 0.4
"""The urgencies while ships of one cell are afloat and ships may not touch."""


class Admiral(Density):
    """Plays for the shortest game rather than the likeliest hit, and learns where ships hide."""

    def __init__(self, rng: random.Random) -> None:
        super().__init__(rng)
        self._past: deque[PastFleet] = deque(maxlen=MEMORY)

    def finish(self, ships: Iterable[Iterable[tuple[int, int]]]) -> None:
        """Remember this fleet."""
        fleet = tuple(tuple(sorted(Cell(*cell) for cell in ship)) for ship in ships)
        self._past.append((self.rules, fleet))

    def new_heat_map(self) -> HeatMap:
        """A heat map that leans towards the places that this enemy has liked."""
        memory = Memory(self._past, self.rules)
        if not memory.fleets:
            return HeatMap(self.rules)
        return HeatMap(self.rules, memory.weights(), 1 - memory.keeps_apart)

    def scores(self, heat_map: HeatMap) -> list[float]:
        """By cell: how much a shot there does to end the game."""
        afloat = heat_map.evidence.afloat
        if not heat_map.evidence.open_hits:
            return self._hunt(heat_map) if afloat else heat_map.blend({})
        scores = self.chase(heat_map, CHASE_SEARCH)
        if len(afloat) == 1 or afloat[-1] != 2:
            return scores
        favours = lattice_favour(heat_map.heat[2], self.rules.size, 2)
        return [
            score * (1 + CHASE_LATTICE * favour) if warmth else score
            for score, favour, warmth in zip(scores, favours, heat_map.heat[2], strict=True)
        ]

    def _hunt(self, heat_map: HeatMap) -> list[float]:
        """The scores while there is no hit to follow up."""
        afloat = heat_map.evidence.afloat
        size = self.rules.size
        lengths = sorted(set(afloat))
        if lengths[0] == 1 and not self.rules.touching:
            return self._hunt_boats(heat_map)
        scores = heat_map.blend(
            {n: afloat.count(n) * URGENCY.get(n, LEAST_URGENCY) for n in lengths}
        )
        if lengths[0] == 2:
            for cell in covering_cells(heat_map.heat[2], size):
                scores[cell] *= 1 + COVER
        bonuses = (LATTICE if lengths[0] == 3 else 0, NEXT_LATTICE)
        for length, bonus in zip(lengths, bonuses, strict=False):
            if bonus:
                favours = lattice_favour(heat_map.heat[length], size, length)
                scores = [a * (1 + bonus * b) for a, b in zip(scores, favours, strict=True)]
        heat = heat_map.heat[lengths[0]]
        full = max(*heat, heat_map.heat_of_open_sea(lengths[0]))
        return [
            score and score * (1 + PEAK * (own / full - 0.5)) * (1 - SLOPE * (around / full - 0.5))
            for score, own, around in zip(scores, heat, heat_around(heat, size), strict=True)
        ]

    def _hunt_boats(self, heat_map: HeatMap) -> list[float]:
        """No lattice finds a ship of one cell, so nearly every cell has to be shown to be water.

        The cells round a wreck are shown so for nothing. Shun those that are likely to be.
        """
        evidence = heat_map.evidence
        table = heat_map.evidence.table
        afloat = Counter(evidence.afloat)
        scores = heat_map.blend(
            {n: ships * BOAT_URGENCY.get(n, LEAST_BOAT_URGENCY) for n, ships in afloat.items()}
        )
        beside = [0.0] * len(scores)
        for length, ships in afloat.items():
            places = evidence.untouched & table.of_length[length]
            share = ships / (places.bit_count() or 1)
            beside = [
                chance + share * (places & near & ~through).bit_count()
                for chance, near, through in zip(beside, table.near, table.through, strict=True)
            ]
        return [score / (1 + chance) for score, chance in zip(scores, beside, strict=True)]
