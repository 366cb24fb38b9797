"""Notices, off the UI thread, when a morning can no longer be won.

On a map with twists it keeps quiet until it is asked, or a player could find the way by probing.
"""

from functools import partial

from controllers.rush import status
from controllers.session import GameSession
from controllers.worker import Task
from models.rush.advice.dead_end import CORNERED, DeadEnd, can_retrace, dead_end_of, may_win
from models.rush.game import RushGame
from models.rush.rules.campus import EXAM
from models.rush.rules.position import Position
from models.store.settings import DEAD_END_WARNING
from models.words import tr


class DeadEndWatch:
    """Solves a position only if it might be worse than the one before."""

    def __init__(self, session: GameSession[RushGame]) -> None:
        self._session = session
        self.dead_end: DeadEnd | None = None
        self._task = Task(session.services.worker)
        self._position: Position | None = None
        self._moves = 0
        self._asked = False
        session.page.hint.activated.connect(self._ask)
        session.moved.connect(self._stop_asking)
        session.opened.connect(self._stop)
        session.page.left.connect(self._stop)
        session.changed.connect(self._watch)

    def _ask(self) -> None:
        self._asked = True

    def _stop_asking(self) -> None:
        self._asked = False

    @property
    def _may_warn(self) -> bool:
        session = self._session
        position = session.game.position
        if not (position.campus.twists and session.play.moves) or position.cornered:
            return True
        return self._asked or bool(session.services.store.setting(*DEAD_END_WARNING))

    def _stop(self) -> None:
        """Forget everything, for another game or another page."""
        self._task.cancel()
        self.dead_end = self._position = None

    def _watch(self) -> None:
        """Keep ``dead_end`` true. On a map too hard to search, only being cornered is noticed."""
        if self._session.replaying:
            return
        game = self._session.game
        moves = len(self._session.play.moves)
        before = self._position
        now = self._position = game.position
        gained = moves - self._moves
        self._moves = moves
        if self.dead_end:
            # No move mends a dead end, and undoing past its start always does.
            last_chance = self.dead_end.last_chance
            if last_chance is not None and moves <= last_chance:
                self.dead_end = None
        elif not self._may_warn:
            self._stop()
        elif status.is_too_hard(self._session.play):
            self._task.cancel()
            if now.cornered and now.here.course != EXAM:
                self.dead_end = DeadEnd(tr(CORNERED), moves - 1 if moves else None)
        elif (
            before is None
            or (gained > 0 and not can_retrace(before, now))
            or (gained < 0 and self._task.busy)
        ):
            self._task.start(partial(may_win, now), partial(self._solved, game))

    def _solved(self, game: RushGame, winnable: bool) -> None:
        """If nothing wins, find out since when."""
        if not winnable:
            self._task.start(partial(dead_end_of, game.history()), self._explained)

    def _explained(self, dead_end: DeadEnd) -> None:
        self.dead_end = dead_end
        if self._asked:
            self._session.note_hint()
        self._session.redraw()
