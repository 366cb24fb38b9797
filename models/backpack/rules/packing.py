"""What a packing weighs and is worth, and what the twists make of it."""

from decimal import Decimal

from models.backpack.rules.level import ApartGroup, ItemSet, Level, Packing


def contents(packing: Packing, pack: int | None) -> list[int]:
    """The items in a pack, or those left behind if the pack is None."""
    return [item for item, place in enumerate(packing) if place == pack]


def load(level: Level, packing: Packing, pack: int) -> Decimal:
    """The weight in a pack."""
    return sum((level.items[item].weight for item in contents(packing, pack)), Decimal(0))


def room(level: Level, packing: Packing, pack: int) -> Decimal:
    """The weight that a pack could still take."""
    return level.travellers[pack].capacity - load(level, packing, pack)


def value(level: Level, packing: Packing) -> Decimal:
    """The value in all the packs together."""
    values = [
        level.travellers[pack].value_of(item)
        for item, pack in zip(level.items, packing, strict=True)
        if pack is not None
    ]
    return sum(values + [each.bonus for each in completed(level, packing)], Decimal(0))


def value_in(level: Level, packing: Packing, pack: int) -> Decimal:
    """The value in one pack, with what is doubled there and the bonuses of its sets."""
    return value(level, tuple(place if place == pack else None for place in packing))


def completed(level: Level, packing: Packing) -> dict[ItemSet, int]:
    """The sets that are whole in one pack, each with that pack."""
    return {
        item_set: pack
        for item_set, (first, *others) in level.sets.items()
        if (pack := packing[first]) is not None and all(packing[n] == pack for n in others)
    }


def quarrel(level: Level, packing: Packing, item: int) -> int | None:
    """Another item in this one's pack that must be kept apart from it, if there is one."""
    twist = level.items[item].twist
    if packing[item] is None or not isinstance(twist, ApartGroup):
        return None
    return next((n for n in level.groups[twist] if n != item and packing[n] == packing[item]), None)


def missing(level: Level, packing: Packing) -> list[int]:
    """The required items that are left behind."""
    return [item for item in contents(packing, None) if level.items[item].required]


def moved(packing: Packing, item: int, place: int | None) -> Packing:
    """The same packing with one item somewhere else."""
    return (*packing[:item], place, *packing[item + 1 :])


def differences(one: Packing, other: Packing) -> list[int]:
    """The items that are not in the same place in both."""
    return [item for item, place in enumerate(one) if place != other[item]]
