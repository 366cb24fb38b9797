"""The opponent that fires where a ship is most likely to be."""

import random
from collections import Counter

from models.battleship.bots.heat_map import Chart
from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Cell, Rules
from models.bits import members

TIE = 1 - 1e-9


class Density(Shooter):
    """Counts the ways in which the ships afloat could cover each cell, and takes the most."""

    def __init__(self, rng: random.Random) -> None:
        """Begin with no chart: one is drawn when first needed."""
        super().__init__(rng)
        self._chart: Chart | None = None

    def start(self, rules: Rules) -> None:
        """Begin a game."""
        super().start(rules)
        self._chart = None

    def aim(self) -> Cell:
        """The untried cell with the best score, or one of them at random."""
        chart = self._chart = self._chart or self.new_chart()
        for shot in self.shots[chart.shots_seen :]:
            chart.record(shot)
        scores = self.scores(chart)
        for cell in members(chart.evidence.hits):
            scores[cell] = 0
        bar = max(scores) * TIE
        if not bar:
            return self.rng.choice(self.untried())
        best = [cell for cell, score in enumerate(scores) if score >= bar]
        return Cell(*divmod(self.rng.choice(best), self.rules.size))

    def new_chart(self) -> Chart:
        """The chart on which a game begins."""
        return Chart(self.rules)

    def scores(self, chart: Chart) -> list[float]:
        """By cell: roughly the chance of a ship there."""
        if chart.evidence.open_hits:
            return self.chase(chart)
        return chart.blend(Counter(chart.evidence.afloat))

    def chase(self, chart: Chart, search: float = 1) -> list[float]:
        """By cell: the chance of a struck ship, plus ``search`` times that of an untouched one."""
        struck, free = chart.suspects()
        scores = chart.blend({length: search * ships for length, ships in free.items()})
        for placement, chance in struck.items():
            for cell in chart.evidence.table.cells[placement]:
                scores[cell] += chance
        return scores
