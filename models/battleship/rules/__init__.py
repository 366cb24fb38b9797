"""The words of Battleship: cells, shots, ships and the rules in force."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

SIZE = 10
LENGTHS = (5, 4, 3, 3, 2)
SPOTS = sum(LENGTHS)

SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
"""The steps, down and to the right, from a cell to its neighbours."""


class Cell(NamedTuple):
    """A square of the sea, counted from 0 at the top left."""

    row: int
    col: int

    @property
    def row_label(self) -> str:
        """The letter of its row."""
        return chr(ord("A") + self.row)

    @property
    def col_label(self) -> str:
        """The number of its column."""
        return str(self.col + 1)

    @property
    def label(self) -> str:
        """Its name along the board's edges, such as ``E6``."""
        return self.row_label + self.col_label


class Shot(NamedTuple):
    """A shot and all that its shooter learns: a hit or not, and the length of a ship it sank."""

    cell: Cell
    hit: bool
    sunk: int | None = None


Ship = tuple[Cell, ...]
Fleet = tuple[Ship, ...]
Layout = frozenset[Cell]
"""The cells that hold a ship, which is all that a layout file says."""


@cache
def _cells(size: int) -> tuple[Cell, ...]:
    return tuple(Cell(row, col) for row in range(size) for col in range(size))


def cells_of(fleet: Fleet) -> Layout:
    """The cells that a fleet covers."""
    return frozenset(cell for ship in fleet for cell in ship)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules in force. With ``touching`` off, ships keep apart even at their corners."""

    touching: bool = True
    tell_sunk: bool = True
    size: int = SIZE
    lengths: tuple[int, ...] = LENGTHS

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, row by row."""
        return _cells(self.size)

    def on_board(self, cell: tuple[int, int]) -> bool:
        """Whether there is such a cell."""
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size

    def number(self, cell: tuple[int, int]) -> int:
        """A cell's place in ``cells``."""
        return cell[0] * self.size + cell[1]


USUAL = Rules()


class MarkedLayout(frozenset[Cell]):
    """A layout whose file says more: which ship is which, or that it is for another board."""

    marks: Mapping[Cell, str]
    board: Rules
    """Its size and the lengths of its ships."""

    def __new__(cls, marks: Mapping[Cell, str], board: Rules = USUAL) -> "MarkedLayout":
        layout = super().__new__(cls, marks)
        layout.marks = marks
        layout.board = Rules(size=board.size, lengths=board.lengths)
        return layout


def board_of(layout: Layout) -> Rules:
    """The size and the ships that a layout is for."""
    return layout.board if isinstance(layout, MarkedLayout) else USUAL


def layout_on(fleet: Fleet, rules: Rules) -> Layout:
    """A fleet's cells on the board of these rules. On any but the usual one, ships are numbered."""
    ships = sorted(fleet, key=lambda ship: (-len(ship), ship))
    numbered = MarkedLayout({c: str(n) for n, ship in enumerate(ships, 1) for c in ship}, rules)
    return cells_of(fleet) if numbered.board == USUAL else numbered
