"""How a weight or a capacity is read. Each reader raises ValueError with the cause."""

from decimal import Decimal

from models.backpack.level import MOST_CAPACITY
from models.backpack.level_file.numbers import DecimalMark, read_amount, thousandths, unit_of
from models.files.safe_text import quote

KILOGRAMS = frozenset({"kg", "kgs", "kilo", "kilos", "kilogram", "kilograms", "kilogrammes"})
GRAMS = frozenset({"g", "gr", "gram", "grams", "gramm", "gramme", "grammes"})


def read_weight(
    text: str, unit: str = "kg", mark: DecimalMark = DecimalMark.LIKELY_POINT
) -> Decimal:
    """A weight in kg. ``unit`` is for a number that has none of its own."""
    return _kilograms(text, "weight", unit, mark)


def read_capacity(
    text: str, unit: str = "kg", mark: DecimalMark = DecimalMark.LIKELY_POINT
) -> Decimal:
    """A pack's capacity in kg, written like a weight."""
    capacity = _kilograms(text, "capacity", unit, mark)
    if not 0 < capacity <= MOST_CAPACITY:
        raise ValueError(
            f"the capacity {quote(text)} must be more than 0 and at most {MOST_CAPACITY:,} kg"
        )
    return capacity


def _kilograms(text: str, what: str, unit: str, mark: DecimalMark) -> Decimal:
    """A weight or capacity in kg."""
    unit = unit_of(text) or unit.lower()
    # Nobody weighs to a thousandth of a gram, so the point in "2.000 g" proves nothing.
    if unit in GRAMS and mark is DecimalMark.LIKELY_POINT:
        mark = DecimalMark.UNKNOWN
    number, _ = read_amount(text, what, mark)
    if unit in GRAMS:
        number /= 1000
    elif unit not in KILOGRAMS:
        raise ValueError(f"the {what} {quote(text)} is in {quote(unit)}; give it in kg or g")
    if (weight := thousandths(number, what, text)) is None:
        raise ValueError(f"the {what} {quote(text)} is finer than a gram")
    return weight
