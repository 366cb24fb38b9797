"""How the editor's rows get and lose their shapes. A row's weight follows its shape."""

import math
from contextlib import suppress

from models.backpack.editor.worksheet import CAPACITY, NAME, SHAPE, WEIGHT, Cells, is_traveller
from models.backpack.level_file.numbers import read_weight
from models.backpack.level_file.shapes import read_bag_shape
from models.backpack.rules.shapes import LONGEST_SIDE, MOST_SQUARES, Polyomino, Square
from models.backpack.rules.things import THINGS


def squares_of(row: Cells) -> frozenset[Square]:
    """The squares in a row's shape cell, whether they make a sound item or not."""
    with suppress(ValueError):
        if shape := read_bag_shape(row[SHAPE]):
            return shape.squares
    return frozenset()


def with_squares(row: Cells, squares: frozenset[Square]) -> Cells:
    """The row with this shape, and with its weight or capacity to match."""
    cells = list(row)
    cells[SHAPE] = str(Polyomino(squares))
    cells[CAPACITY if is_traveller(row) else WEIGHT] = str(len(squares))
    return tuple(cells)


def shaped(row: Cells) -> Cells:
    """The row as it is on a level with shapes. If it has none yet, it is given one."""
    if squares := squares_of(row):
        return with_squares(row, squares)
    if row[SHAPE] or not any(row):
        return row
    if is_traveller(row):
        return with_squares(row, _lump(row[CAPACITY], LONGEST_SIDE**2))
    if picture := THINGS.get(row[NAME].capitalize()):
        return with_squares(row, Polyomino.of(picture).squares)
    return with_squares(row, _lump(row[WEIGHT], MOST_SQUARES))


def unshaped(row: Cells) -> Cells:
    """The row without its shape, but with the weight that this gave it."""
    return (*shaped(row)[:SHAPE], "") if row[SHAPE] else row


def _lump(weight: str, most: int) -> frozenset[Square]:
    """About as many squares as a cell has kg, as near to a square as they can be."""
    count = 1
    with suppress(ValueError):
        count = min(max(1, round(read_weight(weight))), most)
    return frozenset(divmod(number, math.ceil(math.sqrt(count))) for number in range(count))
