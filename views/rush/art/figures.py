"""The student, the hall monitor, and footprints."""

from collections.abc import Sequence
from functools import cache
from math import pi, sin

from PyQt5.QtCore import QPointF, QRectF, Qt
from PyQt5.QtGui import QPainter, QPainterPath, QTransform

from views.look.painting import pen
from views.look.theme import faded
from views.rush.art.palette import paint
from views.rush.art.shapes import OVAL, Shape, draw_shapes, part

_SLIMNESS = 0.62
_STRIDES = 4


def figure_box(centre: QPointF, height: float) -> QRectF:
    """The box of a figure who stands about a point."""
    width = round(height * _SLIMNESS)
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def draw_student(
    painter: QPainter, box: QRectF, *, walk: float = 0, leftward: bool = False, top: str = "jumper"
) -> None:
    """Draw the student, who strides as ``walk`` goes from 0 to 1."""
    behind = (Shape("bag", 0, 44, 36, 34, 70),)
    _draw_person(painter, box, top, behind, "hair", walk, leftward=leftward)


def draw_monitor(
    painter: QPainter, box: QRectF, *, walk: float = 0, leftward: bool = False
) -> None:
    """Draw the hall monitor, in his cap and sash."""
    before: tuple[Shape, ...] = (
        Shape("trousers", 48, 15, 54, 8, 99),
        Shape("caution", 47, 6, 13, 7, OVAL),
    )
    body = _draw_person(painter, box, "uniform", (), "trousers", walk, leftward=leftward)
    painter.setPen(pen(paint("caution"), box.height() * 0.06))
    painter.drawLine(part(body, 33, 50, 0, 0).center(), part(body, 69, 76, 0, 0).center())
    if leftward:
        before = tuple(shape._replace(x=100 - shape.x - shape.width) for shape in before)
    draw_shapes(painter, body, before)


def _draw_person(
    painter: QPainter,
    box: QRectF,
    top: str,
    behind: tuple[Shape, ...],
    crown: str,
    walk: float,
    *,
    leftward: bool,
) -> QRectF:
    """Draw a figure with a top and a crown of these colours. Returns where it has bobbed to."""
    swing = sin(walk * pi * _STRIDES)
    painter.setPen(Qt.NoPen)
    painter.setBrush(faded(paint("outline"), 0.22))
    painter.drawEllipse(part(box, 4, 89, 92, 14))
    body = box.translated(0, -abs(swing) * box.height() * 0.04)
    edge = pen(paint("outline"), max(0.8, box.height() * 0.022))
    painter.save()
    if leftward:
        painter.translate(2 * box.center().x(), 0)
        painter.scale(-1, 1)
    legs = (
        Shape("trousers", x + lead * swing, 76, 17, 21, 60) for x, lead in ((30, 14), (54, -14))
    )
    trunk = Shape(top, 22, 42, 58, 41, 65), Shape("skin", 18, 3, 66, 42, OVAL)
    draw_shapes(painter, body, (*legs, *behind, *trunk), edge)
    painter.setBrush(paint(crown))
    painter.drawChord(part(body, 17, 1, 68, 42), 5 * 16, 182 * 16)
    draw_shapes(painter, body, (Shape("outline", x, 27, 7, 5.5, OVAL) for x in (47, 65)))
    painter.restore()
    return body


def footprints(
    path: QPainterPath, stride: float, clear_of: Sequence[QRectF], share: float = 1.0
) -> QPainterPath:
    """Left and right prints along the first share of a path, keeping to its right.

    Any that would touch one of the boxes is left out.
    """
    count = max(2, round(path.length() / stride))
    prints = QPainterPath()
    for number in range(round(count * share)):
        along = (number + 0.5) / count
        at = path.pointAtPercent(along)
        aside = stride * (0.1 if number % 2 else 0.42)
        turn = QTransform.fromTranslate(at.x(), at.y()).rotate(-path.angleAtPercent(along))
        sole = turn.translate(0, aside).scale(stride, stride).map(_sole())
        if not any(box.intersects(sole.controlPointRect()) for box in clear_of):
            prints.addPath(sole)
    return prints


@cache
def _sole() -> QPainterPath:
    """One print, for a stride of 1 to the right."""
    sole = QPainterPath()
    sole.addEllipse(QPointF(0.08, 0), 0.17, 0.105)
    sole.addEllipse(QPointF(-0.2, 0), 0.08, 0.08)
    return sole
