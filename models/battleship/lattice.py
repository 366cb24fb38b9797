"""Search patterns. A ship of length ``n`` must cross every ``n``-th diagonal of the board."""

from collections.abc import Sequence
from functools import cache
from math import exp
from operator import itemgetter

SOFTNESS = 1.8
"""A lattice with this many more cells left to try is favoured less by a factor of e."""


def lattice_favour(heat: Sequence[int], size: int, length: int) -> list[float]:
    """By cell, from 0 to 1: how far it lies on the lattices that are nearest to being finished.

    ``heat`` is zero on the cells where a ship of this length can no longer be.
    """
    through = _lattices_through(size, length)
    left = [0] * (2 * length)
    for (rising, falling), warmth in zip(through, heat, strict=True):
        if warmth:
            left[rising] += 1
            left[falling] += 1
    fewest = min(left)
    favours = [exp((fewest - cells) / SOFTNESS) for cells in left]
    total = sum(favours)
    return [(favours[rising] + favours[falling]) / total for rising, falling in through]


def heat_around(heat: Sequence[int], size: int) -> list[float]:
    """By cell: the mean heat of those of its four neighbours that have any."""
    padded = [*heat, 0]
    return [
        (a + b + c + d) / ((a > 0) + (b > 0) + (c > 0) + (d > 0) or 1)
        for a, b, c, d in zip(*(side(padded) for side in _sides(size)), strict=True)
    ]


@cache
def _lattices_through(size: int, length: int) -> tuple[tuple[int, int], ...]:
    """By cell: the numbers of the two lattices that it is on, one for each slope."""
    lines = range(size)
    return tuple(((r + c) % length, length + (r - c) % length) for r in lines for c in lines)


@cache
def _sides(size: int) -> tuple["itemgetter[tuple[int, ...]]", ...]:
    """For each direction, what picks every cell's neighbour. Off the board is the last item."""
    lines = range(size)
    return tuple(
        itemgetter(
            *(
                (r + down) * size + c + right if r + down in lines and c + right in lines else -1
                for r in lines
                for c in lines
            )
        )
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1))
    )
