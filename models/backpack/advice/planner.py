"""A more careful way than the recipe to solve a level: one pack at a time, each at its best."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import product
from operator import getitem
from typing import NamedTuple

from models.backpack.level import ApartGroup, ItemSet, Level, Traveller
from models.bits import bitset


class _Load(NamedTuple):
    """Items that one pack can hold together."""

    value: Decimal
    weight: Decimal
    items: int


def planned_value(level: Level) -> Decimal:
    """The most that comes of giving each pack in turn the best load that is left.

    Every order of the packs is tried, in three ways: with sets split at will, with each kept whole
    or left, and with all of them first put where they are worth most. No item may be required.
    """
    free = [_loads_of(level, traveller) for traveller in level.travellers]
    sets = [bitset(members) for members in level.sets.values()]
    whole = free
    for members in sets:
        whole = [[one for one in loads if one.items & members in (0, members)] for loads in whole]
    in_sets = sum(sets)
    begun = (
        [
            [one for one in loads if one.items & in_sets == own]
            for loads, own in zip(whole, shares, strict=True)
        ]
        for shares in _best_shares(sets, whole)
    )
    return max(_in_turn(packs, 0) for packs in (free, whole, *begun))


def _best_shares(sets: Sequence[int], packs: Sequence[Sequence[_Load]]) -> list[list[int]]:
    """The most valuable ways to share all the sets out, each as the items of every pack."""
    values = [{load.items: load.value for load in loads} for loads in packs]
    ways = []
    for places in product(range(len(packs)), repeat=len(sets)):
        shares = [0] * len(packs)
        for members, pack in zip(sets, places, strict=True):
            shares[pack] |= members
        if all(share in legal for share, legal in zip(shares, values, strict=True)):
            ways.append((sum(map(getitem, values, shares)), shares))
    return [shares for value, shares in ways if value == max(ways)[0]]


def _in_turn(packs: Sequence[Sequence[_Load]], taken: int) -> Decimal:
    """The most that these packs carry so, whichever goes next and whichever of equal loads."""
    most = Decimal(0)
    for number, loads in enumerate(packs):
        others, top = [*packs[:number], *packs[number + 1 :]], Decimal(0)
        for load in (load for load in loads if not load.items & taken):
            if load.value < top:
                break
            top = load.value
            most = max(most, top + _in_turn(others, taken | load.items))
    return most


def _loads_of(level: Level, traveller: Traveller) -> list[_Load]:
    """Every legal load of one pack, the most valuable first."""
    loads, groups = [_Load(Decimal(0), Decimal(0), 0)], level.groups
    for number, item in enumerate(level.items):
        bit, worth, room = 1 << number, traveller.value_of(item), traveller.capacity - item.weight
        mates = bitset(groups[item.twist]) & ~bit if item.twist else 0
        rivals = mates if isinstance(item.twist, ApartGroup) else 0
        bonus = item.twist.bonus if isinstance(item.twist, ItemSet) else 0
        loads += [
            _Load(
                value + worth + bonus * (items & mates == mates), weight + item.weight, items | bit
            )
            for value, weight, items in loads
            if weight <= room and not items & rivals
        ]
    return sorted(loads, reverse=True)
