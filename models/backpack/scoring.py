"""How a packing is scored against the best value."""

from decimal import Decimal

from models.backpack.wording import worth
from models.play.record import Result, Target

SERIES = "Journeys"
TWO_STARS_WITHIN = 3
"""Per cent of the best value."""


def score(carried: Decimal, target: Target | None) -> Result:
    """Three stars for the best value, two within 3% of it, else one; none until it is known."""
    value = worth(carried)
    if target is None:
        return Result(True, f"Carried {value}", SERIES)
    best = None if target.value is None else Decimal(str(target.value))
    if best is None or carried > best:
        return Result(True, f"Carried {value}, better than the best found", SERIES, 0.0, 3)
    if carried == best and target.proven:
        return Result(True, f"Carried {value}, the best there is", SERIES, 0.0, 3)
    if carried == best:
        return Result(True, f"Carried {value}, equal to the best found", SERIES, 0.0, 3)
    short = best - carried
    if target.proven:
        summary = f"Carried {value}, {worth(short)} short of the best"
    else:
        summary = f"Carried {value}, {worth(short)} short of the best found"
    stars = 2 if 100 * short <= TWO_STARS_WITHIN * best else 1
    return Result(True, summary, SERIES, float(100 * short / best), stars)
