"""What the command line accepts."""

import argparse
import math
import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from app.version import VERSION
from controllers.game_spec import GameSpec
from models.backpack.level_file.parser import parse_packs
from models.battleship.arena.limits import LEAGUE_LIMIT, LONGEST_LIMIT, PATIENT_LIMIT, SHOT_BY_SHOT
from models.battleship.battle.setup import BattleMode
from models.battleship.bots.bot_name import BotName
from models.battleship.bots.roster import OPPONENTS
from models.battleship.remote.address import PORT, Address, address_to_host, address_to_join
from models.battleship.rules.rule_sets import RULE_SETS, STANDARD
from models.difficulty import Difficulty
from models.files.safe_text import printable
from models.words import capitalised, either


class _Parser(argparse.ArgumentParser):
    """A parser whose complaints cannot carry terminal escapes."""

    def error(self, message: str) -> NoReturn:
        """Print the usage and the complaint, and exit with 2."""
        super().error(printable(message))


def parse_arguments(argv: list[str], specs: Sequence[GameSpec[Any]]) -> argparse.Namespace:
    """Read the command line, or exit with 2 and say what is wrong with it."""
    parser = _Parser(
        prog="recess",
        description="Three desk games that know the best move. With no command, opens the window.",
        epilog="Exit status: 0 done, 1 no solution, 2 bad input or usage.",
    )
    parser.set_defaults(packs=None)
    parser.add_argument("--version", action="version", version=f"recess {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=capitalised(f"{purpose}."))

    games = {spec.name: command(spec.name, f"play {spec.title}") for spec in specs}
    for spec in specs:
        own = "{} of your own, or a folder of them" if spec.campaign else "{} of your own"
        games[spec.name].add_argument("file", nargs="?", help=own.format(spec.files.description))
    _add_battleship_options(games["battleship"])
    games["rush"].add_argument("--text", action="store_true", help="play in the terminal")
    _add_packs(games["backpack"])

    command("open", "play a share code").add_argument("code", nargs="+")

    check = command("check", "print a file in its clean form, or say what is wrong with it")
    check.add_argument("game", choices=list(games))
    check.add_argument("file")

    _add_solvers(command("solve", "print the best route or packing for a file"))

    generate = command("generate", "print a new level file")
    generate.add_argument("game", choices=list(games))
    generate.add_argument("--level", choices=[d.value for d in Difficulty], default="medium")
    generate.add_argument("--twists", action="store_true", help="for Rush and Backpack")
    generate.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same file")

    _add_arena_options(command("arena", "measure a Battleship bot"))
    _add_league_options(command("league", "rank every Battleship bot in a folder"))
    launcher = command("launcher", "add Recess to the applications menu (Linux)")
    launcher.add_argument("--remove", action="store_true", help="take it out again")

    args = parser.parse_args(argv)
    if args.command == "battleship":
        for clash in (_clash_with_watching, _clash_with_the_network, _clash_with_classic):
            if complaint := clash(args):
                games["battleship"].error(complaint)
        if args.rules or args.opponent not in (None, "random"):
            args.mode = "fleet"
    return args


def _add_battleship_options(parser: argparse.ArgumentParser) -> None:
    """Add the options of ``recess battleship``."""
    parser.add_argument(
        "--mode", choices=[mode.value for mode in BattleMode], help="default: classic"
    )
    parser.add_argument(
        "--opponent",
        type=_shooter,
        metavar="NAME|FILE.py[:Class]",
        help="random, hunter, captain, density, admiral, or your own; any but random implies fleet",
    )
    parser.add_argument("--rules", choices=list(RULE_SETS), help="implies fleet")
    parser.add_argument("--seed", type=int, metavar="N", help="fixes the computer's choices")
    add = parser.add_argument_group("watching a bot").add_argument
    add("--watch", type=_shooter, metavar="NAME|FILE.py[:Class]", help="show it hunting a fleet")
    add("--hider", metavar="NAME|DIR", help="as in the arena")
    add("--series", type=_count, metavar="N", help="play N games, and show the last")
    add("--move-limit", type=_limit, metavar="SECONDS", help=f"default: {PATIENT_LIMIT:g}")
    add = parser.add_argument_group("network play").add_mutually_exclusive_group().add_argument
    add(
        "--host",
        type=partial(_read_with, address_to_host),
        nargs="?",
        const=Address(),
        metavar="[ADDRESS:]PORT",
        help=f"wait for a friend to join; default: {PORT}",
    )
    add("--join", type=partial(_read_with, address_to_join), metavar="HOST[:PORT]", help="call one")


def _clash_with_the_network(args: argparse.Namespace) -> str:
    """What is wrong with the options that go with ``--host`` or ``--join``."""
    if args.join and args.rules:
        return "the host chooses the rules, so --rules is for --host"
    others = args.file or args.opponent or args.watch or args.seed is not None
    if (args.host or args.join) and (others or args.mode == "classic"):
        return "--host and --join play Fleet with a person: give no file, bot, opponent or seed"
    return ""


def _clash_with_classic(args: argparse.Namespace) -> str:
    """What is wrong with the options that go with ``--mode classic``."""
    if args.mode != "classic":
        return ""
    if args.opponent not in (None, "random"):
        return f"Classic is played against random, not {args.opponent}"
    return "Classic has its own rules, so --rules is for Fleet" if args.rules else ""


def _clash_with_watching(args: argparse.Namespace) -> str:
    """What is wrong with the options that go with ``--watch``, or with its absence."""
    if not args.watch:
        stray = args.hider or args.series or args.move_limit
        return "--hider, --series and --move-limit are for --watch" if stray else ""
    if args.file or args.opponent or args.mode == "classic":
        return "--watch takes no file, opponent or mode: the bot hunts a fleet alone"
    if args.rules not in (None, *SHOT_BY_SHOT):
        return f"--watch takes the rules {either(SHOT_BY_SHOT)}"
    return ""


def _add_solvers(parser: argparse.ArgumentParser) -> None:
    """Add the games that ``recess solve`` knows."""
    solvers = parser.add_subparsers(dest="game", required=True)
    rush = solvers.add_parser("rush", help="the shortest route")
    backpack = solvers.add_parser("backpack", help="the most valuable packing")
    for solver in (rush, backpack):
        solver.add_argument("file")
        solver.add_argument("--json", action="store_true", help="print JSON")
    _add_packs(backpack)
    backpack.add_argument(
        "--time-limit", type=_seconds, default=10.0, metavar="SECONDS", help="default: 10"
    )


def _add_arena_options(parser: argparse.ArgumentParser) -> None:
    """Add the options of ``recess arena``."""
    add = parser.add_argument
    add(
        "--shooter",
        action="append",
        required=True,
        metavar="NAME|FILE.py[:Class]",
        help="random, hunter, captain, density, admiral, or your own; give two to compare them",
    )
    add(
        "--hider",
        default="uniform",
        metavar="NAME|DIR",
        help="uniform (the default), rim, admiral, or a folder of layout files",
    )
    add("--series", type=_count, default=1, metavar="N", help="keep each shooter for N games")
    _add_trial_options(parser, PATIENT_LIMIT)
    add("--json", action="store_true", help="print JSON")


def _add_league_options(parser: argparse.ArgumentParser) -> None:
    """Add the options of ``recess league``."""
    parser.add_argument("folder", metavar="DIR", help="a folder with a .py file for each bot")
    _add_trial_options(parser, LEAGUE_LIMIT)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print CSV, for a mark book")


def _add_trial_options(parser: argparse.ArgumentParser, limit: float) -> None:
    add = parser.add_argument
    add("--games", type=_count, default=1000, metavar="N", help="default: 1000")
    add("--rules", choices=SHOT_BY_SHOT, default=STANDARD.name, help="default: standard")
    add("--move-limit", type=_limit, default=limit, metavar="SECONDS", help=f"default: {limit:g}")
    add("--seed", type=int, default=0, metavar="N", help="fixes the result; default: 0")
    add("--jobs", type=_count, metavar="N", help="processes; default: one for each core")


def _add_packs(parser: argparse.ArgumentParser) -> None:
    """Add ``--packs``."""
    parser.add_argument(
        "--packs",
        type=partial(_read_with, parse_packs),
        metavar="20,3",
        help="capacities in kg; replaces the travellers",
    )


def _read_with(read: Callable[[str], object], text: str) -> object:
    """Read a value as a model does. Left alone, argparse would drop the words of its error."""
    try:
        return read(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _shooter(text: str) -> str:
    """Read the name of one of our shooters, or of a bot whose file is there."""
    file, names = BotName.read(text).path, [each.name for each in OPPONENTS]
    if file is None and text not in names:
        raise argparse.ArgumentTypeError(f"{text!r} is no FILE.py: choose from {', '.join(names)}")
    if file and not os.path.isfile(file):
        raise argparse.ArgumentTypeError(f"{file}: there is no such file")
    return text


def _count(text: str) -> int:
    try:
        if (count := int(text)) >= 1:
            return count
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least 1")


def _limit(text: str) -> float:
    """Read the time that a bot may take for a move."""
    if 0 < (seconds := _seconds(text)) <= LONGEST_LIMIT:
        return seconds
    raise argparse.ArgumentTypeError(f"a limit is above 0 and at most {LONGEST_LIMIT:g} seconds")


def _seconds(text: str) -> float:
    try:
        if 0 <= (seconds := float(text)) < math.inf:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")
