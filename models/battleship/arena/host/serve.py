"""A bot's process from start to end: it does what the referee asks, and says what went wrong."""

import faulthandler
import random
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, NoReturn

from models.battleship.arena import wire
from models.battleship.arena.faults import BotError, BotLoadError, CodeLine, Fault, FaultKind
from models.battleship.arena.host import slips
from models.battleship.arena.host.bot_file import BotFile
from models.battleship.arena.host.confinement import (
    confine,
    end_with_children,
    left_running,
)
from models.battleship.arena.host.stopwatch import Stopwatch
from models.battleship.arena.host.streams import Printout, RefereeLine, print_to
from models.battleship.arena.limits import MOST_MEMORY, Limits
from models.battleship.arena.referee import legal_cell
from models.battleship.bots.bot_name import BotName
from models.battleship.bots.roster import opponent
from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Cell, Rules

LONGEST_CAUSE = 300


def serve() -> NoReturn:
    """Be a bot's process. The first request says which bot, and each later one is a call to it."""
    try:
        confine()
        sys.dont_write_bytecode = True  # A folder of bots is left as it was found.
        line = RefereeLine()
        faulthandler.enable(line.fileno())
        requests = iter(line)
        name, move_limit, keep_printing = next(requests)
        host = _Host(BotName.read(name), Limits(move_limit), line, keep_printing)
        for method, *arguments in requests:
            host.answer(method, arguments)
    finally:
        end_with_children()


