"""The owner of what the player is in the middle of, through which every move is tried."""

from typing import Any

from PyQt5.QtCore import QObject, pyqtSignal

from controllers.backpack.scene import Refusal, UiState, at_best
from controllers.session import GameSession
from models.backpack.game import BackpackGame
from models.backpack.rules.layout import Spot
from models.backpack.rules.moves import RuleOut, SetOff, TakeOut
from models.backpack.rules.packing import completed
from models.play.record import Move


class Packer(QObject):
    """Keeps the ``UiState``, which starts afresh with every position."""

    changed = pyqtSignal()

    def __init__(self, session: GameSession[BackpackGame]) -> None:
        super().__init__()
        self._session = session
        self.state = UiState()
        session.moved.connect(self._clear)

    @property
    def game(self) -> BackpackGame:
        """The game in hand."""
        return self._session.game

    def change(self, refusal: Refusal | None = None, **changes: Any) -> None:
        """Change the state, which ends any refusal."""
        self.state = self.state._replace(refusal=refusal, **changes)
        self.changed.emit()

    def hold(self, item: int | None, turns: int = 0, spot: Spot | None = None) -> None:
        """Pick an item up or, for None, put down the one in hand."""
        if self._session.live:
            self.change(held=item, aim=None, turns=turns, spot=spot)

    def attempt(self, move: Move, *, keep: bool = False) -> None:
        """Make a move, or show on the board why not; and then perhaps ``keep`` the item in hand."""
        session = self._session
        if not session.live:
            return
        was_best = at_best(session.play)
        if reason := session.make(move, sound=self._sound_of(move)):
            self.change(
                held=self.state.held if keep else None, aim=None, refusal=Refusal(move, reason)
            )
        elif at_best(session.play) and not was_best:
            self.sound("best")

    def sound(self, name: str) -> None:
        """Play a sound."""
        self._session.services.sounds.play(name)

    def refuse(self, reason: str) -> None:
        """Say why something that is no move cannot be done."""
        self._session.refuse(reason)

    def _sound_of(self, move: Move) -> str:
        game = self.game
        if isinstance(move, SetOff):
            return "step"
        if isinstance(move, TakeOut | RuleOut):
            return "lift"
        sets = len(completed(game.level, game.packing))
        return "bonus" if len(completed(game.level, game.after(move))) > sets else "place"

    def _clear(self) -> None:
        self.state = UiState()
