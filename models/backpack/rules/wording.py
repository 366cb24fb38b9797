"""How weights and values are written. Numbers are never rounded."""

from decimal import Decimal

from models.words import local_figure, tr, tr_noop

WORTHLESS = tr_noop("Nothing that fits is worth anything, so no packing is better than another.")


def digits(number: float | Decimal, *, point: bool = False) -> str:
    """``12`` or ``0.25``, without trailing zeros; with ``point``, a whole number is ``12.0``."""
    whole, _, fraction = f"{Decimal(str(number)):f}".partition(".")
    fraction = fraction.rstrip("0") or ("0" if point else "")
    return f"{whole}.{fraction}" if fraction else whole


def figure(number: Decimal) -> int | float:
    """A weight or a value as a field of a message, or for JSON: ``12``, or ``0.25``."""
    return int(number) if number == int(number) else float(number)


def kg(weight: Decimal, *, point: bool = False) -> str:
    """A weight: ``5.5 kg``, ``0.25 kg``, ``12 kg``; or with ``point``, ``12.0 kg``."""
    return tr("{weight} kg", weight=float(weight) if point else figure(weight))


def kg_of(load: Decimal, capacity: Decimal) -> str:
    """How full a pack is: ``13.5 of 20 kg``."""
    return tr("{load} of {capacity} kg", load=figure(load), capacity=figure(capacity))


def worth(value: float | Decimal) -> str:
    """A value: ``354``, ``12,500``, ``9.99``."""
    return local_figure(f"{Decimal(digits(value)):,f}")


def signed(gain: Decimal) -> str:
    """A change in value: ``+40``, ``−12``."""
    return f"−{worth(-gain)}" if gain < 0 else f"+{worth(gain)}"


def score_in_words(score: float, _series: str) -> str:
    """A best score, as History tells of it."""
    short = max(round(score, 1), 0.1)
    return tr("{short:g}% short", short=short) if score else tr("a perfect packing")
