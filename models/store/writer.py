"""Keeps the file up with memory, on a thread of its own, so that a slow disk holds nobody up."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from models.play.play import Play
from models.store.connection import FAULTS, cause_of
from models.store.contents import Changes, Contents
from models.store.database import Database
from models.store.schema import NewerStore
from models.store.store_file import StoreFile
from models.words import tr

T = TypeVar("T")

STUCK_SECONDS = 2.0
"""After this long, reading and quitting stop waiting for the disk, and the player is told."""


class _Outcome(NamedTuple):
    written: Changes
    new_ids: dict[Play[Any] | str, str]
    fault: Exception | None
    contents: Contents | None
    """Read again only if the file has more than we put there."""


class Writer:
    """Changes are ``pending`` until the file has them. One lot at a time is on its way there."""

    def __init__(self, file: StoreFile, timeout: float | None) -> None:
        """Wait ``timeout`` seconds for a write, or else for ever."""
        self.pending = Changes()
        self.trouble = ""
        """Why nothing is being saved just now, or empty when all is well."""
        self.reloaded = False
        """Whether memory has been filled afresh, so that what was read of it may be out of date."""
        self.wake: Callable[[], None] = lambda: None
        """Called, from either thread, when there is cause to ``poll``."""
        self._file = file
        self._timeout = timeout
        self._thread = ThreadPoolExecutor(1, "store")
        self._contents = Contents()
        self._opening = True
        self._wants_all_entries = False
        self._generation: int | None = None
        """That of the file as memory has it. Only the thread uses this."""
        self._job: Future[_Outcome] | None = None
        self._started = 0.0
        self._start()

    @property
    def busy(self) -> bool:
        """Whether a lot is on its way."""
        return self._job is not None

    def contents(self, *, all_entries: bool = False) -> Contents:
        """What the file has, with what is pending. It waits only for what was never read."""
        if self._opening:
            self._wait(STUCK_SECONDS)
            self._opening = self.reloaded = False
        if all_entries and not (self._contents.has_all_entries or self._wants_all_entries):
            self._wants_all_entries = True
            reloaded = self.reloaded
            self.flush()
            self.reloaded = reloaded
        self._contents.translate()
        return self._contents

    def change(self, changes: Changes) -> None:
        """Make changes in memory, and wait a moment for the file, unless that is failing."""
        self.contents().apply(changes)
        self.pending = self.pending.then(changes)
        self._wait(0)
        self._start()
        self._wait(0 if self.trouble else self._timeout or 0)

    def flush(self) -> None:
        """Write what is pending and read what others wrote, waiting unless the disk is stuck."""
        self._wait(STUCK_SECONDS)
        self._start()
        self._wait(STUCK_SECONDS)

    def poll(self) -> None:
        """Take in the outcome of a write, if one has ended."""
        if self._job and self._job.done():
            self._finish(self._job)
        elif self._job and self._age > STUCK_SECONDS and not self.trouble:
            self.trouble = tr(
                "Your games are not being saved to {folder}, which is very slow. "
                "Play on: saving catches up when it can.",
                folder=self._file.path.parent,
            )

    def run(self, work: Callable[[], T], *, patiently: bool = False) -> T:
        """Do something on the thread, after the writes. Raises TimeoutError if that is stuck."""
        future = self._thread.submit(work)
        limit = None if patiently or self._timeout is None else STUCK_SECONDS - self._age
        if not wait([future], limit).done:
            raise TimeoutError
        return future.result()

    @property
    def _age(self) -> float:
        return time.monotonic() - self._started if self._job else 0

    def _start(self) -> None:
        if self._job is None:
            self._started = time.monotonic()
            self._job = self._thread.submit(self._sync, self.pending, self._wants_all_entries)
            self._job.add_done_callback(lambda _: self.wake())

    def _wait(self, seconds: float) -> None:
        """Take in outcomes as they come, until so long after the lot on its way set out."""
        deadline = self._started + seconds
        while job := self._job:
            limit = None if self._timeout is None else deadline - time.monotonic()
            if not wait([job], limit).done:
                return
            self._finish(job)

    def _finish(self, job: Future[_Outcome]) -> None:
        self._job = None
        written, new_ids, fault, contents = job.result()
        self.pending = self.pending.without(written)
        for play, game in written.games.items():
            if isinstance(play, Play):
                play.id = new_ids.get(play, game.entry.id)
                play.saved = len(game.events)
        if contents:
            contents.apply(self.pending)
            self._contents = contents
            self.reloaded = True
        self.trouble = self._explain(fault) if fault else ""
        if not fault and (self.pending or self._wants_all_entries > self._contents.has_all_entries):
            self._start()
        self.wake()

    def _explain(self, fault: Exception) -> str:
        if isinstance(fault, NewerStore):
            return tr(
                "Your games are not being saved: {path} belongs to a newer Recess, "
                "and is left untouched. Update Recess to use it.",
                path=self._file.path,
            )
        return tr(
            "Your games are not being saved to {folder} ({cause}). "
            "Play on: saving catches up when it can.",
            folder=self._file.path.parent,
            cause=cause_of(fault),
        )

    # On the thread

    def _sync(self, changes: Changes, all_entries: bool) -> _Outcome:
        read = partial(self._read_if_changed, all_entries=all_entries)
        written = Changes()
        new_ids = {}
        try:
            if changes:
                new_ids = self._file.use(lambda database: database.write(changes))
                written = changes
                # Setting a game aside may uncover an older one, which has not been read yet.
                uncovers = not all_entries and any(e.set_aside for e in changes.amended.values())
                if self._generation is None or new_ids or uncovers:
                    self._generation = None
                else:
                    self._generation += 1
            return _Outcome(written, new_ids, None, self._file.use(read))
        except FAULTS as fault:
            with suppress(*FAULTS):
                return _Outcome(written, new_ids, fault, self._file.peek(read))
            return _Outcome(written, new_ids, fault, None)

    def _read_if_changed(self, database: Database, *, all_entries: bool) -> Contents | None:
        generation = database.generation()
        if generation == self._generation and self._contents.has_all_entries >= all_entries:
            return None
        contents = database.contents(all_entries=all_entries)
        self._generation = generation
        return contents
