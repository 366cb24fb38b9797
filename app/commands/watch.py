"""``recess battleship --watch``: which game its options mean."""

from argparse import Namespace

from models.battleship.arena.layouts import hider_named
from models.battleship.arena.trial import Trial
from models.battleship.bots.bot_name import BotName
from models.battleship.rules.rule_sets import RULE_SETS, STANDARD
from models.classroom.limits import PATIENT_LIMIT
from models.classroom.watching import short_seed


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
    )
