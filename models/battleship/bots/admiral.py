"""The strongest opponent: density, searched on a lattice, with a memory for habits.

Every game takes the same 17 hits, so only misses count, and most of those are spent looking for
the last small ship. The Admiral gives up a little chance of a hit now to make that search short.
The constants were tuned together, over millions of games against uniform fleets.
"""

import random
from collections import deque
from collections.abc import Iterable
from types import MappingProxyType

from models.battleship.bots.density import Density
from models.battleship.bots.habits import MEMORY, contact_weight, habit_weights
from models.battleship.bots.heat_map import HeatMap
from models.battleship.bots.lattice import heat_around, lattice_favour
from models.battleship.rules import Cell, Fleet

URGENCY = MappingProxyType({1: 1.0, 2: 1.0, 3: 1.0, 4: 0.3})
LEAST_URGENCY = 0.11
"""How much it matters to find a ship, by its length. Long ones turn up on the way."""

LATTICE = MappingProxyType({2: 3.7, 3: 0.26})
NEXT_LATTICE = 0.24
"""The bonus for a cell on the best lattice of the shortest ship, and on that of the next."""

PEAK = 0.4
SLOPE = 0.55
"""The bonus for a cell with much room for the shortest ship, and the penalty for neighbours that
have much too. Taking a lone peak leaves no scraps that would each need a shot of their own."""

CHASE_SEARCH = 1.7
CHASE_LATTICE = 0.07
"""While following up a hit: the worth of also searching, and of keeping to the chequerboard."""


class Admiral(Density):
    """Plays for the shortest game rather than the likeliest hit, and learns where ships hide."""

    def __init__(self, rng: random.Random) -> None:
        """Begin knowing nothing of the enemy."""
        super().__init__(rng)
        self._fleets: deque[Fleet] = deque(maxlen=MEMORY)
        self._free_to_touch: deque[Fleet] = deque(maxlen=MEMORY)

    def finish(self, ships: Iterable[Iterable[tuple[int, int]]]) -> None:
        """Remember this fleet."""
        fleet = tuple(tuple(sorted(Cell(*cell) for cell in ship)) for ship in ships)
        self._fleets.append(fleet)
        if self.rules.touching:
            self._free_to_touch.append(fleet)

    def new_chart(self) -> HeatMap:
        """A heat map that leans towards the places that this enemy has liked."""
        if not self._fleets:
            return HeatMap(self.rules)
        weights = habit_weights(self._fleets, self.rules)
        return HeatMap(self.rules, weights, contact_weight(self._free_to_touch))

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
        afloat, size = heat_map.evidence.afloat, self.rules.size
        lengths = sorted(set(afloat))
        scores = heat_map.blend(
            {n: afloat.count(n) * URGENCY.get(n, LEAST_URGENCY) for n in lengths}
        )
        for length, bonus in zip(lengths, (LATTICE.get(lengths[0]), NEXT_LATTICE), strict=False):
            if bonus:
                favours = lattice_favour(heat_map.heat[length], size, length)
                scores = [a * (1 + bonus * b) for a, b in zip(scores, favours, strict=True)]
        heat = heat_map.heat[lengths[0]]
        full = max(*heat, heat_map.heat_of_open_sea(lengths[0]))
        return [
            score and score * (1 + PEAK * (own / full - 0.5)) * (1 - SLOPE * (around / full - 0.5))
            for score, own, around in zip(scores, heat, heat_around(heat, size), strict=True)
        ]
