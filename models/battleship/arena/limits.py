"""What a bot is allowed: its time, its memory, and the rule sets that it is measured in."""

from typing import NamedTuple

from models.battleship.rules.rule_sets import RULE_SETS, Turn

LEAGUE_LIMIT = 1.0
PATIENT_LIMIT = 10.0
"""The seconds for a move, where a bot is being tried out rather than ranked."""
OPPONENT_LIMIT = 3.0
"""The same, while a player waits for the reply."""
LONGEST_LIMIT = 3600.0

MOST_MEMORY = 1 << 30

SHOT_BY_SHOT = tuple(name for name, each in RULE_SETS.items() if each.turn is not Turn.SALVO)
"""The size of a salvo depends on the enemy's shots, and a bot that is measured has no enemy."""


class Limits(NamedTuple):
    """The seconds that a bot may take."""

    move: float

    @property
    def loading(self) -> float:
        """For running its file, and for what it does before and after a game."""
        return max(5.0, 3 * self.move)
