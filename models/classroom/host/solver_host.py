"""A solver's own process, which is given a level's text and nothing of its answer."""

import reprlib
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

from models.classroom.faults import BotError, Fault
from models.classroom.host.program_file import ProgramFile
from models.words import tr

MOST_STEPS = 100_000
DEEPEST = 5


class SolverHost:
    """Calls ``solve(level)``, with the level that its game makes of a text."""

    def __init__(self, new_level: Callable[[str], object], file: ProgramFile) -> None:
        self._new_level = new_level
        self._file = file
        self._solve: Any = None
        self._level: object = None

    def load(self, member: str) -> None:
        self._solve = self._file.run().get("solve")
        if not callable(self._solve):
            raise self._file.refusal(tr("there is no `def solve(level):`"))

    def start(self, text: str) -> None:
        """Read a level, in time that is not the solver's."""
        self._level = self._new_level(text)

    def solve(self) -> object:
        """The solver's answer, as plain data."""
        answer = self._solve(self._level)
        if answer is None:
            advice = tr("A function that ends without `return` gives None.")
            raise BotError(Fault(tr("solve() returned None"), advice=advice))
        return plain(answer)

    def advice(self, *, bad_call: bool) -> str:
        return tr("A solver is `def solve(level):`.") if bad_call else ""


def plain(value: Any, depth: int = DEEPEST) -> object:
    """Lists, strings and whole numbers, for whatever stands for them."""
    if isinstance(value, str):
        return value
    if isinstance(value, Iterable) and not isinstance(value, Mapping) and depth:
        return [plain(each, depth - 1) for each in islice(value, MOST_STEPS)]
    if hasattr(value, "__index__"):
        return int(value)
    shown = reprlib.repr(value)
    raise BotError(Fault(tr("{value} cannot be part of an answer", value=shown)))
