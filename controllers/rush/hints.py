"""Hints in two presses: the idea, and then the action."""

from collections.abc import Sequence
from functools import partial

from controllers.session import GameSession
from models.cancel import CancelCheck
from models.rush.advice import coach
from models.rush.advice.coach import Hint, Slip
from models.rush.advice.twisted_search import TooHard
from models.rush.game import RushGame
from models.rush.rules import wording
from models.rush.rules.moves import RushMove
from models.rush.rules.position import Position
from models.words import sentences, tr


class Hints:
    """What has been given away about the position on show."""

    def __init__(self, session: GameSession[RushGame]) -> None:
        self._session = session
        session.moved.connect(self.clear)
        self._hint: Hint | None = None
        self.words = ""
        self.move: RushMove | None = None
        """The action, once that is on show."""

    @property
    def slip(self) -> Slip | None:
        """Where par was lost, if the player has been told."""
        return self._hint.slip if self._hint else None

    def clear(self) -> None:
        """Drop it all, for another position."""
        self._hint = None
        self.words = ""
        self.move = None

    def press(self) -> None:
        """Give the next part of the hint."""
        if self._hint:
            self._show_move(self._hint.move)
        else:
            self.words = tr("Looking for the best route…")
            self._session.thinking.start(partial(_find, self._session.game.history()), self._found)
        self._session.redraw()

    def _found(self, hint: Hint | str) -> None:
        """Give the idea. A forced move has none. An apology is no help."""
        if isinstance(hint, str):
            self.words = hint
        elif not hint.idea:
            self._session.note_hint()
            self.move = hint.move
            self.words = tr(
                "Hint: {action}. It is the only move.", action=wording.in_words(hint.move)
            )
        else:
            self._session.note_hint()
            self._hint = hint
            self.words = tr("Hint: {idea} Press Hint again for the move.", idea=hint.idea)
            if hint.slip:
                best = hint.slip.best_now
                late = tr(
                    "You have wasted some actions: the best you can still do is {best}.", best=best
                )
                self.words = sentences(late, self.words)
        self._session.redraw()

    def _show_move(self, move: RushMove) -> None:
        self.move = move
        self.words = tr("Hint: {action}.", action=wording.in_words(move))


def _find(history: Sequence[Position], cancel_check: CancelCheck) -> Hint | str:
    try:
        return coach.hint(history, cancel_check) or tr("There is no way on from here. Try Undo.")
    except TooHard as limit:
        return tr("There is no hint. {reason}", reason=limit)
