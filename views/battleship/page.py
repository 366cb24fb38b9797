"""Battleship's page: two boards, and beside them the options or the shot log."""

from PyQt5.QtCore import pyqtSignal

from models.battleship.wording import terms
from views.battleship.board_frame import BoardFrame, Halves
from views.battleship.guess_panel import GuessPanel
from views.battleship.options import OptionsPanel
from views.battleship.placement_grid import PlacementGrid
from views.battleship.review_panel import ShotReviewPanel
from views.battleship.scene import BattleScene, Stage
from views.battleship.shot_log import ShotLog
from views.look.painting import CENTRE, shows_focus
from views.look.theme import SMALL, TITLE
from views.pages.game import GamePage
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.buttons import BUTTON_EMS, Button
from views.widgets.label import Label
from views.widgets.picture import Icon


class BattleshipPage(GamePage):
    """Draws the scene that it is handed."""

    put_down_wanted = pyqtSignal()

    def __init__(self) -> None:
        """Build both sides, the panels and the curtain."""
        super().__init__("Battleship")
        self.holding = False
        """Whether a ship is in hand, so that Esc puts it back instead of leaving."""
        self.grid, self.guess_panel = PlacementGrid(), GuessPanel()
        self.own, self.enemy = BoardFrame(self.grid), BoardFrame(self.guess_panel)
        self.random = Button("Random", "shuffle-variant", name="random")
        self.rearrange = Button("Rearrange", "cursor-move", name="rearrange")
        self.hand_over = Button("Pass", "eye-off-outline", name="hand_over", primary=True)
        self.rearrange.setCheckable(True)
        self.random.bind("S")
        self.rearrange.bind("E")
        self.rules = Label(size=SMALL, ink="muted")
        tools = row(
            Icon("anchor", BUTTON_EMS),
            (self.rules, 1),
            self.rearrange,
            self.random,
            self.hand_over,
            pad=0.6,
        )
        # As tall as the end bar, which takes its place, so that the final position does not move.
        self.play_bar = Card(tools)
        self.options, self.log, self.review = OptionsPanel(), ShotLog(), ShotReviewPanel()
        sides = Halves(row((self.review, 1), (self.own, 1), (self.enemy, 1), gap=0.8))
        self.table = Group(row((sides, 1), self.options, self.log, gap=0.8))
        self.curtain_words = Label(size=TITLE, bold=True, align=CENTRE)
        self.uncover = Button("Show my boards", "eye-outline", name="uncover", primary=True)
        middle = (
            row(STRETCH, Icon("eye-off-outline", 5), STRETCH),
            self.curtain_words,
            row(STRETCH, self.uncover, STRETCH),
        )
        self.curtain = Card(column(STRETCH, *middle, STRETCH, gap=1.2))
        self.body.add((self.table, 1), (self.curtain, 1), self.play_bar)

    def show_scene(self, scene: BattleScene) -> None:
        """Show the boards and their controls, or the curtain."""
        self.curtain_words.setText(scene.curtain_words)
        self.curtain.setVisible(scene.stage is Stage.CURTAIN)
        self.table.setVisible(scene.stage is not Stage.CURTAIN)
        self.review.setVisible(scene.stage is Stage.REVIEW)
        self.own.setVisible(scene.stage is not Stage.REVIEW)
        self.rules.setText(terms(scene.setup))
        self._offer(scene)
        self.own.show_sea(scene.own)
        self.enemy.show_sea(scene.enemy, scene.chances)
        self.log.show_log(scene.log)

    def _offer(self, scene: BattleScene) -> None:
        """Show and enable what can be used now."""
        can, was_ready = (
            scene.controls,
            self.guess_panel.isEnabled() or not self.hand_over.isHidden(),
        )
        placed = can.place and can.fleet_complete
        movable = placed and not scene.setup.classic
        self.guess_panel.setEnabled(can.fire)
        self.hint.setEnabled(can.fire)
        if scene.stage is Stage.CURTAIN:
            self.undo.setEnabled(False)
            self.redo.setEnabled(False)
        self.random.setVisible(can.place)
        self.rearrange.setVisible(movable)
        self.rearrange.setChecked(movable and self.rearrange.isChecked())
        self.hand_over.setVisible(can.hand_over)
        self.options.setVisible(can.change_options)
        self.options.show_setup(scene.setup, friend_allowed=can.choose_friend)
        self.log.setVisible(not can.change_options)
        # Once the fleet is complete the keyboard moves on, unless it is busy pressing Random.
        if placed and not was_ready and not shows_focus(self.random):
            self.focus_board()

    def focus_board(self) -> None:
        """Focus whatever comes next: the curtain, passing on, firing or placing."""
        if not self.curtain.isHidden():
            self.uncover.setFocus()
        elif self.rearrange.isChecked():
            self.grid.setFocus()
        elif not self.hand_over.isHidden():
            self.hand_over.setFocus()
        elif self.guess_panel.isEnabled():
            self.guess_panel.aim_at()
        else:
            self.grid.setFocus()

    def escape(self) -> None:
        """Put back the ship in hand, if there is one."""
        if self.holding:
            self.put_down_wanted.emit()
        else:
            super().escape()
