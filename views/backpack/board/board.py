"""The storeroom over the party, on one scale, and the blocks that move between them."""

from functools import lru_cache, partial

from PyQt5.QtCore import QPoint, QSize, pyqtSignal
from PyQt5.QtGui import QResizeEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from models.backpack.rules.level import Level
from models.backpack.rules.order import Order
from views.backpack.art.scale import Scale, Space, choose_scale
from views.backpack.board.block import Block
from views.backpack.board.drop_zone import DropZone
from views.backpack.board.flights import Flights
from views.backpack.board.pack_row import bag_room
from views.backpack.board.party import Party
from views.backpack.board.storeroom import Storeroom
from views.backpack.scene import Accent, Aim, BackpackScene, Prospect
from views.backpack.sparks import Sparks
from views.look.theme import Themed, theme

_GAP = 0.4
_NOTHING = BackpackScene(Level((), ()), (), (), ())


@lru_cache(maxsize=4)
def scale_for(level: Level, space: Space) -> Scale:
    """The scale of a level in so much room."""
    orders = [[float(level.items[item].weight) for item in order.sort(level)] for order in Order]
    return choose_scale(orders, [float(one.capacity) for one in level.travellers], space)


class PackingBoard(QWidget, Themed):
    """Says what was clicked or dragged. A place in a signal is a pack, or None for the shelves."""

    item_chosen = pyqtSignal(int)
    item_double_clicked = pyqtSignal(int)
    out_wanted = pyqtSignal(int)
    place_chosen = pyqtSignal(object)
    drag_begun = pyqtSignal(int)
    aimed = pyqtSignal(object)
    """The item in hand points at an ``Aim``, or at nothing."""
    dropped = pyqtSignal(object)
    """A drag has ended at an ``Aim``, or nowhere."""

    def __init__(self) -> None:
        super().__init__()
        self.scene = _NOTHING
        self.scale = Scale(1, 1, 1)
        self.storeroom = Storeroom()
        self.storeroom.setParent(self)
        self.storeroom.chosen.connect(partial(self.place_chosen.emit, None))
        self.storeroom.hovered.connect(self._hover)
        self.party = Party(self.scene.level, self, playable=True)
        self.flights = Flights(self)
        self.sparks = Sparks(self)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    @property
    def blocks(self) -> list[Block]:
        """A block for each item."""
        return self.party.blocks

    @property
    def places(self) -> dict[int | None, DropZone]:
        """The shelves and the packs, as a packing names them."""
        return {None: self.storeroom, **dict(enumerate(self.party.rows))}

    def show_scene(self, scene: BackpackScene) -> None:
        """Draw a position. Blocks slide from where they were."""
        before = self.scene
        self.scene = scene
        if before.level != scene.level:
            self._rebuild()
            before = scene
        moving = before[:2] != scene[:2] or before.order != scene.order
        moving |= self.flights.carrying and scene.held is None
        seen = {block: self.flights.where(block) for block in self._in_sight()} if moving else {}
        if scene.held is None:
            self.flights.let_go()
        self.party.dress(scene)
        self._lay_out()
        for item, accent in enumerate(scene.accents):
            pointed_at = (
                accent in (Accent.HINTED, Accent.REFUSED) and accent != before.accents[item]
            )
            if pointed_at or scene.packing[item] != before.packing[item]:
                self.reveal(item)
        for row, pack in zip(self.party.rows, scene.packs, strict=True):
            if pack.offer and pack.offer.prospect in (Prospect.HINTED, Prospect.REFUSED):
                self.party.ensureWidgetVisible(row, 0, 0)
        if moving:
            self.flights.land()
            on_show = (block for block in seen if block.isVisible())
            self.flights.fly({b: seen[b] for b in on_show if seen[b] != self.flights.where(b)})
        self._celebrate(before)

    def clear(self) -> None:
        """Drop the level, so that its names are free for another's things."""
        if self.scene.packs:
            self.show_scene(_NOTHING)

    def reveal(self, item: int) -> None:
        """Scroll an item's block into sight."""
        place = self.places[self.scene.packing[item]]
        place.reveal(self.blocks[item])
        if place is not self.storeroom:
            self.party.ensureWidgetVisible(place, 0, 0)

    def aim_of(self, widget: QWidget | None, *, dragging: bool = False) -> Aim | None:
        """What it means to point at a block, a place, or some part of one."""
        for key, place in self.places.items():
            if widget and (widget is place or place.isAncestorOf(widget)):
                if isinstance(widget, Block) and key is not None:
                    return Aim(key, self.blocks.index(widget), dragging)
                return Aim(key, None, dragging)
        return None

    def restyle(self) -> None:
        """Choose the scale afresh."""
        self.flights.land()
        self._lay_out()

    def minimumSizeHint(self) -> QSize:
        """Room for one shelf and one bag."""
        return theme().size(50, 14)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def _lay_out(self) -> None:
        """Give the party the height that it needs, if that leaves a shelf. If not, both scroll."""
        scene = self.scene
        look = theme()
        if not scene.packs:
            return
        width, height = self.size().expandedTo(self.minimumSizeHint()).width(), self.height()
        shelf = self.storeroom.shelf_length(width)
        bag = bag_room(scene.level, width)
        for to_scale in (True, False):  # The legend is longer if some block is not to scale.
            trim = self.storeroom.trim(scene.level, width, to_scale=to_scale) + look.px(_GAP)
            self.scale = scale_for(scene.level, Space(shelf, bag, height - trim, look.em))
            if all(self.scale.is_true(block.face.kg) for block in self.blocks):
                break
        party = len(scene.packs) * self.scale.bag_pitch
        shelf = self.scale.shelf_pitch
        if party + shelf > height - trim:
            party = max(height - trim - 2 * shelf, self.scale.bag_pitch)
        self.storeroom.setGeometry(0, 0, width, height - party - look.px(_GAP))
        self.party.setGeometry(0, height - party, width, party)
        self.flights.setGeometry(self.rect())
        self.sparks.setGeometry(self.rect())
        self.storeroom.show_scene(scene, self.blocks, self.scale)
        self.party.show_packs(scene, self.scale)
        for item, block in enumerate(self.blocks):
            block.offer_cross(scene.packing[item] is not None and scene.held in (None, item))

    def _rebuild(self) -> None:
        self.flights.let_go()
        self.flights.land()
        self.sparks.stop()
        self.storeroom.adopt([])
        self.party.discard()
        self.party = Party(self.scene.level, self, playable=True)
        for item, block in enumerate(self.blocks):
            block.activated.connect(partial(self.item_chosen.emit, item))
            block.double_clicked.connect(partial(self.item_double_clicked.emit, item))
            block.out_wanted.connect(partial(self.out_wanted.emit, item))
            block.hovered.connect(self._hover)
            block.lifted.connect(partial(self.drag_begun.emit, item))
            block.dragged.connect(partial(self._drag, item))
            block.dropped.connect(partial(self._drop, item))
        for number, row in enumerate(self.party.rows):
            row.chosen.connect(partial(self.place_chosen.emit, number))
            row.hovered.connect(self._hover)
        self.party.show()
        self.flights.raise_()
        self.sparks.raise_()
        self.storeroom.scroller.verticalScrollBar().setValue(0)

    def _in_sight(self) -> list[Block]:
        """The blocks that are not hidden or scrolled away."""
        return [b for b in self.blocks if b.isVisible() and not b.visibleRegion().isEmpty()]

    def _celebrate(self, before: BackpackScene) -> None:
        """Let a set sparkle when it has just been completed."""
        level = self.scene.level
        whole = {each for pack in before.packs for each in pack.sets}
        new = [each for pack in self.scene.packs for each in pack.sets if each not in whole]
        if new:
            self.sparks.burst_from([self.blocks[item] for each in new for item in level.sets[each]])

    def _hover(self) -> None:
        """Say what the pointer is over, if an item has been picked up with a click."""
        if self.scene.held is not None and not self.flights.carrying:
            widgets: list[QWidget] = [*self.blocks, *self.places.values()]
            self.aimed.emit(self.aim_of(next((w for w in widgets if w.underMouse()), None)))

    def _drag(self, item: int, point: QPoint) -> None:
        block = self.blocks[item]
        here = self.mapFromGlobal(point)
        if self.scene.held == item and block.grip is not None:
            self.flights.carry(block, here - block.grip)
            if self.party.geometry().contains(here):
                inner = self.party.widget().mapFromGlobal(point)
                self.party.ensureVisible(0, inner.y(), 0, theme().em)
            self.aimed.emit(self.aim_of(self.childAt(here), dragging=True))

    def _drop(self, item: int, point: QPoint) -> None:
        """Say where a drag has ended. One that ends on its own block was a click."""
        under = self.childAt(self.mapFromGlobal(point))
        if under is self.blocks[item]:
            self.flights.let_go()
        elif self.scene.held == item:
            self.dropped.emit(self.aim_of(under, dragging=True))
