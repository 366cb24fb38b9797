"""Solving a small level from a list of its loads: one pack at a time, or all of them together."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import partial
from itertools import product
from operator import contains, getitem
from typing import NamedTuple

from models.backpack.level import ApartGroup, ItemSet, Level, Traveller
from models.bits import ascending, bitset


class _Load(NamedTuple):
    """Items that one pack can hold together."""

    value: Decimal
    weight: Decimal
    items: int


class Planner:
    """Knows every legal load of each pack of a small level. No item may be required."""

    def __init__(self, level: Level) -> None:
        """List the loads."""
        self._level = level
        self._free = [_loads_of(level, traveller) for traveller in level.travellers]

    def values(self) -> Iterator[Decimal]:
        """The most that comes of giving each pack in turn the best load left, in any order.

        First as it stands, and then with each of the habits that players have: to split no set, to
        give a traveller who doubles the best of that rarity, and to begin with the sets where they
        are worth most, be it as many as fit or one to a pack.
        """
        level, whole = self._level, self._free
        yield _in_turn(self._free)
        sets = [bitset(members) for members in level.sets.values()]
        for members in sets:
            whole = [[one for one in each if one.items & members in (0, members)] for each in whole]
        yield _in_turn(whole)
        for packs in (self._free, whole):
            yield _in_turn(list(map(partial(_favoured, level), level.travellers, packs)))
        for most in (len(sets), 1):
            for shares in _best_shares(sets, whole, most):
                placed, owners = sum(shares), zip(self._free, shares, strict=True)
                yield _in_turn(
                    [[one for one in each if one.items & placed == own] for each, own in owners]
                )

    def best_above(self, floor: Decimal) -> Decimal | None:
        """The level's best value, if that is above a floor. Quick where it is not."""
        best = _together(self._free, floor)
        return best if best > floor else None


def _together(packs: Sequence[Sequence[_Load]], floor: Decimal, taken: int = 0) -> Decimal:
    """The most that these packs can carry between them, or the floor if that is more."""
    if not packs:
        return max(floor, Decimal(0))
    first, *others = packs
    at_most = sum(loads[0].value for loads in others)
    for load in first:
        if load.value + at_most <= floor:
            break
        if not load.items & taken:
            floor = load.value + _together(others, floor - load.value, taken | load.items)
    return floor


def _favoured(level: Level, traveller: Traveller, loads: Sequence[_Load]) -> list[_Load]:
    """The loads that have as much as fits of what a traveller doubles, by its value."""
    doubled = {
        n: item.value for n, item in enumerate(level.items) if item.rarity == traveller.doubles
    }
    liked = bitset(doubled)
    worth = {
        part: sum(doubled[n] for n in ascending(part))
        for part in {one.items & liked for one in loads}
    }
    most = max(worth.values())
    return [one for one in loads if worth[one.items & liked] == most]


def _best_shares(
    sets: Sequence[int], packs: Sequence[Sequence[_Load]], most: int
) -> list[list[int]]:
    """The most valuable ways to give each pack up to so many sets, as the items of every pack."""
    values = [{load.items: load.value for load in loads} for loads in packs]
    ways = []
    for places in product([None, *range(len(packs))], repeat=len(sets)):
        given = [
            [members for members, place in zip(sets, places, strict=True) if place == pack]
            for pack in range(len(packs))
        ]
        shares = [sum(each) for each in given]
        if max(map(len, given)) <= most and all(map(contains, values, shares)):
            ways.append((sum(map(getitem, values, shares)), shares))
    return [shares for value, shares in ways if value == max(ways)[0]]


def _in_turn(packs: Sequence[Sequence[_Load]], taken: int = 0) -> Decimal:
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
