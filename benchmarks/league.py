"""What it costs to run a class's bots in processes of their own.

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
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from models.battleship.arena.referee import play
from models.battleship.arena.trial import Trial
from models.battleship.arena.workers import usable_jobs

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


def in_process(file: Path, games: int) -> float:
    """A bot's mean, with nothing between it and the referee."""
    bot, trial = runpy.run_path(str(file))["Chequers"], Trial(str(file))
    shooters = (bot(random.Random(f"shooter {trial.seed_of(n)}")) for n in range(games))
    return fmean(len(play(s, trial.fleet(n), trial.rules).shots) for n, s in enumerate(shooters))


def league(folder: str, games: int, jobs: int) -> list[dict[str, object]]:
    """The command's table, without its timings."""
    options = [folder, "--games", str(games), "--jobs", str(jobs), "--json"]
    printed = subprocess.check_output([sys.executable, "-m", "app", "league", *options])
    return [bot | {"move_ms": None} for bot in json.loads(printed)["bots"]]


def clocks() -> dict[str, float]:
    """The time, and the processor time of the children that have ended. Windows gives 0 for it."""
    times = os.times()
    return {
        "elapsed": time.perf_counter(),
        "processor": times.children_user + times.children_system,
    }


def main(bots: int = 30, games: int = 1000) -> None:
    """Print the two times and their ratio."""
    cores = usable_jobs(None)
    with TemporaryDirectory() as folder:
        files = write_class(Path(folder), bots)
        began = clocks()
        with ProcessPoolExecutor(cores) as workers:
            means = list(workers.map(in_process, files, [games] * bots))
        between = clocks()
        table = league(folder, games, cores)
        ended = clocks()
        print(f"{bots} bots, {games:,} games each, {cores} cores")
        for clock in began:
            baseline, taken = between[clock] - began[clock], ended[clock] - between[clock]
            if baseline:
                times = f"in-process {baseline:.1f} s, league {taken:.1f} s"
                print(f"{clock}: {times}, ratio {taken / baseline:.2f} (target {TARGET})")
        print("the same means as in-process:", [bot["mean"] for bot in table] == sorted(means))
        few = min(games, 50)
        same = league(folder, few, 1) == league(folder, few, cores)
        print(f"the same table with 1 job and {cores}, over {few} games:", same)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
