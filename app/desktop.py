"""Starting Qt and the window."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PyQt5.QtCore import QStandardPaths, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PyQt5.QtGui import QIcon
from PyQt5.QtWidgets import QApplication

from app.crashes import catch_crashes
from app.exits import BAD_INPUT
from app.games import GAMES
from assets import asset_folder
from controllers.shell import Shell

_AFTER_FIRST_FRAME = 100
"""Milliseconds."""


def data_folder() -> Path:
    """Where the store and the log are kept."""
    if chosen := os.environ.get("RECESS_HOME"):
        return Path(chosen).expanduser().absolute()
    return Path(QStandardPaths.writableLocation(QStandardPaths.GenericDataLocation), "recess")


def start_qt() -> QApplication:
    """Make the application object, with what has to be set before it exists."""
    # We need no OpenGL, and loading it costs a fifth of the start-up and half the memory.
    os.environ.setdefault("QT_XCB_GL_INTEGRATION", "none")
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
    """Print what Qt says while starting, but for a remark on a folder that we never use."""
    if "XDG_RUNTIME_DIR" not in message:
        print(message, file=sys.stderr, flush=True)
    if kind == QtMsgType.QtFatalMsg:
        os._exit(BAD_INPUT)  # Qt would abort and dump core, only because there is no display.


def run(first: Callable[[Shell], None]) -> int:
    """Open the window, do ``first`` in it, and run until it is closed."""
    application = start_qt()
    # Python's handler cannot run while Qt sleeps. Every move is saved, so Ctrl+C may just end us.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folder = data_folder()
    shell = Shell(GAMES, folder)
    catch_crashes(folder, shell.report_crash)
    try:
        first(shell)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
    shell.window.show()
    shell.window.activateWindow()
    # What exists by now lives to the end, so the collector need never look at it.
    gc.freeze()
    gc.enable()
    icon = str(asset_folder("icon") / "recess.png")
    QTimer.singleShot(_AFTER_FIRST_FRAME, lambda: application.setWindowIcon(QIcon(icon)))
    return application.exec_()
