"""A moment in a game, frozen so that views can draw it and other threads can think about it."""

from collections import deque
from collections.abc import Callable, Container, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from models.rush.rules.campus import SLOTS, Campus, Room, door_of, opens
from models.rush.rules.movement import Movement, Stride
from models.rush.rules.moves import Go, RushMove
from models.rush.rules.twists import TwistState
from models.rush.rules.wording import advice


class Glimpse(NamedTuple):
    """What shows through a door in Explore: the course, and how many things and other doors."""

    course: str
    things: int
    onward: int


@dataclass(frozen=True)
class Position:
    """Where the student and every item are.

    ``changed`` holds the items of only those rooms where something was taken or dropped.
    ``visited`` iterates in the order in which the rooms were first entered. ``slots`` has what
    lies in each slot of the backpack, with an empty name for an empty slot.
    """

    campus: Campus = field(repr=False)
    room: int
    backpack: tuple[str, ...] = ()
    changed: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    visited: Set[int] = frozenset()
    exploring: bool = False
    twist_state: TwistState = field(default_factory=TwistState)
    slots: tuple[str, ...] = ("",) * SLOTS

    @classmethod
    def opening(cls, campus: Campus, exploring: bool = False) -> "Position":
        """Empty-handed in the room with the lowest id. A map with twists is never explored."""
        first = min(campus)
        twists = campus.twists
        return cls(
            campus,
            first,
            visited=frozenset({first}),
            exploring=exploring and not twists,
            twist_state=twists.opening,
        )

    @property
    def here(self) -> Room:
        """The student's room, with the items that lie there now."""
        return self.campus[self.room]._replace(items=self.items_in(self.room))

    @property
    def known(self) -> Container[int]:
        """The rooms that the player may see."""
        return self.visited if self.exploring else self.campus

    @property
    def full(self) -> bool:
        """Whether an item picked up now would be lost."""
        return len(self.backpack) >= SLOTS

    @property
    def advice(self) -> str:
        """What is left to do, for the status line."""
        return advice(self.here.course, self.backpack)

    @property
    def monitor_shut_in(self) -> bool:
        """Whether there is a monitor who has no way to the student."""
        return self.twist_state.monitor is not None and not self.monitors_way()

    def monitors_way(self, stride: Stride | None = None) -> list[int]:
        """The rooms on his way to the student: now, or once the student has made this move."""
        if stride is None or stride.door is None:
            return self._movement.monitors_way(self.room, self.twist_state)
        state = self.twist_state._replace(flipped=stride.after.flipped)
        return self._movement.monitors_way(stride.door.to, state)

    @cached_property
    def _movement(self) -> Movement:
        return Movement(self.campus)

    def items_in(self, room: int) -> tuple[str, ...]:
        """The items that lie in a room now."""
        return self.changed.get(room, self.campus[room].items)

    def open_ways(self) -> list[str]:
        """The letters of the doors that the student can go through now."""
        return [d.direction for d in self.here.doors if not self.preview(d.direction).obstacle]

    @property
    def cornered(self) -> bool:
        """Whether no door would open, even for a key that lies in this room."""
        return not replace(self, backpack=self.backpack + self.here.items).open_ways()

    def preview(self, direction: str) -> Stride:
        """What going that way would do, or what would stop it."""
        door = door_of(self.campus[self.room], direction)
        return self._movement.stride(self.room, door, self.twist_state, self.backpack)

    def glimpse(self, room: int, direction: str) -> Glimpse | None:
        """What shows through a door of a known room, even a locked one. None if it has no room."""
        door = door_of(self.campus[room], direction)
        if door is None or door.to not in self.campus or room not in self.known:
            return None
        beyond = self.campus[door.to]
        onward = sum(other.to != room for other in beyond.doors)
        return Glimpse(beyond.course, len(self.items_in(door.to)), onward)

    def way_to(self, room: int | None) -> str | None:
        """The letter of a door that leads straight to a room: one that opens, if any does."""
        ways = [door.direction for door in self.here.doors if door.to == room]
        return min(ways, key=lambda way: way not in self.open_ways(), default=None)

    def route_to(self, room: int) -> list[RushMove] | None:
        """The shortest walk to a known room through known rooms. It takes no notice of twists."""
        return self.walk(lambda other: other == room) if room in self.known else None

    def walk(self, is_goal: Callable[[int], bool]) -> list[RushMove] | None:
        """The shortest walk to the nearest goal. It may end in an unknown room, never cross one.

        It takes no notice of twists.
        """
        came_from: dict[int, tuple[int, str] | None] = {self.room: None}
        queue = deque([self.room])
        known = self.known
        while queue:
            room = queue.popleft()
            if is_goal(room):
                moves: list[RushMove] = []
                while step := came_from[room]:
                    room, direction = step
                    moves.append(Go(direction))
                return moves[::-1]
            for door in self.campus[room].doors if room in known else ():
                if door.to not in came_from and opens(door, self.campus, self.backpack):
                    came_from[door.to] = (room, door.direction)
                    queue.append(door.to)
        return None
