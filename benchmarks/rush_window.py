"""How long Rush's window takes from a key to the finished picture, on small and huge maps.

Run it as ``python -m benchmarks.rush_window [--quick]``; ``--quick`` leaves out the largest map.
It opens a 1920×1080 window, off screen unless QT_QPA_PLATFORM says otherwise. Times are the UI
thread's CPU time, saving included. Motion is off, so each step pays for its scrolling in one frame.
"""

import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import ceil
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
from models.play.record import Move, Start
from models.rush import level_file
from models.rush.advice.solver import best_route
from models.rush.drawing.corridors import way_back
from models.rush.game import campus_of
from models.rush.rules.campus import MAP, Campus
from models.rush.rules.moves import Drop, Go
from models.rush.rules.options import RushMode, RushOptions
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


def press(shell: Shell, key: str) -> None:
    """Type a key, as the window system would."""
    QTest.keySequence(shell.window.windowHandle(), QKeySequence(key))


def percentile(times: list[float]) -> float:
    """The time that 99% of these sorted times are within."""
    return times[ceil(len(times) * 0.99) - 1]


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
    return level_file.write(Campus({**campus, **apples}))


def next_key(game: RushController, rng: random.Random) -> str:
    """A wanderer's key. It likes new rooms, and picks up and drops whatever it finds."""
    position = game.session.play.game.position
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
    return MAP[onward[0].direction] if onward else "Ctrl+Z"


def to_a_new_room(game: RushController) -> list[Move] | None:
    """The walk to the nearest room that has not been entered."""
    position = game.session.play.game.position
    return position.walk(lambda room: room not in position.visited)


def walk(
    shell: Shell, name: str, level: str, mode: RushMode, *, whole: bool = False, found: int = 0
) -> None:
    """Open a level, enter ``found`` rooms unmeasured, wander on, and print the times."""
    game = shell.game(game_named("rush"))
    assert isinstance(game, RushController)

    campus_of(level)  # Reading a huge map is timed apart, by ``longest_wait``.
    opened = milliseconds(
        partial(game.session.begin, Start("rush", level, name, RushOptions(mode=mode)))
    )
    settle(shell)
    while len(game.session.play.game.position.visited) < found and (onward := to_a_new_room(game)):
        for move in onward:
            game.session.play.make(move)
    game.session.services.store.save(game.session.play)
    game.session.open(game.session.play)
    QApplication.processEvents()
    if whole:
        opened = milliseconds(partial(press, shell, "0"))
    rng, times = random.Random(1), []
    for _ in range(STEPS):
        times.append(milliseconds(partial(press, shell, next_key(game, rng))))
    times.sort()
    assert game.page.map.scene is not None
    drawn = len(game.page.map.scene.map_index.cells)
    figures = (opened, median(times), percentile(times), times[-1])
    print(
        f"{name:34}{drawn:7}{game.session.play.game.actions:9}", *(f"{ms:8.1f}" for ms in figures)
    )


def campaign(shell: Shell) -> None:
    """Play a best route through every level, and undo and redo it three times."""
    game, levels = shell.game(game_named("rush")), {}
    for start in campaign_starts("rush"):
        game.session.begin(start)
        settle(shell)
        route = best_route(game.session.play.game.position)[:-1]
        keys = [
            MAP[m.direction] if isinstance(m, Go) else "D" if isinstance(m, Drop) else "P"
            for m in route
        ]
        keys += (["Ctrl+Z"] * len(route) + ["Ctrl+Y"] * len(route)) * 3
        levels[start.title] = sorted(milliseconds(partial(press, shell, key)) for key in keys)
    times = sorted(time for level in levels.values() for time in level)
    slowest = max(levels, key=lambda title: percentile(levels[title]))
    for name, taken in (f"All {len(levels)} campaign levels", times), (slowest, levels[slowest]):
        figures = median(taken), percentile(taken), taken[-1]
        print(f"{name:41}{len(taken):9}{'':9}", *(f"{ms:8.1f}" for ms in figures))


def longest_wait(shell: Shell, name: str, begin: Callable[[], object]) -> None:
    """Print the longest that the window does not answer, by the clock, until a game is on show."""
    game = shell.game(game_named("rush"))
    shell.window.show_page(shell.home.page)
    campus_of.cache_clear()
    ticks = [time.perf_counter()]
    begin()
    while shell.window.page is not game.page:
        ticks.append(time.perf_counter())
        time.sleep(0.005)
        QApplication.processEvents()
    QApplication.processEvents()
    ticks.append(time.perf_counter())
    longest = max(after - before for before, after in pairwise(ticks))
    print(f"{name}: on show in {ticks[-1] - ticks[0]:.1f} s; the longest pause is {longest:.2f} s")
    settle(shell)


def main() -> None:
    """Measure every campaign level, the largest map that is drawn whole, and the largest of all."""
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
        game = shell.game(game_named("rush"))
        assert isinstance(game, RushController)
        print(f"{STEPS} keys on each map, in ms (target: 99% within {TARGET_MILLISECONDS})")
        print(f"{'':34}  drawn  actions     open   median      99%    worst")
        campaign(shell)
        level = furnished(2000)
        walk(shell, "2,000 rooms", level, RushMode.PLAN)
        walk(shell, "2,000 rooms, all in view", level, RushMode.PLAN, whole=True)
        walk(shell, "2,000 rooms, Explore", level, RushMode.EXPLORE)
        walk(shell, "2,000 rooms, Explore, late on", level, RushMode.EXPLORE, found=1500)
        if "--quick" not in sys.argv:
            walk(shell, "100,000 rooms", level := furnished(100_000), RushMode.PLAN)
            longest_wait(shell, "Resuming it", partial(game.session.resume, game.session.play.id))
            (path := Path(folder, "huge.txt")).write_text(level, encoding="utf-8")
            longest_wait(shell, "Opening its file", partial(shell.opener.open_file, str(path)))
        shell.window.close()
    application.quit()


if __name__ == "__main__":
    main()
