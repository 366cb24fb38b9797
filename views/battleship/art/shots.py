"""A shot from first to last: the sight, the shell, the splash or blast, and the mark it leaves."""

from math import cos, pi, sin, tau

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient

from views.battleship.art import palette
from views.look.painting import pen
from views.look.theme import faded

REACH = 3
"""How many cells from its target a shell comes into sight."""


def draw_miss(painter: QPainter, box: QRectF) -> None:
    """A ring, in a fainter one."""
    side = box.width()
    _ring(painter, box.center(), side * 0.27, faded(palette.FOAM, 0.28), side * 0.035)
    _ring(painter, box.center(), side * 0.13, palette.FOAM, side * 0.06)


def draw_cleared(painter: QPainter, box: QRectF) -> None:
    """Water that nobody had to fire at: a calm patch with a dot."""
    painter.fillRect(box, faded(palette.FOAM, 0.1))
    _disc(painter, box.center(), box.width() * 0.06, faded(palette.FOAM, 0.8))


def draw_fire(painter: QPainter, box: QRectF) -> None:
    """A cross among flames."""
    centre = box.center()
    side = box.width()
    _glow(painter, centre, side * 0.5, palette.FLAME)
    for ink, size in ((palette.EMBER, 0.47), (palette.FLAME, 0.37), (palette.SPARK, 0.23)):
        painter.save()
        painter.translate(centre.x(), centre.y() + side * (0.4 - size * 0.85))
        painter.scale(side * size, side * size)
        painter.fillPath(_flame(), ink)
        painter.restore()
    _cross(painter, centre + QPointF(0, side * 0.08), side)


def draw_embers(painter: QPainter, box: QRectF) -> None:
    """A cross on a wreck, where the fire has burnt down."""
    _glow(painter, box.center(), box.width() * 0.34, palette.EMBER)
    _cross(painter, box.center(), box.width() * 0.85)


def draw_sight(painter: QPainter, box: QRectF, ink: QColor) -> None:
    """A gunsight, which leaves its middle clear."""
    centre = box.center()
    side = box.width()
    _ring(painter, centre, side * 0.36, ink, max(1.5, side * 0.05))
    for way in (QPointF(side, 0), QPointF(-side, 0), QPointF(0, side), QPointF(0, -side)):
        painter.drawLine(centre + way * 0.3, centre + way * 0.46)


def draw_shell(painter: QPainter, box: QRectF, flown: float, heading: int) -> None:
    """A shell and its trail, part of the way to a cell. It heads right for 1, and left for -1."""
    side = box.width()

    def at(share: float) -> QPointF:
        left = 1 - max(0.0, share)
        return box.center() - QPointF(heading * left, sin(left * pi / 2) * 0.7) * REACH * side

    for step in range(6):
        tail = flown - step * 0.05
        painter.setPen(pen(faded(palette.SPARK, 0.75 - step * 0.12), side * (0.13 - step * 0.017)))
        painter.drawLine(QLineF(at(tail), at(tail - 0.05)))
    for ink, width in ((palette.BRIGHT, 0.24), (palette.SMOKE, 0.18)):
        painter.setPen(pen(ink, side * width))
        painter.drawLine(QLineF(at(flown), at(flown - 0.04)))


def draw_splash(painter: QPainter, box: QRectF, spent: float) -> None:
    """Ripples spread, and drops fly out and fall back."""
    centre = box.center()
    side = box.width()
    left = 1 - spent
    spread = 1 - left**2
    for reach in (0.85, 0.55):
        _ring(painter, centre, side * reach * spread, faded(palette.FOAM, left), side * 0.07)
    _disc(painter, centre, side * 0.3 * left, faded(palette.BRIGHT, left))
    for drop in range(9):
        way = QPointF(cos(drop * tau / 9), sin(drop * tau / 9) * 0.7) * (0.45 + drop % 2 * 0.2)
        where = centre + (way * spread - QPointF(0, 0.45 * sin(spent * pi))) * side
        _disc(painter, where, side * 0.08 * left, palette.BRIGHT)


def draw_blast(painter: QPainter, box: QRectF, spent: float) -> None:
    """A flash bursts, and smoke rises from it."""
    centre = box.center()
    side = box.width()
    left = 1 - spent
    spread = 1 - left**3
    for drift in (-0.3, 0.05, 0.35):
        puff = centre + QPointF(drift, abs(drift) - 0.95) * side * spent
        _disc(painter, puff, side * 0.3 * spread, faded(palette.SMOKE, 0.7 * left))
    for ink, size in ((palette.EMBER, 1.0), (palette.FLAME, 0.75), (palette.SPARK, 0.48)):
        rays = (QPointF(cos(n * tau / 18), sin(n * tau / 18)) / (1 + n % 2) for n in range(18))
        painter.setBrush(faded(ink, min(1.0, 1.6 * left**2)))
        painter.drawPolygon(QPolygonF([centre + ray * side * size * spread for ray in rays]))


def _flame() -> QPainterPath:
    path = QPainterPath(QPointF(0, 0.9))
    path.cubicTo(-0.9, 0.9, -1.0, 0.1, -0.68, -0.55)
    path.quadTo(-0.55, -0.25, -0.38, -0.2)
    path.quadTo(-0.4, -0.7, 0.1, -1.0)
    path.quadTo(0.1, -0.55, 0.4, -0.25)
    path.quadTo(0.6, -0.4, 0.62, -0.68)
    path.cubicTo(1.05, 0.1, 0.9, 0.9, 0, 0.9)
    return path


def _cross(painter: QPainter, centre: QPointF, side: float) -> None:
    for ink, width in ((palette.DARK, 0.14), (palette.BRIGHT, 0.08)):
        painter.setPen(pen(ink, side * width))
        for slope in (1, -1):
            arm = QPointF(side * 0.16, side * 0.16 * slope)
            painter.drawLine(centre - arm, centre + arm)


def _glow(painter: QPainter, centre: QPointF, radius: float, ink: QColor) -> None:
    light = QRadialGradient(centre, radius)
    light.setColorAt(0.2, faded(ink, 0.8))
    light.setColorAt(1, faded(ink, 0))
    _disc(painter, centre, radius, light)


def _ring(painter: QPainter, centre: QPointF, radius: float, ink: QColor, width: float) -> None:
    painter.setPen(pen(ink, width))
    painter.setBrush(Qt.NoBrush)
    painter.drawEllipse(centre, radius, radius)


def _disc(
    painter: QPainter, centre: QPointF, radius: float, fill: QColor | QRadialGradient
) -> None:
    painter.setPen(Qt.NoPen)
    painter.setBrush(fill)
    painter.drawEllipse(centre, radius, radius)
