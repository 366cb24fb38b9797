"""Levels on paper, with their answers on pages of their own."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from controllers.game_spec import GameSpec
from controllers.services import Services
from controllers.worker import Task
from models.cancel import CancelCheck
from models.files.atomic import write_atomically
from models.files.errors import explain
from models.play.record import Start
from models.words import tr
from views import paper

if TYPE_CHECKING:
    from models.classroom.solvers import Best


def answers_to(
    spec: GameSpec[Any], levels: Sequence[Start[Any]], cancel_check: CancelCheck
) -> list[Best | None]:
    """Solve each level, which may be slow."""
    return [spec.assignment.best(start.level, cancel_check) for start in levels]


def write_pdf(
    path: Path, spec: GameSpec[Any], levels: Sequence[Start[Any]], answers: Sequence[Best | None]
) -> None:
    """Write the sheets. Raises OSError."""
    pictures = spec.pictures
    questions, solutions = [], []
    for number, (start, best) in enumerate(zip(levels, answers, strict=True), 1):
        title = f"{number}. {start.title}" if len(levels) > 1 else start.title
        game = spec.load_game()(start)
        questions.append([_heading(title), *pictures.question(game)])
        for move in best.moves if best else ():
            game.apply(move)
        none = [paper.paragraph(tr("No solution was found."))]
        passages = pictures.answer(game, best.target) if best else none
        solutions.append([_heading(tr("Answer: {title}", title=title)), *passages])
    write_atomically(path, paper.as_pdf(tr(spec.title), questions, solutions))


def _heading(title: str) -> paper.Passage:
    return paper.paragraph(title, paper.TEXT * 1.4, bold=True)


class Printer:
    """Answers Print in the window."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        self._spec = spec
        self._services = services
        self._worker = services.worker.new_worker()

    def print(self, levels: Sequence[Start[Any]]) -> bool:
        """Ask where to, and write the PDF once the answers are found. Returns whether it will."""
        path = self._services.ask_to_save(f"{self._spec.name}.pdf")
        if path:
            self._services.notify(tr("Working out the answers…"), bad=False)
            solve = partial(answers_to, self._spec, levels)
            Task(self._worker).start(solve, partial(self._write, path, levels))
        return bool(path)

    def _write(self, path: Path, levels: Sequence[Start[Any]], answers: list[Best | None]) -> None:
        try:
            write_pdf(path, self._spec, levels, answers)
        except OSError as error:
            self._services.notify(tr("Not saved. {cause}", cause=explain(error)))
        else:
            self._services.notify(tr("Saved as {file}, ready to print.", file=path), bad=False)
