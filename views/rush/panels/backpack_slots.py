"""The backpack and its six slots, where the four things are outlined until they are found."""

from collections.abc import Mapping

from PyQt5.QtCore import QRectF, QSize, pyqtSignal
from PyQt5.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy

from models.rush.rules.campus import SLOTS, missing
from models.rush.rules.moves import Drop
from models.rush.rules.position import Position
from models.rush.rules.wording import in_words, item_name
from models.words import plural, tr
from views.look.motion import Motion
from views.look.painting import CENTRE, RIGHT, draw_panel, draw_text, inset, painting, pen, square
from views.look.sprites import stamp
from views.look.theme import SMALL, colour, theme
from views.rush.art.legend import Legend
from views.rush.art.palette import paint
from views.rush.art.things import draw_outline, draw_thing
from views.rush.panels.item_button import ButtonFace, ItemButton
from views.widgets.boxes import Group, column, row

KEYS = "QWERTY"
_NAME_SIZE = 0.72
_HANDLE, _FLAP, _SEAM = 0.6, 2.0, 0.8
"""In ems: the height of the handle, that of the flap with the title, and the margin."""


class Slot(ItemButton):
    """A pocket: with a thing in it, with the outline of one still to find, or bare."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.wanted = ""
        self.arrival = Motion(self, 260)
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Preferred)

    def sizeHint(self) -> QSize:
        """Room for a thing and its name."""
        return theme().size(4, 4.2)

    def minimumSizeHint(self) -> QSize:
        return theme().size(2.4, 2.6)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the pocket and what is in it."""
        look = theme()
        item = self.face.item
        alert = self.face.alert
        edge = pen(colour(alert), look.em / 4) if alert else None
        draw_panel(painter, box, self.touched(paint("white" if item else "pocket")), edge)
        name = QRectF(box.left(), box.bottom() - look.px(1.15), box.width(), look.px(1))
        above = box.adjusted(0, look.px(0.2), 0, -name.height() - look.px(0.1))
        place = square(above.center(), min(above.height(), look.px(2.6)))
        font = look.font(_NAME_SIZE)
        if item:
            swell = place.width() * 0.3 * (1 - self.arrival.progress)
            draw_thing(painter, inset(place, -swell), item, self.face.legend)
            draw_text(painter, name, item_name(item), font, paint("outline"), CENTRE)
        elif self.wanted:
            draw_outline(painter, place, self.wanted)
            draw_text(painter, name, item_name(self.wanted), font, paint("white"), CENTRE)


class BackpackSlots(Group):
    """A click on a slot drops what is in it."""

    drop_wanted = pyqtSignal(str)

    def __init__(self) -> None:
        self._slots = [Slot(key) for key in KEYS]
        self._caption = ""
        rows = (row(*((slot, 1) for slot in self._slots[n : n + 3]), gap=0.4) for n in (0, 3))
        super().__init__(column(*rows, gap=0.4))
        self.setObjectName("backpack")
        for slot in self._slots:
            slot.activated.connect(lambda slot=slot: self.drop_wanted.emit(slot.face.item))

    def restyle(self) -> None:
        """Leave room for the handle, the flap and the seams."""
        seam = theme().px(_SEAM)
        self.setContentsMargins(seam, theme().px(_HANDLE + _FLAP), seam, seam)

    def show_backpack(
        self, position: Position, legend: Legend, alerts: Mapping[str, str], *, live: bool
    ) -> None:
        """Show what is carried. A second pencil's button is named ``drop_pencil 2``."""
        lacking = iter(missing(position.backpack))
        places = position.slots
        for number, (slot, item) in enumerate(zip(self._slots, places, strict=True)):
            slot.wanted = "" if item else next(lacking, "")
            face = ButtonFace()
            if item:
                copy = places[: number + 1].count(item)
                name = f"drop_{item}" if copy == 1 else f"drop_{item} {copy}"
                alert = alerts.get(item, "") if copy == 1 else ""
                face = ButtonFace(item, name, in_words(Drop(item)), legend, alert=alert)
            elif slot.wanted:
                face = ButtonFace(
                    "",
                    f"need_{slot.wanted}",
                    tr("The {item}: still to find", item=item_name(slot.wanted)),
                )
            if item and item != slot.face.item:
                slot.arrival.play()
            slot.show_face(face, live=live)
        fullness = tr("{used} of {slots}", used=len(position.backpack), slots=SLOTS)
        self.setAccessibleName(tr("Backpack, {fullness}", fullness=fullness))
        caption = _caption(position) if live else ""
        if caption != self._caption:
            self._caption = caption
            self.update(0, 0, self.width(), self.contentsMargins().top())

    def press(self, number: int) -> None:
        """Press one slot, counted from 0."""
        self._slots[number].click()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        flap = QRectF(
            look.px(1.2), look.px(_HANDLE + 0.2), self.width() - look.px(2.4), look.px(1.8)
        )
        with painting(self) as painter:
            stamp(painter, QRectF(self.rect()), "backpack", _draw_bag)
            title = tr("Backpack")
            bold = look.font(bold=True)
            draw_text(painter, flap, title, bold, paint("outline"))
            flap.setLeft(flap.left() + QFontMetricsF(bold).horizontalAdvance(title))
            draw_text(painter, flap, self._caption, look.font(SMALL), paint("outline"), RIGHT)


def _caption(position: Position) -> str:
    """What the pockets show, or what a click on one does."""
    if position.full:
        return tr("full: click to drop")
    if lacking := missing(position.backpack):
        return plural(len(lacking), "{count} still to find", "{count} still to find")
    return tr("click to drop")


def _draw_bag(painter: QPainter, box: QRectF) -> None:
    look = theme()
    bag = box.adjusted(0, look.px(_HANDLE), 0, 0)
    handle = QRectF(bag.center().x() - look.px(2.4), 0, look.px(4.8), look.px(3 * _HANDLE))
    draw_panel(painter, handle, None, pen(paint("pocket"), look.em / 3.2), look.px(0.8))
    draw_panel(painter, bag, paint("bag"), pen(paint("pocket"), look.em / 7), look.px(1.5))
    stitches = pen(paint("pocket"), look.em / 14, dashed=True)
    draw_panel(painter, inset(bag, look.px(0.35)), None, stitches, look.px(1.2))
