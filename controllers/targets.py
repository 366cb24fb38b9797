"""Has a puzzle's levels solved off the UI thread, so that a win can be given its stars."""

from collections.abc import Callable
from functools import partial
from typing import Any

from controllers.services import Services
from controllers.worker import Task
from models.cancel import CancelCheck
from models.play.play import Play
from models.play.record import Start, Target


class Targets:
    """One search for the game on show, and one for each finished game that is waiting for stars."""

    def __init__(
        self, services: Services, find: Callable[[Start[Any], CancelCheck], Target]
    ) -> None:
        """Solve levels with ``find``."""
        self._services, self._find = services, find
        self._searches: dict[str, tuple[Play[Any], Task]] = {}
        """By the play's id."""

    def seeking(self, play_id: str) -> bool:
        """Whether a play's target is being looked for."""
        return play_id in self._searches and self._searches[play_id][1].busy

    def seek(self, play: Play[Any], then: Callable[[], None]) -> None:
        """Find a play's target, unless it has one. A search for an earlier copy is stopped."""
        if self.seeking(play.id) and self._searches[play.id][0] is play:
            return
        self.stop(play)
        if play.target is None:
            task = Task(self._services.worker)
            self._searches[play.id] = play, task
            task.start(partial(self._find, play.start), partial(self._found, play, then))

    def leave(self, play: Play[Any]) -> None:
        """Stop looking for a play's target, unless it is finished and needs that for its stars."""
        if not play.game.over:
            self.stop(play)

    def stop(self, play: Play[Any]) -> None:
        """Stop looking for a play's target. Its id may have changed, if it had to be copied."""
        for key, (sought, task) in list(self._searches.items()):
            if sought is play or key == play.id:
                task.cancel()
                del self._searches[key]

    def _found(self, play: Play[Any], then: Callable[[], None], target: Target) -> None:
        self.stop(play)
        play.set_target(target)
        self._services.store.save(play)
        then()
