"""The editor's cursor, which stands on a room or on one side of it."""

from typing import NamedTuple

from models.rush.drawing.corridors import Corridor, Point
from models.rush.drawing.floor_plan import cell_at
from models.rush.drawing.room_grid import beside
from models.rush.rules.campus import OPPOSITE, STEP
from views.rush.map.index import MapIndex

_WALL_FROM = 0.4
"""How far from the middle of a room, in cells, a click is on the wall that it shares."""


class MapCursor(NamedTuple):
    """A room; or, with a direction letter for ``side``, a door or a bare wall of it."""

    room: int
    side: str = ""


NOWHERE = MapCursor(-1)
"""A cursor on no room, which the editor moves to the start."""


def neighbour(map_index: MapIndex, place: MapCursor) -> int | None:
    """The room that is drawn just beyond a wall."""
    return map_index.rooms.get(beside(map_index.cells[place.room], place.side))


def door_at(map_index: MapIndex, place: MapCursor) -> Corridor | None:
    """The corridor at a wall: the room's own door, or its neighbour's one-way door into it."""
    if not place.side:
        return None
    if own := map_index.doors.get(place):
        return own
    other = neighbour(map_index, place)
    facing = None if other is None else map_index.doors.get((other, OPPOSITE[place.side]))
    return facing if facing and facing.one_way and facing.to == place.room else None


def step(map_index: MapIndex, place: MapCursor, direction: str) -> MapCursor:
    """Where an arrow key leads: from a room to its wall, and from there to the next room."""
    if not place.side or direction not in (place.side, OPPOSITE[place.side]):
        return MapCursor(place.room, direction)
    if direction != place.side:
        return MapCursor(place.room)
    if (door := door_at(map_index, place)) and door.to is not None:
        return MapCursor(door.to if door.room == place.room else door.room)
    onward = next_room(map_index, place.room, direction)
    return place if onward == place.room else MapCursor(onward)


def next_room(map_index: MapIndex, room: int, direction: str) -> int:
    """The nearest room on one side of another, doors or no doors; or that room if none is."""
    x, y = map_index.cells[room]
    across, down = STEP[direction]
    ahead = {
        other: forward + 2 * abs((cx - x) * down + (cy - y) * across)
        for other, (cx, cy) in map_index.cells.items()
        if (forward := (cx - x) * across + (cy - y) * down) > 0
    }
    return min(ahead, key=ahead.__getitem__, default=room)


def side_towards(origin: Point, point: Point) -> str:
    """The letter of the direction in which a point mostly lies from another."""
    across, down = point[0] - origin[0], point[1] - origin[1]
    if abs(across) >= abs(down):
        return "R" if across > 0 else "L"
    return "D" if down > 0 else "U"


def spot_at(map_index: MapIndex, point: Point, chosen: int) -> MapCursor | None:
    """What a click at a point of the grid means. An empty cell goes to the chosen room first."""
    if door := map_index.corridor_at(point):
        return MapCursor(door.room, door.direction)
    cell = cell_at(point)
    if cell in map_index.rooms:
        wall = MapCursor(map_index.rooms[cell], side_towards(cell, point))
        near = max(abs(point[0] - cell[0]), abs(point[1] - cell[1])) > _WALL_FROM
        return wall if near and neighbour(map_index, wall) is not None else MapCursor(wall.room)
    around = ((map_index.rooms.get(beside(cell, back)), way) for way, back in OPPOSITE.items())
    walls = [MapCursor(room, way) for room, way in around if room is not None]
    bare = [wall for wall in walls if wall not in map_index.doors]
    return min(bare, key=lambda wall: wall.room != chosen, default=None)
