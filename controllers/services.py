"""What every controller is given to work with."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple, TypeVar

from PyQt5.QtWidgets import QApplication

from controllers.sounds import Sounds
from controllers.worker import Worker
from models.files.atomic import write_atomically
from models.files.errors import explain
from models.files.recognition import FileKind
from models.files.safe_text import printable
from models.store.store import Store
from models.words import tr
from views import dialogs
from views.window import Window

T = TypeVar("T")


class Services(NamedTuple):
    """The window, the store and the other things that there is one of."""

    file_kinds: tuple[FileKind, ...]
    window: Window
    store: Store
    worker: Worker
    sounds: Sounds
    today: Callable[[], date]

    def notify(self, message: str, *, bad: bool = True) -> None:
        """Tell the player something that is not about the position."""
        self.window.notice.say(printable(message), bad=bad)

    def praise(self, message: str) -> None:
        """Add good news to the verdict on a game."""
        self.window.notice.say(printable(message), bad=False, praise=True)

    def copy(self, text: str, message: str) -> None:
        """Put text on the clipboard, and say so."""
        QApplication.clipboard().setText(text)
        self.notify(message, bad=False)

    def ask(self, question: str, answers: Mapping[str, Callable[[], T]]) -> T | None:
        """Put a question, and do what belongs to the answer. Returns what that does, or None."""
        chosen = dialogs.ask(self.window, printable(question), list(answers))
        return None if chosen is None else list(answers.values())[chosen]()

    def ask_to_save(self, suggestion: str) -> Path | None:
        """Ask where to write a file, starting where the last one was."""
        return dialogs.ask_to_save(self.window, self._folder / suggestion)

    def ask_to_open(self) -> Path | None:
        """Ask for a file, starting where the last one was."""
        return self._remember_folder(dialogs.ask_to_open(self.window, str(self._folder)))

    def ask_for_folder(self) -> Path | None:
        """Ask for a folder, starting where the last file was."""
        return self._remember_folder(dialogs.ask_for_folder(self.window, str(self._folder)))

    def ask_to_run(
        self, name: str, path: Path | None, answers: Sequence[str], heading: str = ""
    ) -> int | None:
        """Warn the player before a program is run, and return the number of the answer."""
        question = tr(
            "{name} is a program. It can do whatever you can on this computer, so run it only if "
            "you trust it.\n\n{path}",
            name=name,
            path=path,
        )
        text = f"{heading}\n\n{question}" if heading else question
        return dialogs.ask_to_run(self.window, printable(text), answers)

    def ask_for_program(self) -> Path | None:
        """Ask for a file to run, starting where the last one was."""
        return self._remember_folder(dialogs.ask_for_program(self.window, str(self._folder)))

    def save_file(self, text: str, suggestion: str, path: Path | None = None) -> Path | None:
        """Write a file, asking where unless ``path`` says. Returns where, if it was written."""
        path = path or self.ask_to_save(suggestion)
        if path is None:
            return None
        try:
            write_atomically(path, text)
        except OSError as error:
            self.notify(
                tr(
                    "{path} was not saved: {cause}.",
                    path=path,
                    cause=error.strerror or explain(error),
                )
            )
            return None
        self.notify(tr("Saved as {path}.", path=path), bad=False)
        return self._remember_folder(path)

    @property
    def _folder(self) -> Path:
        return Path(self.store.setting("folder", str(Path.home())))

    def _remember_folder(self, path: Path | None) -> Path | None:
        """Note a chosen file's folder, and pass the file on."""
        if path:
            self.store.remember("folder", str(path.parent))
        return path
