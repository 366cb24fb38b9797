"""What a program is allowed: its time and its memory."""

from typing import NamedTuple

LEAGUE_LIMIT = 1.0
SOLVER_LIMIT = 2.0
"""The seconds for a level."""
PATIENT_LIMIT = 10.0
"""The seconds for a move, where a program is being tried out rather than ranked."""
LEAST_LOADING = 5.0
LONGEST_LIMIT = 3600.0

MOST_MEMORY = 1 << 30


class Limits(NamedTuple):
    """The seconds that a program may take."""

    move: float
    loading: float
    """For running its file, and for what it does before and after a game."""

    @classmethod
    def for_move(cls, seconds: float) -> "Limits":
        """The limits that go with so long for a move."""
        return cls(seconds, max(LEAST_LOADING, 3 * seconds))

    def of(self, method: str) -> float:
        """The limit for a call."""
        return self.loading if method in ("load", "start", "finish") else self.move
