"""Keeps the store caught up, tells the player when it is not, and guards the way out."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from PyQt5.QtCore import QTimer

from controllers.services import Services
from models.store.schema import NewerStore
from models.words import plural

_SOON, _RETRY = 100, 3000
"""Milliseconds until the next try: with a slow disk, and with one that refuses."""


class SavingController:
    """The store's banners, its timer, and games that are kept in another file."""

    def __init__(self, services: Services, look_again: Callable[[], None]) -> None:
        """Call ``look_again`` when what was shown of the store has proved out of date."""
        self._services, self._store, self._look_again = services, services.store, look_again
        window = services.window
        self.retry = QTimer(window)
        self.retry.setSingleShot(True)
        self.retry.timeout.connect(self.catch_up)
        self._store.on_trouble = window.trouble.say
        self._store.on_notice = window.damage.say
        self._store.on_behind = self._try_later
        window.may_close = self._may_close

    def catch_up(self) -> None:
        """Take the store's work further, and go on doing so for as long as there is any."""
        self.retry.stop()
        if self._store.catch_up():
            self._look_again()
        if self._store.behind:
            self._try_later()
        else:
            self.retry.stop()

    def take_in(self, path: Path) -> None:
        """Add the games in another store's file to the history."""

        def tell(games: int) -> None:
            one = "{count} game from {name} is now in History."
            many = "{count} games from {name} are now in History."
            self._services.notify(plural(games, one, many, name=path.name), bad=False)

        self._store.take_in(path, tell)
        self._look_again()

    def close(self) -> None:
        """Let go of the store."""
        self._store.close()
        self.retry.stop()

    def _try_later(self) -> None:
        """See that ``catch_up`` is called."""
        if not self.retry.isActive():
            self.retry.start(_RETRY if self._store.trouble else _SOON)

    def _may_close(self) -> bool:
        """Whether nothing would be lost by quitting, or the player accepts that."""
        self._store.finish()
        if not self._store.unsaved:
            return True
        question = (
            f"Some of your games or drafts could not be saved to {self._store.path.parent}. "
            "Save them in another place, and open that file in Recess to get them back."
        )
        answers = {"Save elsewhere…": self._save_elsewhere, "Quit and lose them": lambda: True}
        return bool(self._services.ask(question, answers))

    def _save_elsewhere(self) -> bool:
        """Write what is unsaved to a file that the player picks. Returns whether that worked."""
        path = self._services.ask_to_save("recess-unsaved.db")
        if path is None:
            return False
        try:
            self._store.save_elsewhere(path)
        except (OSError, sqlite3.Error, NewerStore) as error:
            self._services.notify(f"{path} was not saved: {error}.")
            return False
        return True
