"""The one window: a trail of pages, with banners above them and a notice over them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast

from PyQt5.QtCore import QEvent, QObject, QSize, Qt, pyqtSignal
from PyQt5.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFontDatabase,
    QFontInfo,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QShowEvent,
)
from PyQt5.QtWidgets import QApplication, QMainWindow

from views.look.style import apply_theme, restyle_all
from views.look.theme import PAPER, Theme, theme
from views.pages.page import Screen
from views.widgets.banner import Banner, Notice
from views.widgets.boxes import Group, column
from views.widgets.keys import FULL_SCREEN, as_latin, bind_keys
from views.widgets.screen_reader import forget_news

SMALLEST = QSize(880, 480)
"""Fits a screen of 1366 by 768 at a scale of 1.5."""

_USUAL_EMS = QSize(80, 52)


class Window(QMainWindow):
    """Shows one page at a time, and remembers the way back."""

    file_dropped = pyqtSignal(str)
    open_wanted = pyqtSignal()
    folder_wanted = pyqtSignal()
    calendar_wanted = pyqtSignal(str)
    """With the name of a game."""
    activated = pyqtSignal()
    minimised = pyqtSignal(bool)
    closing = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self._trail: list[Screen] = []
        self._system_em = QFontInfo(QFontDatabase.systemFont(QFontDatabase.GeneralFont)).pixelSize()
        self._look = PAPER
        self.may_close: Callable[[], bool] = lambda: True
        self._in_force: Theme | None = None
        self.trouble = Banner("trouble")
        """Says that games are not being saved, for as long as that is so."""
        self.damage = Banner("damage")
        """Tells of a damaged store or an unexpected exception, until it is dismissed."""
        self.notice = Notice("notice")
        """Says anything else, until the player moves on."""
        self._column = column(self.trouble, self.damage, gap=0)
        self.setCentralWidget(Group(self._column))
        self.notice.setParent(self)
        self.notice.hide()
        self.setWindowTitle("Recess")
        self.setMinimumSize(SMALLEST)
        self.setAcceptDrops(True)
        usual = _USUAL_EMS * max(self._system_em, theme().em)
        self.resize(usual.boundedTo(self.screen().availableSize() * 0.92))
        bind_keys(self, self.open_wanted.emit, QKeySequence.Open)
        bind_keys(self, self.close, QKeySequence.Quit, "Ctrl+Q")
        bind_keys(self, self._toggle_full_screen, FULL_SCREEN, QKeySequence.FullScreen)
        bind_keys(self, self._escape, "Esc")

    @property
    def page(self) -> Screen:
        """The page on show."""
        return self._trail[-1]

    def show_page(self, page: Screen) -> None:
        """Go to a page. Back leads to the one that is on show now."""
        if page.parent() is None:
            if page.built_in != theme():
                restyle_all(page)
            page.hide()
            self._column.add((page, 1))
            page.back_wanted.connect(self.go_back)
        self._follow([*(other for other in self._trail if other is not page), page])

    def go_back(self) -> None:
        """Return to the page before, if there is one."""
        if len(self._trail) > 1:
            self._follow(self._trail[:-1])

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Show the wait cursor during work that, on a huge level, takes seconds."""
        self.setCursor(Qt.WaitCursor)
        try:
            yield
        finally:
            self.unsetCursor()

    def set_theme(self, look: Theme, *, motion: bool) -> None:
        """Put a theme in force, at the size of type that suits the window."""
        self._look = look._replace(motion=motion)
        self._fit_type()

    def _follow(self, trail: list[Screen]) -> None:
        """Swap the page on show for the last of a new trail."""
        if self._trail and self.page is not trail[-1]:
            self.page.left.emit()
            self.page.hide()
            self.notice.hide()
        self._trail = trail
        self.page.entered.emit()
        self.page.show()
        self.page.take_focus()

    def _fit_type(self) -> None:
        """Restyle everything, if the theme or the size of type has to change."""
        look = self._look.sized_for(self.size(), self._system_em)
        if look != self._in_force:
            self._in_force = look
            apply_theme(look, self)

    def _escape(self) -> None:
        """Dismiss the notice if there is one, or else leave Esc to the page."""
        if self.notice.isVisible():
            self.notice.hide()
        else:
            self.page.escape()

    def _toggle_full_screen(self) -> None:
        """Fill the screen, or stop doing so."""
        self.setWindowState(self.windowState() ^ Qt.WindowFullScreen)

    def showEvent(self, event: QShowEvent) -> None:
        """Watch input where it enters the window, before any widget takes it."""
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Show the keyboard cursor for keys but not clicks, and read keys in any alphabet."""
        if event.type() in (QEvent.ShortcutOverride, QEvent.MouseButtonPress):  # Any key or click.
            forget_news(self)
        if event.type() in (QEvent.KeyPress, QEvent.MouseButtonPress):
            keyboard = event.type() == QEvent.KeyPress
            if keyboard != bool(self.property("keyboard")):
                self.setProperty("keyboard", keyboard)
                if focused := self.focusWidget():
                    focused.update()
        if event.type() == QEvent.KeyPress and (latin := as_latin(cast(QKeyEvent, event))):
            QApplication.sendEvent(self.focusWidget() or self, latin)
            return True
        return False

    def changeEvent(self, event: QEvent) -> None:
        """Signal when the player comes back from another program, or puts the window away."""
        super().changeEvent(event)
        if event.type() == QEvent.ActivationChange and self.isActiveWindow():
            self.activated.emit()
        elif event.type() == QEvent.WindowStateChange:
            self.minimised.emit(self.isMinimized())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_type()
        self.notice.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        """Ask for the first file to be opened."""
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            event.acceptProposedAction()
            self.file_dropped.emit(files[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        """Let the page and the controllers finish, unless the player thinks better of it."""
        self.page.left.emit()
        if self.may_close():
            self.closing.emit()
        else:
            event.ignore()
            self.page.entered.emit()
