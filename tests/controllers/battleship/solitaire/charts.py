"""Steps on Solitaire's board."""

from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest

from models.battleship.solitaire.advice.ladder import solve
from models.battleship.solitaire.rules.moves import MarkCells

SMALL = "Solitaire, ships 3 2 1;3 0 1 2 0;2 ^????;1 ?????;1 ?????;0 ?????;2 ?????"
"""Its ships are at A1 to C1, E3 and E4, and A4."""


def begin(player, text=SMALL):
    file = player.folder / "puzzle.txt"
    file.write_text(text.replace(";", "\n"))
    player.open(file)


def point(player, name):
    """The middle of a cell such as ``B3``, in the window. Counts are one past the last cell."""
    board = player["chart"]
    rect = board.cell_rect(ord(name[0]) - ord("A"), int(name[1:]) - 1)
    return board.mapTo(player.window, rect.center())


def drag(player, first, last=None, button=Qt.LeftButton):
    handle = player.window.windowHandle()
    QTest.mousePress(handle, button, pos=point(player, first))
    QTest.mouseMove(handle, point(player, last or first))
    QTest.mouseRelease(handle, button, pos=point(player, last or first))
    player.settle()


def marks(player):
    """The names of the ship cells on show, and of the water."""
    chart = player["chart"].scene.chart
    return tuple(
        " ".join(cell.label for cell in chart.grid.cells(bits))
        for bits in (chart.ships, chart.water)
    )


def winning_move(game):
    return MarkCells(game.chart.grid.cells(solve(game.chart).found[0] & game.chart.free))
