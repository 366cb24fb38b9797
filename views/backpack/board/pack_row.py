"""A traveller beside a bag as long as its capacity, with a word on what is in it."""

from collections.abc import Sequence

from PyQt5.QtCore import QPointF, QRectF, Qt
from PyQt5.QtGui import QFontMetricsF, QPainter, QPaintEvent

from models.backpack.rules.item import RARITIES
from models.backpack.rules.level import Level
from models.backpack.rules.wording import kg_of
from views.backpack.art import palette
from views.backpack.art.badges import draw_badge
from views.backpack.art.block import draw_block
from views.backpack.art.furniture import draw_bag, draw_excess, draw_hatched
from views.backpack.art.scale import HEADROOM, RIM, Scale
from views.backpack.art.traveller import FIGURE, draw_traveller
from views.backpack.board.block import Block
from views.backpack.board.drop_zone import DropZone
from views.backpack.faces import face_of, knack_of, rarity_name, remark_on
from views.backpack.scene import Offer, PackScene, Prospect
from views.look.motion import Motion
from views.look.painting import (
    draw_focus,
    draw_panel,
    draw_text,
    inset,
    painting,
    pen,
    set_tip,
    shows_focus,
    square,
)
from views.look.sprites import stamp
from views.look.theme import BODY, SMALL, colour, theme

# In ems.
_FIGURE, _HANDLE, _REMARK = 3.3, 1.2, 12.0
_NAME, _NAME_AND_KNACK = 6.2, 8.2


def bag_room(level: Level, width: int) -> int:
    """How much of a row's width the inside of the longest bag can have."""
    return width - _label_width(level) - theme().px(_HANDLE + _REMARK)


def _label_width(level: Level) -> int:
    knack = any(traveller.doubles for traveller in level.travellers)
    return theme().px(_FIGURE + (_NAME_AND_KNACK if knack else _NAME))


