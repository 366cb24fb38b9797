"""A moment in a game, frozen so that views can draw it and other threads can think about it."""

from collections import deque
from collections.abc import Callable, Container, Mapping, Set
from dataclasses import dataclass, field

from models.rush.campus import SLOTS, Campus, Room
from models.rush.doors import opens
from models.rush.moves import Go, RushMove
from models.rush.wording import advice


@dataclass(frozen=True)
class Position:
    """Where the student and every item are.

    ``changed`` holds the items of only those rooms where something was taken or dropped.
    ``visited`` iterates in the order in which the rooms were first entered.
    """

    campus: Campus = field(repr=False)
    room: int
    backpack: tuple[str, ...] = ()
    changed: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    visited: Set[int] = frozenset()
    exploring: bool = False

    @classmethod
    def opening(cls, campus: Campus, exploring: bool = False) -> "Position":
        """Empty-handed in the room with the lowest id."""
        first = min(campus)
        return cls(campus, first, visited=frozenset({first}), exploring=exploring)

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

    def items_in(self, room: int) -> tuple[str, ...]:
        """The items that lie in a room now."""
        return self.changed.get(room, self.campus[room].items)

    def open_ways(self) -> list[str]:
        """The letters of the doors that the student can go through now."""
        return [d.direction for d in self.here.doors if opens(d, self.campus, self.backpack)]

    def route_to(self, room: int) -> list[RushMove] | None:
        """The shortest walk to a known room, through known rooms and doors that open."""
        return self.walk(lambda other: other == room) if room in self.known else None

    def walk(self, is_goal: Callable[[int], bool]) -> list[RushMove] | None:
        """The shortest walk to the nearest goal. It may end in an unknown room, never cross one."""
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
