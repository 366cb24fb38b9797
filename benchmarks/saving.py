"""That no game is lost, and what saving costs: ``python -m benchmarks.saving [KILLS]``."""

import copy
import os
import random
import sqlite3
import statistics
import subprocess
import sys
import time
from concurrent import futures
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from benchmarks.launch import DATA, first_frames
from benchmarks.stage import Waiter, in_child, scratch, x_server
from models.battleship.battle.moves import Arrange
from models.battleship.battle.setup import BattleMode, Setup
from models.battleship.game import BattleshipGame
from models.battleship.rules.fleet import StoredShip
from models.battleship.starts import hidden_start
from models.play.game import Game
from models.play.play import Play
from models.store.database import Database
from models.store.store import Store
from tests.games import game_named

NAMES = ("battleship", "rush", "backpack")
STORED_GAMES = 10_000


def play_until_killed(seed: int) -> None:
    """Move as fast as the window can, printing each position once the page has drawn it."""
    from app.desktop import data_folder, start_qt
    from benchmarks.moves import next_click
    from controllers.shell import SAVE_TIMEOUT
    from tests.player import Player

    _application = start_qt()
    player, rng = Player(Waiter(), data_folder(), timeout=SAVE_TIMEOUT), random.Random(seed)
    name = NAMES[seed % len(NAMES)]
    controller = player.controller(name)

    def tell() -> None:
        """Tell first: whatever might be on the screen must already be in the store."""
        play = controller.session.play
        if play.moves:
            overdue = play in player.store.writer.pending.games
            os.write(1, f"{play.id} {len(play.events)} {overdue:d}\n".encode())

    controller.session.changed.connect(tell)
    player.click(f"play_{name}")
    while True:
        player.click(next_click(player, name, rng), wait=False)


def kills(count: int) -> None:
    """Kill the program at random moments, always on the same store, and check it each time."""
    rng = random.Random(1)
    stores = broken = journals = moves = overdue = 0
    with scratch() as home:
        for seed in range(count):
            code = f"from benchmarks.saving import play_until_killed; play_until_killed({seed})"
            environment = os.environ | {"RECESS_HOME": str(home)}
            with subprocess.Popen(
                [sys.executable, "-c", code], env=environment, stdout=subprocess.PIPE, text=True
            ) as child:
                first = child.stdout.readline()
                time.sleep(rng.uniform(0, 0.25))
                child.kill()
                lines = [first, *child.stdout]
            assert child.returncode == -9, "the program ended before it was killed"
            told = [line.split() for line in lines]
            shown = {play_id: int(events) for play_id, events, _ in told}
            in_time = {play_id: int(events) for play_id, events, late in told if late == "0"}
            overdue += sum(late == "1" for *_, late in set(map(tuple, told)))
            moves += len(set(lines))
            game = game_named(NAMES[seed % len(NAMES)]).load_game()
            journals += any(home.glob("*-journal"))
            broken += not is_whole(home, in_time, game)
            stores += not is_whole(home, shown, game)
    print(
        f"{count} kills over {moves:,} positions shown, {journals} of them within a write:"
        f" {stores} lost a move or left damage (target 0)"
    )
    if overdue:
        print(
            f"The machine was too slow to save {overdue} positions before the window stopped"
            f" waiting. Leaving those out, {broken} kills lost a move or left damage."
        )


def is_whole(home: Path, shown: dict[str, int], game: type[Game]) -> bool:
    """Whether a store is sound, and has every position that was shown."""
    store = Store(home)
    kept = all(
        store.entries(id=play_id) and len(store.load(play_id, game).events) >= events
        for play_id, events in shown.items()
    )
    said = store.poll().notices
    store.close()
    with closing(sqlite3.connect(store.path)) as sql:
        sound = sql.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    return kept and sound and not said


def battle(seed: int, each_move=lambda play: None) -> Play:
    """A whole Fleet game against the Hunter, with random guesses."""
    setup = Setup(BattleMode.FLEET, "hunter")
    play = Play(BattleshipGame(hidden_start(setup, seed)))
    play.make(Arrange(tuple(StoredShip(2 * number, 0, False) for number in range(5))))
    for cell in random.Random(seed).sample(setup.rules.cells, 100):
        if not play.game.over:
            play.make(play.game.guess(cell))
            each_move(play)
    return play


