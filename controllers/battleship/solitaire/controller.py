"""Solitaire's wiring: marks, hints and the status line."""

from typing import Any

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from controllers.frame import GameFrame
from controllers.game_spec import GameSpec
from controllers.puzzle.levels import Levels
from controllers.services import Services
from controllers.session import GameSession
from controllers.worker import Task
from models.battleship.solitaire.advice.hints import SolitaireHint, hint_for, wrong_marks
from models.battleship.solitaire.advice.ladder import Solutions, solve
from models.battleship.solitaire.game import SolitaireGame
from models.battleship.solitaire.rules.moves import Erase, MarkCells, fill
from models.battleship.solitaire.rules.puzzle import FLEETS
from models.battleship.solitaire.rules.violations import evident_violations
from models.files.document import Reading
from models.play.game import IllegalMove
from models.play.record import Start
from models.words import plural, sentences, tr
from views.battleship.solitaire.help_text import HELP_TEXT
from views.battleship.solitaire.page import SolitairePage
from views.battleship.solitaire.scene import SolitaireScene
from views.battleship.solitaire.still import draw_still
from views.widgets.buttons import Choice
from views.widgets.status import Tone


class SolitaireController:
    """Plays Battleship solitaire."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        self.page = page = SolitairePage()
        self.session = session = GameSession(spec, services, page, SolitaireGame)
        self.frame = GameFrame(session, HELP_TEXT)
        self.levels = Levels(session, self.frame.dailies, picture=_draw_level, modes=_sizes)
        self._solving = Task(services.worker)
        self._known: Solutions | None = None
        self._hint: SolitaireHint | None = None
        page.board.move_wanted.connect(self._make)
        page.board.fill_wanted.connect(self._fill)
        page.hint.activated.connect(self._ask_for_hint)
        page.end_bar.review.activated.connect(session.replay)
        session.opened.connect(self._solve)
        session.moved.connect(self._drop_hint)
        session.changed.connect(self._draw)

    def enter(self, entrance: str = "") -> None:
        self.levels.enter(entrance)

    def open(self, reading: Reading[Any], title: str, shared: object = None) -> None:
        self.levels.open(reading, title, shared)

    def _make(self, move: MarkCells | Erase) -> None:
        if not self.session.live:
            return
        chart = self.session.game.chart
        if isinstance(move, Erase):
            sound = "lift"
        elif move.applied_to(chart).unfound.total() < chart.unfound.total():
            sound = "bonus"
        else:
            sound = "place" if move.ships else "step"
        self.session.make(move, sound=sound)

    def _fill(self, line: int) -> None:
        try:
            self._make(fill(self.session.game.chart, line))
        except IllegalMove as refusal:
            self.session.refuse(str(refusal))

    def _solve(self) -> None:
        opening = self.session.game.charts[0]
        self._known = None
        self._solving.start(lambda cancel_check: solve(opening, cancel_check), self._note_solutions)

    def _note_solutions(self, known: Solutions) -> None:
        self._known = known
        self.session.redraw()

    def _ask_for_hint(self) -> None:
        """Ask for a reason or, if one is on show, make its marks."""
        if self._hint and self._hint.move:
            self._make(self._hint.move)
            return
        opening = self.session.game.charts[0]
        chart = self.session.game.chart
        known = self._known
        if not (known and known.unique):  # Only then can it take long.
            self.page.status.say(tr("Looking for a hint…"), Tone.HINT)
        self.session.thinking.start(
            lambda check: hint_for(chart, known or solve(opening, check), check), self._show_hint
        )

    def _show_hint(self, hint: SolitaireHint) -> None:
        self._hint = hint
        if hint.move:
            self.session.note_hint()
        else:
            self.session.redraw()

    def _drop_hint(self) -> None:
        self._hint = None

    def _draw(self) -> None:
        session = self.session
        shown = session.shown
        chart = shown.game.chart
        latest = shown.moves[-1] if shown.moves else None
        hint = self._hint or SolitaireHint("")
        wrong = chart.grid.bits(hint.move.cells) if isinstance(hint.move, Erase) else 0
        if session.replaying and session.game.over:
            wrong = wrong_marks(chart, session.game.chart.ships)
        scene = SolitaireScene(
            chart,
            live=session.live,
            solved=shown.game.over,
            latest=chart.grid.bits(latest.cells) if isinstance(latest, MarkCells) else 0,
            broken=() if wrong else evident_violations(chart),
            wrong=wrong,
            deduction=hint.deduction,
        )
        self.page.show_scene(scene)
        self.page.status.say(*self._status(scene))

    def _status(self, scene: SolitaireScene) -> tuple[str, Tone]:
        if scene.solved:
            return tr("You win! The whole fleet is found."), Tone.WON
        if hint := self._hint:
            return sentences(hint.text, _second_press(hint)), Tone.HINT
        if scene.broken:
            near = (broken for broken in scene.broken if broken.basis & scene.latest)
            return next(near, scene.broken[0]).reason, Tone.REFUSAL
        if self.session.replaying:
            if scene.wrong:
                return tr("The crossed marks were wrong."), Tone.PLAIN
            return tr("Step through the game, mark by mark."), Tone.PLAIN
        if lesson := self.session.start.options.lesson:
            return tr(lesson), Tone.PLAIN
        left = plural(
            max(0, sum(scene.chart.puzzle.fleet) - scene.chart.ships.bit_count()),
            "Mark the cells that must be ship or water. There is {count} ship cell to find.",
            "Mark the cells that must be ship or water. There are {count} ship cells to find.",
        )
        return (self._known and self._known.caveat) or left, Tone.PLAIN


def _second_press(hint: SolitaireHint) -> str:
    if isinstance(hint.move, Erase):
        return tr("Press Hint again to rub that out.")
    return tr("Press Hint again to fill that in.") if hint.move else ""


def _draw_level(start: Start[Any], painter: QPainter, box: QRectF) -> None:
    draw_still(SolitaireGame(start).chart, painter, box)


def _sizes() -> Choice:
    sizes = {str(size): f"{size}×{size}" for size in FLEETS}
    return Choice("size", tr("Size"), {"": tr("Usual size"), **sizes})
