"""From a file, a folder or a code to the game that it is for."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from controllers.game_controller import GameController
from controllers.game_spec import GameSpec
from controllers.services import Services
from controllers.share_codes import SharedLevel
from controllers.worker import Task
from models.cancel import CancelCheck
from models.files.document import Document, Reading
from models.files.errors import LevelError, explain
from models.files.recognition import recognise
from models.files.safe_text import printable
from models.play.level_set import LevelSet, read_set
from models.store.connection import is_sqlite
from models.words import tr
from views.pages.editor import EditorPage

if TYPE_CHECKING:
    from models.classroom.watching import Watched

_QUICKLY_READ_BYTES = 100_000
"""A larger file is read off the UI thread."""


class Opener:
    """Answers whatever is dropped on the window, chosen in a dialog or named in a command."""

    def __init__(
        self,
        specs: Sequence[GameSpec[Any]],
        services: Services,
        game: Callable[[GameSpec[Any]], GameController],
        offer_store: Callable[[Path], None],
    ) -> None:
        """``game`` gives a game's controller, and ``offer_store`` takes a file of saved games."""
        self._specs = specs
        self._services = services
        self._game = game
        self._offer_store = offer_store
        self._reading = Task(services.worker.new_worker())

    def open_file(self, path: str) -> None:
        """Play a file or a folder in its game. If it is bad, say why and change nothing."""
        if os.path.isdir(path):
            self._open_folder(Path(path))
            return
        if is_sqlite(Path(path)):
            self._offer_store(Path(path))
            return
        if isinstance(self._services.window.page, EditorPage):
            self._services.window.page.file_offered.emit(path)
            return
        if path.lower().endswith(".py") and self._offer_program(Path(path)):
            return
        play = partial(self._open_read, Path(path).name)
        if os.path.isfile(path) and os.path.getsize(path) > _QUICKLY_READ_BYTES:
            self._services.notify(tr("Opening a very large file…"), bad=False)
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
            offer_solver(file.absolute(), puzzles, self._services, self._reading)
            return True
        for spec in self._specs:
            if spec.offer_program:
                spec.offer_program(self._game(spec), file)
                return True
        return False

    def _read(self, path: str) -> tuple[GameSpec[Any], Reading[Any]] | str:
        try:
            document = Document.read(path)
            kind = recognise(document, self._services.file_kinds)
            reading = kind.load().parse(document)
        except (OSError, LevelError) as error:
            return explain(error)
        return next(spec for spec in self._specs if spec.files == kind), reading

    def _open_read(self, title: str, read: tuple[GameSpec[Any], Reading[Any]] | str) -> None:
        """Play what was read, or say why not."""
        if isinstance(read, str):
            self._services.notify(tr("Not opened. {cause}", cause=read))
        else:
            self.open_reading(*read, title)

    def _open_folder(self, folder: Path) -> None:
        """Read a folder off the UI thread, as a set for the puzzle that it has most of."""
        puzzles = [spec.files for spec in self._specs if spec.campaign]

        def read(cancel_check: CancelCheck) -> LevelSet | str:
            try:
                return read_set(folder, puzzles, self._services.file_kinds, cancel_check)
            except (OSError, LevelError) as error:
                return explain(error)

        self._reading.start(read, self.open_set)

    def open_set(self, levels: LevelSet | str) -> None:
        """Go to the levels of a folder that has been read, or say why there are none."""
        if isinstance(levels, str):
            self._services.notify(tr("Not opened. {cause}", cause=levels))
        else:
            game = self._game(next(spec for spec in self._specs if spec.files == levels.kind))
            assert game.levels is not None
            game.levels.lists.open_set(levels)

    def open_reading(self, spec: GameSpec[Any], reading: Reading[Any], title: str) -> None:
        """Play a level that has been read, with its game's usual options."""
        self._game(spec).open(reading, printable(title))

    def watch_solver(self, spec: GameSpec[Any], watched: "Watched") -> None:
        """Go to a page that plays a solver's answers."""
        from controllers.pages.solver import SolverWatch

        SolverWatch(spec, self._services, watched)

    def open_shared(self, shared: SharedLevel) -> None:
        """Play the level of a share code."""
        self._game(shared.spec).open(shared.reading, shared.title, shared.options)

    def ask_for_file(self) -> None:
        """Let the player choose a file to open."""
        if path := self._services.ask_to_open():
            self.open_file(str(path))

    def ask_for_folder(self) -> None:
        """Let the player choose a folder of levels."""
        if folder := self._services.ask_for_folder():
            self._open_folder(folder)