class _Host:
    """Makes the referee's calls to the bot. A reply is the value, seconds, printing and fault."""

    def __init__(self, name: BotName, limits: Limits, line: RefereeLine, keep: bool) -> None:
        """If the printing is to be kept, it goes to the referee with each reply."""
        self._name, self._line, self._printout = name, line, Printout()
        print_to(self._printout if keep else None)
        self._methods: dict[str, tuple[Callable[..., object], float]] = {
            "load": (self._load, limits.loading),
            "start": (self._start, limits.loading),
            "aim": (self._aim, limits.move),
            "salvo": (self._salvo, limits.move),
            "rehearse": (self._rehearse, limits.move),
            "finish": (self._finish, limits.loading),
        }
        self._stopwatch = Stopwatch(limits, line.fileno(), self._report_hang)
        self._own_threads = threading.active_count()
        self._file: BotFile | None = None
        self._bot: type[Shooter] | None = None
        self._shooter: Any = None
        self._rules, self._tried = Rules(), set[Cell]()
        self._filled_when_new: list[str] = []
        self._changed: list[str] = []
        self._left_over: list[str] = []

    def answer(self, method: str, arguments: list[Any]) -> None:
        """Make a call, and reply."""
        call, limit = self._methods[method]
        value = fault = None
        self._stopwatch.start(limit)
        try:
            value = call(*arguments)
        except BaseException as error:
            self._stopwatch.stop()
            fault = self._fault(error)
            if left_running(self._own_threads):
                fault = fault._replace(kind=FaultKind.CRASH)
        seconds = self._stopwatch.stop()
        if seconds > limit:
            fault = Fault.hang(limit)
        self._line.send(wire.reply(value, seconds, self._printout.take(), fault))

    def _load(self) -> None:
        self._bot = self._shooter = None
        path, member = self._name
        if path is None:
            try:
                self._bot = opponent(member).shooter
            except ValueError as error:
                raise BotLoadError(Fault(f"{error}, or give a FILE.py")) from None
        else:
            self._file = self._file or BotFile(path, member)
            self._bot = self._file.fresh_bot()

    def _start(self, rules: dict[str, Any], own: str, shared: str) -> None:
        """Begin a game, with the states of the shooter's own ``rng`` and of ``random``."""
        assert self._bot
        self._rules = Rules(**{**rules, "lengths": tuple(rules["lengths"])})
        self._tried, self._left_over = set(), []
        random.setstate(wire.read_state(shared))
        if self._shooter is None:
            rng = random.Random()
            rng.setstate(wire.read_state(own))
            self._shooter = self._bot(rng)
            self._shooter.start(self._rules)
            self._filled_when_new = slips.filled(self._shooter)
        else:
            self._shooter.start(self._rules)
            kept = [n for n in slips.filled(self._shooter) if n not in self._filled_when_new]
            self._left_over = self._changed + kept

    def _aim(self, shots: list[Any]) -> Cell:
        """Tell the shooter of its latest shot, and ask for the next."""
        self._observe(shots)
        return legal_cell(self._shooter.aim(), self._tried, self._rules)

    def _salvo(self, shots: list[Any], count: int) -> list[Cell]:
        """Like ``_aim``, for shots that are fired together."""
        self._observe(shots)
        cells: list[Cell] = []
        for aimed in self._aims(count):
            cells.append(legal_cell(aimed, self._tried.union(cells), self._rules))
        if len(cells) != count:
            raise BotError(Fault(f"it aimed {len(cells)} shots of a salvo of {count}"))
        return cells

    def _rehearse(self, shots: list[Any], count: int) -> None:
        """Like ``_salvo``, but where it aims does not matter."""
        self._observe(shots)
        self._aims(count)

    def _aims(self, count: int) -> Any:
        """What the shooter answers when it is asked for so many shots."""
        return [self._shooter.aim()] if count == 1 else self._shooter.aim_salvo(count)

    def _finish(self, shots: list[Any], ships: list[Any]) -> tuple[bool, list[str]]:
        """End the game. Returns whether the bot left anything running, and what it changed."""
        self._observe(shots)
        self._shooter.finish(tuple(tuple(Cell(*cell) for cell in ship) for ship in ships))
        self._changed = self._file.look_for_changes() if self._file else []
        return left_running(self._own_threads), self._changed

    def _observe(self, shots: list[Any]) -> None:
        for place, hit, sunk in shots:
            cell = Cell(*place)
            self._tried.add(cell)
            self._shooter.observe(cell, hit, sunk)

    def _fault(self, error: BaseException) -> Fault:
        """What to tell the author about an exception, or an illegal shot."""
        if isinstance(error, BotError):
            return error.fault._replace(advice=error.fault.advice or self._slip())
        lines = self._own_lines(traceback.extract_tb(error.__traceback__))
        if isinstance(error, MemoryError):
            cause = f"it asked for more than {MOST_MEMORY >> 20} MB of memory"
            return Fault(cause, FaultKind.CRASH, lines)
        cause = f"{type(error).__name__}: {error}".removesuffix(": ")
        if isinstance(error, SyntaxError) and error.filename:
            where = traceback.FrameSummary(error.filename, error.lineno, "<module>")
            lines += self._own_lines([where])
            cause = f"{type(error).__name__}: {error.msg}"
        return Fault(cause[:LONGEST_CAUSE], FaultKind.MISTAKE, lines, self._advice(error, lines))

    def _advice(self, error: BaseException, lines: tuple[CodeLine, ...]) -> str:
        """What usually mends an exception that came through these of the author's lines."""
        if self._bot is None:
            return slips.RUNS_WHEN_LOADED if isinstance(error, EOFError | SystemExit) else ""
        if self._shooter is not None and isinstance(error, TypeError) and not lines:
            return slips.WRONG_PARAMETERS  # Our call failed before any of those lines ran.
        return self._slip()

    def _report_hang(self, limit: float) -> None:
        """Say where the bot stands, and end it. This is called on the stopwatch's thread."""
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        lines = self._own_lines(traceback.extract_stack(frame))
        advice = self._slip() if self._bot else slips.RUNS_WHEN_LOADED
        fault = Fault.hang(limit, lines)._replace(advice=advice)
        self._line.send(wire.reply(None, limit, self._printout.take(), fault))
        end_with_children()

    def _own_lines(self, frames: list[traceback.FrameSummary]) -> tuple[CodeLine, ...]:
        return self._file.own_lines(frames) if self._file else ()

    def _slip(self) -> str:
        """The usual slip that the bot has made, if it has made one."""
        if self._bot is None:
            return ""
        if self._shooter is None:
            return slips.missing_rng(self._bot)
        missing = slips.missing_super(self._shooter, self._rules, len(self._tried))
        return missing or slips.left_over(self._left_over)
