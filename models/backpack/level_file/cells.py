"""The other cells of an item list: names, values, counts, yes or no. A fault raises ValueError."""

import re
from decimal import Decimal

from models.backpack.level_file.numbers import (
    MONEY_SIGNS,
    DecimalMark,
    is_blank,
    read_amount,
    thousandths,
)
from models.files.safe_text import check_length, quote, tidy

_MONEY = frozenset(
    {"", *MONEY_SIGNS, "usd", "eur", "gbp", "chf", "kr", "gp", "gold", "coins", "pts", "points"}
)
_QUANTITY = re.compile(r"[x×]? ?(\d{1,9})(?:[.,]0{1,2})? ?(?:[x×]|pcs?\.?)?")
_YES = frozenset({"yes", "y", "true", "1", "x", "✓", "✔", "required", "ja", "oui", "sí", "wahr"})
_NO = frozenset({"no", "n", "false", "0", "optional", "nein", "non", "falsch"})


def read_name(text: str) -> str:
    """A name, on one line and with single spaces."""
    name = re.sub(r"\s\s+|[^\S ]", " ", tidy(text).strip())
    if not name:
        raise ValueError("there is no name")
    return check_length(name)


def read_value(
    text: str, mark: DecimalMark = DecimalMark.LIKELY_POINT, what: str = "value"
) -> Decimal:
    """An item's value or a set's bonus, perhaps with a currency."""
    number, unit = read_amount(text, what, mark)
    if unit not in _MONEY:
        raise ValueError(f"the {what} {quote(text)} is not a plain number")
    if (value := thousandths(number, what, text)) is None:
        raise ValueError(f"the {what} {quote(text)} has more than three decimals")
    return value


def read_yes_no(text: str) -> bool:
    """Yes or no; an empty cell is no."""
    if not is_blank(text) and not is_yes_no(text):
        raise ValueError(f"“required” must be yes or no, not {quote(text)}")
    return text.strip().lower() in _YES


def read_quantity(text: str) -> int:
    """How many there are of an item, such as ``3``, ``3.0`` or ``x3``; an empty cell is 1."""
    if is_blank(text):
        return 1
    if not (found := _QUANTITY.fullmatch(text.lower())):
        raise ValueError(f"the quantity {quote(text)} is not a whole number from 0")
    return int(found[1])


def is_no(text: str) -> bool:
    """Whether a cell says no."""
    return text.strip().lower() in _NO


def is_yes_no(text: str) -> bool:
    """Whether a cell says yes or no."""
    return text.strip().lower() in _YES or is_no(text)
