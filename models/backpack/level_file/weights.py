"""How a weight or a capacity is read. Each reader raises ValueError with the cause."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from models.backpack.level_file.numbers import (
    DecimalMark,
    cell_fault,
    read_amount,
    thousandths,
    unit_of,
)
from models.backpack.level_file.vocabulary import KG_IN
from models.backpack.rules.level import MOST_CAPACITY
from models.files.safe_text import quote
from models.words import tr_noop

_GRAM = Fraction(1, 1000)
METRIC = frozenset(word for word, kg in KG_IN.items() if kg in (1, _GRAM))

_TWO_UNITS = re.compile(r"(\d+ ?[a-z]+)\.?,? ?(\d[\d./ ]*[a-z]+\.?)")
_FRACTION = re.compile(r"(?:(\d{1,9})[ -])?(\d{1,9})[/⁄]([1-9]\d{0,8}) ?([a-z]*)\.?")
_LONGEST = 60


def read_weight(
    text: str, unit: str = "kg", mark: DecimalMark = DecimalMark.LIKELY_POINT
) -> Decimal:
    """A weight in kg, to the nearest gram. ``unit`` is for a number that has none of its own."""
    return _to_the_gram(text, tr_noop("weight"), unit, mark)


def read_capacity(
    text: str, unit: str = "kg", mark: DecimalMark = DecimalMark.LIKELY_POINT
) -> Decimal:
    """A pack's capacity in kg, written like a weight."""
    capacity = _to_the_gram(text, tr_noop("capacity"), unit, mark)
    if not 0 < capacity <= MOST_CAPACITY:
        cause = tr_noop("the {what} {text} must be more than 0 and at most {most:,} kg")
        raise cell_fault(cause, "capacity", text, most=MOST_CAPACITY)
    return capacity


def is_rounded(text: str, unit: str, mark: DecimalMark) -> bool:
    """Whether a weight that reads is finer than a gram."""
    return thousandths(_kilograms(text, "weight", unit, mark), "weight", text) is None


def _to_the_gram(text: str, what: str, unit: str, mark: DecimalMark) -> Decimal:
    """A weight or capacity in kg. Half a gram rounds up."""
    grams = int(_kilograms(text, what, unit, mark) / _GRAM + Fraction(1, 2))
    return thousandths(grams * _GRAM, what, text) or Decimal(0)


def _kilograms(text: str, what: str, unit: str, mark: DecimalMark) -> Fraction:
    """The exact kg in ``5.5``, ``700 g``, ``2 lb 4 oz``, ``1 1/2 lb.`` or ``½ lb``."""
    spelt = re.sub(
        "[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text[:_LONGEST]
    )
    spelt = " ".join(spelt.lower().split())
    if (parts := _TWO_UNITS.fullmatch(spelt)) and unit_of(parts[1]) in KG_IN:
        return sum((_kilograms(part, what, unit, mark) for part in parts.groups()), Fraction(0))
    fraction = _FRACTION.fullmatch(spelt)
    unit = (fraction[4] if fraction else unit_of(text)) or unit.lower().rstrip(".")
    if fraction:
        number = int(fraction[1] or 0) + Fraction(int(fraction[2]), int(fraction[3]))
    else:
        # Nobody weighs to a thousandth of a gram, so the point in "2.000 g" proves nothing.
        unsure = KG_IN.get(unit) == _GRAM and mark is DecimalMark.LIKELY_POINT
        number, _ = read_amount(text, what, DecimalMark.UNKNOWN if unsure else mark)
    if unit not in KG_IN:
        cause = tr_noop("the {what} {text} is in {unit}; give it in kg, g, lb or oz")
        raise cell_fault(cause, what, text, unit=quote(unit))
    return number * KG_IN[unit]
