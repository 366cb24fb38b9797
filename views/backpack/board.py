"""The ground beside the packs, and the cards that move between them."""

import math
from functools import partial

from PyQt5.QtCore import QPoint, QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QResizeEvent
from PyQt5.QtWidgets import QLabel, QSizePolicy, QWidget

from views.backpack.cards.card import ItemCard
from views.backpack.drop_zone import DropZone
from views.backpack.left_behind import LeftBehind
from views.backpack.pack_panel import PackPanel
from views.backpack.scene import Accent, BackpackScene
from views.look.painting import inset
from views.look.theme import Themed, theme

_GROUND_SHARE, _GAP, _LOWEST_PACK = 0.53, 0.6, 10.0
_NOTHING = BackpackScene((), (), (), (), frozenset(), (), None, hinted_out=False, live=False)


class PackingBoard(QWidget, Themed):
    """Says what was clicked or dragged. A place in a signal is a pack, or None for the ground."""

    item_chosen = pyqtSignal(int)
    item_hurried = pyqtSignal(int)
    """By a double click."""
    out_wanted = pyqtSignal(int)
    place_chosen = pyqtSignal(object)
    drag_begun = pyqtSignal(int)
    drag_abandoned = pyqtSignal()

    def __init__(self) -> None:
        """Start with no level."""
        super().__init__()
        self.scene = _NOTHING
        self.cards: list[ItemCard] = []
        self.packs: list[PackPanel] = []
        self.left_behind = LeftBehind()
        self.left_behind.setParent(self)
        self.left_behind.chosen.connect(partial(self.place_chosen.emit, None))
        self._in_hand = QLabel(self)
        self._in_hand.setAttribute(Qt.WA_TransparentForMouseEvents)
        self._in_hand.hide()
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    @property
    def places(self) -> dict[int | None, DropZone]:
        """The ground and the packs, as a packing names them."""
        return {None: self.left_behind, **dict(enumerate(self.packs))}

    def show_scene(self, scene: BackpackScene) -> None:
        """Draw a position, touching only what has changed."""
        before, self.scene = self.scene, scene
        fresh = _level_of(before) != _level_of(scene)
        if fresh:
            self._rebuild()
        self._lay_cards()
        for pack, load in zip(self.packs, scene.loads, strict=True):
            pack.show_load(load)
        hidden = sum(scene.packing[item] is None for item in scene.filtered)
        offered = scene.held is not None and scene.packing[scene.held] is not None
        self.left_behind.show_heading(hidden, offered=offered, hinted=scene.hinted_out)
        for item, card in enumerate(self.cards):
            place, accent = scene.packing[item], scene.accents[item]
            moved = not fresh and place != before.packing[item]
            if moved:
                card.land()
            if moved or (accent is not card.accent and accent in (Accent.HINTED, Accent.REFUSED)):
                self.places[place].card_grid.reveal(card)
            carrier = "" if place is None else scene.loads[place].traveller.name
            card.show_state(accent, carrier, live=scene.live)
            card.offer_cross(scene.held in (None, item))
        if scene.held is None:
            self._in_hand.hide()

    def restyle(self) -> None:
        """Stack the packs beside the ground, in two columns if one would make them too low."""
        gap = theme().px(_GAP)
        whole = inset(QRectF(self.rect()), -gap / 2)
        split = whole.left() + whole.width() * _GROUND_SHARE
        boxes = [QRectF(whole.left(), whole.top(), split - whole.left(), whole.height())]
        count = len(self.packs)
        across = 2 if count > 3 and self.height() < theme().px(_LOWEST_PACK * count) else 1
        rows = [range(first, min(first + across, count)) for first in range(0, count, across)]
        sizes = [math.sqrt(load.traveller.capacity) for load in self.scene.loads]
        shares = [across * max(sizes) + max(sizes[pack] for pack in packs) for packs in rows]
        top = whole.top()
        for packs, share in zip(rows, shares, strict=True):
            width, height = (
                (whole.right() - split) / len(packs),
                whole.height() * share / sum(shares),
            )
            boxes += [QRectF(split + n * width, top, width, height) for n in range(len(packs))]
            top += height
        for place, box in zip(self.places.values(), boxes, strict=True):
            place.setGeometry(inset(box, gap / 2).toRect().intersected(self.rect()))

    def minimumSizeHint(self) -> QSize:
        """Room for six low packs."""
        return theme().size(50, 16)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Share out the new room."""
        self.restyle()

    def _rebuild(self) -> None:
        """Make the cards and packs of another level."""
        self.left_behind.card_grid.lay([])
        for old in (*self.cards, *self.packs):
            old.hide()
            old.setParent(None)  # type: ignore[call-overload]
            old.deleteLater()
        self.cards = [ItemCard(face, f"item_{n}") for n, face in enumerate(self.scene.faces)]
        for item, card in enumerate(self.cards):
            card.setParent(self.left_behind.card_grid.widget())
            card.pressed_once.connect(partial(self.item_chosen.emit, item))
            card.double_clicked.connect(partial(self.item_hurried.emit, item))
            card.out_wanted.connect(partial(self.out_wanted.emit, item))
            card.lifted.connect(partial(self.drag_begun.emit, item))
            card.dragged.connect(partial(self._drag, item))
            card.dropped.connect(partial(self._drop, item))
        self.packs = [PackPanel(number) for number in range(len(self.scene.loads))]
        for number, pack in enumerate(self.packs):
            pack.setParent(self)
            pack.chosen.connect(partial(self.place_chosen.emit, number))
        self.restyle()
        for pack in self.packs:
            pack.show()
        self.left_behind.card_grid.verticalScrollBar().setValue(0)

    def _lay_cards(self) -> None:
        """Put each card where its item is. One that is packed leaves a gap on the ground."""
        scene, cards = self.scene, self.cards
        for number, pack in enumerate(self.packs):
            inside = [cards[item] for item in scene.order if scene.packing[item] == number]
            pack.card_grid.lay(inside, "" if inside else "Empty")
        shown = [item for item in scene.order if item not in scene.filtered]
        self.left_behind.card_grid.room_for = len(cards)
        self.left_behind.card_grid.lay(
            [cards[item] if scene.packing[item] is None else None for item in shown],
            "" if shown else "There is no treasure of this rarity.",
        )
        for item in scene.filtered:
            if scene.packing[item] is None:
                cards[item].hide()

    def _drag(self, item: int, point: QPoint) -> None:
        """Carry a picture of the card under the pointer, and light the place that it is over."""
        if self.scene.held != item:
            return
        if self._in_hand.isHidden():
            self._in_hand.setPixmap(self.cards[item].picture())
            self._in_hand.resize(self.cards[item].size())
            self._in_hand.raise_()
        here = self.mapFromGlobal(point)
        self._in_hand.move(here - QPoint(self._in_hand.width() // 2, theme().px(0.5)))
        self._in_hand.show()
        for place in self.places.values():
            place.aim(place.geometry().contains(here))

    def _drop(self, item: int, point: QPoint) -> None:
        """Choose the place under the pointer. A drag that ends on its own card was a click."""
        self._in_hand.hide()
        card = self.cards[item]
        if card.rect().contains(card.mapFromGlobal(point)):
            return
        here = self.mapFromGlobal(point)
        under = [key for key, place in self.places.items() if place.geometry().contains(here)]
        if under and self.scene.held is not None:
            self.place_chosen.emit(under[0])
        else:
            self.drag_abandoned.emit()


def _level_of(scene: BackpackScene) -> object:
    """The parts of a scene that no move changes."""
    return scene.faces, [load.traveller for load in scene.loads]
