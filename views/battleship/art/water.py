"""Open water, ruled into cells."""

from random import Random

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QLinearGradient, QPainter, QPainterPath

from views.battleship.art import palette
from views.look.painting import pen
from views.look.theme import faded

_ROUNDING = 0.022
"""The radius of a sea's corners, as a share of its width."""


def draw_water(painter: QPainter, box: QRectF, side: float) -> None:
    """Draw a sea whose cells are so wide."""
    shallow, deep = palette.depths()
    light = QLinearGradient(box.topLeft(), box.bottomLeft() + QPointF(box.width() / 4, 0))
    light.setColorAt(0, shallow)
    light.setColorAt(1, deep)
    painter.setPen(Qt.NoPen)
    painter.setBrush(light)
    painter.drawRoundedRect(box, box.width() * _ROUNDING, box.width() * _ROUNDING)
    rows, cols = round(box.height() / side), round(box.width() / side)
    painter.setPen(pen(faded(palette.FOAM, 0.16), max(1, side // 60)))
    for col in range(1, cols):
        x = box.left() + col * side + 0.5
        painter.drawLine(QLineF(x, box.top() + 1, x, box.bottom() - 1))
    for row in range(1, rows):
        y = box.top() + row * side + 0.5
        painter.drawLine(QLineF(box.left() + 1, y, box.right() - 1, y))
    _draw_waves(painter, box, side, rows * cols // 2)


def _draw_waves(painter: QPainter, box: QRectF, side: float, count: int) -> None:
    """Scatter crests. They always fall alike, so they say nothing of what lies under them."""
    scatter = Random(7)
    for _ in range(count):
        swell = side * scatter.uniform(0.13, 0.2)
        x = scatter.uniform(box.left() + swell, box.right() - 4 * swell)
        y = scatter.uniform(box.top() + swell, box.bottom() - swell)
        crest = QPainterPath(QPointF(x, y))
        for _ in range(scatter.choice((2, 3))):
            crest.quadTo(x + swell / 2, y + swell * 0.45, x + swell, y)
            x += swell
        ink = faded(palette.FOAM, scatter.uniform(0.07, 0.18))
        painter.strokePath(crest, pen(ink, max(1, side / 36)))
