"""The time that a player spends on a game."""

from time import monotonic

LONGEST_THOUGHT = 300.0
"""Seconds. A longer wait for a move is taken for a break, and counts as this much."""


class ThinkingTime:
    """Measures from one move to the next."""

    def __init__(self) -> None:
        self._since = monotonic()

    def lap(self) -> float:
        """The seconds since the last lap, at which the next begins."""
        before, self._since = self._since, monotonic()
        return min(self._since - before, LONGEST_THOUGHT)
