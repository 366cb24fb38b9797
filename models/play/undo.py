"""Undo and redo, for the moves of any game."""

from typing import Any

from models.play.game import Game, IllegalMove
from models.play.record import Move


class UndoStack:
    """The moves that stand in a game, and those that have been taken back."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self.moves: list[Move] = []
        self._undone: list[Move] = []

    @property
    def can_undo(self) -> bool:
        """Whether there is a move that the rules let be taken back."""
        return bool(self.moves) and self._game.can_take_back

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone move to make again."""
        return bool(self._undone)

    def make(self, move: Move) -> None:
        """Make a new move, after which the undone ones cannot be made again."""
        self._game.apply(move)
        self.moves.append(move)
        self._undone.clear()

    def undo(self) -> None:
        """Have the game take back its latest move, and keep that for Redo."""
        if not self.can_undo:
            raise IllegalMove("There is nothing to undo.")
        self._game.take_back()
        self._undone.append(self.moves.pop())

    def redo(self) -> None:
        """Make the latest undone move again."""
        if not self.can_redo:
            raise IllegalMove("There is nothing to redo.")
        self._game.apply(self._undone[-1])
        self.moves.append(self._undone.pop())
