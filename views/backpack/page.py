"""Backpack's page: the board or the review, over the value carried."""

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent

from views.backpack.board import PackingBoard
from views.backpack.cursor import Cursor
from views.backpack.review_panel import PackingReviewPanel
from views.backpack.scene import Accent, BackpackScene
from views.look.theme import LARGE, SMALL
from views.pages.game import GamePage
from views.widgets.boxes import Card, row
from views.widgets.buttons import Button
from views.widgets.label import Label
from views.widgets.picture import Icon

_OUT_KEYS = (Qt.Key_0, Qt.Key_Delete, Qt.Key_Backspace)


class BackpackPage(GamePage):
    """Turns keys into wishes. The board's own signals tell of the mouse."""

    move_wanted = pyqtSignal(int, object)
    """An item, and the pack for it or None for the ground."""
    escaped = pyqtSignal()
    """Esc, while there is an item to put down or a review to close."""

    def __init__(self) -> None:
        """Build it, with no level."""
        super().__init__("Backpack")
        self.board = PackingBoard()
        self.review = PackingReviewPanel()
        self.value = Label(size=LARGE, bold=True)
        self.value.setObjectName("value_carried")
        self.goal = Label(size=SMALL, ink="muted")
        self.goal.setObjectName("goal")
        self.set_off = Button("Set off", "hiking", name="set_off", primary=True)
        self.set_off.bind("G", "Ctrl+Return")
        total = row(Icon("treasure-chest", 1.7, "gold"), self.value, gap=0.5)
        self.play_bar = Card(row(total, (self.goal, 1), self.set_off, gap=1.2, pad=0.6))
        self._cursor = Cursor(self.board)
        self.body.add((self.board, 1), (self.review, 1), self.play_bar)
        self.review.hide()
        self.board.item_chosen.connect(self._cursor.go_to)

    def show_scene(self, scene: BackpackScene, *, reviewing: bool) -> None:
        """Show a position or its review, keeping the keyboard cursor on the board."""
        focused = self._cursor.item if scene.faces == self.board.scene.faces else None
        held = self.board.scene.held if scene.faces == self.board.scene.faces else None
        on_place = self.focusWidget() in self.board.places.values()
        self.board.setVisible(not reviewing)
        self.review.setVisible(reviewing)
        self.end_bar.review.relabel(
            *(("Packs", "bag-personal") if reviewing else ("Review", "magnify"))
        )
        self.board.show_scene(scene)
        if scene.live and focused is not None and focused != self._cursor.item:
            self._cursor.go_to(focused)
        elif scene.live and on_place and held is not None and scene.held is None:
            refused = scene.accents[held] is Accent.REFUSED
            self._cursor.go_to(held if refused else None)

    def point_at(self, item: int) -> None:
        """Put the keyboard cursor on an item."""
        self._cursor.go_to(item)

    def focus_board(self) -> None:
        """Start on the first card."""
        self._cursor.go_to()

    def escape(self) -> None:
        """Put down the item in hand or close the review, before going back."""
        if self.board.scene.held is not None or not self.review.isHidden():
            self.escaped.emit()
        else:
            super().escape()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows move the cursor; a digit sends the item in hand, or under it, to that pack."""
        key, scene = event.key(), self.board.scene
        item = self._cursor.item if scene.held is None else scene.held
        if not scene.live or self._cursor.step(key) or item is None:
            return
        if key in _OUT_KEYS or 0 <= key - Qt.Key_1 < len(scene.loads):
            onward = self._cursor.after(item)
            self.move_wanted.emit(item, None if key in _OUT_KEYS else key - Qt.Key_1)
            self._cursor.go_to(item if self.board.scene.packing == scene.packing else onward)
