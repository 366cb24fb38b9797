"""The ways to say which ship owns each hit.

Every fleet that fits the shots belongs to exactly one ownership. Within one, each ship has a set
of placements, and all that is left to ask is which of them can share the board.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from models.battleship.counting.evidence import Evidence
from models.battleship.rules.placements import without
from models.bits import members
from models.cancel import CancelCheck, never_cancel

Claims = dict[int, dict[tuple[int, int], int]]
_Partial = tuple[int, tuple[int, ...], tuple[int, ...], tuple[int, ...], int]
"""The hits that no ship owns yet, and then the fields of the ownership so far."""


class Ownership(NamedTuple):
    """One account of the hits."""

    wrecks: tuple[int, ...]
    """The placement of each sunk ship, in the order of sinking."""
    struck: tuple[int, ...]
    """For each ship that is hit but afloat, the placements that cover just the hits it owns."""
    free: tuple[int, ...]
    """The lengths of the ships that own no hit."""
    ways: int
    """How many accounts this one stands for, since twins afloat can swap places."""

    def choices(self, evidence: Evidence) -> list[int]:
        """The set of placements of each ship afloat."""
        of_length = evidence.table.of_length
        return [*self.struck, *(evidence.untouched & of_length[length] for length in self.free)]


def ownerships(
    evidence: Evidence, most_struck: int | None = None, cancel_check: CancelCheck = never_cancel
) -> Iterator[Ownership]:
    """Every account of the hits, or only those with at most so many ships hit but afloat."""
    claims = _claims(evidence)
    fewest_free = 0 if most_struck is None else max(0, len(evidence.afloat) - most_struck)
    stack: list[_Partial] = [
        (unowned, wrecks, (), evidence.afloat, 1)
        for wrecks, unowned in _wreckage(evidence, cancel_check)
    ]
    while stack:
        cancel_check()
        unowned, wrecks, struck, free, ways = stack.pop()
        if not unowned:
            yield Ownership(wrecks, struck, free, ways)
        elif unowned.bit_count() <= sum(free[: len(free) - fewest_free]):
            # Some ship owns the first hit that is left. Try each that could.
            for (length, owned), places in claims[unowned & -unowned].items():
                if length in free and not owned & ~unowned:
                    rest = without(free, length)
                    swaps = ways * free.count(length)
                    stack.append((unowned ^ owned, wrecks, (*struck, places), rest, swaps))


def _claims(evidence: Evidence) -> Claims:
    """Placements that have been hit, filed by first hit, then by length and all their hits."""
    claims: Claims = defaultdict(dict)
    table = evidence.table
    for placement in members(evidence.possible & ~evidence.untouched):
        owned = table.hull[placement] & evidence.hits
        filed = claims[owned & -owned]
        key = (len(table.cells[placement]), owned)
        filed[key] = filed.get(key, 0) | 1 << placement
    return claims


def _wreckage(evidence: Evidence, cancel_check: CancelCheck) -> list[tuple[tuple[int, ...], int]]:
    """Each way to lay all the sunk ships, with the hits that it leaves over."""
    table = evidence.table
    ways: list[tuple[tuple[int, ...], int]] = [((), evidence.hits)]
    for sinking in evidence.sinkings:
        earlier = ways
        ways = []
        for wrecks, unowned in earlier:
            cancel_check()
            ways += [
                ((*wrecks, wreck), unowned ^ table.hull[wreck])
                for wreck in members(sinking)
                if table.berth[wreck] & unowned == table.hull[wreck]
            ]
    return ways
