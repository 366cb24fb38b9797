"""The line to the referee, kept apart from whatever the bot reads and prints."""

import io
import os
import sys
from collections.abc import Iterator
from typing import Any

MOST_PRINTED = 2000
"""The bytes that are kept of what is printed in one move."""


class RefereeLine:
    """Requests and replies, one to a line, on what were the standard streams."""

    def __init__(self) -> None:
        """Take over standard input and output. The bot gets no input, and prints to the errors."""
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdin = io.StringIO()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._hang_up)

    def __iter__(self) -> Iterator[bytes]:
        """The requests, until the referee hangs up."""
        return self._requests

    def fileno(self) -> int:
        """Where the replies go."""
        return self._replies.fileno()

    def send(self, reply: bytes) -> None:
        """Send a reply, from any thread: a buffered file takes one write at a time."""
        self._replies.write(reply)
        self._replies.flush()

    def _hang_up(self) -> None:
        """A forked copy of the bot must neither answer nor hold the line open."""
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, self._requests.fileno())
        os.dup2(nowhere, self._replies.fileno())


class PrintBuffer(io.RawIOBase):
    """Keeps the beginning of what the bot prints in each move."""

    def __init__(self) -> None:
        self._kept = bytearray()

    def writable(self) -> bool:
        """Always true, which ``TextIOWrapper`` asks."""
        return True

    def write(self, data: Any) -> int:
        """Keep what there is room for, and one byte more to show that there was more."""
        self._kept += data[: MOST_PRINTED + 1 - len(self._kept)]
        return len(data)

    def take(self) -> str:
        """What has been printed since the last time."""
        if not self._kept:
            return ""
        kept = self._kept
        self._kept = bytearray()
        text = kept[:MOST_PRINTED].decode(errors="replace")
        return text + "…\n" if len(kept) > MOST_PRINTED else text


def print_to(printout: PrintBuffer | None) -> None:
    """Send the bot's printing to a printout, or else to standard error."""
    stream: Any = printout or open(2, "wb", buffering=0, closefd=False)  # noqa: SIM115
    sys.stdout = sys.stderr = io.TextIOWrapper(
        stream, "utf-8", "backslashreplace", "\n", line_buffering=True, write_through=bool(printout)
    )
