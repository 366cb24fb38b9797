"""Whether par plus the wasted shots is what a style really needs, and its habit is named.

Run it as ``python -m benchmarks.battleship_coach [RULES ...] [--graded N] [--fit]``. Each style
plays many games, of which a few, spread evenly from the shortest to the longest, are graded. That
takes up to 2 s each. Targets, in Standard: every error within 4 shots, and a planted habit named
in 9 reviews of 10.
"""

import argparse
from collections.abc import Callable, Sequence
from itertools import product
from statistics import fmean

from benchmarks.battleship_ladder import SEED, volleys
from benchmarks.battleship_styles import FITTED, PLANTED, UNSEEN
from models.battleship import Rules, Shooter
from models.battleship.advice.bad_habits import costliest_habit
from models.battleship.advice.review import Verdict, review
from models.battleship.advice.waste import WasteScale, scale_for
from models.battleship.arena.scores import evenly_by_length
from models.battleship.rules.rule_sets import RULE_SETS

RULES = {"classic": Rules(tell_sunk=False)} | {name: each.rules for name, each in RULE_SETS.items()}
PLAYED_FOR_ONE_GRADED = 15

Measured = tuple[float, list[list[Verdict]]]
"""The shots that a style needs, and the reviews of some of its games."""


def measure(make: Callable[[int], Shooter], name: str, graded: int) -> Measured:
    """Play and grade one style under the rules of this name."""
    rules = RULES[name]
    salvo = name == "salvo"
    games = [
        [shots for shots, _ in volleys(make(seed), rules, seed, salvo=salvo)]
        for seed in range(SEED, SEED + graded * PLAYED_FOR_ONE_GRADED)
    ]
    lengths = [sum(map(len, game)) for game in games]
    chosen = (games[number] for number in evenly_by_length(lengths, graded))
    return fmean(lengths), [list(review(game, rules, salvo=salvo, quick=True)) for game in chosen]


def error(scale: WasteScale, measured: Measured) -> float:
    """By how many shots the coach overrates what a style needs."""
    needs, reviews = measured
    wasted = fmean(
        sum(scale.waste_together(each.cells, each.clues.chances) for each in verdicts)
        for verdicts in reviews
    )
    return scale.par + wasted - needs


def fit(scale: WasteScale, styles: Sequence[Measured]) -> WasteScale:
    """The constants with the least squared error, by a grid search."""
    grid = product((0.6, 0.7, 0.8, 0.9, 1), (0.125, 0.15, 0.175, 0.2, 0.225, 0.25))
    scales = (WasteScale(share, ceiling, scale.par) for share, ceiling in grid)
    return min(scales, key=lambda each: sum(error(each, style) ** 2 for style in styles))


def main() -> None:
    """Print a line for each style under each set of rules."""
    parser = argparse.ArgumentParser()
    parser.add_argument("rules", nargs="*", default=RULES)
    parser.add_argument("--graded", type=int, default=20)
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    for name in arguments.rules:
        scale = scale_for(RULES[name], salvo=name == "salvo")
        found = {}
        for title, make in (UNSEEN | FITTED).items():
            needs, reviews = found[title] = measure(make, name, arguments.graded)
            line = f"{name}, {title}: needs {needs:.1f}, error {error(scale, found[title]):+.1f}"
            if title in PLANTED:
                costs = filter(None, map(costliest_habit, reviews))
                named = sum(cost.habit is PLANTED[title][0] for cost in costs)
                line += f", habit named in {named} of {len(reviews)}"
            print(line, flush=True)
        if arguments.fit:
            print(f"{name}: {fit(scale, [found[title] for title in FITTED])}")


if __name__ == "__main__":
    main()
