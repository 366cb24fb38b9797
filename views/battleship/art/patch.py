"""Small pictures of a few cells of sea, to stand beside a rule."""

from functools import partial

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from models.battleship.battle.sea import ShipKind
from views.battleship.art.ships import draw_ship
from views.battleship.art.water import draw_water
from views.widgets.picture import Drawing


def sea_patch(rows: int, columns: int, *parts: tuple[Drawing, int, int, int]) -> Drawing:
    """What draws a patch of sea with these things on it, each at a row and column, so long."""

    def draw(painter: QPainter, box: QRectF) -> None:
        side = box.width() / columns
        draw_water(painter, QRectF(0, 0, box.width(), side * rows), side)
        for drawing, row, col, length in parts:
            drawing(painter, QRectF(col * side, row * side, length * side, side))

    return draw


def ship_of(kind: ShipKind, *, wrecked: bool = False) -> Drawing:
    """What draws a ship."""
    return partial(draw_ship, kind=kind, wrecked=wrecked)
