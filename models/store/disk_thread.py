"""The thread that talks to the disk, so that a slow one holds nobody up for long."""

import threading
import time
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any


class _Job:
    """Some work, what to do with its outcome, and how far it has come."""

    def __init__(self, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        """``then`` is given what the work returns, or the exception that it raises."""
        self.work, self.then = work, then
        self.outcome: object = None
        self.asked = time.monotonic()
        self.done = threading.Event()


class DiskThread:
    """Does jobs in order. Their outcomes are handled on the thread that asks, when it waits."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[_Job | None] | None = None
        self._jobs: deque[_Job] = deque()

    @property
    def behind(self) -> float | None:
        """For how many seconds the oldest job has been under way. None if there is none."""
        return time.monotonic() - self._jobs[0].asked if self._jobs else None

    def submit(self, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        """Queue a job."""
        if self._queue is None:
            self._queue = SimpleQueue()
            threading.Thread(target=_work, args=(self._queue,), name="disk", daemon=True).start()
        self._jobs.append(job := _Job(work, then))
        self._queue.put(job)

    def wait(self, patience: float | None) -> bool:
        """Handle outcomes, until a job is older than so many seconds. True if all came."""
        while self._jobs:
            job = self._jobs[0]
            left = None if patience is None else max(0, job.asked + patience - time.monotonic())
            if not job.done.wait(left):
                return False
            self._jobs.popleft().then(job.outcome)
        return True

    def stop(self) -> None:
        """Let the thread end after its jobs. Another job would start another."""
        if self._queue is not None:
            self._queue.put(None)
        self._queue = None


def _work(queue: SimpleQueue[_Job | None]) -> None:
    while job := queue.get():
        try:
            job.outcome = job.work()
        except Exception as error:
            job.outcome = error
        job.done.set()
