"""A puzzle's part of a league: every solver on the same levels."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from app.commands.league.report import Mark, TableForm
from app.commands.level_files import read_levels
from app.commands.programs import failures, typed_commands
from controllers.game_spec import GameSpec
from models.cancel import CancelCheck, never_cancel
from models.classroom.faults import Fault, FaultKind
from models.classroom.limits import SOLVER_LIMIT
from models.classroom.solvers import Attempt, Exercise, Solver, ranks
from models.classroom.submissions.submission import Submission
from models.files.errors import LevelError, Problem
from models.files.safe_text import printable
from models.words import plural, tr

_OUR_SOLVERS = {"advice", "search", "solver", "ladder", "assignment"}


class SolverLeague:
    """Ranks solvers by the levels solved, and then by those solved best."""

    def __init__(self, spec: GameSpec[Any], args: Namespace, seed: int) -> None:
        self._assignment = spec.assignment
        self._spec = spec
        self._folder: str | None = args.levels
        self._seed = seed
        self._limit: float = args.move_limit or SOLVER_LIMIT
        self._solvers: dict[Submission, Solver] = {}
        self._exercises = list(self._solvable())
        self.rounds = len(self._exercises)
        if not self.rounds:
            raise LevelError(Problem(args.levels, None, tr("no level here has a solution")))

    def play(self, submission: Submission, cancel_check: CancelCheck) -> Iterator[int]:
        program = submission.program(self._assignment.host)
        self._solvers[submission] = Solver(self._assignment, program, self._limit)
        return self._solvers[submission].play(self._exercises, cancel_check)

    def marks(self) -> list[Mark]:
        done = {each: s for each, s in self._solvers.items() if len(s.attempts) == self.rounds}
        ranked = zip(ranks([solver.score for solver in done.values()]), done, strict=True)
        marks = [self._mark(rank, submission) for rank, submission in ranked]
        return sorted(marks, key=lambda mark: (mark.rank, mark.submission.name, mark.submission.id))

    def form(self) -> TableForm:
        return TableForm(
            plural(
                self.rounds,
                "{game}, {count} level, {limit:g} s each, seed {seed}",
                "{game}, {count} levels, {limit:g} s each, seed {seed}",
                game=tr(self._spec.title),
                limit=self._limit,
                seed=self._seed,
            ),
            (tr("Solved"), tr("Best"), tr("Levels")),
            tr("Level by level: * solved best, + solved, - lost, x a fault, t out of time."),
            {"levels": [each.name for each in self._exercises], "move_limit": self._limit},
            ("solved", "best", "levels", "faults", "fault", "watch"),
        )

    def _solvable(self) -> Iterator[Exercise]:
        if self._folder:
            levels = read_levels(self._spec, self._folder)
        else:
            fresh = self._assignment.fresh_levels(self._seed)
            levels = [(str(number), text) for number, text in enumerate(fresh, 1)]
        for name, text in levels:
            if best := self._assignment.best(text, never_cancel):
                yield Exercise(name, text, best)
            else:
                warning = tr("warning: {name} is left out, as no solution was found", name=name)
                print(printable(warning), file=sys.stderr)

    def _mark(self, rank: int, submission: Submission) -> Mark:
        solver = self._solvers[submission]
        solved, best = solver.score
        signs = "".join(map(_sign, solver.attempts))
        faults = sum(each.fault is not None for each in solver.attempts)
        fields: dict[str, object] = {"solved": solved, "best": best, "faults": faults}
        fields["levels"] = self.rounds
        story = ""
        for exercise, attempt in zip(self._exercises, solver.attempts, strict=True):
            if not attempt.solved:
                fault = attempt.fault or Fault(attempt.result.summary if attempt.result else "")
                watch = self._watch_command(submission, exercise)
                fields["fault"] = f"level {exercise.name}: {fault}" if solver.loads else str(fault)
                fields["watch"] = watch
                story = failures.of_level(submission.name, exercise.name, fault, watch)
                story = story if solver.loads else failures.does_not_load(submission.name, fault)
                break
        ours = any(_OUR_SOLVERS.intersection(name.split(".")) for name in submission.ours)
        remark = "" if solver.loads else tr("does not load")
        figures = (str(solved), str(best), signs)
        return Mark(submission, rank, fields, figures, remark, ["solver"] * ours, story, rank)

    def _watch_command(self, submission: Submission, exercise: Exercise) -> str:
        which = ["--seed", str(self._seed), "--level", exercise.name]
        if self._folder:
            in_folder = os.path.isdir(self._folder)
            which = [os.path.join(self._folder, exercise.name) if in_folder else self._folder]
        limit = ["--move-limit", f"{self._limit:.15g}"] if self._limit != SOLVER_LIMIT else []
        watch = ["--watch", *typed_commands.student_words(submission)]
        return typed_commands.typed([self._spec.name, *watch, *which, *limit])


def _sign(attempt: Attempt) -> str:
    if attempt.fault:
        return "t" if attempt.fault.kind is FaultKind.HANG else "x"
    return "*" if attempt.best else "+" if attempt.solved else "-"
