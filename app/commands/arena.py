"""Running ``recess arena``: from its options to a report, or to the reason why there is none."""

import json
import shlex
from argparse import Namespace
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from app.commands.arena_report import as_json, print_report
from app.exits import DONE, INTERRUPTED, refuse
from models.battleship.arena.bots import BotError
from models.battleship.arena.layouts import read_fleets
from models.battleship.arena.scores import Scores
from models.battleship.arena.trial import GameFault, Trial
from models.battleship.arena.workers import all_cores, running
from models.battleship.bots.hiders import HIDERS
from models.battleship.rules import Fleet, Rules
from models.files.errors import LevelError, Problem, explain

MOST_JOBS = 60
"""Windows can wait on no more pipes than about this."""


def measure(args: Namespace) -> int:
    """Play the trial that the options describe, and return the exit status."""
    try:
        trial = Trial(args.shooter, _hider(args.hider), args.games, args.series, args.seed)
    except (OSError, LevelError) as error:
        return refuse(explain(error))
    scores = Scores()
    try:
        _play(trial, min(args.jobs or all_cores(), MOST_JOBS), scores)
    except GameFault as fault:
        replay = _replay(trial, fault.game, args.hider)
        return refuse(f"{trial.shooter} failed in {fault}\n{replay}")
    except BotError as error:
        return refuse(str(error))
    except KeyboardInterrupt:
        game = len(scores.shots)
        return refuse(
            f"Stopped in game {game + 1}.\n{_replay(trial, game, args.hider)}", INTERRUPTED
        )
    if args.json:
        print(json.dumps(as_json(trial, args.hider, scores)))
    else:
        print_report(trial, args.hider, scores)
    return DONE


def _hider(name: str) -> str | tuple[Fleet, ...]:
    """A built-in hider's name, or else the fleets in the folder of that name."""
    if name in HIDERS:
        return name
    if not name or not Path(name).is_dir():
        cause = f"this is neither a folder nor a hider: choose from {', '.join(HIDERS)}"
        raise LevelError(Problem(name, None, cause))
    return read_fleets(Path(name), Rules())


def _play(trial: Trial, jobs: int, scores: Scores) -> None:
    """Play every game into ``scores``, with a progress bar if standard error is a terminal."""
    console = Console(stderr=True)
    progress = Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    # Workers first: a process should not be forked once the bar's thread is running.
    with running(trial, jobs) as games, progress:
        task = progress.add_task("", total=trial.games)
        for seconds in games:
            scores.add(seconds)
            progress.advance(task)


def _replay(trial: Trial, game: int, hider: str) -> str:
    """The command that plays a game again, after the games before it in its series."""
    earlier = game % trial.series
    words = ["recess", "arena", "--shooter", trial.shooter]
    words += ["--hider", hider] if hider != "uniform" else []
    words += ["--series", str(trial.series)] if earlier else []
    words += ["--games", str(earlier + 1), "--seed", str(trial.seed_of(game - earlier))]
    return f"To play it again: {shlex.join(words)}"
