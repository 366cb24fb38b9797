"""What one cell of an item list may hold. Each reader raises ValueError with the cause."""

from decimal import Decimal


def _number(text: str) -> Decimal:
    """A number that is not negative."""
    if not text.strip().replace(".", "", 1).isdecimal():
        raise ValueError("this is not a number")
    return Decimal(text)


def read_weight(text: str) -> Decimal:
    """A weight in kg."""
    return _number(text)


def read_capacity(text: str) -> Decimal:
    """A pack's capacity in kg."""
    return _number(text)


def read_value(text: str) -> Decimal:
    """An item's value."""
    return _number(text)


def read_yes_no(text: str) -> bool:
    """Yes or no; an empty cell is no."""
    return text.strip().lower() == "yes"
