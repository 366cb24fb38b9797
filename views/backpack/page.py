"""Backpack's page: the board or the review, over the gauge."""

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent

from models.words import tr
from views.backpack.board.board import PackingBoard
from views.backpack.board.cursor import Cursor
from views.backpack.gauge import ValueGauge
from views.backpack.review_panel import PackingReviewPanel
from views.backpack.scene import Accent, BackpackScene, GaugeScene
from views.pages.game import GamePage
from views.widgets.boxes import Card, row
from views.widgets.buttons import Button

_OUT_KEYS = (Qt.Key_0, Qt.Key_Delete, Qt.Key_Backspace)


class BackpackPage(GamePage):
    """Turns keys into wishes. The board's own signals tell of the mouse."""

    move_wanted = pyqtSignal(int, object)
    """An item, and the pack for it or None for the shelves."""
    swap_wanted = pyqtSignal(int)
    """For the item in hand, or else to pick this one up for a swap."""
    escaped = pyqtSignal()
    """Esc or Back, while there is an item to put down or a review to close."""

    def __init__(self) -> None:
        super().__init__(tr("Backpack"))
        self.board = PackingBoard()
        self.review = PackingReviewPanel()
        self.gauge = ValueGauge()
        self.set_off = Button(tr("Set off"), "hiking", name="set_off", primary=True)
        self.set_off.bind("G", "Ctrl+Return")
        self.play_bar = Card(row((self.gauge, 1), row(self.set_off, pad=0.6), gap=0))
        self._cursor = Cursor(self.board)
        self.body.add(self.explainer, (self.board, 1), (self.review, 1), self.play_bar)
        self.review.hide()
        self.board.item_chosen.connect(self._cursor.go_to)
        self.back.activated.disconnect()
        self.back.activated.connect(self._go_back)

    def show_scene(self, scene: BackpackScene, gauge: GaugeScene, *, reviewing: bool) -> None:
        """Show a position or its review, keeping the keyboard cursor on the board."""
        board = self.board
        same = scene.level == self.board.scene.level
        focused, held = (self._cursor.item, board.scene.held) if same else (None, None)
        on_place = self.focusWidget() in board.places.values()
        board.setVisible(not reviewing)
        self.review.setVisible(reviewing)
        self.end_bar.review.rename(
            *((tr("Packs"), "bag-personal") if reviewing else (tr("Review"), "magnify"))
        )
        board.show_scene(scene)
        if same and gauge.at_best and not self.gauge.scene.at_best:
            board.flights.sparkle([block for pack in board.party.rows for block in pack.blocks])
        self.gauge.show_scene(gauge)
        if scene.live and focused is not None and focused != self._cursor.item:
            self._cursor.go_to(focused)
        elif scene.live and on_place and held is not None and scene.held is None:
            refused = scene.accents[held] is Accent.REFUSED
            self._cursor.go_to(held if refused else None)

    def point_at(self, item: int) -> None:
        """Put the keyboard cursor on an item."""
        self._cursor.go_to(item)

    def focus_board(self) -> None:
        """Start on the first block."""
        self._cursor.go_to()

    def escape(self) -> None:
        """Put down the item in hand or close the review, before going back."""
        if self.board.scene.held is not None or not self.review.isHidden():
            self.escaped.emit()
        else:
            super().escape()

    def _go_back(self) -> None:
        """Go from the review to the packs, and from the packs to the page before."""
        (self.back_wanted if self.review.isHidden() else self.escaped).emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows move the cursor; a digit sends the item in hand, or under it, to that pack."""
        key = event.key()
        scene = self.board.scene
        item = self._cursor.item if scene.held is None else scene.held
        if not scene.live or self._cursor.step(key) or item is None:
            return
        if key == Qt.Key_X:
            self.swap_wanted.emit(item)
        elif key in _OUT_KEYS or 0 <= key - Qt.Key_1 < len(scene.packs):
            onward = self._cursor.after(item)
            self.move_wanted.emit(item, None if key in _OUT_KEYS else key - Qt.Key_1)
            self._cursor.go_to(item if self.board.scene.packing == scene.packing else onward)
