"""How an item's card is drawn, in each of its forms."""

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPolygonF

from models.backpack.item import RARITIES
from models.backpack.wording import digits, kg, worth
from views.backpack.cards.item_icons import icon_for
from views.backpack.cards.shapes import FULL, MEDIUM, NARROW, SLIM, Form
from views.backpack.scene import Accent, CardFace
from views.look.icons import draw_icon
from views.look.painting import LEFT, RIGHT, draw_panel, draw_text, pen, square
from views.look.theme import BODY, LARGE, SMALL, colour, font_of, mix, theme

REQUIRED_ICON = "pin"
TINT = 0.08
"""How strongly an accent colours a card."""

_RARITY_INKS = ("muted", "accent", "gold")
_TINY, _SMALLEST, _CROSS, _MOST_GROWTH = 0.78, 0.74, 1.15, 1.8


def cross_box(box: QRectF, form: Form) -> QRectF:
    """Where a packed card has the cross that takes it out."""
    side = theme().em * (1.9 if form is FULL else 1.35)
    return QRectF(box.right() - side, box.bottom() - side, side, side)


def draw_cross(painter: QPainter, box: QRectF, form: Form, *, lit: bool) -> None:
    """Draw the cross on a card, ``lit`` under the pointer."""
    look, spot = theme(), cross_box(box, form)
    ink = look.hit if lit else look.muted
    icon = "close-circle" if lit else "close-circle-outline" if form is FULL else "close"
    draw_icon(painter, icon, square(spot.center(), look.em * (1.25 if form is FULL else 0.95)), ink)


