"""The target to meet, a hint on the way, and a review afterwards."""

from collections.abc import Sequence
from typing import NamedTuple

from models.cancel import Checkpoint, carry_on
from models.play.record import Start, Target
from models.rush.advice.explorer import explore, next_moves
from models.rush.advice.solver import actions_left, best_route
from models.rush.campus import door_of
from models.rush.game import opening
from models.rush.moves import Go, RushMove
from models.rush.options import RushOptions
from models.rush.position import Position


class Step(NamedTuple):
    """A move, the rooms before and after it, and how many actions it cost beyond the best."""

    move: RushMove
    room: int
    to: int
    wasted: int = 0


class RouteReview(NamedTuple):
    """The player's route and a best one. The waste adds up to the difference in their lengths."""

    played: tuple[Step, ...]
    best: tuple[Step, ...]


def target_for(start: Start[RushOptions], checkpoint: Checkpoint = carry_on) -> Target:
    """Par in Plan, and the explorer's count in Explore. Its value is None if nothing wins.

    An explorer stranded by a blind choice undoes everything and then takes the best route.
    """
    position = opening(start)
    par = actions_left(position, checkpoint)
    if par is None or not position.exploring:
        return Target(par)
    route, won = explore(position, checkpoint)
    return Target(len(route) if won else len(route) + par)


def hint(position: Position, checkpoint: Checkpoint = carry_on) -> RushMove | None:
    """The next best action, if there is one. In Explore it rests on nothing unseen."""
    moves = next_moves(position) if position.exploring else best_route(position, checkpoint)
    return moves[0] if moves else None


def best_to_take(position: Position, items: Sequence[str]) -> str | None:
    """Of the room's items, given most useful first, the first of which none is carried yet."""
    return min(items, key=position.backpack.__contains__, default=None)


def best_to_drop(position: Position, items: Sequence[str]) -> str | None:
    """Of spare items, given most useful first, the last that opens none of this room's doors."""
    ways_out = {door.key for door in position.here.doors}
    return min(reversed(items), key=ways_out.__contains__, default=None)


def steps(position: Position, moves: Sequence[RushMove]) -> tuple[Step, ...]:
    """Legal moves from a position, each with its place on the map."""
    route = []
    room = position.room
    for move in moves:
        door = door_of(position.campus[room], move.direction) if isinstance(move, Go) else None
        route.append(Step(move, room, door.to if door else room))
        room = route[-1].to
    return tuple(route)


def review(
    history: Sequence[Position], moves: Sequence[RushMove], checkpoint: Checkpoint = carry_on
) -> RouteReview:
    """Judge the moves of a won game, given its history.

    An action is wasted when it does not bring the win one action nearer. A step the wrong way
    is charged for the step back as well. A stretch that wastes nothing is not searched further.
    """
    best = best_route(history[0], checkpoint) or []
    played = list(steps(history[0], moves))
    stretches = [(0, len(best), len(moves), 0)]
    while stretches:
        first, left_at_first, last, left_at_last = stretches.pop()
        wasted = (last - first) - (left_at_first - left_at_last)
        if wasted and last - first == 1:
            played[first] = played[first]._replace(wasted=wasted)
        elif wasted and last > first:
            middle = (first + last) // 2
            left = actions_left(history[middle], checkpoint) or 0
            stretches += [(first, left_at_first, middle, left), (middle, left, last, left_at_last)]
    return RouteReview(tuple(played), steps(history[0], best))
