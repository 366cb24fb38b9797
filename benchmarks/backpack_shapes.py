"""Backpack levels with shapes: the solver beside exhaustion and CP-SAT, hints and the generator.

Needs the ``bench`` extra. Times are CPU times, and CP-SAT is not charged for building its model.
Dragging is timed by ``backpack_window``.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice, permutations
from statistics import median

from benchmarks.backpack_shape_cases import (
    every_layout,
    scatter,
    shaped_level,
    small_shaped_level,
    touching,
    ways,
)
from benchmarks.backpack_solver import report, timed
from benchmarks.backpack_twists import maximise, packing_model
from models.backpack import level_file
from models.backpack.advice.depth import answers, is_deep
from models.backpack.advice.shape_coach import ShapeCoach
from models.backpack.advice.solver import Solution, solve
from models.backpack.game import BackpackGame
from models.backpack.rules.level import GapGroup, Level
from models.backpack.shape_generator import FEW_ANSWERS, generate, motif_of
from models.difficulty import Difficulty
from tests.games import campaign_starts

FAMILIES = (
    (9, ((5, 5),)),
    (9, ((4, 4), (3, 3))),
    (12, ((5, 6),)),
    (16, ((6, 6),)),
    (16, ((8, 8),)),
    (16, ((5, 5), (4, 4))),
    (16, ((4, 5), (4, 4), (3, 3))),
)
"""So many things, and bags of these sizes."""


def cp_sat(level: Level, limit: float) -> tuple[Decimal | None, bool, float]:
    """The model by weight, and a yes or no for each way to lay each item."""
    model, grid = packing_model(level)
    options = [{way: model.new_bool_var("") for way in ways(level, n)} for n in range(len(grid))]
    covering = defaultdict(list)
    for places, chosen in zip(grid, options, strict=True):
        for pack, taken in enumerate(places):
            model.add(sum(laid for way, laid in chosen.items() if min(way)[0] == pack) == taken)
        for way, laid in chosen.items():
            for cell in way:
                covering[cell].append(laid)
    for rivals in covering.values():
        model.add_at_most_one(rivals)
    gaps = [items for twist, items in level.groups.items() if isinstance(twist, GapGroup)]
    for one, other in (pair for items in gaps for pair in permutations(items, 2)):
        for way, laid in options[one].items():
            near = [them for there, them in options[other].items() if touching(way, there)]
            model.add_at_most_one([laid, *near])
    return maximise(model, limit)


def check_small(count: int, first: int) -> None:
    """Print how many small levels get the same answer as exhaustion."""
    same = 0
    for level in map(small_shaped_level, range(first, first + count)):
        best = max((value for value, _ in every_layout(level)), default=None)
        same += solve(level).target[:2] == (best, True)
    print(f"Same as exhaustion: {same} of {count} (target: all)")


def hint_times(levels: list[Level]) -> Iterator[float]:
    """Follow the hints from empty bags, and from things laid at random."""
    for level in levels:
        solution = solve(level)
        for seed in range(3 * isinstance(solution, Solution)):
            game = BackpackGame(BackpackGame.start_of("backpack", level_file.write(level), ""))
            coach = ShapeCoach(level, solution)
            if seed:
                scatter(game, seed)
            while not game.over:
                hint, seconds = timed(coach.hint, game.position)
                game.apply(hint.move)
                yield seconds


def check_generator(count: int, first: int) -> None:
    """Print how long levels take to make, how many are deep with few answers, and their motifs."""
    seeds = range(first, first + count)
    for difficulty in Difficulty:
        levels, seconds = zip(*(timed(generate, difficulty, seed) for seed in seeds), strict=True)
        good = 0
        for level in levels:
            best = solve(level).value
            good += is_deep(level, best) and not any(
                islice(answers(level, best), FEW_ANSWERS, None)
            )
        report(f"Generating {difficulty.value}, {good} deep with few answers", [*seconds], "1 s")
        print("   ", dict(Counter(motif_of(difficulty, seed).name for seed in seeds)))


def compare(count: int, first: int, limit: float) -> None:
    """Print a row for each family."""
    print(f"\n{count} levels of each family; {limit:g} s for each. The targets are a proof within")
    print("200 ms, and a median five times as fast as CP-SAT's.")
    print("Median ms, CP-SAT's   Worst ms, CP-SAT's   Proven, CP-SAT's   Disagree  Over 200 ms")
    for items, bags in FAMILIES:
        ours, theirs = [], []
        for level in (shaped_level(seed, items, bags) for seed in range(first, first + count)):
            answer, seconds = timed(solve, level, time_limit=limit)
            ours.append((getattr(answer, "value", None), answer.target.proven, seconds))
            theirs.append(cp_sat(level, limit))
        times = [[1000 * seconds for *_, seconds in side] for side in (ours, theirs)]
        print(
            *(f"{figure(side):9.1f}" for figure in (median, max) for side in times),
            *(f"{sum(proven for _, proven, _ in side):9}" for side in (ours, theirs)),
            f"{sum(a[1] and b[1] and a[0] != b[0] for a, b in zip(ours, theirs, strict=True)):10}",
            f"{sum(time > 200 for time in times[0]):10}   {items} things in {bags}",
            flush=True,
        )


def main() -> None:
    """Run every measurement."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=5000, help="the first seed")
    parser.add_argument("--small", type=int, default=1000, help="levels for exhaustion")
    parser.add_argument("--seeds", type=int, default=100, help="to generate at each difficulty")
    parser.add_argument("--levels", type=int, default=10, help="of each family, beside CP-SAT")
    parser.add_argument("--time-limit", type=float, default=3, help="seconds for each of those")
    args = parser.parse_args()
    check_small(args.small, args.first)
    journeys = [BackpackGame(start).level for start in campaign_starts("backpack")]
    report("Campaign hints", [*hint_times([each for each in journeys if each.shaped])], "100 ms")
    largest = [shaped_level(args.first + n, *family) for family in FAMILIES[3:] for n in range(2)]
    report("Hints on 16 things", [*hint_times(largest)], "100 ms")
    check_generator(args.seeds, args.first)
    compare(args.levels, args.first, args.time_limit)


if __name__ == "__main__":
    main()
