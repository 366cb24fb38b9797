"""What one cell of an item list may hold. Each reader raises ValueError with the cause."""

import re
from collections.abc import Iterable
from decimal import Decimal
from enum import Enum
from fractions import Fraction

from models.backpack.level import MOST_CAPACITY
from models.files.safe_text import check_length, narrow, quote, tidy

MOST_AMOUNT = 10**9
"""The largest weight in kg, and the largest value."""

KILOGRAMS = frozenset({"kg", "kgs", "kilo", "kilos", "kilogram", "kilograms", "kilogrammes"})
GRAMS = frozenset({"g", "gr", "gram", "grams", "gramm", "gramme", "grammes"})

_MONEY_SIGNS = "$€£¥₹₽₩"
_MONEY = frozenset(
    {"", *_MONEY_SIGNS, "usd", "eur", "gbp", "chf", "kr", "gp", "gold", "coins", "pts", "points"}
)
_YES = frozenset({"yes", "y", "true", "1", "x", "✓", "✔", "required", "ja", "oui", "sí", "wahr"})
_NO = frozenset({"no", "n", "false", "0", "optional", "nein", "non", "falsch"})
_BLANK = frozenset({"", "-", "–", "—", "n/a", "na", "none", "null"})
_LONGEST_NUMBER = 60
_AMOUNT = re.compile(
    rf"(?P<sign>[-−–+]?) ?(?P<before>[{_MONEY_SIGNS}]?) ?(?P<digits>[.,]?\d(?:[\d.,'’ ]*\d)?\.?)"
    rf"(?:e(?P<power>[-+]?\d+))? ?(?P<after>[^\W\d]+|[{_MONEY_SIGNS}%]|)\.?"
)
_NEARLY_NUMBER = re.compile(r"[-+]?(?:nan|inf|infinity)|[-+]?\d{20}.*")
_EITHER_WAY = re.compile(r"(?!0)\d{1,3}[.,]\d{3}")
_GROUPED = re.compile(r"(?!0)\d{1,3}([.,'’ ])(?:\d{2,3}\1)*\d{3}")


class DecimalMark(Enum):
    """What is known of a file's decimal mark, which settles numbers like 1,500 and 1.500.

    LIKELY_POINT reads 1.500 as one and a half, and refuses 1,500. UNKNOWN refuses both.
    """

    POINT = "."
    COMMA = ","
    LIKELY_POINT = "likely"
    UNKNOWN = "unknown"


def read_name(text: str) -> str:
    """A name, on one line and with single spaces."""
    name = re.sub(r"\s\s+|[^\S ]", " ", tidy(text).strip())
    if not name:
        raise ValueError("there is no name")
    return check_length(name)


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
        limit = f"more than 0 and at most {MOST_CAPACITY:,} kg"
        raise ValueError(f"the capacity {quote(text)} must be {limit}")
    return capacity


def read_value(text: str, mark: DecimalMark = DecimalMark.LIKELY_POINT) -> Decimal:
    """An item's value, perhaps with a currency."""
    number, unit = _amount(text, "value", mark)
    if unit not in _MONEY:
        raise ValueError(f"the value {quote(text)} is not a plain number")
    return _thousandths(number, f"the value {quote(text)}", "has more than three decimals")


def read_yes_no(text: str) -> bool:
    """Yes or no; an empty cell is no."""
    if not is_blank(text) and not is_yes_no(text):
        raise ValueError(f"“required” must be yes or no, not {quote(text)}")
    return text.strip().lower() in _YES


def write_number(number: Decimal) -> str:
    """A number in full, with no exponent and no trailing zeros."""
    text = format(number, "f")
    return text.rstrip("0").rstrip(".") if "." in text else text


def is_blank(text: str) -> bool:
    """Whether a cell is empty, or holds only a stand-in such as a dash."""
    return text.strip().lower() in _BLANK


def is_yes_no(text: str) -> bool:
    """Whether a cell says yes or no."""
    return text.strip().lower() in _YES or text.strip().lower() in _NO


def is_numeric(text: str) -> bool:
    """Whether a cell is meant as a number, even one that will be refused."""
    return bool(_match(text) or _NEARLY_NUMBER.fullmatch(text[:_LONGEST_NUMBER].lower()))


