"""Solving a small level from a list of its loads: one pack at a time, or all of them together."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import partial
from itertools import product
from operator import contains, getitem, itemgetter

from models.backpack.rules.level import ApartGroup, ItemSet, Level, Traveller
from models.bits import ascending, bitset

_Loads = dict[int, Decimal]
"""The sets of items that one pack can hold, each with its value, the most valuable first."""


class Planner:
    """Knows every legal load of each pack of a small level. No item may be required."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._free = [_loads_of(level, traveller) for traveller in level.travellers]

    def values(self) -> Iterator[Decimal]:
        """The most that comes of giving each pack in turn the best load left, in any order.

        First as it stands, and then with each of the habits that players have: to split no set, to
        give a traveller who doubles the best of that rarity, and to begin with the sets where they
        are worth most. That may be as many as fit or one to a pack, with the poorest or without.
        """
        level = self._level
        whole = self._free
        yield _in_turn(self._free)
        sets = [bitset(level.sets[each]) for each in sorted(level.sets, key=self._value_per_kg)]
        for members in sets:
            whole = [_having(loads, members, 0, members) for loads in whole]
        yield _in_turn(whole)
        for packs in (self._free, whole):
            yield _in_turn(list(map(partial(_favoured, level), level.travellers, packs)))
        for wanted, most in product((sets, sets[1:]), (len(sets), 1)):
            for shares in _best_shares(wanted, whole, most):
                owners = zip(self._free, shares, strict=True)
                yield _in_turn([_having(loads, sum(shares), own) for loads, own in owners])

    def best_above(self, floor: Decimal) -> Decimal | None:
        """The level's best value, if that is above a floor. Quick where it is not."""
        best = _together(self._free, floor)
        return best if best > floor else None

    def loads_worth(self, value: Decimal) -> Iterator[tuple[int, ...]]:
        """Every way to load the packs with exactly this value, by weight alone."""
        return _worth(self._free, value)

    def _value_per_kg(self, item_set: ItemSet) -> Decimal:
        """What a whole set is worth for its weight, with its bonus."""
        items = [self._level.items[number] for number in self._level.sets[item_set]]
        return (item_set.bonus + sum(one.value for one in items)) / sum(one.weight for one in items)


def _together(packs: Sequence[_Loads], floor: Decimal, taken: int = 0) -> Decimal:
    """The most that these packs can carry between them, or the floor if that is more."""
    if not packs:
        return max(floor, Decimal(0))
    first, *others = packs
    at_most = sum(next(iter(loads.values())) for loads in others)
    for load, value in first.items():
        if value + at_most <= floor:
            break
        if not load & taken:
            floor = value + _together(others, floor - value, taken | load)
    return floor


def _worth(packs: Sequence[_Loads], wanted: Decimal, taken: int = 0) -> Iterator[tuple[int, ...]]:
    first, *others = packs
    at_most = sum(next(iter(loads.values())) for loads in others)
    for load, value in first.items():
        if value + at_most < wanted:
            break
        if others and not load & taken:
            yield from ((load, *rest) for rest in _worth(others, wanted - value, taken | load))
        elif value == wanted and not load & taken:
            yield (load,)


def _having(loads: _Loads, items: int, *parts: int) -> _Loads:
    """The loads whose share of some items is one of these."""
    return {load: value for load, value in loads.items() if load & items in parts}


def _favoured(level: Level, traveller: Traveller, loads: _Loads) -> _Loads:
    """The loads that have as much as fits of what a traveller doubles, by its value."""
    doubled = {
        n: item.value for n, item in enumerate(level.items) if item.rarity == traveller.doubles
    }
    liked = bitset(doubled)
    worth = {part: sum(doubled[n] for n in ascending(part)) for part in {n & liked for n in loads}}
    return _having(loads, liked, *(part for part in worth if worth[part] == max(worth.values())))


def _best_shares(sets: Sequence[int], packs: Sequence[_Loads], most: int) -> list[list[int]]:
    """The most valuable ways to give each pack up to so many sets, as the items of every pack."""
    ways = []
    for places in product([None, *range(len(packs))], repeat=len(sets)):
        given = [
            [members for members, place in zip(sets, places, strict=True) if place == pack]
            for pack in range(len(packs))
        ]
        shares = [sum(each) for each in given]
        if max(map(len, given)) <= most and all(map(contains, packs, shares)):
            ways.append((sum(map(getitem, packs, shares)), shares))
    return [shares for value, shares in ways if value == max(ways)[0]]


def _in_turn(packs: Sequence[_Loads], taken: int = 0) -> Decimal:
    """The most that these packs carry so, whichever goes next and whichever of equal loads."""
    most = Decimal(0)
    for number, loads in enumerate(packs):
        others = [*packs[:number], *packs[number + 1 :]]
        top = Decimal(0)
        for load in (load for load in loads if not load & taken):
            if loads[load] < top:
                break
            top = loads[load]
            most = max(most, top + _in_turn(others, taken | load))
    return most


def _loads_of(level: Level, traveller: Traveller) -> _Loads:
    loads = [(0, Decimal(0), Decimal(0))]
    groups = level.groups
    for number, item in enumerate(level.items):
        bit = 1 << number
        worth = traveller.value_of(item)
        room = traveller.capacity - item.weight
        mates = bitset(groups[item.twist]) & ~bit if item.twist else 0
        rivals = mates if isinstance(item.twist, ApartGroup) else 0
        crowned = worth + item.twist.bonus if isinstance(item.twist, ItemSet) else worth
        loads += [
            (load | bit, value + (crowned if load & mates == mates else worth), kg + item.weight)
            for load, value, kg in loads
            if kg <= room and not load & rivals
        ]
    return {load: value for load, value, _ in sorted(loads, key=itemgetter(1), reverse=True)}
