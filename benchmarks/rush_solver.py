"""Rush's solver, hints and generator against their targets. Times are CPU times.

Run it as ``python -m benchmarks.rush_solver [proof] [hints] [generator] [large]``.
"""

import random
import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from math import isqrt
from statistics import median

from benchmarks.rush_reference import plain_search, random_campus, wander
from models.difficulty import Difficulty
from models.rush.advice.coach import hint
from models.rush.advice.solver import actions_left
from models.rush.campus import EXAM, NEEDED, STEP, Campus, Room
from models.rush.doors import Door
from models.rush.game import RushGame
from models.rush.generator import generate
from models.rush.position import Position
from tests.games import campaign_starts

MAPS = 1000
SEEDS = 200


def seconds(work: Callable[[], object]) -> float:
    """The CPU time that some work takes."""
    began = time.process_time()
    work()
    return time.process_time() - began


def proof() -> None:
    """Compare the solver with a plain search, from the start and from mid-game."""
    rng = random.Random(1)
    agreed = winnable = full = 0
    ours = plain = 0.0
    for _ in range(MAPS):
        campus = random_campus(rng, most_rooms=4)
        for position in Position.opening(campus), wander(campus, rng, 14).position:
            began = time.process_time()
            answer = actions_left(position)
            between = time.process_time()
            agreed += answer == plain_search(position)
            ours, plain = ours + between - began, plain + time.process_time() - between
            winnable += answer is not None
            full += position.full
    print(f"{MAPS} random maps, from the start and mid-game: {agreed} of {2 * MAPS} answers equal")
    print(f"  a plain search (target: all). {winnable} winnable, {full} with a full backpack.")
    print(f"  Solver {ours:.2f} s, plain search {plain:.0f} s.")


def hints() -> None:
    """Time every hint while following the hints through the campaign."""
    times = []
    for start in campaign_starts("rush"):
        game = RushGame(start)
        while not game.over:
            times.append(1000 * seconds(partial(hint, game.position)))
            game.apply(hint(game.position) or ())
    print(f"{len(times)} campaign hints: median {median(times):.2f} ms,", end=" ")
    print(f"worst {max(times):.2f} ms (target 20 ms)")


def generator() -> None:
    """Time the generator at each difficulty."""
    for level in Difficulty:
        times = [1000 * seconds(partial(generate, level, seed)) for seed in range(SEEDS)]
        print(f"{SEEDS} {level.value} maps: median {median(times):.0f} ms,", end=" ")
        print(f"worst {max(times):.0f} ms (target 500 ms)")


def large_campus(rooms: int, rng: random.Random) -> Campus:
    """A square grid with a tenth of its doors missing, some locks, and one of each thing."""
    width = isqrt(rooms)
    keys = ("key", "keycard")
    items = dict(zip(rng.sample(range(rooms), 6), (*NEEDED, *keys), strict=True))
    campus = {}
    for room in range(rooms):
        doors = tuple(
            Door(way, to, rng.choice(keys) if rng.random() < 0.05 else None)
            for way, (across, down) in STEP.items()
            if 0 <= room % width + across < width
            if 0 <= (to := room + across + down * width) < rooms and rng.random() < 0.9
        )
        lying = (items[room],) if room in items else ()
        campus[room] = Room(room, EXAM if room == rooms - 1 else "ART110", doors, lying)
    return Campus(campus)


def large() -> None:
    """Solve five maps each of 10,000 and 100,000 rooms."""
    medians = []
    for rooms, target in (10_000, 1), (100_000, 12):
        maps = (Position.opening(large_campus(rooms, random.Random(seed))) for seed in range(5))
        times = [seconds(partial(actions_left, position)) for position in maps]
        medians.append(median(times))
        print(f"{rooms:,} rooms: median {median(times):.2f} s,", end=" ")
        print(f"worst {max(times):.2f} s (target {target} s)")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"Ten times the rooms: {medians[1] / medians[0]:.1f} times the time (target 12),")
    print(f"  and the whole process peaked at {megabytes:.0f} MB (target 1,000 MB)")


if __name__ == "__main__":
    for part in hints, generator, large, proof:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
