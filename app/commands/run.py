"""What each command of ``recess`` does."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.commands import launcher
from app.commands.arguments import parse_arguments
from app.commands.level_files import read_file, read_folder
from app.commands.solve import rush as solve_rush
from app.commands.terminal import make_streams_safe, reader_has_left
from app.exits import DONE, refuse
from app.games import BACKPACK, BATTLESHIP, GAMES, RUSH, SOLITAIRE
from app.window import open_window
from assets import asset_folder
from controllers.game_spec import GameSpec
from controllers.share_codes import read_code
from models import rush
from models.backpack import level_file as item_list
from models.battleship.battle.setup import BattleMode, SetupChange
from models.battleship.rules.rule_sets import RULE_SETS
from models.battleship.starts import BattleOptions
from models.difficulty import Difficulty
from models.files.document import Document, Reading
from models.files.errors import LevelError, explain
from models.files.recognition import read_as
from models.files.safe_text import printable
from models.language import speak, terminal_languages
from models.play.share_code import CodeError
from models.seeded_random import new_seed
from models.words import tr

if TYPE_CHECKING:
    from controllers.shell import Shell


def run_command(argv: list[str]) -> int:
    """Run a command, and return its exit status."""
    make_streams_safe()
    if "--text" not in argv:  # The text game is made of the course classes, which speak English.
        speak(terminal_languages())
    args = parse_arguments(argv, GAMES)
    try:
        status = _run(args) if args.command else open_window()
        sys.stdout.flush()
    except OSError as error:
        if not reader_has_left(error):
            return refuse(explain(error))
        # The reader, such as `head`, has seen enough. Keep Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return DONE
    except LevelError as error:
        return refuse(explain(error))
    except CodeError as error:
        return refuse(str(error))
    return status


def _run(args: Namespace) -> int:
    named = {spec.name: spec for spec in GAMES}
    match args.command:
        case "check":
            spec = named[args.game]
            sys.stdout.write(spec.files.load().write(_read(spec, args).level))
            return DONE
        case "solve":
            return _solve(args)
        case "generate":
            return _generate(named[args.game], args)
        case "arena":
            from app.commands.programs import arena  # With rich, which is slow to import.

            return arena.measure(args)
        case "league":
            from app.commands.league.run import rank

            return rank(named[args.game], args)
        case "print":
            from app.commands.printing import print_levels  # With Qt.

            return print_levels(named[args.game], args)
        case "launcher":
            return launcher.run(remove=args.remove)
        case "open":
            shared = read_code(" ".join(args.code), GAMES)
            return open_window(lambda shell: shell.opener.open_shared(shared))
        case "rush" if args.text:
            return _play_in_terminal(args)
        case name:
            return _open_game(named[name], args)


def _generate(spec: GameSpec[Any], args: Namespace) -> int:
    variety = "twists" if args.twists else "plain"
    if variety not in spec.load_rules().generators:
        return refuse(tr("{game} has no twists.", game=tr(spec.title)))
    if args.size and spec is not SOLITAIRE:
        return refuse(tr("--size is for Solitaire."))
    if args.shapes and spec is not BACKPACK:
        return refuse(tr("--shapes is for Backpack."))
    variety = "shapes" if args.shapes else str(args.size or variety)
    seed = new_seed() if args.seed is None else args.seed
    sys.stdout.write(spec.generate(Difficulty(args.level), seed, variety))
    return DONE


def _solve(args: Namespace) -> int:
    if args.game == RUSH.name:
        return solve_rush.solve(_read(RUSH, args).level, args)
    if args.game == SOLITAIRE.name:
        from app.commands.solve import solitaire as solve_solitaire
        from models.battleship.solitaire.level_file import read

        # It is solved once: the reader's own quick search would only repeat the answer.
        return solve_solitaire.solve(
            _read(SOLITAIRE, args, lambda text: Reading(read(text))).level, args
        )
    from app.commands.solve import backpack as solve_backpack  # With rich, as the arena is.

    return solve_backpack.solve(_read(BACKPACK, args).level, args)


def _read(
    spec: GameSpec[Any], args: Namespace, parse: Callable[[Document], Reading[Any]] | None = None
) -> Reading[Any]:
    parse = partial(item_list.parse, packs=args.packs) if args.packs else parse
    return read_file(spec, args.file, parse)


def _play_in_terminal(args: Namespace) -> int:
    """Play Rush as text. A file that was named and does not read is bad input."""
    if args.file is None:
        first = asset_folder("rush") / "first-bell.txt"
        print(printable(f"For a map to start with, try {first}"))
    elif not Path(args.file).is_fifo():  # A pipe can be read only once, which is left to the game.
        read_as(RUSH.files, Document.read(args.file), [each.files for each in GAMES])
    rush.main(args.file)
    return DONE


def _open_game(spec: GameSpec[Any], args: Namespace) -> int:
    """Open the window straight into a game, or a folder of its levels."""
    if spec is BATTLESHIP and args.watch:
        from app.commands.programs.watch import trial_of  # With the arena, which is slow.

        trial = trial_of(args)
        return open_window(lambda shell: shell.game(BATTLESHIP).setup.bots.watch(trial))
    if args.watch:
        from app.commands.programs.watch import solver_of

        watched = solver_of(spec, args)
        return open_window(lambda shell: shell.opener.watch_solver(spec, watched))
    if spec.campaign and args.file and os.path.isdir(args.file):
        if args.packs:
            return refuse(tr("--packs goes with one item list, not with a folder."))
        levels = read_folder(spec, args.file)
        return open_window(lambda shell: shell.opener.open_set(levels))
    reading = None if args.file is None else _read(spec, args)
    return open_window(partial(enter_game, spec, args, reading))


def enter_game(
    spec: GameSpec[Any], args: Namespace, reading: Reading[Any] | None, shell: "Shell"
) -> None:
    """Do in the window what a game's command asks. With nothing asked, continue the last game."""
    title = (
        tr("From an address")
        if spec.is_address(args.file or "")
        else os.path.basename(args.file or "")
    )
    if spec is BATTLESHIP and (args.host or args.join):
        network = shell.game(BATTLESHIP).network
        if not network.show_lobby(RULE_SETS.get(args.rules)):
            return
        if args.host:
            network.lobby.host(args.host)
        else:
            network.lobby.join(args.join)
    elif spec is BATTLESHIP and (args.mode or args.opponent or args.seed is not None):
        game = shell.game(BATTLESHIP).setup
        mode = BattleMode(args.mode) if args.mode else BattleMode.CLASSIC
        rival = args.opponent and game.bots.allow(args.opponent)
        setup = game.setup_after(SetupChange(mode, rival, RULE_SETS.get(args.rules)))
        if reading:
            game.open(reading, printable(title), BattleOptions(setup, args.seed))
        else:
            game.begin_fresh(setup, args.seed)
    elif reading:
        shell.opener.open_reading(spec, reading, title)
    elif args.packs:
        shell.game(BACKPACK).begin_with_packs(args.packs)
    else:
        shell.launch(spec)
