"""The top of the wiring: from the home screen, a file or a code to the right controller."""

import os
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
from controllers.worker import Task, Worker
from models.cancel import CancelCheck
from models.files.document import Document, Reading
from models.files.errors import LevelError, explain
from models.files.recognition import recognise
from models.files.safe_text import printable
from models.store.connection import is_sqlite
from models.store.settings import LANGUAGE
from models.store.store import Store
from models.words import tr
from views.pages.editor import EditorPage
from views.pages.page import UndoablePage
from views.window import Window

if TYPE_CHECKING:
    from controllers.game_controller import GameController
    from controllers.pages.calendar import CalendarController
    from controllers.pages.history import HistoryController
    from controllers.pages.paste import PasteController
    from controllers.share_codes import SharedLevel
    from models.classroom.watching import Watched
    from models.play.level_set import LevelSet

ControllerT = TypeVar("ControllerT", bound="GameController")

SAVE_TIMEOUT = 0.08
"""How many seconds the window waits for a move to be saved, before it shows it anyway."""
_QUICKLY_READ_BYTES = 100_000
"""A larger file is read off the UI thread."""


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
        self._reading = Task(self.services.worker.new_worker())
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
        self.window.file_dropped.connect(self.open_file)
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

    def open_file(self, path: str) -> None:
        """Play a file or a folder in its game. If it is bad, say why and change nothing."""
        if os.path.isdir(path):
            self._open_folder(Path(path))
            return
        if is_sqlite(Path(path)):
            self._history.backups.offer(Path(path))
            return
        if isinstance(self.window.page, EditorPage):
            self.window.page.file_offered.emit(path)
            return
        if path.lower().endswith(".py") and self._offer_program(Path(path)):
            return
        play = partial(self._open_read, Path(path).name)
        if os.path.isfile(path) and os.path.getsize(path) > _QUICKLY_READ_BYTES:
            self.services.notify(tr("Opening a very large file…"), bad=False)
            self._reading.start(lambda _: self._read(path), play)
        else:
            self._reading.cancel()
            play(self._read(path))

    def _offer_program(self, file: Path) -> bool:
        """Ask whether to run a solver or a bot. Returns whether any game takes such a file."""
        from controllers.pages.solver import offer_solver
        from models.classroom.entry_points import is_solver

        puzzles = [spec for spec in self._specs if spec.load_assignment]
        if puzzles and is_solver(file):
            offer_solver(file.absolute(), puzzles, self.services, self._reading)
            return True
        for spec in self._specs:
            if spec.offer_program:
                spec.offer_program(self.game(spec), file)
                return True
        return False

    def _read(self, path: str) -> tuple[GameSpec[Any], Reading[Any]] | str:
        try:
            document = Document.read(path)
            kind = recognise(document, self.services.file_kinds)
            reading = kind.load().parse(document)
        except (OSError, LevelError) as error:
            return explain(error)
        return next(spec for spec in self._specs if spec.files == kind), reading

    def _open_read(self, title: str, read: tuple[GameSpec[Any], Reading[Any]] | str) -> None:
        """Play what was read, or say why not."""
        if isinstance(read, str):
            self.services.notify(tr("Not opened. {cause}", cause=read))
        else:
            self.open_reading(*read, title)

    def _open_folder(self, folder: Path) -> None:
        """Read a folder off the UI thread, as a set for the puzzle that it has most of."""
        from models.play.level_set import read_set

        puzzles = [spec.files for spec in self._specs if spec.campaign]

        def read(cancel_check: CancelCheck) -> "LevelSet | str":
            try:
                return read_set(folder, puzzles, self.services.file_kinds, cancel_check)
            except (OSError, LevelError) as error:
                return explain(error)

        self._reading.start(read, self.open_set)

    def open_set(self, levels: "LevelSet | str") -> None:
        """Go to the levels of a folder that has been read, or say why there are none."""
        if isinstance(levels, str):
            self.services.notify(tr("Not opened. {cause}", cause=levels))
        else:
            game = self.game(next(spec for spec in self._specs if spec.files == levels.kind))
            assert game.levels is not None
            game.levels.lists.open_set(levels)

    def open_reading(self, spec: GameSpec[Any], reading: Reading[Any], title: str) -> None:
        """Play a level that has been read, with its game's usual options."""
        self.game(spec).open(reading, printable(title))

    def watch_solver(self, spec: GameSpec[Any], watched: "Watched") -> None:
        """Go to a page that plays a solver's answers."""
        from controllers.pages.solver import SolverWatch

        SolverWatch(spec, self.services, watched)

    def open_shared(self, shared: "SharedLevel") -> None:
        """Play the level of a share code."""
        self.game(shared.spec).open(shared.reading, shared.title, shared.options)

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
    def _history(self) -> "HistoryController":
        """The history page's controller. Its tables and chart are loaded only now."""
        from controllers.pages.history import HistoryController

        return HistoryController(self._specs, self.services, self.game)

    @cached_property
    def _paste(self) -> "PasteController":
        from controllers.pages.paste import PasteController

        return PasteController(self._specs, self.services, self.open_shared)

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
        if path := self.services.ask_to_open():
            self.open_file(str(path))

    def _ask_for_folder(self) -> None:
        if folder := self.services.ask_for_folder():
            self._open_folder(folder)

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
