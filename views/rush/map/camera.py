"""From the grid that rooms stand on to the pixels of a widget, and back."""

from typing import NamedTuple

from PyQt5.QtCore import QPointF, QRectF

from models.rush.drawing.corridors import Point
from models.rush.drawing.floor_plan import Walls

ASPECT = 0.86
"""A cell's height against its width."""


def around(point: Point, reach: float) -> QRectF:
    """The part of the grid within so many cells of a point."""
    return QRectF(point[0] - reach, point[1] - reach, 2 * reach, 2 * reach)


def scale_to_fit(area: QRectF, view: QRectF) -> float:
    """The scale at which a part of the grid just fills the view."""
    return min(view.width() / area.width(), view.height() / (area.height() * ASPECT))


class Camera(NamedTuple):
    """A cell is ``scale`` pixels wide, and the centre of cell (0, 0) is at pixel ``x``, ``y``."""

    scale: float = 100.0
    x: float = 0.0
    y: float = 0.0

    def point(self, at: Point) -> QPointF:
        """The pixel of a point of the grid: a whole one, so that walls are sharp."""
        scale, x, y = self
        return QPointF(x + round(at[0] * scale), y + round(at[1] * scale * ASPECT))

    def box(self, area: QRectF) -> QRectF:
        """The pixels of a part of the grid."""
        corners = (area.left(), area.top()), (area.right(), area.bottom())
        return QRectF(self.point(corners[0]), self.point(corners[1]))

    def room_box(self, walls: Walls) -> QRectF:
        """The pixels of a room, up to the middle of its walls."""
        return QRectF(self.point(walls[:2]), self.point(walls[2:]))

    def grid(self, pixel: QPointF) -> Point:
        """The point of the grid under a pixel."""
        return (pixel.x() - self.x) / self.scale, (pixel.y() - self.y) / (self.scale * ASPECT)

    def area(self, box: QRectF) -> QRectF:
        """The part of the grid under some pixels."""
        return QRectF(QPointF(*self.grid(box.topLeft())), QPointF(*self.grid(box.bottomRight())))

    def moved(self, across: float, down: float) -> "Camera":
        """With the map slid by so many pixels."""
        return Camera(self.scale, self.x + round(across), self.y + round(down))

    def pinning(self, at: Point, pixel: QPointF) -> "Camera":
        """With the map slid until a point of the grid is under a pixel."""
        gap = pixel - self.point(at)
        return self.moved(gap.x(), gap.y())

    def zoomed(self, scale: float, about: QPointF) -> "Camera":
        """At another scale, with the same point under one pixel."""
        return Camera(scale).pinning(self.grid(about), about)

    def showing(self, area: QRectF, view: QRectF) -> "Camera":
        """With the map slid as little as brings a part of it into view, or centres it."""
        box = self.box(area)
        return self.moved(
            _slide_into(box.left(), box.right(), view.left(), view.right()),
            _slide_into(box.top(), box.bottom(), view.top(), view.bottom()),
        )

    def filling(self, area: QRectF, view: QRectF) -> "Camera":
        """With the map slid to waste none of the view outside an area, or to centre a small one."""
        box = self.box(area)
        return self.moved(
            -_slide_into(view.left(), view.right(), box.left(), box.right()),
            -_slide_into(view.top(), view.bottom(), box.top(), box.bottom()),
        )

    def towards(self, other: "Camera", share: float) -> "Camera":
        """Part of the way to another camera."""
        if share >= 1:
            return other
        scale, x, y = (a + (b - a) * share for a, b in zip(self, other, strict=True))
        return Camera(scale, round(x), round(y))


def _slide_into(start: float, end: float, low: float, high: float) -> float:
    """The least shift that puts one stretch inside another; if it cannot fit, about its middle."""
    if end - start > high - low:
        return (low + high - start - end) / 2
    return max(low - start, min(0.0, high - end))
