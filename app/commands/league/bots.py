"""Battleship's part of a league: every bot against the same fleets."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from app.commands.league.report import Mark, TableForm
from app.commands.programs import failures
from app.commands.programs.typed_commands import watch_command
from models.battleship.arena.league import Entrant, help_taken, standings
from models.battleship.arena.slips import shared_state_warning
from models.battleship.arena.trial import Trial
from models.battleship.bots.roster import OPPONENTS
from models.battleship.rules.rule_sets import RULE_SETS, STANDARD
from models.cancel import CancelCheck
from models.classroom.limits import LEAGUE_LIMIT
from models.classroom.submissions.submission import Submission
from models.words import plural, tr


class BotLeague:
    """Ranks bots by their mean shots."""

    def __init__(self, args: Namespace, seed: int) -> None:
        self.rounds: int = args.games or Trial.games
        rule_set = RULE_SETS.get(args.rules, STANDARD)
        limit = args.move_limit or LEAGUE_LIMIT
        self._terms = Trial(args.folder, "uniform", self.rounds, 1, seed, rule_set, limit)
        self._entrants: list[Entrant] = []

    def play(self, submission: Submission, cancel_check: CancelCheck) -> Iterator[int]:
        entrant = Entrant(replace(self._terms, submission=submission))
        self._entrants.append(entrant)
        return entrant.play(cancel_check)

    def marks(self) -> list[Mark]:
        return [_mark(rank, entrant) for rank, entrant in standings(self._entrants)]

    def form(self) -> TableForm:
        terms = self._terms
        landmarks = {each.name: each.mean_shots[terms.rule_set.name] for each in OPPONENTS}
        return TableForm(
            plural(
                terms.games,
                "{rules} rules, {count:,} game each, seed {seed}",
                "{rules} rules, {count:,} games each, seed {seed}",
                rules=tr(terms.rule_set.title),
                seed=terms.seed,
            ),
            (tr("Mean"), tr("Error"), tr("Faults"), tr("ms a move")),
            tr(
                "Fewer shots are better. A game with a fault counts as {shots}.\n"
                "Bots that these fleets cannot tell apart share a rank.\n"
                "Those that never sank a fleet come last, and none of them has rank 1.\n"
                "Our own rivals, in brackets, stand at their long-run means.",
                shots=terms.rules.size**2,
            ),
            {
                "games": terms.games,
                "rules": terms.rule_set.name,
                "move_limit": terms.move_limit,
                "landmarks": landmarks,
            },
            ("mean", "stderr", "faults", "move_ms", "fault", "watch"),
            landmarks,
        )


def _mark(rank: int, entrant: Entrant) -> Mark:
    trial = entrant.trial
    scores = entrant.scores
    failed = entrant.first_failure
    fault = str(entrant.fault) if entrant.fault else None
    fields = {
        "mean": scores.mean,
        "stderr": scores.stderr,
        "faults": entrant.faults,
        "fault": f"{failures.when(trial, failed)}: {fault}" if failed else fault,
        "retired": entrant.retired_after is not None,
        "move_ms": round(scores.mean_move_ms, 3) if scores.timed else None,
        "watch": watch_command(trial, failed.game if failed else 0) if fault else None,
    }
    error = f"±{scores.stderr:.2f}" if trial.games > 1 else "-"
    time = f"{scores.mean_move_ms:.2f}" if scores.timed else "-"
    figures = [f"{scores.mean:.2f}", error, f"{entrant.faults:,}", time]
    assert trial.submission
    uses = help_taken(trial.submission)
    story = _story(entrant)
    return Mark(trial.submission, rank, fields, figures, _remark(entrant), uses, story, scores.mean)


def _story(entrant: Entrant) -> str:
    if entrant.first_failure:
        return failures.of_game(entrant.name, entrant.trial, entrant.first_failure)
    if entrant.load_fault:
        return failures.does_not_load(entrant.name, entrant.load_fault)
    return shared_state_warning(entrant.name, entrant.changed) if entrant.changed else ""


def _remark(entrant: Entrant) -> str:
    """Why a bot's figures say little of its aim, if they do."""
    if entrant.load_fault:
        return tr("does not load")
    if games := entrant.retired_after:
        return plural(games, "retired after {count:,} game", "retired after {count:,} games")
    return "" if entrant.sank_a_fleet else tr("never sank a fleet")
