"""The built-in opponents, by name."""

import random
from typing import NamedTuple

from models.battleship.bots.admiral import Admiral
from models.battleship.bots.density import Density
from models.battleship.bots.hunter import Hunter, RandomShooter
from models.battleship.bots.shooter import Shooter


class Opponent(NamedTuple):
    """An opponent, and the mean shots it takes to sink a uniform fleet under the usual rules."""

    name: str
    title: str
    description: str
    mean_shots: float
    shooter: type[Shooter]
    subject: str
    """What it is called at the start of a sentence."""
    hider: str = "uniform"
    learns: bool = False
    """Whether it is shown the fleets that the player has used before."""


OPPONENTS = (
    Opponent("random", "Random", "Fires anywhere.", 95.4, RandomShooter, "The computer"),
    Opponent(
        "hunter", "Hunter", "Fires anywhere, then all around each hit.", 66.0, Hunter, "The Hunter"
    ),
    Opponent(
        "density", "Density", "Fires where the most ships could lie.", 44.7, Density, "Density"
    ),
    Opponent(
        "admiral",
        "Admiral",
        "Plans his search, hides well and learns.",
        43.8,
        Admiral,
        "The Admiral",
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
