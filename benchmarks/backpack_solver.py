"""The Backpack solver beside OR-Tools CP-SAT with one worker; and hints, generation and memory.

Needs the ``bench`` extra, and Linux or macOS. Times are CPU times. CP-SAT is not charged for
building its model, and a solve that ends without a proof counts only the time that it was given.
"""

import argparse
import resource
import sys
import threading
import time
from collections.abc import Callable, Iterator
from decimal import Decimal
from statistics import median
from typing import Any, NamedTuple

from benchmarks.backpack_cases import (
    Family,
    awkward_levels,
    brute_force,
    families,
    muddle,
    small_level,
)
from models.backpack.advice.coach import Coach
from models.backpack.advice.solver import Solution, solve
from models.backpack.game import BackpackGame
from models.backpack.generator import generate
from models.backpack.rules.level import Level
from models.backpack.search.instance import Instance
from models.difficulty import Difficulty
from tests.games import campaign_starts


class Run(NamedTuple):
    """One solver's answer to one level."""

    value: Decimal
    bound: Decimal
    seconds: float

    @property
    def proven(self) -> bool:
        """Whether the value meets the bound."""
        return self.value == self.bound

    @property
    def gap(self) -> Decimal:
        """How many per cent the value is below the bound."""
        return 100 * (self.bound - self.value) / self.bound if self.bound else Decimal(100)


def timed(work: Callable[..., Any], *args: Any, **options: Any) -> tuple[Any, float]:
    """The result of a call, and the CPU seconds that it took."""
    began = time.process_time()
    return work(*args, **options), time.process_time() - began


def ours(level: Level, limit: float) -> Run:
    """Solve with Recess."""
    solution, seconds = timed(solve, level, time_limit=limit)
    return Run(solution.value, solution.bound, seconds)


def cp_sat(level: Level, limit: float) -> Run:
    """Solve the textbook model, a yes or no for each item and pack, on the same whole numbers."""
    from ortools.sat.python import cp_model

    instance, model = Instance.of(level), cp_model.CpModel()
    grid = [[model.new_bool_var("") for _ in instance.capacities] for _ in instance.weights]
    for places in grid:
        model.add_at_most_one(places)
    for pack, room in enumerate(instance.capacities):
        model.add(sum(w * row[pack] for w, row in zip(instance.weights, grid, strict=True)) <= room)
    model.maximize(sum(value * sum(row) for value, row in zip(instance.values, grid, strict=True)))
    solver, done = cp_model.CpSolver(), threading.Event()
    solver.parameters.num_workers = 1

    def stop_when_spent(deadline: float) -> None:
        """Limit CPU time, not wall time, so that a busy machine does not rob CP-SAT."""
        while not done.wait(0.05):
            if time.process_time() >= deadline:
                solver.stop_search()

    threading.Thread(target=stop_when_spent, args=(time.process_time() + limit,)).start()
    _, seconds = timed(solver.solve, model)
    done.set()
    value, bound = round(solver.objective_value), round(solver.best_objective_bound)
    return Run(instance.real_value(value), instance.real_value(bound), seconds)


def compare(count: int, limit: float) -> None:
    """Print a row for each family, then the figures that the targets speak of."""
    print(f"\n{count} levels a family, half to 0.1 kg and half to the gram; {limit:g} s for each.")
    print(f"{'':23}{'Median ms':>18}{'Times':>8}{'Proven':>14}{'Worst gap, %':>18}")
    print(f"{'Family':23}{'Recess':>9}{'CP-SAT':>9}{'faster':>8}{'Recess CP-SAT':>14}", end="")
    print(f"{'Recess':>9}{'CP-SAT':>9}")
    runs: dict[Family, list[tuple[Run, Run]]] = {}
    for family in families():
        levels = [family.level(number) for number in range(count)]
        runs[family] = [(ours(level, limit), cp_sat(level, limit)) for level in levels]
        sides = list(zip(*runs[family], strict=True))
        times = [1000 * median(run.seconds for run in side) for side in sides]
        print(
            f"{family!s:23}{times[0]:9.1f}{times[1]:9.1f}{times[1] / times[0]:8.1f}",
            *(f"{sum(run.proven for run in side):7}" for side in sides),
            *(f"{max(run.gap for run in side):9.3f}" for side in sides),
            sep="",
            flush=True,
        )
    summarise(runs)


