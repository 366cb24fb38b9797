"""One game between a shooter and a fleet."""

import operator
import reprlib
from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple

from models.battleship.arena.bots import BotError
from models.battleship.bots.shooter import Shooter
from models.battleship.fleet import answer
from models.battleship.rules import Cell, Fleet, Rules, Shot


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
        cell = _legal(aimed, shots, rules)
        shot = shots[cell] = answer(fleet, shots, cell, rules)
        spots_left -= shot.hit
        began = clock()
        shooter.observe(*shot)
        seconds.append(aiming + clock() - began)
    shooter.finish(fleet)
    return Round(tuple(shots.values()), tuple(seconds))


def _legal(aimed: Any, shots: dict[Cell, Shot], rules: Rules) -> Cell:
    """The cell that ``aim`` returned, if it is one that may be fired at."""
    try:
        row, col = aimed
        cell = Cell(operator.index(row), operator.index(col))
    except (TypeError, ValueError):
        fault = f"aim() returned {reprlib.repr(aimed)}, which is not a (row, col) of whole numbers"
    else:
        if not rules.on_board(cell):
            fault = f"it aimed at {tuple(cell)}, which is off the board"
        elif cell in shots:
            fault = f"it aimed at {tuple(cell)} again: a repeated shot"
        else:
            return cell
    raise BotError(f"shot {len(shots) + 1}: {fault}")
