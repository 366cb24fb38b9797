"""Threads for slow work, and tasks that can be called off."""

import threading
from collections.abc import Callable, Iterable
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from PyQt5.QtCore import QObject, Qt, pyqtSignal

from models.cancel import CancelCheck, Cancelled

T = TypeVar("T")

_PATIENCE_SECONDS = 2.0


class Worker(QObject):
    """Runs jobs in order, off the UI thread, and brings their results back to it."""

    _posted = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self.stopping = False
        self._unfinished = 0
        self._colleagues: list[Worker] = []
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="worker", daemon=True)
        self._posted.connect(self._deliver, Qt.QueuedConnection)  # type: ignore[call-arg]

    @property
    def idle(self) -> bool:
        """Whether every job has ended and all its results have been delivered."""
        return self._unfinished == 0 and all(other.idle for other in self._colleagues)

    def new_worker(self) -> "Worker":
        """A worker whose jobs never wait behind this one's, and which stops when this one does."""
        self._colleagues.append(Worker())
        return self._colleagues[-1]

    def submit(self, job: Callable[[], None]) -> None:
        """Queue a job for the thread."""
        if self.stopping:
            return
        if not self._thread.is_alive():
            self._thread.start()
        self._unfinished += 1
        self._jobs.put(job)

    def post(self, call: Callable[[], None]) -> None:
        """From the thread, have something called on the UI thread."""
        if not self.stopping:
            self._posted.emit(call)

    def stop(self) -> None:
        """Cancel everything, and wait for the threads to end."""
        self.stopping = True
        self._jobs.put(None)
        for other in self._colleagues:
            other.stop()
        if self._thread.is_alive():
            self._thread.join(_PATIENCE_SECONDS)

    def _work(self) -> None:
        """The thread's loop. A job's exception is raised again on the UI thread, and logged."""
        while job := self._jobs.get():
            try:
                job()
            except Cancelled:
                pass
            except Exception as error:
                self.post(partial(_raise, error))
            self.post(self._count_off)

    def _count_off(self) -> None:
        self._unfinished -= 1

    def _deliver(self, call: Callable[[], None]) -> None:
        if not self.stopping:
            call()


class Task:
    """At most one job at a time. Starting another, or cancelling, drops the old one's results."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._ticket: object | None = None

    @property
    def busy(self) -> bool:
        """Whether a result is still to come."""
        return self._ticket is not None

    def start(self, work: Callable[[CancelCheck], T], then: Callable[[T], None]) -> None:
        """Do ``work`` on the thread, on immutable values only, and ``then`` on the UI thread."""
        self._begin(lambda checkpoint: [work(checkpoint)], then, single=True)

    def stream(self, work: Callable[[CancelCheck], Iterable[T]], each: Callable[[T], None]) -> None:
        """Like ``start``, for work that yields results one by one."""
        self._begin(work, each, single=False)

    def cancel(self) -> None:
        """Stop the job at its next checkpoint."""
        self._ticket = None

    def _begin(
        self, work: Callable[[CancelCheck], Iterable[T]], each: Callable[[T], None], *, single: bool
    ) -> None:
        """Queue the job under a new ticket, which every later step checks."""
        ticket = self._ticket = object()

        def checkpoint() -> None:
            if self._ticket is not ticket or self._worker.stopping:
                raise Cancelled

        def finish() -> None:
            if self._ticket is ticket:
                self._ticket = None

        def deliver(result: T) -> None:
            if self._ticket is ticket:
                if single:
                    finish()
                each(result)

        def job() -> None:
            try:
                checkpoint()
                for result in work(checkpoint):
                    self._worker.post(partial(deliver, result))
            finally:
                self._worker.post(finish)

        self._worker.submit(job)


def _raise(error: Exception) -> None:
    """Raise an exception that was caught elsewhere."""
    raise error
