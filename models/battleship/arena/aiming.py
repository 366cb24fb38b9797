"""Where a bot may aim, and how it is told what came of that."""

import operator
import reprlib
from collections.abc import Container
from typing import Any

from models.battleship.rules import Cell, Rules
from models.classroom.faults import BotError, Fault
from models.words import tr

MISS, HIT = 0, -1
"""What came of a shot, as a bot's process is told it. A sinking is told as the ship's length."""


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
