"""A bot or a solver in a process of its own, as the referee sees it.

The process is a new interpreter and never a fork, so no fleet or answer is anywhere in its memory.
"""

import linecache
import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from models.cancel import CancelCheck, Cancelled, never_cancel
from models.classroom import protocol
from models.classroom.faults import BotError, BotLoadError, CodeLine, Fault, FaultKind
from models.classroom.limits import Limits
from models.classroom.private_copy import Parts, PrivateCopy
from models.words import tr

_TICK = 0.1
_OVERDUE_AFTER = 6
"""Times the longest limit. A process keeps its own time, so this is for one that has failed to."""
# Like -m, by which a user's models.py or random.py in the working folder would stand in for ours.
_RUN_MODULE = (
    "import sys; sys.path[0] = sys.argv.pop(); "
    "import runpy; runpy.run_module(sys.argv.pop(), run_name='__main__')"
)


class Program(NamedTuple):
    """What a process is to run."""

    host: str
    """The module that serves it."""
    path: Path | None
    member: str = ""
    """A class in the file, or with no file the name of a bot of ours."""
    files: Mapping[Parts, bytes] | None = None
    """If there are any, it runs in a private copy of them, from which its path leads."""
    confined: bool = False


class Printing(Enum):
    """What becomes of what a bot prints."""

    SHOWN = auto()
    """It goes to our standard error."""
    KEPT = auto()
    DROPPED = auto()


class BotProcess:
    """A running process, and the calls that can be made to it. It must be closed."""

    def __init__(
        self,
        program: Program,
        limits: Limits,
        printing: Printing,
        cancel_check: CancelCheck = never_cancel,
    ) -> None:
        """Start the process. It is ended as soon as the cancel check raises."""
        self._program = program
        self._limits = limits
        self._cancel_check = cancel_check
        self._copy = None if program.files is None else PrivateCopy(program.files)
        self._path = program.path
        environment = dict(os.environ)
        if self._copy and program.path:
            self._path = self._copy.folder / program.path
            environment = self._copy.environment() if program.confined else environment
        self._process = _start(program.host, printing, environment)
        assert self._process.stdin and self._process.stdout
        self._requests = self._process.stdin
        self._replies = self._process.stdout
        self._waited: float | None = None
        self._overdue = False
        self._printed = ""
        self._load_request = protocol.request("load", program.member)
        self._closing = threading.Event()
        self._watchdog = threading.Thread(target=self._watch, daemon=True)
        self._watchdog.start()
        self.spent = False
        """Whether it has ended, or is not fit to play another shooter's games."""
        self.seconds = 0.0
        """How long the bot took over the latest call."""
        paths = str(self._path or ""), str(self._copy.folder if self._copy else "")
        # It waits in the buffer, and goes with the first call.
        keep = printing is Printing.KEPT
        self._requests.write(protocol.request(*paths, program.confined, limits, keep))

    def load(self) -> None:
        """Have the file run afresh. Raises BotLoadError if it cannot be."""
        try:
            self.call(self._load_request)
        except BotError as error:
            raise BotLoadError(error.fault, self.take_printed()) from None

    def call(self, request: bytes) -> Any:
        """Make one of the calls that its host answers. Raises BotError at a fault."""
        self._waited = 0.0
        try:
            self._requests.write(request)
            self._requests.flush()
        except OSError:  # It has ended, which the missing reply will show.
            self.spent = True
        reply = self._replies.readline()
        self._waited = None
        if reply.startswith(b"["):
            return self._value_in(reply)
        try:
            value, nanoseconds = reply.split()
            self.seconds = int(nanoseconds) / 1e9
            return int(value)
        except ValueError:
            raise self._ended(reply) from None

    def broken(self) -> BotError:
        """The error for a reply that no host would give. The process is not used again."""
        self.spent = True
        return BotError(self._fault_in(""))

    def take_printed(self) -> str:
        """What the bot has printed since the last time, if its printing is kept."""
        printed = self._printed
        self._printed = ""
        return printed

    def close(self) -> None:
        """End the process, and those that it started."""
        self._closing.set()
        self._watchdog.join()
        if self._process.returncode is None:
            self._kill()
        self.spent = True
        for pipe in (self._requests, self._replies):
            with suppress(OSError):  # Closing sends what is unsent, to a process that has gone.
                pipe.close()
        self._process.wait()
        if self._copy:
            self._copy.remove()

    def _value_in(self, reply: bytes) -> Any:
        try:
            value, self.seconds, printed, fault = protocol.read_reply(reply)
        except (ValueError, TypeError):
            raise self._ended(reply) from None
        self._printed += printed
        if fault:
            self.spent |= fault.kind is not FaultKind.MISTAKE
            raise BotError(fault)
        return value

    def _ended(self, reply: bytes) -> BotError:
        """The error for a line that is no reply, but the first of a dying process's last words."""
        self._waited = 0.0
        dump = reply + self._replies.read()
        self.spent = True
        self._cancel_check()
        return BotError(self._fault_in(dump.decode(errors="replace")))

    def _watch(self) -> None:
        """End a process that is no longer wanted, or that has not kept its own time limit."""
        with suppress(Cancelled):
            while not self._overdue:
                if self._closing.wait(_TICK):
                    return
                self._cancel_check()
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

    def _fault_in(self, dump: str) -> Fault:
        """The fault of a process that has ended, from what faulthandler wrote, if anything."""
        lines = []
        if self._path:
            file = str(self._path.absolute())
            spelt = re.escape(file.encode("ascii", "backslashreplace").decode())
            linecache.checkcache(file)
            for number, function in re.findall(rf'File "{spelt}", line (\d+) in (\S+)', dump)[:8]:
                text = linecache.getline(file, int(number)).strip()
                lines.append(CodeLine(file, int(number), function, text))
        if self._overdue or dump.startswith("Timeout"):
            return Fault.hang(self._limits.move, tuple(reversed(lines)))
        cause = tr("it ended its own process or crashed it")
        return Fault(cause, FaultKind.CRASH, tuple(reversed(lines)))


def _start(host: str, printing: Printing, environment: dict[str, str]) -> "subprocess.Popen[bytes]":
    if getattr(sys, "frozen", False):
        command = [sys.executable, "-m", host]  # The download answers this itself.
    else:
        command = [sys.executable, "-c", _RUN_MODULE, host, str(Path(__file__).parents[2])]
    shown = printing is Printing.SHOWN
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=None if shown else subprocess.DEVNULL,
        # Sets of strings keep one order, and numpy does not take memory for every core.
        env=environment | {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
        **_own_group(console=shown),
    )


def _own_group(*, console: bool) -> dict[str, Any]:
    """How Popen is asked for a process that leads a group, out of the reach of Ctrl+C."""
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP if console else subprocess.CREATE_NO_WINDOW
        return {"creationflags": flags}
    # A session is second best: Linux schedules it apart, whatever priority we were given.
    return {"process_group": 0} if sys.version_info >= (3, 11) else {"start_new_session": True}
