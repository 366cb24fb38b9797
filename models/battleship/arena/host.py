"""A bot's own process, which sees a fleet only once its game is over."""

import random
from typing import Any

from models.battleship.arena import slips
from models.battleship.arena.aiming import MISS, legal_cell
from models.battleship.arena.bot_file import BotFile
from models.battleship.bots.roster import opponent
from models.battleship.bots.shooter import Shooter
from models.battleship.rules import Cell, Rules
from models.classroom import protocol
from models.classroom.faults import BotError, BotLoadError, Fault
from models.classroom.host.program_file import ProgramFile
from models.classroom.host.resources import left_running
from models.classroom.host.serve import serve
from models.words import tr


class BotHost:
    """Answers the calls of a ``RemoteShooter``, with the bot in a file or one of ours."""

    def __init__(self, file: ProgramFile | None) -> None:
        self._file = BotFile(file) if file else None
        self._bot: type[Shooter] | None = None
        self._shooter: Any = None
        self._rules = Rules()
        self._tried: set[Cell] = set()
        self._aimed: Cell | None = None
        self._filled_when_new: list[str] = []
        self._changed: list[str] = []
        self._left_over: list[str] = []

    def load(self, member: str) -> None:
        self._bot = self._shooter = None
        if self._file:
            self._bot = self._file.fresh_bot(member)
            return
        try:
            self._bot = opponent(member).shooter
        except ValueError as error:
            advice = tr("A bot of your own is given as FILE.py.")
            raise BotLoadError(Fault(str(error), advice=advice)) from None

    def start(self, rules: dict[str, Any], own: str, shared: str) -> None:
        """Begin a game, with the states of the shooter's own ``rng`` and of ``random``."""
        assert self._bot
        self._rules = Rules(**{**rules, "lengths": tuple(rules["lengths"])})
        self._tried = set()
        self._aimed = None
        self._left_over = []
        random.setstate(protocol.read_state(shared))
        if self._shooter is None:
            rng = random.Random(0)
            rng.setstate(protocol.read_state(own))
            self._shooter = self._bot(rng)
            self._shooter.start(self._rules)
            self._filled_when_new = slips.filled(self._shooter)
        else:
            self._shooter.start(self._rules)
            kept = [n for n in slips.filled(self._shooter) if n not in self._filled_when_new]
            self._left_over = self._changed + kept

    def move(self, outcome: int) -> int:
        """Tell the shooter what came of its latest shot, and give the number of its next cell."""
        self._land(outcome)
        self._aimed = legal_cell(self._shooter.aim(), self._tried, self._rules)
        return self._rules.number(self._aimed)

    def salvo(self, shots: list[Any], count: int) -> list[Cell]:
        """Tell the shooter of its latest shots, and ask for so many to fire together."""
        self._observe(shots)
        cells: list[Cell] = []
        for aimed in self._aims(count):
            cells.append(legal_cell(aimed, self._tried.union(cells), self._rules))
        if len(cells) != count:
            cause = tr("it aimed {aimed} of a salvo of {due}", aimed=len(cells), due=count)
            raise BotError(Fault(cause))
        return cells

    def rehearse(self, shots: list[Any], count: int) -> None:
        """Like ``salvo``, but where it aims does not matter."""
        self._observe(shots)
        self._aims(count)

    def finish(self, outcome: int, ships: list[Any]) -> list[object]:
        """End the game. Returns whether the bot left anything running, and what it changed."""
        self._land(outcome)
        self._shooter.finish(tuple(tuple(Cell(*cell) for cell in ship) for ship in ships))
        self._changed = self._file.look_for_changes() if self._file else []
        return [left_running(), self._changed]

    def advice(self, *, bad_call: bool) -> str:
        if self._bot is None:
            return ""
        if self._shooter is None:
            return slips.missing_rng(self._bot)
        if bad_call:
            return slips.wrong_parameters()
        missing = slips.missing_super(self._shooter, self._rules, len(self._tried))
        return missing or slips.left_over(self._left_over)

    def _aims(self, count: int) -> Any:
        return [self._shooter.aim()] if count == 1 else self._shooter.aim_salvo(count)

    def _land(self, outcome: int) -> None:
        """Tell the shooter what came of its latest move, if it has made one."""
        if self._aimed:
            self._tried.add(self._aimed)
            sunk = outcome if outcome > 0 else None
            self._shooter.observe(self._aimed, outcome != MISS, sunk)

    def _observe(self, shots: list[Any]) -> None:
        for place, hit, sunk in shots:
            cell = Cell(*place)
            self._tried.add(cell)
            self._shooter.observe(cell, hit, sunk)


if __name__ == "__main__":
    serve(BotHost)
