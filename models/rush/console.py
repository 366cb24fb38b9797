"""Rush in the terminal, from asking for a map to the last word."""

import os

from models.files.errors import LevelError
from models.files.safe_text import Say, aloud
from models.rush.rules.wording import advice
from models.rush.rush import Rush


def main(filename: str | os.PathLike[str] | None = None, *, say: Say = aloud) -> None:
    """Play a map until it is won or given up. With no name, ask for one until a file opens."""
    try:
        game = _ask_for_map(say) if filename is None else _open(filename, say)
        if game is not None:
            play(game, say=say)
    except (EOFError, KeyboardInterrupt):
        say("")
        say("Goodbye.")


def play(game: Rush, *, say: Say = aloud) -> None:
    """Tell the story, then take commands until the game is won or given up."""
    for warning in game.warnings:
        say(f"Warning: {warning}")
    game.intro()
    game.print_help()
    game.search()
    while (outcome := game.prompt()) is True:
        pass
    if outcome == "win":
        say(advice(game.room.course, game.student.backpack))
    else:
        say("You give up. There is always the resit.")


def _ask_for_map(say: Say) -> Rush:
    """Ask for a file until one opens."""
    while True:
        try:
            name = input("Map file: ").strip().strip("\"'")
        except UnicodeDecodeError:
            name = ""
        if not name:
            say("Type the name of a map file.")
        elif game := _open(os.path.expanduser(name), say):
            return game


def _open(filename: str | os.PathLike[str], say: Say) -> Rush | None:
    """The game in this file, or None after saying what is wrong with it."""
    try:
        return Rush(filename, say=say)
    except LevelError as error:
        for problem in error.problems:
            say(str(problem))
    except OSError as error:
        say(f"{filename}: {error.strerror or error}")
    except ValueError:
        say(f"{filename}: no file can have that name")
    return None
