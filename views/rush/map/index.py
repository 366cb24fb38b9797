"""A layout, indexed so that what lies in any small part of it is found at once."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise, product
from math import ceil, floor

from PyQt5.QtCore import QRectF

from models.rush.drawing.corridors import WALL, Corridor, Point
from models.rush.drawing.layout import MapLayout
from models.rush.drawing.room_grid import GridPoint
from views.rush.map.camera import around

_NEAR = 0.14
"""How close to a corridor, in cells, counts as on it."""


def cell_at(point: Point) -> GridPoint:
    """The cell that a point of the grid lies in."""
    return floor(point[0] + 0.5), floor(point[1] + 0.5)


def within_walls(point: Point) -> bool:
    """Whether a point is where its cell's room would be, rather than in a gutter."""
    x, y = cell_at(point)
    return max(abs(point[0] - x), abs(point[1] - y)) <= WALL


class MapIndex:
    """Answers what the map view asks of a layout: what lies where, and how each door runs."""

    def __init__(self, layout: MapLayout, before: "MapIndex | None" = None) -> None:
        """Index the rooms by cell, and the corridors by door and by the cells that they cross.

        Given the index of a layout much like this one, only the difference has to be indexed.
        """
        self.cells, self.unseen, self.partial = layout.cells, layout.unseen, layout.partial
        self.corridors = frozenset(layout.corridors)
        self.layout, self.rooms = layout, layout.rooms
        self.doors: dict[tuple[int, str], Corridor] = before.doors.copy() if before else {}
        self._crossing: dict[GridPoint, tuple[Corridor, ...]] = (
            before._crossing.copy() if before else {}
        )
        indexed: frozenset[Corridor] = before.corridors if before else frozenset()
        for corridor in indexed - self.corridors:
            for door in _doors_of(corridor):
                del self.doors[door]
            for cell in _cells_along(corridor.points):
                self._crossing[cell] = tuple(c for c in self._crossing[cell] if c != corridor)
        for corridor in self.corridors - indexed:
            for door in _doors_of(corridor):
                self.doors[door] = corridor
            for cell in _cells_along(corridor.points):
                self._crossing[cell] = (*self._crossing.get(cell, ()), corridor)

    @cached_property
    def bounds(self) -> QRectF:
        """The part of the grid that has anything in it, and a margin."""
        cells = [*self.rooms, *self.unseen]
        xs, ys = [x for x, _ in cells], [y for _, y in cells]
        return around((min(xs), min(ys)), 0.62).united(around((max(xs), max(ys)), 0.62))

    def cells_in(self, area: QRectF) -> list[GridPoint]:
        """Every cell that touches a part of the grid, as far as the map goes."""
        area = area.intersected(self.bounds)
        columns = range(ceil(area.left() - 0.5), floor(area.right() + 0.5) + 1)
        rows = range(ceil(area.top() - 0.5), floor(area.bottom() + 0.5) + 1)
        if len(columns) * len(rows) <= len(self._crossing) + len(self.rooms):
            return list(product(columns, rows))
        used = {*self.rooms, *self._crossing}
        return [cell for cell in used if cell[0] in columns and cell[1] in rows]

    def corridors_in(self, cells: Iterable[GridPoint]) -> list[Corridor]:
        """The corridors that cross any of these cells, always in the same order."""
        found = {
            corridor[:2]: corridor for cell in cells for corridor in self._crossing.get(cell, ())
        }
        return [found[door] for door in sorted(found)]

    def room_at(self, point: Point) -> int | None:
        """The room at a point of the grid."""
        return self.rooms.get(cell_at(point)) if within_walls(point) else None

    def corridor_at(self, point: Point) -> Corridor | None:
        """The corridor nearest to a point of the grid, if one is near."""
        nearby = self.corridors_in(self.cells_in(around(point, _NEAR)))
        nearest = min(nearby, key=lambda corridor: _distance(point, corridor), default=None)
        return nearest if nearest and _distance(point, nearest) <= _NEAR else None

    def line(self, room: int, direction: str) -> tuple[Point, ...]:
        """The points of a door's corridor, from that door onwards; none if it is not on show."""
        corridor = self.doors.get((room, direction))
        if corridor is None:
            return ()
        forwards = (corridor.room, corridor.direction) == (room, direction)
        return corridor.points if forwards else corridor.points[::-1]


def _doors_of(corridor: Corridor) -> Iterator[tuple[int, str]]:
    """The room and letter of its door, and of the way back."""
    yield corridor.room, corridor.direction
    if corridor.to is not None and corridor.back:
        yield corridor.to, corridor.back


def _cells_along(points: tuple[Point, ...]) -> Iterator[GridPoint]:
    """The cells that a line of level and upright stretches passes through."""
    for (x0, y0), (x1, y1) in pairwise(map(cell_at, points)):
        yield from product(range(min(x0, x1), max(x0, x1) + 1), range(min(y0, y1), max(y0, y1) + 1))


def _distance(point: Point, corridor: Corridor) -> float:
    """How far a point is from a corridor, across or down."""
    x, y = point
    return min(
        max(min(x0, x1) - x, x - max(x0, x1), min(y0, y1) - y, y - max(y0, y1))
        for (x0, y0), (x1, y1) in pairwise(corridor.points)
    )
