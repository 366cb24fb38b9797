"""Time from launch to the first frame, for Recess and for a bare PyQt5 window."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path

DATA = Path(".local", "share", "recess")
"""The data folder within a home folder, where it is found as a player's is."""

# Both programs say when their window's first paint has been flushed to the screen, in the same way.
_TELL = """
from PyQt5.QtCore import QTimer
from PyQt5.QtWidgets import QMainWindow
import os
def painted(window, event):
    QTimer.singleShot(0, lambda: (os.write(1, b"!"), os._exit(0)))
"""
PROGRAMS = {
    "bare": _TELL
    + """
from PyQt5.QtWidgets import QApplication
class Window(QMainWindow):
    paintEvent = painted
application = QApplication([])
window = Window()
window.show()
application.exec_()
""",
    "recess": _TELL
    + """
from app.cli import main
import PyQt5.QtWidgets
class Watched(QMainWindow):
    paintEvent = painted
PyQt5.QtWidgets.QMainWindow = Watched
main([])
""",
}


def first_frames(cases: Mapping[str, tuple[str, Path]], runs: int) -> dict[str, float]:
    """Median milliseconds for each named (program, home folder), run in turn after a warm-up."""
    times: dict[str, list[float]] = {name: [] for name in cases}
    for _ in range(runs + 1):
        for name, (program, home) in cases.items():
            command = [sys.executable, "-c", PROGRAMS[program]]
            environment = os.environ | {"HOME": str(home), "XDG_DATA_HOME": "", "RECESS_HOME": ""}
            began = time.perf_counter()
            with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as child:
                assert child.stdout.read(1) == b"!"
                times[name].append((time.perf_counter() - began) * 1000)
    return {name: statistics.median(taken[1:]) for name, taken in times.items()}
