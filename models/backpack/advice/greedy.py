"""Packing without thought: take the items in some order, and keep whatever fits."""

from collections.abc import Callable
from decimal import Decimal

from models.backpack.level import Level, Packing
from models.backpack.order import Order

PackChoice = Callable[[Decimal, int], Decimal | int]
"""Ranks a pack by its room and its number. An item goes into the lowest that it fits."""


def tightest(room: Decimal, pack: int) -> Decimal:
    """The habit of using the pack with the least room to spare."""
    return room


def grab(level: Level, order: Order, habit: PackChoice = tightest) -> Packing | None:
    """Pack the required items, heaviest first, then the rest in order.

    Returns None if that leaves no room for a required item.
    """
    required = [item for item in Order.WEIGHT.sort(level) if level.items[item].required]
    others = [item for item in order.sort(level) if not level.items[item].required]
    rooms = [traveller.capacity for traveller in level.travellers]
    packing: list[int | None] = [None] * len(level.items)
    for item in required[::-1] + others:
        weight = level.items[item].weight
        if packs := [pack for pack, room in enumerate(rooms) if weight <= room]:
            packing[item] = chosen = min(packs, key=lambda pack: habit(rooms[pack], pack))
            rooms[chosen] -= weight
        elif item in required:
            return None
    return tuple(packing)
