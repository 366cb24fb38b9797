"""A bot in a process of its own, as the referee sees it.

The process is a new interpreter and never a fork, so no fleet is anywhere in its memory. It is
told the results of its shots, and the states of its random numbers in place of the seed.
"""

import linecache
import os
import random
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from models.battleship.arena import wire
from models.battleship.arena.faults import BotError, BotLoadError, CodeLine, Fault, FaultKind
from models.battleship.arena.limits import Limits
from models.battleship.bots.bot_name import BotName
from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Cell, Rules, Shot
from models.cancel import CancelCheck, Cancelled, never_cancel

_TICK = 0.1
_OVERDUE_AFTER = 6
"""Times the longest limit. A process keeps its own time, so this is for one that has failed to."""
_HOST = "models.battleship.arena.host.serve"

Onlooker = Callable[[Shot, str], None]
"""Is shown each shot as it lands, with what the bot printed while it chose."""


class Printing(Enum):
    """What becomes of what a bot prints."""

    SHOWN = auto()
    """It goes to our standard error."""
    KEPT = auto()
    DROPPED = auto()


class BotProcess:
    """A running process, and the calls that can be made to it. It must be closed."""

    def __init__(
        self, name: str, limits: Limits, printing: Printing, checkpoint: CancelCheck = never_cancel
    ) -> None:
        """Start the process. It is ended as soon as the checkpoint raises."""
        self._name, self._limits, self._checkpoint = name, limits, checkpoint
        self._process = _start(printing)
        self._waited: float | None = None
        self._overdue = False
        self._printed = ""
        self._closing = threading.Event()
        self._guard = threading.Thread(target=self._stand_guard, daemon=True)
        self._guard.start()
        self.spent = False
        """Whether it has ended, or is not fit to play another shooter's games."""
        self.seconds = 0.0
        """How long the bot took over the latest call."""
        self._send(wire.request(name, limits.move, printing is Printing.KEPT))

    def call(self, request: bytes) -> Any:
        """Make one of the calls that ``host.serve`` answers. Raises BotError at a fault."""
        assert self._process.stdout
        self._waited = 0.0
        self._send(request)
        reply = self._process.stdout.readline()
        try:
            value, self.seconds, printed, fault = wire.read_reply(reply)
        except (ValueError, TypeError):
            dump = reply + self._process.stdout.read()
            self.spent = True
            self._checkpoint()
            raise BotError(self._last_words(dump.decode(errors="replace"))) from None
        finally:
            self._waited = None
        self._printed += printed
        if fault:
            self.spent |= fault.kind is not FaultKind.MISTAKE
            raise BotError(fault)
        return value

    def take_printed(self) -> str:
        """What the bot has printed since the last time, if its printing is kept."""
        printed, self._printed = self._printed, ""
        return printed

    def close(self) -> None:
        """End the process, and those that it started."""
        self._closing.set()
        self._guard.join()
        if self._process.returncode is None:
            self._kill()
        self.spent = True
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):  # Closing sends what is unsent, to a process that has gone.
                pipe.close()
        self._process.wait()

    def _send(self, request: bytes) -> None:
        """Write a line. If the process has ended, the missing reply will show it."""
        assert self._process.stdin
        try:
            self._process.stdin.write(request)
            self._process.stdin.flush()
        except OSError:
            self.spent = True

    def _stand_guard(self) -> None:
        """End a process that is no longer wanted, or that has not kept its own time limit."""
        with suppress(Cancelled):
            while not self._overdue:
                if self._closing.wait(_TICK):
                    return
                self._checkpoint()
                if (waited := self._waited) is not None:
                    # Counted in ticks, so that a pause with Ctrl+Z is not held against the bot.
                    self._waited = waited + _TICK
                    self._overdue = waited > _OVERDUE_AFTER * self._limits.loading
        self._kill()

    def _kill(self) -> None:
        """End the process group. On Windows the process's own job ends its children."""
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
            else:
                self._process.kill()

    def _last_words(self, dump: str) -> Fault:
        """The fault of a process that has ended, from what faulthandler wrote, if anything."""
        lines = []
        if path := BotName.read(self._name).absolute().path:
            file = str(path)
            spelt = re.escape(file.encode("ascii", "backslashreplace").decode())
            linecache.checkcache(file)
            for number, function in re.findall(rf'File "{spelt}", line (\d+) in (\S+)', dump)[:8]:
                text = linecache.getline(file, int(number)).strip()
                lines.append(CodeLine(file, int(number), function, text))
        if self._overdue or dump.startswith("Timeout"):
            return Fault.hang(self._limits.move, tuple(reversed(lines)))
        cause = "the bot ended its own process or crashed it"
        return Fault(cause, FaultKind.CRASH, tuple(reversed(lines)))


