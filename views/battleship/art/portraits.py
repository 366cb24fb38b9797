"""The rivals' portraits. Each is drawn on a canvas from -50 to 50 across, and 0 to 100 down."""

from functools import partial
from types import MappingProxyType

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QPainter, QPainterPath

from views.battleship.art import palette
from views.look.icons import draw_icon
from views.look.painting import draw_panel, inset, pen
from views.look.sprites import stamp
from views.look.theme import mix, theme


def stamp_portrait(painter: QPainter, box: QRectF, name: str) -> None:
    """Draw the opponent of this name in a square. Any other name is that of an icon."""
    stamp(painter, box, f"portrait {name}", partial(_draw_portrait, name=name))


def _draw_portrait(painter: QPainter, box: QRectF, name: str) -> None:
    if name not in _SITTERS:
        draw_panel(painter, box, theme().water, radius=box.width() / 2)
        draw_icon(painter, name, inset(box, box.width() * 0.2), theme().accent)
        return
    number = list(_SITTERS).index(name)
    painter.fillRect(box, palette.SKIES[number])
    painter.save()
    painter.translate(box.center().x(), box.top())
    painter.scale(box.width() / 100, box.height() / 100)
    _SITTERS[name](painter, palette.SKINS[number])
    painter.restore()
    corners = QPainterPath()
    corners.addRect(inset(box, -1))
    corners.addEllipse(box)
    painter.setCompositionMode(QPainter.CompositionMode_Clear)
    painter.fillPath(corners, palette.DARK)


def _deckhand(painter: QPainter, skin: QColor) -> None:
    _blob(painter, 0, 104, 36, 28, palette.BRIGHT)
    _stroke(painter, palette.NAVY, 4, (-22, 86, 22, 86), (-30, 95, 30, 95))
    _blob(painter, 0, 42, 27, 20, palette.GINGER)
    _head(painter, skin)
    draw_panel(painter, QRectF(-20, 12, 40, 20), palette.WHITE_HAIR, radius=10)
    draw_panel(painter, QRectF(-27, 23, 54, 13), palette.BRIGHT, radius=4)
    for side in (-1, 1):
        eye = ((side * 15, 45, side * 6, 49), (side * 15, 53, side * 6, 49))
        _stroke(painter, palette.DARK, 2.5, *eye)
        _blob(painter, side * 16, 60, 4, 3, mix(skin, palette.RED, 0.3))
    painter.setBrush(palette.DARK)
    painter.drawChord(QRectF(-9, 52, 18, 18), 0, -180 * 16)


def _gunner(painter: QPainter, skin: QColor) -> None:
    _blob(painter, 0, 104, 44, 30, palette.SMOKE)
    _head(painter, skin)
    _blob(painter, 0, 66, 17, 11, mix(skin, palette.BLACK_HAIR, 0.35))
    _blob(painter, -25, 60, 3.5, 4.5, palette.BRASS)
    _blob(painter, 29, 42, 9, 5, palette.RED)
    painter.drawChord(QRectF(-25, 17, 50, 46), 0, 180 * 16)
    _stroke(painter, palette.DARK, 2.5, (-4, 40, 22, 54), (-16, 43, -6, 45))
    _blob(painter, 10, 49, 7, 6.5, palette.DARK)
    _blob(painter, -10, 50, 2.8, 3.2, palette.DARK)
    _stroke(painter, palette.BRIGHT, 4, (-7, 66, 8, 64))


