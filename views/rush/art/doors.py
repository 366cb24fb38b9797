"""What stands in a doorway: a lock, a gate, or the sign of a one-way door.

Each is drawn about a point, for a cell of ``scale`` pixels. ``onward`` is one pixel in the
direction of walking through.
"""

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QPainter, QPolygonF

from views.look.icons import draw_icon
from views.look.painting import draw_panel, inset, pen, square
from views.rush.art.legend import Legend
from views.rush.art.palette import paint

DOORWAY = 0.32
"""The width of a doorway, in cells."""
_DETAIL_FROM = 36


def sideways(onward: QPointF) -> QPointF:
    """One pixel along the wall, rightward or downward."""
    return QPointF(abs(onward.y()), abs(onward.x()))


def bar(centre: QPointF, onward: QPointF, width: float, depth: float) -> QRectF:
    """A box across the way."""
    corner = sideways(onward) * (width / 2) + sideways(sideways(onward)) * (depth / 2)
    return QRectF(centre - corner, centre + corner)


def draw_one_way(painter: QPainter, centre: QPointF, onward: QPointF, scale: float) -> None:
    """Draw two chevrons on the floor, which point the only way through."""
    size = max(2.0, scale * 0.055)
    ahead = onward * size
    aside = sideways(onward) * size * 1.25
    for ink, width in (("white", size * 0.95), ("outline", size * 0.48)):
        painter.setPen(pen(paint(ink), width))
        for tip in (centre, centre + ahead * 1.15):
            painter.drawPolyline(QPolygonF([tip - ahead - aside, tip, tip - ahead + aside]))


def draw_door(painter: QPainter, box: QRectF, *, ajar: bool) -> None:
    """Draw a wooden door across a doorway, or only its outline once its key is carried."""
    edge = pen(paint("dark_wood"), 1.2, dashed=ajar)
    draw_panel(painter, box, None if ajar else paint("wood"), edge, 2)


def draw_lock(
    painter: QPainter, centre: QPointF, scale: float, key: str, legend: Legend, *, opens: bool
) -> None:
    """Draw a plate with the key that is needed, and a padlock that is open once it is carried."""
    ink = paint(legend.ink(key))
    plate = square(centre, max(5.0, scale * 0.19, min(scale / 4, 20)))
    side = plate.width()
    if scale < _DETAIL_FROM:
        painter.fillRect(plate, ink)
        return
    draw_panel(painter, plate, paint("white"), pen(ink, max(1.2, side / 14)), side / 2)
    draw_icon(painter, legend.icon(key), inset(plate, side * 0.17), ink)
    padlock = square(plate.topRight() + QPointF(-side, side) * 0.08, side * 0.56)
    draw_panel(painter, padlock, paint("rival") if opens else ink, radius=side)
    icon = "lock-open-variant" if opens else "lock"
    draw_icon(painter, icon, inset(padlock, side * 0.09), paint("white"))


def draw_gate(
    painter: QPainter, centre: QPointF, onward: QPointF, scale: float, shut: float
) -> None:
    """Draw two posts, and between them a striped barrier that closes as ``shut`` goes to 1."""
    ink = paint("gate")
    along = sideways(onward)
    half = scale * DOORWAY / 2
    depth = max(3.0, scale * 0.075)
    painter.setPen(pen(ink, max(1.0, depth / 6), dashed=True))
    painter.drawLine(centre - along * half, centre + along * half)
    for side in (-1, 1):
        post = centre + along * half * side
        if shut:
            leaf = bar(post - along * side * half * shut / 2, onward, half * shut + 1, depth)
            painter.fillRect(leaf, ink)
            painter.setPen(pen(paint("white"), depth / 4.5))
            slant = (along + sideways(along)) * depth * 0.28
            for share in (0.36, 0.79):
                if share < shut:
                    middle = post - along * side * half * share
                    painter.drawLine(middle - slant, middle + slant)
        edge = pen(paint("outline"), max(0.6, depth / 12))
        draw_panel(painter, square(post, depth * 1.2), ink, edge, depth / 4)
