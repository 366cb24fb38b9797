"""The value carried, against the marks for the stars."""

from decimal import Decimal
from itertools import pairwise

from PyQt5.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PyQt5.QtGui import QBrush, QFontMetricsF, QPainter, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from models.backpack.wording import signed, worth
from views.backpack.art import palette
from views.backpack.scene import GaugeScene
from views.look.icons import draw_icon
from views.look.motion import Motion
from views.look.painting import CENTRE, draw_panel, draw_text, inset, painting, pen, square
from views.look.theme import SMALL, TITLE, faded, theme
from views.widgets.picture import draw_gauge

_STOPS = (0.0, 0.6, 0.83, 1.0)
"""Where nothing and each star are along the bar. The last few per cent get room to be seen."""


def share_of(value: Decimal, marks: tuple[Decimal, ...]) -> float:
    """How far along the bar a value reaches."""
    steps = pairwise((Decimal(0), *marks))
    for (low, high), (start, end) in zip(steps, pairwise(_STOPS), strict=False):
        if value < high:
            return start + (end - start) * float((value - low) / (high - low))
    return 1.0 if marks else 0.0


class ValueGauge(QWidget):
    """A figure and a bar. What the item in hand would add or take away is hatched."""

    def __init__(self) -> None:
        """Start empty."""
        super().__init__()
        self.setObjectName("gauge")
        self.scene = GaugeScene()
        self._from = 0.0
        self._glide = Motion(self, 300)
        self._flash = Motion(self, 900)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Fixed)

    def show_scene(self, scene: GaugeScene) -> None:
        """Glide to a value, and flash if it has just become the best."""
        if scene == self.scene:
            return
        shown, before, self.scene = self._share, self.scene, scene
        if scene[:2] != before[:2]:
            self._from = shown
            self._glide.play()
        if scene.at_best and not before.at_best:
            self._flash.play()
        said = [f"Value carried: {worth(scene.value)}", scene.note]
        if scene.marks:
            said.append("One star at {}, two at {}, three at {}".format(*map(worth, scene.marks)))
        self.setAccessibleName(". ".join(filter(None, said)))
        self.update()

    def sizeHint(self) -> QSize:
        """As high as a button with its margins, so that no other bar moves the board."""
        look = theme()
        return QSize(look.px(30), look.px(2.3) + 2 * look.px(0.6))

    @property
    def _share(self) -> float:
        """How much of the bar is filled just now."""
        share = share_of(self.scene.value, self.scene.marks)
        return self._from + (share - self._from) * self._glide.progress

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the figures, the bar and the marks."""
        look, scene, middle = theme(), self.scene, self.height() / 2
        large, small = look.font(TITLE, bold=True), look.font(bold=True)
        longest = worth(max((scene.value, *scene.marks)))
        value = QRectF(
            look.px(2.9), 0, QFontMetricsF(large).horizontalAdvance(longest) + 4, 2 * middle
        )
        left = value.right() + QFontMetricsF(small).horizontalAdvance(f" +{longest}  ")
        bar = QRectF(left, middle - look.px(0.25), self.width() - left - look.px(2.4), look.px(0.7))
        with painting(self) as painter:
            chest = square(QPointF(look.px(1.6), middle), look.px(1.8))
            draw_icon(painter, "treasure-chest", chest, look.gold)
            draw_text(
                painter, value, worth(scene.value), large, look.gold if scene.at_best else look.ink
            )
            if scene.gain:
                gain = QRectF(value.right() + look.px(0.2), 0, left - value.right(), 2 * middle)
                ink = look.good if scene.gain > 0 else look.hit
                draw_text(painter, gain, signed(scene.gain), small, ink)
            self._draw_bar(painter, bar)
            note = QRectF(
                left, look.px(0.2), bar.width() * (0.55 if scene.marks else 1), look.px(1.2)
            )
            draw_text(painter, note, scene.note, look.font(SMALL), look.muted)
            for stars, mark in enumerate(scene.marks, 1):
                self._draw_mark(painter, bar, stars, mark)

    def _draw_bar(self, painter: QPainter, bar: QRectF) -> None:
        """The track, the value, and the change on offer."""
        look, scene, radius = theme(), self.scene, bar.height() / 2
        if scene.at_best:
            glow = look.em * (0.2 + 0.5 * (1 - self._flash.progress))
            draw_panel(
                painter, inset(bar, -glow), faded(palette.ADVISED, 0.35), radius=radius + glow
            )
        draw_panel(painter, bar, look.background, pen(look.line), radius)
        would_be = share_of(scene.value + scene.gain, scene.marks)
        if scene.gain:
            ink, reach = look.good if scene.gain > 0 else look.hit, max(would_be, self._share)
            painter.setPen(pen(ink))
            painter.setBrush(QBrush(ink, Qt.BDiagPattern))
            hatched = QRectF(
                bar.left(), bar.top(), max(bar.width() * reach, 2 * radius), 2 * radius
            )
            painter.drawRoundedRect(inset(hatched, 0.5), radius, radius)
        share = min(would_be, self._share) if scene.gain < 0 else self._share
        draw_gauge(painter, bar, share, palette.FINISHES[-1].foot, None)

    def _draw_mark(self, painter: QPainter, bar: QRectF, stars: int, mark: Decimal) -> None:
        """A tick with its stars over it and its value under it. Stars fill once it is reached."""
        look, scene = theme(), self.scene
        x, reached = bar.left() + bar.width() * _STOPS[stars], scene.value >= mark
        painter.setPen(pen(look.ink, look.em / 9))
        painter.drawLine(QLineF(x, bar.top() - look.em / 8, x, bar.bottom() + look.em / 8))
        side = look.em * (1.05 + (0.5 * (1 - self._flash.progress) if stars == 3 else 0))
        for star in range(stars):
            spot = square(QPointF(x + (star - (stars - 1) / 2) * side * 0.9, look.px(0.8)), side)
            if star >= scene.most_stars:
                draw_icon(painter, "close", spot, look.muted)
            else:
                draw_icon(painter, "star" if reached else "star-outline", spot, look.gold)
        under = QRectF(x - look.px(2.4), bar.bottom() + look.px(0.1), look.px(4.8), look.px(1.05))
        font = look.font(0.8, bold=reached)
        draw_text(painter, under, worth(mark), font, look.ink if reached else look.muted, CENTRE)
