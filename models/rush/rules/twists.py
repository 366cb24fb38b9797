"""The twists that a map is written with, and how they stand during a morning."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

MOST_TWISTED_ROOMS = 64
MOST_WET = 8


class TwistKind(Enum):
    """The three kinds of twist."""

    MONITOR = auto()
    GATES = auto()
    WET = auto()


class Gate(NamedTuple):
    """A gate on the exits between two rooms, the lower id first, and whether it starts open."""

    low: int
    high: int
    starts_open: bool

    @classmethod
    def between(cls, room: int, other: int, *, starts_open: bool) -> "Gate":
        """The gate between two rooms, given in either order."""
        return cls(min(room, other), max(room, other), starts_open)

    @property
    def rooms(self) -> tuple[int, int]:
        """The rooms on its two sides."""
        return self.low, self.high


class TwistState(NamedTuple):
    """What the student's moves have done to the twists. On a plain map it never changes."""

    monitor: int | None = None
    """The hall monitor's room."""
    monitor_due: bool = False
    """Whether he steps after the student's next move."""
    flipped: bool = False
    """Whether every gate is the other way from how it started."""
    mopped: frozenset[int] = frozenset()
    """The wet rooms that the student has left, and cannot enter again."""

    def is_open(self, gate: Gate) -> bool:
        """Whether a gate is open now."""
        return gate.starts_open != self.flipped


@dataclass(frozen=True)
class Twists:
    """The lines below a map's rooms. It is false if there are none."""

    monitor: int | None = None
    """The room in which the hall monitor starts."""
    switches: frozenset[int] = frozenset()
    gates: frozenset[Gate] = frozenset()
    wet: frozenset[int] = frozenset()

    def __bool__(self) -> bool:
        return self.monitor is not None or bool(self.switches or self.gates or self.wet)

    @property
    def opening(self) -> TwistState:
        """How they stand before the first move."""
        return TwistState(self.monitor)

    def less_each_kind(self) -> dict[TwistKind, "Twists"]:
        """For each kind that there is, the other twists."""
        others = {
            TwistKind.MONITOR: replace(self, monitor=None),
            TwistKind.GATES: replace(self, switches=frozenset(), gates=frozenset()),
            TwistKind.WET: replace(self, wet=frozenset()),
        }
        return {kind: twists for kind, twists in others.items() if twists != self}

    def gate_between(self, room: int, other: int) -> Gate | None:
        """The gate between two rooms, if there is one."""
        pair = min(room, other), max(room, other)
        return next((gate for gate in self.gates if gate.rooms == pair), None)

    def renumbered(self, new_id: Callable[[int], int | None]) -> "Twists":
        """The same twists with each room's new id, less those of rooms that are given none."""

        def kept(rooms: Iterable[int]) -> frozenset[int]:
            return frozenset(room for room in map(new_id, rooms) if room is not None)

        gates = frozenset(
            Gate.between(*pair, starts_open=gate.starts_open)
            for gate in self.gates
            if len(pair := kept(gate.rooms)) == len(gate.rooms)
        )
        monitor = None if self.monitor is None else new_id(self.monitor)
        return Twists(monitor, kept(self.switches), gates, kept(self.wet))
