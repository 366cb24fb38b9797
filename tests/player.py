"""Drives the real window as a player does: by what is on show, with clicks and keys."""

from datetime import date

from PyQt5.QtCore import QEvent, QPoint, Qt
from PyQt5.QtGui import QKeySequence
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QAction, QApplication, QWidget

from app.commands.arguments import parse_arguments
from app.commands.run import enter_game
from app.games import GAMES
from controllers.shell import Shell

TODAY = date(2027, 3, 14)


class Player:
    def __init__(self, qtbot, folder, games=GAMES, timeout=None):
        self.timeout = timeout  # Without any, the window waits for the disk however busy it is.
        self.qtbot, self.folder, self.games = qtbot, folder, games
        self.start()

    def start(self):
        self.shell = Shell(self.games, self.folder, today=lambda: TODAY, timeout=self.timeout)
        self.window, self.store = self.shell.window, self.shell.store
        self.shell.services.sounds.play = self.heard_sound
        self.sounds = []
        self.window.show()
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.settle()

    def heard_sound(self, name):
        self.sounds.append(name)

    def quit(self):
        self.window.close()

    def restart(self):
        self.quit()
        self.dispose()
        self.start()

    def dispose(self):
        """Destroy the window now, and not in the middle of some later test."""
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)

    def settle(self):
        """Wait for background work, and let the window lay itself out and paint."""
        QApplication.processEvents()
        self.qtbot.waitUntil(lambda: self.shell.services.worker.idle, timeout=120_000)
        QApplication.processEvents()

    def spec(self, game):
        return next(spec for spec in self.games if spec.name == game)

    def controller(self, game):
        return self.shell.game(self.spec(game))

    def session(self, game):
        return self.controller(game).session

    def command(self, *words):
        """Do in this window what a game's command with no file does in a new one."""
        enter_game(self.spec(words[0]), parse_arguments(list(words), self.games), None, self.shell)
        self.settle()

    def all(self, name):
        return [w for w in self.window.findChildren(QWidget, name) if w.isVisible()]

    def sees(self, name):
        return bool(self.all(name))

    def __getitem__(self, name):
        """The one widget on show with this object name."""
        (widget,) = self.all(name)
        return widget

    @property
    def status(self):
        return self["status"].text()

    @property
    def notice(self):
        return self.window.notice.accessibleName() if self.window.notice.isVisible() else ""

    def click(self, *names, at=None, button=Qt.LeftButton, wait=True):
        for name in names:
            if self.sees(name) or self.window.page is not self.shell.home.page:
                QTest.mouseClick(self[name], button, pos=at or QPoint())
            else:
                self._click_in_a_menu(name)
            if wait:
                self.settle()

    def _click_in_a_menu(self, name):
        line = self.window.page.findChild(QAction, name)
        menu = line.parent()
        QTest.mouseClick(menu.parent(), Qt.LeftButton)
        assert line.isVisible()
        QTest.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(line).center())
        self.window.activateWindow()  # Offscreen, a menu takes that from the window for good.
        self.qtbot.waitUntil(lambda: QApplication.focusWindow() is self.window.windowHandle())

    def press(self, *keys, wait=True):
        """Type keys such as "Ctrl+Z", through the window as real ones come."""
        for key in keys:
            QTest.keySequence(self.window.windowHandle(), QKeySequence(key))
            if wait:
                self.settle()

    def pick(self, name):
        """Choose a line of the page's More menu."""
        self.window.page.findChild(QAction, name).trigger()
        self.settle()

    def open(self, path):
        self.window.file_dropped.emit(str(path))
        self.settle()
