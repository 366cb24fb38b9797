"""Tell a spreadsheet's total row from an item that happens to be called Total."""

import re
from collections.abc import Container, Sequence
from decimal import Decimal

from models.backpack.rules.level import Treasure

_TOTAL = re.compile(
    r"(?:(?:grand|sub)[ -]?)?(?:totals?|totale|totaal|sum|summe|somme|suma|gesamt|overall"
    r"|soma|итого|всего|合计|总计)\b"
    r"|\w[\w ]{0,200} totals?:?$|all$",
    re.IGNORECASE,
)


def is_total_name(name: str) -> bool:
    """Whether a total row might go by this name. It often has none."""
    return not name or bool(_TOTAL.match(name))


def total_rows(items: Sequence[Treasure], kept: Container[int]) -> set[int]:
    """The positions of the rows that are named like a total and do add up.

    A total adds the rows above it, those since the last total, or all the others.
    The rows in ``kept`` count as items in later sums, even if they add up.
    """
    totals: set[int] = set()
    above: list[Treasure] = []
    section: list[Treasure] = []
    plain = [item for item in items if not is_total_name(item.name)]
    for place, item in enumerate(items):
        parts = (above, section, plain)
        if is_total_name(item.name) and any(adds_up(item, part) for part in parts):
            totals.add(place)
        if place in totals and place not in kept:
            section = []
        else:
            above.append(item)
            section.append(item)
    return totals


def adds_up(total: Treasure, items: Sequence[Treasure]) -> bool:
    """Whether its weight and its value are the sums of theirs, but for rounding to the gram."""
    weight = sum(item.weight for item in items)
    value = sum(item.value for item in items)
    rounding = Decimal("0.0005") * len(items)
    return bool(items) and total.value == value and abs(total.weight - weight) <= rounding


def escape(name: str, mistaken: bool) -> str:
    """Put ``'`` before a name that would be mistaken for a total, or that looks escaped."""
    return "'" + name if mistaken or unescape(name) != name else name


def unescape(name: str) -> str:
    """Take off the ``'`` that `escape` put on, and no other."""
    bare = name.lstrip("'")
    return name[1:] if bare and bare != name and is_total_name(bare) else name
