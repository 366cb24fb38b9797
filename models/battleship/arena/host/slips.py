"""The usual slips in a first bot, told from the state that it was in when it failed."""

import inspect
import random
from collections.abc import Sequence

from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Rules
from models.words import listed

RUNS_WHEN_LOADED = (
    "Code outside a function runs whenever the file is loaded. "
    'Put your own trials under `if __name__ == "__main__":`.'
)
WRONG_PARAMETERS = (
    "A plain function is `aim(shots)` or `aim(shots, rules)`. A Shooter's methods are `aim(self)`, "
    "`start(self, rules)`, `observe(self, cell, hit, sunk)` and `finish(self, ships)`."
)


def missing_rng(bot: type[Shooter]) -> str:
    """Advice for a class that cannot be built as ``Class(rng)``."""
    try:
        inspect.signature(bot).bind(random.Random())
    except TypeError:
        return "Write `def __init__(self, rng):`, and begin it with `super().__init__(rng)`."
    return ""


def missing_super(shooter: Shooter, rules: Rules, shots_fired: int) -> str:
    """Advice for a shooter that lacks what the methods of Shooter would have given it."""
    bot = type(shooter)
    if bot.__init__ is not Shooter.__init__ and not hasattr(shooter, "rng"):
        return "Your __init__ should begin with `super().__init__(rng)`."
    shots = getattr(shooter, "shots", None)
    known = len(shots) if isinstance(shots, list) else shots_fired
    stale = known > shots_fired or getattr(shooter, "rules", None) != rules
    if bot.start is not Shooter.start and stale:
        return "Your start should begin with `super().start(rules)`."
    if bot.observe is not Shooter.observe and known < shots_fired:
        return "Your observe should begin with `super().observe(cell, hit, sunk)`."
    return ""


def filled(shooter: Shooter) -> list[str]:
    """A shooter's own lists, sets and dicts that have something in them."""
    return [
        f"self.{name}"
        for name, value in vars(shooter).items()
        if isinstance(value, list | set | dict) and value and name != "shots"
    ]


def left_over(names: Sequence[str]) -> str:
    """Advice for a shooter that began a game with these still holding an earlier one."""
    if not names:
        return ""
    return (
        f"State is shared between games: an earlier game had changed {listed(names)}. "
        "What belongs to one game should be set on self in start()."
    )
