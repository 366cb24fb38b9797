import pytest
from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest

from models.battleship.level_file import write
from models.battleship.rules import Cell, Rules

SHIPS = [[Cell(2 * n, col) for col in range(length)] for n, length in enumerate((5, 4, 3, 3, 2))]
SPOTS = [cell for ship in SHIPS for cell in ship]
WATER = [cell for cell in Rules().cells if cell not in SPOTS]


class Sailor:
    """A player, with Battleship's own gestures."""

    def __init__(self, player, folder):
        self.player, self.folder = player, folder
        self.controller = player.controller("battleship")

    @property
    def battle(self):
        return self.controller.session.play.game.battle

    def open(self, cells=SPOTS, *options):
        file = self.folder / "enemy.txt"
        file.write_text(write(frozenset(cells)))
        self.player.open(file)
        self.player.click(*options)

    def point(self, row, col):
        return self.player["placement_grid"].cell_rect(row, col).center()

    def left(self, row, col):
        self.player.click("placement_grid", at=self.point(row, col))

    def right(self, row, col):
        self.player.click("placement_grid", at=self.point(row, col), button=Qt.RightButton)

    def drag(self, start, end):
        grid = self.player["placement_grid"]
        QTest.mousePress(grid, Qt.LeftButton, pos=self.point(*start))
        QTest.mouseRelease(grid, Qt.LeftButton, pos=self.point(*end))

    def place_fleet(self):
        for ship in SHIPS:
            self.right(*ship[0])

    def fire(self, *cells):
        self.player.click(*(f"guess_{row}_{col}" for row, col in cells), wait=False)

    def win(self):
        """Fire at nothing but ships, except to fill up a salvo."""
        ships = [cell for ship in self.battle.fleets[1] for cell in ship]
        while self.battle.winner is None:
            cells = sorted(self.battle.open_cells(0), key=lambda cell: (cell not in ships, cell))
            self.fire(*cells[: self.battle.shots_due])
            self.player.click(*["fire"] * self.player.sees("fire"), wait=False)

    def state(self, row, col):
        return self.player[f"guess_{row}_{col}"].accessibleName().split()[-1]


@pytest.fixture
def sailor(player, tmp_path):
    return Sailor(player, tmp_path)
