"""A fleet on the board: where a ship may lie, and what a shot at it reveals."""

from collections.abc import Collection, Iterable

from models.battleship.placements import berth, placements, ship_at
from models.battleship.rules import Cell, Fleet, Rules, Ship, Shot
from models.bits import bitset

__all__ = ["answer", "misfit", "ship_at", "split"]


def misfit(ship: Ship, others: Iterable[Ship], rules: Rules) -> str | None:
    """Why a ship cannot join the others, in words for the player. None if it can."""
    taken = {cell for other in others for cell in other}
    if not all(map(rules.on_board, ship)):
        return "it would leave the board"
    if not taken.isdisjoint(ship):
        return "it would overlap another ship"
    if not taken.isdisjoint(berth(ship, rules)):
        return "ships may not touch"
    return None


def split(layout: Collection[tuple[int, int]], rules: Rules) -> Fleet | None:
    """The ships that make up a layout, longest first. None if it is not a legal fleet.

    Where there are several ways, each ship in turn starts at the first cell that it can, in
    reading order, and lies across rather than down.
    """
    if len(set(layout)) != sum(rules.lengths) or not all(map(rules.on_board, layout)):
        return None
    table = placements(rules)
    water = ~bitset(map(rules.number, layout))
    inside = bitset(n for n, hull in enumerate(table.hull) if not hull & water)
    lengths = sorted(rules.lengths, reverse=True)
    found = table.first_fit([inside & table.of_length[length] for length in lengths])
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
