"""Playing a trial in other processes.

Even one job gets a process of its own, so that a bot which hangs can be stopped, one which
crashes can be reported, and one which prints cannot spoil the report.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from models.battleship.arena.bots import BotError
from models.battleship.arena.trial import GameFault, Trial

Seconds = tuple[float, ...]
"""How long each shot of a game took. There are as many of them as there were shots."""


class _Worker(NamedTuple):
    """A process, and the games that it has yet to report."""

    process: BaseProcess
    games: Iterator[int]


@contextmanager
def running(trial: Trial, jobs: int) -> Iterator[Iterator[Seconds]]:
    """Start the trial, and give its games in order. Leaving the block ends every process.

    The iterator raises BotError at the first faulty game, whichever process met a fault first.
    """
    workers: dict[Connection, _Worker] = {}
    try:
        for job in range(jobs):
            if not any(trial.batches(job, jobs)):
                break
            reader, writer = multiprocessing.Pipe(duplex=False)
            process = multiprocessing.Process(target=_work, args=(trial, job, jobs, writer))
            with _deaf_to_ctrl_c():
                process.start()
                workers[reader] = _Worker(process, chain.from_iterable(trial.batches(job, jobs)))
            writer.close()
        yield _in_order(dict(workers), trial.games)
    finally:
        for worker in workers.values():
            worker.process.kill()
        for pipe, worker in workers.items():
            worker.process.join()
            pipe.close()


def all_cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker started in this block ignores Ctrl+C from birth, and so prints no traceback."""
    listener = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, listener)


def _in_order(workers: dict[Connection, _Worker], games: int) -> Iterator[Seconds]:
    """Listen to all the workers, and hold back each game until those before it are in."""
    arrived: dict[int, Seconds | BotError] = {}
    for due in range(games):
        while due not in arrived:
            # With a time-out, since on Windows Ctrl+C does not end a wait.
            ready = wait(list(workers), timeout=0.2)
            for pipe in [pipe for pipe in workers if pipe in ready]:
                game = next(workers[pipe].games, games)
                try:
                    arrived[game] = pipe.recv()
                except (EOFError, OSError):
                    arrived[game] = GameFault(game, "the bot ended its own process or crashed it")
                    del workers[pipe]
        report = arrived.pop(due)
        if isinstance(report, BotError):
            raise report
        yield report


def _work(trial: Trial, job: int, jobs: int, pipe: Connection) -> None:
    """Play one job's batches, and report each game. This is all that a worker does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    try:
        for batch in trial.batches(job, jobs):
            for game in trial.play(batch):
                sys.stderr.flush()
                pipe.send(game.seconds)
    except BotError as error:
        sys.stderr.flush()
        pipe.send(error)
    except BrokenPipeError:
        return


def _follow_parent() -> None:
    """End this worker if the arena dies without ending it."""
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)
