"""What the blocks, the legend and the packs say about a level."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from models.backpack.rules.item import RARITIES
from models.backpack.rules.level import ItemSet, ItemTwist, Level, Traveller, Treasure
from models.backpack.rules.order import value_per_kg
from models.backpack.rules.wording import digits, kg, signed, worth
from views.backpack.art.badges import BlockBadge, apart_badge, set_badge
from views.backpack.art.block import BlockFace
from views.backpack.art.item_icons import icon_for
from views.backpack.scene import Offer, PackScene, Prospect


class Remark(NamedTuple):
    """A few words, and the colour of the theme that they are written in."""

    words: str
    ink: str


@lru_cache(maxsize=4)
def badges_of(level: Level) -> dict[ItemTwist, BlockBadge]:
    """The badge of each set, and then of each group that is kept apart."""
    apart = [twist for twist in level.groups if twist not in level.sets]
    badges: dict[ItemTwist, BlockBadge] = {each: set_badge(n) for n, each in enumerate(level.sets)}
    return badges | {each: apart_badge(n, each.name) for n, each in enumerate(apart)}


def face_of(level: Level, item: int, pack: int | None, *, rates: bool = False) -> BlockFace:
    """What is printed on an item's block where it lies."""
    thing = level.items[item]
    value = thing.value if pack is None else level.travellers[pack].value_of(thing)
    return BlockFace(
        float(thing.weight),
        RARITIES.index(thing.rarity),
        icon_for(thing.name),
        worth(thing.value),
        thing.name,
        _short_weight(thing.weight),
        "×2" if value != thing.value else "",
        f"{_rate(thing._replace(value=value))}/kg" if rates else "",
        badges_of(level)[thing.twist] if thing.twist else None,
        thing.required,
    )


def describe(item: Treasure) -> str:
    """For example ``Iron Sword: 5.5 kg, worth 60, 10.9 per kg, Rare``."""
    figures = f"{kg(item.weight)}, worth {worth(item.value)}, {_rate(item)} per kg"
    parts = [f"{item.name}: {figures}", item.rarity]
    if isinstance(item.twist, ItemSet):
        parts.append(f"part of {item.twist.name}")
    elif item.twist:
        parts.append(f"kept apart as {item.twist.name}")
    return ", ".join([*parts, "required"] if item.required else parts)


def rule_of(level: Level, twist: ItemTwist) -> str:
    """A twist in one line."""
    if not isinstance(twist, ItemSet):
        return f"{twist.name}: never in the same pack"
    if (count := len(level.groups[twist])) == 2:
        return f"{twist.name}: both in one pack, +{worth(twist.bonus)}"
    return f"{twist.name}: all {count} in one pack, +{worth(twist.bonus)}"


def knack_of(traveller: Traveller) -> str:
    """A traveller's twist in one line, if there is one."""
    return f"{traveller.doubles} counts ×2" if traveller.doubles else ""


def remark_on(level: Level, pack: int, scene: PackScene) -> Remark:
    """What is said beside a bag: of the item on offer, or else of its sets or its room."""
    if scene.offer:
        return _on_offer(level, scene.offer)
    if scene.sets:
        return Remark(", ".join(f"{each.name} {signed(each.bonus)}" for each in scene.sets), "gold")
    free = level.travellers[pack].capacity - scene.weight
    return Remark(f"{digits(free)} kg free" if free else "Full", "muted")


def _on_offer(level: Level, offer: Offer) -> Remark:
    if offer.spare < 0 and offer.prospect is Prospect.REFUSED:
        return Remark(f"OVER CAPACITY by {digits(-offer.spare)} kg", "error")
    if offer.spare < 0:
        return Remark(f"{digits(-offer.spare)} kg too heavy", "error")
    if offer.rival is not None:
        return Remark(f"Not with {level.items[offer.rival].name}", "error")
    if offer.prospect is Prospect.HINTED:
        return Remark("Hint: put it here", "gold")
    if offer.completes:
        return Remark(f"{offer.completes.name} complete: {signed(offer.gain)}", "good")
    if offer.spare:
        return Remark(f"{digits(offer.spare)} kg to spare: {signed(offer.gain)}", "good")
    return Remark(f"Fits exactly: {signed(offer.gain)}", "good")


def _short_weight(weight: Decimal) -> str:
    """``9 kg`` or ``0.5 kg``, but ``35 g`` and ``352 g``."""
    return (
        f"{digits(1000 * weight)} g" if weight < 1 and 10 * weight % 1 else f"{digits(weight)} kg"
    )


def _rate(item: Treasure) -> str:
    if not item.weight and item.value:
        return "∞"
    rate = float(value_per_kg(item))
    return worth(round(rate, 0 if rate >= 100 else 1 if rate >= 1 else 3))
