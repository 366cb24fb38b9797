"""The line that says what to do now."""

from enum import Enum

from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QFontMetricsF, QPaintEvent
from PyQt5.QtWidgets import QLabel, QSizePolicy

from views.look.icons import draw_icon
from views.look.painting import LEFT, draw_panel, painting, set_tip
from views.look.theme import BODY, SMALL, Themed, colour, mix, theme
from views.widgets.screen_reader import announce

_LONG = 140
TINT = 0.12
"""How strongly a tone colours the strip behind the text."""


class Tone(Enum):
    """The mood of a message: a colour of the theme, and an icon that says the same."""

    PLAIN = ("accent", "")
    HINT = ("gold", "lightbulb-on")
    REFUSAL = ("error", "alert-circle")
    WON = ("good", "trophy")
    LOST = ("error", "flag")


class StatusLine(QLabel, Themed):
    """A strip of fixed height, so that the board under it never jumps."""

    def __init__(self) -> None:
        super().__init__()
        self._tone = Tone.PLAIN
        self.setObjectName("status")
        self.setTextFormat(Qt.PlainText)
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Fixed)
        self.restyle()

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        """Show a message, and pass it to screen readers."""
        self._tone = tone
        self.setText(text)
        self.setAccessibleName(text)
        set_tip(self, text if len(text) > _LONG else "")
        announce(self, text)
        self.update()

    def restyle(self) -> None:
        """Follow the em."""
        self.setFixedHeight(theme().px(2.7))

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        role, icon = self._tone.value
        box = QRectF(self.rect())
        with painting(self) as painter:
            draw_panel(painter, box, mix(look.background, colour(role), TINT))
            box.adjust(look.px(1), 0, -look.px(1), 0)
            if icon:
                draw_icon(
                    painter, icon, QRectF(box.left(), 0, look.px(1.4), box.height()), colour(role)
                )
                box.setLeft(box.left() + look.px(2))
            font = look.font(BODY, bold=True)
            needed = QFontMetricsF(font).boundingRect(box, Qt.TextWordWrap, self.text())
            if needed.height() > box.height():
                font = look.font(SMALL, bold=True)
            text = QFontMetricsF(font).elidedText(self.text(), Qt.ElideRight, box.width() * 1.85)
            painter.setFont(font)
            painter.setPen(look.ink)
            painter.drawText(box, LEFT | Qt.TextWordWrap, text)
