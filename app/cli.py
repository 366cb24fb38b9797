"""The ``recess`` command's entry point."""

import sys

from app.exits import INTERRUPTED
from app.window import open_window


def main(argv: list[str] | None = None) -> int:
    """Run a command, or with none open the home screen, and return the exit status."""
    argv = sys.argv[1:] if argv is None else argv
    try:
        if not argv:
            return open_window()
        from app.commands.run import run_command  # The commands load the games' models.

        return run_command(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
