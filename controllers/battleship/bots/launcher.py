"""The one way by which a user's file comes to be run in the window."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PyQt5.QtCore import QObject, pyqtSignal

from controllers.services import Services
from models.battleship.arena.trial import Trial
from models.battleship.battle.setup import BattleMode, SetupChange
from models.battleship.bots.bot_name import BotName
from models.battleship.rules.rule_sets import RuleSet
from models.classroom.watching import short_seed
from models.words import tr

if TYPE_CHECKING:
    from controllers.battleship.bots.watch import WatchController


class BotLauncher(QObject):
    """Knows which files the player has let run. That is never stored, so each session asks."""

    challenged = pyqtSignal(SetupChange)
    """The player wants a battle against a bot."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._allowed: set[Path | None] = {None}

    def allow(self, name: str) -> str:
        """Let a bot run that the player has named. Returns the name that serves in any folder."""
        bot = BotName.read(name).absolute()
        self._allowed.add(bot.path)
        return str(bot)

    def may_run(self, bot: BotName) -> bool:
        """Whether a bot may be run, after asking if that is not known."""
        if bot.path not in self._allowed and self._ask(bot, [tr("Run it")]) is not None:
            self.allow(str(bot))
        return bot.path in self._allowed

    def offer(self, file: Path) -> None:
        """Ask what is to be done with a file that was dropped or opened."""
        name = str(file.absolute())
        actions: dict[str, Callable[[], None]] = {
            tr("Watch it"): partial(self.watch, Trial(name, games=1, seed=short_seed())),
            tr("Play against it"): partial(self._play, name),
        }
        if (chosen := self._ask(BotName.read(name), list(actions))) is not None:
            list(actions.values())[chosen]()

    def choose(self) -> str | None:
        """Let the player pick an opponent's file."""
        file = self._services.ask_for_program()
        return None if file is None else self.allow(str(file))

    def watch(self, trial: Trial) -> None:
        """Show the last game of a trial that the player has asked for."""
        if trial.file:
            self.allow(trial.shooter)
        self._watcher.watch(trial)

    def _play(self, name: str, rule_set: RuleSet | None = None) -> None:
        """Begin a battle against a bot that the player has asked for."""
        self.challenged.emit(SetupChange(BattleMode.FLEET, self.allow(name), rule_set))

    def _ask(self, bot: BotName, answers: list[str]) -> int | None:
        """Warn the player, and return the number of the answer."""
        return self._services.ask_to_run(bot.title, bot.path, answers)

    @cached_property
    def _watcher(self) -> "WatchController":
        """The controller of the page that shows a bot. It is loaded only now."""
        from controllers.battleship.bots.watch import WatchController

        watcher = WatchController(self._services)
        watcher.page.challenge.activated.connect(
            lambda: self._play(watcher.game.trial.shooter, watcher.game.trial.rule_set)
        )
        return watcher
