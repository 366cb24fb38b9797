"""Counting the ways to lay ships that no shot has touched, without listing those ways.

Up to three ships are counted by inclusion and exclusion. Take every way to lay them, legal or
not. Subtract each way once for every pair in it that clashes. That takes away a way with two
clashes once too often and one with three clashes twice too often, so add those back.

The clashing pairs and the tangled triples are listed once, and each cell knows as a bitset which
of them cover it. Closing part of the sea is then an AND, and counting is ``bit_count``. A fourth
and a fifth ship are laid one placement at a time, each closing its berth to the three.

A rough count does without the long lists of tangles, by taking the three pairs to be independent.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from models.battleship.counting.clashes import clashes_of
from models.battleship.rules.placements import Placements, without
from models.bits import members, union
from models.cancel import CancelCheck

COUNTED_AT_ONCE = 3


class Tally(NamedTuple):
    """How many ways there are to lay some ships, and how many of them use each placement."""

    total: int
    uses: dict[int, int]


class FreeShipCounter:
    """Counts the ways to lay one group of ships, in seas that differ in their closed cells."""

    def __init__(
        self, table: Placements, lengths: tuple[int, ...], cancel_check: CancelCheck, rough: bool
    ) -> None:
        """Prepare to count ships of these lengths, of which there are at least two."""
        self._table = table
        self._lengths = lengths
        self._cancel_check = cancel_check
        self._passes = [
            (laid, _Group(table, counted, cancel_check, rough)) for laid, counted in passes(lengths)
        ]

    def count(self, closed: int) -> Tally:
        """The ways that keep off this set of cells."""
        room = self._table.everything & ~union(self._table.through, closed)
        total = 0
        uses = {}
        for laid, group in self._passes:
            tally: dict[int, int] = {}
            found = self._lay(laid, group, room, group.clear_of(closed), tally)
            if not found:
                return Tally(0, {})
            total = total or found
            # Rough passes find different totals, and are brought to one scale. Twins are used
            # alike, so one that was laid speaks for one that was counted.
            for length in set(laid):
                wanted, got = total * self._lengths.count(length), found * laid.count(length)
                if wanted != got:
                    for place in members(room & self._table.of_length[length]):
                        tally[place] = tally.get(place, 0) * wanted // got
            uses.update(tally)
        return Tally(total, uses)

    def _lay(
        self,
        lengths: tuple[int, ...],
        group: "_Group",
        room: int,
        clashes: list[int],
        tally: dict[int, int],
    ) -> int:
        """Lay these ships in every way, count the group around them, and credit each placement."""
        self._cancel_check()
        places = members(room & self._table.of_length[lengths[0]])
        if len(lengths) == 1:
            counts = group.count_beside(places, room, clashes)
        else:
            counts = []
            for place in places:
                left = [a & b for a, b in zip(clashes, group[place], strict=True)]
                room_left = room & self._table.fits[place]
                counts.append(self._lay(lengths[1:], group, room_left, left, tally))
        for place, count in zip(places, counts, strict=True):
            tally[place] = tally.get(place, 0) + count
        return sum(counts)


def passes(lengths: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Splits into ships to lay and ships to count, such that every length is laid in one."""
    waiting = list(dict.fromkeys(lengths))
    how_many = max(1, len(lengths) - COUNTED_AT_ONCE)
    while waiting:
        laid, waiting = waiting[:how_many], waiting[how_many:]
        counted = lengths
        for length in laid:
            counted = without(counted, length)
        yield (*laid, *counted[COUNTED_AT_ONCE:]), counted[:COUNTED_AT_ONCE]


class _Group(dict[int, list[int]]):
    """One to three ships that are counted by formula.

    Their clashes are a list of bitsets: the clashes of each pair of ships, then the tangles. As a
    dict, a group gives the clashes that keep clear of a placement, worked out when first asked for.
    """

    def __init__(
        self, table: Placements, lengths: tuple[int, ...], cancel_check: CancelCheck, rough: bool
    ) -> None:
        super().__init__()
        self._table = table
        self._lengths = lengths
        self._cancel_check = cancel_check
        self._rough = rough
        parts = [*combinations(lengths, 2), *combinations(() if rough else lengths, 3)]
        self._clashes = [clashes_of(table, part, cancel_check) for part in parts]

    def __missing__(self, placement: int) -> list[int]:
        self._cancel_check()
        self[placement] = self.clear_of(self._table.berth[placement])
        return self[placement]

    def clear_of(self, cells: int) -> list[int]:
        """The clashes that keep off these cells."""
        return [clashes.everything ^ union(clashes.through, cells) for clashes in self._clashes]

    def count_beside(self, places: list[int], room: int, clashes: list[int]) -> list[int]:
        """For each of these placements of another ship, the ways to lay the group beside it."""
        fits = [self._table.fits[place] for place in places]
        rooms = [room & self._table.of_length[length] for length in self._lengths]
        sizes = [[(own & fit).bit_count() for fit in fits] for own in rooms]
        beside = [self[place] for place in places] if clashes else []
        wrong = [
            [(left & clear[kind]).bit_count() for clear in beside]
            for kind, left in enumerate(clashes)
        ]
        if len(sizes) == 1:
            return sizes[0]
        if len(sizes) == 2:
            return [a * b - ab for a, b, ab in zip(*sizes, *wrong, strict=True)]
        if self._rough:
            return [
                (a * b - ab) * (a * c - ac) * (b * c - bc) // (a * b * c or 1)
                for a, b, c, ab, ac, bc in zip(*sizes, *wrong, strict=True)
            ]
        return [
            a * b * c - ab * c - ac * b - bc * a + tangles
            for a, b, c, ab, ac, bc, tangles in zip(*sizes, *wrong, strict=True)
        ]
