"""The target to meet, and a hint on the way."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from models.cancel import CancelCheck, never_cancel
from models.play.record import Start, Target
from models.rush.advice.explorer import explore, next_moves
from models.rush.advice.ideas import idea, idea_in_fog
from models.rush.advice.review import actions_left_counter
from models.rush.advice.solver import actions_left, best_route
from models.rush.advice.twisted_search import TooHard
from models.rush.game import opening
from models.rush.rules.campus import extras
from models.rush.rules.moves import Drop, Go, RushMove, Take
from models.rush.rules.options import RushOptions
from models.rush.rules.position import Position


class Slip(NamedTuple):
    """After how many of the moves par was last within reach, and the best count still to be had."""

    last_chance: int
    best_now: int


class Hint(NamedTuple):
    """The next action, and the idea behind it. A forced action has no idea, and is free."""

    move: RushMove
    idea: str = ""
    slip: Slip | None = None


def target_for(start: Start[RushOptions], cancel_check: CancelCheck = never_cancel) -> Target:
    """Par in Plan, and the explorer's count in Explore. Its value is None if nothing wins.

    A map that is too hard to solve has no value either, but that is not proven.
    An explorer stranded by a blind choice undoes everything and then takes the best route.
    """
    position = opening(start)
    try:
        par = actions_left(position, cancel_check)
    except TooHard:
        return Target(None, proven=False)
    if par is None or not position.exploring:
        return Target(par)
    route, won = explore(position, cancel_check)
    return Target(len(route) if won else len(route) + par)


def forced(position: Position) -> RushMove | None:
    """The only thing that can be done, short of putting down one of the four things."""
    moves: set[RushMove] = {
        *map(Go, position.open_ways()),
        *map(Take, position.here.items),
        *map(Drop, extras(position.backpack)),
    }
    return moves.pop() if len(moves) == 1 else None


def hint(history: Sequence[Position], cancel_check: CancelCheck = never_cancel) -> Hint | None:
    """Help with the last of a game's positions, if anything wins. Twists may raise TooHard.

    In Explore it rests on nothing unseen.
    """
    position = history[-1]
    if move := forced(position):
        return Hint(move)
    if position.exploring:
        moves = next_moves(position)
        return Hint(moves[0], idea_in_fog(position, moves)) if moves else None
    if not (route := best_route(position, cancel_check)):
        return None
    return Hint(route[0], idea(position, route), _slip(history, len(route), cancel_check))


def _slip(history: Sequence[Position], left: int, cancel_check: CancelCheck) -> Slip | None:
    """Where par was lost, if it has been. No move wins it back, so the history can be halved."""
    if not history[1:]:
        return None
    left_in = actions_left_counter(history[0], cancel_check)
    par = left_in(history[0])
    best_now = len(history) - 1 + left
    if best_now == par:
        return None
    lost = bisect_left(
        range(len(history)), True, key=lambda n: n + (left_in(history[n]) or 0) != par
    )
    return Slip(lost - 1, best_now)


def best_to_take(position: Position, items: Sequence[str]) -> str | None:
    """Of the room's items, given most useful first, the first of which none is carried yet."""
    return min(items, key=position.backpack.__contains__, default=None)


def best_to_drop(position: Position, items: Sequence[str]) -> str | None:
    """Of spare items, given most useful first, the last that opens none of this room's doors."""
    ways_out = {door.key for door in position.here.doors}
    return min(reversed(items), key=ways_out.__contains__, default=None)
