"""Running ``recess arena``: from its options to a report, or to the reason why there is none."""

import json
import sys
from argparse import Namespace
from dataclasses import replace

from app.commands.programs import arena_report as report
from app.commands.programs import failures
from app.commands.programs.watch import submission_of
from app.commands.tables import progress_bar
from app.exits import DONE, INTERRUPTED, refuse
from models.battleship.advice.review import wasted_in
from models.battleship.arena.layouts import hider_named
from models.battleship.arena.scores import Scores, evenly_by_length
from models.battleship.arena.slips import shared_state_warning
from models.battleship.arena.trial import Trial, running
from models.battleship.rules.rule_sets import RULE_SETS
from models.classroom.faults import BotLoadError
from models.classroom.parallel import usable_jobs
from models.files.safe_text import printable
from models.words import tr

MOST_GRADED = 100
"""Grading a game takes far longer than playing it."""


def measure(args: Namespace) -> int:
    """Play the trials that the options describe, and return the exit status."""
    rule_set = RULE_SETS[args.rules]
    hider = hider_named(args.hider, rule_set.rules)
    results = []
    for shooter in args.shooter:
        trial = Trial(shooter, hider, args.games, args.series, args.seed, rule_set, args.move_limit)
        trial = replace(trial, submission=submission_of(shooter, args, "battleship"))
        results.append(report.Measured(trial, scores := Scores()))
        try:
            if complaint := _play(trial, args, scores):
                return refuse(complaint)
        except BotLoadError as error:
            return refuse(failures.of_loading(error.fault))
        except KeyboardInterrupt:
            game = len(scores.shots)
            if game == trial.games:
                return refuse(tr("Stopped while grading."), INTERRUPTED)
            commands = failures.commands(trial, game, args.hider)
            stopped = tr("Stopped in game {game}.", game=game + 1)
            return refuse(f"{stopped}\n{commands}", INTERRUPTED)
    _print(results, args)
    return DONE


def _play(trial: Trial, args: Namespace, scores: Scores) -> str:
    """Play every game into ``scores``. If one has a fault, stop and return the story of it."""
    changed = set[str]()
    played = []
    with running(trial, usable_jobs(args.jobs)) as games, progress_bar(trial.games) as advance:
        for game in games:
            if game.fault:
                return failures.of_game(trial.shooter, trial, game, args.hider)
            scores.add(game.seconds)
            changed.update(game.changed)
            played += [game.shots] if args.coach else []
            advance(1)
    if args.coach:
        chosen = evenly_by_length(scores.shots, MOST_GRADED)
        with progress_bar(len(chosen)) as advance:
            for number in chosen:
                scores.wasted.append(wasted_in(played[number], trial.rules))
                advance(1)
    if changed and trial.series == 1:
        print(printable(shared_state_warning(trial.shooter, changed)), file=sys.stderr)
    return ""


def _print(results: list[report.Measured], args: Namespace) -> None:
    if args.json:
        print(json.dumps(report.as_json(results, args.hider)))
        return
    for trial, scores in results:
        report.print_report(trial, args.hider, scores)
        if len(results) > 1:
            print()
    report.print_comparison(results)
