"""The two simple opponents: one fires anywhere, and one follows up its hits."""

from models.battleship.bots.shooter import Shooter
from models.battleship.counting.wrecks import round_wrecks
from models.battleship.rules import CORNERS, SIDES, Cell


class RandomShooter(Shooter):
    """Fires at any cell that it has not tried, each as likely as the next."""

    def aim(self) -> Cell:
        return self.rng.choice(self.targets())

    def targets(self) -> list[Cell]:
        """The untried cells, less any that must be water because ships may not touch."""
        untried = self.untried()
        if self.rules.touching:
            return untried
        water = self.beside_hits(CORNERS) | round_wrecks(self.shots, self.rules)
        return [cell for cell in untried if cell not in water] or untried

    def beside_hits(self, steps: tuple[tuple[int, int], ...]) -> set[tuple[int, int]]:
        """The cells that are one of these steps from a hit."""
        hits = (shot.cell for shot in self.shots if shot.hit)
        return {(row + down, col + right) for row, col in hits for down, right in steps}


class Hunter(RandomShooter):
    """Fires at random until it hits, then tries the neighbours of every hit."""

    def aim(self) -> Cell:
        """A target next to a hit if there is one, or else any target."""
        targets = self.targets()
        leads = self.beside_hits(SIDES)
        return self.rng.choice([cell for cell in targets if cell in leads] or targets)
