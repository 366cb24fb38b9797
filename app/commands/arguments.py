"""What the command line accepts."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from app.commands.option_values import default, read_with, seconds_of, shooter_of
from app.commands.programs import options as programs
from app.version import VERSION
from controllers.game_spec import GameSpec
from models.backpack.level_file.parser import parse_packs
from models.battleship.battle.setup import BattleMode
from models.battleship.remote.address import PORT, Address, address_to_host, address_to_join
from models.battleship.rules.rule_sets import RULE_SETS
from models.difficulty import Difficulty
from models.files.safe_text import printable
from models.words import tr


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
    parser.set_defaults(watch=None, packs=None)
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
    puzzles = [spec.name for spec in specs if spec.load_assignment]
    for name in puzzles:
        programs.add_watching_a_solver(games[name])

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
    variety = generate.add_mutually_exclusive_group()
    variety.add_argument("--twists", action="store_true", help=tr("for Rush and Backpack"))
    variety.add_argument("--shapes", action="store_true", help=tr("for Backpack"))
    generate.add_argument("--size", type=int, choices=(6, 8, 10), help=tr("for Solitaire"))
    generate.add_argument(
        "--seed", type=int, metavar="N", help=tr("the same seed gives the same file")
    )

    programs.add_arena(command("arena", tr("Measure a Battleship bot.")))
    league = command("league", tr("Mark a class's bots or solvers."))
    programs.add_league(league, puzzles)
    paper = command("print", tr("Put puzzles on paper, as a PDF with their answers."))
    paper.add_argument("game", choices=puzzles)
    paper.add_argument("file", metavar="FILE|FOLDER")
    paper.add_argument("--output", required=True, metavar="SHEET.pdf")
    launcher = command("launcher", tr("Add Recess to the applications menu (Linux)."))
    launcher.add_argument("--remove", action="store_true", help=tr("take it out again"))

    args = parser.parse_args(argv)
    if args.command == "league" and (complaint := programs.clash_in_league(args)):
        league.error(complaint)
    if args.command in puzzles and (complaint := programs.clash_with_watching_a_solver(args)):
        games[args.command].error(complaint)
    if args.command == "battleship":
        for clash in (
            programs.clash_with_watching_a_bot,
            _clash_with_the_network,
            _clash_with_classic,
        ):
            if complaint := clash(args):
                games["battleship"].error(complaint)
        if args.rules or args.opponent not in (None, "random"):
            args.mode = "fleet"
    return args


def _add_battleship_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mode", choices=[mode.value for mode in BattleMode], help=default("classic")
    )
    parser.add_argument(
        "--opponent",
        type=shooter_of,
        metavar="NAME|FILE.py[:Class]",
        help=tr(
            "random, hunter, captain, density, admiral, or your own; any but random implies fleet"
        ),
    )
    parser.add_argument("--rules", choices=list(RULE_SETS), help=tr("implies fleet"))
    parser.add_argument("--seed", type=int, metavar="N", help=tr("fixes the computer's choices"))
    programs.add_watching_a_bot(parser)
    add = parser.add_argument_group(tr("network play")).add_mutually_exclusive_group().add_argument
    add(
        "--host",
        type=partial(read_with, address_to_host),
        nargs="?",
        const=Address(),
        metavar="[ADDRESS:]PORT",
        help=tr("wait for a friend to join; default: {port}", port=PORT),
    )
    add(
        "--join",
        type=partial(read_with, address_to_join),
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
        "--time-limit", type=seconds_of, default=10.0, metavar="SECONDS", help=default(10)
    )


def _add_packs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--packs",
        type=partial(read_with, parse_packs),
        metavar="20,3",
        help=tr("capacities in kg; replaces the travellers"),
    )
