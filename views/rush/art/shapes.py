"""Small pictures that are lists of rounded rectangles, such as furniture and people."""

from collections.abc import Iterable
from typing import NamedTuple

from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QPainter, QPen

from views.rush.art.palette import paint

OVAL = 100


class Shape(NamedTuple):
    """A colour of the palette, and a place in hundredths of the picture's width and height."""

    ink: str
    x: float
    y: float
    width: float
    height: float
    roundness: float = 20


def part(box: QRectF, x: float, y: float, width: float, height: float) -> QRectF:
    """A part of a box, in hundredths of its width and height."""
    across, down = box.width() / 100, box.height() / 100
    return QRectF(box.left() + x * across, box.top() + y * down, width * across, height * down)


def draw_shapes(
    painter: QPainter, box: QRectF, shapes: Iterable[Shape], edge: QPen | None = None
) -> None:
    """Draw shapes in a box, each over the one before."""
    painter.setPen(edge or QPen(Qt.NoPen))
    for ink, x, y, width, height, roundness in shapes:
        place = part(box, x, y, width, height)
        painter.setBrush(paint(ink))
        if roundness == OVAL:
            painter.drawEllipse(place)
        else:
            radius = min(place.width(), place.height()) * roundness / 200
            painter.drawRoundedRect(place, radius, radius)
