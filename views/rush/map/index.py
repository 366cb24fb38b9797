"""A layout, indexed so that what lies in any small part of it is found at once."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise, product
from math import ceil, floor

from PyQt5.QtCore import QRectF

from models.rush.drawing.corridors import Corridor, Point
from models.rush.drawing.floor_plan import Walls, cell_at, cells_along, walls_of
from models.rush.drawing.layout import MapLayout
from models.rush.drawing.room_grid import GridPoint
from views.rush.map.camera import around

_NEAR = 0.14
"""How close to a corridor, in cells, counts as on it."""
_SPARSE = 4
"""With more cells than this for each room, empty cells are not visited, and so have no trees."""


class MapIndex:
    """Answers what the map view asks of a layout: what lies where, and how each door runs."""

    def __init__(self, layout: MapLayout, before: "MapIndex | None" = None) -> None:
        """Index the rooms by cell, and the corridors by door and by the cells that they cross.

        Given the index of a layout much like this one, only the difference has to be indexed.
        """
        self.cells = layout.cells
        self.unseen = layout.unseen
        self.partial = layout.partial
        self.corridors = frozenset(layout.corridors)
        self.layout = layout
        self.rooms = layout.rooms
        self.doors: dict[tuple[int, str], Corridor] = before.doors.copy() if before else {}
        self._crossing: dict[GridPoint, tuple[Corridor, ...]] = (
            before._crossing.copy() if before else {}
        )
        self._walls: dict[GridPoint, Walls] = {}
        self._between_walls: dict[Corridor, tuple[Point, ...]] = {}
        indexed: frozenset[Corridor] = before.corridors if before else frozenset()
        for corridor in indexed - self.corridors:
            for door in _doors_of(corridor):
                del self.doors[door]
            for cell in cells_along(corridor):
                self._crossing[cell] = tuple(c for c in self._crossing[cell] if c != corridor)
        for corridor in self.corridors - indexed:
            for door in _doors_of(corridor):
                self.doors[door] = corridor
            for cell in cells_along(corridor):
                self._crossing[cell] = (*self._crossing.get(cell, ()), corridor)

    @cached_property
    def bounds(self) -> QRectF:
        """The part of the grid that has anything in it, and a margin."""
        cells = [*self.rooms, *self.unseen]
        xs = [x for x, _ in cells]
        ys = [y for _, y in cells]
        return around((min(xs), min(ys)), 0.66).united(around((max(xs), max(ys)), 0.66))

    def cells_in(self, area: QRectF) -> list[GridPoint]:
        """Every cell that touches a part of the grid, as far as the map goes."""
        area = area.intersected(self.bounds)
        columns = range(ceil(area.left() - 0.5), floor(area.right() + 0.5) + 1)
        rows = range(ceil(area.top() - 0.5), floor(area.bottom() + 0.5) + 1)
        if len(columns) * len(rows) <= _SPARSE * (len(self._crossing) + len(self.rooms)):
            return list(product(columns, rows))
        used = {*self.rooms, *self._crossing}
        return [cell for cell in used if cell[0] in columns and cell[1] in rows]

    def _corridors_in(self, cells: Iterable[GridPoint]) -> list[Corridor]:
        """The corridors that cross any of these cells, always in the same order."""
        found = {
            corridor[:2]: corridor for cell in cells for corridor in self._crossing.get(cell, ())
        }
        return [found[door] for door in sorted(found)]

    def corridors_near(self, area: QRectF) -> list[Corridor]:
        """The corridors that may reach into a part of the grid. A plain doorway must be in it."""
        return [
            corridor
            for corridor in self._corridors_in(self.cells_in(area))
            if (line := self.between_walls(corridor))[0] != line[-1]
            or area.contains(*line[0])
            or corridor.key
        ]

    def walls(self, cell: GridPoint) -> Walls:
        """The walls of the room in a cell, or of one that might be there."""
        if cell not in self._walls:
            self._walls[cell] = walls_of(cell, self._crossing.get(cell, ()))
        return self._walls[cell]

    def has_tree(self, cell: GridPoint) -> bool:
        """Whether a cell is a gap in the building, with nothing else in it."""
        empty = cell not in self.rooms and not self._crossing.get(cell)
        area = (self.bounds.width() + 1) * (self.bounds.height() + 1)
        return empty and area <= _SPARSE * len(self.rooms) and self.bounds.contains(*cell)

    def behind(self, cell: GridPoint) -> list[Corridor]:
        """The doors that lead into an unseen cell."""
        lines = self._crossing.get(cell, ())
        return sorted(c for c in lines if c.to is None and cell_at(c.points[-1]) == cell)

    def room_at(self, point: Point) -> int | None:
        """The room at a point of the grid."""
        cell = cell_at(point)
        return self.rooms[cell] if cell in self.rooms and self.walls(cell).hold(point) else None

    def corridor_at(self, point: Point) -> Corridor | None:
        """The doorway or corridor nearest to a point of the grid, if one is near."""
        nearby = self._corridors_in(self.cells_in(around(point, _NEAR)))
        gaps = {corridor: _distance(point, self.between_walls(corridor)) for corridor in nearby}
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        return nearest if nearest and gaps[nearest] <= _NEAR else None

    def between_walls(self, corridor: Corridor) -> tuple[Point, ...]:
        """A corridor from wall to wall. Where two rooms share a wall, it has no length."""
        if corridor not in self._between_walls:
            first, *middle, last = points = corridor.points
            first = self.walls(cell_at(first)).crossing(first, points[1])
            if not corridor.blind:
                last = self.walls(cell_at(last)).crossing(last, points[-2])
            self._between_walls[corridor] = (first, *middle, last)
        return self._between_walls[corridor]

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


def _distance(point: Point, line: tuple[Point, ...]) -> float:
    x, y = point
    return min(
        max(min(x0, x1) - x, x - max(x0, x1), min(y0, y1) - y, y - max(y0, y1))
        for (x0, y0), (x1, y1) in pairwise(line)
    )
