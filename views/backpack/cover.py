"""The picture on the home card."""

from PyQt5.QtCore import QPointF, QRectF, QSizeF
from PyQt5.QtGui import QPainter

from views.backpack.art.satchel import draw_satchel, draw_table
from views.backpack.art.things import draw_thing, sample_bag, sample_thing, shape_of

_SIDE = 35
_GRID = QRectF(108, 41, 4 * _SIDE, 4 * _SIDE)
_THINGS = (
    (sample_thing("Boot", 45), _GRID.topLeft() + QPointF(0, _SIDE), 0),
    (sample_thing("Shield", 70), _GRID.topLeft() + QPointF(_SIDE, _SIDE), 0),
    (sample_thing("Sword", 85), _GRID.topLeft(), 0),
    (sample_thing("Horn", 90), QPointF(12, 112), 7),
    (sample_thing("Potion", 30), QPointF(22, 26), -12),
)
"""Each with its top left corner, and its tilt in degrees."""


def paint_cover(painter: QPainter) -> None:
    """Draw a bag that is nearly packed, beside just the thing to fill it."""
    draw_table(painter, painter.clipBoundingRect(), 12)
    draw_satchel(painter, _GRID, sample_bag("XXXX/XXX./XXXX/XXXX"))
    for thing, corner, tilt in _THINGS:
        shape = shape_of(thing)
        painter.save()
        painter.translate(corner)
        painter.rotate(tilt)
        draw_thing(painter, QRectF(QPointF(), QSizeF(shape.width, shape.height) * _SIDE), thing)
        painter.restore()
