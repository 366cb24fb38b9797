"""Keeping several bots' processes busy at once, each with a thread for its referee."""

import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import TypeVar

from models.cancel import CancelCheck, Cancelled

T = TypeVar("T")


def usable_jobs(wanted: int | None) -> int:
    """One job for each core at most: with more, a bot would be timed while it waited for one."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(wanted or cores, cores)


@contextmanager
def in_parallel(
    tasks: Sequence[Callable[[CancelCheck], Iterable[T]]], jobs: int
) -> Iterator[Iterator[T]]:
    """Give all that the tasks yield, as it comes. Leaving the block cancels them, and waits."""
    results: SimpleQueue[T | Future[None]] = SimpleQueue()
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
            for task in tasks:
                threads.submit(run, task).add_done_callback(results.put)
            yield _until_done(results, len(tasks))
        finally:
            left.set()


def _until_done(results: "SimpleQueue[T | Future[None]]", tasks: int) -> Iterator[T]:
    """The results, until every task has ended. A task's exception is raised here."""
    while tasks:
        try:
            # With a time-out, since on Windows Ctrl+C does not end a wait.
            result = results.get(timeout=0.2)
        except Empty:
            continue
        if isinstance(result, Future):
            result.result()
            tasks -= 1
        else:
            yield result
