"""A fleet on the board: where a ship may lie, and what a shot at it reveals."""

from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from models.battleship.rules import Cell, Fleet, MarkedLayout, Rules, Ship, Shot
from models.battleship.rules.placements import berth, placements, ship_at
from models.bits import bitset, members
from models.cancel import CancelCheck, never_cancel
from models.words import tr


class StoredShip(NamedTuple):
    """A ship in short: its first cell, and whether it lies downward from there."""

    row: int
    col: int
    vertical: bool


class Misfit(Enum):
    """Why a ship cannot lie somewhere."""

    OFF_THE_BOARD = auto()
    OVERLAP = auto()
    TOUCH = auto()

    @property
    def reason(self) -> str:
        """A sentence for the player."""
        return {
            Misfit.OFF_THE_BOARD: tr("Not there: it would leave the board."),
            Misfit.OVERLAP: tr("Not there: it would overlap another ship."),
            Misfit.TOUCH: tr("Not there: ships may not touch."),
        }[self]


def stored(ship: Ship) -> StoredShip:
    """A ship in its short form."""
    return StoredShip(*ship[0], ship[0].row != ship[-1].row)


def misfit(ship: Ship, others: Iterable[Ship], rules: Rules) -> Misfit | None:
    """Why a ship cannot join the others. None if it can."""
    taken = {cell for other in others for cell in other}
    if not all(map(rules.on_board, ship)):
        return Misfit.OFF_THE_BOARD
    if not taken.isdisjoint(ship):
        return Misfit.OVERLAP
    if not taken.isdisjoint(berth(ship, rules)):
        return Misfit.TOUCH
    return None


def still_fitting(ships: Iterable[Ship], rules: Rules) -> Fleet:
    """The ships, up to the first that cannot join those before it."""
    kept: list[Ship] = []
    for ship in ships:
        if misfit(ship, kept, rules):
            break
        kept.append(ship)
    return tuple(kept)


def fleet_at(ships: Sequence[StoredShip], lengths: Sequence[int], rules: Rules) -> Fleet | None:
    """The first so many ships of these lengths, from their short form. None unless legal."""
    whole = (
        ship_at(Cell(row, col), length, vertical)
        for (row, col, vertical), length in zip(ships, lengths, strict=False)
    )
    fleet = still_fitting(whole, rules)
    return fleet if len(fleet) == len(ships) else None


def split(
    layout: Collection[tuple[int, int]], rules: Rules, cancel_check: CancelCheck = never_cancel
) -> Fleet | None:
    """The ships that make up a layout, longest first. None if it is not a legal fleet.

    A ship has one mark, if the layout has marks.
    Where there are several ways, each ship in turn starts at the first cell that it can, in
    reading order, and lies across rather than down.
    """
    if len(set(layout)) != sum(rules.lengths) or not all(map(rules.on_board, layout)):
        return None
    table = placements(rules)
    spots = bitset(map(rules.number, layout))
    inside = bitset(n for n, hull in enumerate(table.hull) if table.berth[n] & spots == hull)
    lengths = sorted(rules.lengths, reverse=True)
    marks = layout.marks if isinstance(layout, MarkedLayout) else {}
    alike = bitset(n for n in members(inside) if len({*map(marks.get, table.ships[n])}) == 1)
    found = table.first_fit([alike & table.of_length[length] for length in lengths], cancel_check)
    return None if found is None else tuple(table.ships[n] for n in found)


def answer(
    fleet: Fleet, tried: Collection[tuple[int, int]], cell: tuple[int, int], rules: Rules
) -> Shot:
    """All that a shot at ``cell`` reveals, after shots at the cells in ``tried``."""
    cell = Cell(*cell)
    for ship in fleet:
        if cell in ship:
            sunk = rules.tell_sunk and all(part == cell or part in tried for part in ship)
            return Shot(cell, True, len(ship) if sunk else None)
    return Shot(cell, False)
