"""What the store knows about a game without replaying it."""

from datetime import datetime
from typing import Any, NamedTuple

from models.play.play import Play
from models.play.record import Result
from models.store.stored_text import translated


def local_time(seconds: float) -> str:
    """A stored time as the player's clock showed it, or nothing if it is garbled."""
    try:
        return datetime.fromtimestamp(seconds).isoformat(" ", "minutes")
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
    sequence: int = 0
    """Grows with every move in any game, and so orders games even if the clock is set back."""
    set_aside: bool = False
    """Whether it was taken off Continue. Another move puts it back."""
    has_target: bool = False

    @classmethod
    def of(cls, play: Play[Any], updated: float, sequence: int) -> "HistoryEntry":
        """Sum up a play as it stands."""
        named = (play.id, play.start.game, play.start.title, play.start.level_id)
        state = (play.game.over, play.game.progress, play.earned, play.seconds)
        return cls(*named, updated, *state, sequence, has_target=play.target is not None)

    def translated(self) -> "HistoryEntry":
        """The same in the language in force."""
        result = self.result and self.result._replace(summary=translated(self.result.summary))
        return self._replace(
            title=translated(self.title), progress=translated(self.progress), result=result
        )

    @property
    def when(self) -> str:
        """The local time of its latest move."""
        return local_time(self.updated)

    @property
    def finished(self) -> bool:
        """Whether it has ended. A win stays a win, even if it has been undone since."""
        return self.result is not None and (self.over or bool(self.result.won))

    @property
    def state(self) -> str:
        """``won``, ``lost``, ``finished`` (between two people) or ``unfinished``."""
        if not (self.finished and self.result):
            return "unfinished"
        return {True: "won", False: "lost", None: "finished"}[self.result.won]

    @property
    def summary(self) -> str:
        """How it ended, or else how far it has come."""
        return self.result.summary if self.finished and self.result else self.progress
