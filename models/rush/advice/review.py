"""A route judged action by action."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from models.cancel import CancelCheck, never_cancel
from models.play.record import Start
from models.rush.advice.costs import CostsToWin
from models.rush.advice.solver import actions_left, best_route
from models.rush.game import RushGame
from models.rush.rules.moves import RushMove
from models.rush.rules.options import RushOptions
from models.rush.rules.position import Position
from models.rush.rules.steps import Step, steps


class Route(NamedTuple):
    """Some steps, and the position after 0, 1, 2… of them."""

    steps: tuple[Step, ...]
    positions: tuple[Position, ...]


class RouteReview(NamedTuple):
    """The player's route and a best one. The waste adds up to the difference in their lengths.

    The best route follows the player's for as long as that wastes nothing.
    """

    played: Route
    best: Route

    @property
    def first_slip(self) -> int | None:
        """How many actions came before the one that lost par, if any did."""
        return next((n for n, step in enumerate(self.played.steps) if step.wasted), None)


def actions_left_counter(
    opening: Position, cancel_check: CancelCheck
) -> Callable[[Position], int | None]:
    """What counts the actions left in many positions of one morning."""
    if opening.campus.twists:
        return lambda position: actions_left(position, cancel_check)
    return CostsToWin(opening.campus, cancel_check).actions_left


def review(
    start: Start[RushOptions], moves: Sequence[RushMove], cancel_check: CancelCheck = never_cancel
) -> RouteReview:
    """Judge the moves of a won game, with all fog lifted. Twists may raise TooHard.

    An action is wasted when it does not bring the win one action nearer. A step the wrong way
    is charged for the step back as well. A stretch that wastes nothing is not searched further.
    """
    history = _positions(start, moves)
    left_in = actions_left_counter(history[0], cancel_check)
    played = list(steps(history[0], moves))
    faultless = len(moves)
    stretches = [(0, left_in(history[0]) or 0, len(moves), 0)]
    while stretches:
        first, left_at_first, last, left_at_last = stretches.pop()
        wasted = (last - first) - (left_at_first - left_at_last)
        if wasted and last - first == 1:
            played[first] = played[first]._replace(wasted=wasted)
            faultless = min(faultless, first)
        elif wasted and last > first:
            middle = (first + last) // 2
            left = left_in(history[middle]) or 0
            stretches += [(first, left_at_first, middle, left), (middle, left, last, left_at_last)]
    best = [*moves[:faultless], *(best_route(history[faultless], cancel_check) or [])]
    return RouteReview(
        Route(tuple(played), history),
        Route(steps(history[0], best), _positions(start, best)),
    )


def _positions(start: Start[RushOptions], moves: Sequence[RushMove]) -> tuple[Position, ...]:
    """The position after 0, 1, 2… of some legal moves, in Plan."""
    game = RushGame(start._replace(options=RushOptions()))
    for move in moves:
        game.apply(move)
    return tuple(game.history())
