"""Battleship's page: two boards, and beside them the options, the shot log or the coach."""

from collections.abc import Sequence

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QBoxLayout, QWidget

from models.battleship.rules import Cell, Shot
from models.battleship.wording import terms
from models.words import tr, tr_noop
from views.battleship.board.frame import BoardFrame, Halves
from views.battleship.board.guess_panel import GuessPanel
from views.battleship.board.placement_grid import PlacementGrid
from views.battleship.panels.names import NameFields
from views.battleship.panels.options import OptionsPanel
from views.battleship.panels.rivals import Portrait
from views.battleship.panels.shot_log import ShotLog
from views.battleship.review.panel import CoachPanel
from views.battleship.scene import BattleScene, CoachScene, Stage
from views.look.painting import CENTRE, shows_focus
from views.look.theme import SMALL, TITLE
from views.pages.game import GamePage
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.buttons import BUTTON_EMS, Button
from views.widgets.label import Label
from views.widgets.picture import Icon

_REPLY_AFTER, _RUN_WITHIN = 430, 1500
"""In milliseconds: from one volley to the next, and at most from the first to the last."""


class BattleshipPage(GamePage):
    """Draws the scene that it is handed."""

    put_down_wanted = pyqtSignal()

    def __init__(self) -> None:
        super().__init__(tr("Battleship"))
        self.holding = False
        """Whether a ship is in hand, so that Esc puts it back instead of leaving."""
        self.grid = PlacementGrid()
        self.guess_panel = GuessPanel()
        self.first_step: QWidget | None = None
        """A button that, while it is on show, has to be pressed before the game can go on."""
        self.own, self.enemy = BoardFrame(self.grid), BoardFrame(self.guess_panel)
        self.options = OptionsPanel()
        self.log = ShotLog()
        self.coach = CoachPanel()
        self._sides = row((self.own, 3), (self.enemy, 3), (self.coach, 4), gap=0.8)
        self.table = Group(row((Halves(self._sides), 1), self.options, self.log, gap=0.8))
        self.play_bar = self._build_bar()
        self.curtain = self._build_curtain()
        self.body.add((self.table, 1), (self.curtain, 1), self.play_bar)

    def _build_bar(self) -> Card:
        """As tall as the end bar, which takes its place, so that the boards do not move."""
        self.random = Button(tr("Place for me"), "shuffle-variant", name="random")
        self.rearrange = Button(tr("Rearrange"), "cursor-move", name="rearrange")
        self.hand_over = Button(tr("Pass"), "eye-off-outline", name="hand_over", primary=True)
        self.show_fleets = Button(tr("Look at a fleet"), "eye-outline", name="show_fleets")
        self.fire = Button(tr("Fire"), "crosshairs", name="fire", primary=True)
        self.rearrange.setCheckable(True)
        self.random.bind("S")
        self.rearrange.bind("E")
        self.fire.bind("F")
        self.names = NameFields()
        self._speaker = Portrait(BUTTON_EMS)
        self._motto = Label(size=SMALL)
        self._rules = Label(size=SMALL, ink="muted", wrap=True)
        self._speaker.setObjectName("speaker")
        self._motto.setObjectName("motto")
        words = column(self._motto, self._rules, gap=0)
        tools = (self.rearrange, self.random, self.show_fleets, self.hand_over, self.fire)
        self.bar_tools = row(self._speaker, (words, 1), self.names, *tools, pad=0.6)
        return Card(self.bar_tools)

    def _build_curtain(self) -> Card:
        """What is on show while the computer is passed on."""
        self._curtain_words = Label(size=TITLE, bold=True, align=CENTRE)
        self.uncover = Button(tr("Show my boards"), "eye-outline", name="uncover", primary=True)
        self.hide_both = Button(tr("Hide both fleets"), "eye-off-outline", name="hide_both")
        offer = tr("With both fleets hidden you can both watch, and simply take turns.")
        self._offer_words = Label(offer, SMALL, ink="muted", align=CENTRE)
        middle = (
            row(STRETCH, Icon("eye-off-outline", 5), STRETCH),
            self._curtain_words,
            row(STRETCH, self.uncover, self.hide_both, STRETCH),
            self._offer_words,
        )
        return Card(column(STRETCH, *middle, STRETCH, gap=1.2))

    def show_scene(self, scene: BattleScene) -> None:
        """Show the boards and their controls, or the curtain."""
        covered = scene.stage is Stage.CURTAIN
        rival = scene.rival
        self.coach.hide()
        self.own.show()
        self._curtain_words.setText(scene.curtain_words)
        (self.table if covered else self.curtain).hide()
        (self.curtain if covered else self.table).show()
        self._sides.setDirection(
            QBoxLayout.RightToLeft if scene.mirrored else QBoxLayout.LeftToRight
        )
        self._speaker.show_persona(rival)
        self._motto.setText(tr("{name}: “{motto}”", name=rival.name, motto=rival.motto))
        choosing = scene.controls.change_options and not scene.setup.classic
        self._motto.setVisible(choosing and bool(rival.motto))
        self.names.setVisible(choosing and scene.duel is not None)
        if scene.duel:
            self.names.show_duel(scene.duel)
        self._rules.setText(terms(scene.setup))
        self.own.show_sea(scene.own)
        self.enemy.show_sea(scene.enemy)
        self._offer(scene)

    def show_coach(self, scene: CoachScene) -> None:
        """Show one sea, and the coach beside it."""
        for part in (self.curtain, self.own, self.options, self.log):
            part.hide()
        self._sides.setDirection(QBoxLayout.LeftToRight)
        self.subtitle.setText(scene.title)
        self.table.show()
        self.coach.show()
        self.enemy.show_sea(scene.sea)
        self.coach.show_coach(scene)
        self.guess_panel.setEnabled(scene.remark.unsolved)
        counter = (
            tr_noop("Salvo {step} of {last}") if scene.salvo else tr_noop("Shot {step} of {last}")
        )
        self.replay_bar.show_count(scene.at + 1, 1, scene.volleys, counter)

    def show_landings(self, volleys: Sequence[tuple[int, Sequence[Shot]]]) -> None:
        """Let shots that are on show be seen to land: one side's volley after another."""
        pause = min(_REPLY_AFTER, _RUN_WITHIN // max(1, len(volleys) - 1))
        for frame in (self.own, self.enemy):
            launches: dict[Cell, int] = {
                shot.cell: number * pause
                for number, (shooter, volley) in enumerate(volleys)
                for shot in volley
                if shooter != frame.side
            }
            frame.board.canvas.launch(launches, heading=1 if frame.side else -1)

    def _offer(self, scene: BattleScene) -> None:
        can = scene.controls
        was_ready = self.guess_panel.isEnabled() or not self.hand_over.isHidden()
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
        self.hide_both.setVisible(can.hide_both)
        self._offer_words.setVisible(can.hide_both)
        self.show_fleets.setVisible(can.show_fleets)
        self.fire.setVisible(can.salvo > 0)
        self.fire.setEnabled(len(scene.enemy.marks.sights) == can.salvo)
        if can.change_options:
            self.log.hide()
        self.options.show_scene(scene)
        self.log.setVisible(not can.change_options)
        self.log.show_scene(scene)
        # Once the fleet is complete the keyboard moves on, unless it is busy pressing Random.
        if placed and not was_ready and not shows_focus(self.random):
            self.focus_board()

    def focus_board(self) -> None:
        """Focus whatever comes next: the curtain, passing on, firing or placing."""
        if self.first_step and not self.first_step.isHidden():
            self.first_step.setFocus()
        elif not self.curtain.isHidden():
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
        """Back out of whatever has been begun here, one thing at a time, before leaving."""
        if self.holding or (self.fire.isVisible() and self.guess_panel.canvas.marks.sights):
            self.put_down_wanted.emit()
        elif self.rearrange.isVisible() and self.rearrange.isChecked():
            self.rearrange.click()
        elif self.options.custom.isVisible():
            self.options.custom.done.click()
        else:
            super().escape()
