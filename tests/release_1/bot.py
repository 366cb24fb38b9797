"""A student's bot, which uses every member of Shooter that release 1 documented."""

from models.battleship import Shooter


class Learner(Shooter):
    def __init__(self, rng):
        super().__init__(rng)
        self.liked = set()

    def start(self, rules):
        super().start(rules)
        self.afloat = list(rules.lengths)

    def observe(self, cell, hit, sunk):
        super().observe(cell, hit, sunk)
        if sunk:
            self.afloat.remove(sunk)

    def finish(self, ships):
        self.liked = {cell for ship in ships for cell in ship}

    def aim(self):
        untried = self.untried()
        hits = [shot.cell for shot in self.shots if shot.hit and not shot.sunk]
        near = [(r, c) for r, c in untried if any(abs(r - y) + abs(c - x) == 1 for y, x in hits)]
        sparse = [(r, c) for r, c in untried if (r + c) % min(self.afloat) == 0]
        cells = near or [cell for cell in sparse if cell in self.liked] or sparse or untried
        return cells[int(self.rng.random() * len(cells))]
