"""``--watch``: which program, and which game or levels, its options mean."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from app.commands.level_files import read_levels
from controllers.game_spec import GameSpec
from models.battleship.arena.layouts import hider_named
from models.battleship.arena.trial import Trial
from models.battleship.bots.bot_name import BotName
from models.battleship.rules.rule_sets import RULE_SETS, STANDARD
from models.classroom.limits import PATIENT_LIMIT, SOLVER_LIMIT
from models.classroom.process import Program
from models.classroom.submissions.submission import Submission, read_student
from models.classroom.watching import Watched, short_seed, titled


def trial_of(args: Namespace) -> Trial:
    """The trial whose last game is to be watched. Raises LevelError for a bad hider."""
    rule_set, games = RULE_SETS.get(args.rules, STANDARD), args.series or 1
    return Trial(
        shooter=str(BotName.read(args.watch).absolute()),
        hider=hider_named(args.hider or "uniform", rule_set.rules),
        games=games,
        series=games,
        seed=short_seed() if args.seed is None else args.seed,
        rule_set=rule_set,
        move_limit=args.move_limit or PATIENT_LIMIT,
        submission=submission_of(args.watch, args, "battleship"),
    )


def solver_of(spec: GameSpec[Any], args: Namespace) -> Watched:
    """The solver that is to be watched, and its levels. Raises LevelError for a bad one."""
    if args.file:
        levels = read_levels(spec, args.file)
    else:
        seed = short_seed() if args.seed is None else args.seed
        levels = titled(spec.assignment.fresh_levels(seed), seed)
    first = min(args.level or 1, len(levels)) - 1
    limit = args.move_limit or SOLVER_LIMIT
    if submission := submission_of(args.watch, args, spec.name):
        return Watched(
            submission.name, submission.program(spec.assignment.host), levels, first, limit
        )
    file = Path(args.watch).absolute()
    return Watched(file.name, Program(spec.assignment.host, file), levels, first, limit)


def submission_of(download: str, args: Namespace, game: str) -> Submission | None:
    """The work that ``--student`` names, if it is given."""
    if not args.student:
        return None
    return read_student(download, args.student, game, confined=not args.trust)
