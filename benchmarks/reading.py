"""How fast files are read, how that grows with their size, and how fast bad ones are refused.

Each file is read in a process of its own, whose peak memory includes Python itself.
Run as ``python -m benchmarks.reading`` on Linux or macOS.
"""

import importlib
import json
import resource
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path

from models.files.document import MOST_BYTES, Document
from models.files.errors import LevelError

GAMES = ("battleship", "rush", "backpack")
MOST_SECONDS, MOST_MEGABYTES, MOST_GROWTH = 1.0, 200, 12
HEADER = "name,weight,value,capacity\n"
GRID = "1,1,1,1,1,1,1,1,1,1\n1,1,1,1,1,1,1,0,0,0\n" + "0,0,0,0,0,0,0,0,0,0\n" * 8


def corridor(rooms: int) -> str:
    """A map of this many rooms, each with an item and up to three exits."""
    return "".join(
        f"{n} MTH{100 + n % 800} L{max(n - 1, 0)} R{(n + 1) % rooms} U{n // 2} pencil\n"
        for n in range(rooms)
    )


def item_list(items: int) -> str:
    """A list of this many items."""
    return HEADER + "".join(f"Item {n},{n % 9}.25,{n + 1},\n" for n in range(items))


def noted_grid(lines: int) -> str:
    """A layout under this many lines of comment, since the grid itself has only one size."""
    return "# a note about this layout\n" * lines + GRID


def filled(unit: str, start: str = "") -> str:
    """As much of one thing as fits under the size limit."""
    return start + unit * ((MOST_BYTES - 100) // len(unit.encode()))


def past_a_limit() -> Iterator[tuple[str, tuple[str, ...], str | Path]]:
    """What each refused file is, the games to try it on, and its text or path."""
    yield "one byte over 5 MB", GAMES, "x" * (MOST_BYTES + 1)
    yield "endless device", GAMES, Path("/dev/zero")
    yield "100,001 rooms", ("rush",), corridor(100_001)
    yield "201 items", ("backpack",), item_list(201)
    yield "200,000 items", ("backpack",), item_list(200_000)
    yield "7 packs", ("backpack",), item_list(1) + "Scout,,,3\n" * 7
    yield "pack of 1,000.001 kg", ("backpack",), item_list(1) + "Ox,,,1000.001\n"
    yield "name of 201 characters", ("backpack",), HEADER + "x" * 201 + ",1,1\n"
    yield "name of 5 MB", ("rush",), filled("x", "1 CSE231 ")
    yield "long name in room 100,000", ("rush",), corridor(99_999) + "99999 ART " + "x" * 201
    for number in ("nan", "inf", "1e999999", "9" * 5000):
        yield f"weight of {number[:8]}", ("backpack",), f"{HEADER}Rope,{number},1\n"
    yield "room id of 5,000 digits", ("rush",), "9" * 5000 + " CSE231\n"
    for unit in ("\n", "1\n", "word €\n", ",", "0,", "ab ", '"', ",,,,,,,,,\n", "\u0301\u0316"):
        yield f"5 MB of {unit!a}", GAMES, filled(unit)


def reader(game: str, path: Path) -> Callable[[], object]:
    """Something that reads the file when it is called."""
    parse = importlib.import_module(f"models.{game}.level_file").parse
    return lambda: parse(Document.read(path))


def cpu_seconds(work: Callable[[], object]) -> float:
    """The CPU time of one call."""
    start = time.process_time()
    work()
    return time.process_time() - start


def measure_here(game: str, path: Path) -> None:
    """Print whether the file is refused, the seconds that took, and the peak megabytes."""
    read, refused = reader(game, path), False
    start = time.process_time()
    try:
        read()
    except LevelError:
        refused = True
    print(json.dumps([refused, time.process_time() - start, peak_megabytes()]))


def peak_megabytes() -> float:
    """The peak memory so far. On Linux, getrusage would count the parent's too."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def refusals(path: Path) -> bool:
    """Print the cost of each refusal, and say whether all meet the target."""
    print(f"Refusals (target: {MOST_SECONDS:g} s and {MOST_MEGABYTES} MB), worst game of each")
    met = True
    for what, games, content in past_a_limit():
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8")
        command = [sys.executable, "-m", "benchmarks.reading"]
        file = path if isinstance(content, str) else content
        runs = [json.loads(subprocess.check_output([*command, game, file])) for game in games]
        refused, seconds, megabytes = zip(*runs, strict=True)
        good = all(refused) and max(seconds) <= MOST_SECONDS and max(megabytes) <= MOST_MEGABYTES
        met &= good
        print(f"  {what:30}{max(seconds):7.3f} s{max(megabytes):5.0f} MB  {'' if good else 'MISS'}")
    return met


def growth(path: Path) -> bool:
    """Print the cost of a file and of one ten times its size, and say if that meets the target."""
    print(f"Ten times the input (target: at most {MOST_GROWTH} times), best of 7")
    met = True
    cases = (noted_grid, 15_000), (corridor, 10_000), (item_list, 20)
    for game, (make, size) in zip(GAMES, cases, strict=True):
        files = [path.with_stem("small"), path.with_stem("large")]
        for file, count in zip(files, (size, 10 * size), strict=True):
            file.write_text(make(count), encoding="utf-8")
        reads = [reader(game, file) for file in files]
        rounds = [[cpu_seconds(read) for read in reads] for _ in range(7)]
        small, large = map(min, zip(*rounds, strict=True))
        little, much = map(traced_megabytes, reads)
        good = max(large / small, much / little) <= MOST_GROWTH
        met &= good
        print(
            f"  {game:11}{size:,} to {10 * size:,} lines: {small:.3f} to {large:.3f} s "
            f"({large / small:.1f}×), {little:.2f} to {much:.2f} MB ({much / little:.1f}×)"
            f"  {'' if good else 'MISS'}"
        )
    return met


def traced_megabytes(work: Callable[[], object]) -> float:
    """The most memory that one call holds at once."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> int:
    """Print every figure. The exit status is 1 if one misses its target."""
    if len(sys.argv) == 3:
        measure_here(sys.argv[1], Path(sys.argv[2]))
        return 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "level.txt")
        return 0 if all([refusals(path), growth(path)]) else 1


if __name__ == "__main__":
    raise SystemExit(main())
