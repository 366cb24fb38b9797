"""Running ``recess league``: from a folder of bots to a table."""

import json
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from app.commands import league_report as report
from app.commands.tables import progress_bar
from app.exits import DONE, INTERRUPTED, refuse
from models.battleship.arena.league import Entrant, bot_files, standings
from models.battleship.arena.trial import Trial
from models.battleship.rules.rule_sets import RULE_SETS
from models.classroom.parallel import in_parallel, usable_jobs
from models.words import listed


def rank(args: Namespace) -> int:
    """Play every bot in the folder, print the table, and return the exit status."""
    rule_set = RULE_SETS[args.rules]
    terms = Trial("", "uniform", args.games, 1, args.seed, rule_set, args.move_limit)
    entrants = [Entrant(replace(terms, shooter=str(file))) for file in bot_files(Path(args.folder))]
    try:
        _play(entrants, usable_jobs(args.jobs), len(entrants) * terms.games)
    except KeyboardInterrupt:
        if unfinished := [each.name for each in entrants if not each.finished]:
            if len(unfinished) < len(entrants) and not (args.json or args.csv):
                report.print_table(terms, standings(entrants))
            return refuse(f"Stopped, with no score for {listed(unfinished)}.", INTERRUPTED)
    table = standings(entrants)
    if args.json:
        print(json.dumps(report.as_json(terms, table)))
    elif args.csv:
        print(report.as_csv(table), end="")
    else:
        report.print_failures(table)
        report.print_table(terms, table)
    return DONE


def _play(entrants: list[Entrant], jobs: int, games: int) -> None:
    tasks = [each.play for each in entrants]
    with in_parallel(tasks, jobs) as steps, progress_bar(games) as advance:
        for counted in steps:
            advance(counted)
