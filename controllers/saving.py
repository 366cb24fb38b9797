"""Keeps the store caught up, tells the player when it is not, and guards the way out."""

from collections.abc import Callable

from PyQt5.QtCore import QObject, Qt, QTimer, pyqtSignal

from controllers.services import Services
from models.store.connection import FAULTS, cause_of
from models.words import tr

_RETRY_MS = 3000


class SavingController(QObject):
    """Brings the store's news to the UI thread, and has it try again after a fault."""

    reloaded = pyqtSignal()
    """What was shown of the store may be out of date."""
    _woken = pyqtSignal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._store = services.store
        self._window = services.window
        self.retry = QTimer(self)
        self.retry.setSingleShot(True)
        self.retry.timeout.connect(self._refresh)
        self._woken.connect(self._poll, Qt.QueuedConnection)  # type: ignore[call-arg]
        self._store.writer.wake = self._woken.emit
        self._window.activated.connect(self._refresh)
        self._window.may_close = self._may_close
        self._closed = False
        self._woken.emit()

    def close(self) -> None:
        """Let go of the store."""
        self._closed = True
        self.retry.stop()
        self._store.writer.wake = lambda: None
        self._store.close()

    def _refresh(self) -> None:
        if not self._closed:
            self._store.refresh()
            self._poll()

    def _poll(self) -> None:
        if self._closed:
            return
        news = self._store.poll()
        self._window.trouble.say(self._store.trouble)
        if news.notices:
            self._window.damage.say("\n".join(news.notices))
        if news.reloaded:
            self.reloaded.emit()
        if not self._store.behind:
            self.retry.stop()
        elif not self.retry.isActive():
            self.retry.start(_RETRY_MS)

    def _may_close(self) -> bool:
        """Whether nothing would be lost by quitting, or the player accepts that."""
        self._store.flush()
        if not self._store.unsaved:
            return True
        question = tr(
            "Some of your games or drafts could not be saved to {folder}. "
            "Save them in another place, and open that file in Recess to get them back.",
            folder=self._store.path.parent,
        )
        answers: dict[str, Callable[[], bool]] = {
            tr("Save elsewhere…"): self._save_elsewhere,
            tr("Quit and lose them"): lambda: True,
        }
        return bool(self._services.ask(question, answers))

    def _save_elsewhere(self) -> bool:
        from models.store.other_stores import save_elsewhere

        path = self._services.ask_to_save("recess-unsaved.db")
        if path is None:
            return False
        try:
            save_elsewhere(self._store.writer.pending, path)
        except FAULTS as error:
            cause = cause_of(error)
            self._services.notify(tr("{path} was not saved: {cause}.", path=path, cause=cause))
            return False
        return True
