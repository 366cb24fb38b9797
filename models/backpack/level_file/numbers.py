"""Numbers as people write them. Each reader raises ValueError with the cause."""

import re
from collections.abc import Iterable
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from types import MappingProxyType

from models.files.safe_text import narrow, quote
from models.words import tr, tr_noop

MOST_AMOUNT = 10**9
"""The largest weight in kg, and the largest value."""
_SIGNS = "$€£¥₹₽₩"
_BLANK = frozenset({"", "-", "–", "—", "n/a", "na", "none", "null"})
_LONGEST_NUMBER = 60
_ARABIC_MARKS = MappingProxyType(str.maketrans("٫٬", ".'"))
_AMOUNT = re.compile(
    rf"(?P<sign>[-−–+]?) ?(?P<before>(?:r|us)?\$|[{_SIGNS}]?) ?"
    r"(?P<digits>[.,]?\d(?:[\d.,'’ ]*\d)?\.?)"
    rf"(?:e(?P<power>[-+]?\d+))? ?(?P<after>[^\W\d]+|[{_SIGNS}%]|)\.?"
)
_NEARLY_NUMBER = re.compile(
    r"[-+]?(?:nan|inf|infinity)|[-+]?\d{20}.*"
    r"|[\d ]*[¼-¾⅐-⅞][a-z. ]*|(?:\d+[ -])?\d+/\d+[a-z. ]*"  # a fraction
    r"|\d+ ?(?:lbs?|pounds?|kg)[., ]*\d[\d./ ]*[a-z.]+"  # two units
)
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


def write_number(number: Decimal) -> str:
    """A number in full, with no exponent and no trailing zeros."""
    text = format(number, "f")
    return text.rstrip("0").rstrip(".") if "." in text else text


def is_blank(text: str) -> bool:
    """Whether a cell is empty, or holds only a stand-in such as a dash."""
    return text.strip().lower() in _BLANK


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


def read_amount(text: str, what: str, mark: DecimalMark) -> tuple[Fraction, str]:
    """The exact number in a cell, and the unit written with it."""
    if not text.strip():
        raise ValueError(tr("there is no {what}", what=tr(what)))
    found = _match(text)
    if len(text) > _LONGEST_NUMBER:
        raise cell_fault(tr_noop("the {what} {text} is too long for a number"), what, text)
    if not found:
        raise cell_fault(tr_noop("the {what} {text} is not a number"), what, text)
    digits = found["digits"]
    power = int(found["power"] or 0)
    if _EITHER_WAY.fullmatch(digits):
        if mark is DecimalMark.UNKNOWN or (mark is DecimalMark.LIKELY_POINT and "," in digits):
            whole = digits[:-4]
            part = digits[-3:]
            small = f"{whole}.{part}0" if part[-1] != "0" else f"{whole}.{part[:2]}"
            cause = tr_noop("the {what} {text} is ambiguous: write {large} or {small}")
            raise cell_fault(cause, what, text, large=whole + part, small=small)
        point = "," if mark is DecimalMark.COMMA else "."
    else:
        point = _shown_mark(digits) or "."
    whole, _, part = digits.partition(point)
    if not re.fullmatch(r"\d*", part if _GROUPED.fullmatch(whole) else whole + part):
        raise cell_fault(tr_noop("the {what} {text} is not a number"), what, text)
    if abs(power) > _LONGEST_NUMBER:
        raise cell_fault(tr_noop("the {what} {text} is out of range"), what, text)
    number = int(re.sub(r"\D", "", whole) + part) * Fraction(10) ** (power - len(part))
    if number and found["sign"] not in ("", "+"):
        raise cell_fault(tr_noop("the {what} {text} is negative"), what, text)
    return number, found["before"] + found["after"]


def thousandths(number: Fraction, what: str, text: str) -> Decimal | None:
    """The number to three decimals, or None if it has more. A spreadsheet's noise is rounded."""
    if number > MOST_AMOUNT:
        raise cell_fault(
            tr_noop("the {what} {text} is over the limit of 1,000,000,000"), what, text
        )
    nearest = round(number, 3)
    if abs(number - nearest) > min(number / 10**12, Fraction(1, 10**6)):
        return None
    return Decimal(write_number(Decimal(f"{int(nearest * 1000)}e-3")))


def cell_fault(cause: str, what: str, text: str, **fields: object) -> ValueError:
    """The error for a cell. ``what`` names its column."""
    return ValueError(tr(cause, what=tr(what), text=quote(text), **fields))


def _match(text: str) -> re.Match[str] | None:
    """The parts of an amount: sign, currency, digits, power of ten and unit."""
    if len(text) > _LONGEST_NUMBER:
        return None
    return _AMOUNT.fullmatch(" ".join(narrow(text).translate(_ARABIC_MARKS).lower().split()))


def _shown_mark(digits: str) -> str:
    """The decimal mark that these digits alone prove, or "" if they prove none."""
    marks = re.findall("[.,]", digits)
    if not marks or _EITHER_WAY.fullmatch(digits):
        return ""
    if marks.count(marks[-1]) > 1:  # only a thousands mark comes twice
        return "," if marks[-1] == "." else "."
    return str(marks[-1])
