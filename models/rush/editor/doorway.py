"""A door and its way back as one thing, which is how someone editing a map thinks of them."""

from collections.abc import Sequence
from typing import NamedTuple

from models.rush.drawing.corridors import way_back
from models.rush.editor import edits, twist_edits
from models.rush.rules.campus import MOST_KEYS, OPPOSITE, PLAIN_KEYS, Campus, door_of

GATES = (None, True, False)
"""No gate, one that starts open, and one that starts shut."""
_READING_ORDER = "LURD"


def keys_on_offer(in_use: Sequence[str]) -> list[str]:
    """The two keys to choose from: those that a map has, and then the usual ones."""
    return sorted(list(dict.fromkeys([*in_use, *PLAIN_KEYS]))[:MOST_KEYS])


def join(campus: Campus, room: int, direction: str, to: int) -> Campus:
    """Make a door to a room, with a way back unless the far wall is in use or in this room."""
    free = to != room and door_of(campus[to], OPPOSITE[direction]) is None
    return edits.connect(campus, room, direction, to, two_way=free)


class Way(NamedTuple):
    """One direction through a doorway, which may be walled up."""

    room: int
    direction: str
    to: int
    key: str | None = None
    open: bool = True


class Doorway(NamedTuple):
    """Two ways; or one, for a door back into its own room or to a room that is missing.

    Its changes, like those in ``edits``, return a new map or raise ValueError.
    """

    campus: Campus
    ways: tuple[Way, ...]

    @classmethod
    def at(cls, campus: Campus, room: int, direction: str) -> "Doorway":
        """The doorway of an exit. It is the same from either side."""
        door = door_of(campus[room], direction)
        assert door is not None
        ways = [Way(room, direction, door.to, door.key)]
        if back := way_back(campus, room, door):
            ways.append(Way(door.to, back.direction, room, back.key))
        elif door.to in campus and door.to != room:
            ways.append(Way(door.to, OPPOSITE[direction], room, open=False))
        ways.sort(key=lambda way: (_READING_ORDER.index(way.direction), way.room))
        return cls(campus, tuple(ways))

    @property
    def gate(self) -> bool | None:
        """Whether its gate starts open, or None if it has no gate."""
        gate = self.campus.twists.gate_between(self.ways[0].room, self.ways[0].to)
        return gate.starts_open if gate else None

    def with_gate(self, starts_open: bool | None) -> Campus:
        """The map with another gate here, or none."""
        return twist_edits.set_gate(self.campus, self.ways[0].room, self.ways[0].to, starts_open)

    @property
    def opening(self) -> tuple[Way, ...]:
        """The ways that can be walked, with a key if need be."""
        return tuple(way for way in self.ways if way.open)

    @property
    def locked(self) -> tuple[Way, ...]:
        """The ways that need a key."""
        return tuple(way for way in self.ways if way.key)

    @property
    def key(self) -> str | None:
        """The key of its first lock."""
        return self.locked[0].key if self.locked else None

    def chosen(self, choice: int) -> tuple[Way, ...]:
        """Both ways for 0, the first for 1, and the second for 2."""
        return self.ways[choice - 1 : choice] if choice else self.ways

    def choice(self, ways: Sequence[Way]) -> int:
        """The number for which ``chosen`` gives these ways."""
        return self.ways.index(ways[0]) + 1 if len(ways) == 1 else 0

    def opened(self, ways: Sequence[Way]) -> Campus:
        """Let it be walked only these ways. A way that is opened gets the doorway's lock."""
        campus = self.campus
        for room, direction, to, _, is_open in ways:
            if not is_open:
                campus = edits.make_two_way(campus, to, OPPOSITE[direction])
                campus = edits.lock(campus, room, direction, self.key) if self.key else campus
        if len(ways) == 1:
            return edits.make_one_way(campus, ways[0].room, ways[0].direction)
        return campus

    def with_lock(self, key: str | None, ways: Sequence[Way]) -> Campus:
        """Lock these ways with a key, and leave any other unlocked."""
        campus = self.campus
        for way in self.locked:
            campus = edits.unlock(campus, way.room, way.direction)
        for way in ways:
            if key and way.open:
                campus = edits.lock(campus, way.room, way.direction, key)
        return campus

    def removed(self) -> Campus:
        """Wall it up."""
        return edits.disconnect(self.campus, self.opening[0].room, self.opening[0].direction)
