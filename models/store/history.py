"""What the store knows about a game without replaying it."""

import time
from typing import Any, NamedTuple

from models.play.play import Play
from models.play.record import Result


def local_time(seconds: float) -> str:
    """A stored time as the player's clock showed it, or nothing if it is garbled."""
    try:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
    except (OverflowError, OSError, ValueError):
        return ""


class HistoryEntry(NamedTuple):
    """One line of the history. Times are seconds since 1970, UTC."""

    id: str
    game: str
    title: str
    level_id: str
    updated: float
    over: bool
    progress: str
    result: Result | None
    seconds: float = 0.0
    """The time spent on it."""

    @classmethod
    def of(cls, play: Play[Any], updated: float) -> "HistoryEntry":
        """Sum up a play as it stands."""
        start, game = play.start, play.game
        named = (play.id, start.game, start.title, start.level_id)
        return cls(*named, updated, game.over, game.progress, play.earned, play.seconds)

    @property
    def when(self) -> str:
        """The local time of its latest move."""
        return local_time(self.updated)

    @property
    def state(self) -> str:
        """``won``, ``lost``, ``finished`` (between two people) or ``unfinished``."""
        if not self.over or not self.result:
            return "unfinished"
        return {True: "won", False: "lost", None: "finished"}[self.result.won]

    @property
    def summary(self) -> str:
        """How it ended, or else how far it has come."""
        return self.result.summary if self.over and self.result else self.progress
