"""Whether a fleet fits on a board at all, and one way in which it does.

A ship that may not touch others is a ship grown by one row and one column, on a board grown
likewise. So both kinds of rules ask for rectangles that do not overlap. The search goes through
the cells in reading order: each begins a ship or stays water, of which there is only so much.
"""

from collections.abc import Callable, Collection, Iterable

from models.battleship.rules import Fleet, Rules, Ship
from models.battleship.rules.placements import ship_at, without
from models.bits import bitset
from models.cancel import CancelCheck, never_cancel

Footprint = tuple[Ship, int]
"""A ship, and the cells that it takes on the grown board."""


def packed_fleet(
    rules: Rules,
    barred: Collection[Ship] = (),
    order: Callable[[list[Footprint]], Iterable[Footprint]] = iter,
    cancel_check: CancelCheck = never_cancel,
) -> Fleet | None:
    """A legal fleet with none of the barred ships, longest first, or None if there is none.

    ``order`` may shuffle the ships that are tried on each cell.
    """
    grown = 0 if rules.touching else 1
    side = rules.size + grown
    starting = _footprints(rules)
    # A grown ship covers a cell of odd row and odd column for every two cells of its length.
    pegs = bitset(n for n in range(side**2) if n // side % 2 and n % side % 2) if grown else 0
    hopeless: set[tuple[int, tuple[int, ...]]] = set()

    def fill(closed: int, lengths: tuple[int, ...], water: int) -> Fleet | None:
        """Lay these ships on the cells that are not closed, leaving at most so much water."""
        if not lengths:
            return ()
        if water < 0 or (closed, lengths) in hopeless:
            return None
        if grown and (pegs & ~closed).bit_count() < sum((n + 1) // 2 for n in lengths):
            return None
        cancel_check()
        first = ~closed & closed + 1
        for ship, footprint in order(starting[first.bit_length() - 1]):
            if len(ship) in lengths and not footprint & closed and ship not in barred:
                rest = fill(closed | footprint, without(lengths, len(ship)), water)
                if rest is not None:
                    return (ship, *rest)
        if (rest := fill(closed | first, lengths, water - 1)) is None:
            hopeless.add((closed, lengths))
        return rest

    needed = sum((length + grown) * (1 + grown) for length in rules.lengths)
    found = fill(0, tuple(sorted(rules.lengths)), side**2 - needed)
    return None if found is None else tuple(sorted(found, key=len, reverse=True))


def _footprints(rules: Rules) -> list[list[Footprint]]:
    """By cell of the grown board: the ships that begin there, longest first."""
    grown = 0 if rules.touching else 1
    side = rules.size + grown
    starting: list[list[Footprint]] = [[] for _ in range(side**2)]
    for length in sorted(set(rules.lengths), reverse=True):
        for vertical in (False, True)[: min(length, 2)]:
            height, width = (length, 1) if vertical else (1, length)
            shape = bitset(
                r * side + c for r in range(height + grown) for c in range(width + grown)
            )
            for row in range(rules.size - height + 1):
                for col in range(rules.size - width + 1):
                    ship = ship_at((row, col), length, vertical)
                    starting[row * side + col].append((ship, shape << row * side + col))
    return starting
