"""The strongest opponent: density, searched on a lattice, with a memory for habits."""

import random
from collections import deque
from collections.abc import Iterable
from functools import cache

from models.battleship.chart import Chart
from models.battleship.density import Density
from models.battleship.habits import MEMORY, habit_weights
from models.battleship.rules import Cell, Fleet


class Admiral(Density):
    """Plays for the shortest game rather than the likeliest hit, and learns where ships hide."""

    def __init__(self, rng: random.Random) -> None:
        """Begin knowing nothing of the enemy."""
        super().__init__(rng)
        self._seen: deque[Fleet] = deque(maxlen=MEMORY)

    def finish(self, ships: Iterable[Iterable[tuple[int, int]]]) -> None:
        """Remember this fleet."""
        self._seen.append(tuple(tuple(sorted(Cell(*cell) for cell in ship)) for ship in ships))

    def new_chart(self) -> Chart:
        """A chart that leans towards the places that this enemy has liked."""
        return Chart(self.rules, habit_weights(self._seen, self.rules) if self._seen else None)

    def scores(self, chart: Chart) -> list[float]:
        """By cell: how much a shot there does to end the game."""
        afloat = chart.evidence.afloat
        if not afloat:
            return chart.blend({})
        if chart.evidence.open_hits:
            scores, boost = super().scores(chart), 1.1
        else:
            scores = chart.blend({n: afloat.count(n) * chart.mass[n] * 8 / n**1.5 for n in afloat})
            boost = 2 if afloat[-1] == 2 else 1.3
        heat = chart.heat[afloat[-1]]
        lattices = _lattices(self.rules.size, afloat[-1])
        for cell in min(lattices, key=lambda cells: sum(heat[cell] > 0 for cell in cells)):
            scores[cell] *= boost
        return scores


@cache
def _lattices(size: int, step: int) -> tuple[tuple[int, ...], ...]:
    """The patterns of diagonals that every ship of length ``step`` must cross."""
    return tuple(
        dict.fromkeys(
            tuple(n for n in range(size**2) if (n // size + slope * (n % size)) % step == offset)
            for slope in (1, -1)
            for offset in range(step)
        )
    )
