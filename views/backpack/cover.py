"""The picture on the home card."""

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QPainter

from views.look.icons import draw_icon
from views.look.painting import square
from views.look.theme import colour, theme
from views.widgets.picture import draw_gauge

_THINGS = (
    ("bag-personal", 140, 86, 124, "accent"),
    ("sword", 44, 56, 44, "muted"),
    ("crown", 46, 120, 42, "gold"),
    ("diamond-stone", 234, 52, 42, "gold"),
    ("bottle-tonic", 236, 118, 44, "good"),
)


def paint_cover(painter: QPainter) -> None:
    """Draw a pack among treasure, over its gauge."""
    for icon, x, y, side, ink in _THINGS:
        draw_icon(painter, icon, square(QPointF(x, y), side), colour(ink))
    draw_gauge(painter, QRectF(50, 164, 180, 13), 0.78, theme().accent, theme().surface)
