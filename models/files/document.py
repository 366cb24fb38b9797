"""The one reader for users' files: bytes in, numbered lines of text out."""

import errno
import os
import select
import stat
import time
from typing import Generic, TypeVar

from models.files.errors import LevelError, Problem
from models.files.safe_text import tidy
from models.named_tuple import NamedTuple
from models.words import tr, tr_noop

LevelT = TypeVar("LevelT")

MOST_BYTES = 5_000_000
MOST_LINES = 1_000_000
TOO_LARGE = tr_noop("this is larger than the limit of 5 MB")
EMPTY = tr_noop("this file is empty")
NOT_TEXT = tr_noop("this is not text: save it as plain text or CSV, in UTF-8")
PIPE_SECONDS = 10.0

_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
# Given every encoding to choose from, the library takes short Western lists for other scripts.
# These are what Excel writes in our languages. With cp1250 too, it misreads prices in pounds.
_GUESSES = ("utf-16-le", "utf-16-be", "cp1252", "cp1251", "gb18030")

_RARE_LINE_ENDS = "\r\v\f\x1a\x1c\x1d\x1e\x85\u2028\u2029"
# Without O_NONBLOCK, opening a named pipe waits for a writer that may never come.
_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


class Document(NamedTuple):
    """Decoded text, and the name by which messages call it. Line 1 is ``lines[0]``.

    The lines are tidy: see `models.files.safe_text.tidy`.
    """

    name: str
    lines: tuple[str, ...]
    doubts: tuple[Problem, ...] = ()
    """That its encoding is a guess, if it is. Every warning and refusal is told with this."""

    @classmethod
    def from_text(cls, text: str, name: str = "text") -> "Document":
        """Wrap text that is already in memory. Raises LevelError if there is too much of it."""
        if len(text) > MOST_BYTES:
            raise LevelError(Problem(name, None, tr(TOO_LARGE)))
        text = text.replace("\r\n", "\n")
        for ending in _RARE_LINE_ENDS:
            text = text.replace(ending, "\n")
        if text.count("\n") > MOST_LINES:
            cause = tr("this has more than {most_lines:,} lines", most_lines=MOST_LINES)
            raise LevelError(Problem(name, None, cause))
        return cls(name, tuple(tidy(text).splitlines()))

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "Document":
        """Read a file. Raises OSError if it does not open, and LevelError if it is not text."""
        name = os.path.basename(path)
        descriptor = _open(os.fspath(path))
        try:
            text, guess = decode(_drain(descriptor))
        except ValueError as error:
            raise LevelError(Problem(name, None, str(error))) from None
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        finally:
            os.close(descriptor)
        document = cls.from_text(text, name)
        if document.blank:
            raise LevelError(Problem(name, None, tr(EMPTY)))
        if guess:
            cause = tr(
                "this is not UTF-8, and was read as {encoding}; save it as UTF-8", encoding=guess
            )
            return document._replace(doubts=(Problem(name, None, cause),))
        return document

    @property
    def blank(self) -> bool:
        """Whether there is nothing in it but white space."""
        return not any(map(str.strip, self.lines))


class Reading(NamedTuple, Generic[LevelT]):
    """A level, and what the player should know about how it was read."""

    level: LevelT
    warnings: tuple[Problem, ...] = ()


def decode(data: bytes) -> tuple[str, str]:
    """A file's text, and its encoding if that is a guess. Raises ValueError if it is not text."""
    import chardet  # Here, as it would slow the first frame.

    found = chardet.detect(data, max_bytes=MOST_BYTES, include_encodings=_CERTAIN + _GUESSES)
    encoding = found["encoding"] or "utf-8"  # It names none for text with a terminal's colours.
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise ValueError(tr(NOT_TEXT)) from None
    return text, "" if encoding.lower() in _CERTAIN or text.isascii() else encoding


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
        raise ValueError(tr("this is a device, not a file"))
    deadline = time.monotonic() + PIPE_SECONDS
    data = bytearray()
    while len(data) <= MOST_BYTES:
        try:
            chunk = os.read(descriptor, 1 << 16)
        except BlockingIOError:
            left = deadline - time.monotonic()
            if left <= 0:
                cause = tr_noop("this pipe did not end in {pipe_seconds:g} seconds")
                raise ValueError(tr(cause, pipe_seconds=PIPE_SECONDS)) from None
            select.select([descriptor], [], [], left)
            continue
        if not chunk:
            return bytes(data)
        data += chunk
    raise ValueError(tr(TOO_LARGE))
