"""Solitaire's page."""

from collections import Counter

from models.battleship.solitaire import wording
from models.battleship.solitaire.rules.puzzle import Puzzle
from models.words import sentences, tr
from views.battleship.solitaire.board import SolitaireBoard
from views.battleship.solitaire.fleet_list import FleetList
from views.battleship.solitaire.legend import legend
from views.battleship.solitaire.scene import SolitaireScene
from views.look.theme import BODY, SMALL
from views.pages.game import GamePage
from views.widgets.boxes import STRETCH, Card, Group, Scroller, column, row
from views.widgets.buttons import Choice
from views.widgets.label import Label
from views.widgets.screen_reader import announce

_PANEL_EMS = 25


class SolitairePage(GamePage):
    """The chart; beside it the fleet and the rules, or a hint's details; under it the brushes."""

    def __init__(self) -> None:
        super().__init__(tr("Solitaire"))
        self.board = SolitaireBoard()
        self._fleet = FleetList()
        self._heading = Label(bold=True)
        self._explained: tuple[Puzzle, list[str]] | None = None
        self._scroller = Scroller(Group(column()))
        self._scroller.setObjectName("notes")
        fleet = (Label(tr("Find these ships"), bold=True), self._fleet)
        panel = Card(
            column(*fleet, self._heading, (self._scroller, 1), gap=0.4, pad=0.9), width=_PANEL_EMS
        )
        brush = Choice("brush", tr("A click marks"), {"ship": tr("Ship"), "water": tr("Water")})
        brush.chosen.connect(self._choose_brush)
        self._tip = Label(size=SMALL, ink="muted")
        self.play_bar = Card(
            row(Label(tr("A click marks"), bold=True), brush, (self._tip, 1), pad=0.6)
        )
        self.body.add((row((self.board, 1), panel), 1), self.play_bar)
        self._choose_brush(brush.value)

    def show_scene(self, scene: SolitaireScene) -> None:
        """Show a position."""
        chart = scene.chart
        found = scene.deduction
        self.board.show_scene(scene)
        missing = Counter[int]() if scene.solved else chart.unfound
        self._fleet.show_fleet(Counter(chart.puzzle.fleet), missing, found.length if found else 0)
        details = wording.details(chart.grid, found) if found else []
        self._heading.setText(tr("The hint in detail") if details else tr("The rules"))
        announce(self._scroller, sentences(*details))
        if (chart.puzzle, details) != self._explained:
            self._explained = (chart.puzzle, details)
            self._explain(chart.puzzle, details)

    def focus_board(self) -> None:
        self.board.setFocus()

    def _explain(self, puzzle: Puzzle, details: list[str]) -> None:
        """Show a hint's details or, without any, the rules and the legend."""
        notes = details or wording.rules()
        entries = [] if details else legend(puzzle)
        size = SMALL if len(notes) + len(entries) > 4 else BODY
        labels = (Label(note, size, wrap=True) for note in notes)
        self._scroller.hold(Group(column(*labels, *entries, STRETCH, gap=0.3)))

    def _choose_brush(self, brush: str) -> None:
        self.board.marks_ships = brush == "ship"
        if self.board.marks_ships:
            self._tip.setText(
                tr("Right-click for water. Drag to mark a line. Click a mark again to rub it out.")
            )
        else:
            self._tip.setText(
                tr("Right-click for a ship. Drag to mark a line. Click a mark again to rub it out.")
            )
