"""What one move does. The game, its previews and the solver all ask here."""

from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from models.rush.rules.campus import MAP, Campus, Door, opens
from models.rush.rules.twists import TwistState
from models.rush.rules.wording import item_name
from models.words import tr


class Obstacle(Enum):
    """What can stop a move."""

    WALL = auto()
    NO_ROOM = auto()
    LOCK = auto()
    GATE = auto()
    WET_FLOOR = auto()
    MONITOR = auto()
    """He stands in that room."""
    CAUGHT = auto()
    """He would step into it."""


class Stride(NamedTuple):
    """One try at a door, and the twists before and after it.

    If the student is ``CAUGHT``, ``after`` shows how. Any other obstacle leaves it as ``before``.
    """

    door: Door | None
    before: TwistState
    after: TwistState
    obstacle: Obstacle | None = None

    @property
    def flips(self) -> bool:
        """Whether every gate flips."""
        return self.before.flipped != self.after.flipped

    @property
    def monitor_to(self) -> int | None:
        """The room that the monitor steps into, or None if he stays."""
        return None if self.after.monitor == self.before.monitor else self.after.monitor

    @property
    def reason(self) -> str | None:
        """Why the move is refused, as a sentence. None if it is legal."""
        match self.obstacle, self.door:
            case None, _:
                return None
            case Obstacle.NO_ROOM, _:
                return tr("That door leads nowhere, and stays shut.")
            case Obstacle.LOCK, Door(key=str(key)):
                return tr("That door is locked. You need the {items}.", items=item_name(key))
            case Obstacle.GATE, _:
                return tr("That gate is shut.")
            case Obstacle.WET_FLOOR, _:
                return tr("That floor has been mopped behind you. You cannot go in again.")
            case Obstacle.MONITOR, _:
                return tr("The hall monitor is in that room.")
            case Obstacle.CAUGHT, _:
                return tr("The hall monitor would step in and catch you there.")
        return tr("There is no door that way.")


class Movement:
    """The rules of moving on one map. It remembers the monitor's ways, once worked out."""

    def __init__(self, campus: Campus, rooms: Container[int] | None = None) -> None:
        """Prepare the gates. ``rooms`` are the ids that exist, if a program may add to them."""
        self._rooms = campus.rooms if rooms is None else rooms
        self._campus = campus
        self._twists = campus.twists
        self._shut = {
            flipped: {
                way
                for gate in campus.twists.gates
                if not TwistState(flipped=flipped).is_open(gate)
                for way in (gate.rooms, gate.rooms[::-1])
            }
            for flipped in (False, True)
        }
        self._chases: dict[tuple[int, bool], dict[int, int]] = {}

    def stride(
        self, room: int, door: Door | None, state: TwistState, carried: Container[str]
    ) -> Stride:
        """Try a door: the student enters, a switch flips the gates, and the monitor may step."""
        if door is None:
            return Stride(door, state, state, Obstacle.WALL)
        if obstacle := self._obstacle(room, door, state, carried):
            return Stride(door, state, state, obstacle)
        monitor, due, flipped, mopped = state
        if room in self._twists.wet:
            mopped |= {room}
        if door.to in self._twists.switches:
            flipped = not flipped
        if monitor is not None:
            if due:
                monitor = self._chase(door.to, flipped).get(monitor, monitor)
            due = not due
        after = TwistState(monitor, due, flipped, mopped)
        return Stride(door, state, after, Obstacle.CAUGHT if monitor == door.to else None)

    def monitors_way(self, room: int, state: TwistState) -> list[int]:
        """The rooms from the monitor's to this one, as he would walk them. Empty if he cannot."""
        if state.monitor is None or state.monitor not in (
            steps := self._chase(room, state.flipped)
        ):
            return []
        way = [state.monitor]
        while way[-1] != room:
            way.append(steps[way[-1]])
        return way

    def _obstacle(
        self, room: int, door: Door, state: TwistState, carried: Container[str]
    ) -> Obstacle | None:
        """What keeps the student from so much as entering."""
        if not opens(door, self._rooms, carried):
            return Obstacle.LOCK if door.to in self._rooms else Obstacle.NO_ROOM
        if (room, door.to) in self._shut[state.flipped]:
            return Obstacle.GATE
        if door.to in state.mopped:
            return Obstacle.WET_FLOOR
        return Obstacle.MONITOR if door.to == state.monitor else None

    def _chase(self, student: int, flipped: bool) -> dict[int, int]:
        """The monitor's step from each room that has a way to the student's."""
        if (student, flipped) not in self._chases:
            exits = [
                (room.id, door.to)
                for way in MAP
                for room in self._campus.values()
                for door in room.doors
                if door.direction == way and (room.id, door.to) not in self._shut[flipped]
            ]
            steps = {student: student}
            ring = {student}
            while ring:
                farther: dict[int, int] = {}
                for room, to in exits:
                    if to in ring and room not in steps:
                        farther.setdefault(room, to)  # Of equal ways, the first of U, D, L, R.
                steps |= farther
                ring = set(farther)
            self._chases[student, flipped] = steps
        return self._chases[student, flipped]
