"""A map as it was written: immutable rooms and doors."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

MAP = MappingProxyType({"U": "Up", "D": "Down", "L": "Left", "R": "Right"})
EXAM = "CSE231"
NEEDED = ("cheatsheet", "eraser", "paper", "pencil")
SLOTS = 6
MOST_KEYS = 2


class Door(NamedTuple):
    """An exit: its direction letter, the room it leads to, and the key it needs, if any."""

    direction: str
    to: int
    key: str | None = None


class Room(NamedTuple):
    """One line of a map. Doors and items keep the order in which they were written."""

    id: int
    course: str
    doors: tuple[Door, ...] = ()
    items: tuple[str, ...] = ()


Campus = Mapping[int, Room]
"""Rooms by id. The student starts in the lowest. A door to a missing room stays shut."""
