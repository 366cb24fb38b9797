"""A few words on the map, beside the thing that they are about."""

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QFontMetricsF, QPainter

from views.look.painting import CENTRE, draw_panel, draw_text
from views.look.theme import SMALL, colour, theme

_WIDEST_EMS = 20


def draw_callout(
    painter: QPainter, beside: QRectF, view: QRectF, text: str, ink: str, *, below: bool = False
) -> None:
    """Draw words above a box or below it, whichever was asked for and fits in the view."""
    if not beside.intersects(view):
        return
    look = theme()
    font, gap = look.font(SMALL, bold=True), look.px(0.3)
    width = min(QFontMetricsF(font).horizontalAdvance(text), look.px(_WIDEST_EMS)) + look.px(1)
    box = QRectF(0, 0, width, look.px(1.5))
    over, under = beside.top() - gap - box.height(), beside.bottom() + gap
    below = under + box.height() <= view.bottom() if below else over < view.top()
    left = min(max(beside.center().x() - width / 2, view.left()), view.right() - width)
    box.moveTo(left, under if below else over)
    draw_panel(painter, box, colour(ink), radius=look.px(0.45))
    draw_text(painter, box.adjusted(gap, 0, -gap, 0), text, font, look.background, CENTRE)
