"""What the referee and a program's process say to each other: a line of JSON each way.

A league makes millions of shots, and JSON for each would add a fifth to its time. So short
requests, of which there are few kinds, are cached, and a cell is answered as plain numbers.
"""

import json
import random
import struct
from functools import lru_cache
from typing import Any

from models.classroom.faults import CodeLine, Fault, FaultKind

CACHED = 2000
_SHORT = 60
_STATE = struct.Struct("625I")


def request(*words: object) -> bytes:
    """The line for a method's name and its arguments."""
    return json.dumps(words).encode() + b"\n"


def read_request(line: bytes) -> Any:
    """The words of a request. They must not be changed."""
    return _read_short(line) if len(line) < _SHORT else json.loads(line)


_read_short = lru_cache(CACHED)(json.loads)


def state_of(rng: random.Random) -> str:
    """Random numbers as they are sent. Their seed would give the fleet's away."""
    return _STATE.pack(*rng.getstate()[1]).hex()


def read_state(text: str) -> tuple[Any, ...]:
    """What ``setstate`` takes."""
    return random.Random.VERSION, _STATE.unpack(bytes.fromhex(text)), None


def reply(value: object, seconds: float, printed: str, fault: Fault | None) -> bytes:
    """The line that answers a request. A value that is a tuple must be a row and a column."""
    if isinstance(value, tuple) and not printed and not fault:
        return b"%d %d %d\n" % (*value, seconds * 1e9)
    return request(value, seconds, printed, fault)


def read_reply(line: bytes) -> tuple[Any, float, str, Fault | None]:
    """What ``reply`` was given. Raises ValueError or TypeError for any other line."""
    if line[:1].isdigit():
        row, col, nanoseconds = map(int, line.split())
        return (row, col), nanoseconds / 1e9, "", None
    value, seconds, printed, fault = json.loads(line)
    if fault:
        cause, kind, lines, advice = fault
        fault = Fault(cause, FaultKind(kind), tuple(CodeLine(*each) for each in lines), advice)
    return value, seconds, printed, fault
