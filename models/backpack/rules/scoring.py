"""How a packing is scored against the best value."""

from decimal import ROUND_CEILING, Decimal

from models.backpack.rules.level import Level
from models.backpack.rules.order import value_per_kg
from models.backpack.rules.wording import figure
from models.play.record import Result, Target
from models.words import tr, tr_noop

SERIES = tr_noop("Journeys")
STAR_SHARES = (80, 97, 100)
"""How many per cent of the best value earn one star, two and three."""


def best_of(target: Target | None) -> Decimal | None:
    """The value to meet, if one is known."""
    return None if target is None or target.value is None else Decimal(str(target.value))


def stars_for(carried: Decimal, best: Decimal) -> int:
    """The stars that a value earns."""
    return sum(100 * carried >= share * best for share in STAR_SHARES)


def star_marks(level: Level, best: Decimal) -> tuple[Decimal, ...]:
    """The least value for each star, with no more decimals than the level's own values have."""
    figures = [item.value for item in level.items] + [each.bonus for each in level.sets]
    step = Decimal(1)
    while any(figure % step for figure in figures):
        step /= 10
    return tuple((best * share / 100).quantize(step, ROUND_CEILING) for share in STAR_SHARES)


def surely_wins(level: Level, carried: Decimal) -> bool:
    """Whether a value earns a star whatever the best proves to be.

    No packing beats one pooled pack that is filled by value per kg, with the last item cut to fit.
    """
    room = sum(traveller.capacity for traveller in level.travellers)
    ceiling = sum((each.bonus for each in level.sets), Decimal(0))
    dearest = [i._replace(value=max(t.value_of(i) for t in level.travellers)) for i in level.items]
    for item in sorted(dearest, key=value_per_kg, reverse=True):
        if item.weight > room:
            ceiling += item.value * room / item.weight
            break
        ceiling += item.value
        room -= item.weight
    return stars_for(carried, ceiling) > 0


def score(level: Level, carried: Decimal, target: Target | None, *, stakes: bool) -> Result:
    """The stars for a value. Without one the journey is lost, if it has stakes.

    Until the target is known there are no stars, and it may be open whether the journey is won.
    """
    value = figure(carried)
    best = best_of(target)
    if target is None:
        won = not stakes or surely_wins(level, carried)
        return Result(won or None, tr("Carried {value:,}", value=value), SERIES)
    if level.worthless:
        return Result(True, tr("Carried 0, as nothing that fits is worth anything"), SERIES, 0.0, 3)
    if best is None or carried > best:
        summary = tr("Carried {value:,}, better than the best found", value=value)
        return Result(True, summary, SERIES, 0.0, 3)
    stars = max(stars_for(carried, best), int(not stakes))
    short = figure(best - carried)
    if not stars:
        mark = figure(star_marks(level, best)[0])
        summary = tr("Carried {value:,}, but you need {mark:,} for a star", value=value, mark=mark)
    elif short and target.proven:
        summary = tr("Carried {value:,}, {short:,} short of the best", value=value, short=short)
    elif short:
        summary = tr(
            "Carried {value:,}, {short:,} short of the best found", value=value, short=short
        )
    elif target.proven:
        summary = tr("Carried {value:,}, the best there is", value=value)
    else:
        summary = tr("Carried {value:,}, equal to the best found", value=value)
    per_cent = float(100 * (best - carried) / best) if short else 0.0
    return Result(stars > 0, summary, SERIES, per_cent, stars)
