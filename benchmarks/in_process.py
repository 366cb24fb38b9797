"""One game between a shooter and a fleet, with no process between them."""

from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

from models.battleship.arena.aiming import legal_cell
from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Cell, Fleet, Rules, Shot
from models.battleship.rules.fleet import answer


class Round(NamedTuple):
    """The shots that sank a fleet, and the seconds that the shooter spent on each."""

    shots: tuple[Shot, ...]
    seconds: tuple[float, ...]


def play(
    shooter: Shooter, fleet: Fleet, rules: Rules, clock: Callable[[], float] = perf_counter
) -> Round:
    """Let the shooter fire until the fleet is sunk. Raises BotError at an illegal shot."""
    shots: dict[Cell, Shot] = {}
    seconds = []
    spots_left = sum(map(len, fleet))
    shooter.start(rules)
    while spots_left:
        began = clock()
        aimed = shooter.aim()
        aiming = clock() - began
        cell = legal_cell(aimed, shots, rules)
        shot = shots[cell] = answer(fleet, shots, cell, rules)
        spots_left -= shot.hit
        began = clock()
        shooter.observe(*shot)
        seconds.append(aiming + clock() - began)
    shooter.finish(fleet)
    return Round(tuple(shots.values()), tuple(seconds))