def fill(home: Path) -> None:
    """Store 10,000 games: a hundred real battles a hundred times over, a tenth left unfinished."""
    store = Store(home, timeout=0)
    battles = [battle(seed) for seed in range(100)]
    battles[::10] = [play.rewound(20) for play in battles[::10]]
    for number in range(STORED_GAMES):
        play = copy.copy(battles[number % 100])
        play.id = f"game {number}"
        store.save(play)
    while store.behind:
        store.flush()
    store.close()


def saving_time(home: Path) -> None:
    """Time the saving of each move, beside appending a line to a file and syncing it."""
    store, ours, baseline = Store(home), [], []

    def timed(play: Play) -> None:
        """Do both once."""
        began = time.perf_counter()
        store.save(play)
        between = time.perf_counter()
        with (home / "baseline.txt").open("a") as file:
            print(play.events[-1], file=file, flush=True)
            os.fsync(file.fileno())
        ours.append(between - began)
        baseline.append(time.perf_counter() - between)

    for seed in range(20):
        battle(seed, timed)
    store.close()
    median, worst = statistics.median(ours) * 1000, max(ours) * 1000
    print(
        f"Saving a move, {len(ours):,} times: median {median:.2f} ms (target 5), worst {worst:.1f};"
        f" a synced append takes {statistics.median(baseline) * 1000:.2f}"
    )


def hindered_time() -> None:
    """Time the window's wait in each click, under another program's lock and on a slow disk."""
    from app.desktop import data_folder, start_qt
    from benchmarks.moves import next_click
    from controllers.shell import SAVE_TIMEOUT
    from tests.player import Player

    _application = start_qt()
    player = Player(Waiter(), data_folder(), timeout=SAVE_TIMEOUT)
    rng = random.Random(1)
    write = Database.write

    def waits(what: str) -> None:
        """Play each game, and print for how long the clicks waited for the store's thread."""
        taken = []

        def timed_wait(*args):
            began = time.perf_counter()
            outcome = futures.wait(*args)
            taken[-1] += (time.perf_counter() - began) * 1000
            return outcome

        for name in NAMES:
            player.click(f"play_{name}")
            with patch("models.store.writer.wait", timed_wait):
                for _ in range(40):
                    taken.append(0)
                    player.click(next_click(player, name, rng))
                    time.sleep(rng.choice((0.05, 0.05, 0.05, 1.1)))
            while not player.sees(f"play_{name}"):
                player.press("Esc")
        print(
            f"{what}: a move waits {statistics.median(taken):.1f} ms,"
            f" at worst {max(taken):.0f} (target 100)"
        )

    with patch.object(Database, "write", lambda *args: time.sleep(1) or write(*args)):
        waits("With a second for each write")
        player.store.flush()
    with closing(sqlite3.connect(player.store.path, isolation_level=None)) as sql:
        sql.execute("BEGIN EXCLUSIVE")
        waits("Locked")
    player.store.flush()
    assert not player.store.unsaved
    player.quit()


def open_history() -> None:
    """Print the milliseconds from a first click on History to its page being painted."""
    from app.desktop import data_folder, start_qt
    from tests.player import Player

    application = start_qt()
    player = Player(Waiter(), data_folder())
    began = time.perf_counter()
    player.click("history", wait=False)
    application.processEvents()
    print((time.perf_counter() - began) * 1000)
    player.quit()


def main(kill_count: int = 200) -> None:
    """Measure everything."""
    with x_server(), scratch() as folder:
        empty, full = folder / "empty" / DATA, folder / "full" / DATA
        fill(full)
        homes = {"empty": empty, "full": full}
        times = first_frames({name: ("recess", folder / name) for name in homes}, runs=61)
        print(
            f"Start-up with {STORED_GAMES:,} games: {times['full']:.0f} ms, against"
            f" {times['empty']:.0f} empty ({times['full'] / times['empty'] - 1:+.0%}; target +10%)"
        )
        for name, home in homes.items():
            runs = [
                in_child("benchmarks.saving:open_history", RECESS_HOME=str(home)) for _ in range(11)
            ]
            print(f"History, {name}: {statistics.median(map(float, runs)):.0f} ms (target 200)")
        saving_time(full)
        print(in_child("benchmarks.saving:hindered_time", RECESS_HOME=str(full)), end="")
        kills(kill_count)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
