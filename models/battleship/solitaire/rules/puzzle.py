"""A puzzle: its counts, its fleet and the cells that are given."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from models.battleship.rules import SIDES, Cell
from models.battleship.solitaire.rules.grid import Grid, grid_of

UNKNOWN = "?"
WATER = "."
SINGLE = "S"
MIDDLE = "M"
ENDS = MappingProxyType({"<": (0, 1), ">": (0, -1), "^": (1, 0), "v": (-1, 0)})
"""Each end of a ship, and the step from it to the rest of the ship."""

FLEETS = MappingProxyType(
    {6: (3, 2, 2, 1, 1, 1), 8: (4, 3, 3, 2, 2, 1, 1, 1), 10: (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)}
)
"""The usual fleet for each size of grid."""


class Count(NamedTuple):
    """A line, by its index and its cells, and how many of them are ship cells."""

    line: int
    cells: int
    wanted: int


class GivenPiece(NamedTuple):
    """A given end or single, and the neighbours that its shape makes ship and water."""

    mark: str
    cell: int
    ships: int
    water: int


@dataclass(frozen=True)
class Puzzle:
    """A count of None is hidden. The ``fleet`` has the ships' lengths, longest first."""

    rows: tuple[int | None, ...]
    columns: tuple[int | None, ...]
    fleet: tuple[int, ...]
    givens: Mapping[Cell, str]

    @cached_property
    def grid(self) -> Grid:
        """Its geometry."""
        return grid_of(len(self.rows), len(self.columns))

    @cached_property
    def counts(self) -> tuple[Count, ...]:
        """The lines whose counts are shown."""
        lines = enumerate(zip(self.grid.lines, self.rows + self.columns, strict=True))
        return tuple(Count(n, cells, wanted) for n, (cells, wanted) in lines if wanted is not None)

    @cached_property
    def limits(self) -> tuple[int, ...]:
        """For each line, the most ship cells that it may have."""
        return tuple(sum(self.fleet) if n is None else n for n in self.rows + self.columns)

    @property
    def adds_up(self) -> bool:
        """Whether the rows, and the columns, can count as many cells as the fleet has."""
        for counts in (self.rows, self.columns):
            uncounted = sum(self.fleet) - sum(filter(None, counts))
            if uncounted < 0 or (uncounted and None not in counts):
                return False
        return True

    @cached_property
    def given_cells(self) -> int:
        """The cells that the player cannot mark."""
        return self.grid.bits(self.givens)

    @cached_property
    def middles(self) -> int:
        """The cells that are given as middles."""
        return self.given_as(MIDDLE)

    @cached_property
    def pieces(self) -> tuple[GivenPiece, ...]:
        """The given ends and singles, row by row."""
        return tuple(self._pieces())

    def given_as(self, mark: str) -> int:
        """The cells that are given with this mark."""
        return self.grid.bits(cell for cell, given in self.givens.items() if given == mark)

    def _pieces(self) -> Iterator[GivenPiece]:
        grid = self.grid
        for cell, mark in sorted(self.givens.items()):
            if mark not in (WATER, MIDDLE):
                down, right = ENDS.get(mark, (0, 0))
                onward = Cell(cell.row + down, cell.col + right)
                ships = grid.bit(onward) if mark in ENDS and onward in grid else 0
                yield GivenPiece(mark, grid.bit(cell), ships, grid.sides(grid.bit(cell)) & ~ships)


def drawn(grid: Grid, ships: int) -> list[str]:
    """A solved grid in the marks of a file, as one string for each row."""
    cells = set(grid.cells(ships))

    def mark(row: int, col: int) -> str:
        if (row, col) not in cells:
            return WATER
        joined = [(down, right) for down, right in SIDES if (row + down, col + right) in cells]
        ends = (end for end, step in ENDS.items() if joined == [step])
        return next(ends, MIDDLE) if joined else SINGLE

    return ["".join(mark(row, col) for col in range(grid.width)) for row in range(grid.height)]
