"""One game between a shooter and a fleet."""

import operator
import reprlib
from collections.abc import Callable, Container
from time import perf_counter
from typing import Any, NamedTuple

from models.battleship.arena.faults import BotError, Fault
from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Cell, Fleet, Rules, Shot
from models.battleship.rules.fleet import answer

_NO_RETURN = "A function that ends without `return` gives None. Every way through aim() needs one."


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


def legal_cell(aimed: Any, tried: Container[Cell], rules: Rules) -> Cell:
    """The cell that ``aim`` returned. Raises BotError unless it may be fired at."""
    try:
        row, col = aimed
        cell = Cell(operator.index(row), operator.index(col))
    except (TypeError, ValueError):
        cause = f"aim() returned {reprlib.repr(aimed)}, which is not a (row, col) of whole numbers"
        raise BotError(Fault(cause, advice=_NO_RETURN if aimed is None else "")) from None
    if not rules.on_board(cell):
        cause = f"it aimed at {tuple(cell)}, which is off the board"
        raise BotError(Fault(cause, advice=f"Rows and columns count from 0 to {rules.size - 1}."))
    if cell in tried:
        raise BotError(Fault(f"it aimed at {tuple(cell)} again: a repeated shot"))
    return cell
