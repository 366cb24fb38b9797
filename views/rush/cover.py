"""The picture on the home card."""

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from views.look.icons import draw_icon
from views.look.painting import CENTRE, draw_panel, draw_text, pen
from views.look.theme import colour, font_of, theme

_ROOMS = (
    (22, 18, "MTH132", "accent", ("run-fast", "pencil")),
    (156, 18, "PHY183", "line", ("eraser", "file-outline")),
    (22, 114, "ART110", "line", ("key",)),
    (156, 114, "CSE231", "gold", ("school",)),
)
_WIDTH, _HEIGHT, _ICON = 102, 68, 27


def paint_cover(painter: QPainter) -> None:
    """Draw four rooms. It does without the real map's art, which would slow the first frame."""
    look = theme()
    for corridor in (QRectF(120, 50, 40, 5), QRectF(70, 84, 5, 34), QRectF(204, 84, 5, 34)):
        painter.fillRect(corridor, look.muted)
    for left, top, course, edge, icons in _ROOMS:
        box = QRectF(left, top, _WIDTH, _HEIGHT)
        draw_panel(painter, box, look.surface, pen(colour(edge), 1 if edge == "line" else 3), 9)
        ink = look.gold if edge == "gold" else look.ink
        draw_text(painter, box.adjusted(0, 4, 0, -38), course, font_of(14, bold=True), ink, CENTRE)
        first = box.center().x() - len(icons) * (_ICON + 4) / 2 + 2
        for number, icon in enumerate(icons):
            role = {"run-fast": "accent", "school": "gold", "key": "gold"}.get(icon, "ink")
            place = QRectF(first + number * (_ICON + 4), top + 32, _ICON, _ICON)
            draw_icon(painter, icon, place, colour(role))
    lock = QRectF(195.5, 89, 22, 22)
    draw_panel(painter, lock, look.surface, pen(look.gold, 1.5), 11)
    draw_icon(painter, "lock", lock.adjusted(4, 4, -4, -4), look.gold)
