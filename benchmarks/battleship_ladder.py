"""Each rival in each rule set, the coach's marks, and the time to a hint. Times are CPU times.

Run it as ``python -m benchmarks.battleship_ladder [ladder] [coach] [hints]``. It plays on one
core, and the whole of it takes about a quarter of an hour.
"""

import sys
from collections.abc import Iterator
from statistics import fmean, quantiles, stdev
from time import process_time

from models.battleship import new_hider, new_shooter
from models.battleship.advice.review import accuracy, review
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


def volleys(name: str, rule_set: RuleSet, seed: int) -> Iterator[tuple[list[Shot], float]]:
    """Each move of a rival against a uniform fleet, with the seconds that it took."""
    rules, shooter = rule_set.rules, new_shooter(name, seed)
    fleet, tried = new_hider("uniform", seed).hide(rules), list[Cell]()
    shooter.start(rules)
    for turn in range(rules.size**2):
        due = max(2, len(fleet) - turn // SALVO_TURNS_A_SHIP) if rule_set.turn is Turn.SALVO else 1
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


def ladder() -> None:
    """The mean shots to win, which should fall from each rival to the next, and a move's time."""
    for title, rule_set in {**RULE_SETS, **CUSTOM}.items():
        for rival in OPPONENTS:
            lengths, seconds = [], list[float]()
            for seed in range(SEED, SEED + (GAMES if title in RULE_SETS else GAMES // 20)):
                moves = list(volleys(rival.name, rule_set, seed))
                lengths.append(sum(len(shots) for shots, _ in moves))
                seconds += (took for _, took in moves)
            error, slow = stdev(lengths) / len(lengths) ** 0.5, quantiles(seconds, n=100)[-1]
            print(
                f"{title}, {rival.name}: {fmean(lengths):.2f} ± {error:.2f} shots; "
                f"99% of moves within {1000 * slow:.1f} ms (target 20)",
                flush=True,
            )


def coach() -> None:
    """The accuracy of the Admiral's games (target 95 or more), and of random fire (under 60)."""
    for title, rule_set in RULE_SETS.items():
        for name in ("random", "admiral"):
            games = (volleys(name, rule_set, seed) for seed in range(SEED, SEED + 5))
            marks = [accuracy(review([s for s, _ in game], rule_set.rules)) for game in games]
            spread = f"{min(marks):.1f} to {max(marks):.1f}"
            print(f"{title}, {name}: accuracy {fmean(marks):.1f} ({spread})", flush=True)


def hints() -> None:
    """The time to the first odds and to the final ones, at every third move of the Captain's."""
    for title, rule_set in {**RULE_SETS, **CUSTOM}.items():
        first, final = list[float](), list[float]()
        for seed in range(SEED, SEED + 5):
            known: list[Shot] = []
            for turn, (shots, _) in enumerate(volleys("captain", rule_set, seed)):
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
    parts = {part.__name__: part for part in (ladder, coach, hints)}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
