"""Search patterns. A ship of length ``n`` must cross every ``n``-th diagonal of the board."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import exp
from operator import itemgetter
from typing import Any

from models.battleship.rules import SIDES

Picker = Callable[[Sequence[Any]], Sequence[Any]]

SOFTNESS = 1.8
"""A lattice with this many more cells left to try is favoured less by a factor of e."""


def lattice_favour(heat: Sequence[int], size: int, length: int) -> Sequence[float]:
    """By cell, from 0 to 1: how far it lies on the lattices that are nearest to being finished.

    ``heat`` is zero on the cells where a ship of this length can no longer be.
    """
    left = [len(cells) - cells.count(0) for cells in (on(heat) for on in _lattices(size, length))]
    fewest = min(left)
    favours = [exp((fewest - cells) / SOFTNESS) for cells in left]
    total = sum(favours)
    crossings = [(up + down) / total for up in favours[:length] for down in favours[length:]]
    return _crossings(size, length)(crossings)


def heat_around(heat: Sequence[int], size: int) -> list[float]:
    """By cell: the mean heat of those of its four neighbours that have any."""
    padded = [*heat, 0]
    return [
        (a + b + c + d) / ((a > 0) + (b > 0) + (c > 0) + (d > 0) or 1)
        for a, b, c, d in zip(*(side(padded) for side in _sides(size)), strict=True)
    ]


@cache
def _lattices(size: int, length: int) -> tuple[Picker, ...]:
    """For each lattice, rising ones first, what picks out its cells."""
    cells = [divmod(number, size) for number in range(size**2)]
    return tuple(
        _picker(n for n, (row, col) in enumerate(cells) if (row + slope * col) % length == offset)
        for slope in (1, -1)
        for offset in range(length)
    )


@cache
def _crossings(size: int, length: int) -> Picker:
    """What picks, for every cell, the item for its pair of a rising and a falling lattice."""
    lines = range(size)
    return _picker((r + c) % length * length + (r - c) % length for r in lines for c in lines)


@cache
def _sides(size: int) -> tuple[Picker, ...]:
    """For each direction, what picks every cell's neighbour. Off the board is the last item."""
    lines = range(size)
    return tuple(
        _picker(
            (r + down) * size + c + right if r + down in lines and c + right in lines else -1
            for r in lines
            for c in lines
        )
        for down, right in SIDES
    )


def _picker(places: Iterable[int]) -> Picker:
    """What takes these places out of a list. ``itemgetter`` is quickest, but needs two or more."""
    wanted = tuple(places)
    return itemgetter(*wanted) if len(wanted) > 1 else lambda items: [items[n] for n in wanted]
