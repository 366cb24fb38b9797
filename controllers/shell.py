"""The top of the wiring: from the home screen to the right controller."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from PyQt5.QtCore import Qt, QTimer

from assets import asset_folder
from controllers.game_spec import GameSpec
from controllers.language import choose_language
from controllers.pages.home import HomeController
from controllers.pages.settings import SettingsController
from controllers.saving import SavingController
from controllers.services import Services
from controllers.sounds import Sounds
from controllers.worker import Worker
from models.store.settings import LANGUAGE
from models.store.store import Store
from models.words import tr
from views.pages.page import UndoablePage
from views.window import Window

if TYPE_CHECKING:
    from controllers.game_controller import GameController
    from controllers.opening import Opener
    from controllers.pages.calendar import CalendarController
    from controllers.pages.history import HistoryController
    from controllers.pages.paste import PasteController

ControllerT = TypeVar("ControllerT", bound="GameController")

SAVE_TIMEOUT = 0.08
"""How many seconds the window waits for a move to be saved, before it shows it anyway."""


class Shell:
    """Owns the window and the store. Everything past the home screen is built when first used."""

    def __init__(
        self,
        specs: tuple[GameSpec[Any], ...],
        folder: Path,
        today: Callable[[], date] = date.today,
        timeout: float | None = SAVE_TIMEOUT,
    ) -> None:
        """Open the store in ``folder`` and build the window, on its home screen."""
        games = {spec.name: spec.load_game for spec in specs}
        self.store = Store(folder, timeout=timeout, game_named=lambda name: games[name]())
        choose_language(self.store.setting(*LANGUAGE))
        self.window = Window()
        self._specs = specs
        self._named = {spec.name: spec for spec in specs}
        kinds = tuple(spec.files for spec in specs)
        self.services = Services(
            kinds, self.window, self.store, Worker(), Sounds(asset_folder("sounds")), today
        )
        self._games: dict[GameSpec[Any], GameController] = {}
        self.saving = SavingController(self.services)
        self.saving.reloaded.connect(self._look_again)
        self.settings = SettingsController(self.services)
        self.home = HomeController(specs, self.services)
        for spec, card in self.home.cards.items():
            card.play.activated.connect(partial(self.play, spec))
            card.today.activated.connect(partial(self.play_day, spec))
            card.chosen.connect(partial(self._enter, spec))
        page = self.home.page
        page.history.activated.connect(self._show_history)
        page.settings.activated.connect(self.settings.show)
        page.paste_wanted.connect(self._ask_for_code)
        self._calendars: dict[str, CalendarController] = {}
        self._midnight = QTimer(self.window)
        self._midnight.setObjectName("midnight")
        self._midnight.setTimerType(Qt.PreciseTimer)
        self._midnight.timeout.connect(self._follow_date)
        self._wait_for_midnight()
        self.window.calendar_wanted.connect(self._show_calendar)
        self.window.folder_wanted.connect(self._ask_for_folder)
        self.window.open_wanted.connect(self._ask_for_file)
        self.window.file_dropped.connect(self._open_file)
        self.window.activated.connect(self._follow_date)
        self.window.closing.connect(self._finish)
        self.window.show_page(page)
        self._score_old_wins()

    def game(self, spec: GameSpec[ControllerT]) -> ControllerT:
        """A game's controller. It has a worker of its own, so that it holds up no other game."""
        if spec not in self._games:
            own = self.services._replace(worker=self.services.worker.new_worker())
            self._games[spec] = spec.build_controller(spec, own)
            self._games[spec].session.scored.connect(self._refresh_page)
        return cast("ControllerT", self._games[spec])

    def play(self, spec: GameSpec[Any]) -> None:
        """Answer a home card: continue the latest unfinished game, or begin the usual one."""
        if not self._continue(spec):
            self.game(spec).enter()

    def play_day(self, spec: GameSpec[Any], day: date | None = None) -> None:
        """Go to a game's daily level: that of today, unless another day is given."""
        day = day or self.services.today()
        self.game(self._named[spec.dailies.on(day).game]).frame.dailies.play(day)

    def launch(self, spec: GameSpec[Any]) -> None:
        """Answer a game's bare command: continue the latest unfinished game, or begin one."""
        if not self._continue(spec):
            self.game(spec).enter(spec.command_entrance)

    def _score_old_wins(self) -> None:
        """Have the stars worked out for puzzles that were finished just before a quit."""
        for spec in self._specs:
            for play_id in self.store.unscored(spec.name) if spec.campaign else ():
                levels = self.game(spec).levels
                if levels and levels.targets:
                    levels.targets.score(play_id)

    def report_crash(self, log: Path | None) -> None:
        """After an unexpected exception, put the game on show right and point to the log."""
        self.window.damage.say(
            tr("Something went wrong, but your game is safe. The details are in {log}.", log=log)
            if log
            else tr("Something went wrong, but your game is safe. The log could not be written.")
        )
        for game in self._games.values():
            if game.session.on_show:
                game.session.recover()

    @cached_property
    def opener(self) -> "Opener":
        """What opens files, folders and codes."""
        from controllers.opening import Opener

        return Opener(self._specs, self.services, self.game, self._offer_store)

    def _offer_store(self, path: Path) -> None:
        self._history.backups.offer(path)

    @cached_property
    def _history(self) -> "HistoryController":
        """The history page's controller. Its tables and chart are loaded only now."""
        from controllers.pages.history import HistoryController

        return HistoryController(self._specs, self.services, self.game)

    @cached_property
    def _paste(self) -> "PasteController":
        from controllers.pages.paste import PasteController

        return PasteController(self._specs, self.services, self.opener.open_shared)

    def _continue(self, spec: GameSpec[Any]) -> bool:
        """Bring back the latest unfinished game that can be read, if there is one."""
        tried = None
        while (entry := self.store.to_continue(spec.name)) and entry.id != tried:
            if self.game(spec).session.resume(tried := entry.id):
                return True
        return entry is not None  # The store is busy, and has said so.

    def _enter(self, spec: GameSpec[Any], entrance: str) -> None:
        """Answer an entrance on a home card, which may be the name of a game without a card."""
        if entrance in self._named:
            self.play(self._named[entrance])
        else:
            self.game(spec).enter(entrance)

    def _show_calendar(self, name: str) -> None:
        """Go to the calendar that a game's days are in. It is loaded only now."""
        from controllers.pages.calendar import CalendarController

        spec = next(spec for spec in self._specs if name in spec.dailies.games)
        if spec.name not in self._calendars:
            self._calendars[spec.name] = CalendarController(spec, self.services)
            self._calendars[spec.name].page.picked.connect(partial(self.play_day, spec))
        self._calendars[spec.name].show()

    def _show_history(self) -> None:
        self.window.show_page(self._history.page)

    def _ask_for_code(self) -> None:
        """Play the code on the clipboard, or ask for one."""
        self._paste.ask()

    def _ask_for_file(self) -> None:
        self.opener.ask_for_file()

    def _ask_for_folder(self) -> None:
        self.opener.ask_for_folder()

    def _open_file(self, path: str) -> None:
        self.opener.open_file(path)

    def _follow_date(self) -> None:
        """The date, or another copy of Recess, may have moved on while a page stood open."""
        pages = [self.home.page, *(calendar.page for calendar in self._calendars.values())]
        if self.window.page in pages:
            self.window.page.entered.emit()
        self._wait_for_midnight()

    def _wait_for_midnight(self) -> None:
        now = datetime.now()
        midnight = datetime.combine(now.date() + timedelta(1), time())
        self._midnight.start(round((midnight.timestamp() - now.timestamp()) * 1000) + 1)

    def _look_again(self) -> None:
        self.settings.apply()
        self._refresh_page()

    def _refresh_page(self) -> None:
        if not isinstance(self.window.page, UndoablePage):
            self.window.page.entered.emit()

    def _finish(self) -> None:
        self.services.worker.stop()
        self.settings.remember_window()
        self.saving.close()
