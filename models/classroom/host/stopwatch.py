"""Timing a call to a bot, and noticing one that does not come back."""

import faulthandler
import os
import sys
import threading
from collections.abc import Callable
from time import perf_counter, sleep

from models.classroom.host.resources import end_with_children
from models.classroom.limits import Limits

TICK = 0.05
_SCHEDULE = "/proc/self/schedstat"

_Call = tuple[float, float, float]
"""When a call began, how long it may take, and the waiting that had been done by then."""


class Stopwatch:
    """Times one call after another, while a thread looks out for one that is overdue."""

    def __init__(self, limits: Limits, dump_to: int, hung: Callable[[float], None]) -> None:
        self._call: _Call | None = None
        self._schedule = os.open(_SCHEDULE, os.O_RDONLY) if os.path.exists(_SCHEDULE) else None
        self._waited = self._waited_for_a_core()
        self._limits = limits
        self._dump_to = dump_to
        self._hung = hung

    def watch(self) -> None:
        """Start the thread, which calls ``hung`` with a limit that is passed."""
        self._postpone_dump()
        threading.Thread(target=self._poll, args=(os.getppid(),), daemon=True).start()

    def start(self, limit: float) -> None:
        """Begin a call."""
        self._call = perf_counter(), limit, self._waited

    def stop(self) -> float:
        """End the call, and give the seconds that it took."""
        call = self._call
        self._call = None
        return self._taken(*call) if call else 0.0

    def _poll(self, parent: int) -> None:
        """Look at the call every tick. If the referee has died, follow it."""
        while os.getppid() == parent:
            sleep(TICK)
            self._waited = self._waited_for_a_core()
            self._postpone_dump()
            if call := self._call:
                _, limit, _ = call
                if self._taken(*call) > limit and call is self._call:
                    self._hung(limit)
        end_with_children()

    def _postpone_dump(self) -> None:
        """A bot stuck in C code stops our thread too. Then faulthandler ends it, and says where."""
        faulthandler.dump_traceback_later(self._limits.loading, file=self._dump_to, exit=True)

    def _taken(self, began: float, limit: float, waited: float) -> float:
        """The seconds since a call began. Near the limit, a busy machine is allowed for."""
        seconds = perf_counter() - began
        if seconds > limit:
            return max(0.0, seconds - (self._waited_for_a_core() - waited))
        return seconds

    def _waited_for_a_core(self) -> float:
        """The seconds that the main thread has been ready, and kept waiting. Only Linux tells."""
        if sys.platform != "linux" or self._schedule is None:
            return 0.0
        return int(os.pread(self._schedule, 100, 0).split()[1]) / 1e9
