"""Rush's solver, hints and generator against their targets. Times are CPU times.

Run it as ``python -m benchmarks.rush_solver [hints] [generator] [review] [large] [proof] [twists]
[limit]``.
"""

import random
import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from math import isqrt
from statistics import median

from benchmarks import rush_twists_reference
from benchmarks.rush_reference import plain_search, random_campus, wander
from models.difficulty import Difficulty
from models.rush.advice.coach import hint
from models.rush.advice.review import review as judge
from models.rush.advice.solver import actions_left, best_route
from models.rush.advice.twisted_search import TooHard
from models.rush.game import RushGame, campus_of
from models.rush.generator import generate, twisted
from models.rush.rules.campus import EXAM, NEEDED, STEP, Campus, Door, Room
from models.rush.rules.position import Position
from models.rush.rules.twists import Gate, Twists
from tests.controllers.rush.maps import grid
from tests.games import campaign_starts

MAPS = 1000
SEEDS = 200


def seconds(work: Callable[[], object]) -> float:
    """The CPU time that some work takes."""
    began = time.process_time()
    work()
    return time.process_time() - began


def peak_megabytes() -> float:
    """The most memory that this process has held."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def proof() -> None:
    """Check the solver on small, lawless maps without twists."""
    compare(partial(random_campus, most_rooms=4), plain_search)


def twists() -> None:
    """Check the solver on twisted maps of 9 to 20 rooms."""
    compare(rush_twists_reference.random_school, rush_twists_reference.plain_search)


def compare(make_campus: Callable, plain_search: Callable) -> None:
    """Compare the solver with a plain search, from the start and from mid-game."""
    rng = random.Random(1)
    agreed = winnable = full = 0
    ours = plain = 0.0
    for _ in range(MAPS):
        campus = make_campus(rng)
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
    """Time every hint while following the hints through the campaign, and after random moves."""
    times = []
    for start in campaign_starts("rush"):
        game = RushGame(start)
        while not game.over:
            times.append(1000 * seconds(partial(hint, game.history())))
            game.apply(hint(game.history()).move)
    for start in campaign_starts("rush"):
        for seed in range(10):
            game = wander(campus_of(start.level), random.Random(seed), 3 + seed)
            times += [] if game.over else [1000 * seconds(partial(hint, game.history()))]
    print(f"{len(times)} campaign hints: median {median(times):.2f} ms,", end=" ")
    print(f"worst {max(times):.2f} ms (target 100 ms)")


def generator() -> None:
    """Time the generator at each difficulty."""
    for kind, make, target in ("plain", generate, 500), ("twisted", twisted.generate, 1000):
        for level in Difficulty:
            times = [1000 * seconds(partial(make, level, seed)) for seed in range(SEEDS)]
            print(f"{SEEDS} {kind} {level.value} maps: median {median(times):.0f} ms,", end=" ")
            print(f"worst {max(times):.0f} ms (target {target} ms)")


def review() -> None:
    """Time the review of a long and wasteful win on 2,000 rooms."""
    game = wander(large_campus(2000, random.Random(1)), random.Random(1), 420)
    for move in best_route(game.position):
        game.apply(move)
    ours = seconds(partial(judge, game.start, game.route))
    each = seconds(lambda: [actions_left(position) for position in game.history()[::10]]) * 10
    print(f"A review of {len(game.route)} actions on 2,000 rooms: {ours:.2f} s")
    print(f"  A search from every position would take about {each:.0f} s.")


def limit() -> None:
    """Solve a map made to be hard: 64 rooms, every twist, and an exam that cannot be reached."""
    open_plan = campus_of(grid(8, 8))
    things = {
        room: open_plan[room]._replace(items=(item,))
        for room, item in zip((7, 27, 36, 56), NEEDED, strict=True)
    }
    gates = frozenset(
        {
            Gate(55, 63, False),
            Gate(47, 55, True),
            Gate(54, 55, True),
            Gate(62, 63, False),
            Gate(54, 62, True),
            Gate(61, 62, True),
        }
    )
    wet = frozenset((9, 12, 18, 22, 33, 37, 42, 44))
    rooms = {**open_plan, **things, 63: open_plan[63]._replace(items=())}
    opening = Position.opening(Campus(rooms, Twists(30, frozenset({20}), gates, wet)))
    began = time.perf_counter()
    try:
        answer = f"par {actions_left(opening)}"
    except TooHard as error:
        answer = str(error)
    print(f"{answer} That took {time.perf_counter() - began:.1f} s and {peak_megabytes():.0f} MB.")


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
    print(f"Ten times the rooms: {medians[1] / medians[0]:.1f} times the time (target 12),")
    print(f"  and the whole process peaked at {peak_megabytes():.0f} MB (target 1,000 MB)")


if __name__ == "__main__":
    for part in limit, hints, generator, review, large, proof, twists:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
