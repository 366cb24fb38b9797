"""Ships and shots as vectors, at any size."""

from functools import partial

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QPainter, QPainterPath

from views.look.painting import draw_panel, inset, pen
from views.look.sprites import stamp
from views.look.theme import faded, mix, theme


def draw_grid(painter: QPainter, box: QRectF, cells: int) -> None:
    """Rule a square into cells."""
    step = box.width() / cells
    painter.save()
    painter.setRenderHint(QPainter.Antialiasing, on=False)
    painter.setPen(pen(mix(theme().water, theme().muted, 0.25), max(1, step // 60)))
    for line in range(1, cells):
        x, y = box.left() + line * step, box.top() + line * step
        painter.drawLine(QLineF(x, box.top() + 1, x, box.bottom() - 1))
        painter.drawLine(QLineF(box.left() + 1, y, box.right() - 1, y))
    painter.restore()


def draw_ship(painter: QPainter, box: QRectF, ink: QColor, *, dashed: bool = False) -> None:
    """Draw a ship over a row or column of square cells, its bow to the right or downward."""
    side = min(box.width(), box.height())
    length = round(max(box.width(), box.height()) / side)
    painter.save()
    painter.translate(box.center())
    if box.height() > box.width():
        painter.rotate(90)
    painter.scale(side, side)
    painter.translate(-length / 2, 0)
    hull = mix(theme().water, ink, 0.3)
    painter.setPen(pen(ink, max(0.04, 1.2 / side), dashed=dashed))
    painter.setBrush(faded(hull, 0.6) if dashed else hull)
    painter.drawPath(_hull(length))
    deck = mix(theme().water, ink, 0.52)
    # The fittings stand between the cells, so that a cross never hides behind one.
    for joint in range(1, length):
        if joint == length // 2 and length > 2:
            draw_panel(painter, QRectF(joint - 0.15, -0.19, 0.3, 0.38), deck, radius=0.08)
        else:
            painter.setPen(pen(deck, 0.07))
            painter.setBrush(deck)
            painter.drawEllipse(QPointF(joint - 0.05, 0), 0.08, 0.08)
            painter.drawLine(QLineF(joint, 0, joint + 0.18, 0))
    painter.restore()


def _hull(length: int) -> QPainterPath:
    """A hull with a round stern at x = 0 and a sharp bow at x = length."""
    beam, bow = 0.34, length - 0.07
    path = QPainterPath(QPointF(0.4, -beam))
    path.lineTo(bow - 0.85, -beam)
    path.quadTo(bow - 0.25, -beam, bow, 0)
    path.quadTo(bow - 0.25, beam, bow - 0.85, beam)
    path.lineTo(0.4, beam)
    path.cubicTo(0.02, beam, 0.02, -beam, 0.4, -beam)
    return path


def draw_spot(painter: QPainter, box: QRectF, ink: QColor, *, dashed: bool = False) -> None:
    """Draw one ship spot of the Classic game."""
    side = box.width()
    edge = pen(ink, max(1.2, side * 0.04), dashed=dashed)
    fill = mix(theme().water, ink, 0.15 if dashed else 0.3)
    draw_panel(painter, inset(box, side * 0.12), fill, edge, side * 0.2)


def stamp_ship(painter: QPainter, box: QRectF, ink: QColor, *, dashed: bool = False) -> None:
    """Draw a ship, or in a square a spot, from a sprite."""
    draw = draw_spot if box.width() == box.height() else draw_ship
    stamp(painter, box, f"ship {ink.name()} {dashed}", partial(draw, ink=ink, dashed=dashed))


def draw_shot(painter: QPainter, box: QRectF, *, hit: bool, grown: float = 1.0) -> None:
    """Draw a cross for a hit or a ring for a miss. While it grows, a ripple spreads from it."""
    centre, side = box.center(), box.width()
    ink = theme().hit if hit else theme().muted
    painter.setBrush(Qt.NoBrush)
    if grown < 1:
        painter.setPen(pen(faded(ink, 1 - grown), side * 0.06))
        painter.drawEllipse(centre, side * 0.46 * grown, side * 0.46 * grown)
    size = side * (0.6 + 0.4 * grown)
    if hit:
        painter.setPen(pen(ink, size * 0.11))
        for slope in (1, -1):
            arm = QPointF(size * 0.2, size * 0.2 * slope)
            painter.drawLine(centre - arm, centre + arm)
    else:
        painter.setPen(pen(ink, size * 0.06))
        painter.drawEllipse(centre, size * 0.12, size * 0.12)