def unit_of(text: str) -> str:
    """The unit or currency written with a number, if any."""
    found = _match(text)
    return found["before"] + found["after"] if found else ""


def decimal_mark(cells: Iterable[str], otherwise: DecimalMark) -> DecimalMark:
    """The decimal mark that these numbers show, or ``otherwise`` if they show none."""
    marks = {_shown_mark(found["digits"]) for found in map(_match, cells) if found} - {""}
    if not marks:
        return otherwise
    return DecimalMark(marks.pop()) if len(marks) == 1 else DecimalMark.UNKNOWN


def _match(text: str) -> re.Match[str] | None:
    """The parts of an amount: sign, currency, digits, power of ten and unit."""
    if len(text) > _LONGEST_NUMBER:
        return None
    return _AMOUNT.fullmatch(" ".join(narrow(text).lower().split()))


def _shown_mark(digits: str) -> str:
    """The decimal mark that these digits alone prove, or "" if they prove none."""
    marks = re.findall("[.,]", digits)
    if not marks or _EITHER_WAY.fullmatch(digits):
        return ""
    if marks.count(marks[-1]) > 1:  # only a thousands mark comes twice
        return "," if marks[-1] == "." else "."
    return str(marks[-1])


def _amount(text: str, what: str, mark: DecimalMark) -> tuple[Fraction, str]:
    """The exact number in a cell, and the unit written with it."""
    if is_blank(text):
        raise ValueError(f"there is no {what}")
    subject = f"the {what} {quote(text)}"
    found = _match(text)
    if not found:
        too_long = len(text) > _LONGEST_NUMBER
        raise ValueError(f"{subject} is {'too long for' if too_long else 'not'} a number")
    digits, power = found["digits"], int(found["power"] or 0)
    if _EITHER_WAY.fullmatch(digits):
        if mark is DecimalMark.UNKNOWN or (mark is DecimalMark.LIKELY_POINT and "," in digits):
            whole, part = digits[:-4], digits[-3:]
            small = f"{whole}.{part}0" if part[-1] != "0" else f"{whole}.{part[:2]}"
            raise ValueError(f"{subject} is ambiguous: write {whole}{part} or {small}")
        point = "," if mark is DecimalMark.COMMA else "."
    else:
        point = _shown_mark(digits) or "."
    whole, _, part = digits.partition(point)
    if not re.fullmatch(r"\d*", whole + part) and not (
        _GROUPED.fullmatch(whole) and re.fullmatch(r"\d*", part)
    ):
        raise ValueError(f"{subject} is not a number")
    if abs(power) > _LONGEST_NUMBER:
        raise ValueError(f"{subject} is out of range")
    number = int(re.sub(r"\D", "", whole) + part) * Fraction(10) ** (power - len(part))
    if number and found["sign"] not in ("", "+"):
        raise ValueError(f"{subject} is negative")
    return number, found["before"] + found["after"]


def _kilograms(text: str, what: str, unit: str, mark: DecimalMark) -> Decimal:
    """A weight or capacity in kg."""
    unit = unit_of(text) or unit.lower()
    # Nobody weighs to a thousandth of a gram, so the point in "2.000 g" proves nothing.
    if unit in GRAMS and mark is DecimalMark.LIKELY_POINT:
        mark = DecimalMark.UNKNOWN
    number, _ = _amount(text, what, mark)
    if unit in GRAMS:
        number /= 1000
    elif unit not in KILOGRAMS:
        raise ValueError(f"the {what} {quote(text)} is in {quote(unit)}; give it in kg or g")
    return _thousandths(number, f"the {what} {quote(text)}", "is finer than a gram")


def _thousandths(number: Fraction, subject: str, too_fine: str) -> Decimal:
    """The number to three decimals. Only a spreadsheet's noise, as in 0.1 + 0.2, is rounded."""
    if number > MOST_AMOUNT:
        raise ValueError(f"{subject} is over the limit of {MOST_AMOUNT:,}")
    nearest = round(number, 3)
    if abs(number - nearest) > min(number / 10**12, Fraction(1, 10**6)):
        raise ValueError(f"{subject} {too_fine}")
    return Decimal(write_number(Decimal(f"{int(nearest * 1000)}e-3")))
