"""The built-in opponents, by name."""

import random
from collections.abc import Mapping
from typing import NamedTuple

from models.battleship.bots.admiral import Admiral
from models.battleship.bots.captain import Captain
from models.battleship.bots.density import Density
from models.battleship.bots.hunter import Hunter, RandomShooter
from models.battleship.bots.shooter import Shooter
from models.words import tr_noop


class Opponent(NamedTuple):
    """A rival: a shooter, and the character that the window makes of it."""

    name: str
    """Its name in the API, on the command line and in the store."""
    shooter: type[Shooter]
    title: str
    full_name: str
    motto: str
    """A line of character, which also tells how it aims."""
    mean_shots: Mapping[str, float]
    """By rule set: the shots that it takes to sink a uniform fleet."""
    hider: str = "uniform"
    learns: bool = False
    """Whether it is shown the fleets that the player has used before."""


def _means(standard: float, quick: float, sea_battle: float, salvo: float) -> dict[str, float]:
    return {"standard": standard, "quick": quick, "sea-battle": sea_battle, "salvo": salvo}


OPPONENTS = (
    Opponent(
        "random",
        RandomShooter,
        tr_noop("Deckhand"),
        tr_noop("Deckhand Pip"),
        tr_noop("I shut my eyes and pull the cord!"),
        _means(95.3, 60.1, 66.8, 95.8),
    ),
    Opponent(
        "hunter",
        Hunter,
        tr_noop("Gunner"),
        tr_noop("Gunner Flint"),
        tr_noop("Where there's smoke, I fire all round it."),
        _means(66.1, 42.6, 59.4, 67.3),
    ),
    Opponent(
        "captain",
        Captain,
        tr_noop("Captain"),
        tr_noop("Captain Marlin"),
        tr_noop("A steady pattern, and the odd hunch."),
        _means(55.0, 35.6, 58.9, 59.5),
    ),
    Opponent(
        "density",
        Density,
        tr_noop("Navigator"),
        tr_noop("Navigator Vega"),
        tr_noop("I have counted every place you could be."),
        _means(44.7, 29.1, 57.2, 48.1),
    ),
    Opponent(
        "admiral",
        Admiral,
        tr_noop("Admiral"),
        tr_noop("Admiral Frost"),
        tr_noop("I never forget where you hid."),
        _means(43.8, 28.7, 56.4, 47.2),
        hider="admiral",
        learns=True,
    ),
)
"""Weakest first."""


def opponent(name: str) -> Opponent:
    """The opponent of this name. Raises ValueError if there is none."""
    for each in OPPONENTS:
        if each.name == name:
            return each
    names = ", ".join(each.name for each in OPPONENTS)
    raise ValueError(f"there is no shooter called {name!r}: choose from {names}")


def new_shooter(name: str, seed: int | str | None = None) -> Shooter:
    """A new built-in shooter. The same seed gives the same shots."""
    # Salted, or a hider with the same seed would draw the same numbers and give its fleet away.
    return opponent(name).shooter(random.Random(None if seed is None else f"shooter {seed}"))
