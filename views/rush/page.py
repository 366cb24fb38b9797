"""Rush's page: the map, and beside it the gauge, the desk, the backpack and the arrows."""

from collections.abc import Callable
from functools import partial

from PyQt5.QtCore import QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent, QKeySequence, QPainter
from PyQt5.QtWidgets import QShortcut, QSizePolicy

from models.play.record import Move
from models.rush.rules.moves import Drop, Go, RushMove, Take
from models.rush.rules.narration import twist_news
from models.words import sentences, tr
from views.look.icons import draw_icon
from views.look.theme import SMALL, theme
from views.pages.game import GamePage
from views.rush.art.legend import ARROW_KEYS
from views.rush.map.card import MapCard, bind_map_keys, zoom_buttons
from views.rush.map.scene import RushScene
from views.rush.map.tooltips import things_in_words
from views.rush.map.walk_map import WalkMap
from views.rush.panels import backpack_slots, item_grid
from views.rush.panels.arrows import ArrowPad
from views.rush.panels.gauge import ActionGauge
from views.rush.panels.room_items import RoomItems
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.buttons import BUTTON_EMS, Button
from views.widgets.label import Label
from views.widgets.picture import Illustration


class RushPage(GamePage):
    """Every way of asking for a move ends in ``move_wanted``."""

    move_wanted = pyqtSignal(Move)
    look_wanted = pyqtSignal(str)
    """The letter of a move to be shown but not made, or nothing."""
    take_any_wanted = pyqtSignal()
    drop_any_wanted = pyqtSignal()

    def __init__(self) -> None:
        super().__init__(tr("Rush"))
        self.map = WalkMap("map", tr("Map"))
        self.gauge = ActionGauge()
        self.room_items = RoomItems()
        self.slots = backpack_slots.BackpackSlots()
        self.arrows = ArrowPad()
        self.lesson = Label(size=SMALL, wrap=True)
        self.lesson.setObjectName("lesson")
        self.lesson.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Ignored)
        info = Illustration(_draw_info, 1.3, BUTTON_EMS)
        self._caption = Group(row(info, (self.lesson, 1), gap=0.4))
        self.rescue = Button(
            tr("Undo until it can be won"), "backup-restore", name="rescue", primary=True
        )
        self.rescue.bind("U")
        self.rescue.hide()
        # As tall as the end bar, which takes its place, so that the map stays put at the win.
        self.play_bar = Card(
            row((self._caption, 1), (self.rescue, 1), zoom_buttons(self.map), pad=0.6)
        )
        card = MapCard(self.map)
        side = column(self.gauge, (self.room_items, 9), self.slots, self.arrows, STRETCH, gap=0.5)
        self.body.add(
            row((column(self.explainer, (card, 1), self.play_bar), 1), Group(side, width=19))
        )
        for signal, move in (
            (self.arrows.go_wanted, Go),
            (self.room_items.grid.chosen, Take),
            (self.map.take_wanted, Take),
            (self.slots.drop_wanted, Drop),
        ):
            signal.connect(partial(self._want, move))
        self.arrows.aimed.connect(self.look_wanted)
        self._move_keys = [self._key(key, action) for key, action in self._actions().items()]
        bind_map_keys(self, self.map)

    def show_panels(
        self, scene: RushScene, hint: RushMove | None, at_risk: str, *, live: bool
    ) -> None:
        """Fill the panels. ``at_risk`` is an item that the next click on it would lose."""
        position = scene.position
        legend = scene.legend
        news = twist_news(position.campus, position.room, position.twist_state)
        here = tr("Map, in {room}", room=things_in_words(position, position.room))
        self.map.setAccessibleName(". ".join(filter(None, [here, sentences(*news)])))
        self.map.live = live
        takes = {hint.item: "gold"} if isinstance(hint, Take) else {}
        self.room_items.show_room(position.here, legend, {**takes, at_risk: "error"}, live=live)
        drops = {hint.item: "gold"} if isinstance(hint, Drop) else {}
        self.slots.show_backpack(position, legend, drops, live=live)
        way = hint.direction if isinstance(hint, Go) else ""
        self.arrows.show_ways(position, way)
        self.arrows.setEnabled(live)
        self.arrows.setVisible(live)
        # The replay bar and the end bar have their own use for the arrow keys.
        for key in self._move_keys:
            key.setEnabled(live)

    def show_caption(self, lesson: str, rescue: str) -> None:
        """Put a sentence under the map or, in its place, a button that undoes a mistake."""
        self.rescue.relabel(rescue)
        self.lesson.setText(lesson)
        self._caption.setVisible(not rescue)
        self.rescue.setVisible(bool(rescue))

    def focus_board(self) -> None:
        """The map holds the focus while the game goes on."""
        self.map.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space picks up, unless a button has the focus and takes it first."""
        if event.key() == Qt.Key_Space and self.map.live and not event.isAutoRepeat():
            self.take_any_wanted.emit()
        else:
            super().keyPressEvent(event)

    def _walk_by_key(self, direction: str) -> None:
        """Take the focus back too, so that Space does not press the last button clicked."""
        self.focus_board()
        self._want(Go, direction)

    def _want(self, move: Callable[[str], RushMove], what: str) -> None:
        self.move_wanted.emit(move(what))

    def _actions(self) -> dict[str, Callable[[], object]]:
        actions: dict[str, Callable[[], object]] = {
            "P": self.take_any_wanted.emit,
            "D": self.drop_any_wanted.emit,
        }
        for way, key in ARROW_KEYS.items():
            actions[key] = partial(self._walk_by_key, way)
            actions[f"Ctrl+{key}"] = partial(self.look_wanted.emit, way)
        for number, key in enumerate(item_grid.KEYS):
            actions[key] = partial(self.room_items.grid.press, number)
        for number, key in enumerate(backpack_slots.KEYS):
            actions[key] = partial(self.slots.press, number)
        return actions

    def _key(self, key: str, action: Callable[[], object]) -> QShortcut:
        """A key that works whichever control has the focus. Only the arrows repeat when held."""
        shortcut = QShortcut(QKeySequence(key), self)
        shortcut.setAutoRepeat(key in ARROW_KEYS.values())
        shortcut.activated.connect(action)
        return shortcut


def _draw_info(painter: QPainter, box: QRectF) -> None:
    draw_icon(painter, "information-outline", box, theme().accent)
