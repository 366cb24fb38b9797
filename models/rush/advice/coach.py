"""The target to meet, a hint on the way, and a review afterwards."""

from collections.abc import Sequence
from typing import NamedTuple

from models.cancel import Checkpoint, carry_on
from models.play.record import Move, Start, Target
from models.rush.advice.explorer import explore, next_moves
from models.rush.advice.solver import actions_left, best_route
from models.rush.campus import MAP, door_of
from models.rush.game import opening
from models.rush.position import Position


class Step(NamedTuple):
    """A move, the rooms before and after it, and how many actions it cost beyond the best."""

    move: Move
    room: int
    to: int
    wasted: int = 0


class RouteReview(NamedTuple):
    """The player's route and a best one. The waste adds up to the difference in their lengths."""

    played: tuple[Step, ...]
    best: tuple[Step, ...]


def target_for(start: Start, checkpoint: Checkpoint = carry_on) -> Target:
    """Par in Plan, and the explorer's count in Explore. Its value is None if nothing wins.

    An explorer stranded by a blind choice undoes everything and then takes the best route.
    """
    position = opening(start)
    par = actions_left(position, checkpoint)
    if par is None or not position.exploring:
        return Target(par)
    route, won = explore(position, checkpoint)
    return Target(len(route) if won else len(route) + par)


def hint(position: Position, checkpoint: Checkpoint = carry_on) -> Move | None:
    """The next best action, if there is one. In Explore it rests on nothing unseen."""
    moves = next_moves(position) if position.exploring else best_route(position, checkpoint)
    return moves[0] if moves else None


def in_words(move: Move) -> str:
    """For example ``Go left`` or ``Pick up the pencil``."""
    verb, what = move
    if verb == "go":
        return f"Go {MAP[what].lower()}"
    return f"{'Pick up' if verb == 'take' else 'Drop'} the {what}"


def steps(position: Position, moves: Sequence[Move]) -> tuple[Step, ...]:
    """Legal moves from a position, each with its place on the map."""
    route = []
    room = position.room
    for move in moves:
        door = door_of(position.campus[room], move[1]) if move[0] == "go" else None
        route.append(Step(move, room, door.to if door else room))
        room = route[-1].to
    return tuple(route)


def review(
    history: Sequence[Position], moves: Sequence[Move], checkpoint: Checkpoint = carry_on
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
