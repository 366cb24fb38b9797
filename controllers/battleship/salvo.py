"""The shots of a salvo, while they are being chosen."""

from models.battleship.battle.position import Battle
from models.battleship.rules import Cell


class SalvoSights:
    """The chosen cells. They are no move, and last only until the next shot is fired."""

    def __init__(self) -> None:
        self._cells: tuple[Cell, ...] = ()
        self._fired = 0

    def chosen(self, battle: Battle) -> tuple[Cell, ...]:
        """The cells that are chosen in this position."""
        still = len(battle.log) == self._fired and battle.shooter is not None
        return self._cells if still else ()

    def toggle(self, battle: Battle, cell: Cell) -> bool:
        """Choose a cell, or take it back. Returns False if the salvo is too full to take it."""
        cells, self._fired = self.chosen(battle), len(battle.log)
        if cell in cells:
            self._cells = tuple(other for other in cells if other != cell)
        elif len(cells) < battle.shots_due:
            self._cells = (*cells, cell)
        return self._cells != cells

    def clear(self) -> None:
        """Take them all back."""
        self._cells = ()
