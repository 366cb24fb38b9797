"""The other cells of an item list: names, values, counts, yes or no. A fault raises ValueError."""

import re
from decimal import Decimal

from models.backpack.level_file.numbers import (
    DecimalMark,
    cell_fault,
    is_blank,
    read_amount,
    thousandths,
)
from models.backpack.level_file.vocabulary import GP_IN, MONEY, NO, YES
from models.files.safe_text import check_length, quote, tidy
from models.words import tr, tr_noop

_VALUE = tr_noop("value")
_QUANTITY = re.compile(r"[x×]? ?(\d{1,9})(?:[.,]0{1,2})? ?(?:[x×]|pcs?\.?)?")


def read_name(text: str) -> str:
    """A name, on one line and with single spaces."""
    name = re.sub(r"\s\s+|[^\S ]", " ", tidy(text).strip())
    if not name:
        raise ValueError(tr("there is no name"))
    return check_length(name)


def read_value(
    text: str, mark: DecimalMark = DecimalMark.LIKELY_POINT, what: str = _VALUE
) -> Decimal:
    """An item's value or a set's bonus. Coins are counted in gold pieces."""
    number, unit = read_amount(text, what, mark)
    if unit and unit not in MONEY and unit not in GP_IN:
        raise cell_fault(tr_noop("the {what} {text} is not a plain number"), what, text)
    if (value := thousandths(number * GP_IN.get(unit, 1), what, text)) is None:
        raise cell_fault(tr_noop("the {what} {text} has more than three decimals"), what, text)
    return value


def read_yes_no(text: str) -> bool:
    """Yes or no; an empty cell is no."""
    if not is_blank(text) and not is_yes_no(text):
        raise ValueError(tr("“required” must be yes or no, not {text}", text=quote(text)))
    return text.strip().lower() in YES


def read_quantity(text: str) -> int:
    """How many there are of an item, such as ``3``, ``3.0`` or ``x3``; an empty cell is 1."""
    if is_blank(text):
        return 1
    if not (found := _QUANTITY.fullmatch(text.lower())):
        raise ValueError(tr("the quantity {text} is not a whole number from 0", text=quote(text)))
    return int(found[1])


def is_no(text: str) -> bool:
    """Whether a cell says no."""
    return text.strip().lower() in NO


def is_yes_no(text: str) -> bool:
    """Whether a cell says yes or no."""
    return text.strip().lower() in YES or is_no(text)
