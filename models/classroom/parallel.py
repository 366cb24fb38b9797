"""Keeping several bots' processes busy at once, each with a thread for its referee."""

import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from queue import SimpleQueue
from typing import TypeVar

from models.cancel import CancelCheck, Cancelled

T = TypeVar("T")

_COLLECTED_EVERY = 0.05
"""Seconds. A thread that woke for each result would keep getting in the referees' way."""


def usable_jobs(wanted: int | None) -> int:
    """One job for each core at most: with more, a bot would be timed while it waited for one."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(wanted or cores, cores)


@contextmanager
def in_parallel(
    tasks: Sequence[Callable[[CancelCheck], Iterable[T]]], jobs: int
) -> Iterator[Iterator[T]]:
    """Give all that the tasks yield. Leaving the block cancels them, and waits."""
    results: SimpleQueue[T] = SimpleQueue()
    left = threading.Event()

    def cancel_check() -> None:
        if left.is_set():
            raise Cancelled

    def run(task: Callable[[CancelCheck], Iterable[T]]) -> None:
        cancel_check()
        for result in task(cancel_check):
            results.put(result)

    with ThreadPoolExecutor(jobs) as threads:
        try:
            yield _until_done(results, {threads.submit(run, task) for task in tasks})
        finally:
            left.set()


def _until_done(results: "SimpleQueue[T]", running: "set[Future[None]]") -> Iterator[T]:
    """The results, until every task has ended. A task's exception is raised here."""
    while running:
        ended, running = wait(running, _COLLECTED_EVERY, FIRST_EXCEPTION)
        for _ in range(results.qsize()):
            yield results.get()
        for task in ended:
            task.result()
