"""The one reader for users' files: bytes in, numbered lines of text out."""

import errno
import os
import select
import stat
import time
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from models.files.errors import LevelError, Problem
from models.files.safe_text import tidy

LevelT = TypeVar("LevelT")

MOST_BYTES = 5_000_000
MOST_LINES = 1_000_000
TOO_LARGE = f"this is larger than the limit of {MOST_BYTES // 10**6} MB"
EMPTY = "this file is empty"
NOT_TEXT = "this is not text: save it as plain text or CSV"
PIPE_SECONDS = 10.0

# Given every encoding to choose from, the library takes short Western lists for other scripts.
# With "ascii" among them it settles for UTF-8 that reads well, and is not put off by an emoji.
_ENCODINGS = ("ascii", "utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252")

_RARE_LINE_ENDS = "\r\v\f\x1a\x1c\x1d\x1e\x85\u2028\u2029"
# Without O_NONBLOCK, opening a named pipe waits for a writer that may never come.
_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


class Document(NamedTuple):
    """Decoded text, and the name by which messages call it. Line 1 is ``lines[0]``.

    The lines are tidy: see `models.files.safe_text.tidy`.
    """

    name: str
    lines: tuple[str, ...]

    @classmethod
    def from_text(cls, text: str, name: str = "text") -> "Document":
        """Wrap text that is already in memory. Raises LevelError if there is too much of it."""
        if len(text) > MOST_BYTES:
            raise LevelError(Problem(name, None, TOO_LARGE))
        text = text.replace("\r\n", "\n")
        for ending in _RARE_LINE_ENDS:
            text = text.replace(ending, "\n")
        if text.count("\n") > MOST_LINES:
            raise LevelError(Problem(name, None, f"this has more than {MOST_LINES:,} lines"))
        return cls(name, tuple(tidy(text).splitlines()))

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "Document":
        """Read a file. Raises OSError if it does not open, and LevelError if it is not text."""
        name = os.path.basename(path)
        descriptor = _open(os.fspath(path))
        try:
            text = decode(_drain(descriptor))
        except ValueError as error:
            raise LevelError(Problem(name, None, str(error))) from None
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        finally:
            os.close(descriptor)
        document = cls.from_text(text, name)
        if document.blank:
            raise LevelError(Problem(name, None, EMPTY))
        return document

    @property
    def blank(self) -> bool:
        """Whether there is nothing in it but white space."""
        return not any(map(str.strip, self.lines))


@dataclass(frozen=True)
class Reading(Generic[LevelT]):
    """A level, and what the player should know about how it was read."""

    level: LevelT
    warnings: tuple[Problem, ...] = ()


def decode(data: bytes) -> str:
    """The text in a file's bytes. Raises ValueError if they are not text."""
    import charset_normalizer  # Here, as it would add a tenth to the time of the first frame.

    text = charset_normalizer.from_bytes(data, cp_isolation=[*_ENCODINGS]).best()
    if text is None:
        raise ValueError(NOT_TEXT)
    return str(text)


def _open(path: str) -> int:
    """Open a file for reading, failing in the same way on every system."""
    if os.path.isdir(path):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), path)
    try:
        return os.open(path, _FLAGS)
    except ValueError:  # a name that no file can have
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path) from None


def _drain(descriptor: int) -> bytes:
    """All the bytes of a file or pipe. Raises ValueError rather than read or wait without end."""
    mode = os.fstat(descriptor).st_mode
    if stat.S_ISCHR(mode) or stat.S_ISBLK(mode):
        raise ValueError("this is a device, not a file")
    deadline = time.monotonic() + PIPE_SECONDS
    data = bytearray()
    while len(data) <= MOST_BYTES:
        try:
            chunk = os.read(descriptor, 1 << 16)
        except BlockingIOError:
            left = deadline - time.monotonic()
            if left <= 0:
                raise ValueError(f"this pipe did not end in {PIPE_SECONDS:g} seconds") from None
            select.select([descriptor], [], [], left)
            continue
        if not chunk:
            return bytes(data)
        data += chunk
    raise ValueError(TOO_LARGE)
