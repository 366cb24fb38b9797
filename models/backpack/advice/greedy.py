"""Packing without thought: take the items in some order, and keep whatever fits."""

from collections.abc import Callable, Iterable
from decimal import Decimal

from models.backpack.rules.layout import bag_squares
from models.backpack.rules.level import GapGroup, Level, Packing
from models.backpack.rules.order import Order
from models.backpack.rules.packing import missing, moved, quarrel, room
from models.backpack.search.tiling import beside, bits_of, open_edges, placements_of
from models.seeded_random import SeededRandom

PackChoice = Callable[[Decimal, int], Decimal | int]
"""Ranks a pack by its room and its number. An item goes into the lowest that it fits."""


def tightest(room: Decimal, pack: int) -> Decimal:
    """The habit of using the pack with the least room to spare."""
    return room


def grab(
    level: Level, order: Order, habit: PackChoice = tightest, begun: Packing | None = None
) -> Packing | None:
    """Pack the required items, heaviest first, then the rest in order; perhaps on top of others.

    Returns None if that leaves no room for a required item. With shapes, it starts from nothing.
    """
    required = [item for item in Order.WEIGHT.sort(level) if level.items[item].required]
    others = [item for item in order.sort(level) if not level.items[item].required]
    if level.shaped:
        packing = lay_snugly(level, required[::-1] + others, SeededRandom("snug"))
        return None if missing(level, packing) else packing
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


def lay_snugly(level: Level, items: Iterable[int], rng: SeededRandom) -> Packing:
    """Lay things with shapes in turn, each where it leaves the fewest open edges, or not at all."""
    placements = placements_of(level)
    free = [bits_of(bag_squares(level, pack)) for pack in range(len(placements))]
    near: dict[tuple[int, object], int] = {}
    packing: Packing = (None,) * len(level.items)
    for item in items:
        twist = level.items[item].twist
        ways = [
            (open_edges(room & ~bits) - open_edges(room), pack, bits)
            for pack, room in enumerate(free)
            if quarrel(level, moved(packing, item, pack), item) is None
            for bits in placements[pack][item]
            if bits & room == bits and not bits & near.get((pack, twist), 0)
        ]
        if ways:
            fewest = min(ways)[0]
            _, pack, bits = rng.pick([way for way in ways if way[0] == fewest])
            packing = moved(packing, item, pack)
            free[pack] &= ~bits
            if isinstance(twist, GapGroup):
                near[pack, twist] = near.get((pack, twist), 0) | beside(bits)
    return packing
