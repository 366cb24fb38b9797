"""What stands in a cell: fog, a wave, a part of a hull, a given piece."""

from functools import partial

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QColor, QPainter, QPainterPath

from models.battleship.battle.sea import kinds_of
from models.battleship.solitaire.rules.puzzle import ENDS, MIDDLE
from views.battleship.art import palette
from views.battleship.art.ships import stamp_ship
from views.look.painting import draw_panel, inset, pen, square
from views.look.sprites import stamp
from views.look.theme import faded, mix, theme

_BEAM = 0.32
"""Half the width of a hull, in cells."""


def fog() -> QColor:
    """The colour of a cell that is not marked."""
    return mix(theme().surface, theme().line, 0.45)


def draw_wave(painter: QPainter, box: QRectF) -> None:
    """Draw the mark for water."""
    side = box.width()
    swell = side * 0.16
    path = QPainterPath(box.center() - QPointF(1.5 * swell, 0))
    for rise in (-1, 1, -1):
        at = path.currentPosition()
        path.quadTo(at + QPointF(swell / 2, rise * swell * 0.6), at + QPointF(swell, 0))
    painter.strokePath(path, pen(faded(palette.FOAM, 0.85), max(1, side / 22)))


def stamp_whole_ship(painter: QPainter, box: QRectF) -> None:
    """Draw the ship that fills a row or column of cells."""
    length = round(max(box.width(), box.height()) / min(box.width(), box.height()))
    stamp_ship(painter, box, kinds_of([length])[0])


def stamp_hull(painter: QPainter, box: QRectF, closed: tuple[bool, bool] = (False, False)) -> None:
    """Draw a run that is not yet a whole ship. Its first or last end is round once it is closed."""
    stamp(painter, box, f"hull {closed}", partial(_draw_hull, closed=closed))


def _draw_hull(painter: QPainter, box: QRectF, closed: tuple[bool, bool]) -> None:
    side = min(box.width(), box.height())
    half = max(box.width(), box.height()) / side / 2 - (0.5 - _BEAM)
    painter.translate(box.center())
    painter.rotate(90 if box.height() > box.width() else 0)
    painter.scale(side, side)
    path = QPainterPath(QPointF(0, -_BEAM))
    for way, is_closed in ((1, closed[1]), (-1, closed[0])):
        bend = _BEAM if is_closed else 0.08
        path.lineTo(way * (half - bend), -way * _BEAM)
        path.quadTo(way * half, -way * _BEAM, way * half, -way * (_BEAM - bend))
        path.lineTo(way * half, way * (_BEAM - bend))
        path.quadTo(way * half, way * _BEAM, way * (half - bend), way * _BEAM)
    path.closeSubpath()
    painter.setPen(pen(palette.STEEL.outline, 0.035))
    painter.setBrush(palette.STEEL.hull)
    painter.drawPath(path)


def draw_given_piece(painter: QPainter, box: QRectF, mark: str) -> None:
    """Draw a middle as a square, and an end as a bow that is open toward the rest of its ship."""
    painter.translate(box.center())
    painter.scale(box.width(), box.width())
    path = QPainterPath()
    if mark == MIDDLE:
        path.addRect(square(QPointF(), 2 * _BEAM + 0.06))
    else:
        down, right = ENDS[mark]
        painter.rotate(90 * down if down else 90 - 90 * right)
        path.moveTo(0.5, -_BEAM)
        path.lineTo(0.1, -_BEAM)
        path.quadTo(-0.22, -_BEAM, -0.42, 0)
        path.quadTo(-0.22, _BEAM, 0.1, _BEAM)
        path.lineTo(0.5, _BEAM)
        path.closeSubpath()
    by_day = palette.depths() is palette.DAY
    painter.setPen(pen(palette.STEEL.trim, max(0.05, 1 / box.width())))
    painter.setBrush(mix(palette.STEEL.outline, palette.STEEL.deck, 0 if by_day else 0.65))
    painter.drawPath(path)


def draw_pin(painter: QPainter, box: QRectF) -> None:
    """Draw the dot in the corner of a given cell."""
    side = box.width()
    dot = square(inset(box, side * 0.15).topLeft(), side * 0.18)
    draw_panel(painter, dot, palette.BRIGHT, radius=side)
