"""The picture on the home card."""

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from views.battleship.art import draw_grid, draw_ship, draw_shot
from views.look.theme import theme

_CELL = 30


def paint_cover(painter: QPainter) -> None:
    """Draw a corner of a battle."""

    def cells(row: int, col: int, across: int = 1, down: int = 1) -> QRectF:
        """A block of the cover's little grid."""
        return QRectF(50 + col * _CELL, 10 + row * _CELL, across * _CELL, down * _CELL)

    draw_grid(painter, cells(0, 0, 6, 6), 6)
    draw_ship(painter, cells(1, 0, across=4), theme().muted)
    draw_ship(painter, cells(2, 5, down=3), theme().muted)
    draw_ship(painter, cells(4, 1, across=2), theme().hit)
    for row, col in ((1, 1), (1, 2), (4, 1), (4, 2)):
        draw_shot(painter, cells(row, col), hit=True)
    for row, col in ((0, 4), (3, 0), (3, 3), (5, 4)):
        draw_shot(painter, cells(row, col), hit=False)
