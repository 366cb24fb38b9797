"""How long a frame takes while a block is dragged, in a 1920×1080 window on Xvfb.

A frame is the time by the clock from a pointer's move to the finished picture. Each drag goes from
the shelves into a pack in 30 moves, so that previews come and go, and the packs fill up.
"""

import gc
import random
import time
from collections.abc import Iterator
from statistics import median

from PyQt5.QtCore import QEvent, QPoint, Qt
from PyQt5.QtGui import QMouseEvent
from PyQt5.QtWidgets import QApplication, QWidget

from app.desktop import start_qt
from benchmarks.backpack_cases import Family
from benchmarks.stage import Waiter, in_child, scratch, x_server
from models.backpack import level_file
from models.play.puzzle_options import PuzzleOptions
from tests.games import campaign_starts
from tests.player import Player

DRAGS, MOVES = 30, 30


def send(block: QWidget, kind: QEvent.Type, point: QPoint) -> float:
    """Send a block a mouse event at a point of the screen, and return the ms until all is drawn."""
    button = Qt.NoButton if kind == QEvent.MouseMove else Qt.LeftButton
    held = Qt.NoButton if kind == QEvent.MouseButtonRelease else Qt.LeftButton
    event = QMouseEvent(kind, block.mapFromGlobal(point), point, button, held, Qt.NoModifier)
    began = time.perf_counter()
    QApplication.sendEvent(block, event)
    for _ in range(3):
        QApplication.processEvents()
    return 1000 * (time.perf_counter() - began)


def frames(player: Player, level: str) -> Iterator[float]:
    """Open a level, and time each move of some drags."""
    game, rng = player.controller("backpack"), random.Random(1)
    game.session.begin(game.start_for(level, "Dragging", PuzzleOptions()))
    player.settle()
    board = game.page.board
    for _ in range(DRAGS):
        block = rng.choice([block for block in board.blocks if not block.visibleRegion().isEmpty()])
        pack = rng.choice(board.party.rows)
        start, end = (widget.mapToGlobal(widget.rect().center()) for widget in (block, pack))
        send(block, QEvent.MouseButtonPress, start)
        for move in range(1, MOVES + 1):
            yield send(block, QEvent.MouseMove, start + (end - start) * (move / MOVES))
        send(block, QEvent.MouseButtonRelease, end)
        board.flights.land()
        player.settle()
    assert game.session.play.moves


def measure() -> None:
    """Print a row for the largest twisted journey, the largest plain one and the longest list."""
    _application = start_qt()
    journeys = {start.level_id: start.level for start in campaign_starts("backpack")}
    with scratch() as home:
        player = Player(Waiter(), home)
        player.window.setGeometry(0, 0, 1920, 1080)
        gc.freeze()  # As the program does once it has started.
        for name, level in {
            "12 items, twisted": journeys["campaign/long-way-home"],
            "24 items": journeys["campaign/last-caravan"],
            "200 items": level_file.write(Family(200, 6, "unrelated", "roomy").level(0)),
        }.items():
            times = sorted(frames(player, level))
            figures = median(times), times[len(times) * 99 // 100 - 1], times[-1]
            print(f"{name:20}", *(f"{ms:8.1f}" for ms in figures))
        player.quit()


if __name__ == "__main__":
    print(f"{DRAGS * MOVES} frames, in ms (target: 16.7, which is 60 a second)")
    print(f"{'':20}   median      99%    worst")
    with x_server():
        print(in_child("benchmarks.backpack_window:measure"), end="")
