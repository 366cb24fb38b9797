"""A button that stands for an item, and the places that such buttons keep."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PyQt5.QtCore import QRectF, QSize, Qt
from PyQt5.QtGui import QMouseEvent, QPainter
from PyQt5.QtWidgets import QSizePolicy

from models.words import tr
from views.look.icons import draw_icon
from views.look.painting import CENTRE, draw_panel, draw_text, inset, pen, set_tip
from views.look.theme import BODY, SMALL, colour, mix, theme
from views.rush.art.legend import Legend
from views.rush.art.things import draw_thing
from views.widgets.buttons import Pressable


def keep_places(places: Sequence[str], items: Sequence[str]) -> list[str]:
    """The items, each where it was before. One that has gone leaves a gap for the next to fill.

    Nothing slides under the pointer, so a double click cannot catch a second item.
    """
    waiting = Counter(items)
    kept = []
    for item in places:
        kept.append(item if waiting[item] > 0 else "")
        waiting[item] -= 1
    new = list(waiting.elements())
    return [item or (new.pop(0) if new else "") for item in kept] + new


class ButtonFace(NamedTuple):
    """What a button shows, and its two names. ``alert`` is the colour of a mark on it.

    An ``icon`` in that colour takes the place of the item's own picture.
    """

    item: str = ""
    name: str = ""
    spoken: str = ""
    legend: Legend = Legend()
    words: str = ""
    alert: str = ""
    icon: str = ""


class ItemButton(Pressable):
    """A picture and some words. Without an item, an empty place."""

    def __init__(self, key: str) -> None:
        super().__init__(spoken=tr("Empty place"))
        self.face = ButtonFace()
        self._key = key
        self.setEnabled(False)
        self.setFocusPolicy(Qt.TabFocus)
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Fixed)

    def show_face(self, face: ButtonFace, *, live: bool) -> None:
        """Stand for an item, which can be pressed if the game is live."""
        self.setEnabled(live and bool(face.item))
        if face != self.face:
            self.face = face
            self.setObjectName(face.name)
            self.setAccessibleName(face.spoken or tr("Empty place"))
            set_tip(
                self, f"{face.spoken} ({self._key})" if face.item and self._key else face.spoken
            )
            self.update()

    def sizeHint(self) -> QSize:
        """A square, which the layout may widen."""
        return theme().size(2.4, 2.4)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click is too quick for a warning to have been read."""
        if self.face.alert != "error":
            super().mouseDoubleClickEvent(event)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the panel, the icon, the words and the key; or the outline of an empty place."""
        look = theme()
        face = self.face
        if not face.item:
            edge = pen(mix(look.line, look.muted, 0.4), dashed=True)
            draw_panel(painter, inset(box, 0.5), None, edge, look.px(0.45))
            draw_text(painter, box, face.words, look.font(SMALL), look.muted, CENTRE)
            return
        fill = look.background
        edge = pen(look.line)
        if face.alert:
            ink = colour(face.alert)
            fill = mix(look.surface, ink, 0.1)
            edge = pen(ink, look.em / 6)
        draw_panel(painter, inset(box, 0.5), self.touched(fill), edge, look.px(0.45))
        icon = QRectF(box.left() + look.px(0.35), box.top(), look.px(1.55), box.height())
        if face.icon:
            draw_icon(painter, face.icon, inset(icon, look.px(0.12)), colour(face.alert))
        else:
            draw_thing(painter, icon, face.item, face.legend)
        font = look.font(BODY if box.width() > look.px(12) else SMALL)
        draw_text(
            painter, box.adjusted(look.px(2.1), 0, -look.px(0.3), 0), face.words, font, look.ink
        )
