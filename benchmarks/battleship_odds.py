"""Battleship's exact and quick odds against their targets. Times are CPU times.

Run it as ``python -m benchmarks.battleship_odds [known] [games] [hard] [cold]``.
"""

import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from itertools import chain
from statistics import median
from typing import NamedTuple

from benchmarks.in_process import play
from models.battleship import Rules, new_hider, new_shooter, odds
from models.battleship.arena.trial import Trial
from models.battleship.counting.evidence import Evidence, PlainShot
from models.battleship.counting.exact_odds import Odds, census
from models.battleship.counting.ownership import ownerships
from models.battleship.counting.quick_odds import estimate

SEED = 2024
"""Nothing was tuned on this seed."""

FLEET, CLASSIC, APART = Rules(), Rules(tell_sunk=False), Rules(touching=False)


class Run(NamedTuple):
    """An answer, its milliseconds, and the most milliseconds between two cancel checks."""

    odds: Odds
    ms: float
    deaf_ms: float


def timed(method: Callable[..., Odds], shots: Sequence[PlainShot], rules: Rules) -> Run:
    """Work out the odds, noting the time at each cancel check."""
    began = last = time.process_time()
    longest = 0.0

    def cancel_check() -> None:
        """Note how long it is since the last call."""
        nonlocal last, longest
        now = time.process_time()
        longest, last = max(longest, now - last), now

    found = method(shots, rules, cancel_check=cancel_check)
    cancel_check()
    return Run(found, 1000 * (last - began), 1000 * longest)


def compare(what: str, positions: Sequence[Sequence[PlainShot]], rules: Rules) -> None:
    """Print the times of both methods over these positions, and how far apart they are."""
    quick = [timed(estimate, shots, rules) for shots in positions]
    exact = [timed(odds, shots, rules) for shots in positions]
    errors = sorted(
        max(abs(a - b) for a, b in zip(chain(*one.odds), chain(*other.odds), strict=True))
        for one, other in zip(quick, exact, strict=True)
    )
    print(f"{what}, {len(positions)} positions")
    for name, runs in (("exact", exact), ("estimate", quick)):
        times = [run.ms for run in runs]
        print(
            f"  {name}: median {median(times):.1f} ms, worst {max(times):.0f} ms; "
            f"at most {max(run.deaf_ms for run in runs):.0f} ms between cancel checks"
        )
    close = sum(error <= 0.002 for error in errors) / len(errors)
    print(f"  estimate within 0.002 of exact in {close:.1%}; worst {errors[-1]:.4f}", flush=True)


def known() -> None:
    """The answers that are known from elsewhere."""
    for rules, expected in ((FLEET, 30_093_975_536), (APART, 3_851_502_784)):
        evidence = Evidence.of([], rules)
        fleets = census(evidence, ownerships(evidence)).fleets
        print(f"fleets with touching={rules.touching}: {fleets:,} (known: {expected:,})")
    chances = odds([])
    print(f"corner {chances[0][0]:.4f} (known: 0.0800), centre {chances[4][4]:.4f} (known: 0.2136)")


def games() -> None:
    """Every position of whole games, in normal play and under random fire."""
    print("Targets, Fleet: exact median 5 ms, worst 2000 ms; estimate 250 ms, 0.002 in normal play")
    for name, rules, shooter, count in (
        ("Fleet", FLEET, "density", 10),
        ("Fleet", FLEET, "admiral", 10),
        ("Fleet", FLEET, "random", 4),
        ("Classic", CLASSIC, "density", 4),
        ("Classic", CLASSIC, "random", 4),
        ("No touching", APART, "density", 2),
        ("No touching", APART, "random", 2),
    ):
        played = [
            play(
                new_shooter(shooter, seed), new_hider("uniform", f"hider {seed}").hide(rules), rules
            )
            for seed in map(Trial(shooter, seed=SEED).seed_of, range(count))
        ]
        positions = [game.shots[:at] for game in played for at in range(len(game.shots))]
        compare(f"{name}, played by {shooter}", positions, rules)


def hard() -> None:
    """Positions with many hits and no misses, which have the most ways to be explained."""
    scattered = [(4, 4), (2, 7), (7, 2), (6, 6), (1, 1), (4, 8)]
    groups = [scattered[:count] for count in range(1, 7)]
    groups += [
        [(3 + row, 3 + col) for row in range(rows) for col in range(cols)]
        for rows, cols in ((1, 2), (1, 4), (2, 2), (2, 3), (3, 3), (3, 4))
    ]
    positions = [[(cell, True, None) for cell in cells] for cells in groups]
    compare("Classic, hits alone", positions, CLASSIC)


def cold() -> None:
    """The first hint of a fresh process, and what the odds add to its memory."""
    print("Targets: first hint 250 ms, exact 2000 ms, the whole program 200 MiB", flush=True)
    for touching in (True, False):
        code = f"from benchmarks.battleship_odds import first_hints; first_hints({touching})"
        subprocess.run([sys.executable, "-c", code], check=True)


def first_hints(touching: bool) -> None:
    """Time the opening and then a single hit, which between them need every table."""
    rules, hit = Rules(touching=touching), [((4, 4), True, None)]
    before = _peak_mib()
    times = [timed(method, shots, rules).ms for shots in ([], hit) for method in (estimate, odds)]
    print(
        "touching={}: opening estimate {:.0f} ms, exact {:.0f} ms; after a hit {:.0f} ms and "
        "{:.0f} ms; memory grew by {:.0f} MiB".format(touching, *times, _peak_mib() - before)
    )


def _peak_mib() -> float:
    """The most memory that this process has held."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1024**2 if sys.platform == "darwin" else 1024)


def main() -> None:
    """Run the parts that are named, or all of them."""
    parts = {part.__name__: part for part in (cold, known, games, hard)}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
