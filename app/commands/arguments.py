"""What the command line accepts."""

import math
import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from app.version import VERSION
from controllers.game_spec import GameSpec
from models.backpack.level_file.parser import parse_packs
from models.battleship.battle.setup import BattleMode
from models.battleship.bots.bot_name import BotName
from models.battleship.bots.roster import OPPONENTS
from models.battleship.remote.address import PORT, Address, address_to_host, address_to_join
from models.battleship.rules.rule_sets import RULE_SETS, SHOT_BY_SHOT, STANDARD
from models.classroom.limits import LEAGUE_LIMIT, LONGEST_LIMIT, PATIENT_LIMIT
from models.difficulty import Difficulty
from models.files.safe_text import printable
from models.words import either, tr


class _Parser(ArgumentParser):
    """A parser whose complaints cannot carry terminal escapes."""

    def error(self, message: str) -> NoReturn:
        """Print the usage and the complaint, and exit with 2."""
        super().error(printable(message))


def parse_arguments(argv: list[str], specs: Sequence[GameSpec[Any]]) -> Namespace:
    """Read the command line, or exit with 2 and say what is wrong with it."""
    parser = _Parser(
        prog="recess",
        description=tr(
            "Three desk games that know the best move. With no command, opens the window."
        ),
        epilog=tr("Exit status: 0 done, 1 no solution, 2 bad input or usage."),
    )
    parser.set_defaults(packs=None)
    parser.add_argument("--version", action="version", version=f"recess {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    games = {spec.name: command(spec.name, tr("Play {game}.", game=spec.title)) for spec in specs}
    for spec in specs:
        own = (
            tr("a file of your own, or a folder of them")
            if spec.campaign
            else tr("a file of your own")
        )
        games[spec.name].add_argument("file", nargs="?", help=own)
    _add_battleship_options(games["battleship"])
    games["rush"].add_argument("--text", action="store_true", help=tr("play in the terminal"))
    _add_packs(games["backpack"])

    command("open", tr("Play a share code.")).add_argument("code", nargs="+")

    check = command("check", tr("Print a file in its clean form, or say what is wrong with it."))
    check.add_argument("game", choices=list(games))
    check.add_argument("file")

    _add_solvers(
        command("solve", tr("Print the best route or packing for a file, or its solution."))
    )

    generate = command("generate", tr("Print a new level file."))
    generate.add_argument("game", choices=list(games))
    generate.add_argument("--level", choices=[d.value for d in Difficulty], default="medium")
    generate.add_argument("--twists", action="store_true", help=tr("for Rush and Backpack"))
    generate.add_argument("--size", type=int, choices=(6, 8, 10), help=tr("for Solitaire"))
    generate.add_argument(
        "--seed", type=int, metavar="N", help=tr("the same seed gives the same file")
    )

    _add_arena_options(command("arena", tr("Measure a Battleship bot.")))
    _add_league_options(command("league", tr("Rank every Battleship bot in a folder.")))
    launcher = command("launcher", tr("Add Recess to the applications menu (Linux)."))
    launcher.add_argument("--remove", action="store_true", help=tr("take it out again"))

    args = parser.parse_args(argv)
    if args.command == "battleship":
        for clash in (_clash_with_watching, _clash_with_the_network, _clash_with_classic):
            if complaint := clash(args):
                games["battleship"].error(complaint)
        if args.rules or args.opponent not in (None, "random"):
            args.mode = "fleet"
    return args


def _add_battleship_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mode", choices=[mode.value for mode in BattleMode], help=_default("classic")
    )
    parser.add_argument(
        "--opponent",
        type=_shooter,
        metavar="NAME|FILE.py[:Class]",
        help=tr(
            "random, hunter, captain, density, admiral, or your own; any but random implies fleet"
        ),
    )
    parser.add_argument("--rules", choices=list(RULE_SETS), help=tr("implies fleet"))
    parser.add_argument("--seed", type=int, metavar="N", help=tr("fixes the computer's choices"))
    add = parser.add_argument_group(tr("watching a bot")).add_argument
    add(
        "--watch", type=_shooter, metavar="NAME|FILE.py[:Class]", help=tr("show it hunting a fleet")
    )
    add("--hider", metavar="NAME|DIR", help=tr("as in the arena"))
    add("--series", type=_count, metavar="N", help=tr("play N games, and show the last"))
    add("--move-limit", type=_limit, metavar="SECONDS", help=_default(PATIENT_LIMIT))
    add = parser.add_argument_group(tr("network play")).add_mutually_exclusive_group().add_argument
    add(
        "--host",
        type=partial(_read_with, address_to_host),
        nargs="?",
        const=Address(),
        metavar="[ADDRESS:]PORT",
        help=tr("wait for a friend to join; default: {port}", port=PORT),
    )
    add(
        "--join",
        type=partial(_read_with, address_to_join),
        metavar="HOST[:PORT]",
        help=tr("call one"),
    )


