"""The time that a player spends on a game."""

from time import monotonic

LONGEST_THOUGHT = 300.0
"""Seconds. A longer wait for a move is taken for a break, and counts as this much."""


class ThinkingTime:
    """Measures from one move to the next, and can be paused in between."""

    def __init__(self) -> None:
        self._since: float | None = monotonic()
        self._before_pause = 0.0

    def pause(self, paused: bool) -> None:
        """Stop the clock, or let it go on."""
        if self._since is not None:
            self._before_pause += monotonic() - self._since
        self._since = None if paused else monotonic()

    def lap(self) -> float:
        """The seconds since the last lap, at which the next begins."""
        self.pause(self._since is None)
        seconds = self._before_pause
        self._before_pause = 0.0
        return min(seconds, LONGEST_THOUGHT)