def summarise(runs: dict[Family, list[tuple[Run, Run]]]) -> None:
    """Print how the runs stand against the targets."""
    pairs = [pair for each in runs.values() for pair in each]
    both = [a.value == b.value for a, b in pairs if a.proven and b.proven]
    clashes = sum(a.value > b.bound or b.value > a.bound for a, b in pairs)
    print(f"\nSame optimum where both prove one: {sum(both)} of {len(both)} (target: all)")
    print(f"Values above the other solver's bound: {clashes} (target: 0)")
    for size in ((24, 3), (40, 4)):
        some = [pair for family, each in runs.items() if family[:2] == size for pair in each]
        mine, theirs = (
            1000 * median(run.seconds for run in side) for side in zip(*some, strict=True)
        )
        print(
            f"{size[0]}×{size[1]} median: {mine:.1f} ms against {theirs:.0f} ms, "
            f"{theirs / mine:.0f} times faster (target: 10)"
        )
    behind = [f for f, each in runs.items() if sum(a.proven - b.proven for a, b in each) < 0]
    print(f"Families with fewer proofs than CP-SAT: {len(behind)} (target: 0 up to 40×4)", *behind)


def check_small(count: int) -> None:
    """Print how many small levels get the same answer as brute force."""
    same = 0
    for level in map(small_level, range(count)):
        mark, best = solve(level).target, brute_force(level)
        same += mark[:2] == (None if best is None else float(best), True)
    print(f"Same as brute force: {same} of {count} small levels (target: all)")


def hint_times(positions: int) -> Iterator[float]:
    """Follow the hints on each journey by weight, from empty packs and from random packings."""
    for start in campaign_starts("backpack")[32:]:
        solution = solve(BackpackGame(start).level)
        assert isinstance(solution, Solution)
        for seed in range(positions):
            game = muddle(BackpackGame(start), seed) if seed else BackpackGame(start)
            coach = Coach(game.level, solution)
            while not game.over:
                hint, seconds = timed(coach.hint, game.packing)
                game.apply(hint.move)
                yield seconds


def report(what: str, seconds: list[float], target: str) -> None:
    """Print the median and the worst of some times."""
    print(
        f"{what}: median {1000 * median(seconds):.1f} ms, worst {1000 * max(seconds):.0f} ms "
        f"of {len(seconds)} (target: {target})"
    )


def check_memory(limit: float) -> None:
    """Print the peak memory, and the longest wait for a cancel check, on awkward levels."""
    for name, level in awkward_levels().items():
        calls = [time.process_time(), 0.0]

        def cancel_check(calls: list[float] = calls) -> None:
            """Keep the time of the latest call, and the longest wait."""
            now = time.process_time()
            calls[:] = now, max(calls[1], now - calls[0])

        answer, seconds = timed(solve, level, time_limit=limit, cancel_check=cancel_check)
        outcome = "proven" if answer.target.proven else "nothing found"
        if isinstance(answer, Solution) and not answer.optimal:
            outcome = f"gap {Run(answer.value, answer.bound, seconds).gap:.4f}%"
        print(f"  {name}: {outcome}, {seconds:.1f} s, longest wait {1000 * calls[1]:.0f} ms")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak memory: {peak >> (20 if sys.platform == 'darwin' else 10)} MB (target: 500)")


def main() -> None:
    """Run every measurement. Memory comes before CP-SAT is loaded into the process."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=6, help="for each family; 0 skips CP-SAT")
    parser.add_argument("--time-limit", type=float, default=5, help="seconds for each of those")
    parser.add_argument("--awkward-limit", type=float, default=10, help="seconds, for memory")
    parser.add_argument("--small", type=int, default=1000, help="levels for brute force")
    parser.add_argument("--positions", type=int, default=5, help="for hints on each journey")
    parser.add_argument("--seeds", type=int, default=100, help="to generate at each difficulty")
    args = parser.parse_args()
    check_small(args.small)
    report("Campaign hints", list(hint_times(args.positions)), "100 ms")
    for difficulty in Difficulty:
        seconds = [timed(generate, difficulty, seed)[1] for seed in range(args.seeds)]
        report(f"Generating {difficulty.value}", seconds, "1 s")
    check_memory(args.awkward_limit)
    if args.levels:
        compare(args.levels, args.time_limit)


if __name__ == "__main__":
    main()
