"""The picture on the home card."""

from math import ceil

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from models.battleship.battle.sea import ShipKind
from views.battleship.art.ships import draw_ship
from views.battleship.art.shots import draw_embers, draw_fire, draw_miss, draw_shell
from views.battleship.art.water import draw_water

_CELL = 36


def paint_cover(painter: QPainter) -> None:
    """Draw a corner of a battle, on water that fills the panel."""

    def cells(row: int, col: int, across: int = 1, down: int = 1) -> QRectF:
        return QRectF(14 + col * _CELL, 10 + row * _CELL, across * _CELL, down * _CELL)

    across, down = (
        ceil(max(0, -at) / _CELL) + 1 for at in painter.clipBoundingRect().getRect()[:2]
    )
    draw_water(painter, cells(-down, -across, 7 + 2 * across, 5 + 2 * down), _CELL)
    draw_ship(painter, cells(1, 0, across=4), ShipKind.BATTLESHIP)
    draw_ship(painter, cells(1, 6, down=3), ShipKind.SUBMARINE)
    draw_ship(painter, cells(4, 1, across=2), ShipKind.DESTROYER, wrecked=True)
    draw_fire(painter, cells(1, 1))
    for col in (1, 2):
        draw_embers(painter, cells(4, col))
    for row, col in ((0, 4), (3, 0), (4, 4)):
        draw_miss(painter, cells(row, col))
    draw_shell(painter, cells(3, 5), 0.85, 1)
