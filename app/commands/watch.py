"""``recess battleship --watch``: from its options to a bot's game in the window."""

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from app.window import open_window
from models.battleship.arena.bot_name import BotName
from models.battleship.arena.layouts import hider_named
from models.battleship.arena.limits import PATIENT_LIMIT
from models.battleship.arena.trial import Trial
from models.battleship.arena.watching import short_seed
from models.battleship.rule_sets import RULE_SETS, STANDARD

if TYPE_CHECKING:
    from controllers.shell import Shell


def watch(args: Namespace) -> int:
    """Open the window on the game that the options describe."""
    return open_window(partial(show, trial_of(args)))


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


def show(trial: Trial, shell: "Shell") -> None:
    """Go to the page that shows it."""
    from controllers.battleship.bots.watch import WatchController

    watcher = WatchController(shell.services)
    watcher.page.challenge.hide()
    watcher.watch(trial)
