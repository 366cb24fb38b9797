"""Landlock, by which the Linux kernel lets a process give up its own rights for good."""

import ctypes
import os
import struct
import sys
from collections.abc import Iterable
from typing import NamedTuple

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_NO_NEW_PRIVILEGES = 38

_WRITE_FILE, _READ_FILE, _READ_DIR = 1 << 1, 1 << 2, 1 << 3
_REMOVE_OR_MAKE = 1 << 4 | 1 << 5 | 1 << 7 | 1 << 8
_MOVE, _TRUNCATE = 1 << 13, 1 << 14
_ON_FILES = _WRITE_FILE | _READ_FILE | _TRUNCATE
_READ = _READ_FILE | _READ_DIR
_WRITE = _READ | _WRITE_FILE | _REMOVE_OR_MAKE | _MOVE | _TRUNCATE


class Rights(NamedTuple):
    """What a kernel can take away, as masks of bits."""

    files: int
    tcp: int
    signals: int


def available() -> Rights | None:
    """What this kernel's version of Landlock can take away, if it has one."""
    version = _call(_CREATE_RULESET, None, 0, 1) if sys.platform == "linux" else 0
    if version < 1:
        return None
    file_bits = {1: 13, 2: 14, 3: 15, 4: 15}.get(version, 16)
    return Rights((1 << file_bits) - 1, 0b11 * (version >= 4), 0b11 * (version >= 6))


def restrict(rights: Rights, readable: Iterable[str], writable: Iterable[str]) -> None:
    """Give up all of these rights but to these paths, for this thread and those it starts."""
    if sys.platform != "linux":
        raise OSError("Landlock is for Linux")
    handled = struct.pack("3Q", *rights)
    ruleset = _checked(_call(_CREATE_RULESET, handled, len(handled), 0))
    for paths, access in ((readable, _READ), (writable, _WRITE)):
        for path in filter(os.path.exists, paths):
            allowed = access & rights.files & (_WRITE if os.path.isdir(path) else _ON_FILES)
            place = os.open(path, os.O_PATH)
            _checked(_call(_ADD_RULE, ruleset, 1, struct.pack("=Qi", allowed, place), 0))
            os.close(place)
    _checked(ctypes.CDLL(None, use_errno=True).prctl(_NO_NEW_PRIVILEGES, 1, 0, 0, 0))
    _checked(_call(_RESTRICT_SELF, ruleset, 0))
    os.close(ruleset)


def _call(*words: int | bytes | None) -> int:
    wide = (ctypes.c_long(word) if isinstance(word, int) else word for word in words)
    return int(ctypes.CDLL(None, use_errno=True).syscall(*wide))


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), "Landlock refused")
    return result
