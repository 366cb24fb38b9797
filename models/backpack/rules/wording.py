"""How weights, values and names are written. Numbers are never rounded."""

from decimal import Decimal

from models.words import tr

WORTHLESS = "Every value is 0, so no packing is better than another."

_ROLES = (
    *("porter", "knight", "ranger", "scout", "squire", "page", "twin", "wizard"),
    *("pedlar", "jeweller", "collector", "monk", "mule", "herald", "smith", "cook", "captain"),
    *("pack", "bag", "case", "sack"),
)


def digits(number: float | Decimal, *, point: bool = False) -> str:
    """``12`` or ``0.25``, without trailing zeros; with ``point``, a whole number is ``12.0``."""
    whole, _, fraction = f"{Decimal(str(number)):f}".partition(".")
    fraction = fraction.rstrip("0") or ("0" if point else "")
    return f"{whole}.{fraction}" if fraction else whole


def kg(weight: Decimal, *, point: bool = False) -> str:
    """A weight: ``5.5 kg``, ``0.25 kg``, ``12 kg``; or with ``point``, ``12.0 kg``."""
    return f"{digits(weight, point=point)} kg"


def kg_of(load: Decimal, capacity: Decimal) -> str:
    """How full a pack is: ``13.5 of 20 kg``."""
    return f"{digits(load)} of {digits(capacity)} kg"


def worth(value: float | Decimal) -> str:
    """A value: ``354``, ``12,500``, ``9.99``."""
    return f"{Decimal(digits(value)):,f}"


def signed(gain: Decimal) -> str:
    """A change in value: ``+40``, ``−12``."""
    return f"−{worth(-gain)}" if gain < 0 else f"+{worth(gain)}"


def the(name: str) -> str:
    """A name as it stands in a sentence: ``the Sword``, but ``Tent 2`` and ``The Old Map``."""
    bare = name.lower().startswith(("the ", "a ", "an ")) or name.rpartition(" ")[2].isdigit()
    return name if bare else f"the {name}"


def is_plural(name: str) -> bool:
    """Whether a name takes ``are``, as the Twins do and the Compass does not."""
    return name.endswith("s") and not name.endswith(("ss", "us", "is"))


def who(traveller: str) -> str:
    """A traveller in a sentence: ``the Scout`` and ``the Blue Bag``, but plain ``Anna``."""
    return the(traveller) if traveller.lower().endswith(_ROLES) else traveller


def score_in_words(score: float, _series: str) -> str:
    """A best score, as History tells of it."""
    short = max(round(score, 1), 0.1)
    return tr("{short:g}% short", short=short) if score else tr("a perfect packing")
