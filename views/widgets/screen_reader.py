"""What a screen reader needs of hand-painted widgets: a role, and news.

PyQt5 does not wrap QAccessible. So a widget gets its role from the Qt class that it extends, and
news is told as the description of the focused control, a change in which screen readers speak.
"""

from PyQt5 import sip
from PyQt5.QtCore import QObject, QSize, Qt, QTimer
from PyQt5.QtGui import QPixmap
from PyQt5.QtWidgets import QAbstractButton, QApplication, QLabel, QSizePolicy, QWidget


class PaintedImage(QLabel):
    """In place of QWidget, for a map or a picture. A screen reader calls it an image."""

    def __init__(self, spoken: str = "") -> None:
        """Hold a pixmap, which is never drawn, because that is how Qt tells an image from text."""
        super().__init__()
        self.setAccessibleName(spoken)
        self.setTextFormat(Qt.PlainText)
        blank = QPixmap(1, 1)
        blank.fill(Qt.transparent)
        self.setPixmap(blank)

    def minimumSizeHint(self) -> QSize:
        return QSize()


class PaintedControl(QAbstractButton):
    """In place of QWidget, for a board on which Space acts at a cursor. It is called a button.

    Its accessible name should follow the cursor. A screen reader's Press emits ``clicked``.
    """

    def __init__(self, spoken: str = "") -> None:
        super().__init__()
        self.setAccessibleName(spoken)
        self.setSizePolicy(QSizePolicy.Preferred, QSizePolicy.Preferred)


def announce(source: QWidget, news: str) -> None:
    """Have a screen reader say something, if ``source`` is on show once the move is over."""
    window = source.window()
    announcer = window.findChild(_Announcer, options=Qt.FindDirectChildrenOnly)
    (announcer or _Announcer(window)).add(source, news)


def forget_news(window: QWidget) -> None:
    """The player has acted. Until then news is kept, lest the next cut it off unheard."""
    if announcer := window.findChild(_Announcer, options=Qt.FindDirectChildrenOnly):
        announcer.forget()


class _Announcer(QObject):
    """Waits until the focus has settled, and lends the news to the control that has it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._news: dict[QWidget, str] = {}
        self._lent: tuple[QWidget, str, str] | None = None
        """The control, the news that it bears, and its own description."""
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._tell)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._take_back)

    def add(self, source: QWidget, news: str) -> None:
        """Keep the latest news from each source."""
        self._news[source] = news
        self._soon.start()

    def forget(self) -> None:
        """Drop the news that has been told."""
        if not self._soon.isActive():
            self._news = {}

    def _tell(self) -> None:
        """Say all that has gathered, as one."""
        news = " ".join(text for source, text in self._news.items() if text and _on_show(source))
        if news and (focused := self._window.focusWidget()):
            own = focused.accessibleDescription()
            if self._lent and self._lent[:2] == (focused, own):
                own = self._lent[2]
            self._lent = (focused, news, own)
            focused.setAccessibleDescription(news)

    def _take_back(self, _old: QWidget | None, focused: QWidget | None) -> None:
        if self._lent and self._lent[0] is not focused:
            control, news, own = self._lent
            self._lent = None
            if not sip.isdeleted(control) and control.accessibleDescription() == news:
                control.setAccessibleDescription(own)


def _on_show(widget: QWidget) -> bool:
    return not sip.isdeleted(widget) and widget.isVisible()
