"""Ships from above. Each is drawn in cells, from its stern at x = 0 to its bow at x = length."""

from collections.abc import Callable
from functools import partial
from types import MappingProxyType

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from models.battleship.battle.sea import ShipKind
from views.battleship.art import palette
from views.battleship.art.palette import Paintwork
from views.look.painting import draw_panel, pen
from views.look.sprites import stamp
from views.look.theme import faded, mix


def stamp_ship(painter: QPainter, box: QRectF, kind: ShipKind, *, wrecked: bool = False) -> None:
    """Draw a ship from a sprite."""
    stamp(painter, box, f"{kind} {wrecked}", partial(draw_ship, kind=kind, wrecked=wrecked))


def draw_ship(painter: QPainter, box: QRectF, kind: ShipKind, *, wrecked: bool = False) -> None:
    """Draw a ship over a row or column of square cells, its bow to the right or downward."""
    side = min(box.width(), box.height())
    length = round(max(box.width(), box.height()) / side)
    beam, fit_out = _DESIGNS[kind]
    paint = palette.CHARRED if wrecked else palette.STEEL
    painter.save()
    painter.translate(box.center())
    painter.rotate(90 if box.height() > box.width() else 0)
    painter.scale(side, side)
    if wrecked:
        slick = QRectF(-length / 2 + 0.02, -0.47, length - 0.04, 0.94)
        draw_panel(painter, slick, faded(palette.DARK, 0.35), radius=0.47)
        painter.rotate(-9 / length)
    painter.translate(-length / 2, 0)
    hull = _cigar(length, beam) if kind is ShipKind.SUBMARINE else _hull(length, beam)
    if not wrecked:
        painter.strokePath(hull, pen(faded(palette.FOAM, 0.22), 0.15))
    plating = mix(paint.deck, paint.fitting, 0.6) if kind is ShipKind.SUBMARINE else paint.hull
    sheen = QLinearGradient(0, -beam, 0, beam)
    sheen.setColorAt(0.25, plating)
    sheen.setColorAt(1, mix(plating, paint.outline, 0.4))
    painter.setPen(pen(paint.outline, max(0.025, 0.8 / side)))
    painter.setBrush(sheen)
    painter.drawPath(hull)
    fit_out(painter, length, paint)
    if wrecked:
        _crack(painter, max(length // 2, 0.5), beam)
    painter.restore()


def _hull(length: float, beam: float, margin: float = 0.07) -> QPainterPath:
    """A round stern and a sharp bow, so far from the ends of the ship's cells."""
    bow, shoulder = length - margin, length - min(1.0, length * 0.55)
    path = QPainterPath(QPointF(margin + 0.24, -beam))
    path.lineTo(shoulder, -beam)
    path.quadTo((bow + shoulder) / 2 + 0.1, -beam, bow, 0)
    path.quadTo((bow + shoulder) / 2 + 0.1, beam, shoulder, beam)
    path.lineTo(margin + 0.24, beam)
    path.cubicTo(margin - 0.06, beam, margin - 0.06, -beam, margin + 0.24, -beam)
    return path


def _cigar(length: float, beam: float) -> QPainterPath:
    nose = length - 0.5
    path = QPainterPath(QPointF(0.1, 0))
    path.quadTo(0.4, -beam, 1.1, -beam)
    path.lineTo(nose, -beam)
    path.cubicTo(length + 0.05, -beam, length + 0.05, beam, nose, beam)
    path.lineTo(1.1, beam)
    path.quadTo(0.4, beam, 0.1, 0)
    return path


def _carrier(painter: QPainter, length: int, paint: Paintwork) -> None:
    end = length - 0.3
    edge = ((0.16, 0.3), (0.8, 0.41), (end - 0.9, 0.41), (end, 0.2))
    corners = [QPointF(x, -y) for x, y in edge] + [QPointF(x, y) for x, y in reversed(edge)]
    painter.setPen(pen(paint.hull, 0.03))
    painter.setBrush(paint.fitting)
    painter.drawPolygon(QPolygonF(corners))
    painter.setPen(pen(paint.trim, 0.035, dashed=True))
    painter.drawLine(QLineF(0.35, 0.06, end - 0.15, 0.06))
    _house(painter, QRectF(length - 2.35, -0.39, 0.75, 0.24), paint)
    for x in range(1, length - 2):
        painter.setPen(pen(paint.trim, 0.055))
        painter.drawLine(QLineF(x - 0.15, -0.2, x + 0.16, -0.2))
        wings = ((-0.05, -0.34), (0.05, -0.2), (-0.05, -0.06))
        painter.drawPolyline(QPolygonF([QPointF(x + along, y) for along, y in wings]))


def _battleship(painter: QPainter, length: int, paint: Paintwork) -> None:
    painter.fillPath(_hull(length, 0.29, 0.17), paint.planks)
    _house(painter, QRectF(1.15, -0.21, 1.15, 0.42), paint)
    for x in (1.42, 1.78):
        _disc(painter, x, 0.11, paint.outline)
    for x, facing in ((0.8, -1), (2.55, 1), (3.12, 1)):
        _turret(painter, x, facing, 3, paint)


def _cruiser(painter: QPainter, length: int, paint: Paintwork) -> None:
    painter.fillPath(_hull(length, 0.24, 0.17), paint.deck)
    _house(painter, QRectF(0.98, -0.17, 0.85, 0.34), paint)
    _disc(painter, 1.22, 0.09, paint.outline)
    for x, facing in ((0.68, -1), (2.1, 1)):
        _turret(painter, x, facing, 2, paint)


def _submarine(painter: QPainter, length: int, paint: Paintwork) -> None:
    painter.setPen(pen(paint.deck, 0.09))
    painter.drawLine(QLineF(0.32, -0.24, 0.32, 0.24))
    painter.drawLine(QLineF(1.98, -0.33, 1.98, 0.33))
    for x in (0.85, 1.1, 1.35):
        _disc(painter, x, 0.055, paint.outline)
    draw_panel(painter, QRectF(1.6, -0.12, 0.66, 0.24), paint.hull, pen(paint.outline, 0.025), 0.12)
    _disc(painter, 2.05, 0.05, paint.outline)


def _destroyer(painter: QPainter, length: int, paint: Paintwork) -> None:
    painter.fillPath(_hull(length, 0.19, 0.16), paint.deck)
    _house(painter, QRectF(0.58, -0.14, 0.52, 0.28), paint)
    _turret(painter, 1.32, 1, 1, paint)
    for x in (0.28, 0.43):
        _disc(painter, x, 0.05, paint.fitting)


def _boat(painter: QPainter, length: int, paint: Paintwork) -> None:
    painter.fillPath(_hull(length, 0.16, 0.15), paint.planks)
    _house(painter, QRectF(0.27, -0.11, 0.3, 0.22), paint)


def _house(painter: QPainter, box: QRectF, paint: Paintwork) -> None:
    draw_panel(painter, box.translated(0.02, 0.04), faded(palette.DARK, 0.35), radius=0.06)
    draw_panel(painter, box, paint.trim, radius=0.06)
    windows = QRectF(box.right() - 0.12, box.top() + 0.04, 0.06, box.height() - 0.08)
    painter.fillRect(windows, paint.fitting)


def _turret(painter: QPainter, x: float, facing: int, guns: int, paint: Paintwork) -> None:
    painter.setPen(pen(paint.outline, 0.04))
    for gun in range(guns):
        y = (gun - (guns - 1) / 2) * 0.085
        painter.drawLine(QLineF(x, y, x + facing * 0.35, y))
    _disc(painter, x, 0.08 + 0.03 * guns, paint.fitting)


def _disc(painter: QPainter, x: float, radius: float, fill: QColor) -> None:
    painter.setPen(Qt.NoPen)
    painter.setBrush(fill)
    painter.drawEllipse(QPointF(x, 0), radius, radius)


def _crack(painter: QPainter, x: float, beam: float) -> None:
    zigzag = ((0.05, -1), (-0.07, -0.4), (0.07, 0.2), (-0.05, 1))
    line = QPolygonF([QPointF(x + along, beam * across) for along, across in zigzag])
    for ink, width in ((palette.EMBER, 0.11), (palette.DARK, 0.06)):
        painter.setPen(pen(ink, width))
        painter.drawPolyline(line)


_DESIGNS: MappingProxyType[ShipKind, tuple[float, Callable[[QPainter, int, Paintwork], None]]] = (
    MappingProxyType(
        {
            ShipKind.CARRIER: (0.33, _carrier),
            ShipKind.BATTLESHIP: (0.37, _battleship),
            ShipKind.CRUISER: (0.31, _cruiser),
            ShipKind.SUBMARINE: (0.24, _submarine),
            ShipKind.DESTROYER: (0.26, _destroyer),
            ShipKind.PATROL_BOAT: (0.24, _boat),
        }
    )
)
"""Half of each kind's width, and what draws its deck."""
