"""What the blocks, the legend and the packs say about a level."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from models.backpack.rules.item import RARITIES
from models.backpack.rules.level import GapGroup, ItemSet, ItemTwist, Level, Traveller, Treasure
from models.backpack.rules.order import value_per_kg
from models.backpack.rules.wording import kg, signed, worth
from models.words import plural, tr
from views.backpack.art.badges import BlockBadge, apart_badge, gap_badge, set_badge
from views.backpack.art.block import BlockFace
from views.backpack.art.item_icons import icon_for
from views.backpack.scene import Accent, Offer, PackScene, Prospect
from views.look.theme import CHALKBOARD


class Remark(NamedTuple):
    """A few words, and the colour of the theme that they are written in."""

    words: str
    ink: str


@lru_cache(maxsize=4)
def badges_of(level: Level) -> dict[ItemTwist, BlockBadge]:
    """The badge of each set, and then of each group that is kept apart."""
    apart = [twist for twist in level.groups if twist not in level.sets]
    badges: dict[ItemTwist, BlockBadge] = {each: set_badge(n) for n, each in enumerate(level.sets)}
    for number, group in enumerate(apart):
        badge = gap_badge if isinstance(group, GapGroup) else apart_badge
        badges[group] = badge(number, group.name)
    return badges


def sign_of(accent: Accent) -> BlockBadge:
    """An accent's icon on its colour, which is that of the dark theme: it lies on an item."""
    return BlockBadge(accent.icon, getattr(CHALKBOARD, accent.ink).rgb())


def face_of(level: Level, item: int, pack: int | None, *, rates: bool = False) -> BlockFace:
    """What is printed on an item's block where it lies."""
    thing = level.items[item]
    value = thing.value if pack is None else level.travellers[pack].value_of(thing)
    return BlockFace(
        float(thing.weight),
        RARITIES.index(thing.rarity),
        icon_for(thing.name),
        worth(thing.value),
        thing.label,
        _short_weight(thing.weight),
        "×2" if value != thing.value else "",
        tr("{rate}/kg", rate=_rate(thing._replace(value=value))) if rates else "",
        badges_of(level)[thing.twist] if thing.twist else None,
        thing.required,
    )


def rarity_name(rarity: str) -> str:
    """What the player reads for a rarity's key."""
    return (tr("Common"), tr("Rare"), tr("Legendary"))[RARITIES.index(rarity)]


def describe(item: Treasure) -> str:
    """For example ``Iron Sword: 5.5 kg, worth 60, 10.9 per kg, Rare``."""
    figures = {"weight": kg(item.weight), "value": worth(item.value), "rate": _rate(item)}
    if item.shape:
        summary = tr("{name}, worth {value}", name=item.label, value=worth(item.value))
    else:
        summary = tr("{name}: {weight}, worth {value}, {rate} per kg", name=item.label, **figures)
    parts = [summary, rarity_name(item.rarity)]
    if isinstance(item.twist, ItemSet):
        parts.append(tr("part of {set}", set=item.twist.label))
    elif item.twist:
        parts.append(tr("kept apart as {group}", group=item.twist.label))
    return ", ".join([*parts, tr("required")] if item.required else parts)


def rule_of(level: Level, twist: ItemTwist) -> str:
    """A twist in one line."""
    if isinstance(twist, GapGroup):
        return tr("{group}: no two side by side", group=twist.label)
    if not isinstance(twist, ItemSet):
        return tr("{group}: no two in one bag", group=twist.label)
    fields = {"set": twist.label, "gain": signed(twist.bonus)}
    if (count := len(level.groups[twist])) == 2:
        return tr("{set}: {gain} if both are in one bag", **fields)
    return tr("{set}: {gain} if all {number} are in one bag", number=count, **fields)


def knack_of(traveller: Traveller) -> str:
    """A traveller's twist in one line, if there is one."""
    if not traveller.doubles:
        return ""
    name = traveller.label
    return (
        tr("{traveller} doubles Common things (worth under 50)", traveller=name),
        tr("{traveller} doubles Rare things (worth 50 to under 80)", traveller=name),
        tr("{traveller} doubles Legendary things (worth 80 or more)", traveller=name),
    )[RARITIES.index(traveller.doubles)]


def squares_free(traveller: Traveller, scene: PackScene) -> str:
    """The room in a bag with a shape, where each square stands for 1 kg."""
    free = int(traveller.capacity - scene.weight)
    return plural(free, "{count} square free", "{count} squares free") if free else tr("Full")


def remark_on(level: Level, pack: int, scene: PackScene) -> Remark:
    """What is said beside a bag: of the item on offer, or else of its sets or its room."""
    if scene.offer:
        return _on_offer(level, scene.offer)
    if scene.sets:
        return Remark(
            ", ".join(f"{each.label} {signed(each.bonus)}" for each in scene.sets),
            "gold",
        )
    free = level.travellers[pack].capacity - scene.weight
    return Remark(tr("{weight} free", weight=kg(free)) if free else tr("Full"), "muted")


def _on_offer(level: Level, offer: Offer) -> Remark:
    weight = kg(abs(offer.spare))
    gain = signed(offer.gain)
    if offer.spare < 0 and offer.prospect is Prospect.REFUSED:
        return Remark(tr("OVER CAPACITY by {weight}", weight=weight), "error")
    if offer.spare < 0:
        return Remark(tr("{weight} too heavy", weight=weight), "error")
    if offer.rival is not None:
        return Remark(tr("Not with {name}", name=level.items[offer.rival].label), "error")
    if offer.prospect is Prospect.HINTED:
        return Remark(tr("Hint: put it here"), "gold")
    if offer.completes:
        return Remark(tr("{set} complete: {gain}", set=offer.completes.label, gain=gain), "good")
    if offer.spare:
        return Remark(tr("{weight} to spare: {gain}", weight=weight, gain=gain), "good")
    return Remark(tr("Fits exactly: {gain}", gain=gain), "good")


def _short_weight(weight: Decimal) -> str:
    """``9 kg`` or ``0.5 kg``, but ``35 g`` and ``352 g``."""
    if weight < 1 and 10 * weight % 1:
        return tr("{weight} g", weight=int(1000 * weight))
    return kg(weight)


def _rate(item: Treasure) -> str:
    if not item.weight and item.value:
        return "∞"
    rate = float(value_per_kg(item))
    return worth(round(rate, 0 if rate >= 100 else 1 if rate >= 1 else 3))
