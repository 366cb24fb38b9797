"""How a command ends."""

import sys

from models.files.safe_text import printable

DONE = 0
NO_SOLUTION = 1
BAD_INPUT = 2
INTERRUPTED = 130


def refuse(message: str, status: int = BAD_INPUT) -> int:
    """Say why the command stops, and return its exit status."""
    print(printable(message), file=sys.stderr)
    return status
