"""Moves, each with its place on the map."""

from collections.abc import Sequence
from typing import NamedTuple

from models.rush.rules.campus import door_of
from models.rush.rules.moves import Go, RushMove
from models.rush.rules.position import Position


class Step(NamedTuple):
    """A move, the rooms before and after it, and how many actions it cost beyond the best."""

    move: RushMove
    room: int
    to: int
    wasted: int = 0


def steps(position: Position, moves: Sequence[RushMove]) -> tuple[Step, ...]:
    """Legal moves from a position, each with its place on the map."""
    route = []
    room = position.room
    for move in moves:
        door = door_of(position.campus[room], move.direction) if isinstance(move, Go) else None
        route.append(Step(move, room, door.to if door else room))
        room = route[-1].to
    return tuple(route)
