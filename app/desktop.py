"""Starting Qt and the window."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QIcon
from PyQt5.QtWidgets import QApplication

from app.crashes import catch_crashes
from app.games import GAMES
from assets import asset_folder
from controllers.shell import Shell


def data_folder() -> Path:
    """Where the store and the log are kept."""
    if chosen := os.environ.get("RECESS_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("recess", appauthor=False)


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
    application = QApplication(["recess"])
    application.setStyle("Fusion")
    application.setDesktopFileName("recess")
    application.setWindowIcon(QIcon(str(asset_folder("icon") / "recess.png")))
    return application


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
    return application.exec_()
