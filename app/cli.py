"""The ``recess`` command's entry point."""

import os
import sys

from app.exits import INTERRUPTED
from app.window import open_window


def main(argv: list[str] | None = None) -> int:
    """Run a command, or with none open the home screen, and return the exit status."""
    argv = sys.argv[1:] if argv is None else argv
    _open_closed_streams()
    try:
        if not argv:
            return open_window()
        from app.commands.run import run_command  # The commands load the games' models.

        return run_command(argv)
    except KeyboardInterrupt:
        return INTERRUPTED


def _open_closed_streams() -> None:
    """Put nothingness in the place of a standard stream that we were started without.

    In this order each takes its own descriptor, which the next file opened would otherwise get.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
