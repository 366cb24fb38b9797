"""A bar with a mark for each number of stars."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PyQt5.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PyQt5.QtGui import QBrush, QPainter, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from models.play.play import MOST_STARS
from views.look.icons import draw_icon
from views.look.motion import Motion
from views.look.painting import (
    CENTRE,
    draw_panel,
    draw_star,
    draw_text,
    inset,
    painting,
    pen,
    square,
)
from views.look.theme import CHALKBOARD, SMALL, colour, faded, theme
from views.widgets.picture import draw_gauge


class StarMark(NamedTuple):
    """So many stars over a tick, a share of the way along the bar, with a figure under it."""

    share: float
    stars: int
    figure: str
    lit: bool


class StarScene(NamedTuple):
    """How full the bar is, from 0 to 1, and its marks."""

    share: float = 0.0
    marks: tuple[StarMark, ...] = ()
    would_be: float | None = None
    """Where the move on offer would take the bar. The difference is hatched."""
    note: str = ""
    """A few words over the bar, before its first mark."""
    most_stars: int = MOST_STARS
    """Any more are crossed out."""
    glowing: bool = False
    ink: str = "gold"
    """The colour of the theme that fills the bar."""


def share_along(value: float, marks: Sequence[float], stops: Sequence[float]) -> float:
    """How far a value reaches along a bar on which 0 and each mark stand at these stops."""
    for (low, high), (start, end) in zip(pairwise((0, *marks)), pairwise(stops), strict=False):
        if value < high:
            return start + (end - start) * (value - low) / (high - low)
    return 1.0 if marks else 0.0


class StarGauge(QWidget):
    """The bar glides to each new share, and flashes when it begins to glow."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("gauge")
        self.stars = StarScene()
        self.indent = 0.0
        """The pixels left free before the bar, for whatever a subclass draws there."""
        self._from = 0.0
        self._glide = Motion(self, 300)
        self._flash = Motion(self, 900)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Fixed)

    def show_stars(self, scene: StarScene, spoken: str) -> None:
        """Show a scene, which a screen reader gives in these words."""
        shown = self._share
        before = self.stars
        self.stars = scene
        if scene.share != before.share:
            self._from = shown if scene.marks and before.marks else scene.share
            self._glide.play()
        if scene.glowing and not before.glowing:
            self._flash.play()
        self.setAccessibleName(spoken)
        self.update()

    def sizeHint(self) -> QSize:
        """As high as a button with its margins, so that no other bar moves the board."""
        look = theme()
        return QSize(look.px(12), look.px(2.3) + 2 * look.px(0.6))

    @property
    def _share(self) -> float:
        return self._from + (self.stars.share - self._from) * self._glide.progress

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        scene = self.stars
        top = self.height() / 2 - look.px(0.25)
        width = self.width() - self.indent - look.px(2)
        bar = QRectF(self.indent, top, width, look.px(0.7))
        free = min((mark.share * width - look.px(1.5) for mark in scene.marks), default=width)
        with painting(self) as painter:
            self._draw_bar(painter, bar)
            note = QRectF(bar.left(), look.px(0.2), max(free, 0), look.px(1.2))
            draw_text(painter, note, scene.note, look.font(SMALL), look.muted)
            for mark in scene.marks:
                self._draw_mark(painter, bar, mark)

    def _draw_bar(self, painter: QPainter, bar: QRectF) -> None:
        look = theme()
        scene = self.stars
        radius = bar.height() / 2
        share = self._share
        if scene.glowing:
            glow = look.em * (0.2 + 0.5 * (1 - self._flash.progress))
            halo = faded(CHALKBOARD.gold, 0.35)
            draw_panel(painter, inset(bar, -glow), halo, radius=radius + glow)
        draw_panel(painter, bar, look.background, pen(look.line), radius)
        if scene.would_be is not None:
            ink = look.good if scene.would_be >= scene.share else look.error
            reach = max(bar.width() * max(scene.would_be, share), bar.height())
            painter.setPen(pen(ink))
            painter.setBrush(QBrush(ink, Qt.BDiagPattern))
            hatched = QRectF(bar.left(), bar.top(), reach, bar.height())
            painter.drawRoundedRect(inset(hatched, 0.5), radius, radius)
            share = min(scene.would_be, share)
        draw_gauge(painter, bar, share, colour(scene.ink), None)

    def _draw_mark(self, painter: QPainter, bar: QRectF, mark: StarMark) -> None:
        look = theme()
        x = bar.left() + bar.width() * mark.share
        painter.setPen(pen(look.ink, look.em / 9))
        painter.drawLine(QLineF(x, bar.top() - look.em / 8, x, bar.bottom() + look.em / 8))
        side = look.em * (1.05 + (0.5 * (1 - self._flash.progress) if mark.stars == 3 else 0))
        for star in range(mark.stars):
            along = (star - (mark.stars - 1) / 2) * side * 0.9
            spot = square(QPointF(x + along, bar.top() - look.px(0.7)), side)
            if star >= self.stars.most_stars:
                draw_icon(painter, "close", spot, look.muted)
            elif mark.lit:
                draw_star(painter, spot)
            else:
                draw_icon(painter, "star-outline", spot, look.gold)
        under = QRectF(x - look.px(2), bar.bottom() + look.px(0.1), look.px(4), look.px(1.05))
        font = look.font(0.8, bold=mark.lit)
        ink = look.ink if mark.lit else look.muted
        draw_text(painter, under, mark.figure, font, ink, CENTRE)
