"""The opponent that fires where a ship is most likely to be."""

import random
from collections import Counter
from collections.abc import Sequence

from models.battleship.bots.heat_map import HeatMap
from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Cell, Rules
from models.bits import members

TIE = 1 - 1e-9


class Density(Shooter):
    """Counts the ways in which the ships afloat could cover each cell, and takes the most."""

    def __init__(self, rng: random.Random) -> None:
        super().__init__(rng)
        self._heat_map: HeatMap | None = None

    def start(self, rules: Rules) -> None:
        super().start(rules)
        self._heat_map = None

    def aim(self) -> Cell:
        """The untried cell with the best score, or one of them at random."""
        return self.aim_salvo(1)[0]

    def aim_salvo(self, count: int) -> list[Cell]:
        """The best cell, and then each time the best for finding what the others would not."""
        salvo: list[Cell] = []
        for _ in range(count):
            ratings = self.ratings(salvo)
            if bar := max(ratings) * TIE:
                best = [cell for cell, rating in enumerate(ratings) if rating >= bar]
                salvo.append(Cell(*divmod(self.rng.choice(best), self.rules.size)))
            else:
                salvo.append(self.rng.choice([c for c in self.untried() if c not in salvo]))
        return salvo

    def ratings(self, in_the_air: Sequence[Cell] = ()) -> list[float]:
        """By cell: the score of a shot there, beside shots whose results are not yet known."""
        heat_map = self._heat_map = self._heat_map or self.new_heat_map()
        for shot in self.shots[heat_map.shots_seen :]:
            heat_map.record(shot)
        aimed_at = list(map(self.rules.number, in_the_air))
        spread = heat_map
        for cell in aimed_at:
            spread = spread.with_shot_in_the_air(cell)
        # Once the salvo is sure to find all that there is to find, it may as well hit more often.
        for each in (spread, heat_map):
            scores = self.scores(each)
            for cell in (*members(heat_map.evidence.hits), *aimed_at):
                scores[cell] = 0
            if any(scores):
                break
        return scores

    def new_heat_map(self) -> HeatMap:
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
