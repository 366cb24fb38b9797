"""Rooms and doors in words, for tooltips and screen readers."""

from collections import Counter

from models.rush.campus import EXAM, MAP
from models.rush.drawing.corridors import Corridor
from models.rush.position import Position
from models.words import listed

_MOST_LISTED = 12


def times(item: str, count: int) -> str:
    """For example ``apple`` or ``pencil ×2``."""
    return item if count == 1 else f"{item} ×{count}"


def room_in_words(position: Position, room: int) -> str:
    """For example ``PHY183: eraser and paper``."""
    course = position.campus[room].course
    items = [times(*counted) for counted in Counter(position.items_in(room)).items()]
    if len(items) > _MOST_LISTED:
        items[_MOST_LISTED:] = [f"{len(items) - _MOST_LISTED} more"]
    name = f"{course}, the exam" if course == EXAM else course
    return f"{name}: {listed(items)}" if items else f"{name}: nothing here"


def door_in_words(position: Position, corridor: Corridor) -> str:
    """Where a corridor leads and what locks it, with a line for each way along it."""
    near = position.campus[corridor.room].course
    if corridor.shut:
        return f"{MAP[corridor.direction]} from {near}: this door stays shut"
    if corridor.to is None:
        return _way(corridor.direction, near, None, corridor.key)
    far = position.campus[corridor.to].course
    back = _way(corridor.back, far, near, corridor.back_key) if corridor.back else "One way only"
    return f"{_way(corridor.direction, near, far, corridor.key)}\n{back}"


def _way(direction: str, near: str, far: str | None, key: str | None) -> str:
    """One way through a door, to a room that may be unseen."""
    way = f"{MAP[direction]} from {near} to {far}" if far else f"{MAP[direction]} from {near}"
    return f"{way}, with the {key}" if key else way
