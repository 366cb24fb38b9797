"""The opponent that fires where a ship is most likely to be."""

import random
from collections import Counter

from models.battleship.bots.heat_map import HeatMap
from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Cell, Rules
from models.bits import members

TIE = 1 - 1e-9


class Density(Shooter):
    """Counts the ways in which the ships afloat could cover each cell, and takes the most."""

    def __init__(self, rng: random.Random) -> None:
        """Begin with no heat map: one is drawn when first needed."""
        super().__init__(rng)
        self._heat_map: HeatMap | None = None

    def start(self, rules: Rules) -> None:
        """Begin a game."""
        super().start(rules)
        self._heat_map = None

    def aim(self) -> Cell:
        """The untried cell with the best score, or one of them at random."""
        heat_map = self._heat_map = self._heat_map or self.new_chart()
        for shot in self.shots[heat_map.shots_seen :]:
            heat_map.record(shot)
        scores = self.scores(heat_map)
        for cell in members(heat_map.evidence.hits):
            scores[cell] = 0
        bar = max(scores) * TIE
        if not bar:
            return self.rng.choice(self.untried())
        best = [cell for cell, score in enumerate(scores) if score >= bar]
        return Cell(*divmod(self.rng.choice(best), self.rules.size))

    def new_chart(self) -> HeatMap:
        """The heat map on which a game begins."""
        return HeatMap(self.rules)

    def scores(self, heat_map: HeatMap) -> list[float]:
        """By cell: roughly the chance of a ship there."""
        if heat_map.evidence.open_hits:
            return self.chase(heat_map)
        return heat_map.blend(Counter(heat_map.evidence.afloat))

    def chase(self, heat_map: HeatMap, search: float = 1) -> list[float]:
        """By cell: the chance of a struck ship, plus ``search`` times that of an untouched one."""
        struck, free = heat_map.suspects()
        scores = heat_map.blend({length: search * ships for length, ships in free.items()})
        for placement, chance in struck.items():
            for cell in heat_map.evidence.table.cells[placement]:
                scores[cell] += chance
        return scores
