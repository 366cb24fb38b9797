"""Uses the store's file without ever failing or hanging, and says when it cannot save."""

import sqlite3
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from models.store.changes import Saved
from models.store.database import Database
from models.store.disk_thread import DiskThread
from models.store.repair.salvage import GameNamed
from models.store.schema import NewerStore
from models.store.store_file import StoreFile
from models.store.waiting import Waiting

T = TypeVar("T")

_READING, _CLOSING = 3, 20
"""How many times as patient we are with these as with the saving of a move."""
_STUCK_SECONDS = 2.0


class PatientFile:
    """The file is used on a thread of its own, for which a caller waits only so long.

    A change that is not written by then waits in memory, and a question gets the answer that it
    had last time. ``catch_up`` takes both further. A subclass says what is asked and written.
    """

    def __init__(self, path: Path, patience: float | None, game_named: GameNamed) -> None:
        """Wait ``patience`` seconds for a move to be saved, or else for ever."""
        self.path = path
        self.trouble = ""
        """Why nothing is being saved just now, or empty when all is well."""
        self.on_trouble: Callable[[str], None] = lambda _trouble: None
        self.on_notice: Callable[[str], None] = lambda _notice: None
        self.on_behind: Callable[[], None] = lambda: None
        """Called when something is left for ``catch_up``."""
        self._patience, self._game_named = patience, game_named
        self._disk, self._file = DiskThread(), StoreFile(path, game_named)
        self._waiting = Waiting()
        self._writing = self._slow = self._stale = False
        self._answers: dict[Hashable, Any] = {}
        self._asking: set[Hashable] = set()

    @property
    def behind(self) -> bool:
        """Whether ``catch_up`` has anything to do."""
        return bool(self._waiting or self.trouble or self._stale or self._disk.behind is not None)

    @property
    def unsaved(self) -> bool:
        """Whether there are games or drafts that the file does not have."""
        return bool(self._waiting.plays) or any(d.unsaved for d in self._waiting.drafts.values())

    def catch_up(self) -> bool:
        """Write all that waits, if possible. Returns whether a recent answer was out of date."""
        self._write()
        if (self._disk.behind or 0) > _STUCK_SECONDS:
            self._report_fault(TimeoutError(0, "it is very slow"))
        stale, self._stale = self._stale, False
        return stale

    def finish(self) -> None:
        """Have a last and longer try at what waits."""
        self._wait(_CLOSING)
        self._write()
        self._wait(_CLOSING)

    def close(self) -> None:
        """Finish, and let go of the file."""
        self.finish()
        self._disk.submit(self._file.close, lambda _: None)
        if self._wait(_CLOSING):
            self._disk.stop()

    def _file_replaced(self) -> None:
        """Answer the news that the file is no longer the one that was written to."""

    def _write(self) -> None:
        """Have what waits written, and wait a little for that: less, if the disk was slow."""
        self._disk.wait(0)
        self._send()
        if self._writing:
            self._slow = not self._wait(0.1 if self._slow else 1)

    def _send(self) -> None:
        """Hand what waits to the disk, unless an earlier lot is still on its way."""
        if self._writing or not (self._waiting or self.trouble):
            return
        plays, changes = list(self._waiting.plays), self._waiting.changes()

        def written(saved: list[Saved]) -> None:
            """Send on whatever has been changed since."""
            self._waiting.strike_off(changes, dict(zip(plays, saved, strict=True)))
            self._report("")

        def ended(saved: bool) -> None:
            """Make way for the next lot."""
            self._writing = False
            if saved:
                self._send()

        self._writing = True
        self._submit(lambda database: database.write(changes), written, ended, writing=True)

    def _ask(self, question: Hashable, work: Callable[[Database], T], default: T) -> T:
        """The file's answer to a question, or else the answer that it gave last time."""
        overdue = False

        def answered(answer: T) -> None:
            """Keep the answer, and note if the caller has had to make do with another."""
            self._stale |= overdue and answer != self._answers.get(question, default)
            self._answers[question] = answer

        self._disk.wait(0)
        if question not in self._asking:
            self._asking.add(question)
            self._submit(work, answered, lambda _: self._asking.remove(question), writing=False)
        overdue = not self._wait(_READING)
        answer: T = self._answers.get(question, default)
        return answer

    def _alter(self, work: Callable[[Database], T], then: Callable[[T], None]) -> None:
        """Change the file in a way that cannot wait in memory, and ``then`` pass the result on."""
        self._submit(work, then, writing=True)
        self._wait(_READING)

    def _submit(
        self,
        work: Callable[[Database], T],
        then: Callable[[T], None],
        ended: Callable[[bool], None] = lambda _worked: None,
        *,
        writing: bool,
    ) -> None:
        """Queue work on the file. ``then`` gets its result, and ``ended`` whether there was one."""
        patiently = not self.trouble

        def job(database: Database) -> T:
            database.wait_for_locks(patiently=patiently)
            return work(database)

        def handle(outcome: Any) -> None:
            worked = not isinstance(outcome, Exception)
            try:
                if worked:
                    then(outcome)
                else:
                    self._report_fault(outcome)
                self._pass_on_news()
            finally:
                ended(worked)

        self._disk.submit(partial(self._file.use, job, writing=writing), handle)

    def _wait(self, times: float) -> bool:
        """Wait for the disk with so many times our patience. Returns whether it has done all."""
        done = self._disk.wait(self._patience and self._patience * times)
        if self.behind:
            self.on_behind()
        return done

    def _pass_on_news(self) -> None:
        while self._file.news:
            self._stale = True
            self._file_replaced()
            self.on_notice(self._file.news.popleft())
            self._send()

    def _report_fault(self, error: Exception) -> None:
        """Say that the file, disk or folder is refusing us. Any other error is a fault of ours."""
        if isinstance(error, NewerStore):
            self._report(
                f"Your games are not being saved: {self.path} belongs to a newer Recess, "
                "and is left untouched. Update Recess to use it."
            )
        elif not isinstance(error, sqlite3.Error | OSError):
            raise error
        elif not self.trouble:
            cause = error.strerror if isinstance(error, OSError) else error
            self._report(
                f"Your games are not being saved to {self.path.parent} ({cause}). "
                "Play on: saving catches up when it can."
            )

    def _report(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_trouble(trouble)
