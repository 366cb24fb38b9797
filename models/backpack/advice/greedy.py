"""Packing without thought: take the items in some order, and keep whatever fits."""

from collections.abc import Callable
from decimal import Decimal

from models.backpack.rules.level import Level, Packing
from models.backpack.rules.order import Order
from models.backpack.rules.packing import moved, quarrel, room

PackChoice = Callable[[Decimal, int], Decimal | int]
"""Ranks a pack by its room and its number. An item goes into the lowest that it fits."""


def tightest(room: Decimal, pack: int) -> Decimal:
    """The habit of using the pack with the least room to spare."""
    return room


def grab(
    level: Level, order: Order, habit: PackChoice = tightest, begun: Packing | None = None
) -> Packing | None:
    """Pack the required items, heaviest first, then the rest in order; perhaps on top of others.

    Returns None if that leaves no room for a required item.
    """
    required = [item for item in Order.WEIGHT.sort(level) if level.items[item].required]
    others = [item for item in order.sort(level) if not level.items[item].required]
    packing = begun or (None,) * len(level.items)
    rooms = [room(level, packing, pack) for pack in range(len(level.travellers))]
    for item in required[::-1] + others:
        if packing[item] is not None:
            continue
        weight = level.items[item].weight
        if packs := [
            pack
            for pack, left in enumerate(rooms)
            if weight <= left and quarrel(level, moved(packing, item, pack), item) is None
        ]:
            chosen = min(packs, key=lambda pack: habit(rooms[pack], pack))
            packing = moved(packing, item, chosen)
            rooms[chosen] -= weight
        elif item in required:
            return None
    return packing
