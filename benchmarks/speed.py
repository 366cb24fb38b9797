"""How quick and light the whole program is: ``python -m benchmarks.speed``. Linux only.

With ``--beside COMMIT``, each part is followed by the same part of that commit's own script.
"""

import argparse
import gc
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.launch import first_frames
from benchmarks.stage import Waiter, in_child, scratch, x_server

GAMES = ("battleship", "rush", "backpack")
HARDEST = {
    "battleship": ("battleship_fleet", "opponent_admiral"),
    "rush": ("rush_levels", "level_32"),
    "backpack": ("backpack_levels", "level_57"),
    "shapes": ("backpack_levels", "level_32"),
}


def status_field(pid: int | str, field: str) -> int:
    """A figure from the kernel's status of a process."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field))


def launch() -> None:
    """Launch to first frame, beside a bare window."""
    with scratch() as home:
        times = first_frames({name: (name, home) for name in ("bare", "recess")}, runs=101)
    print(
        f"Launch to first frame: {times['recess']:.0f} ms, against {times['bare']:.0f} for a bare"
        f" window: {times['recess'] / times['bare']:.2f}× (target 1.45×)"
    )


def idle() -> None:
    """Memory, and how often the kernel wakes the program, while nothing happens."""
    for command in ([], *([game] for game in GAMES)):
        with scratch() as home:
            start = ["env", f"RECESS_HOME={home}", sys.executable, "-m", "app", *command]
            with subprocess.Popen(start) as child:
                time.sleep(3)
                before = _wakings(child.pid)
                time.sleep(5)
                woken, memory = _wakings(child.pid) - before, status_field(child.pid, "VmRSS")
                child.terminate()
        where, target = (command[0], "") if command else ("home", " (target 70)")
        print(f"Idle in {where}: {memory / 1024:.0f} MiB{target}, woken {woken} times in 5 s")


def _wakings(pid: int) -> int:
    """How many times any thread of a process has been put to sleep, and so had been awake."""
    threads = [f"{pid}/task/{task.name}" for task in Path(f"/proc/{pid}/task").iterdir()]
    return sum(status_field(thread, "voluntary_ctxt_switches") for thread in threads)


def _player(home: Path):
    """The program at 1920×1080, with its real sounds."""
    from tests.player import Player

    random.seed(1)
    player = Player(Waiter(), home)
    del player.shell.services.sounds.play
    player.window.resize(1920, 1080)
    return player


def clicks(name: str, count: int = 2000) -> None:
    """Time from each press or release, whichever is slower, to the end of its repaint."""
    from PyQt5.QtCore import Qt
    from PyQt5.QtTest import QTest

    from app.desktop import start_qt
    from benchmarks.moves import next_click

    application, rng, times = start_qt(), random.Random(1), []
    with scratch() as home:
        player = _player(home)
        player.click(*HARDEST[name])
        while len(times) < count:
            target = next_click(player, "backpack" if name == "shapes" else name, rng)
            widget = player[target]
            halves = []
            for half in (QTest.mousePress, QTest.mouseRelease):
                began = time.perf_counter()
                half(widget, Qt.LeftButton)
                application.processEvents()
                halves.append((time.perf_counter() - began) * 1000)
            if target != "again":
                times.append(max(halves))
            player.settle()
        player.quit()
    slow = statistics.quantiles(times, n=100)[-1]
    print(
        f"Click to repaint, {name}: median {statistics.median(times):.1f} ms,"
        f" 99% within {slow:.1f} (target 16)"
    )


def grading(games: int = 5) -> None:
    """How long other threads run during a click, while the battle before is being graded.

    Python runs one thread at a time, so that is the most by which grading can delay the click.
    """
    from PyQt5.QtTest import QTest

    from app.desktop import start_qt
    from benchmarks.moves import next_click

    application, rng, times = start_qt(), random.Random(1), []
    with scratch() as home:
        player = _player(home)
        player.click(*HARDEST["battleship"])
        while games:
            target = next_click(player, "battleship", rng)
            games -= target == "again"
            busy = not player.shell.services.worker.idle
            began = time.process_time() - time.thread_time()
            player.click(target, wait=False)
            application.processEvents()
            if busy and target.startswith("guess"):
                times.append((time.process_time() - time.thread_time() - began) * 1000)
            QTest.qWait(200 if busy else 0)
        player.quit()
    print(
        f"Other threads during {len(times)} clicks: median {statistics.median(times):.1f} ms,"
        f" 99% within {statistics.quantiles(times, n=100)[-1]:.1f}"
    )


def hints() -> None:
    """Time to the first odds on screen, from cold and in play, and memory with odds loaded."""
    from app.desktop import start_qt

    application, times = start_qt(), []
    with scratch() as home:
        player = _player(home)
        player.click(*HARDEST["battleship"])
        panel = player["guess_panel"]
        for _ in range(5):
            player.click("random")
            while not player.sees("again"):
                began = time.perf_counter()
                player.click("hint", wait=False)
                Waiter().waitUntil(lambda: panel.canvas.marks.chances is not None)
                application.processEvents()
                times.append((time.perf_counter() - began) * 1000)
                player.settle()
                player.click("guess_{}_{}".format(*panel.canvas.marks.chances.best[0]))
            player.click("review", "leave_replay", "again")
        player.quit()
    print(
        f"First odds on screen, {len(times)} hints: {times[0]:.0f} ms from cold, median"
        f" {statistics.median(times):.0f}, worst {max(times):.0f} (target 250);"
        f" peak memory {status_field('self', 'VmHWM') / 1024:.0f} MiB (target 200)"
    )


def marathon(games: int = 200, warm_up: int = 30) -> None:
    """Memory after a few games and after 200 more, taking the three in turn."""
    from PyQt5.QtCore import QEvent

    from app.desktop import start_qt
    from benchmarks.moves import next_click

    application, rng, memory = start_qt(), random.Random(1), []
    with scratch() as home:
        player = _player(home)
        for number in range(warm_up + games):
            name = GAMES[number % 3]
            fresh = (f"{name}_levels", "generate_medium")
            player.click(*(HARDEST[name] if name == "battleship" else fresh))
            while (target := next_click(player, name, rng)) != "again":
                player.click(target, wait=False)
                application.processEvents()
            player.press("Esc", "Esc")
            application.sendPostedEvents(None, QEvent.DeferredDelete)
            gc.collect()
            memory.append(status_field("self", "VmRSS") / 1024)
        player.quit()
    first, last = memory[warm_up - 1], memory[-1]
    print(
        f"Memory after 3 games {memory[2]:.0f} MiB, after {warm_up} {first:.0f}, and after {games}"
        f" more {last:.0f}: {last / first - 1:+.1%} (target 10%)"
    )


def commands(runs: int = 31) -> None:
    """The commands that open no window, beside bare Python."""
    inputs = Path(__file__).parent.parent / "tests" / "fixtures" / "inputs"
    recess = str(Path(sys.executable).with_name("recess"))
    cases = {"python": [sys.executable, "-c", "pass"], "--help": [recess, "--help"]}
    for game in GAMES:
        cases[f"check {game}"] = [recess, "check", game, str(next((inputs / game).glob("clean.*")))]
    times: dict[str, list[float]] = {name: [] for name in cases}
    for _ in range(runs):
        for name, command in cases.items():
            began = time.perf_counter()
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
            times[name].append((time.perf_counter() - began) * 1000)
    bare = statistics.median(times.pop("python"))
    for name, taken in times.items():
        extra = statistics.median(taken) - bare
        print(f"recess {name}: {extra:.0f} ms over Python's {bare:.0f} (target 200)")


def of_commit(commit: str, part: str) -> None:
    """Run one part as it was at a commit, on that commit's program."""
    with scratch() as folder:
        archive = subprocess.run(["git", "archive", commit], capture_output=True, check=True)
        subprocess.run(["tar", "-xC", folder], input=archive.stdout, check=True)
        print(f"At {commit}:", flush=True)
        subprocess.run([sys.executable, "-m", "benchmarks.speed", part], cwd=folder, check=True)


def main(wanted: list[str], beside: str | None) -> None:
    """Measure everything, or only the parts named."""
    apart = {
        "clicks": [(name,) for name in HARDEST],
        "grading": [()],
        "hints": [()],
        "marathon": [()],
    }
    here = {"launch": launch, "idle": idle, "commands": commands}
    with x_server():
        for part in wanted or (*here, *apart):
            if part in here:
                here[part]()
            for arguments in apart.get(part, ()):
                print(in_child(f"benchmarks.speed:{part}", *arguments), end="", flush=True)
            if beside and part in ("launch", "idle", "clicks", "hints"):
                of_commit(beside, part)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wanted", nargs="*")
    parser.add_argument("--beside", metavar="COMMIT")
    main(**vars(parser.parse_args()))
