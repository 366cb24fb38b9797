"""Where things lie in the bags, on a level with shapes."""

from itertools import product
from typing import NamedTuple

from models.backpack.rules.level import GapGroup, Level, Packing
from models.backpack.rules.shapes import Square, neighbours


class Spot(NamedTuple):
    """Where an item lies: it is turned clockwise, and then its box's top left corner is here."""

    pack: int
    row: int
    col: int
    turns: int = 0


Layout = tuple[Spot | None, ...]
"""For each item, its spot, or None if it is left behind. Empty on a level without shapes."""


class Arrangement(NamedTuple):
    """A position in a game: where everything is, and what the player has ruled out."""

    packing: Packing
    layout: Layout = ()
    ruled_out: frozenset[int] = frozenset()


def packing_of(layout: Layout) -> Packing:
    """Which pack holds each item."""
    return tuple(spot.pack if spot else None for spot in layout)


def laid(layout: Layout, item: int, spot: Spot | None) -> Layout:
    """The same layout with one item somewhere else."""
    return (*layout[:item], spot, *layout[item + 1 :])


def bag_squares(level: Level, pack: int) -> frozenset[Square]:
    """The squares of a pack."""
    shape = level.travellers[pack].shape
    return shape.squares if shape else frozenset()


def covered(level: Level, item: int, spot: Spot | None) -> frozenset[Square]:
    """The squares that an item covers at a spot, whether the bag has them or not."""
    shape = level.items[item].shape
    if shape is None or spot is None:
        return frozenset()
    return frozenset((r + spot.row, c + spot.col) for r, c in shape.turned(spot.turns).squares)


def occupants(level: Level, layout: Layout, pack: int) -> dict[Square, int]:
    """The item on each square of a pack that has one."""
    return {
        square: item
        for item, spot in enumerate(layout)
        if spot and spot.pack == pack
        for square in covered(level, item, spot)
    }


def blocked(level: Level, layout: Layout, item: int, spot: Spot) -> dict[Square, int | None]:
    """The squares that an item cannot have at a spot: another item's, or None outside the bag."""
    taken = occupants(level, laid(layout, item, None), spot.pack)
    bag = bag_squares(level, spot.pack)
    squares = sorted(covered(level, item, spot))
    return {square: taken.get(square) for square in squares if square in taken or square not in bag}


def touched(level: Level, layout: Layout, item: int, spot: Spot) -> dict[Square, int]:
    """The squares of an item at a spot that are too close to another of its gap group."""
    twist = level.items[item].twist
    if not isinstance(twist, GapGroup):
        return {}
    taken = occupants(level, laid(layout, item, None), spot.pack)
    return {
        square: taken[beside]
        for square in sorted(covered(level, item, spot))
        for beside in neighbours(square)
        if beside in taken and level.items[taken[beside]].twist == twist
    }


def spots_in(level: Level, item: int, pack: int) -> list[Spot]:
    """Every different way for an item to lie in a pack that is empty."""
    shape = level.items[item].shape
    bag = level.travellers[pack].shape
    if shape is None or bag is None:
        return []
    ways = product(shape.distinct_turns, range(bag.height), range(bag.width))
    spots = (Spot(pack, row, col, turns) for turns, row, col in ways)
    return [spot for spot in spots if covered(level, item, spot) <= bag.squares]
