"""Threads for slow work, and tasks that can be cancelled."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from PyQt5.QtCore import QObject, Qt, pyqtSignal

from models.cancel import CancelCheck, Cancelled

T = TypeVar("T")


class Worker(QObject):
    """Runs jobs in order, off the UI thread, and brings their results back to it."""

    _posted = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self.stopping = False
        self._unfinished = 0
        self._children: list[Worker] = []
        self._executor = ThreadPoolExecutor(1, thread_name_prefix="worker")
        self._posted.connect(self._deliver, Qt.QueuedConnection)  # type: ignore[call-arg]

    @property
    def idle(self) -> bool:
        """Whether every job has ended and all its results have been delivered."""
        return self._unfinished == 0 and all(child.idle for child in self._children)

    def new_worker(self) -> "Worker":
        """A worker whose jobs never wait behind this one's, and which stops when this one does."""
        self._children.append(Worker())
        return self._children[-1]

    def submit(self, job: Callable[[], object]) -> None:
        """Queue a job. If it fails, its exception is raised again on the UI thread."""
        if not self.stopping:
            self._unfinished += 1
            future = self._executor.submit(job)
            future.add_done_callback(lambda _: self.post(partial(self._finish, future)))

    def post(self, call: Callable[[], None]) -> None:
        """From the thread, have something called on the UI thread."""
        if not self.stopping:
            self._posted.emit(call)

    def stop(self) -> None:
        """Cancel everything. A job that is running ends at its next check."""
        self.stopping = True
        self._executor.shutdown(wait=False, cancel_futures=True)
        for child in self._children:
            child.stop()

    def _finish(self, future: Future[object]) -> None:
        self._unfinished -= 1
        if not isinstance(future.exception(), Cancelled):
            future.result()

    def _deliver(self, call: Callable[[], None]) -> None:
        if not self.stopping:
            call()


class Task:
    """At most one job at a time. Starting another, or cancelling, drops the old one's results."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._token: object | None = None

    @property
    def busy(self) -> bool:
        """Whether a result is still to come."""
        return self._token is not None

    def start(self, work: Callable[[CancelCheck], T], then: Callable[[T], None]) -> None:
        """Do ``work`` on the thread, on immutable values only, and ``then`` on the UI thread."""

        def finish(result: T) -> None:
            self._token = None
            then(result)

        self.stream(lambda check: [work(check)], finish)

    def stream(self, work: Callable[[CancelCheck], Iterable[T]], each: Callable[[T], None]) -> None:
        """Like ``start``, for work that yields results one by one."""
        token = self._token = object()

        def check() -> None:
            if self._token is not token or self._worker.stopping:
                raise Cancelled

        def if_wanted(call: Callable[[], None]) -> None:
            if self._token is token:
                call()

        def job() -> None:
            try:
                check()
                for result in work(check):
                    self._worker.post(partial(if_wanted, partial(each, result)))
            finally:
                self._worker.post(partial(if_wanted, self.cancel))

        self._worker.submit(job)

    def cancel(self) -> None:
        """Stop the job at its next check."""
        self._token = None
