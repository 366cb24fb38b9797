"""What a packing weighs and is worth."""

from decimal import Decimal

from models.backpack.level import Level, Packing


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
    carried = (item for item, place in zip(level.items, packing, strict=True) if place is not None)
    return sum((item.value for item in carried), Decimal(0))


def missing(level: Level, packing: Packing) -> list[int]:
    """The required items that are left behind."""
    return [item for item in contents(packing, None) if level.items[item].required]


def moved(packing: Packing, item: int, place: int | None) -> Packing:
    """The same packing with one item somewhere else."""
    return (*packing[:item], place, *packing[item + 1 :])


def differences(one: Packing, other: Packing) -> list[int]:
    """The items that are not in the same place in both."""
    return [item for item, place in enumerate(one) if place != other[item]]
