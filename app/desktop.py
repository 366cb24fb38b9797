"""Starting Qt and the window."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PyQt5 import sip
from PyQt5.QtCore import QStandardPaths, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PyQt5.QtGui import QIcon, QPixmapCache
from PyQt5.QtWidgets import QApplication

from app.crashes import catch_crashes
from app.exits import BAD_INPUT
from app.games import GAMES
from assets import asset_folder
from controllers.game_spec import GameSpec
from controllers.language import choose_language
from controllers.shell import Shell

_AFTER_FIRST_FRAME = 100
"""Milliseconds."""

_HARMLESS = ("XDG_RUNTIME_DIR", "Ignoring XDG_SESSION_TYPE")
"""On a folder that we never use, and on going through XWayland under GNOME."""


def data_folder() -> Path:
    """Where the store and the log are kept."""
    if chosen := os.environ.get("RECESS_HOME"):
        return Path(chosen).expanduser().absolute()
    return Path(QStandardPaths.writableLocation(QStandardPaths.GenericDataLocation), "recess")


def start_qt() -> QApplication:
    """Make the application object, with what has to be set before it exists."""
    # We need no OpenGL, and loading it costs a fifth of the start-up and half the memory.
    os.environ.setdefault("QT_XCB_GL_INTEGRATION", "none")
    if os.environ.get("WAYLAND_DISPLAY") and not os.environ.get("DISPLAY"):
        # Left to itself Qt tries only X11, unless the session says that it is Wayland.
        os.environ["QT_QPA_PLATFORM"] = os.environ.get("QT_QPA_PLATFORM") or "wayland"
    # The UI thread waits this long for Python's lock each time the worker holds it.
    sys.setswitchinterval(0.0002)
    QApplication.setAttribute(Qt.AA_EnableHighDpiScaling)
    QApplication.setAttribute(Qt.AA_UseHighDpiPixmaps)
    QApplication.setHighDpiScaleFactorRoundingPolicy(
        Qt.HighDpiScaleFactorRoundingPolicy.PassThrough
    )
    handler = qInstallMessageHandler(_pass_on)
    application = QApplication(["recess"])
    qInstallMessageHandler(handler)
    application.setStyle("Fusion")
    application.setDesktopFileName("recess")
    return application


def _pass_on(kind: QtMsgType, _context: object, message: str) -> None:
    """Print what Qt says while starting, but for remarks that a player can do nothing with."""
    if not any(remark in message for remark in _HARMLESS):
        print(message, file=sys.stderr, flush=True)
    if kind == QtMsgType.QtFatalMsg:
        os._exit(BAD_INPUT)  # Qt would abort and dump core, only because there is no display.


def run(first: Callable[[Shell], None], games: tuple[GameSpec[Any], ...] = GAMES) -> int:
    """Open the window, do ``first`` in it, and run until it is closed."""
    application = start_qt()
    # Python's handler cannot run while Qt sleeps. Every move is saved, so Ctrl+C may just end us.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folder = data_folder()
    choose_language("")  # For anything that the store has to say as it opens.
    QTimer.singleShot(_AFTER_FIRST_FRAME, lambda: _finish_starting(application))
    while True:
        shell = Shell(games, folder)
        catch_crashes(folder, shell.report_crash)
        try:
            first(shell)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
        shell.window.show()
        if not application.platformName().startswith("wayland"):  # There, the compositor decides.
            shell.window.activateWindow()
        status = application.exec_()
        if not shell.settings.reopen:
            return status
        sip.delete(shell.window)
        QPixmapCache.clear()
        first = _show_settings


def _show_settings(shell: Shell) -> None:
    shell.settings.show()


def _finish_starting(application: QApplication) -> None:
    """Do what the first frame need not wait for."""
    application.setWindowIcon(QIcon(str(asset_folder("icon") / "recess.png")))
    if sys.platform == "linux":
        from app.atspi import TextRelay

        TextRelay(application)
