"""The options of the commands that run a user's program: the arena, the league and ``--watch``."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _ActionsContainer
from collections.abc import Sequence

from app.commands.option_values import count_of, default, limit_of, shooter_of
from models.battleship.rules.rule_sets import SHOT_BY_SHOT, STANDARD
from models.classroom.limits import LEAGUE_LIMIT, PATIENT_LIMIT, SOLVER_LIMIT
from models.words import either, tr


def add_arena(parser: ArgumentParser) -> None:
    """Add the options of ``recess arena``."""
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
    add("--series", type=count_of, default=1, metavar="N", help=tr("keep each shooter for N games"))
    add("--games", type=count_of, default=1000, metavar="N", help=default(1000))
    add("--rules", choices=SHOT_BY_SHOT, default=STANDARD.name, help=default(STANDARD.name))
    _add_limit(parser, default(PATIENT_LIMIT), PATIENT_LIMIT)
    add("--seed", type=int, default=0, metavar="N", help=tr("fixes the result; default: 0"))
    add("--jobs", type=count_of, metavar="N", help=tr("processes; default: one for each core"))
    add("--coach", action="store_true", help=tr("also report the shots wasted in a game"))
    _add_student(parser)
    add("--json", action="store_true", help=tr("print JSON"))


def add_league(parser: ArgumentParser, puzzles: Sequence[str]) -> None:
    """Add the options of ``recess league``."""
    add = parser.add_argument
    add("folder", metavar="DIR|ZIP", help=tr("the class's work, as it was downloaded"))
    add(
        "--game", choices=["battleship", *puzzles], default="battleship", help=default("battleship")
    )
    add("--levels", metavar="FOLDER", help=tr("for a puzzle: your own, in place of fresh ones"))
    add("--games", type=count_of, metavar="N", help=tr("for Battleship; default: 1000"))
    add("--rules", choices=SHOT_BY_SHOT, help=tr("for Battleship; default: standard"))
    limits = {"shot": LEAGUE_LIMIT, "level": SOLVER_LIMIT}
    _add_limit(parser, tr("default: {shot:g} for a shot, {level:g} for a level", **limits))
    add("--seed", type=int, metavar="N", help=tr("repeats a league; default: a fresh one"))
    add("--jobs", type=count_of, metavar="N", help=tr("processes; default: one for each core"))
    add("--trust", action="store_true", help=tr("run the programs with your own rights"))
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=tr("print JSON"))
    form.add_argument("--csv", action="store_true", help=tr("print CSV, for a mark book"))


def add_watching_a_bot(parser: ArgumentParser) -> None:
    """Add ``--watch``, and what goes with it, to Battleship's command."""
    group = parser.add_argument_group(tr("watching a bot"))
    add = group.add_argument
    add("--watch", metavar="NAME|FILE.py[:Class]", help=tr("show it hunting a fleet"))
    add("--hider", metavar="NAME|DIR", help=tr("as in the arena"))
    add("--series", type=count_of, metavar="N", help=tr("play N games, and show the last"))
    _add_limit(group, default(PATIENT_LIMIT))
    _add_student(group)


def add_watching_a_solver(parser: ArgumentParser) -> None:
    """Add ``--watch``, and what goes with it, to a puzzle's command."""
    group = parser.add_argument_group(tr("watching a solver"))
    add = group.add_argument
    add("--watch", metavar="FILE.py", help=tr("play its answer beside the best"))
    add("--seed", type=int, metavar="N", help=tr("with no file, fixes the league's levels"))
    add("--level", type=count_of, metavar="N", help=tr("begin at the Nth level"))
    _add_limit(group, default(SOLVER_LIMIT))
    _add_student(group)


def clash_in_league(args: Namespace) -> str:
    """What is wrong with a league's options."""
    if args.game == "battleship":
        return tr("--levels is for a puzzle: name one with --game") if args.levels else ""
    return tr("--games and --rules are for Battleship") if args.games or args.rules else ""


def clash_with_watching_a_bot(args: Namespace) -> str:
    """What is wrong with the options that go with ``--watch``, or with its absence."""
    if not args.watch:
        stray = args.hider or args.series or args.move_limit or args.student
        return tr("--hider, --series, --move-limit and --student are for --watch") if stray else ""
    if args.file or args.opponent or args.mode == "classic":
        return tr("--watch takes no file, opponent or mode: the bot hunts a fleet alone")
    if args.rules not in (None, *SHOT_BY_SHOT):
        return tr("--watch takes the rules {rules}", rules=either(SHOT_BY_SHOT))
    try:
        if not args.student:
            shooter_of(args.watch)
    except ArgumentTypeError as error:
        return str(error)
    return ""


def clash_with_watching_a_solver(args: Namespace) -> str:
    """The same for a puzzle."""
    if not args.watch:
        stray = args.seed is not None or args.level or args.move_limit or args.student
        return tr("--seed, --level, --move-limit and --student are for --watch") if stray else ""
    if args.packs or getattr(args, "text", False):
        return tr("--watch goes with neither --packs nor --text")
    if not args.student and not os.path.isfile(args.watch):
        return tr("{file}: there is no such file", file=args.watch)
    return ""


def _add_limit(options: _ActionsContainer, explanation: str, seconds: float | None = None) -> None:
    options.add_argument(
        "--move-limit", type=limit_of, default=seconds, metavar="SECONDS", help=explanation
    )


def _add_student(options: _ActionsContainer) -> None:
    add = options.add_argument
    add("--student", metavar="NAME", help=tr("take this student's work from a DIR or ZIP"))
    add("--trust", action="store_true", help=tr("run that student's with your own rights"))
