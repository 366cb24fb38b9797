"""The table that things lie on, and a leather bag round some squares."""

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QLinearGradient, QPainter

from models.backpack.rules.item import RARITIES
from models.backpack.rules.level import Traveller
from models.backpack.rules.shapes import pieces
from views.backpack.art import palette
from views.backpack.art.things import outline, square_box
from views.look.painting import draw_panel, inset, pen, square
from views.look.theme import faded, mix

SURROUND = (0.72, 0.98, 0.72, 0.5)
"""How far a bag reaches beyond its squares, in squares: left, up, right and down."""

_RIM = 0.42


def draw_table(painter: QPainter, box: QRectF, em: float) -> None:
    """Draw planks, with staggered joints."""
    wood, joint = palette.table()
    draw_panel(painter, box, wood, pen(joint, em / 7), 0.6 * em)
    planks = max(2, round(box.height() / (4.5 * em)))
    width = box.height() / planks
    painter.setPen(pen(joint, max(1.0, em / 9)))
    for plank in range(planks):
        top = box.top() + plank * width
        x = box.left() + box.width() * (0.15 + 0.7 * (0.2 + 0.62 * plank) % 0.7)
        painter.drawLine(QLineF(x, top + 1, x, top + width - 1))
        if plank:
            painter.drawLine(QLineF(box.left() + 1, top, box.right() - 1, top))


def draw_satchel(painter: QPainter, grid: QRectF, traveller: Traveller) -> None:
    """Draw a bag whose squares span a box. It is lined in the colour of a rarity it doubles."""
    assert traveller.shape is not None
    side = grid.width() / traveller.shape.width
    body = inset(grid, -_RIM * side)
    edge = pen(palette.LINING, side / 18)
    painter.save()
    _draw_handle_and_pouches(painter, body, side)
    hide = QLinearGradient(body.topLeft(), body.bottomRight())
    hide.setColorAt(0, mix(palette.LEATHER, palette.STITCH, 0.25))
    hide.setColorAt(1, mix(palette.LEATHER, palette.LEATHER_SHADE, 0.4))
    painter.setPen(edge)
    painter.setBrush(hide)
    painter.drawRoundedRect(body, side / 2, side / 2)
    stitches = pen(faded(palette.STITCH, 0.9), max(1.0, side / 30), dashed=True)
    draw_panel(painter, inset(body, 0.13 * side), None, stitches, 0.38 * side)
    lining = palette.LINING
    if traveller.doubles:
        lining = mix(palette.DARK, palette.FINISHES[RARITIES.index(traveller.doubles)].foot, 0.4)
    painter.setPen(pen(palette.LEATHER_SHADE, side / 14))
    painter.setBrush(lining)
    for pocket in pieces(traveller.shape.squares):
        painter.drawPath(outline(pocket, grid.topLeft(), side, -5))
    for each in traveller.shape.squares:
        box = inset(square_box(each, grid.topLeft(), side), side / 20)
        lightness = 0.26 if sum(each) % 2 else 0.13  # A journey's lesson counts on the chequer.
        draw_panel(painter, box, mix(lining, palette.STITCH, lightness), radius=side / 8)
    painter.restore()


def _draw_handle_and_pouches(painter: QPainter, body: QRectF, side: float) -> None:
    reach = min(1.0 * side, body.width() / 3.5)
    loop = QRectF(body.center().x() - reach, body.top() - 0.42 * side, 2 * reach, 1.2 * side)
    painter.setBrush(Qt.NoBrush)
    for ink, width in ((palette.LINING, 0.26), (palette.LEATHER, 0.16)):
        painter.setPen(pen(ink, width * side))
        painter.drawArc(loop, 0, 180 * 16)
    height = min(2 * side, body.height() - 0.9 * side)
    for x, way in ((body.left(), -1), (body.right(), 1)):
        left = x - (0.3 + 0.02 * way) * side
        pouch = QRectF(left, body.bottom() - 0.45 * side - height, 0.6 * side, height)
        _draw_leather(painter, pouch, palette.LEATHER_SHADE, side)
        _draw_leather(painter, pouch.adjusted(0, 0, 0, -0.6 * height), palette.LEATHER, side)
        stud = square(QPointF(x + 0.13 * way * side, pouch.top() + 0.4 * height), 0.16 * side)
        draw_panel(painter, stud, palette.BRASS, radius=side)


def _draw_leather(painter: QPainter, box: QRectF, fill: QColor, side: float) -> None:
    draw_panel(painter, box, fill, pen(palette.LINING, side / 18), side / 5)
