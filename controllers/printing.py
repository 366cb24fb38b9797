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
from models.words import tr
from views import paper

if TYPE_CHECKING:
    from models.classroom.solvers import Best

Named = Sequence[tuple[str, str]]
"""Levels, each as its title and its clean form."""


def answers_to(spec: GameSpec[Any], levels: Named, cancel_check: CancelCheck) -> list[Best | None]:
    """Solve each level, which may be slow."""
    return [spec.assignment.best(text, cancel_check) for _, text in levels]


def write_pdf(
    path: Path, spec: GameSpec[Any], levels: Named, answers: Sequence[Best | None]
) -> None:
    """Write the sheets. Raises OSError."""
    pictures = spec.pictures
    questions, solutions = [], []
    for number, ((name, text), best) in enumerate(zip(levels, answers, strict=True), 1):
        title = f"{number}. {name}" if len(levels) > 1 else name
        game = spec.assignment.new_game(text)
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

    def print(self, levels: Named) -> bool:
        """Ask where to, and write the PDF once the answers are found. Returns whether it will."""
        path = self._services.ask_to_save(f"{self._spec.name}.pdf")
        if path:
            self._services.notify(tr("Working out the answers…"), bad=False)
            solve = partial(answers_to, self._spec, levels)
            Task(self._worker).start(solve, partial(self._write, path, levels))
        return bool(path)

    def _write(self, path: Path, levels: Named, answers: list[Best | None]) -> None:
        try:
            write_pdf(path, self._spec, levels, answers)
        except OSError as error:
            self._services.notify(tr("Not saved. {cause}", cause=explain(error)))
        else:
            self._services.notify(tr("Saved as {file}, ready to print.", file=path), bad=False)
