"""The twist column: ``set Regalia 40`` or ``apart Fire`` on an item, ``double Rare`` on a pack."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from models.backpack.level_file import cells, shapes
from models.backpack.level_file.numbers import DecimalMark, is_blank, is_numeric, write_number
from models.backpack.rules.item import RARITIES
from models.backpack.rules.level import (
    MOST_TWISTED_ITEMS,
    MOST_TWISTED_PACKS,
    ApartGroup,
    GapGroup,
    ItemSet,
    ItemTwist,
    Level,
    Traveller,
    Treasure,
)
from models.files.safe_text import check_length, quote, tidy
from models.words import either, tr, tr_noop

_LONGEST_TWIST = 300
_TWIST = re.compile(r"(set|apart|gap|double)s?(?:(?: ?[:=] ?| )(.*))?", re.IGNORECASE)
_ANOTHER = re.compile(
    r"(?:[;,/&+\d]|\band) ?\b(?:set|apart|gap|double) \S|\S (?:apart|double) \S|\S set .+ \d+$",
    re.IGNORECASE,
)


def read_item_twist(text: str, mark: DecimalMark = DecimalMark.LIKELY_POINT) -> ItemTwist | None:
    """The twist in an item's cell, if there is one. Raises ValueError."""
    match _split(text):
        case None:
            return None
        case "apart", name if name:
            return ApartGroup(check_length(name))
        case "apart", _:
            raise ValueError(tr("“apart” needs the name of a group, as in “apart Fire”"))
        case "gap", name if name:
            return GapGroup(check_length(name))
        case "gap", _:
            raise ValueError(tr("“gap” needs the name of a group, as in “gap Fire”"))
        case "set", words:
            name, _, bonus = words.rpartition(" ")
            if not is_numeric(bonus) or not name:
                raise ValueError(tr("a set needs a name and then a bonus, as in “set Regalia 40”"))
            return ItemSet(check_length(name), cells.read_value(bonus, mark, tr_noop("bonus")))
    raise ValueError(tr("only a traveller can double; an item's twist is “set”, “apart” or “gap”"))


def read_doubling(text: str) -> str:
    """The rarity that a traveller's cell doubles, or nothing. Raises ValueError."""
    match _split(text):
        case None:
            return ""
        case "double", word:
            for rarity in RARITIES:
                if word.lower() in (rarity.lower(), f"{rarity.lower()}s"):
                    return rarity
            raise ValueError(
                tr("“double” needs a rarity after it: {rarities}", rarities=either(RARITIES))
            )
    raise ValueError(
        tr("only an item can be in a set or kept apart; a traveller's twist is “double”")
    )


def write_twist(thing: Traveller | Treasure) -> str:
    """The cell for an item's or a traveller's twist."""
    match thing:
        case Traveller(doubles=rarity) if rarity:
            return f"double {rarity}"
        case Treasure(twist=ItemSet(name, bonus)):
            return f"set {name} {write_number(bonus)}"
        case Treasure(twist=ApartGroup(name)):
            return f"apart {name}"
        case Treasure(twist=GapGroup(name)):
            return f"gap {name}"
    return ""


def level_from(things: Sequence[Traveller | Treasure]) -> Level:
    """The level of these rows. A group's name may be in any case, and is spelt as it first was."""
    spellings: dict[tuple[type, str], str] = {}
    items = []
    for item in (thing for thing in things if isinstance(thing, Treasure)):
        twist = item.twist
        if twist:
            name = spellings.setdefault((type(twist), twist.name.casefold()), twist.name)
            twist = replace(twist, name=name)
        items.append(item._replace(twist=twist))
    return Level(tuple(thing for thing in things if isinstance(thing, Traveller)), tuple(items))


def faults(things: Sequence[Traveller | Treasure]) -> dict[int, str]:
    """What is wrong with the twists and shapes of some rows together, by the row at fault."""
    if not level_from(things).twisted:
        return shapes.faults(things)
    found = dict(_set_faults(things))
    for kind, most, cause in (
        (Traveller, MOST_TWISTED_PACKS, tr_noop("a level with twists has at most {most} packs")),
        (Treasure, MOST_TWISTED_ITEMS, tr_noop("a level with twists has at most {most} items")),
    ):
        rows = [number for number, thing in enumerate(things) if isinstance(thing, kind)]
        if len(rows) > most:
            found[rows[most]] = tr(cause, most=most)
    return found | shapes.faults(things)


def _set_faults(things: Sequence[Traveller | Treasure]) -> Iterator[tuple[int, str]]:
    """The rows of sets that have one item, or whose items disagree about the bonus."""
    sets = {
        number: thing.twist
        for number, thing in enumerate(things)
        if isinstance(thing, Treasure) and isinstance(thing.twist, ItemSet)
    }
    sizes = Counter(each.name.casefold() for each in sets.values())
    firsts: dict[str, ItemSet] = {}
    for number, each in sets.items():
        first = firsts.setdefault(each.name.casefold(), each)
        name = quote(each.name)
        if sizes[each.name.casefold()] == 1:
            yield number, tr("the set {name} has no other item, and needs two or more", name=name)
        elif each.bonus != first.bonus:
            here = write_number(each.bonus)
            above = write_number(first.bonus)
            yield (
                number,
                tr(
                    "the set {name} has a bonus of {here} here, but of {above} above",
                    name=name,
                    here=here,
                    above=above,
                ),
            )


def _split(text: str) -> tuple[str, str] | None:
    """A twist's kind and the words after it; None for an empty cell."""
    if is_blank(text) or cells.is_no(text):
        return None
    if len(text) > _LONGEST_TWIST:
        raise ValueError(tr("the twist {text} is too long", text=quote(text)))
    if not (found := _TWIST.fullmatch(" ".join(tidy(text).split()))):
        raise ValueError(
            tr(
                "{text} is not a twist; write “set Regalia 40”, “apart Fire” or “double Common”",
                text=quote(text),
            )
        )
    if _ANOTHER.search(words := found[2] or ""):
        raise ValueError(tr("a row has at most one twist"))
    return found[1].lower(), words
