"""How corridors are drawn, with their arrows and locks."""

from collections.abc import Container, Sequence
from itertools import pairwise

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QPainter, QPen, QPolygonF

from models.rush.drawing.corridors import Corridor
from views.look.icons import draw_icon
from views.look.painting import draw_panel, pen, square
from views.look.theme import colour, theme
from views.rush.map.camera import Camera
from views.rush.map.legend import Legend

_WIDTH, _HEAD, _GATE = 0.036, 0.125, 0.17
"""A corridor's width, an arrowhead's length and a lock's thickness, in cells."""
_WINDING = 0.5
_DETAIL_FROM = 24


def corridor_width(camera: Camera) -> float:
    """A corridor's width in pixels."""
    return max(1.0, camera.scale * _WIDTH)


def draw_corridors(
    painter: QPainter, camera: Camera, corridors: Sequence[Corridor], ink: str = "muted"
) -> None:
    """Draw corridors. One that winds is thin, with a margin that makes a crossing a bridge."""
    water, shade, width = theme().water, colour(ink), corridor_width(camera)
    heads = []
    for corridor in corridors:
        points = [camera.point(point) for point in corridor.points]
        size = _WINDING if len(points) > 2 else 1.0
        if corridor.one_way:
            length = camera.scale * _HEAD * (size + 1) / 2
            heads.append((points[-2], points[-1], length))
            points[-1] = points[-1] - _unit(points[-2], points[-1]) * length
        elif corridor.shut:
            draw_icon(painter, "close-thick", square(points[-1], camera.scale * 0.16), theme().hit)
        if len(points) > 2 and camera.scale >= _DETAIL_FROM:
            _fill_line(painter, points[1:-1], width * 1.4, water)
        _fill_line(painter, points, max(1.0, width * size), shade)
    for head in heads:
        draw_head(painter, *head, shade)


def draw_locks(
    painter: QPainter, camera: Camera, corridor: Corridor, legend: Legend, carried: Container[str]
) -> None:
    """Draw a lock against the wall that it is locked from; one in the middle if from both."""
    points = [camera.point(point) for point in corridor.points]
    both = corridor.key == corridor.back_key and len(points) == 2
    sides = [(corridor.key, points), (None if both else corridor.back_key, points[::-1])]
    thickness = max(4.0, camera.scale * _GATE)
    for key, (wall, onward, *_) in sides:
        if key:
            along = _unit(wall, onward)
            centre = (wall + onward) / 2 if both else wall + along * (thickness / 2)
            across = QPointF(abs(along.y()), abs(along.x())) * (thickness * 0.44)
            icons = ("lock-open-variant" if key in carried else "lock", legend.icon(key))
            _draw_gate(painter, centre, across, thickness, icons, colour(legend.ink(key)))


def draw_head(
    painter: QPainter, origin: QPointF, tip: QPointF, length: float, ink: QColor
) -> QPointF:
    """Draw an arrowhead that points from the origin at the tip. Returns the middle of its base."""
    along = _unit(origin, tip) * length
    base, across = tip - along, QPointF(-along.y(), along.x()) * 0.62
    painter.setPen(Qt.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon(QPolygonF([tip, base + across, base - across]))
    return base


def draw_arrow(
    painter: QPainter, points: Sequence[QPointF], width: float, ink: QColor, *, dotted: bool = False
) -> None:
    """Draw a line with a head at its end: one step of a route."""
    base = draw_head(painter, points[-2], points[-1], width * 2.5, ink)
    stroke = QPen(ink, width, Qt.SolidLine, Qt.FlatCap, Qt.RoundJoin)
    if dotted:
        stroke.setDashPattern([0.9, 0.6])
    painter.setPen(stroke)
    painter.drawPolyline(QPolygonF([*points[:-1], base]))


def _draw_gate(
    painter: QPainter,
    centre: QPointF,
    across: QPointF,
    thickness: float,
    icons: tuple[str, str],
    ink: QColor,
) -> None:
    """Draw a bar across a corridor, with a padlock and the key that opens it."""
    ends = centre - across, centre + across
    bar = square(ends[0], thickness).united(square(ends[1], thickness))
    if thickness < _DETAIL_FROM * _GATE * 2:
        painter.fillRect(bar, ink)
        return
    draw_panel(painter, bar, theme().surface, pen(ink, max(1.0, thickness / 14)), thickness * 0.3)
    for icon, end in zip(icons, ends, strict=True):
        draw_icon(painter, icon, square(end, thickness * 0.76), ink)


def _fill_line(painter: QPainter, points: Sequence[QPointF], width: float, ink: QColor) -> None:
    """Draw level and upright stretches as rectangles, which is far quicker than stroking them."""
    half = width / 2
    for start, end in pairwise(points):
        painter.fillRect(QRectF(start, end).normalized().adjusted(-half, -half, half, half), ink)


def _unit(origin: QPointF, towards: QPointF) -> QPointF:
    """One pixel in the direction from one point to another."""
    return (towards - origin) / (QLineF(origin, towards).length() or 1.0)
