"""The lines that join the rooms of a drawn map.

A room is at least a square of ``ROOM_SIZE`` about its cell's whole-number centre. What is left
between the squares is a net of gutters, centred on the halves. A corridor that cannot go straight
keeps to the gutters, so it never passes under a room: see ``floor_plan``.
"""

from collections import Counter
from collections.abc import Container, Mapping
from math import dist
from typing import NamedTuple

from models.rush.drawing.room_grid import GridPoint, beside
from models.rush.rules.campus import OPPOSITE, STEP, Campus, Door, door_of

ROOM_SIZE = 0.64
WALL = ROOM_SIZE / 2
LANES = (0.0, 0.1, -0.1, 0.05, -0.05)
"""How far from the middle of a gutter its corridors run, so that they can be told apart."""
SIDE_DOORS = (0.22, -0.22, 0.12, -0.12)
"""How far from the middle of a wall corridors arrive, when the middle is in use."""

Point = tuple[float, float]


class Corridor(NamedTuple):
    """A line from the wall of ``room`` that ``direction`` names to a wall of ``to``.

    ``back`` is the letter of the door that returns, or None for a one-way door. ``key`` opens
    it from ``room`` and ``back_key`` from ``to``. When ``to`` is None the far room is not on
    show, so nothing is said of the way back; if it is ``shut`` there is no far room at all.
    """

    room: int
    direction: str
    to: int | None
    points: tuple[Point, ...]
    key: str | None = None
    back: str | None = None
    back_key: str | None = None
    shut: bool = False

    @property
    def one_way(self) -> bool:
        """Whether it is known to have no way back, and so is drawn with an arrow."""
        return self.to is not None and self.back is None

    @property
    def winds(self) -> bool:
        """Whether it has to go round by the gutters."""
        return len(self.points) > 2

    @property
    def blind(self) -> bool:
        """Whether it ends in a gutter, having no far room or no free cell to show one in."""
        return self.to is None and dist(self.points[0], self.points[-1]) < 0.5 - WALL


def corridors(campus: Campus, cells: Mapping[int, GridPoint]) -> tuple[Corridor, ...]:
    """A corridor for each door out of the placed rooms, or one for a door and its way back."""
    router = Router(campus, cells, set(cells.values()))
    drawn: set[tuple[int, str]] = set()
    found = []
    for room in cells:
        for door in campus[room].doors:
            if door.to not in cells:
                found.append(router.stub(room, door))
            elif (room, door.direction) not in drawn:
                back = way_back(campus, room, door)
                if back:
                    drawn.add((door.to, back.direction))
                found.append(router.join(room, door, back))
    return tuple(found)


def way_back(campus: Campus, room: int, door: Door) -> Door | None:
    """The door that makes a pair with this one. Facing doors pair first, then the rest in order."""
    if door.to == room or door.to not in campus:
        return None
    backs = {other.direction: other for other in campus[door.to].doors if other.to == room}
    if facing := backs.get(OPPOSITE[door.direction]):
        return facing
    outs = [other.direction for other in campus[room].doors if other.to == door.to]
    spare_outs = [way for way in outs if OPPOSITE[way] not in backs]
    spare_backs = [back for way, back in backs.items() if OPPOSITE[way] not in outs]
    return dict(zip(spare_outs, spare_backs, strict=False)).get(door.direction)


def _point(cell: GridPoint, side: str, out: float, along: float = 0.0) -> Point:
    """The point so far out from a cell's centre towards one side, and so far along that side."""
    across, down = STEP[side]
    return cell[0] + across * out + abs(down) * along, cell[1] + down * out + abs(across) * along


class Router:
    """Finds the line of each corridor, and remembers which walls and gutters are getting busy."""

    def __init__(
        self, campus: Campus, cells: Mapping[int, GridPoint], taken: Container[GridPoint]
    ) -> None:
        """Start with every gutter empty. ``taken`` holds the cells that have a room."""
        self._campus = campus
        self._cells = cells
        self._taken = taken
        self._arrivals: Counter[tuple[int, str]] = Counter()
        self._traffic: Counter[tuple[int, float]] = Counter()

    def stub(self, room: int, door: Door) -> Corridor:
        """A door to a room that is not on show. It reaches the next cell if that is free."""
        cell = self._cells[room]
        way = door.direction
        shut = door.to not in self._campus
        reach = 0.46 if shut or beside(cell, way) in self._taken else 1 - WALL
        points = (_point(cell, way, WALL), _point(cell, way, reach))
        return Corridor(room, way, None, points, door.key, shut=shut)

    def join(self, room: int, door: Door, back: Door | None) -> Corridor:
        """A corridor between two rooms on show."""
        start = self._cells[room]
        end = self._cells[door.to]
        way = door.direction
        side = back.direction if back else way if door.to == room else OPPOSITE[way]
        straight = side == OPPOSITE[way] and self._in_sight(start, way, end)
        along = 0.0
        if not back and (door_of(self._campus[door.to], side) or not straight):
            along = SIDE_DOORS[self._arrivals[door.to, side] % len(SIDE_DOORS)]
            self._arrivals[door.to, side] += 1
        if straight:
            points = [_point(start, way, WALL, along), _point(end, side, WALL, along)]
        else:
            points = self._winding(start, way, end, side, along)
        if back:
            return Corridor(room, way, door.to, tuple(points), door.key, side, back.key)
        return Corridor(room, way, door.to, tuple(points), door.key)

    def _in_sight(self, start: GridPoint, way: str, end: GridPoint) -> bool:
        """Whether the end lies straight ahead, at most a few empty cells away."""
        for _ in range(4):
            start = beside(start, way)
            if start in self._taken:
                return start == end
        return False

    def _winding(
        self, start: GridPoint, way: str, end: GridPoint, side: str, along: float
    ) -> list[Point]:
        """Out into the gutter beside the start, round to the gutter beside the end, and in."""
        # Axis 0 is x and axis 1 is y. Each gutter is the line on which one axis has one value.
        out_axis = int(way in "UD")
        in_axis = int(side in "UD")
        gutters = [(out_axis, _point(start, way, 0.5)[out_axis])]
        last = (in_axis, _point(end, side, 0.5)[in_axis])
        if last != gutters[0]:
            if in_axis == out_axis:
                cross = 1 - out_axis
                gutters.append((cross, start[cross] + (0.5 if end[cross] > start[cross] else -0.5)))
            gutters.append(last)
        points = [_point(start, way, WALL)]
        finish = _point(end, side, WALL, along)
        lines = [(axis, middle + self._lane(axis, middle)) for axis, middle in gutters]
        for axis, value in [*lines, (1 - in_axis, finish[1 - in_axis])]:
            x, y = points[-1]
            points.append((x, value) if axis else (value, y))
        return [*points, finish]

    def _lane(self, axis: int, middle: float) -> float:
        used = self._traffic[axis, middle]
        self._traffic[axis, middle] += 1
        return LANES[used % len(LANES)]
