"""The geometry of a puzzle. A set of cells is an integer, as in `models.bits`.

Each row is followed by one bit that is no cell. So a shift by 1 moves a whole set sideways
without wrapping round, and a shift by ``stride`` moves it up or down.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from models.battleship.rules import Cell
from models.bits import ascending
from models.words import listed, tr


class Placement(NamedTuple):
    """Somewhere that a ship could lie."""

    hull: int
    halo: int
    """The cells that touch it."""
    tips: int
    """Its first and last cells."""
    line: int
    """The index of the line that it lies along."""


class Grid:
    """A rectangle of cells. Its ``lines`` are the rows, and then the columns."""

    def __init__(self, height: int, width: int) -> None:
        self.height = height
        self.width = width
        self.stride = width + 1
        rows = [self.bits(Cell(row, col) for col in range(width)) for row in range(height)]
        columns = [self.bits(Cell(row, col) for row in range(height)) for col in range(width)]
        self.lines = (*rows, *columns)
        self.everything = sum(rows)
        self._by_number = [Cell(*divmod(n, self.stride)) for n in range(height * self.stride)]
        self._places: dict[int, tuple[Placement, ...]] = {}

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.height and 0 <= cell.col < self.width

    def bit(self, cell: Cell) -> int:
        """The set of this one cell."""
        return 1 << cell.row * self.stride + cell.col

    def bits(self, cells: Iterable[Cell]) -> int:
        """The set of these cells."""
        return sum(map(self.bit, set(cells)))

    def cells(self, bits: int) -> tuple[Cell, ...]:
        """The cells of a set, row by row."""
        return tuple(self._by_number[number] for number in ascending(bits))

    def names(self, bits: int) -> str:
        """For example ``A1, A2 and B4``."""
        return listed(cell.label for cell in self.cells(bits))

    def line_name(self, line: int) -> str:
        """For example ``Row C`` or ``Column 5``."""
        if line < self.height:
            return tr("Row {letter}", letter=Cell(line, 0).row_label)
        return tr("Column {number}", number=line - self.height + 1)

    def beside(self, bits: int) -> int:
        """The cells to the left and right of these."""
        return (bits << 1 | bits >> 1) & self.everything

    def above_and_below(self, bits: int) -> int:
        """The cells over and under these."""
        return (bits << self.stride | bits >> self.stride) & self.everything

    def sides(self, bits: int) -> int:
        """The cells that share a side with one of these."""
        return self.beside(bits) | self.above_and_below(bits)

    def corners(self, bits: int) -> int:
        """The cells that are diagonally next to one of these."""
        return self.above_and_below(self.beside(bits))

    def halo(self, bits: int) -> int:
        """The other cells that touch these."""
        return (self.sides(bits) | self.corners(bits)) & ~bits

    def ends(self, run: int) -> int:
        """The cells into which a straight run could grow."""
        return self.sides(run) & ~run & ~self.corners(run)

    def groups(self, bits: int) -> Iterator[int]:
        """Split a set into parts that are joined by their sides: a flood fill."""
        while bits:
            group = bits & -bits
            while more := self.sides(group) & bits & ~group:
                group |= more
            yield group
            bits ^= group

    def places(self, length: int) -> tuple[Placement, ...]:
        """Everywhere that a ship of this length lies on the empty grid."""
        if length not in self._places:
            self._places[length] = tuple(self._lay(length))
        return self._places[length]

    def _lay(self, length: int) -> Iterator[Placement]:
        for index, line in enumerate(self.lines[: self.height] if length == 1 else self.lines):
            cells = list(singly(line))
            for first in range(len(cells) - length + 1):
                ship = cells[first : first + length]
                yield Placement(sum(ship), self.halo(sum(ship)), ship[0] | ship[-1], index)


@cache
def grid_of(height: int, width: int) -> Grid:
    """The grid of this size, whose tables are made only once."""
    return Grid(height, width)


def singly(bits: int) -> Iterator[int]:
    """Each cell of a set, as a set of one."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
