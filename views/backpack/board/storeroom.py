"""The shelves of treasure that is left behind, over the legend, the sort and the filter."""

from collections.abc import Sequence

from PyQt5.QtCore import QLineF, QRectF, QSize
from PyQt5.QtGui import QPainter, QPaintEvent

from models.backpack.rules.item import RARITIES
from models.backpack.rules.level import Level
from models.backpack.rules.order import Order
from models.words import tr
from views.backpack.art.furniture import draw_hatched, draw_shelf, draw_slot, draw_wall
from views.backpack.art.scale import GAP, HEADROOM, Scale, shelve
from views.backpack.board.block import Block
from views.backpack.board.chooser import Chooser
from views.backpack.board.drop_zone import DropZone
from views.backpack.board.legend import BadgeLegend, flow, legend_of
from views.backpack.scene import BackpackScene, Offer, Prospect
from views.look.painting import draw_focus, draw_text, painting, shows_focus
from views.look.theme import SMALL, faded, theme
from views.widgets.buttons import BUTTON_EMS

ANY_RARITY = "All"

_PAD, _OVERHANG, _MENUS, _NOTE = 0.4, 0.5, 28, 14
_LONGEST_SHORT_LIST = 12


def is_long(level: Level) -> bool:
    """Whether a level has so many items that sorting and filtering are offered."""
    return len(level.items) > _LONGEST_SHORT_LIST


