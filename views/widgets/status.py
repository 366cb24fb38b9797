"""The line that says what to do now."""

from enum import Enum

from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QFont, QPaintEvent
from PyQt5.QtWidgets import QLabel, QSizePolicy

from views.look.icons import draw_icon
from views.look.painting import draw_panel, draw_paragraph, fits, is_cut, painting, set_tip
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
        """Size itself by the theme, whose em follows the window."""
        self.setFixedHeight(theme().px(2.7))

    @property
    def elided(self) -> bool:
        """Whether some of the message is out of sight."""
        return is_cut(self.text(), self._font(), self._text_box().size(), wrap=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        role, icon = self._tone.value
        box = self._text_box()
        with painting(self) as painter:
            draw_panel(painter, QRectF(self.rect()), mix(look.background, colour(role), TINT))
            if icon:
                beside = QRectF(look.px(1), 0, look.px(1.4), box.height())
                draw_icon(painter, icon, beside, colour(role))
            draw_paragraph(painter, box, self.text(), self._font(), look.ink)

    def _text_box(self) -> QRectF:
        _, icon = self._tone.value
        return QRectF(self.rect()).adjusted(theme().px(3 if icon else 1), 0, -theme().px(1), 0)

    def _font(self) -> QFont:
        large = theme().font(BODY, bold=True)
        has_room = fits(self.text(), large, self._text_box().size(), wrap=True)
        return large if has_room else theme().font(SMALL, bold=True)
