"""One game between a shooter and a fleet."""

import operator
import reprlib
from collections.abc import Callable, Container
from time import perf_counter
from typing import Any, NamedTuple

from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Cell, Fleet, Rules, Shot
from models.battleship.rules.fleet import answer
from models.classroom.faults import BotError, Fault
from models.words import tr

MISS, HIT = 0, -1
"""What came of a shot, as a bot's process is told it. A sinking is told as the ship's length."""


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
        shown = reprlib.repr(aimed)
        cause = tr(
            "aim() returned {value}, which is not a (row, col) of whole numbers", value=shown
        )
        advice = tr(
            "A function that ends without `return` gives None. Every way through aim() needs one."
        )
        raise BotError(Fault(cause, advice=advice if aimed is None else "")) from None
    if not rules.on_board(cell):
        cause = tr("it aimed at {cell}, which is off the board", cell=tuple(cell))
        advice = tr("Rows and columns count from 0 to {last}.", last=rules.size - 1)
        raise BotError(Fault(cause, advice=advice))
    if cell in tried:
        raise BotError(Fault(tr("it aimed at {cell} again: a repeated shot", cell=tuple(cell))))
    return cell
