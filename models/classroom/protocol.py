"""What the referee and a program's process say to each other: a line of JSON each way.

A league makes millions of moves, so there is a short form. A request that is one number asks for a
move, and tells what came of the last. A reply that is two is the move, or 0 for a call that gives
nothing, and the nanoseconds that it took.
"""

import json
import random
import struct
from typing import Any

from models.classroom.faults import CodeLine, Fault, FaultKind

MOVE_REQUEST = b"%d\n"
SHORT_REPLY = b"%d %d\n"
_STATE = struct.Struct("625I")


def request(*words: object) -> bytes:
    """The line for a method's name and its arguments."""
    return json.dumps(words).encode() + b"\n"


def state_of(rng: random.Random) -> str:
    """Random numbers as they are sent. Their seed would give the fleet's away."""
    return _STATE.pack(*rng.getstate()[1]).hex()


def read_state(text: str) -> tuple[Any, ...]:
    """What ``setstate`` takes."""
    return random.Random.VERSION, _STATE.unpack(bytes.fromhex(text)), None


def reply(value: object, seconds: float, printed: str, fault: Fault | None) -> bytes:
    """The line that answers a request."""
    return request(value, seconds, printed, fault)


def read_reply(line: bytes) -> tuple[Any, float, str, Fault | None]:
    """What ``reply`` was given. Raises ValueError or TypeError for any other line."""
    value, seconds, printed, fault = json.loads(line)
    if fault:
        cause, kind, lines, advice = fault
        fault = Fault(cause, FaultKind(kind), tuple(CodeLine(*each) for each in lines), advice)
    return value, seconds, printed, fault
