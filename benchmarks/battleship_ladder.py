"""Each rival in each rule set, and the time to a hint. Times are CPU times.

Run it as ``python -m benchmarks.battleship_ladder [ladder] [hints]``. It plays on one
core, and the whole of it takes about a quarter of an hour.
"""

import sys
from collections.abc import Iterator
from statistics import fmean, quantiles, stdev
from time import process_time

from models.battleship import Rules, Shooter, new_hider, new_shooter
from models.battleship.bots.roster import OPPONENTS
from models.battleship.counting.best_odds import best_odds
from models.battleship.counting.quick_odds import estimate
from models.battleship.rules import Cell, Shot
from models.battleship.rules.fleet import answer
from models.battleship.rules.rule_sets import RULE_SETS, RuleSet, Turn

SEED = 7_000_000
"""Nothing was tuned on the seeds from here on."""
GAMES = 2_000
SALVO_TURNS_A_SHIP = 3
"""In Salvo the shooter loses a ship every so many turns, down to its last two."""
CUSTOM = {"12×12, 12 ships": RuleSet(12, (5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1))}


def volleys(
    shooter: Shooter, rules: Rules, seed: int, *, salvo: bool
) -> Iterator[tuple[list[Shot], float]]:
    """Each move of a shooter against a uniform fleet, with the seconds that it took."""
    fleet, tried = new_hider("uniform", seed).hide(rules), list[Cell]()
    shooter.start(rules)
    for turn in range(rules.size**2):
        due = max(2, len(fleet) - turn // SALVO_TURNS_A_SHIP) if salvo else 1
        began = process_time()
        cells = shooter.aim_salvo(min(due, rules.size**2 - len(tried)))
        seconds = process_time() - began
        shots = [answer(fleet, [*tried, *cells[:at]], cell, rules) for at, cell in enumerate(cells)]
        tried += cells
        for shot in shots:
            shooter.observe(*shot)
        yield shots, seconds
        if sum(shot.hit for shot in shooter.shots) == sum(rules.lengths):
            return


def _moves(name: str, rule_set: RuleSet, seed: int) -> Iterator[tuple[list[Shot], float]]:
    return volleys(new_shooter(name, seed), rule_set.rules, seed, salvo=rule_set.turn is Turn.SALVO)


def ladder() -> None:
    """The mean shots to win, which should fall from each rival to the next, and a move's time.

    The Captain's target in Standard is 52 to 57.
    """
    for title, rule_set in {**RULE_SETS, **CUSTOM}.items():
        for rival in OPPONENTS:
            lengths, seconds = [], list[float]()
            for seed in range(SEED, SEED + (GAMES if title in RULE_SETS else GAMES // 20)):
                moves = list(_moves(rival.name, rule_set, seed))
                lengths.append(sum(len(shots) for shots, _ in moves))
                seconds += (took for _, took in moves)
            error, slow = stdev(lengths) / len(lengths) ** 0.5, quantiles(seconds, n=100)[-1]
            print(
                f"{title}, {rival.name}: {fmean(lengths):.2f} ± {error:.2f} shots; "
                f"99% of moves within {1000 * slow:.1f} ms (target 20)",
                flush=True,
            )


def hints() -> None:
    """The time to the first odds and to the final ones, at every third move of the Captain's."""
    for title, rule_set in {**RULE_SETS, **CUSTOM}.items():
        first, final = list[float](), list[float]()
        for seed in range(SEED, SEED + 5):
            known: list[Shot] = []
            for turn, (shots, _) in enumerate(_moves("captain", rule_set, seed)):
                for way, times in ((estimate, first), (best_odds, final)) if turn % 3 == 0 else ():
                    began = process_time()
                    way(known, rule_set.rules)
                    times.append(process_time() - began)
                known += shots
        print(
            f"{title}, {len(first)} positions: first odds within {1000 * max(first):.0f} ms "
            f"(target 250), final odds within {max(final):.2f} s (target 2)",
            flush=True,
        )


def main() -> None:
    """Run the parts that are named, or all of them."""
    parts = {part.__name__: part for part in (ladder, hints)}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
