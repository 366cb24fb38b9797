"""How long Rush's window takes from a key to the finished picture, on small and huge maps.

Run it as ``python -m benchmarks.rush_window [--quick]``; ``--quick`` leaves out the largest map.
It opens a 1920×1080 window, off screen unless QT_QPA_PLATFORM says otherwise. Times are the UI
thread's CPU time, saving included. Motion is off, so each step pays for its scrolling in one frame.
"""

import gc
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from PyQt5.QtGui import QKeySequence
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication

from app.desktop import start_qt
from app.games import GAMES
from benchmarks.rush_solver import large_campus
from controllers.rush.controller import RushController
from controllers.shell import Shell
from models.play.record import Move
from models.rush import level_file
from models.rush.campus import MAP
from models.rush.drawing.corridors import way_back
from models.rush.options import RushMode, RushOptions
from tests.games import campaign_starts, game_named
from views.look.theme import theme

STEPS = 400
TARGET_MILLISECONDS = 16


def milliseconds(work: Callable[[], object]) -> float:
    """The UI thread's time for some work, and for the layout and painting that follow it."""
    began = time.thread_time()
    work()
    for _ in range(3):
        QApplication.processEvents()
    return 1000 * (time.thread_time() - began)


def settle(shell: Shell) -> None:
    """Wait for the solver."""
    while not shell.services.worker.idle:
        QApplication.processEvents()
        time.sleep(0.05)


def furnished(rooms: int) -> str:
    """A large map with an apple in every third room."""
    campus = large_campus(rooms, random.Random(1))
    apples = {
        n: room._replace(items=(*room.items, "apple")) for n, room in campus.items() if n % 3 == 0
    }
    return level_file.write({**campus, **apples})


def next_key(game: RushController, rng: random.Random) -> str:
    """A wanderer's key. It likes new rooms, and picks up and drops whatever it finds."""
    position = game.play.game.position
    if position.here.items and not position.backpack:
        return "P"
    if position.backpack and rng.random() < 0.3:
        return "Q"
    # Going on down and to the right, through doors that lead back, keeps the map scrolling.
    doors = [door for door in position.here.doors if door.direction in position.open_ways()]
    safe = [door for door in doors if way_back(position.campus, position.room, door)]
    if new := [d.direction for d in safe if d.to not in position.visited and d.direction in "DR"]:
        return MAP[rng.choice(new)]
    onward = to_a_new_room(game)
    return MAP[onward[0][1]] if onward else "Ctrl+Z"


def to_a_new_room(game: RushController) -> list[Move] | None:
    """The walk to the nearest room that has not been entered."""
    position = game.play.game.position
    return position.walk(lambda room: room not in position.visited)


def walk(
    shell: Shell, name: str, level: str, mode: RushMode, *, whole: bool = False, found: int = 0
) -> None:
    """Open a level, enter ``found`` rooms unmeasured, wander on, and print the times."""
    game = shell.game(game_named("rush"))
    assert isinstance(game, RushController)

    def press(key: str) -> None:
        """Type a key, as the window system would."""
        QTest.keySequence(shell.window.windowHandle(), QKeySequence(key))  # type: ignore[call-overload]

    opened = milliseconds(partial(game.begin, game.start_for(level, name, RushOptions(mode=mode))))
    settle(shell)
    while len(game.play.game.position.visited) < found and (onward := to_a_new_room(game)):
        for move in onward:
            game.play.make(move)
    game.services.store.save(game.play)
    game.take_up(game.play)
    QApplication.processEvents()
    if whole:
        opened = milliseconds(partial(press, "0"))
    rng, times = random.Random(1), []
    for _ in range(STEPS):
        times.append(milliseconds(partial(press, next_key(game, rng))))
    times.sort()
    assert game.page.map.scene is not None
    drawn = len(game.page.map.scene.map_index.cells)
    figures = (opened, median(times), times[STEPS * 99 // 100 - 1], times[-1])
    print(f"{name:34}{drawn:7}{game.play.game.actions:9}", *(f"{ms:8.1f}" for ms in figures))


def main() -> None:
    """Measure a campaign level, the largest map that is drawn whole, and the largest of all."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = start_qt()
    with tempfile.TemporaryDirectory() as folder:
        shell = Shell(GAMES, Path(folder))
        shell.services.sounds.play = lambda name: None  # type: ignore[method-assign]
        shell.window.set_theme(theme(), motion=False)
        shell.window.resize(1920, 1080)
        shell.window.show()
        shell.window.activateWindow()
        QTest.qWaitForWindowActive(shell.window)
        gc.freeze()  # As the program does once it has started.
        game = shell.game(game_named("rush"))
        assert isinstance(game, RushController)
        print(f"{STEPS} keys on each map, in ms (target: 99% within {TARGET_MILLISECONDS})")
        print(f"{'':34}  drawn  actions     open   median      99%    worst")
        walk(shell, "Finals week", campaign_starts("rush")[-1].level, RushMode.PLAN)
        level = furnished(2000)
        walk(shell, "2,000 rooms", level, RushMode.PLAN)
        walk(shell, "2,000 rooms, all in view", level, RushMode.PLAN, whole=True)
        walk(shell, "2,000 rooms, Explore", level, RushMode.EXPLORE)
        walk(shell, "2,000 rooms, Explore, late on", level, RushMode.EXPLORE, found=1500)
        if "--quick" not in sys.argv:
            walk(shell, "100,000 rooms", furnished(100_000), RushMode.PLAN)
        shell.window.close()
    application.quit()


if __name__ == "__main__":
    main()
