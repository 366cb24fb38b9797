"""Twisted Backpack levels: the solver beside exhaustion and CP-SAT, and the generator.

Needs the ``bench`` extra. Times are CPU times, and CP-SAT is not charged for building its model.
"""

import argparse
from decimal import Decimal
from statistics import median
from typing import Any

from benchmarks.backpack_cases import exhaust, twisted_level
from benchmarks.backpack_solver import report, timed
from models.backpack.advice.depth import is_deep
from models.backpack.advice.planner import Planner
from models.backpack.advice.solver import solve
from models.backpack.rules.level import ApartGroup, ItemSet, Level
from models.backpack.twisted_generator import generate
from models.difficulty import Difficulty

SIZES = (8, 12, 14, 16, 20, 24)


def packing_model(level: Level) -> tuple[Any, list[list[Any]]]:
    """A level for CP-SAT, by weight alone, and its yes or no for each item and pack."""
    from ortools.sat.python import cp_model

    model, gains = cp_model.CpModel(), []
    grid = [[model.new_bool_var("") for _ in level.travellers] for _ in level.items]
    for item, places in zip(level.items, grid, strict=True):
        (model.add_exactly_one if item.required else model.add_at_most_one)(places)
    for pack, traveller in enumerate(level.travellers):
        here = [(item, places[pack]) for item, places in zip(level.items, grid, strict=True)]
        grams = sum(int(1000 * item.weight) * taken for item, taken in here)
        model.add(grams <= int(1000 * traveller.capacity))
        gains += [int(1000 * traveller.value_of(item)) * taken for item, taken in here]
        for twist, members in level.groups.items():
            if isinstance(twist, ItemSet):
                whole = model.new_bool_var("")
                model.add_bool_and(grid[item][pack] for item in members).only_enforce_if(whole)
                gains.append(int(1000 * twist.bonus) * whole)
            elif isinstance(twist, ApartGroup):
                model.add_at_most_one(grid[item][pack] for item in members)
    model.maximize(sum(gains))
    return model, grid


def maximise(model: Any, limit: float) -> tuple[Decimal | None, bool, float]:
    """CP-SAT's best value, whether it is proven, and the time."""
    from ortools.sat.python import cp_model

    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 1, limit
    status, seconds = timed(solver.solve, model)
    found = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    value = Decimal(round(solver.objective_value)) / 1000 if found else None
    return value, status in (cp_model.OPTIMAL, cp_model.INFEASIBLE), seconds


def check_small(count: int) -> None:
    """Print how many levels of 4 to 10 items get the same answer as exhaustion."""
    same = 0
    for number in range(count):
        level = twisted_level(number, 4 + number % 7)
        best = exhaust(level)
        same += solve(level).target[:2] == (None if best is None else float(best), True)
    print(f"Same as exhaustion: {same} of {count} (target: all)")


def check_generator(seeds: int) -> None:
    """Print how long levels take to make, and how many are deep, and how many traps."""
    for difficulty in Difficulty:
        levels, seconds = zip(*(timed(generate, difficulty, n) for n in range(seeds)), strict=True)
        deep = sum(is_deep(level, solve(level).value) for level in levels)
        traps = sum(max(Planner(level).values()) < solve(level).value for level in levels)
        report(f"Generating {difficulty.value}, {deep} deep, {traps} traps", list(seconds), "1 s")


def compare(count: int, limit: float) -> None:
    """Print a row for each size."""
    print(f"\n{count} levels of each size; {limit:g} s for each. Up to 16 items, the targets are")
    print("a proof within 200 ms, and a median no slower than CP-SAT's.")
    print("Items   Median ms, CP-SAT's   Worst ms, CP-SAT's   Proven, CP-SAT's   Disagree")
    for size in SIZES:
        ours, theirs = [], []
        for level in (twisted_level(number, size) for number in range(count)):
            answer, seconds = timed(solve, level, time_limit=limit)
            ours.append((getattr(answer, "value", None), answer.target.proven, seconds))
            theirs.append(maximise(packing_model(level)[0], limit))
        times = [[1000 * seconds for *_, seconds in side] for side in (ours, theirs)]
        print(
            f"{size:5}",
            *(f"{figure(side):10.1f}" for figure in (median, max) for side in times),
            *(f"{sum(proven for _, proven, _ in side):9}" for side in (ours, theirs)),
            f"{sum(a[1] and b[1] and a[0] != b[0] for a, b in zip(ours, theirs, strict=True)):10}",
            flush=True,
        )


def main() -> None:
    """Run every measurement."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", type=int, default=1000, help="levels for exhaustion")
    parser.add_argument("--seeds", type=int, default=100, help="to generate at each difficulty")
    parser.add_argument("--levels", type=int, default=50, help="of each size, beside CP-SAT")
    parser.add_argument("--time-limit", type=float, default=5, help="seconds for each of those")
    args = parser.parse_args()
    check_small(args.small)
    check_generator(args.seeds)
    compare(args.levels, args.time_limit)


if __name__ == "__main__":
    main()
