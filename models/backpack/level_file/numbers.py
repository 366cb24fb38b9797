"""Weights and values as people write them. Each reader raises ValueError with the cause."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from models.backpack.level_file.vocabulary import GP_IN, KG_IN, MONEY
from models.backpack.rules.level import MOST_CAPACITY
from models.files.safe_text import narrow, quote
from models.words import tr, tr_noop

GRAM = Fraction(1, 1000)
_MOST = 10**9
_LONGEST = 60
_VALUE = tr_noop("value")
_SIGNS = "$€£¥₹₽₩"
_AMOUNT = re.compile(
    rf"(?P<sign>[-−–+]?) ?(?P<before>(?:r|us)?\$|[{_SIGNS}]?) ?"
    r"(?P<digits>[.,]?\d(?:[\d.,'’ ]*\d)?\.?)"
    rf"(?:e(?P<power>[-+]?\d+))? ?(?P<after>[^\W\d]+|[{_SIGNS}%]|)\.?"
)
_FRACTION = re.compile(r"(?:(\d+)[ -])?(\d+)[/⁄]([0-9]+) ?([a-z]*)\.?")
_TWO_UNITS = re.compile(rf"(\d+ ?(?:{'|'.join(KG_IN)}))\.?,? ?(\d[\d./⁄ ]*[a-z]+\.?)")
_UNREADABLE = re.compile(r"[-+]?(?:nan|inf|infinity|\d{20}.*)")
_EITHER_WAY = re.compile(r"(?!0)(\d{1,3})[.,](\d{3})")
_GROUPED = re.compile(r"(?!0)\d{1,3}([.,'’ ])(?:\d{2,3}\1)*\d{3}")


class DecimalMark(Enum):
    """What is known of a file's decimal mark, which settles numbers like 1,500 and 1.500.

    LIKELY_POINT reads 1.500 as one and a half, and refuses 1,500. UNKNOWN refuses both.
    """

    POINT = "."
    COMMA = ","
    LIKELY_POINT = "likely"
    UNKNOWN = "unknown"


_USUAL = DecimalMark.LIKELY_POINT


def read_weight(text: str, unit: str = "kg", mark: DecimalMark = _USUAL) -> Decimal:
    """A weight in kg, to the nearest gram. ``unit`` is for a number that has none of its own."""
    cell = _Cell(tr_noop("weight"), text)
    return cell.rounded(cell.kilograms(unit, mark))


def read_capacity(text: str, unit: str = "kg", mark: DecimalMark = _USUAL) -> Decimal:
    """A pack's capacity in kg, written like a weight."""
    cell = _Cell(tr_noop("capacity"), text)
    capacity = cell.rounded(cell.kilograms(unit, mark))
    if not 0 < capacity <= MOST_CAPACITY:
        cause = tr_noop("the {what} {text} must be more than 0 and at most {most:,} kg")
        raise cell.error(cause, most=MOST_CAPACITY)
    return capacity


def read_value(text: str, mark: DecimalMark = _USUAL, what: str = _VALUE) -> Decimal:
    """An item's value or a set's bonus. Coins are counted in gold pieces."""
    cell = _Cell(what, text)
    unit = unit_of(text)
    value = cell.number(mark) * GP_IN.get(unit, 1)
    if unit and unit not in MONEY and unit not in GP_IN:
        raise cell.error(tr_noop("the {what} {text} is not a plain number"))
    if _is_too_fine(value):
        raise cell.error(tr_noop("the {what} {text} has more than three decimals"))
    return cell.rounded(value)


def is_rounded(weight: str, unit: str, mark: DecimalMark) -> bool:
    """Whether a weight that reads is finer than a gram."""
    return _is_too_fine(_Cell("weight", weight).kilograms(unit, mark))


def is_numeric(text: str) -> bool:
    """Whether a cell is meant as a number, even one that will be refused."""
    spelt = _spelt(text)
    return any(form.fullmatch(spelt) for form in (_AMOUNT, _FRACTION, _TWO_UNITS, _UNREADABLE))


def unit_of(text: str) -> str:
    """The unit or currency written with a number, if any."""
    found = _AMOUNT.fullmatch(_spelt(text))
    return found["before"] + found["after"] if found else ""


def decimal_mark(cells: Iterable[str], otherwise: DecimalMark) -> DecimalMark:
    """The decimal mark that these numbers show, or ``otherwise`` if they show none."""
    amounts = filter(None, (_AMOUNT.fullmatch(_spelt(text)) for text in cells))
    marks = {_shown_mark(found["digits"]) for found in amounts} - {""}
    if not marks:
        return otherwise
    return DecimalMark(marks.pop()) if len(marks) == 1 else DecimalMark.UNKNOWN