class Storeroom(DropZone):
    """Where every item starts. One that is packed leaves its place on the shelf empty."""

    def __init__(self) -> None:
        super().__init__("ground")
        orders = {
            Order.VALUE.value: tr("Sort by value"),
            Order.WEIGHT.value: tr("Sort by weight"),
            Order.VALUE_PER_KG.value: tr("Sort by value per kg"),
        }
        ranges = tr("Worth under 50"), tr("Worth 50 to under 80"), tr("Worth 80 or more")
        rarities = {ANY_RARITY: tr("Show all"), **dict(zip(RARITIES, ranges, strict=True))}
        self.sort = Chooser("sort", tr("Sort"), "sort", "S", orders)
        self.filter = Chooser("filter", tr("Filter"), "filter-variant", "F", rarities)
        self.legend = BadgeLegend()
        for child in (self.legend, self.sort, self.filter):
            child.setParent(self)
        self._scale = Scale(1, 1, 1)
        self._slots: dict[int, QRectF] = {}
        self._marked: Offer | None = None
        self._note = "", QRectF()
        self._rows = 0

    def shelf_length(self, width: int) -> int:
        """How much of a width the blocks can use. There is always room for a scroll bar."""
        return width - theme().px(2 * (_PAD + _OVERHANG) + 0.4)

    def trim(self, level: Level, width: int, *, to_scale: bool) -> int:
        """How much of its height is not shelves."""
        look = theme()
        lines = flow(legend_of(level, to_scale=to_scale), _legend_width(level, width))
        foot = max(
            [look.px(BUTTON_EMS) if is_long(level) else 0, *(line.bottom() for line in lines)]
        )
        return int(foot) + look.px(2 * _PAD + 0.2)

    def show_scene(self, scene: BackpackScene, blocks: Sequence[Block], scale: Scale) -> None:
        """Lay out the blocks that are not packed, and the places of those that are."""
        to_scale = all(scale.is_true(block.face.kg) for block in blocks)
        shelves = self._arrange(
            scene.level, self.trim(scene.level, self.width(), to_scale=to_scale)
        )
        whole = {each for pack in scene.packs for each in pack.sets}
        self.legend.show_entries(legend_of(scene.level, whole, to_scale=to_scale))
        shown = [item for item in scene.order if item not in scene.filtered]
        hidden = [item for item in scene.filtered if scene.packing[item] is None]
        lengths = [scale.length(blocks[item].face.kg) for item in shown]
        *boxes, last = self._shelve([*lengths, _NOTE * scale.em if hidden else 0], scale)
        slots = {}
        for item, box in zip(shown, boxes, strict=True):
            if scene.packing[item] is None:
                blocks[item].lay(box.left(), box.top(), scale)
            else:
                slots[item] = box
        self.adopt([blocks[item] for item in shown if item not in slots])
        for item in hidden:
            blocks[item].hide()
        note = (tr("Hidden by the filter: {number}", number=len(hidden)) if hidden else "", last)
        used = int((last if hidden or not boxes else boxes[-1]).bottom()) // scale.shelf_pitch + 1
        rows = max(used, shelves.height() // scale.shelf_pitch)
        self.backdrop.resize(shelves.width(), rows * scale.shelf_pitch)
        drawn = (scale, slots, scene.coming_out, note, rows)
        if drawn != (self._scale, self._slots, self._marked, self._note, self._rows):
            self._scale, self._slots, self._marked, self._note, self._rows = drawn
            self.backdrop.update()
        self.setAccessibleName(_spoken(scene.coming_out, len(hidden)))

    def _arrange(self, level: Level, trim: int) -> QSize:
        """Put the shelves over the legend and the menus. Returns the size of the shelves."""
        look = theme()
        pad = look.px(_PAD)
        shelves = self.height() - trim
        self.scroller.setGeometry(pad, pad, self.width() - 2 * pad, shelves)
        foot = QRectF(0, pad + shelves, self.width(), trim - pad)
        right = self.width() - pad
        for menu in (self.filter, self.sort):
            menu.setVisible(is_long(level))
            size = menu.sizeHint().boundedTo(look.size(_MENUS / 2 - _PAD, BUTTON_EMS))
            right -= size.width()
            menu.setGeometry(
                right, int(foot.center().y() - size.height() / 2), size.width(), size.height()
            )
            right -= look.px(0.3)
        width = _legend_width(level, self.width())
        self.legend.setGeometry(2 * pad, int(foot.top()), width, int(foot.height()))
        return self.scroller.size()

    def _shelve(self, lengths: list[float], scale: Scale) -> list[QRectF]:
        left, top = round(_OVERHANG * scale.em), round(HEADROOM * scale.em)
        spots = shelve(lengths, self.shelf_length(self.width()), GAP * scale.em)
        return [
            QRectF(left + along, top + row * scale.shelf_pitch, length, scale.height)
            for (row, along), length in zip(spots, lengths, strict=True)
        ]

    def draw_backdrop(self, painter: QPainter, wanted: QRectF) -> None:
        """Draw the planks, and the places of the blocks that are packed."""
        look = theme()
        scale = self._scale
        right = self.shelf_length(self.width()) + look.px(2 * _OVERHANG)
        for row in range(self._rows):
            y = round(HEADROOM * scale.em) + scale.height + row * scale.shelf_pitch
            if wanted.top() - scale.em < y < wanted.bottom():
                draw_shelf(painter, QLineF(0, y, right, y), scale.em)
        for item, slot in self._slots.items():
            if self._marked and self._marked.item == item:
                hinted = self._marked.prospect is Prospect.HINTED
                draw_hatched(painter, slot, look.gold if hinted else look.muted)
            elif slot.intersects(wanted):
                draw_slot(painter, slot, faded(look.muted, 0.4))
        words, box = self._note
        draw_text(painter, box, words, look.font(SMALL), look.muted)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_wall(painter, QRectF(self.rect()), theme().em)
            if shows_focus(self):
                draw_focus(painter, QRectF(self.rect()))


def _legend_width(level: Level, width: int) -> int:
    return width - theme().px(3 * _PAD + (_MENUS if is_long(level) else 0))


def _spoken(marked: Offer | None, hidden: int) -> str:
    if marked:
        return (
            tr("Hint: leave it here") if marked.prospect is Prospect.HINTED else tr("Leave it here")
        )
    if hidden:
        return tr("Left behind · {number} hidden", number=hidden)
    return tr("Treasure left behind")
