"""How well a fleet was hidden: how long it takes to sink, and whether it shows a habit."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from models.battleship.bots.habits import Habit, Memory, PastFleet
from models.battleship.bots.hiders import new_hider
from models.battleship.bots.roster import new_shooter, opponent
from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Fleet, Rules
from models.battleship.rules.fleet import answer
from models.battleship.rules.rule_sets import RULE_SETS
from models.cancel import CancelCheck, never_cancel

GAMES = 32
"""Enough for a mean within about a shot."""
_SEEKER = "density"
_FLEETS_FOR_A_HABIT = 3


class Lifetime(NamedTuple):
    """How many shots a fleet lasts against the Navigator, and how many a random one does."""

    shots: float
    usual: float


def learnt_habit(past: Iterable[PastFleet], rules: Rules) -> Habit:
    """The Admiral's reading of a player's fleets, once there are enough to call it a habit."""
    memory = Memory(past, rules)
    return memory.habit() if len(memory.fleets) >= _FLEETS_FOR_A_HABIT else Habit.NONE


def lifetime(fleet: Fleet, rules: Rules, cancel_check: CancelCheck = never_cancel) -> Lifetime:
    """How long a fleet lasts, when it is shot at one cell at a time."""
    means = opponent(_SEEKER).mean_shots
    usual = next((means[name] for name, each in RULE_SETS.items() if each.rules == rules), None)
    if usual is None:
        hider = new_hider("uniform", 0)
        usual = _mean([hider.hide(rules) for _ in range(GAMES)], rules, cancel_check)
    return Lifetime(_mean([fleet] * GAMES, rules, cancel_check), usual)


def _mean(fleets: list[Fleet], rules: Rules, cancel_check: CancelCheck) -> float:
    """The mean length of a fresh shooter's games against these fleets."""
    lengths = []
    for seed, fleet in enumerate(fleets):
        cancel_check()
        lengths.append(_shots_needed(new_shooter(_SEEKER, seed), fleet, rules))
    return fmean(lengths)


def _shots_needed(shooter: Shooter, fleet: Fleet, rules: Rules) -> int:
    shooter.start(rules)
    tried: set[tuple[int, int]] = set()
    spots_left = sum(rules.lengths)
    while spots_left:
        shot = answer(fleet, tried, shooter.aim(), rules)
        shooter.observe(*shot)
        tried.add(shot.cell)
        spots_left -= shot.hit
    return len(tried)
