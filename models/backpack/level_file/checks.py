"""Travellers and items together: the level that they make, and what is wrong with it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from models.backpack.rules import level as rules
from models.backpack.rules.level import GapGroup, ItemSet, Level, Traveller, Treasure
from models.backpack.rules.wording import digits
from models.files.safe_text import quote
from models.words import tr, tr_noop

Thing = Traveller | Treasure
TOO_MANY_ITEMS = tr_noop("a list has at most {most} items")
_LIMITS = (
    (Traveller, rules.MOST_PACKS, tr_noop("a list has at most {most} packs")),
    (Treasure, rules.MOST_ITEMS, TOO_MANY_ITEMS),
)
_TWISTED_LIMITS = (
    (Traveller, rules.MOST_TWISTED_PACKS, tr_noop("a level with twists has at most {most} packs")),
    (Treasure, rules.MOST_TWISTED_ITEMS, tr_noop("a level with twists has at most {most} items")),
)
_SHAPED_LIMITS = (
    (Traveller, rules.MOST_SHAPED_PACKS, tr_noop("a level with shapes has at most {most} packs")),
    (Treasure, rules.MOST_SHAPED_ITEMS, tr_noop("a level with shapes has at most {most} items")),
)


def level_from(things: Sequence[Thing]) -> Level:
    """The level of these rows. A group's name may be in any case, and is spelt as it first was."""
    spellings: dict[tuple[type, str], str] = {}
    items = []
    for item in (thing for thing in things if isinstance(thing, Treasure)):
        if twist := item.twist:
            name = spellings.setdefault((type(twist), twist.name.casefold()), twist.name)
            twist = replace(twist, name=name)
        items.append(item._replace(twist=twist))
    return Level(tuple(thing for thing in things if isinstance(thing, Traveller)), tuple(items))


def faults(things: Sequence[Thing]) -> dict[int, str]:
    """What is wrong with some rows that are each sound, by the place of the row at fault."""
    level = level_from(things)
    shaped = any(thing.shape for thing in things)
    found = dict(_set_faults(things))
    for place, thing in enumerate(things):
        if shaped and not thing.shape:
            found[place] = tr("this row has no shape, and if one row has a shape then all must")
        elif not shaped and isinstance(thing, Treasure) and isinstance(thing.twist, GapGroup):
            found[place] = tr("“gap” is only for a level with shapes; without them, use “apart”")
    if shaped and not level.travellers:
        found[0] = tr("a level with shapes needs a traveller, with a capacity and a bag's shape")
    limits = _SHAPED_LIMITS if shaped else _TWISTED_LIMITS if level.twisted else _LIMITS
    for kind, most, cause in limits:
        places = [place for place, thing in enumerate(things) if isinstance(thing, kind)]
        if len(places) > most:
            found[places[most]] = tr(cause, most=most)
    return found


def _set_faults(things: Sequence[Thing]) -> Iterator[tuple[int, str]]:
    """The rows of sets that have one item, or whose items disagree about the bonus."""
    sets = {
        place: thing.twist
        for place, thing in enumerate(things)
        if isinstance(thing, Treasure) and isinstance(thing.twist, ItemSet)
    }
    sizes = Counter(each.name.casefold() for each in sets.values())
    bonuses: dict[str, str] = {}
    for place, each in sets.items():
        name = quote(each.name)
        here = digits(each.bonus)
        above = bonuses.setdefault(each.name.casefold(), here)
        if sizes[each.name.casefold()] == 1:
            yield place, tr("the set {name} has no other item, and needs two or more", name=name)
        elif here != above:
            cause = tr_noop("the set {name} has a bonus of {here} here, but of {above} above")
            yield place, tr(cause, name=name, here=here, above=above)
