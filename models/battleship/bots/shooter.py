"""The base of every Battleship bot."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable

from models.battleship.rules import Cell, Rules, Shot


class Shooter(ABC):
    """Picks cells to fire at. It is told the results of its own shots, and nothing else.

    A subclass needs only ``aim``. It can use ``rng`` for its random choices, ``rules``, and
    ``shots``, the list of this game's shots in order.
    """

    def __init__(self, rng: random.Random) -> None:
        """Draw all random choices from ``rng``."""
        self.rng = rng
        self.rules = Rules()
        self.shots: list[Shot] = []

    def start(self, rules: Rules) -> None:
        """Begin a game."""
        self.rules = rules
        self.shots = []

    @abstractmethod
    def aim(self) -> tuple[int, int]:
        """The row and column of a cell that has not been tried."""

    def aim_salvo(self, count: int) -> list[Cell]:
        """So many cells to fire at together. Each is aimed as if those before it had missed."""
        answered = len(self.shots)
        for _ in range(count):
            self.shots.append(Shot(Cell(*self.aim()), False))
        salvo = [shot.cell for shot in self.shots[answered:]]
        del self.shots[answered:]
        return salvo

    def observe(self, cell: tuple[int, int], hit: bool, sunk: int | None = None) -> None:
        """Learn whether a shot hit, and the length of the ship that it sank, if any."""
        self.shots.append(Shot(Cell(*cell), hit, sunk))

    def finish(self, ships: Iterable[Iterable[tuple[int, int]]]) -> None:  # noqa: B027
        """See the whole fleet once the game is over. Only a bot that learns needs this."""

    def untried(self) -> list[Cell]:
        """The cells not yet fired at, row by row."""
        tried = {shot.cell for shot in self.shots}
        return [cell for cell in self.rules.cells if cell not in tried]
