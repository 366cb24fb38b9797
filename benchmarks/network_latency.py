"""From a click to its answer on screen, between two real windows on loopback. Linux only.

Each side is a process with a store of its own, and saves each shot before it sends it.
Run as ``python -m benchmarks.network_latency``.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.stage import Waiter, in_child, scratch, x_server
from models.battleship.rules.rule_sets import RULE_SETS

SHOTS = 100
"""For each rule set. A salvo counts as one."""
THINKING_MS = 40


def _mate(home: Path, name: str):
    """A player in the program as it really runs, but for sound."""
    from controllers.shell import SAVE_TIMEOUT
    from tests.controllers.battleship.network.mate import Mate
    from tests.player import Player

    mate = Mate(Player(Waiter(), home, timeout=SAVE_TIMEOUT), name)
    mate.player.window.resize(1120, 720)
    return mate


def _get_on(mate) -> None:
    """Do whatever is due, other than firing."""
    protocol = mate.player.sees("guess_panel") and mate.controller.network.link.protocol
    if protocol and mate.game.over and not protocol.offered:
        mate.click("again")
    elif protocol and mate.player.sees("random"):
        mate.place()


def guest(port: int) -> None:
    """Join, and play until this process is ended."""
    from PyQt5.QtCore import QTimer

    from app.desktop import start_qt

    application = start_qt()
    with scratch() as home:
        mate = _mate(home, "Ben")
        mate.join(port)
        due = False

        def play() -> None:
            """Fire one beat after the turn has come, so that the answer is timed alone."""
            nonlocal due
            if mate.player.sees("guess_panel") and not mate.controller.network.link.protocol:
                application.quit()
            _get_on(mate)
            ready = mate.player.sees("guess_panel") and mate.may_fire
            if due and ready:
                mate.fire()
            due = ready and not due

        beat = QTimer(timeout=play)
        beat.start(THINKING_MS * 2)
        application.exec()
        mate.player.quit()


def _timed_shot(mate) -> float:
    """Take a turn. Returns the milliseconds from its last click to the repaint with its answer."""
    from PyQt5.QtCore import QEventLoop
    from PyQt5.QtWidgets import QApplication

    from tests.models.battleship.network.table import next_move

    game = mate.game
    clicks = [f"guess_{row}_{col}" for row, col in next_move(game, 0).cells]
    *aiming, last = clicks + ["fire"] * mate.player.sees("fire")
    mate.click(*aiming)
    QApplication.processEvents()
    button, fired = mate.player[last], len(game.battle.shots(0))
    began = time.perf_counter()
    button.click()
    while len(game.battle.shots(0)) == fired:
        QApplication.processEvents(QEventLoop.WaitForMoreEvents)
    QApplication.processEvents()
    QApplication.sync()
    return (time.perf_counter() - began) * 1000


def _timed_disk(home: Path) -> float:
    """The baseline: three synced appends in milliseconds, as a shot is saved three times."""
    began = time.perf_counter()
    with (home / "baseline").open("ab", buffering=0) as file:
        for _ in range(3):
            file.write(b"shot")
            os.fsync(file.fileno())
    return (time.perf_counter() - began) * 1000


def _report(what: str, times: list[float]) -> None:
    """Print a median and a 99th percentile."""
    slow = statistics.quantiles(times, n=100, method="inclusive")[-1]
    print(
        f"{what}: median {statistics.median(times):.1f} ms, 99% of {len(times)} within {slow:.1f}"
    )


def host() -> None:
    """Host a series under each rule set, and time the shots."""
    from app.desktop import start_qt

    application, every, disk = start_qt(), [], []
    with scratch() as home:
        mate = _mate(home, "Ana")
        for name in RULE_SETS:
            code = (
                f"from benchmarks.network_latency import guest; guest({mate.host('--rules', name)})"
            )
            with subprocess.Popen([sys.executable, "-c", code]):
                mate.accept()
                times: list[float] = []
                while len(times) < SHOTS:
                    mate.until(lambda: _get_on(mate) or mate.may_fire)
                    mate.player.settle()
                    disk.append(_timed_disk(home))
                    times.append(_timed_shot(mate))
                mate.player.pick("give_up")
            _report(name, times)
            every += times
        _report("All rule sets (target 50)", every)
        _report("Three synced appends", disk)
        mate.player.quit()
    application.quit()


def main() -> None:
    """Measure, on an X server of our own."""
    with x_server():
        print(in_child("benchmarks.network_latency:host", RECESS_LOOPBACK="1"), end="")


if __name__ == "__main__":
    main()
