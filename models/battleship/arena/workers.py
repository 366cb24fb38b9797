"""Keeping several bots' processes busy at once, each with a thread for its referee."""

import os
import random
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import TypeVar

from models.battleship.arena.trial import GameReport, Trial
from models.cancel import CancelCheck, Cancelled

T = TypeVar("T")


def usable_jobs(wanted: int | None) -> int:
    """One job for each core at most: with more, a bot would be timed while it waited for one."""
    cores = len(_cores())
    return min(wanted or cores, cores)


def _cores() -> list[int]:
    """The cores that we may use, in an order that another run is unlikely to share."""
    cores = list(range(os.cpu_count() or 1))
    if sys.platform == "linux":
        cores = list(os.sched_getaffinity(0))
    return random.Random().sample(cores, len(cores))


def _keep_to_one(cores: list[int]) -> None:
    """Take a core for this thread and its bots. They take turns, and waking another is slow."""
    if sys.platform == "linux":
        with suppress(OSError, IndexError):
            os.sched_setaffinity(0, [cores.pop()])


@contextmanager
def side_by_side(
    tasks: Sequence[Callable[[CancelCheck], Iterable[T]]], jobs: int
) -> Iterator[Iterator[T]]:
    """Give all that the tasks yield, as it comes. Leaving the block cancels them, and waits."""
    results: SimpleQueue[T | Future[None]] = SimpleQueue()
    left = threading.Event()

    def checkpoint() -> None:
        """Stop a task once the block has been left."""
        if left.is_set():
            raise Cancelled

    def run(task: Callable[[CancelCheck], Iterable[T]]) -> None:
        checkpoint()
        for result in task(checkpoint):
            results.put(result)

    with ThreadPoolExecutor(jobs, initializer=_keep_to_one, initargs=(_cores(),)) as threads:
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


@contextmanager
def running(trial: Trial, jobs: int) -> Iterator[Iterator[GameReport]]:
    """Give a trial's games in order, up to the first with a fault. Raises BotLoadError."""
    shares = [partial(_play_share, trial, job, jobs) for job in range(jobs)]
    with side_by_side(shares, jobs) as reports:
        yield _in_order(reports)


def _play_share(trial: Trial, job: int, jobs: int, checkpoint: CancelCheck) -> Iterator[GameReport]:
    """Play one job's games, up to the first with a fault."""
    with closing(trial.play(trial.share(job, jobs), checkpoint=checkpoint)) as reports:
        for report in reports:
            yield report
            if report.fault:
                return


def _in_order(reports: Iterator[GameReport]) -> Iterator[GameReport]:
    """Hold back each game until those before it are in."""
    arrived, due = {}, 0
    for report in reports:
        arrived[report.game] = report
        while due in arrived:
            yield (earliest := arrived.pop(due))
            if earliest.fault:
                return
            due += 1
