"""The twist column: ``set Regalia 40`` or ``apart Fire`` on an item, ``double Rare`` on a pack."""

import re

from models.backpack.level_file.cells import is_no
from models.backpack.level_file.numbers import DecimalMark, is_numeric, read_value
from models.backpack.rules.item import RARITIES
from models.backpack.rules.level import (
    ApartGroup,
    GapGroup,
    ItemSet,
    ItemTwist,
    Traveller,
    Treasure,
)
from models.backpack.rules.wording import digits
from models.files.safe_text import check_length, quote, tidy
from models.words import either, tr, tr_noop

_UNKNOWN = tr_noop("{text} is not a twist; write “set Regalia 40”, “apart Fire” or “double Common”")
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
            return ItemSet(check_length(name), read_value(bonus, mark, tr_noop("bonus")))
    raise ValueError(tr("only a traveller can double; an item's twist is “set”, “apart” or “gap”"))


def read_doubling(text: str) -> str:
    """The rarity that a traveller's cell doubles, or nothing. Raises ValueError."""
    match _split(text):
        case None:
            return ""
        case "double", word if (rarity := word.capitalize().removesuffix("s")) in RARITIES:
            return rarity
        case "double", _:
            cause = tr_noop("“double” needs a rarity after it: {rarities}")
            raise ValueError(tr(cause, rarities=either(RARITIES)))
    raise ValueError(
        tr("only an item can be in a set or kept apart; a traveller's twist is “double”")
    )


def write_twist(thing: Traveller | Treasure) -> str:
    """The cell for an item's or a traveller's twist."""
    match thing:
        case Traveller(doubles=rarity) if rarity:
            return f"double {rarity}"
        case Treasure(twist=ItemSet(name, bonus)):
            return f"set {name} {digits(bonus)}"
        case Treasure(twist=ApartGroup(name)):
            return f"apart {name}"
        case Treasure(twist=GapGroup(name)):
            return f"gap {name}"
    return ""


def _split(text: str) -> tuple[str, str] | None:
    """A twist's kind and the words after it; None for an empty cell."""
    if is_no(text):
        return None
    if len(text) > _LONGEST_TWIST:
        raise ValueError(tr("the twist {text} is too long", text=quote(text)))
    if not (found := _TWIST.fullmatch(" ".join(tidy(text).split()))):
        raise ValueError(tr(_UNKNOWN, text=quote(text)))
    if _ANOTHER.search(words := found[2] or ""):
        raise ValueError(tr("a row has at most one twist"))
    return found[1].lower(), words