class PackRow(DropZone):
    """One pack. A block that is drawn too long stretches the bag, so the room left stays true."""

    def __init__(self, level: Level, number: int, *, playable: bool) -> None:
        super().__init__(f"pack_{number}" if playable else "")
        self._level = level
        self._number = number
        self._traveller = level.travellers[number]
        self._scene: PackScene | None = None
        self._scale = Scale(1, 1, 1)
        self.inside = QRectF()
        """The room in the bag, on the backdrop."""
        self._jolt = Motion(self.backdrop, 260)
        self.scroller.setVerticalScrollBarPolicy(Qt.ScrollBarAlwaysOff)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarAsNeeded)
        self.setFocusPolicy(Qt.TabFocus)

    def show_pack(self, scene: PackScene, blocks: Sequence[Block], scale: Scale) -> None:
        """Lay the pack's blocks end to end, and show what would come of the item on offer."""
        left, top = round(_HANDLE * scale.em), round(HEADROOM * scale.em)
        length = float(self._traveller.capacity) * scale.per_kg
        along = float(left)
        for block in (blocks[item] for item in scene.items):
            block.lay(along, top, scale)
            along += scale.length(block.face.kg)
            length += scale.padding(block.face.kg)
        self.adopt([blocks[item] for item in scene.items])
        label = _label_width(self._level)
        self.scroller.setGeometry(label, 0, self.width() - label, self.height())
        wanted = left + length + scale.em * _REMARK * 2 / 3
        scrolls = wanted > self.scroller.width()
        width = round(wanted + scale.em * _REMARK / 3) if scrolls else self.scroller.width()
        self.backdrop.resize(width, scale.bag_pitch - scale.bar)
        self.inside = QRectF(left, top, length, scale.height)
        if (scene, scale) != (self._scene, self._scale):
            self._scene = scene
            self._scale = scale
            self._changed(scene)

    @property
    def remark(self) -> str:
        """What is said beside the bag."""
        return remark_on(self._level, self._number, self._scene).words if self._scene else ""

    @property
    def on_offer(self) -> QRectF | None:
        """Where the item on offer would lie. It ends beyond the bag by just what is too much."""
        if not (self._scene and (offer := self._scene.offer)):
            return None
        length = float(self._level.items[offer.item].weight) * self._scale.per_kg
        end = self.inside.right() - float(offer.spare) * self._scale.per_kg
        box = QRectF(end - max(length, 3), self.inside.top(), max(length, 3), self.inside.height())
        box.setRight(min(end, self.backdrop.width() + self._scale.em))
        return box

    def _changed(self, scene: PackScene) -> None:
        traveller = self._traveller
        said = (traveller.label, kg_of(scene.weight, traveller.capacity), self.remark)
        self.setAccessibleName(", ".join(filter(None, (*said, knack_of(traveller)))))
        set_tip(self, self.accessibleName() if not scene.offer else "")
        self.setCursor(Qt.PointingHandCursor if scene.offer else Qt.ArrowCursor)
        if scene.offer:
            bar = self.scroller.horizontalScrollBar()
            bar.setValue(bar.maximum())
            if scene.offer.prospect is Prospect.REFUSED:
                self._jolt.play()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        traveller = self._traveller
        pitch = self.backdrop.height()
        if self._scene is None or event.rect().left() > self.scroller.x():
            return
        height = min(pitch, look.px(_FIGURE) * FIGURE.height() / FIGURE.width())
        figure = QRectF(0, (pitch - height) // 2, look.px(_FIGURE), height)
        name = QRectF(figure.right() + look.px(0.2), 0, 0, look.px(1.3))
        name.setRight(self.scroller.x())
        name.moveTop(self.inside.center().y() - name.height() * (1 if traveller.doubles else 0.5))
        with painting(self) as painter:
            draw_traveller(painter, figure, traveller.name, self._number, self._scene.mood)
            if traveller.doubles:
                knack = f"{rarity_name(traveller.doubles)} ×2"
                line = name.translated(0, name.height())
                draw_text(painter, line, knack, look.font(0.82), look.gold)
            draw_text(painter, name, traveller.label, look.font(BODY, bold=True), look.ink)

    def draw_backdrop(self, painter: QPainter, wanted: QRectF) -> None:
        """Draw the bag, the item on offer, and the remark."""
        if self._scene is None:
            return
        scale = self._scale
        offer = self._scene.offer
        doubles = self._traveller.doubles
        rank = RARITIES.index(doubles) if doubles else None
        rim = inset(self.inside, -(RIM + 0.13) * scale.em)
        stamp(
            painter,
            QRectF(QPointF(), rim.bottomRight()),
            f"bag {self.inside.getRect()} {scale} {rank}",
            lambda maker, _: draw_bag(maker, self.inside, scale, rank),
        )
        radius = scale.height / 7 + (RIM + 0.1) * scale.em
        ink = colour(remark_on(self._level, self._number, self._scene).ink)
        if offer and offer.prospect is not Prospect.HELD:
            dashed = offer.prospect is Prospect.HINTED
            draw_panel(painter, rim, None, pen(ink, scale.em / 6, dashed=dashed), radius)
        elif shows_focus(self):
            draw_focus(painter, rim, radius)
        if offer and (box := self.on_offer):
            self._draw_offer(painter, offer, box)
        self._draw_remark(painter, self._scene)

    def _draw_offer(self, painter: QPainter, offer: Offer, box: QRectF) -> None:
        """Hatch where the item would lie, and mark what sticks out. A refused one is all there."""
        face = face_of(self._level, offer.item, None)
        scale = self._scale
        mouth = self.inside.right()
        refused = offer.prospect is Prospect.REFUSED
        within = QRectF(box.topLeft(), QPointF(min(box.right(), mouth), box.bottom()))
        ink = palette.ADVISED if offer.prospect is Prospect.HINTED else palette.FITS
        if refused and offer.spare < 0 and scale.is_true(face.kg):
            box = box.translated((1 - self._jolt.progress) * 2 * scale.em, 0)
            draw_block(painter, box, face, scale)
        elif within.width() > 0:
            ink = palette.CLASHES if offer.clashes else ink
            draw_hatched(painter, within, ink, crossed=offer.rival is not None)
        if offer.spare < 0:
            beyond = QRectF(mouth, box.top(), max(box.right() - mouth, 3), box.height())
            draw_excess(painter, beyond, theme().error, loud=offer.prospect is not Prospect.HELD)
        if face.badge and (offer.rival is not None or offer.completes):
            side = min(0.55 * box.height(), 0.8 * box.width())
            draw_badge(painter, square(box.center(), side), face.badge)

    def _draw_remark(self, painter: QPainter, scene: PackScene) -> None:
        """Write the weight and the remark after the bag, and after whatever sticks out of it.

        Where that leaves too little room, they go on a label that hides as little as it can.
        """
        look = theme()
        words, ink = remark_on(self._level, self._number, scene)
        weight = kg_of(scene.weight, self._traveller.capacity)
        bold = look.font(SMALL, bold=True)
        small = look.font(0.8, bold=ink == "error")
        rim = self.inside.right() + RIM * look.em
        offer = self.on_offer
        left = max(rim, offer.right() if offer else 0) + look.px(0.6)
        line = QRectF(left, self.inside.center().y(), self.backdrop.width() - left, look.px(1.15))
        needed = QFontMetricsF(small).horizontalAdvance(words) + 2
        if needed <= line.width() or not (scene.offer and scene.offer.spare < 0):
            draw_text(painter, line.translated(0, -line.height()), weight, bold, look.ink)
        else:
            line.moveTop(self.inside.bottom() - look.px(0.6))
            line.setLeft(max(rim - look.em, line.right() - needed - look.px(0.3)))
            draw_panel(
                painter, line.adjusted(-look.px(0.3), 0, 0, 0), look.background, pen(look.error), 4
            )
        draw_text(painter, line, words, small, colour(ink))
