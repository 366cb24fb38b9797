"""Which cell of a grid each room is drawn in, worked out from the exits alone."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import count
from math import isqrt

from models.rush.rules.campus import OPPOSITE, STEP, Campus

GridPoint = tuple[int, int]
"""(x, y), with y growing downwards."""


def beside(cell: GridPoint, direction: str) -> GridPoint:
    """The next cell in that direction."""
    across, down = STEP[direction]
    return cell[0] + across, cell[1] + down


def place_all(campus: Campus, first: int) -> dict[int, GridPoint]:
    """A cell for every room, the first at (0, 0). Separate parts are set out in rows."""
    links: defaultdict[int, list[tuple[str, int]]] = defaultdict(list)
    doors = [(room.id, door) for room in campus.values() for door in room.doors]
    for room, door in doors:
        if door.to in campus:
            links[room].append((door.direction, door.to))
    for room, door in doors:
        links[door.to].append((OPPOSITE[door.direction], room))

    cells = _place_part(first, links)
    left, top, right, bottom = _bounds(cells.values())
    page_edge = max(right, left + 2 * isqrt(len(campus)) + 4)
    for room in sorted(campus):
        if room not in cells:
            part = _place_part(room, links)
            x0, y0, x1, y1 = _bounds(part.values())
            x = right + 2
            if x + x1 - x0 > page_edge:
                x = left
                top = bottom + 2
            cells |= {other: (x + cx - x0, top + cy - y0) for other, (cx, cy) in part.items()}
            right = x + x1 - x0
            bottom = max(bottom, top + y1 - y0)
    return cells


def _place_part(first: int, links: defaultdict[int, list[tuple[str, int]]]) -> dict[int, GridPoint]:
    """Spread out from one room. Rooms whose cell is taken wait until all that fit are placed."""
    grid = RoomGrid()
    fitting = deque([(first, (-1, 0), "R")])
    crowded: deque[tuple[int, GridPoint, str]] = deque()
    while fitting or crowded:
        may_wait = bool(fitting)
        room, origin, direction = (fitting or crowded).popleft()
        if room in grid.cells:
            continue
        if may_wait and beside(origin, direction) in grid.taken:
            crowded.append((room, origin, direction))
        else:
            cell = grid.put(room, origin, direction)
            fitting += [(to, cell, way) for way, to in links[room] if to not in grid.cells]
    return grid.cells


def _bounds(cells: Iterable[GridPoint]) -> tuple[int, int, int, int]:
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


class RoomGrid:
    """Cells handed out so far, never the same one twice."""

    def __init__(self) -> None:
        self.cells: dict[int, GridPoint] = {}
        self.taken: set[GridPoint] = set()
        # Each search goes on from where it stopped, so a crowd at one door costs linear time.
        self._searches: dict[tuple[GridPoint, str], Iterator[GridPoint]] = {}

    def put(self, room: int, origin: GridPoint, direction: str) -> GridPoint:
        """Give a room the nearest free cell on that side of the origin."""
        cell = beside(origin, direction)
        if cell in self.taken:
            search = self._searches.setdefault((origin, direction), _fan(origin, direction))
            cell = next(other for other in search if other not in self.taken)
        self.cells[room] = cell
        self.taken.add(cell)
        return cell


def _fan(origin: GridPoint, direction: str) -> Iterator[GridPoint]:
    """Every cell on one side of the origin, the nearest and straightest first."""
    across, down = STEP[direction]
    for distance in count(1):
        for aside in sorted(range(1 - distance, distance), key=abs):
            ahead = distance - abs(aside)
            yield (
                origin[0] + across * ahead + down * aside,
                origin[1] + down * ahead + across * aside,
            )