def _captain(painter: QPainter, skin: QColor) -> None:
    _blob(painter, 0, 104, 42, 30, palette.NAVY)
    _head(painter, skin)
    _blob(painter, 0, 70, 23, 16, palette.WHITE_HAIR)
    _blob(painter, 0, 56, 5, 4.5, mix(skin, palette.RED, 0.25))
    _eyes(painter)
    _stroke(painter, palette.BLACK_HAIR, 3, (-4, 67, 4, 67), (4, 67, 24, 73))
    draw_panel(painter, QRectF(22, 62, 10, 14), palette.GINGER, radius=3)
    _blob(painter, 0, 23, 31, 12, palette.BRIGHT)
    draw_panel(painter, QRectF(-24, 26, 48, 10), palette.NAVY, radius=2)
    _blob(painter, 0, 37, 25, 5, palette.DARK)
    _blob(painter, 0, 26, 5, 5, palette.BRASS)


def _navigator(painter: QPainter, skin: QColor) -> None:
    _blob(painter, 0, 104, 36, 28, palette.LIKELY)
    _stroke(painter, palette.BRASS, 3.5, (-19, 20, 21, 9))
    _blob(painter, 0, 17, 12, 11, palette.BLACK_HAIR)
    _blob(painter, 0, 46, 28, 26, palette.BLACK_HAIR)
    _head(painter, skin)
    for side in (-1, 1):
        _blob(painter, side * 12, 32, 14, 8, palette.BLACK_HAIR)
        painter.setPen(pen(palette.BRASS, 2.2))
        painter.setBrush(mix(skin, palette.BRIGHT, 0.55))
        painter.drawEllipse(QPointF(side * 10, 49), 8.5, 8)
    _eyes(painter)
    painter.setPen(pen(palette.DARK, 2.5))
    painter.drawArc(QRectF(-7, 58, 14, 9), -20 * 16, -140 * 16)
    draw_icon(painter, "star-four-points", QRectF(-8, 81, 16, 16), palette.BRASS)


def _admiral(painter: QPainter, skin: QColor) -> None:
    _blob(painter, 0, 104, 44, 30, palette.NAVY)
    _head(painter, skin)
    for side in (-1, 1):
        _blob(painter, side * 28, 83, 12, 5, palette.BRASS)
        _blob(painter, side * 22, 50, 5, 12, palette.BRIGHT)
        _stroke(painter, palette.STEEL.deck, 3, (side * 16, 42, side * 5, 45))
        _stroke(painter, palette.BRIGHT, 6, (side * 2, 61, side * 14, 66))
    _eyes(painter)
    _stroke(painter, palette.DARK, 2, (-4, 69, 4, 69))
    hat = QPainterPath(QPointF(-44, 40))
    hat.cubicTo(-24, 30, -24, 7, 0, 7)
    hat.cubicTo(24, 7, 24, 30, 44, 40)
    hat.quadTo(0, 31, -44, 40)
    painter.setPen(pen(palette.BRASS, 2.5))
    painter.setBrush(palette.NAVY)
    painter.drawPath(hat)
    draw_icon(painter, "snowflake", QRectF(-10, 12, 20, 20), palette.BRIGHT)


def _head(painter: QPainter, skin: QColor) -> None:
    _blob(painter, 0, 74, 10, 9, mix(skin, palette.DARK, 0.15))
    _blob(painter, 0, 52, 27, 6, skin)
    _blob(painter, 0, 51, 23, 26, skin)


def _eyes(painter: QPainter) -> None:
    for side in (-1, 1):
        _blob(painter, side * 10, 49, 2.8, 3.2, palette.DARK)


def _blob(painter: QPainter, x: float, y: float, across: float, down: float, fill: QColor) -> None:
    painter.setPen(Qt.NoPen)
    painter.setBrush(fill)
    painter.drawEllipse(QPointF(x, y), across, down)


def _stroke(
    painter: QPainter, ink: QColor, width: float, *lines: tuple[float, float, float, float]
) -> None:
    painter.setPen(pen(ink, width))
    for line in lines:
        painter.drawLine(QLineF(*line))


_SITTERS = MappingProxyType(
    {
        "random": _deckhand,
        "hunter": _gunner,
        "captain": _captain,
        "density": _navigator,
        "admiral": _admiral,
    }
)
"""In the order of the palette's skins and skies."""
