"""Lists of the illegal ways to lay two or three ships, for counting the legal ones."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from models.battleship.rules.placements import Placements
from models.bits import columns, members, pack
from models.cancel import CancelCheck


class Clashes(NamedTuple):
    """Numbered illegal ways to lay some ships: the set of them all, and those on each cell."""

    everything: int
    through: tuple[int, ...]


@dataclass(frozen=True)
class _Request:
    """What to list. The cancel check is left out of comparisons, so that the cache ignores it."""

    table: Placements
    lengths: tuple[int, ...]
    cancel_check: CancelCheck = field(compare=False)


def clashes_of(table: Placements, lengths: tuple[int, ...], cancel_check: CancelCheck) -> Clashes:
    """The clashes of two ships, or the tangles of three. They are listed once and kept."""
    return _listed(_Request(table, lengths, cancel_check))


@lru_cache(maxsize=32)
def _listed(request: _Request) -> Clashes:
    table = request.table
    area = len(request.table.through)
    batches = _clashes if len(request.lengths) == 2 else _tangles
    rows = []
    count = 0
    for batch in batches(table, *(table.of_length[length] for length in request.lengths)):
        request.cancel_check()
        rows.append(pack(batch, area))
        count += len(batch)
    through = []
    for column in columns(b"".join(rows), area):
        request.cancel_check()
        through.append(column)
    return Clashes((1 << count) - 1, tuple(through))


def _clashes(table: Placements, *ships: int) -> Iterator[list[int]]:
    """In batches, the cells of each pair of placements that cannot share the board."""
    first, second = ships
    for a in members(first):
        yield [table.hull[a] | table.hull[b] for b in members(second & ~table.fits[a])]


def _tangles(table: Placements, *ships: int) -> Iterator[list[int]]:
    """In batches, the cells of each triple with two clashes, and twice over those with three.

    Such a triple has a middle ship that clashes with both of the others. Where all three clash,
    any of them is the middle, so the last ship's turn leaves those triples out.
    """
    hull, fits = table.hull, table.fits
    for turn, middle in enumerate(ships):
        left, right = ships[:turn] + ships[turn + 1 :]
        for a in members(middle):
            ends = [(c, hull[a] | hull[c]) for c in members(right & ~fits[a])]
            yield [
                hull[b] | cells
                for b in members(left & ~fits[a])
                for c, cells in ends
                if turn < 2 or not table.berth[b] & hull[c]
            ]
