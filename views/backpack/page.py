"""Backpack's page: one of the two boards or the review, over the gauge."""

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent

from models.words import tr
from views.backpack.board.board import PackingBoard
from views.backpack.board.cursor import Cursor
from views.backpack.gauge import ValueGauge
from views.backpack.review_panel import PackingReviewPanel
from views.backpack.scene import Accent, BackpackScene, GaugeScene, ShapeScene
from views.backpack.shapes.board import ShapeBoard
from views.backpack.shapes.keys import OUT_KEYS, ShapeKeys
from views.look.painting import set_tip
from views.pages.game import GamePage
from views.widgets.boxes import Card, row
from views.widgets.buttons import Button


class BackpackPage(GamePage):
    """Hands keys to the board that is on show. The boards' own signals tell of the mouse."""

    move_wanted = pyqtSignal(int, object)
    """An item, and the pack for it or None for the shelves."""
    swap_wanted = pyqtSignal(int)
    """For the item in hand, or else to pick this one up for a swap."""
    escaped = pyqtSignal()
    """Esc or Back, while there is an item to put down or a review to close."""

    def __init__(self) -> None:
        super().__init__(tr("Backpack"))
        self.board = PackingBoard()
        self.shape_board = ShapeBoard()
        self.shape_keys = ShapeKeys(self.shape_board)
        self.review = PackingReviewPanel()
        self.gauge = ValueGauge()
        self.turn = Button(tr("Turn"), "rotate-right", name="turn")
        self.rule_out = Button(tr("Cross out"), "close", name="rule_out")
        self.set_off = Button(tr("Set off"), "hiking", name="set_off", primary=True)
        self.set_off.bind("G", "Ctrl+Return")
        set_tip(self.turn, tr("Turn what you are holding (R, the right button or the wheel)"))
        set_tip(
            self.rule_out,
            tr("Mark what you are holding as a thing to leave behind, or unmark it (X)"),
        )
        buttons = row(self.turn, self.rule_out, self.set_off, gap=0.4, pad=0.6)
        self.play_bar = Card(row((self.gauge, 1), buttons, gap=0))
        self._cursor = Cursor(self.board)
        self._scene: BackpackScene | ShapeScene = self.board.scene
        boards = ((self.board, 1), (self.shape_board, 1), (self.review, 1))
        self.body.add(self.explainer, *boards, self.play_bar)
        self.review.hide()
        self.shape_board.hide()
        self.board.item_chosen.connect(self._cursor.go_to)
        self.turn.setFocusPolicy(Qt.NoFocus)
        self.rule_out.setFocusPolicy(Qt.NoFocus)
        self.turn.activated.connect(self.shape_board.turn)
        self.rule_out.activated.connect(self._rule_out)
        self.back.activated.disconnect()
        self.back.activated.connect(self._go_back)

    def show_scene(
        self, scene: BackpackScene | ShapeScene, gauge: GaugeScene, *, reviewing: bool
    ) -> None:
        """Show a position or its review, keeping the keyboard cursor on the board."""
        shaped = isinstance(scene, ShapeScene)
        same = scene.level == self._scene.level
        self._scene = scene
        # All that goes is hidden first, or the page would shrink and grow back.
        shown = self.review if reviewing else self.shape_board if shaped else self.board
        for view in {self.board, self.shape_board, self.review} - {shown}:
            view.hide()
        if reviewing:
            self.end_bar.review.rename(tr("Close review"), "close")
        else:
            self.end_bar.review.rename(tr("Review"), "magnify")
        for button in (self.turn, self.rule_out):
            button.setVisible(shaped)
            button.setEnabled(scene.held is not None)
        reached_best = same and gauge.at_best and not self.gauge.scene.at_best
        if isinstance(scene, ShapeScene):
            self._show_shapes(scene, sparkle=reached_best)
            shown.show()
        else:
            shown.show()
            self._show_blocks(scene, same=same, sparkle=reached_best)
        self.gauge.show_scene(gauge)

    def point_at(self, item: int | None) -> None:
        """Put the keyboard cursor on an item, or else on the first."""
        (self.shape_keys if self._scene.level.shaped else self._cursor).go_to(item)

    def focus_board(self) -> None:
        """Start on the first item."""
        self.point_at(None)

    def escape(self) -> None:
        """Put down the item in hand or close the review, before going back."""
        if self._scene.held is not None or not self.review.isHidden():
            self.escaped.emit()
        else:
            super().escape()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._scene.live and self._scene.level.shaped:
            self.shape_keys.press(event)
        elif self._scene.live:
            self._press_on_blocks(event.key())

    def _show_shapes(self, scene: ShapeScene, *, sparkle: bool) -> None:
        board = self.shape_board
        self.board.clear()
        board.show_scene(scene)
        if sparkle:
            board.sparks.burst_from([board.things[n] for pack in scene.packs for n in pack.items])

    def _show_blocks(self, scene: BackpackScene, *, same: bool, sparkle: bool) -> None:
        board = self.board
        focused = self._cursor.item if same else None
        held = board.scene.held if same else None
        on_place = self.focusWidget() in board.places.values()
        self.shape_board.clear()
        board.show_scene(scene)
        if sparkle:
            board.sparks.burst_from([block for pack in board.party.rows for block in pack.blocks])
        if scene.live and focused is not None and focused != self._cursor.item:
            self._cursor.go_to(focused)
        elif scene.live and on_place and held is not None and scene.held is None:
            refused = scene.accents[held] is Accent.REFUSED
            self._cursor.go_to(held if refused else None)

    def _rule_out(self) -> None:
        self.shape_keys.rule_out_wanted.emit(self._scene.held)

    def _go_back(self) -> None:
        """Go from the review to the packs, and from the packs to the page before."""
        (self.back_wanted if self.review.isHidden() else self.escaped).emit()

    def _press_on_blocks(self, key: int) -> None:
        """Arrows move the cursor; a digit sends the item in hand, or under it, to that pack."""
        scene = self.board.scene
        item = self._cursor.item if scene.held is None else scene.held
        if self._cursor.step(key) or item is None:
            return
        if key == Qt.Key_X:
            self.swap_wanted.emit(item)
        elif key in OUT_KEYS or 0 <= key - Qt.Key_1 < len(scene.packs):
            onward = self._cursor.after(item)
            self.move_wanted.emit(item, None if key in OUT_KEYS else key - Qt.Key_1)
            self._cursor.go_to(item if self.board.scene.packing == scene.packing else onward)
