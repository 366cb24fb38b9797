"""How long a frame takes while an item is dragged, in a 1920×1080 window on Xvfb.

A frame is the UI thread's CPU time from a pointer's move to the finished picture. Each drag goes
from where an item lies into a pack in 30 moves, so that previews come and go, and the packs fill.
"""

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
from models.backpack import level_file, shape_generator
from models.backpack.rules.layout import Spot
from models.difficulty import Difficulty
from tests.controllers.backpack.party import CAMP, play
from tests.games import campaign_starts
from tests.player import Player

DRAGS, MOVES = 30, 30


def send(widget: QWidget, kind: QEvent.Type, point: QPoint, button=Qt.LeftButton) -> float:
    """Send a widget a mouse event at a point of the screen, and return the ms until it is drawn."""
    button = Qt.NoButton if kind == QEvent.MouseMove else button
    held = Qt.NoButton if kind == QEvent.MouseButtonRelease else Qt.LeftButton
    event = QMouseEvent(kind, widget.mapFromGlobal(point), point, button, held, Qt.NoModifier)
    began = time.thread_time()
    QApplication.sendEvent(widget, event)
    for _ in range(3):
        QApplication.processEvents()
    return 1000 * (time.thread_time() - began)


def frames(player: Player, level: str) -> Iterator[float]:
    """Open a level, and time each move of some drags."""
    game = play(player, level)
    rng = random.Random(1)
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


def shape_frames(player: Player, level: str) -> Iterator[float]:
    """The same for a level with shapes. Things are turned on the way, and go to any square."""
    session = play(player, level).session
    rng = random.Random(1)
    board = player["shape_board"]
    for _ in range(DRAGS):
        item = rng.randrange(len(board.things))
        spot = rng.choice(session.game.free_spots(item) or [Spot(0, 0, 0)])
        start = board.things[item].mapToGlobal(board.things[item].rect().center())
        end = board.mapToGlobal(board.plan.box(item, spot).center().toPoint())
        send(board, QEvent.MouseButtonPress, start)
        for move in range(1, MOVES + 1):
            point = start + (end - start) * (move / MOVES)
            yield send(board, QEvent.MouseMove, point)
            if move % 8 == 0 and board.scene.turns != spot.turns:
                yield send(board, QEvent.MouseButtonPress, point, Qt.RightButton)
        send(board, QEvent.MouseButtonRelease, end)
        player.settle()
    assert session.play.moves


def measure() -> None:
    """Print rows for large shapes and many, the largest journeys of blocks, and a long list."""
    _application = start_qt()
    journeys = {start.level_id: start.level for start in campaign_starts("backpack")}
    with scratch() as home:
        player = Player(Waiter(), home)
        player.window.setGeometry(0, 0, 1920, 1080)
        for name, level in {
            "Shapes, easy": level_file.write(shape_generator.generate(Difficulty.EASY, 1)),
            "Shapes, 12 things": CAMP,
            "12 items, twisted": journeys["campaign/long-way-home"],
            "24 items": journeys["campaign/last-caravan"],
            "200 items": level_file.write(Family(200, 6, "unrelated", "roomy").level(0)),
        }.items():
            times = sorted((shape_frames if "Shapes" in name else frames)(player, level))
            figures = median(times), times[len(times) * 99 // 100 - 1], times[-1]
            print(f"{name:20}", *(f"{ms:8.1f}" for ms in figures))
        player.quit()


if __name__ == "__main__":
    print(f"{DRAGS} drags, in ms a frame (target: 16.7, which is 60 a second)")
    print(f"{'':20}   median      99%    worst")
    with x_server():
        print(in_child("benchmarks.backpack_window:measure"), end="")
