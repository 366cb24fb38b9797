"""What the twists put on a room's floor: a switch, puddles, and the sign that closes it."""

from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QBrush, QPainter, QPolygonF

from views.look.icons import draw_icon
from views.look.painting import draw_panel, inset, pen, square
from views.look.theme import faded
from views.rush.art.palette import paint
from views.rush.art.rooms import corner_box, is_tiny, name_box
from views.rush.art.shapes import OVAL, Shape, draw_shapes, part

SWITCH, WET, MONITOR = "swap-horizontal-bold", "water", "whistle"
"""The icon of each twist that a room can have."""

_PUDDLES = (
    Shape("puddle", 9, 42, 58, 30, OVAL),
    Shape("puddle", 38, 30, 48, 26, OVAL),
    Shape("puddle", 34, 72, 24, 13, OVAL),
)


def draw_switch(painter: QPainter, room: QRectF) -> None:
    """Draw the button that flips the gates, which has their colour."""
    box = square(room.center(), room.height() * 0.6) if is_tiny(room) else corner_box(room)
    side = box.width()
    draw_panel(painter, box.translated(0, side * 0.08), paint("strap"), radius=side)
    draw_panel(painter, box, paint("gate"), pen(paint("strap"), max(1, side / 22)), side)
    draw_icon(painter, SWITCH, inset(box, side * 0.16), paint("white"))


def draw_puddles(painter: QPainter, room: QRectF) -> None:
    """Draw a wet floor."""
    painter.setOpacity(0.55)
    draw_shapes(painter, room, _PUDDLES)
    painter.setOpacity(1)
    if not is_tiny(room):
        draw_icon(painter, WET, part(room, 78, 24, 18, 22), paint("bucket"))


def draw_closed(painter: QPainter, room: QRectF, share: float = 1.0) -> None:
    """Hatch a wet room that has been left, and stand a warning sign in it as ``share`` rises."""
    hatched = QRectF(room)
    centre = room.center()
    side = room.height() * 0.6
    if not is_tiny(room):
        # The name stays legible, and the middle is left to the monitor, who may still walk in.
        hatched.setTop(round(name_box(room).bottom()))
        centre = part(room, 17, 46, 0, 0).center()
        side = min(room.width(), room.height()) * 0.3
    painter.fillRect(hatched, faded(paint("fog"), 0.45 * share))
    painter.setBrushOrigin(room.topLeft())
    painter.fillRect(hatched, QBrush(faded(paint("writing"), 0.4 * share), Qt.BDiagPattern))
    sign = square(centre, side * share)
    corners = (part(sign, x, y, 0, 0).center() for x, y in ((50, 0), (104, 92), (-4, 92)))
    painter.setPen(pen(paint("outline"), max(1, sign.width() / 18)))
    painter.setBrush(paint("caution"))
    painter.drawPolygon(QPolygonF(corners))
    draw_icon(painter, "hand-back-right", part(sign, 27, 38, 46, 46), paint("outline"))
