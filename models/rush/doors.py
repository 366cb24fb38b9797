"""Doors, and when one opens."""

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
