"""The editor's cursor, which stands on a room or on one side of it."""

from typing import NamedTuple

from models.rush.campus import OPPOSITE, STEP
from models.rush.drawing.corridors import Corridor, Point
from models.rush.drawing.room_grid import beside
from views.rush.map.index import Chart, cell_at, within_walls


class Spot(NamedTuple):
    """A room; or, with a direction letter for ``side``, a door or a bare wall of it."""

    room: int
    side: str = ""


def neighbour(chart: Chart, spot: Spot) -> int | None:
    """The room that is drawn just beyond a wall."""
    return chart.rooms.get(beside(chart.cells[spot.room], spot.side))


def door_at(chart: Chart, spot: Spot) -> Corridor | None:
    """The corridor at a wall: the room's own door, or its neighbour's one-way door into it."""
    if not spot.side:
        return None
    if own := chart.doors.get(spot):
        return own
    other = neighbour(chart, spot)
    facing = None if other is None else chart.doors.get((other, OPPOSITE[spot.side]))
    return facing if facing and facing.one_way and facing.to == spot.room else None


def step(chart: Chart, spot: Spot, direction: str) -> Spot:
    """Where an arrow key leads: from a room to its wall, and from there to the next room."""
    if not spot.side or direction not in (spot.side, OPPOSITE[spot.side]):
        return Spot(spot.room, direction)
    if direction != spot.side:
        return Spot(spot.room)
    if (door := door_at(chart, spot)) and door.to is not None:
        return Spot(door.to if door.room == spot.room else door.room)
    onward = next_room(chart, spot.room, direction)
    return spot if onward == spot.room else Spot(onward)


def next_room(chart: Chart, room: int, direction: str) -> int:
    """The nearest room on one side of another, doors or no doors; or that room if none is."""
    (x, y), (across, down) = chart.cells[room], STEP[direction]
    ahead = {
        other: forward + 2 * abs((cx - x) * down + (cy - y) * across)
        for other, (cx, cy) in chart.cells.items()
        if (forward := (cx - x) * across + (cy - y) * down) > 0
    }
    return min(ahead, key=ahead.__getitem__, default=room)


def side_towards(origin: Point, point: Point) -> str:
    """The letter of the direction in which a point mostly lies from another."""
    across, down = point[0] - origin[0], point[1] - origin[1]
    if abs(across) >= abs(down):
        return "R" if across > 0 else "L"
    return "D" if down > 0 else "U"


def spot_at(chart: Chart, point: Point, chosen: int) -> Spot | None:
    """What a click at a point of the grid means. An empty cell goes to the chosen room first."""
    if (room := chart.room_at(point)) is not None:
        return Spot(room)
    if door := chart.corridor_at(point):
        return Spot(door.room, door.direction)
    cell = cell_at(point)
    if cell in chart.rooms:
        gutter = Spot(chart.rooms[cell], side_towards(cell, point))
        return gutter if neighbour(chart, gutter) is not None else None
    around = ((chart.rooms.get(beside(cell, back)), way) for way, back in OPPOSITE.items())
    walls = [Spot(room, way) for room, way in around if room is not None]
    bare = [wall for wall in walls if wall not in chart.doors and within_walls(point)]
    return min(bare, key=lambda wall: wall.room != chosen, default=None)
