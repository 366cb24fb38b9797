"""Doors: when one opens, and why it does not."""

from collections.abc import Container
from typing import NamedTuple


class Door(NamedTuple):
    """An exit: its direction letter, the room it leads to, and the key it needs, if any."""

    direction: str
    to: int
    key: str | None = None


def opens(door: Door, rooms: Container[int], carried: Container[str]) -> bool:
    """Whether a student who carries these things can go through the door."""
    return door.to in rooms and (door.key is None or door.key in carried)


def why_shut(door: Door | None, rooms: Container[int], carried: Container[str]) -> str | None:
    """Why the student cannot go through a door, or a wall. None if they can."""
    if door is None:
        return "There is no way there."
    if opens(door, rooms, carried):
        return None
    if door.to in rooms:
        return f"That door is locked. You need the {door.key}."
    return "There is no way there: that door stays shut."
