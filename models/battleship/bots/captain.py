"""The opponent that plays as a good person does: by a few sound habits, and no counting."""

from models.battleship.bots.hunter import RandomShooter
from models.battleship.counting.evidence import Evidence
from models.battleship.counting.wrecks import wrecks
from models.battleship.rules import SIDES, Cell, cells_of

HUNCH = 0.4
"""How often he leaves his pattern. Without hunches he would need about 51 shots, and not 55."""


class Captain(RandomShooter):
    """Follows a line of hits to its ends, and otherwise searches on a chequerboard, mostly."""

    def aim(self) -> Cell:
        """A lead if there is one, or else a cell of the search."""
        evidence = Evidence.of(self.shots, self.rules)
        targets = self.targets()
        leads = self._leads(targets) if evidence.open_hits else []
        only_boats = max(evidence.afloat, default=1) == 1
        return self.rng.choice(leads or (targets if only_boats else self._search(targets)))

    def _leads(self, targets: list[Cell]) -> list[Cell]:
        """The targets that carry on a line of open hits, or else those beside a single one."""
        hits = {shot.cell for shot in self.shots if shot.hit}
        hits -= cells_of(wrecks(self.shots, self.rules))
        beside = [
            (Cell(row, col), (row + 2 * down, col + 2 * right) in hits)
            for row, col in targets
            for down, right in SIDES
            if (row + down, col + right) in hits
        ]
        return [cell for cell, in_line in beside if in_line] or [cell for cell, _ in beside]

    def _search(self, targets: list[Cell]) -> list[Cell]:
        """The targets of his first shot's colour, less those that are walled in on all sides."""
        untried = set(targets)
        roomy = [
            cell
            for cell in targets
            if any((cell.row + down, cell.col + right) in untried for down, right in SIDES)
        ]
        if not self.shots or self.rng.random() < HUNCH:
            return roomy or targets
        colour = sum(self.shots[0].cell) % 2
        return [cell for cell in roomy if sum(cell) % 2 == colour] or roomy or targets