class _Cell(NamedTuple):
    """The text of a number, and what a message calls its column."""

    what: str
    text: str

    def error(self, cause: str, **fields: object) -> ValueError:
        return ValueError(tr(cause, what=tr(self.what), text=quote(self.text), **fields))

    def kilograms(self, unit: str, mark: DecimalMark) -> Fraction:
        """The exact kg in ``5.5``, ``700 g``, ``2 lb 4 oz``, ``1 1/2 lb.`` or ``½ lb``."""
        if parts := _TWO_UNITS.fullmatch(_spelt(self.text)):
            large, small = (_Cell(self.what, part).kilograms(unit, mark) for part in parts.groups())
            return large + small
        fraction = _FRACTION.fullmatch(_spelt(self.text))
        unit = (fraction[4] if fraction else unit_of(self.text)) or unit.lower().rstrip(".")
        if fraction and not fraction[3].startswith("0"):  # 3/05 is a date, and 1/0 is nothing.
            number = int(fraction[1] or 0) + Fraction(int(fraction[2]), int(fraction[3]))
        else:
            # Nobody weighs to a thousandth of a gram, so the point in "2.000 g" proves nothing.
            unsure = KG_IN.get(unit) == GRAM and mark is DecimalMark.LIKELY_POINT
            number = self.number(DecimalMark.UNKNOWN if unsure else mark)
        if unit not in KG_IN:
            cause = tr_noop("the {what} {text} is in {unit}; give it in kg, g, lb or oz")
            raise self.error(cause, unit=quote(unit))
        return number * KG_IN[unit]

    def number(self, mark: DecimalMark) -> Fraction:
        """The exact number, whatever unit is written with it."""
        if not self.text.strip():
            raise ValueError(tr("there is no {what}", what=tr(self.what)))
        if len(self.text) > _LONGEST:
            raise self.error(tr_noop("the {what} {text} is too long for a number"))
        if not (found := _AMOUNT.fullmatch(_spelt(self.text))):
            raise self.error(tr_noop("the {what} {text} is not a number"))
        whole, _, part = found["digits"].partition(self._point(found["digits"], mark))
        if not re.fullmatch(r"\d*", part if _GROUPED.fullmatch(whole) else whole + part):
            raise self.error(tr_noop("the {what} {text} is not a number"))
        if abs(power := int(found["power"] or 0)) > _LONGEST:
            raise self.error(tr_noop("the {what} {text} is out of range"))
        number = int(re.sub(r"\D", "", whole) + part) * Fraction(10) ** (power - len(part))
        if number and found["sign"] not in ("", "+"):
            raise self.error(tr_noop("the {what} {text} is negative"))
        return number

    def rounded(self, number: Fraction) -> Decimal:
        """The cell's number to three decimals. A half rounds up."""
        if number > _MOST:
            raise self.error(tr_noop("the {what} {text} is over the limit of 1,000,000,000"))
        return Decimal(int(number * 1000 + Fraction(1, 2))) / 1000

    def _point(self, digits: str, mark: DecimalMark) -> str:
        """The character that parts the whole number from its decimals."""
        if not (found := _EITHER_WAY.fullmatch(digits)):
            return _shown_mark(digits) or "."
        if mark is DecimalMark.UNKNOWN or (mark is DecimalMark.LIKELY_POINT and "," in digits):
            whole, part = found.groups()
            small = f"{whole}.{part}0" if part[-1] != "0" else f"{whole}.{part[:2]}"
            cause = tr_noop("the {what} {text} is ambiguous: write {large} or {small}")
            raise self.error(cause, large=whole + part, small=small)
        return "," if mark is DecimalMark.COMMA else "."


def _spelt(text: str) -> str:
    """A cell in lower case, with plain digits, marks and spaces. A long one ends in ``…``."""
    text = text[:_LONGEST] + "…" if text[_LONGEST:] else text
    text = re.sub("[¼-¾⅐-⅞]", lambda sign: f" {unicodedata.normalize('NFKC', sign[0])} ", text)
    return " ".join(narrow(text).replace("٫", ".").replace("٬", "'").lower().split())


def _is_too_fine(number: Fraction) -> bool:
    """Whether it has more than three decimals, apart from a spreadsheet's noise."""
    return abs(number - round(number, 3)) > min(number / 10**12, Fraction(1, 10**6))


def _shown_mark(digits: str) -> str:
    """The decimal mark that these digits alone prove, or "" if they prove none."""
    marks = re.findall("[.,]", digits)
    if not marks or _EITHER_WAY.fullmatch(digits):
        return ""
    if marks.count(marks[-1]) > 1:  # only a thousands mark comes twice
        return "," if marks[-1] == "." else "."
    return str(marks[-1])
