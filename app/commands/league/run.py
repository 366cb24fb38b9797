"""Running ``recess league``: from a class's download to a table, in any game."""

import json
import secrets
import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from typing import Any, Protocol

from app.commands.league import report
from app.commands.league.bots import BotLeague
from app.commands.league.report import Mark, TableForm
from app.commands.league.solvers import SolverLeague
from app.commands.tables import progress_bar
from app.exits import DONE, INTERRUPTED, refuse
from controllers.game_spec import GameSpec
from models.cancel import CancelCheck
from models.classroom.host.confinement import describe_layers, layers_in_force
from models.classroom.parallel import in_parallel, usable_jobs
from models.classroom.submissions.submission import Submission, read_class
from models.files.safe_text import printable
from models.words import listed, tr

SEEDS = 10**9
"""Too many for a bot to try them all against the first fleet that it sees."""


class League(Protocol):
    """One game's part of a league."""

    rounds: int
    """The games or levels that each student is marked on."""

    def play(self, submission: Submission, cancel_check: CancelCheck) -> Iterator[int]:
        """Run a student's program, and yield how many more rounds are counted at each step."""

    def marks(self) -> list[Mark]:
        """Of those who have finished, best first."""

    def form(self) -> TableForm:
        """How the marks are set out."""


def rank(spec: GameSpec[Any], args: Namespace) -> int:
    """Run every student's program, print the table, and return the exit status."""
    seed = secrets.randbelow(SEEDS) if args.seed is None else args.seed
    work = read_class(args.folder, spec.name, confined=not args.trust)
    league: League = (
        SolverLeague(spec, args, seed) if spec.load_assignment else BotLeague(args, seed)
    )
    runnable = [each for each in work.submissions if not each.unmarked]
    unmarked = [Mark(each) for each in work.submissions if each.unmarked]
    layers = tr("Not confined: each program has your rights.") if args.trust else describe_layers()
    if args.csv or args.json:
        print(tr("Seed {seed}.", seed=seed), layers, file=sys.stderr)
    try:
        _play(league, runnable, usable_jobs(args.jobs))
    except KeyboardInterrupt:
        finished = {mark.submission for mark in league.marks()}
        if unfinished := [each.name for each in runnable if each not in finished]:
            if finished and not (args.json or args.csv):
                report.print_table(league.form(), league.marks() + unmarked, layers)
            return refuse(
                tr("Stopped, with no score for {names}.", names=listed(unfinished)), INTERRUPTED
            )
    marks = league.marks() + unmarked
    if args.json:
        facts = {
            "game": spec.name,
            "seed": seed,
            "confinement": [] if args.trust else layers_in_force(),
        }
        print(json.dumps(facts | report.as_json(league.form(), marks, work.files)))
    elif args.csv:
        print(report.as_csv(league.form(), marks, seed), end="")
        print(printable(report.account(work.files)), end="", file=sys.stderr)
    else:
        print(printable(report.account(work.files) + report.stories(marks)), end="")
        report.print_table(league.form(), marks, layers)
    return DONE


def _play(league: League, submissions: list[Submission], jobs: int) -> None:
    tasks = [partial(league.play, each) for each in submissions]
    with in_parallel(tasks, jobs) as steps, progress_bar(len(tasks) * league.rounds) as advance:
        for counted in steps:
            advance(counted)
