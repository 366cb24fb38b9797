"""A more careful way than the recipe to solve a level: one pack at a time, each at its best."""

from collections.abc import Sequence
from decimal import Decimal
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

    Every order of the packs is tried, both with sets split at will and with each kept whole.
    Required items get no special care.
    """
    free = [_loads_of(level, traveller) for traveller in level.travellers]
    whole = free
    for members in map(bitset, level.sets.values()):
        whole = [[one for one in loads if one.items & members in (0, members)] for loads in whole]
    return max(_in_turn(free, 0), _in_turn(whole, 0))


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
