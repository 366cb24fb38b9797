"""Every way to lay one ship on the board, numbered so that a set of them is an integer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from models.battleship.rules import Cell, Rules, Ship
from models.bits import bitset, columns, members, pack, union
from models.cancel import CancelCheck, never_cancel


@dataclass(frozen=True, eq=False)
class Placements:
    """Tables about the placements under one set of rules.

    Cells are numbered row by row. A placement's number depends only on the size of the board
    and the lengths of the ships.
    """

    ships: tuple[Ship, ...]
    number: Mapping[Ship, int]
    cells: tuple[tuple[int, ...], ...]
    """By placement: the numbers of its cells."""
    hull: tuple[int, ...]
    """By placement: the set of its cells."""
    berth: tuple[int, ...]
    """By placement: the set of cells that it denies to other ships."""
    fits: tuple[int, ...]
    """By placement: the set of placements that can share the board with it."""
    through: tuple[int, ...]
    """By cell: the set of placements that cover it."""
    near: tuple[int, ...]
    """By cell: the set of placements whose berth covers it."""
    of_length: Mapping[int, int]
    everything: int

    def first_fit(
        self, choices: Sequence[int], cancel_check: CancelCheck = never_cancel
    ) -> tuple[int, ...] | None:
        """One placement out of each set, such that all fit together. None if there is no way."""
        if not all(choices):
            return None
        if not choices:
            return ()
        first = untried = choices[0]
        for placement in reversed(members(first)):
            cancel_check()
            untried ^= 1 << placement  # A twin need not try what has failed for this ship.
            room = self.fits[placement]
            others = [(untried if each == first else each) & room for each in choices[1:]]
            if (rest := self.first_fit(others, cancel_check)) is not None:
                return (placement, *rest)
        return None


def ship_at(cell: tuple[int, int], length: int, vertical: bool) -> Ship:
    """The ship that runs downward or rightward from a cell, whether or not it fits."""
    row, col = cell
    return tuple(Cell(row + i, col) if vertical else Cell(row, col + i) for i in range(length))


def berth(ship: Ship, rules: Rules) -> frozenset[Cell]:
    """The cells that a ship denies to others: its own, and those around if ships may not touch."""
    reach = (0,) if rules.touching else (-1, 0, 1)
    around = (
        Cell(row + down, col + right) for row, col in ship for down in reach for right in reach
    )
    return frozenset(filter(rules.on_board, around))


def along_edge(ship: Ship, rules: Rules) -> bool:
    """Whether the whole ship lies on the rim of the board."""
    edges = (0, rules.size - 1)
    return all(row in edges or col in edges for row, col in ship)


@cache
def placements(rules: Rules) -> Placements:
    """The tables for these rules."""
    ships = tuple(dict.fromkeys(_ships(rules)))
    area = rules.size**2
    cells = tuple(tuple(map(rules.number, ship)) for ship in ships)
    hulls = tuple(map(bitset, cells))
    around = [bitset(map(rules.number, berth((cell,), rules))) for cell in rules.cells]
    berths = tuple(union(around, hull) for hull in hulls)
    through = tuple(columns(pack(hulls, area), area))
    everything = (1 << len(ships)) - 1
    of_length = {
        length: bitset(n for n, ship in enumerate(ships) if len(ship) == length)
        for length in rules.lengths
    }
    return Placements(
        ships=ships,
        number=MappingProxyType({ship: n for n, ship in enumerate(ships)}),
        cells=cells,
        hull=hulls,
        berth=berths,
        fits=tuple(everything & ~union(through, denied) for denied in berths),
        through=through,
        near=tuple(columns(pack(berths, area), area)),
        of_length=MappingProxyType(of_length),
        everything=everything,
    )


def _ships(rules: Rules) -> Iterator[Ship]:
    """The ships that lie on the board: shortest first, row by row, across before down."""
    cells = rules.cells
    for length in sorted(set(rules.lengths)):
        for cell in cells:
            for vertical in (False, True):
                if (cell.row if vertical else cell.col) + length <= rules.size:
                    yield ship_at(cell, length, vertical)


def without(lengths: tuple[int, ...], length: int) -> tuple[int, ...]:
    """The same lengths, less one ship of this length."""
    at = lengths.index(length)
    return lengths[:at] + lengths[at + 1 :]
