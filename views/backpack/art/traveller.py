"""A traveller, in a hat that suits the trade, and in a mood that suits the packing."""

from collections.abc import Callable
from enum import Enum, auto

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QPainter, QPolygonF

from views.backpack.art import palette
from views.look.painting import draw_panel, pen
from views.look.theme import faded, mix

FIGURE = QRectF(-32, 0, 64, 100)
"""The canvas that a figure is drawn on, which is then scaled to fit."""


class Mood(Enum):
    """How a traveller takes things."""

    CALM = auto()
    STRAINED = auto()
    CHEERING = auto()
    GLUM = auto()


def draw_traveller(painter: QPainter, box: QRectF, name: str, number: int, mood: Mood) -> None:
    """Draw a traveller as high as the box. One with no known trade is dressed by number."""
    trades = [trade for trade, _ in _OUTFITS]
    trade = name.lower().rpartition(" ")[2]
    outfit = trades.index(trade) if trade in trades else (2, 3, 1, 4, 5, 0)[number % 6]
    cloth = palette.CLOTHES[outfit]
    skin = palette.SKINS[(outfit + number) % len(palette.SKINS)]
    painter.save()
    painter.translate(box.center().x(), box.top())
    painter.scale(box.height() / FIGURE.height(), box.height() / FIGURE.height())
    _body(painter, cloth, skin, mood)
    _blob(painter, QRectF(-19, 16, 38, 37), skin)
    _OUTFITS[outfit][1](painter, mix(cloth, palette.DARK, 0.3))
    _face(painter, mood)
    painter.restore()


def _body(painter: QPainter, cloth: QColor, skin: QColor, mood: Mood) -> None:
    _blob(painter, QRectF(-24, 91, 48, 9), faded(palette.DARK, 0.25))
    for side in (-1, 1):
        _slab(painter, QRectF(side * 7 - 5, 76, 10, 20), palette.BOOTS)
        hand = QPointF(side * 28, 38) if mood is Mood.CHEERING else QPointF(side * 21, 73)
        painter.setPen(pen(mix(cloth, palette.DARK, 0.15), 8))
        painter.drawLine(QLineF(QPointF(side * 13, 58), hand))
        _blob(painter, QRectF(hand.x() - 4, hand.y() - 4, 8, 8), skin)
    _slab(painter, QRectF(-15, 51, 30, 32), cloth, 9)
    _slab(painter, QRectF(-15, 71, 30, 4), palette.LEATHER_SHADE, 0)


def _face(painter: QPainter, mood: Mood) -> None:
    for x in (-4, 9):
        _blob(painter, QRectF(x - 2, 34, 4.2, 5), palette.DARK)
    painter.setPen(pen(palette.DARK, 1.8))
    painter.setBrush(Qt.NoBrush)
    if mood is Mood.STRAINED:
        _blob(painter, QRectF(-1, 42, 7, 8), palette.DARK)
        _blob(painter, QRectF(21, 26, 6, 9), palette.CLOTHES[0])
    elif mood is Mood.CHEERING:
        painter.setBrush(palette.DARK)
        painter.drawChord(QRectF(-3, 38, 11, 11), 0, -180 * 16)
    elif mood is Mood.GLUM:
        painter.drawArc(QRectF(-2, 45, 9, 7), 20 * 16, 140 * 16)
    else:
        painter.drawArc(QRectF(-2, 40, 9, 7), -20 * 16, -140 * 16)


def _helmet(painter: QPainter, cloth: QColor) -> None:
    _blob(painter, QRectF(-16, 1, 20, 12), palette.CLOTHES[5])
    _dome(painter, palette.STEEL)
    _slab(painter, QRectF(-22, 27, 44, 5), mix(palette.STEEL, palette.DARK, 0.3))
    _slab(painter, QRectF(-21, 28, 8, 18), palette.STEEL)


def _feathered_cap(painter: QPainter, cloth: QColor) -> None:
    painter.setPen(pen(palette.CLOTHES[5], 4))
    painter.drawLine(QLineF(-10, 20, -22, 5))
    painter.setPen(pen(cloth, 3))
    painter.setBrush(cloth)
    painter.drawPolygon(QPolygonF([QPointF(-22, 30), QPointF(-4, 7), QPointF(27, 28)]))


def _peaked_cap(painter: QPainter, cloth: QColor) -> None:
    _dome(painter, cloth)
    _slab(painter, QRectF(-20, 26, 50, 5), cloth)


def _headband(painter: QPainter, cloth: QColor) -> None:
    _dome(painter, palette.HAIR)
    _slab(painter, QRectF(-20, 25, 40, 6), palette.CLOTHES[5])


def _beret(painter: QPainter, cloth: QColor) -> None:
    _dome(painter, palette.HAIR)
    _blob(painter, QRectF(-27, 8, 46, 18), cloth)
    _slab(painter, QRectF(-6, 3, 4, 8), cloth)


def _top_hat(painter: QPainter, cloth: QColor) -> None:
    _slab(painter, QRectF(-15, 1, 30, 26), palette.BOOTS)
    _slab(painter, QRectF(-15, 18, 30, 6), palette.ADVISED, 0)
    _slab(painter, QRectF(-25, 23, 50, 6), palette.BOOTS)


def _straw_hat(painter: QPainter, cloth: QColor) -> None:
    _slab(painter, QRectF(-14, 8, 28, 22), palette.STITCH, 9)
    _slab(painter, QRectF(-14, 19, 28, 5), cloth, 0)
    _blob(painter, QRectF(-30, 22, 60, 9), mix(palette.STITCH, palette.WOOD, 0.35))


def _dome(painter: QPainter, fill: QColor) -> None:
    painter.setPen(Qt.NoPen)
    painter.setBrush(fill)
    painter.drawChord(QRectF(-20, 11, 40, 38), 0, 180 * 16)


def _blob(painter: QPainter, box: QRectF, fill: QColor) -> None:
    painter.setPen(Qt.NoPen)
    painter.setBrush(fill)
    painter.drawEllipse(box)


def _slab(painter: QPainter, box: QRectF, fill: QColor, radius: float = 3) -> None:
    draw_panel(painter, box, fill, radius=radius)


_OUTFITS: tuple[tuple[str, Callable[[QPainter, QColor], None]], ...] = (
    ("knight", _helmet),
    ("ranger", _feathered_cap),
    ("scout", _peaked_cap),
    ("porter", _headband),
    ("jeweller", _beret),
    ("collector", _top_hat),
    ("pedlar", _straw_hat),
)
"""In the order of the palette's clothes."""
