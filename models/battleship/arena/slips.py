"""The usual slips in a first bot, told from the state that it was in when it failed."""

import inspect
import random
from collections.abc import Iterable, Sequence

from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Rules
from models.words import listed, tr


def wrong_parameters() -> str:
    """Advice for a bot whose function or method cannot be called as we call it."""
    return tr(
        "A plain function is `aim(shots)` or `aim(shots, rules)`. A Shooter's methods are "
        "`aim(self)`, `start(self, rules)`, `observe(self, cell, hit, sunk)` and "
        "`finish(self, ships)`."
    )


def missing_rng(bot: type[Shooter]) -> str:
    """Advice for a class that cannot be built as ``Class(rng)``."""
    try:
        inspect.signature(bot).bind(random.Random())
    except TypeError:
        return tr("Write `def __init__(self, rng):`, and begin it with `super().__init__(rng)`.")
    return ""


def missing_super(shooter: Shooter, rules: Rules, shots_fired: int) -> str:
    """Advice for a shooter that lacks what the methods of Shooter would have given it."""
    bot = type(shooter)
    if bot.__init__ is not Shooter.__init__ and not hasattr(shooter, "rng"):
        return tr("Your __init__ should begin with `super().__init__(rng)`.")
    shots = getattr(shooter, "shots", None)
    known = len(shots) if isinstance(shots, list) else shots_fired
    stale = known > shots_fired or getattr(shooter, "rules", None) != rules
    if bot.start is not Shooter.start and stale:
        return tr("Your start should begin with `super().start(rules)`.")
    if bot.observe is not Shooter.observe and known < shots_fired:
        return tr("Your observe should begin with `super().observe(cell, hit, sunk)`.")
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
    return tr(
        "State is shared between games: an earlier game had changed {names}. "
        "What belongs to one game should be set on self in start().",
        names=listed(names),
    )


def shared_state_warning(name: str, changed: Iterable[str]) -> str:
    """What is said of a bot that got away with keeping a game's state outside its instance."""
    return tr(
        "warning: {name} changes {changed} as it plays, which is state shared between games. "
        "So its file is run afresh for each game. What belongs to one game should be set on self "
        "in start(), or worked out from the shots.",
        name=name,
        changed=listed(sorted(changed)),
    )