class CardArt:
    """One drawing of one card. Its lengths are in ems, which grow a little on a large card."""

    def __init__(self, painter: QPainter, box: QRectF, form: Form, face: CardFace) -> None:
        """Draw this face in this box."""
        self._painter, self._box, self._form, self._face = painter, box, form, face
        growth = min(box.width() / form.width, box.height() / form.height) / theme().em
        self._em = theme().em * max(1.0, min(growth * 0.92, _MOST_GROWTH if form is FULL else 1.1))
        self._rank = RARITIES.index(face.rarity)
        self._ink = colour(_RARITY_INKS[self._rank])
        self._value, self._weight = worth(face.item.value), kg(face.item.weight)

    def draw(self, accent: Accent, *, lit: bool, packed: bool) -> None:
        """Draw it all: ``lit`` under the pointer, and with room for a cross if ``packed``."""
        look, (role, badge, _) = theme(), accent.value
        fill = mix(look.background, colour(role), TINT) if role else look.background
        edge = pen(self._ink if self._rank else mix(look.line, look.muted, 0.4), look.em / 12)
        if role:
            width = look.em / (12 if accent is Accent.MOVED else 5)
            edge = pen(colour(role), width, dashed=accent in (Accent.HINTED, Accent.DROPPED))
        elif accent is Accent.LATEST:
            edge = pen(self._ink, look.em / 6)
        draw_panel(self._painter, self._box, look.surface if lit else fill, edge, look.px(0.45))
        spare = _CROSS if packed else 0.0
        designs = {FULL: self._full, MEDIUM: self._medium, SLIM: self._slim}
        icon = designs.get(self._form, self._narrow)(spare)
        draw_icon(self._painter, icon_for(self._face.item.name), icon, self._ink)
        if badge:
            self._badge(icon, badge, colour(role))

    def _full(self, spare: float) -> QRectF:
        """The figures beside a large icon, the name, and the rarity. Returns the icon's box."""
        self._write(self._line(0.19, 3.0, 0.6), self._value, LARGE, bold=True, align=RIGHT)
        self._write(self._line(0.40, 3.0, 0.6), self._weight, SMALL * 1.05, align=RIGHT)
        self._name(self._line(0.64, 0.6, 0.4), bold=True)
        self._rarity(self._line(0.85, 0.6, 0.4 + spare))
        return self._icon_box(0.29, 0.55, 2.3)

    def _medium(self, spare: float) -> QRectF:
        """The name, the figures and the rarity, on a line each. Returns the icon's box."""
        self._name(self._line(0.2, 0.4, 0.25))
        self._figures(self._line(0.52, 1.85, 0.35))
        self._rarity(self._line(0.81, 0.4, 0.2 + spare))
        return self._icon_box(0.52, 0.3, 1.3)

    def _slim(self, spare: float) -> QRectF:
        """Two lines beside the icon, with the rarity under it. Returns the icon's box."""
        self._name(self._line(0.29, 1.9, 0.3))
        self._figures(self._line(0.72, 1.9, 0.3 + spare * 0.8))
        return self._icon_over_rarity(0.38, 0.8)

    def _narrow(self, spare: float) -> QRectF:
        """The name, if it has a line; the figures beside the icon. Returns the icon's box."""
        named = self._form is NARROW
        upper, lower = (0.5, 0.8) if named else (0.29, 0.72)
        value = self._line(lower, 1.9, 0.3 + spare * 0.8)
        if named:
            self._name(self._line(0.2, 0.35, 0.2))
        self._small_weight(self._line(upper, 1.9, 0.2), LEFT)
        self._write(value if named else self._pin(value), self._value, SMALL, bold=True)
        return self._icon_over_rarity(upper + 0.07, lower + 0.06)

    def _icon_over_rarity(self, icon: float, rarity: float) -> QRectF:
        """The diamonds, and a box above them for the icon, each a share of the way down."""
        size = self._em * 0.45
        self._diamonds(self._line(rarity, 1.0, 0).translated(-size * (self._rank + 1) / 2, 0), size)
        return self._icon_box(icon, 0.35, 1.3)

    def _name(self, line: QRectF, *, bold: bool = False) -> None:
        """The name, after the mark of a required item."""
        self._write(self._pin(line), self._face.item.name, SMALL, bold=bold)

    def _pin(self, line: QRectF) -> QRectF:
        """Mark a required item at the start of a line, and return the rest of the line."""
        if not self._face.item.required:
            return line
        spot = square(QPointF(line.left() + self._em * 0.35, line.center().y()), self._em * 1.05)
        draw_icon(self._painter, REQUIRED_ICON, spot, theme().hit)
        return line.adjusted(self._em * 0.85, 0, 0, 0)

    def _figures(self, line: QRectF) -> None:
        """The value on the left and the weight on the right, both smaller if room is short."""
        value, weight = self._font(BODY * 0.95, bold=True), self._font(SMALL)
        wide = _width(self._value, value)
        share = wide / (wide + _width(self._weight, weight) + self._em * 0.3)
        split = line.width() * share
        self._write(line.adjusted(0, 0, split - line.width(), 0), self._value, 0.95, bold=True)
        self._small_weight(line.adjusted(split + self._em * 0.2, 0, 0, 0), RIGHT)

    def _small_weight(self, line: QRectF, align: int) -> None:
        """The weight, which loses its unit before it loses a digit."""
        text = self._weight if self._fits(self._weight, line) else digits(self._face.item.weight)
        self._write(line, text, SMALL, align=align)

    def _fits(self, text: str, line: QRectF) -> bool:
        """Whether text fits on a line in the smallest type."""
        return _width(text, self._font(_SMALLEST)) <= line.width()

    def _rarity(self, line: QRectF) -> None:
        """One to three diamonds and the rarity's name; then "Required", if there is room."""
        font, size = self._font(_TINY), self._em * 0.52
        self._diamonds(line, size)
        line.setLeft(line.left() + size * (self._rank + 1.4))
        spare = line.width() - _width(self._face.rarity, font)
        if self._fits(self._face.rarity, line):
            self._write(line, self._face.rarity, _TINY, ink=self._ink)
        if self._face.item.required and spare > _width(" Required", font):
            draw_text(self._painter, line, "Required", font, theme().hit, RIGHT)

    def _diamonds(self, line: QRectF, size: float) -> None:
        """As many diamonds as the rarity's rank, from the start of the line."""
        self._painter.setPen(pen(self._ink, 0.1))
        self._painter.setBrush(self._ink)
        corners = ((-0.46, 0.0), (0.0, -0.55), (0.46, 0.0), (0.0, 0.55))
        diamond = QPolygonF([QPointF(x * size, y * size) for x, y in corners])
        for number in range(self._rank + 1):
            centre = line.left() + size * (number + 0.5)
            self._painter.drawPolygon(diamond.translated(centre, line.center().y()))

    def _badge(self, icon: QRectF, badge: str, ink: QColor) -> None:
        """The accent's sign: beside a large icon, or in place of a small one."""
        spot = icon
        if self._form is FULL:
            spot = square(
                icon.topRight() + QPointF(self._em * 0.3, self._em * 0.45), self._em * 1.3
            )
        fill = mix(theme().background, ink, TINT)
        draw_panel(self._painter, spot, fill, radius=self._em * 0.2)
        draw_icon(self._painter, badge, spot, ink)

    def _write(
        self,
        line: QRectF,
        text: str,
        size: float,
        *,
        bold: bool = False,
        align: int = LEFT,
        ink: QColor | None = None,
    ) -> None:
        """Write text that shrinks a little before it is cut."""
        needed = _width(text, self._font(size, bold=bold))
        if needed > line.width():
            size = max(size * line.width() / needed - 0.03, _SMALLEST)
        font = self._font(size, bold=bold)
        draw_text(self._painter, line, text, font, ink or theme().ink, align)

    def _line(self, down: float, left: float, right: float) -> QRectF:
        """A line of text, a share of the way down the card, between two margins."""
        box, em = self._box, self._em
        top = box.top() + box.height() * down - em / 2
        return QRectF(box.left() + left * em, top, box.width() - (left + right) * em, em)

    def _icon_box(self, down: float, left: float, side: float) -> QRectF:
        """A square, a share of the way down the card."""
        return square(
            self._line(down, left, 0).topLeft() + QPointF(side, 1) * self._em / 2, side * self._em
        )

    def _font(self, size: float, *, bold: bool = False) -> QFont:
        """Type at a size in this card's ems."""
        return font_of(self._em * size, bold=bold)


def _width(text: str, font: QFont) -> float:
    """How wide text is."""
    return QFontMetricsF(font).horizontalAdvance(text)
