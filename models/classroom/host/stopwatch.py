"""Timing a call to a bot, and noticing one that does not come back."""

import faulthandler
import os
import threading
from collections.abc import Callable
from time import perf_counter, sleep
from typing import NamedTuple

from models.classroom.host.resources import end_with_children
from models.classroom.limits import Limits

TICK = 0.05


class _Call(NamedTuple):
    """When a call began, how long it may take, and the waiting that had been done by then."""

    began: float
    limit: float
    waited: float


class Stopwatch:
    """Times one call after another, while a thread looks out for one that is overdue."""

    def __init__(self, limits: Limits, dump_to: int, hung: Callable[[float], None]) -> None:
        """The thread calls ``hung`` with the limit that was passed."""
        self._call: _Call | None = None
        self._waited = _waited_for_a_core()
        self._limits = limits
        self._dump_to = dump_to
        self._hung = hung
        self._postpone_dump()
        threading.Thread(target=self._watch, args=(os.getppid(),), daemon=True).start()

    def start(self, limit: float) -> None:
        """Begin a call."""
        self._call = _Call(perf_counter(), limit, self._waited)

    def stop(self) -> float:
        """End the call, and give the seconds that it took."""
        call = self._call
        self._call = None
        return _taken(call) if call else 0.0

    def _watch(self, parent: int) -> None:
        """Look at the call every tick. If the referee has died, follow it."""
        while os.getppid() == parent:
            sleep(TICK)
            self._waited = _waited_for_a_core()
            self._postpone_dump()
            if (call := self._call) and _taken(call) > call.limit and call is self._call:
                self._hung(call.limit)
        end_with_children()

    def _postpone_dump(self) -> None:
        """A bot stuck in C code stops our thread too. Then faulthandler ends it, and says where."""
        faulthandler.dump_traceback_later(self._limits.loading, file=self._dump_to, exit=True)


def _taken(call: _Call) -> float:
    """The seconds since a call began. Near the limit, a busy machine is allowed for."""
    seconds = perf_counter() - call.began
    if seconds > call.limit:
        seconds -= _waited_for_a_core() - call.waited
    return max(0.0, seconds)


def _waited_for_a_core() -> float:
    """The seconds that the main thread has been ready to run and kept waiting. Only Linux tells."""
    try:
        with open("/proc/self/schedstat", "rb") as figures:
            return int(figures.read().split()[1]) / 1e9
    except (OSError, IndexError, ValueError):
        return 0.0
