"""Where the walls of a drawn map stand.

A room fills its cell, and so shares its walls with its neighbours. It is set back only on a side
where a corridor has to get past.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from math import ceil, floor
from typing import NamedTuple

from models.rush.drawing.corridors import WALL, Corridor, Point
from models.rush.drawing.room_grid import GridPoint

_HALF = 0.5
_CLEARANCE = 0.13
"""A corridor that runs this close to a cell needs room from it."""


class Walls(NamedTuple):
    """The lines of the grid on which a room's four walls stand."""

    left: float
    top: float
    right: float
    bottom: float

    def hold(self, point: Point) -> bool:
        """Whether a point is in the room."""
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def crossing(self, inside: Point, onward: Point) -> Point:
        """Where a level or upright line, from a point towards another, goes through a wall."""
        x, y = inside
        across = onward[0] - inside[0]
        down = onward[1] - inside[1]
        if abs(across) > abs(down):
            return (self.right if across > 0 else self.left), y
        return x, (self.bottom if down > 0 else self.top)


def cell_at(point: Point) -> GridPoint:
    """The cell that a point of the grid lies in."""
    return floor(point[0] + _HALF), floor(point[1] + _HALF)


def cells_along(corridor: Corridor) -> set[GridPoint]:
    """The cells that a corridor passes through, or needs room from."""
    if not corridor.winds:
        (x0, y0), (x1, y1) = sorted(map(cell_at, corridor.points))
        return set(product(range(x0, x1 + 1), range(y0, y1 + 1)))
    return {cell for stretch in pairwise(corridor.points) for cell in _cells_near(*stretch)}


def walls_of(cell: GridPoint, corridors: Iterable[Corridor]) -> Walls:
    """The walls of the room in a cell, given the corridors along that cell."""
    x, y = cell
    busy = {side for corridor in corridors for side in _sides_needed(cell, corridor)}
    left, up, right, down = (WALL if side in busy else _HALF for side in "LURD")
    return Walls(x - left, y - up, x + right, y + down)


def _sides_needed(cell: GridPoint, corridor: Corridor) -> Iterator[str]:
    """The sides of a cell that a corridor runs along, or ends on."""
    if corridor.blind and cell_at(corridor.points[0]) == cell:
        yield corridor.direction
    for start, end in pairwise(corridor.points[1:-1]):
        if cell in _cells_near(start, end):
            if start[0] == end[0]:
                yield "R" if start[0] > cell[0] else "L"
            else:
                yield "D" if start[1] > cell[1] else "U"


def _cells_near(start: Point, end: Point) -> Iterator[GridPoint]:
    """The cells within the clearance of a level or upright stretch."""
    reach = _HALF + _CLEARANCE
    columns, rows = (
        range(ceil(min(ends) - reach), floor(max(ends) + reach) + 1)
        for ends in zip(start, end, strict=True)
    )
    return product(columns, rows)
