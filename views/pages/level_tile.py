"""One level in a list of them."""

from PyQt5.QtCore import QEvent, QPointF, QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QFocusEvent, QPainter
from PyQt5.QtWidgets import QSizePolicy

from models.play.campaign import CampaignLevel
from models.play.play import stars_in_words
from models.words import tr
from views.look.icons import draw_icon
from views.look.painting import (
    draw_panel,
    draw_paragraph,
    draw_stars,
    draw_text,
    inset,
    keyboard_in_use,
    pen,
    square,
)
from views.look.sprites import stamp
from views.look.theme import theme
from views.widgets.buttons import Pressable
from views.widgets.picture import Drawing


class LevelTile(Pressable):
    """A small picture of a level, over its number, stars and name."""

    considered = pyqtSignal()
    """The pointer or the keyboard cursor has come onto it."""

    def __init__(self, number: int, level: CampaignLevel, picture: Drawing) -> None:
        """Stand for a level, numbered from 1."""
        super().__init__(f"level_{number}")
        self.level = level
        self._number = number
        self._picture = picture
        self._stars = 0
        self._begun = False
        self.up_next = False
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Fixed)

    def show_stars(self, stars: int, *, begun: bool, up_next: bool) -> None:
        """Show its stars, whether a game of it waits, and whether it is the one to play next."""
        self._stars = stars
        self._begun = begun
        self.up_next = up_next
        spoken = [self.level.title, stars_in_words(stars)]
        self.setAccessibleName(
            ", ".join([*spoken, *[tr("begun")] * begun, *[tr("next")] * up_next])
        )
        self.update()

    def sizeHint(self) -> QSize:
        """Room for the picture, the number and the name."""
        return theme().size(6, 7.9)

    def enterEvent(self, event: QEvent) -> None:
        self.considered.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if keyboard_in_use(self):
            self.considered.emit()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the picture, the words, and a badge if it is begun or next."""
        look = theme()
        edge = pen(look.accent, look.em / 5) if self.up_next else pen(look.line)
        draw_panel(painter, box, self.touched(look.surface), edge)
        box = inset(box, look.px(0.35))
        picture = QRectF(box.adjusted(0, 0, 0, -look.px(3.05)).toRect())
        stamp(painter, picture, f"level {self.level.id}", self._picture)
        line = QRectF(box.left() + 2, picture.bottom() + 1, box.width() - 4, look.px(1.3))
        draw_text(painter, line, str(self._number), look.font(bold=True), look.ink)
        draw_stars(painter, line.adjusted(line.width() - look.px(3.1), 0, 0, 0), self._stars)
        name = QRectF(line.left(), line.bottom() - 1, line.width(), look.px(2))
        draw_paragraph(painter, name, self.level.name, look.font(0.78), look.muted, Qt.AlignTop)
        if self.level.warnings:
            draw_icon(
                painter,
                "alert",
                square(line.center() - QPointF(look.px(1), 0), look.px(1.2)),
                look.error,
            )
        if self._begun or self.up_next:
            badge = square(inset(picture, look.px(0.7)).topRight(), look.px(1.6))
            draw_panel(painter, badge, look.accent, pen(look.surface, look.em / 9), badge.width())
            icon = "pause" if self._begun else "play"
            draw_icon(painter, icon, inset(badge, look.px(0.25)), look.background)
