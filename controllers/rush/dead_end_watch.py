"""Notices, off the UI thread, when a morning can no longer be won."""

from collections.abc import Callable
from functools import partial

from controllers.worker import Task, Worker
from models.rush.advice.dead_end import CORNERED, DeadEnd, dead_end_of, may_win
from models.rush.advice.retrace import can_retrace
from models.rush.campus import EXAM
from models.rush.game import RushGame
from models.rush.position import Position


class DeadEndWatch:
    """Solves a position only if it might be worse than the one before."""

    def __init__(self, worker: Worker, on_news: Callable[[], None]) -> None:
        """Call ``on_news`` when ``dead_end`` changes of its own accord."""
        self.dead_end: DeadEnd | None = None
        self._errand, self._on_news = Task(worker), on_news
        self._position: Position | None = None
        self._moves = 0

    def stop(self) -> None:
        """Forget everything, for another game or another page."""
        self._errand.cancel()
        self.dead_end = self._position = None

    def watch(self, game: RushGame, moves: int, *, hopeless: bool) -> None:
        """Keep ``dead_end`` true of a game in which so many moves stand.

        Where a search is ``hopeless``, only a student with no move left is noticed.
        """
        before, now, gained = self._position, game.position, moves - self._moves
        self._position, self._moves = now, moves
        if self.dead_end:
            # No move mends a dead end, and undoing past its start always does.
            last_chance = self.dead_end.last_chance
            if last_chance is not None and moves <= last_chance:
                self.dead_end = None
        elif hopeless:
            self._errand.cancel()
            if not (now.open_ways() or game.over) and now.here.course != EXAM:
                self.dead_end = DeadEnd(CORNERED, moves - 1 if moves else None)
        elif (
            before is None
            or (gained > 0 and not can_retrace(before, now))
            or (gained < 0 and self._errand.busy)
        ):
            self._errand.start(partial(may_win, now), partial(self._solved, game))

    def _solved(self, game: RushGame, winnable: bool) -> None:
        """If nothing wins, find out since when."""
        if not winnable:
            self._errand.start(partial(dead_end_of, game.history()), self._explained)

    def _explained(self, dead_end: DeadEnd) -> None:
        self.dead_end = dead_end
        self._on_news()
