"""A program's process from start to end: it does as the referee asks, and says what went wrong."""

import faulthandler
import json
import os
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, Protocol

from models.classroom import protocol
from models.classroom.faults import BotError, CodeLine, Fault, FaultKind
from models.classroom.host.confinement import Refused, confine
from models.classroom.host.libraries import how_to_get
from models.classroom.host.program_file import ProgramFile
from models.classroom.host.resources import cap_files, cap_memory, end_with_children, left_running
from models.classroom.host.stopwatch import Stopwatch
from models.classroom.host.streams import PrintBuffer, RefereeLine, print_to
from models.classroom.limits import MOST_MEMORY, Limits
from models.words import tr

LONGEST_CAUSE = 300


class Host(Protocol):
    """One game's part of the process. A request names one of its methods."""

    def load(self, member: str) -> None:
        """Run the file, and find in it what is to be called."""

    def advice(self, *, bad_call: bool) -> str:
        """What usually mends a fault. After a ``bad_call``, none of the author's lines had run."""


def serve(new_host: Callable[[Any], Host]) -> NoReturn:
    """Be a program's process. The first request names its file, and each later one is a call."""
    try:
        cap_memory()
        sys.dont_write_bytecode = True  # A folder of bots is left as it was found.
        line = RefereeLine()
        faulthandler.enable(line.fileno())
        requests = iter(line)
        path, private_folder, confined, limits, keep_printing = json.loads(next(requests))
        server = _Server(Limits(*limits), line, keep_printing)
        if private_folder:
            os.chdir(os.path.dirname(path))
        if confined:
            cap_files()
            confine(private_folder)
        file = ProgramFile(Path(path), private_folder) if path else None
        server.open(new_host(file), file)
        for request in requests:
            server.answer(request)
    finally:
        end_with_children()


class _Server:
    """Makes the referee's calls. A reply is the value, seconds, printing and fault."""

    def __init__(self, limits: Limits, line: RefereeLine, keep: bool) -> None:
        self._limits = limits
        self._line = line
        self._method = ""
        self._printout = PrintBuffer()
        print_to(self._printout if keep else None)
        self._stopwatch = Stopwatch(limits, line.fileno(), self._report_hang)

    def open(self, host: Host, file: ProgramFile | None) -> None:
        """Begin to serve. Only now is a thread started, so that it is confined too."""
        self._host = host
        self._file = file
        self._stopwatch.watch()

    def answer(self, request: bytes) -> None:
        """Make a call, and reply."""
        is_move = not request.startswith(b"[")
        if is_move:
            self._method = "move"
            arguments = [int(request)]
            limit = self._limits.move
        else:
            self._method, *arguments = json.loads(request)
            limit = self._limits.of(self._method)
        value = fault = None
        self._stopwatch.start(limit)
        try:
            value = getattr(self._host, self._method)(*arguments)
        except BaseException as error:
            self._stopwatch.stop()
            fault = self._fault(error)
            if left_running():
                fault = fault._replace(kind=FaultKind.CRASH)
        seconds = self._stopwatch.stop()
        if seconds > limit:
            fault = Fault.hang(limit)
        printed = self._printout.take()
        if (is_move or value is None) and not printed and not fault:
            self._line.send(protocol.SHORT_REPLY % (value or 0, seconds * 1e9))
        else:
            self._line.send(protocol.reply(value, seconds, printed, fault))

    def _fault(self, error: BaseException) -> Fault:
        if isinstance(error, BotError):
            advice = error.fault.advice or self._host.advice(bad_call=False)
            return error.fault._replace(advice=advice)
        lines = self._own_lines(traceback.extract_tb(error.__traceback__))
        if isinstance(error, MemoryError):
            cause: str = tr("it asked for more than {size} MB of memory", size=MOST_MEMORY >> 20)
            return Fault(cause, FaultKind.CRASH, lines)
        cause = f"{type(error).__name__}: {error}".removesuffix(": ")
        if isinstance(error, SyntaxError) and error.filename:
            where = traceback.FrameSummary(error.filename, error.lineno, "<module>")
            lines += self._own_lines([where])
            cause = f"{type(error).__name__}: {error.msg}"
        if isinstance(error, Refused):
            cause = str(error.strerror)
        if self._file and self._file.private_folder:  # Its name is random, and means nothing.
            cause = cause.replace(self._file.private_folder + os.sep, "")
        return Fault(cause[:LONGEST_CAUSE], FaultKind.MISTAKE, lines, self._advice(error, lines))

    def _advice(self, error: BaseException, lines: tuple[CodeLine, ...]) -> str:
        if self._method == "load" and isinstance(error, EOFError | SystemExit | TimeoutError):
            return tr(
                "Code outside a function runs whenever the file is loaded. "
                'Put your own trials under `if __name__ == "__main__":`.'
            )
        if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
            return how_to_get(error.name)
        if isinstance(error, Refused):
            return tr(
                "In a league a program has only its own files and Python's libraries, and no "
                "network or processes. A teacher who trusts it can add --trust."
            )
        if isinstance(error, FileNotFoundError) and self._file and self._file.private_folder:
            return tr("Hand the file in beside the program, and open it by its name alone.")
        return self._host.advice(bad_call=isinstance(error, TypeError) and not lines)

    def _report_hang(self, limit: float) -> None:
        """Say where the program stands, and end it. This is called on the stopwatch's thread."""
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        lines = self._own_lines(traceback.extract_stack(frame))
        fault = Fault.hang(limit, lines)._replace(advice=self._advice(TimeoutError(), lines))
        self._line.send(protocol.reply(None, limit, self._printout.take(), fault))
        end_with_children()

    def _own_lines(self, frames: list[traceback.FrameSummary]) -> tuple[CodeLine, ...]:
        return self._file.own_lines(frames) if self._file else ()
