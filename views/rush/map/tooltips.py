"""Rooms and doors in words, for tooltips and screen readers."""

from collections import Counter

from models.rush.campus import EXAM, MAP
from models.rush.drawing.corridors import Corridor
from models.rush.position import Position
from models.rush.wording import listed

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
    return f"{name}: {listed(items) if items else 'nothing here'}"


def door_in_words(position: Position, corridor: Corridor) -> str:
    """Where a corridor leads and what locks it, with a line for each way along it."""
    near = position.campus[corridor.room].course
    start = f"{MAP[corridor.direction]} from {near}"
    if corridor.shut:
        return f"{start}: this door stays shut"
    if corridor.to is None:
        return start + _needs(corridor.key)
    far = position.campus[corridor.to].course
    out = f"{start} to {far}{_needs(corridor.key)}"
    if corridor.back is None:
        return f"{out}\nOne way only"
    return f"{out}\n{MAP[corridor.back]} from {far} to {near}{_needs(corridor.back_key)}"


def _needs(key: str | None) -> str:
    """The end of a sentence about a door."""
    return f", with the {key}" if key else ""
