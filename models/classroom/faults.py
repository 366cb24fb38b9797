"""What a bot or a solver can do wrong, and how that is told to its author."""

import os
from enum import Enum
from typing import NamedTuple

from models.files.errors import Problem
from models.words import tr


class FaultKind(str, Enum):
    """How badly a bot failed. Only after a mistake is its process used again."""

    MISTAKE = "mistake"
    """It raised an exception, or aimed where it may not."""
    HANG = "hang"
    CRASH = "crash"
    """It ended its process, used up its memory, or failed and left something running."""


class CodeLine(NamedTuple):
    """A frame of a traceback."""

    file: str
    number: int
    function: str
    text: str


class Fault(NamedTuple):
    """What went wrong, where in the author's own code, and what usually mends it."""

    cause: str
    kind: FaultKind = FaultKind.MISTAKE
    lines: tuple[CodeLine, ...] = ()
    """The calls that led to it, outermost first."""
    advice: str = ""

    @classmethod
    def hang(cls, limit: float, lines: tuple[CodeLine, ...] = ()) -> "Fault":
        """The fault of passing a time limit."""
        cause = tr("it took longer than the limit of {limit:g} s", limit=limit)
        return cls(cause, FaultKind.HANG, lines)

    def __str__(self) -> str:
        """For example ``ana.py, line 7: ZeroDivisionError: division by zero``."""
        if not self.lines:
            return self.cause
        file, number, *_ = self.lines[-1]
        return str(Problem(os.path.basename(file), number, self.cause))

    @property
    def traceback(self) -> str:
        """The author's own frames, laid out as Python does."""
        return "\n".join(
            f'  File "{os.path.basename(file)}", line {number}, in {function}\n    {text}'.rstrip()
            for file, number, function, text in self.lines
        )


class BotError(ValueError):
    """A bot did something that it may not."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class BotLoadError(BotError):
    """A bot cannot play at all: its file does not run, or has no bot in it."""

    def __init__(self, fault: Fault, printed: str = "") -> None:
        super().__init__(fault)
        self.printed = printed
        """What the file printed before the fault."""
