"""Tell a spreadsheet's total row from an item that happens to be called Total."""

import re
from collections.abc import Sequence
from decimal import Decimal

from models.backpack.level_file.checks import Thing
from models.backpack.level_file.vocabulary import TOTAL
from models.backpack.rules.level import Traveller

_TOTAL = re.compile(
    rf"(?:(?:grand|sub)[ -]?)?(?:{'|'.join(TOTAL)})\b|\w[\w ]{{0,200}} totals?:?$|all$",
    re.IGNORECASE,
)


def is_total_name(name: str) -> bool:
    """Whether a total row might go by this name. It often has none."""
    return not name or bool(_TOTAL.match(name))


def is_total(thing: Thing, *groups: Sequence[Thing]) -> bool:
    """Whether it is named like a total, and is the sum of any of these groups."""
    return is_total_name(thing.name) and any(adds_up(thing, group) for group in groups)


def adds_up(total: Thing, things: Sequence[Thing]) -> bool:
    """Whether its kg and its value are the sums of theirs, but for rounding to the gram."""
    kg, value = _figures(total)
    parts = list(map(_figures, things))
    near = abs(kg - sum(part[0] for part in parts)) <= Decimal("0.0005") * len(parts)
    return bool(parts) and near and value == sum(part[1] for part in parts)


def escape(name: str, mistaken: bool) -> str:
    """Put ``'`` before a name that would be mistaken for a total, or that looks escaped."""
    return "'" + name if mistaken or unescape(name) != name else name


def unescape(name: str) -> str:
    """Take off the ``'`` that `escape` put on, and no other."""
    bare = name.lstrip("'")
    return name[1:] if bare and bare != name and is_total_name(bare) else name


def _figures(thing: Thing) -> tuple[Decimal, Decimal]:
    if isinstance(thing, Traveller):
        return thing.capacity, Decimal(0)
    return thing.weight, thing.value