def _clash_with_the_network(args: Namespace) -> str:
    """What is wrong with the options that go with ``--host`` or ``--join``."""
    if args.join and args.rules:
        return tr("the host chooses the rules, so --rules is for --host")
    others = args.file or args.opponent or args.watch or args.seed is not None
    if (args.host or args.join) and (others or args.mode == "classic"):
        return tr("--host and --join play Fleet with a person: give no file, bot, opponent or seed")
    return ""


def _clash_with_classic(args: Namespace) -> str:
    """What is wrong with the options that go with ``--mode classic``."""
    if args.mode != "classic":
        return ""
    if args.opponent not in (None, "random"):
        return tr("Classic is played against random, not {name}", name=args.opponent)
    return tr("Classic has its own rules, so --rules is for Fleet") if args.rules else ""


def _clash_with_watching(args: Namespace) -> str:
    """What is wrong with the options that go with ``--watch``, or with its absence."""
    if not args.watch:
        stray = args.hider or args.series or args.move_limit
        return tr("--hider, --series and --move-limit are for --watch") if stray else ""
    if args.file or args.opponent or args.mode == "classic":
        return tr("--watch takes no file, opponent or mode: the bot hunts a fleet alone")
    if args.rules not in (None, *SHOT_BY_SHOT):
        return tr("--watch takes the rules {rules}", rules=either(SHOT_BY_SHOT))
    return ""


def _add_solvers(parser: ArgumentParser) -> None:
    solvers = parser.add_subparsers(dest="game", required=True)
    rush = solvers.add_parser("rush", help=tr("the shortest route"))
    backpack = solvers.add_parser("backpack", help=tr("the most valuable packing"))
    solitaire = solvers.add_parser("solitaire", help=tr("the hidden fleet"))
    for solver in (rush, backpack, solitaire):
        solver.add_argument("file")
        solver.add_argument("--json", action="store_true", help=tr("print JSON"))
    _add_packs(backpack)
    backpack.add_argument(
        "--time-limit", type=_seconds, default=10.0, metavar="SECONDS", help=_default(10)
    )


def _add_arena_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--shooter",
        action="append",
        required=True,
        metavar="NAME|FILE.py[:Class]",
        help=tr("random, hunter, captain, density, admiral, or your own; give two to compare them"),
    )
    add(
        "--hider",
        default="uniform",
        metavar="NAME|DIR",
        help=tr("uniform (the default), rim, admiral, or a folder of layout files"),
    )
    add("--series", type=_count, default=1, metavar="N", help=tr("keep each shooter for N games"))
    _add_trial_options(parser, PATIENT_LIMIT)
    add("--json", action="store_true", help=tr("print JSON"))


def _add_league_options(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help=tr("a folder with a .py file for each bot"))
    _add_trial_options(parser, LEAGUE_LIMIT)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=tr("print JSON"))
    form.add_argument("--csv", action="store_true", help=tr("print CSV, for a mark book"))


def _add_trial_options(parser: ArgumentParser, limit: float) -> None:
    add = parser.add_argument
    add("--games", type=_count, default=1000, metavar="N", help=_default(1000))
    add("--rules", choices=SHOT_BY_SHOT, default=STANDARD.name, help=_default("standard"))
    add("--move-limit", type=_limit, default=limit, metavar="SECONDS", help=_default(limit))
    add("--seed", type=int, default=0, metavar="N", help=tr("fixes the result; default: 0"))
    add("--jobs", type=_count, metavar="N", help=tr("processes; default: one for each core"))


def _add_packs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--packs",
        type=partial(_read_with, parse_packs),
        metavar="20,3",
        help=tr("capacities in kg; replaces the travellers"),
    )


def _default(value: object) -> str:
    return tr("default: {value}", value=f"{value:g}" if isinstance(value, float) else value)


def _read_with(read: Callable[[str], object], text: str) -> object:
    """Read a value as a model does. Left alone, argparse would drop the words of its error."""
    try:
        return read(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _shooter(text: str) -> str:
    """Read the name of one of our shooters, or of a bot whose file is there."""
    file = BotName.read(text).path
    if file is None and text not in (each.name for each in OPPONENTS):
        names = ", ".join(each.name for each in OPPONENTS)
        raise ArgumentTypeError(
            tr("{text!r} is no FILE.py: choose from {names}", text=text, names=names)
        )
    if file and not os.path.isfile(file):
        raise ArgumentTypeError(tr("{file}: there is no such file", file=file))
    return text


def _count(text: str) -> int:
    try:
        if (count := int(text)) >= 1:
            return count
    except ValueError:
        pass
    raise ArgumentTypeError(tr("{text!r} is not a whole number of at least 1", text=text))


def _limit(text: str) -> float:
    """Read the time that a bot may take for a move."""
    if 0 < (seconds := _seconds(text)) <= LONGEST_LIMIT:
        return seconds
    raise ArgumentTypeError(
        tr("a limit is above 0 and at most {most:g} seconds", most=LONGEST_LIMIT)
    )


def _seconds(text: str) -> float:
    try:
        if 0 <= (seconds := float(text)) < math.inf:
            return seconds
    except ValueError:
        pass
    raise ArgumentTypeError(tr("{text!r} is not a number of seconds", text=text))
