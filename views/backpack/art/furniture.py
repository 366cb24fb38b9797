"""The wall and its shelves, the bags, and the outlines of blocks that are not there."""

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPolygonF

from views.backpack.art import palette
from views.backpack.art.block import corner_radius
from views.backpack.art.scale import PLANK, RIM, Scale
from views.look.painting import draw_panel, inset, pen
from views.look.sprites import stamp
from views.look.theme import faded, mix


def draw_wall(painter: QPainter, box: QRectF, em: float) -> None:
    """Draw the boards behind the shelves."""
    wall, joint = palette.room()
    draw_panel(painter, box, wall, radius=0.6 * em)
    for board in range(1, int(box.width() / (4 * em) + 0.8)):
        painter.fillRect(
            QRectF(round(box.left() + 4 * em * board), box.top(), 1, box.height()), joint
        )


def draw_shelf(painter: QPainter, top: QLineF, em: float) -> None:
    """Draw a plank under a line, on a bracket at each end."""
    thick = PLANK * em
    painter.setPen(Qt.NoPen)
    painter.setBrush(palette.WOOD_SHADE)
    for x in (top.x1() + 1.2 * em, top.x2() - 1.2 * em):
        corners = ((-0.7, 1.0), (0.7, 1.0), (0.3, 2.1), (-0.3, 2.1))
        points = [QPointF(x + dx * thick, top.y1() + dy * thick) for dx, dy in corners]
        painter.drawPolygon(QPolygonF(points))
    plank = QRectF(top.x1(), top.y1(), top.dx(), thick)
    draw_panel(painter, plank, palette.WOOD_SHADE, radius=thick / 3)
    draw_panel(painter, plank.adjusted(0, 0, 0, -thick / 2.5), palette.WOOD, radius=thick / 3)


def draw_bag(painter: QPainter, inside: QRectF, scale: Scale, doubles: int | None = None) -> None:
    """Draw a leather bag round the room in it. It is lined in the colour of a rarity it doubles.

    The marks are counted from the far end, so that they measure the room that is left.
    """
    rim = RIM * scale.em
    radius = inside.height() / 7
    outside = inset(inside, -rim)
    handle = QRectF(outside.left() - 1.5 * rim, 0, 4 * rim, 0.45 * inside.height())
    handle.moveTop(inside.center().y() - handle.height() / 2)
    draw_panel(painter, handle, None, pen(palette.LEATHER_SHADE, 0.7 * rim), 1.5 * rim)
    hide = QLinearGradient(outside.topLeft(), outside.bottomLeft())
    hide.setColorAt(0, palette.LEATHER)
    hide.setColorAt(1, mix(palette.LEATHER, palette.LEATHER_SHADE, 0.7))
    painter.setPen(pen(palette.LEATHER_SHADE))
    painter.setBrush(hide)
    painter.drawRoundedRect(outside, radius + rim, radius + rim)
    stitches = pen(faded(palette.STITCH, 0.75), max(1.0, rim / 7), dashed=True)
    draw_panel(painter, inset(outside, 0.42 * rim), None, stitches, radius + rim / 2)
    lining = palette.LINING
    if doubles is not None:
        lining = mix(palette.DARK, palette.FINISHES[doubles].foot, 0.45)
    draw_panel(painter, inside, lining, radius=radius)
    for number in range(1, int((inside.width() - 2) / scale.notch) + 1):
        x = round(inside.right() - number * scale.notch)
        mark = QRectF(x, inside.top() + 2, 1, inside.height() - 4)
        painter.fillRect(mark, mix(lining, palette.STITCH, 0.2))


def draw_slot(painter: QPainter, box: QRectF, ink: QColor, width: float = 1.0) -> None:
    """Draw the dashed outline of a block."""
    edge = pen(ink, width, dashed=True)
    radius = corner_radius(box)
    name = f"slot {ink.rgba()} {width}"
    stamp(painter, box, name, lambda maker, slot: draw_panel(maker, slot, None, edge, radius))


def draw_hatched(painter: QPainter, box: QRectF, ink: QColor, *, crossed: bool = False) -> None:
    """Draw where a block would lie; ``crossed`` where it cannot."""
    radius = corner_radius(box)
    draw_panel(painter, box, faded(ink, 0.16), radius=radius)
    painter.setBrush(QBrush(faded(ink, 0.7), Qt.DiagCrossPattern if crossed else Qt.BDiagPattern))
    painter.drawRoundedRect(box, radius, radius)
    draw_slot(painter, box, ink, min(1.6, box.width() / 2))


def draw_excess(painter: QPainter, box: QRectF, ink: QColor, *, loud: bool) -> None:
    """Draw what sticks out of a bag: faintly, until the player aims at that bag."""
    edge = pen(ink, min(2.5 if loud else 1.2, box.width() / 2), dashed=not loud)
    draw_panel(painter, box, faded(ink, 0.3 if loud else 0.1), edge, corner_radius(box) / 2)
