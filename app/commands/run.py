"""What each command of ``recess`` does."""

import io
import os
import sys
from argparse import Namespace
from importlib import import_module
from typing import Any

from app.cli import open_window, refuse
from app.commands import arena_options
from app.commands.arguments import parse_arguments
from app.games import GAMES, game_named
from controllers.game_spec import GameSpec, read_for
from models.difficulty import Difficulty
from models.files.document import Document, Reading
from models.files.errors import LevelError, explain
from models.files.safe_text import printable


def run_command(argv: list[str]) -> int:
    """Run a command, and return its exit status."""
    _make_streams_safe()
    args = parse_arguments(argv)
    try:
        status = _run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Keep Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (OSError, LevelError) as error:
        return refuse(explain(error))
    return status


def _run(args: Namespace) -> int:
    """Hand the arguments to their command."""
    match args.command:
        case None:
            return open_window(lambda shell: None)
        case "check":
            spec = game_named(args.game)
            sys.stdout.write(spec.write(_read(spec, args).level))
            return 0
        case "solve":
            level = _read(game_named(args.game), args).level
            return int(import_module(f"app.commands.solve_{args.game}").solve(level, args))
        case "generate":
            from models.dice import new_seed

            seed = new_seed() if args.seed is None else args.seed
            sys.stdout.write(game_named(args.game).generate(Difficulty(args.level), seed))
            return 0
        case "arena":
            return arena_options.run(args)
        case "launcher":
            from app.commands.launcher import run

            return run(remove=args.remove)
        case "open":
            return _open_code(" ".join(args.code))
        case "rush" if args.text:
            return _play_in_terminal(args)
        case name:
            return _open_game(game_named(name), args)


def _read(spec: GameSpec, args: Namespace) -> Reading[Any]:
    """Read the command's file, with any warnings going to standard error."""
    options = {"packs": args.packs} if getattr(args, "packs", None) else {}
    reading = read_for(spec, Document.read(args.file), GAMES, **options)
    for warning in reading.warnings:
        print(printable(f"warning: {warning}"), file=sys.stderr)
    return reading


def _play_in_terminal(args: Namespace) -> int:
    """Play Rush as text. A file that was named and does not read is bad input."""
    from pathlib import Path

    from assets import asset_folder
    from models.rush import main

    # A pipe can be read only once, so that is left to the game.
    if args.file is not None and not Path(args.file).is_fifo():
        read_for(game_named("rush"), Document.read(args.file), GAMES)
    if args.file is None:
        print(printable(f"For a map to start with, try {asset_folder('rush') / 'first-bell.txt'}"))
    main(args.file)
    return 0


def _open_game(spec: GameSpec, args: Namespace) -> int:
    """Open the window straight into a game."""
    unset = ("command", "file", "text")
    options = {k: v for k, v in vars(args).items() if k not in unset and v is not None}
    if args.file is None:
        return open_window(lambda shell: shell.launch(spec, options))
    reading, name = _read(spec, args), os.path.basename(args.file)
    return open_window(lambda shell: shell.open_reading(spec, reading, name, options))


def _open_code(code: str) -> int:
    """Open the window on a share code's level."""
    from controllers.share_codes import read_code
    from models.play.share_code import CodeError

    try:
        opened = read_code(code, GAMES)
    except CodeError as error:
        return refuse(str(error))
    return open_window(lambda shell: shell.open_reading(*opened))


def _make_streams_safe() -> None:
    """Let any name be printed in any locale. What goes to a file or pipe is always UTF-8."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
