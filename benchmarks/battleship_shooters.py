"""Battleship's opponents against their targets. Times are CPU times.

Run it as ``python -m benchmarks.battleship_shooters [admiral] [others] [speed] [learning]
[cost] [hiding]``. It plays on one core, and the whole of it takes about half an hour. Apart from
``speed``, ``recess arena --seed 2024`` plays the very same games on all cores.
"""

import sys
import time
from statistics import fmean, stdev

from benchmarks.in_process import play
from models.battleship import Rules, new_hider, new_shooter
from models.battleship.arena.scores import Scores
from models.battleship.arena.trial import Trial
from models.battleship.generator import generate_fleet
from models.battleship.rules import Fleet
from models.difficulty import Difficulty

SEED = 2024
"""Nothing was tuned on this seed."""


def shots(
    shooter: str, hider: str | tuple[Fleet, ...], games: int, series: int = 1, seed: int = SEED
) -> list[int]:
    """The length of each game of a trial. A long one reports its progress."""
    lengths = []
    for game in Trial(shooter, hider, games, series, seed).play(range(games)):
        lengths.append(len(game.shots))
        if len(lengths) % 10_000 == 0:
            print(f"  {len(lengths):,} games: {fmean(lengths):.3f}", file=sys.stderr)
    return lengths


def show(what: str, values: list[int], beside: str) -> None:
    """Print a mean with its standard error, beside its target or its peer."""
    error = stdev(values) / len(values) ** 0.5
    print(f"{what}: {fmean(values):.2f} ± {error:.2f} over {len(values):,} ({beside})", flush=True)


def admiral() -> None:
    """The headline figure."""
    beside = "target 43.7, then 43.5; best public figure 43.96 ± 0.13"
    show("admiral against uniform", shots("admiral", "uniform", 100_000), beside)


def others() -> None:
    """The strength of the weaker opponents, and how hard each level of layout is to find."""
    show("random against uniform", shots("random", "uniform", 2_000), "in theory 95.39")
    show("hunter against uniform", shots("hunter", "uniform", 5_000), "the method gives about 66")
    show("density against uniform", shots("density", "uniform", 20_000), "target 44.9")
    for level in Difficulty:
        fleets = tuple(generate_fleet(level, SEED + n) for n in range(1_000))
        show(f"density against {level.value}", shots("density", fleets, 1_000), "should rise")


def speed() -> None:
    """The Admiral's time for a move, while he is learning."""
    for rules in (Rules(), Rules(touching=False), Rules(tell_sunk=False)):
        hider, shooter, scores = new_hider("uniform", SEED), new_shooter("admiral", SEED), Scores()
        for _ in range(300):
            scores.add(play(shooter, hider.hide(rules), rules, time.process_time).seconds)
        print(
            f"move with touching={rules.touching}, tell_sunk={rules.tell_sunk}: "
            f"mean {scores.mean_move_ms:.2f} ms, 99% within {scores.move_ms(0.99):.2f} ms "
            f"(target 10), worst {scores.move_ms(1):.1f} ms"
        )


def learning() -> None:
    """What the Admiral gains against habits."""
    games = shots("admiral", "rim", 2_000, series=10)
    show("rim, first game", games[::10], "no learning yet")
    show("rim, fourth game", games[3::10], "target 26")
    show("rim, fourth to tenth", [n for at, n in enumerate(games) if at % 10 >= 3], "target 26")

    hider = new_hider("uniform", SEED)
    fourth = [shots("admiral", (hider.hide(Rules()),), 4, 4, SEED + n)[3] for n in range(200)]
    show("one fleet reused, fourth game", fourth, "target 25")

    apart = tuple(hider.hide(Rules(touching=False)) for _ in range(1_000))
    show("ships kept apart, fresh", shots("admiral", apart, 1_000), "no learning")
    show("ships kept apart, series of 20", shots("admiral", apart, 1_000, 20), "should be fewer")


def cost() -> None:
    """What learning loses against a player who has no habits."""
    games = shots("admiral", "uniform", 20_000, series=20)
    show("admiral against uniform, series of 20", games, "target: within 0.2 of a fresh admiral")


def hiding() -> None:
    """How long the Admiral's own fleets last."""
    show("density against admiral", shots("density", "admiral", 20_000), "target at least 45.7")
    games = shots("admiral", "admiral", 10_000, series=20)
    show("admiral against admiral, series of 20", games, "target at least 44.0")


def main() -> None:
    """Run the parts that are named, or all of them."""
    parts = {part.__name__: part for part in (admiral, others, speed, learning, cost, hiding)}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