class RemoteShooter(Shooter):
    """Stands in for a bot in its process. A result travels with the request for the next shot."""

    def __init__(self, process: BotProcess, onlooker: Onlooker | None = None) -> None:
        """Have the process load its bot afresh. Raises BotLoadError if it cannot."""
        super().__init__(random.Random(0))
        self.process, self._onlooker, self._told = process, onlooker, 0
        self._shared_rng = random.Random(0)
        """What the bot's ``random`` module is set to at the start of each game."""
        self.seconds: list[float] = []
        """How long the bot took over each shot of this game."""
        self.changed: list[str] = []
        """The globals and class attributes that it had changed by the end of the game."""
        try:
            process.call(wire.request("load"))
        except BotError as error:
            raise BotLoadError(error.fault, process.take_printed()) from None

    def seed(self, seed: object) -> None:
        """Fix the bot's random numbers for the next game."""
        self.rng.seed(f"shooter {seed}")
        self._shared_rng.seed(f"global {seed}")

    def start(self, rules: Rules) -> None:
        """Begin a game. Before its first, the bot is built with a copy of ``rng``."""
        super().start(rules)
        self.seconds, self._told = [], 0
        states = map(wire.state_of, (self.rng, self._shared_rng))
        self.process.call(wire.request("start", vars(rules), *states))

    def aim(self) -> tuple[int, int]:
        """Where the bot aims."""
        row, col = self.process.call(wire.aim_request(self._untold()))
        self.seconds.append(self.process.seconds)
        return row, col

    def aim_salvo(self, count: int) -> list[Cell]:
        """Where the bot aims so many shots together."""
        cells = self.process.call(wire.request("salvo", self._untold(), count))
        return [Cell(*cell) for cell in cells]

    def rehearse(self, count: int) -> None:
        """Have the bot aim shots that are already fired, so that its own notes keep up."""
        self.process.call(wire.request("rehearse", self._untold(), count))

    def observe(self, cell: tuple[int, int], hit: bool, sunk: int | None = None) -> None:
        """Keep a result for the next request, and show it to any onlooker."""
        super().observe(cell, hit, sunk)
        if self._onlooker:
            self._onlooker(self.shots[-1], self.process.take_printed())

    def finish(self, ships: Iterable[Iterable[tuple[int, int]]]) -> None:
        """Show the bot the fleet."""
        request = wire.request("finish", self._untold(), ships)
        left_running, self.changed = self.process.call(request)
        self.process.spent |= left_running

    def _untold(self) -> tuple[Shot, ...]:
        untold, self._told = self.shots[self._told :], len(self.shots)
        return tuple(untold)


def _start(printing: Printing) -> "subprocess.Popen[bytes]":
    if getattr(sys, "frozen", False):
        command = [sys.executable, "--serve-bot"]  # The program has no Python beside it.
    else:
        # With -m, a user's models.py or random.py in the working folder would stand in for ours.
        code = f"import sys; sys.path[0] = sys.argv.pop(); from {_HOST} import serve; serve()"
        command = [sys.executable, "-c", code, str(Path(__file__).parents[3])]
    shown = printing is Printing.SHOWN
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=None if shown else subprocess.DEVNULL,
        # Sets of strings keep one order, and numpy does not take memory for every core.
        env=os.environ | {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
        **_own_group(console=shown),
    )


def _own_group(*, console: bool) -> dict[str, Any]:
    """How Popen is asked for a process that leads a group, out of the reach of Ctrl+C."""
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP if console else subprocess.CREATE_NO_WINDOW
        return {"creationflags": flags}
    # A session is second best: Linux schedules it apart, whatever priority we were given.
    return {"process_group": 0} if sys.version_info >= (3, 11) else {"start_new_session": True}
