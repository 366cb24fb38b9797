"""The ``recess`` command's entry point."""

import sys
from typing import Any

from app.exits import INTERRUPTED
from app.games import GAMES
from app.window import open_window
from controllers.game_spec import GameSpec


def main(argv: list[str] | None = None, games: tuple[GameSpec[Any], ...] = GAMES) -> int:
    """Run a command, or with none open the home screen, and return the exit status."""
    argv = sys.argv[1:] if argv is None else argv
    try:
        if not argv:
            return open_window(games)
        from app.commands.run import run_command  # The commands load the games' models.

        return run_command(argv, games)
    except KeyboardInterrupt:
        return INTERRUPTED
