"""Watching a solver. Its games are only shown: they are not saved, and earn no stars."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PyQt5.QtCore import QObject, QTimer

from controllers.game_spec import GameSpec
from controllers.services import Services
from controllers.worker import Task
from models.cancel import CancelCheck
from models.classroom.limits import SOLVER_LIMIT
from models.classroom.process import Printing, Program
from models.classroom.solvers import Attempt, Best, Exercise, Solver
from models.classroom.watching import POLL_EVERY, Watched, modification_times, short_seed, titled
from models.files.safe_text import printable
from models.play.record import Move
from models.words import sentences, tr
from views.look.theme import theme
from views.pages.solver import AnswerPanel, SolverPage
from views.widgets.status import Tone


def offer_solver(
    file: Path, puzzles: Sequence[GameSpec[Any]], services: Services, task: Task
) -> None:
    """Ask which puzzle a file solves, and watch it on the league's levels, which ``task`` makes."""
    titles = [tr(spec.title) for spec in puzzles]
    chosen = services.ask_to_run(file.name, file, titles, heading=tr("Watch a solver"))
    if chosen is None:
        return
    spec = puzzles[chosen]
    assignment = spec.assignment
    seed = short_seed()

    def watch(levels: list[str]) -> None:
        program = Program(assignment.host, file)
        watched = Watched(file.name, program, titled(levels, seed), 0, SOLVER_LIMIT)
        SolverWatch(spec, services, watched)

    task.start(lambda _: list(assignment.fresh_levels(seed)), watch)


class SolverWatch(QObject):
    """Runs the solver only while the page is on show, and again whenever its file is saved."""

    def __init__(self, spec: GameSpec[Any], services: Services, watched: Watched) -> None:
        super().__init__(services.window)
        self.page = page = SolverPage()
        self._spec = spec
        self._services = services
        self._watched = watched
        self._level = watched.first
        self._task = Task(services.worker.new_worker())
        self._answers: dict[str, Best] = {}
        """Our own, by the level's text. Only the worker uses them."""
        self._attempt = Attempt()
        self._best = Best(())
        self._modified: object = None
        self._poll_timer = QTimer(self)
        self._poll_timer.timeout.connect(self._poll_file)
        page.theirs.title.setText(printable(watched.name))
        page.previous.setVisible(len(watched.levels) > 1)
        page.next.setVisible(len(watched.levels) > 1)
        page.previous.activated.connect(partial(self._turn, -1))
        page.next.activated.connect(partial(self._turn, 1))
        page.bar.sought.connect(self._seek)
        page.entered.connect(self._run)
        page.left.connect(self._poll_timer.stop)
        page.left.connect(self._task.cancel)
        services.window.show_page(page)

    def _turn(self, by: int) -> None:
        self._level = (self._level + by) % len(self._watched.levels)
        self._run()

    def _poll_file(self) -> None:
        if self._modification_times() != self._modified:
            self._services.sounds.play("place")
            self._run()

    def _modification_times(self) -> object:
        file = self._watched.file
        return file and modification_times(file)

    def _run(self) -> None:
        self._modified = self._modification_times()
        if self._watched.file:
            self._poll_timer.start(POLL_EVERY)
        self._attempt = Attempt()
        self._best = Best(())
        page = self.page
        page.subtitle.setText(printable(self._watched.levels[self._level][0]))
        page.status.say(tr("Running {name}…", name=printable(self._watched.name)))
        page.printout.show_text("")
        page.bar.walk(on=False)
        self._seek(0)
        self._task.start(partial(self._solve, *self._watched.levels[self._level]), self._show)

    def _solve(self, name: str, text: str, cancel_check: CancelCheck) -> tuple[Attempt, Best]:
        assignment = self._spec.assignment
        if text not in self._answers:
            self._answers[text] = assignment.best(text, cancel_check) or Best(())
        best = self._answers[text]
        solver = Solver(assignment, self._watched.program, self._watched.limit)
        list(solver.play([Exercise(name, text, best)], cancel_check, Printing.KEPT))
        return solver.attempts[0], best

    def _show(self, found: tuple[Attempt, Best]) -> None:
        self._attempt, self._best = found
        attempt = self._attempt
        fault = attempt.fault
        told = (fault.traceback, fault.cause, fault.advice) if fault else ()
        text = "\n".join(filter(None, (attempt.printed.rstrip(), *told)))
        self.page.printout.show_text(printable(text))
        self.page.status.say(*self._verdict())
        self._seek(0)
        self.page.bar.walk(on=theme().motion and self._steps > 0)

    def _verdict(self) -> tuple[str, Tone]:
        attempt = self._attempt
        ms = max(1, 1000 * attempt.seconds)
        if attempt.fault:
            cause = printable(str(attempt.fault)).partition("\n")[0].removesuffix(".")
            verdict = tr("It failed: {cause}.", cause=cause)
        elif attempt.best:
            verdict = tr("Solved as well as can be, in {ms:,.0f} ms.", ms=ms)
        elif attempt.solved:
            verdict = tr("Solved in {ms:,.0f} ms, but there is a better answer.", ms=ms)
        else:
            verdict = tr("The answer is legal, but too poor to win.")
        again = tr("Save the file to run it again.") if self._watched.file else ""
        return sentences(verdict, again), Tone.WON if attempt.solved else Tone.REFUSAL

    @property
    def _steps(self) -> int:
        return max(len(self._attempt.moves), len(self._best.moves))

    def _seek(self, step: int) -> None:
        page = self.page
        page.bar.show_step(step, self._steps)
        fault = self._attempt.fault if step >= len(self._attempt.moves) else None
        self._stand(page.theirs, self._attempt.moves[:step], fault.cause if fault else "")
        self._stand(page.best, self._best.moves[:step])

    def _stand(self, panel: AnswerPanel, moves: Sequence[Move], fault: str = "") -> None:
        game = self._spec.assignment.new_game(self._watched.levels[self._level][1])
        for move in moves:
            game.apply(move)
        caption = game.result(self._best.target).summary if game.over else game.progress
        caption = printable(fault or caption).partition("\n")[0]
        panel.show_position(caption, partial(self._spec.pictures.board, game), failed=bool(fault))
