"""Telling a bot from a solver by reading its code, which need not even parse."""

import re
from contextlib import suppress
from pathlib import Path
from types import MappingProxyType

_LONGEST_PROGRAM = 1_000_000
_DEFINITIONS = MappingProxyType(
    {
        "aim": r"(?m)^[ \t]*def +aim\b|^aim *=|^class .*\bShooter\b",
        "solve": r"(?m)^def +solve\b|^solve *=",
    }
)


def defines(code: str, function: str) -> bool:
    """Whether some code has a bot's ``aim``, or a solver's ``solve``."""
    return bool(re.search(_DEFINITIONS[function], code))


def is_solver(file: Path) -> bool:
    """Whether a file defines ``solve`` and no Battleship bot."""
    with suppress(OSError):
        if file.is_file():
            with file.open(encoding="utf-8-sig", errors="replace") as stream:
                code = stream.read(_LONGEST_PROGRAM)
            return defines(code, "solve") and not defines(code, "aim")
    return False
