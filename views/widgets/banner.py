"""Messages that do not belong to the game: a strip across the window, or a floating card."""

from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QMouseEvent, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from models.words import plural, tr
from views.look.painting import draw_panel, painting, pen, set_tip
from views.look.theme import SMALL, colour, mix, theme
from views.widgets.boxes import row
from views.widgets.buttons import Button
from views.widgets.label import Label
from views.widgets.picture import Icon
from views.widgets.screen_reader import announce
from views.widgets.status import TINT

_MOST_LINES = 4
_WIDEST, _ON_STATUS, _UNDER_STATUS = 0.7, 3.9, 6.9
"""A notice's greatest share of the window's width, and its two heights, in ems."""


class Banner(QWidget):
    """A message that stays until it is dismissed or withdrawn. It covers nothing."""

    def __init__(self, name: str) -> None:
        """Start hidden. ``name`` is the object name of its text."""
        super().__init__()
        self._role = "error"
        self._message = ""
        self._icon = Icon("alert")
        self.text = Label(size=SMALL, wrap=True)
        self.text.setObjectName(name)
        self.dismiss = Button(icon="close", name=f"dismiss_{name}", spoken=tr("Dismiss"), bare=True)
        self.dismiss.setFocusPolicy(Qt.TabFocus)
        self.dismiss.activated.connect(self.hide)
        self.setLayout(row(Label(), self._icon, (self.text, 1), self.dismiss, pad=0.15))
        self.setSizePolicy(QSizePolicy.Preferred, QSizePolicy.Maximum)
        self.hide()

    @property
    def lines(self) -> list[str]:
        """The whole message that is on show, if there is one."""
        return [] if self.isHidden() else self._message.splitlines()

    def say(self, message: str, *, bad: bool = True) -> None:
        """Show a message, or hide for an empty one. Lines past the first few go in the tooltip."""
        lines = message.splitlines()
        if lines == self.lines:
            return
        if len(lines) > _MOST_LINES:
            more = len(lines) - _MOST_LINES + 1
            rest = plural(
                more, "… and {count} more (point here)", "… and {count} more (point here)"
            )
            lines[_MOST_LINES - 1 :] = [rest]
        self._role = "error" if bad else "good"
        self._icon.show_icon("alert" if bad else "check-circle", self._role)
        self.text.setText("\n".join(lines))
        self._message = message
        self.setAccessibleName(message)
        set_tip(self, message)
        self.setVisible(bool(message))
        announce(self, message)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), mix(theme().background, colour(self._role), TINT))


class Notice(Banner):
    """A message that floats over the page, so that nothing moves for it.

    A confirmation is brief, and lies on the end of the status line. A warning leaves that line
    clear, and so does praise, which comes with a verdict.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._on_status = False

    def say(self, message: str, *, bad: bool = True, praise: bool = False) -> None:
        """Show a message, or hide for an empty one."""
        self._on_status = not (bad or praise)
        super().say(message, bad=bad)
        self.place()
        self.raise_()

    def withdraw_good_news(self) -> None:
        """Hide a mere confirmation. A warning stays until it is dismissed."""
        if self._role == "good":
            self.hide()

    def place(self) -> None:
        """Be as wide as the text, within limits, and as high as it then needs."""
        look = theme()
        window = self.window()
        lines = self.text.text().splitlines()
        words = max(map(self.text.fontMetrics().horizontalAdvance, lines), default=0)
        width = min(words + look.px(6.5), round(window.width() * _WIDEST))
        height = max(self.heightForWidth(width), look.px(2.7))
        if self._on_status:
            self.setGeometry(
                window.width() - width - look.px(1), look.px(_ON_STATUS), width, height
            )
        else:
            self.setGeometry((window.width() - width) // 2, look.px(_UNDER_STATUS), width, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = colour(self._role)
        with painting(self) as painter:
            fill = mix(theme().surface, ink, TINT)
            draw_panel(painter, QRectF(self.rect()), fill, pen(ink, theme().em / 9))
