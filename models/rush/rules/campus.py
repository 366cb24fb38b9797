"""A map as it was written: immutable rooms, doors and twists."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence, ValuesView
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from models.rush.rules.twists import Twists

MAP = MappingProxyType({"U": "Up", "D": "Down", "L": "Left", "R": "Right"})
EXAM = "CSE231"
NEEDED = ("cheatsheet", "eraser", "paper", "pencil")
SLOTS = 6
MOST_KEYS = 2
PLAIN_KEYS = ("key", "keycard")
"""What anyone would know for a key. Any other item is one only once its lock has been seen."""


class Door(NamedTuple):
    """An exit: its direction letter, the room it leads to, and the key it needs, if any."""

    direction: str
    to: int
    key: str | None = None


def opens(door: Door, rooms: Container[int], carried: Container[str]) -> bool:
    """Whether a student who carries these things can go through the door."""
    return door.to in rooms and (door.key is None or door.key in carried)


class Room(NamedTuple):
    """One line of a map. Doors and items keep the order in which they were written."""

    id: int
    course: str
    doors: tuple[Door, ...] = ()
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Campus(Mapping[int, Room]):
    """Rooms by id. The student starts in the lowest. A door to a missing room stays shut."""

    rooms: Mapping[int, Room]
    twists: Twists = field(default_factory=Twists)

    def __getitem__(self, room: int) -> Room:
        return self.rooms[room]

    def __contains__(self, room: object) -> bool:
        return room in self.rooms

    def __iter__(self) -> Iterator[int]:
        return iter(self.rooms)

    def __len__(self) -> int:
        return len(self.rooms)

    def values(self) -> ValuesView[Room]:
        """The rooms, without looking each one up."""
        return self.rooms.values()


OPPOSITE = MappingProxyType({"U": "D", "D": "U", "L": "R", "R": "L"})
STEP = MappingProxyType({"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)})
"""How far each direction goes across and down a drawing."""


def door_of(room: Room, direction: str) -> Door | None:
    """The room's exit in that direction, if it has one."""
    return next((door for door in room.doors if door.direction == direction), None)


def are_joined(rooms: Mapping[int, Room], room: int, other: int) -> bool:
    """Whether an exit leads from either of two rooms to the other."""
    ways = (room, other), (other, room)
    return any(door.to == to for origin, to in ways for door in rooms[origin].doors)


def keys_of(rooms: Iterable[Room]) -> list[str]:
    """The different keys that these rooms' locks ask for, in alphabetical order."""
    return sorted({door.key for room in rooms for door in room.doors if door.key})


def missing(carried: Container[str]) -> list[str]:
    """The needed things that are not carried."""
    return [thing for thing in NEEDED if thing not in carried]


def extras(carried: Sequence[str]) -> list[str]:
    """What must be dropped before the exam: all but one of each needed thing."""
    return [item for n, item in enumerate(carried) if item not in NEEDED or item in carried[:n]]
