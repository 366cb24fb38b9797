"""A user's bot as the opponent. Its reply is awaited off the UI thread, and may never come."""

from functools import partial

from PyQt5.QtCore import QObject, QTimer, pyqtSignal

from controllers.battleship.bots.launcher import BotLauncher
from controllers.session import GameSession
from controllers.worker import Task
from models.battleship.arena.opponent import BotRunner
from models.battleship.battle.moves import Fire
from models.battleship.game import BattleshipGame
from models.battleship.players.player import Player
from models.battleship.rules import Cell
from models.cancel import CancelCheck
from models.classroom.faults import BotError, Fault
from models.play.game import IllegalMove
from models.words import tr

_NOTICED_AFTER = 150
"""Milliseconds. A shorter wait is not spoken of, or the status line would flicker."""


class BotOpponent(QObject):
    """A guess and its reply are one move, so a bot that fails leaves the battle as it was."""

    replied = pyqtSignal(Fire)

    def __init__(self, session: GameSession[BattleshipGame], launcher: BotLauncher) -> None:
        super().__init__()
        self._session = session
        self._services = session.services
        self._launcher = launcher
        self._task = Task(session.services.worker.new_worker())
        self._seated: Player | None = None
        self._runner: BotRunner | None = None
        self._failed = False
        self._waiting = QTimer(self)
        self._waiting.setSingleShot(True)
        self._waiting.timeout.connect(self._say_aiming)
        session.moved.connect(self._cancel)
        session.opened.connect(self._dismiss)
        session.page.left.connect(self._dismiss)

    def guess(self, cells: tuple[Cell, ...]) -> None:
        """Have the bot reply to a guess, once the player has let it run."""
        game = self._session.game
        rival = game.players[1]
        if rival.program is None or self._task.busy:
            return
        if self._launcher.may_run(rival.program):
            if rival is not self._seated or self._runner is None:
                self._dismiss()
                self._runner = BotRunner(rival.program, game.start.options.seed)
            self._seated = rival
            self._waiting.start(_NOTICED_AFTER)
            self._task.start(partial(_guess, game, cells, self._runner), self._arrive)
        else:
            name = rival.persona.name
            self._session.refuse(
                tr("{name} has to be run to fire back. Your turn: fire, and let it run.", name=name)
            )

    def _cancel(self) -> None:
        """Drop a guess that is waiting for its reply."""
        self._task.cancel()
        self._waiting.stop()

    def _dismiss(self) -> None:
        """End the bot's process. It is started again for its next turn, if there is one."""
        self._cancel()
        if self._runner:
            self._runner.stop()
        self._seated = self._runner = None
        self._failed = False

    def _say_aiming(self) -> None:
        if self._seated:
            self._session.page.status.say(
                tr("{name} is aiming its reply…", name=self._seated.persona.name)
            )

    def _arrive(self, reply: Fire | Fault | None) -> None:
        self._waiting.stop()
        if isinstance(reply, Fault) and self._seated:
            name = self._seated.persona.name
            self._failed = True
            code = reply.lines[-1].text if reply.lines else ""
            self._services.notify("\n".join(filter(None, (str(reply), code, reply.advice))))
            self._session.refuse(
                tr(
                    "{name} failed. The battle is kept: mend the file, and take your turn.",
                    name=name,
                )
            )
        elif isinstance(reply, Fire):
            if self._failed:
                self._services.window.notice.hide()
            self._failed = False
            self.replied.emit(reply)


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
