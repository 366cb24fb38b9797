"""Has a puzzle's levels solved off the UI thread, so that a win can be given its stars."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from controllers.session import GameSession
from controllers.worker import Task
from models.cancel import CancelCheck
from models.play.play import Play
from models.play.record import Start, Target
from models.store.store import UnreadableGame

Solve = Callable[[Start[Any], CancelCheck], Target]


class Targets:
    """One search for the game on show, and one for each finished game that is waiting for stars."""

    def __init__(self, session: GameSession[Any], solve: Solve) -> None:
        self._session = session
        self._solve = solve
        self._searches: dict[Play[Any], Task] = {}
        session.page.entered.connect(lambda: self.seek(session.play))
        session.page.left.connect(self._drop_unfinished)
        session.opened.connect(self._drop_unfinished)

    def seek(self, play: Play[Any]) -> None:
        """Find a play's target, unless it has one. A search for an earlier copy is stopped."""
        for other in [other for other in self._searches if other.id == play.id]:
            if other is not play or not self._searches[other].busy:
                self._searches.pop(other).cancel()
        if play.target is None and play not in self._searches:
            task = self._searches[play] = Task(self._session.services.worker)
            task.start(partial(self._solve, play.start), partial(self._found, play))

    def score(self, play_id: str) -> None:
        """Solve the level of a stored game that ended before its target was known."""
        if all(play.id != play_id for play in self._searches):
            with suppress(UnreadableGame):
                self.seek(self._session.services.store.load(play_id, self._session.game_class))

    def _drop_unfinished(self) -> None:
        for play in [play for play in self._searches if not play.game.over]:
            self._searches.pop(play).cancel()

    def _found(self, play: Play[Any], target: Target) -> None:
        del self._searches[play]
        self._session.set_target(play, target)
