"""A user's bot as the opponent. Its reply is awaited off the UI thread, and may never come."""

from collections.abc import Callable
from functools import partial

from PyQt5.QtCore import QTimer

from controllers.battleship.bots.desk import BotDesk
from controllers.services import Services
from controllers.worker import Task
from models.battleship.arena.faults import BotError, Fault
from models.battleship.arena.opponent import BotRunner
from models.battleship.battle.moves import Fire
from models.battleship.game import BattleshipGame
from models.battleship.players.player import Player
from models.battleship.rules import Cell
from models.cancel import CancelCheck
from models.play.game import IllegalMove
from views.widgets.status import StatusLine, Tone

_NOTICED_AFTER = 150
"""Milliseconds. A shorter wait is not spoken of, or the status line would flicker."""


class BotOpponent:
    """A guess and its reply are one move, so a bot that fails leaves the battle as it was."""

    def __init__(self, services: Services, desk: BotDesk, status: StatusLine) -> None:
        """Ask the desk before any file is run, and say on this line what goes wrong."""
        self._services, self._desk, self._status = services, desk, status
        self._errand = Task(services.worker.new_worker())
        self._seated: Player | None = None
        self._runner: BotRunner | None = None
        self._failed = False
        self._waiting = QTimer(status)
        self._waiting.setSingleShot(True)
        self._waiting.timeout.connect(self._say_aiming)

    def guess(
        self, game: BattleshipGame, cells: tuple[Cell, ...], then: Callable[[Fire], None]
    ) -> None:
        """Hand ``then`` the move for a guess, once any bot has replied. Raises IllegalMove."""
        rival = game.players[1 - game.battle.to_move]
        if rival.program is None:
            then(game.guess(*cells))
        elif self._errand.busy:
            return
        elif self._desk.may_run(rival.program):
            if rival is not self._seated or self._runner is None:
                self.dismiss()
                self._runner = BotRunner(rival.program, game.start.options.seed)
            self._seated = rival
            self._waiting.start(_NOTICED_AFTER)
            self._errand.start(
                partial(_guess, game, cells, self._runner), partial(self._arrive, then)
            )
        else:
            name = rival.persona.name
            self._refuse(f"{name} has to be run to fire back. Your turn: fire, and let it run.")

    def forget(self) -> None:
        """Drop a guess that is waiting for its reply."""
        self._errand.cancel()
        self._waiting.stop()

    def dismiss(self) -> None:
        """End the bot's process. It is started again for its next turn, if there is one."""
        self.forget()
        if self._runner:
            self._runner.stop()
        self._seated = self._runner = None
        self._failed = False

    def _say_aiming(self) -> None:
        if self._seated:
            self._status.say(f"{self._seated.persona.name} is aiming its reply…")

    def _arrive(self, then: Callable[[Fire], None], reply: Fire | Fault | None) -> None:
        self._waiting.stop()
        if isinstance(reply, Fault) and self._seated:
            name, self._failed = self._seated.persona.name, True
            code = reply.lines[-1].text if reply.lines else ""
            self._services.notify("\n".join(filter(None, (str(reply), code, reply.advice))))
            self._refuse(f"{name} failed. The battle is kept: mend the file, and take your turn.")
        elif isinstance(reply, Fire):
            if self._failed:
                self._services.window.notice.hide()
            self._failed = False
            then(reply)

    def _refuse(self, reason: str) -> None:
        """Say why the guess was not made."""
        self._status.say(reason, Tone.REFUSAL)
        self._services.sounds.play("refuse")


def _guess(
    game: BattleshipGame, cells: tuple[Cell, ...], runner: BotRunner, _: CancelCheck
) -> Fire | Fault | None:
    """The move, or the bot's fault, or nothing for a guess that is not legal."""
    try:
        return game.guess(*cells, take_turn=runner.take_turn)
    except BotError as error:
        return error.fault
    except IllegalMove:
        return None
