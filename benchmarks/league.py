"""What it costs to run a class's bots confined, in processes of their own.

    python -m benchmarks.league [BOTS] [GAMES]

It times ``recess league`` on copies of the manual's bot, beside the same games played in-process
by one worker for each core. Then it checks that both give the same means, with any ``--jobs``.
"""

import json
import os
import random
import re
import runpy
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.in_process import play
from models.battleship.arena.trial import Trial
from models.classroom.parallel import usable_jobs

MANUAL = Path(__file__).parents[1] / "docs" / "bots.md"
TARGET = 1.5
OWN_DICE = """
    def start(self, rules):
        super().start(rules)
        self.rng.randbytes({skipped})
"""


def write_class(folder: Path, bots: int) -> list[Path]:
    """Copies of the manual's Chequers, each with dice of its own."""
    blocks = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    code = next(block for block in blocks if "class Chequers" in block)
    files = [folder / f"bot_{n:02}.py" for n in range(bots)]
    for n, file in enumerate(files):
        file.write_text(code + OWN_DICE.format(skipped=4 * n), encoding="utf-8")
    return files


def shots_in(file: Path, games: range) -> int:
    """The shots of some of a bot's games, with nothing between it and the referee."""
    bot, trial, shots = runpy.run_path(str(file))["Chequers"], Trial(str(file)), 0
    for game in games:
        shooter = bot(random.Random(f"shooter {trial.seed_of(game)}"))
        shots += len(play(shooter, trial.fleet(game), trial.rules).shots)
    return shots


def in_process(files: list[Path], games: range, cores: int) -> list[int]:
    """The same for every bot, with a worker for each core."""
    with ProcessPoolExecutor(cores) as workers:
        return list(workers.map(shots_in, files, [games] * len(files)))


def league(folder: str, games: int, jobs: int) -> list[dict[str, object]]:
    """The command's table, without its timings."""
    options = [folder, "--games", str(games), "--jobs", str(jobs), "--seed", "0", "--json"]
    printed = subprocess.check_output(
        [sys.executable, "-m", "app", "league", *options], stderr=subprocess.DEVNULL
    )
    return [bot | {"move_ms": None} for bot in json.loads(printed)["bots"]]


@contextmanager
def timed(spent: Counter[str]) -> Iterator[None]:
    """Add the block's time, and its children's processor time, which Windows gives as 0."""
    began, children = time.perf_counter(), sum(os.times()[2:4])
    yield
    spent.update(elapsed=time.perf_counter() - began, processor=sum(os.times()[2:4]) - children)


def main(bots: int = 30, games: int = 1000) -> None:
    """Print the two times and their ratio. Half the baseline comes after, as machines drift."""
    cores, baseline, taken = usable_jobs(None), Counter[str](), Counter[str]()
    with TemporaryDirectory() as folder:
        files = write_class(Path(folder), bots)
        with timed(baseline):
            early = in_process(files, range(games // 2), cores)
        with timed(taken):
            table = league(folder, games, cores)
        with timed(baseline):
            late = in_process(files, range(games // 2, games), cores)
        print(f"{bots} bots, {games:,} games each, {cores} cores")
        for clock in +baseline:
            times = f"in-process {baseline[clock]:.1f} s, league {taken[clock]:.1f} s"
            print(f"{clock}: {times}, ratio {taken[clock] / baseline[clock]:.2f} (target {TARGET})")
        means = sorted((a + b) / games for a, b in zip(early, late, strict=True))
        print("the same means as in-process:", [bot["mean"] for bot in table] == means, flush=True)
        few = min(games, 50)
        same = league(folder, few, 1) == league(folder, few, cores)
        print(f"the same table with 1 job and {cores}, over {few} games:", same)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
