"""Learning where a player likes to hide, from the fleets that they have used.

A habit gives each placement a chance, among those of its length. Belief is shared out over many
habits, and after each fleet it moves by Bayes' rule to the ones that saw that fleet coming.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations
from math import prod
from statistics import fmean

from models.battleship.placements import along_edge, placements
from models.battleship.rules import Fleet, Rules, Ship

MEMORY = 30
"""How many of the latest fleets are worth keeping."""

NO_HABIT = 0.8
"""The belief, before any fleet is seen, that all placements are alike."""

DOUBT = 0.02
"""The share of belief that starts afresh after each fleet, since people change their ways."""

REUSE = (0.3, 0.9)
"""Two more habits put these shares of their chance on the very placements seen before."""

APART = 0.03
"""The belief, before any fleet is seen, that the player never lets ships touch."""

APART_BY_CHANCE = 0.128
"""The share of all fleets, on the usual board, in which no ships touch."""

SCALE = 1 << 20
"""Weights are whole numbers, so that adding and removing them leaves no rounding behind."""

Habit = tuple[float, ...]


def habit_weights(fleets: Iterable[Fleet], rules: Rules) -> list[int]:
    """By placement: how likely the next fleet is to use it, after these fleets, oldest first."""
    table, habits = placements(rules), _habits(rules)
    others = len(habits) - 1
    at_first = [NO_HABIT, *[(1 - NO_HABIT) * 0.8 / others] * others]
    at_first += [(1 - NO_HABIT) * 0.2 / len(REUSE)] * len(REUSE)
    belief = at_first
    seen: Counter[int] = Counter()
    seen_of_length: Counter[int] = Counter()

    def reuse(share: float, placement: int) -> float:
        """The chance of a placement for a player who goes back to old ones this often."""
        earlier, plain = seen_of_length[len(table.ships[placement])], habits[0][placement]
        return share * seen[placement] / earlier + (1 - share) * plain if earlier else plain

    for fleet in fleets:
        used = [table.number[ship] for ship in fleet if ship in table.number]
        fits = [prod(map(habit.__getitem__, used)) for habit in habits]
        fits += [prod(reuse(share, placement) for placement in used) for share in REUSE]
        belief = [before * fit for before, fit in zip(belief, fits, strict=True)]
        keep = (1 - DOUBT) / sum(belief)
        belief = [keep * now + DOUBT * first for now, first in zip(belief, at_first, strict=True)]
        seen.update(used)
        seen_of_length.update(len(table.ships[placement]) for placement in used)

    reusing = sum(belief[len(habits) :])
    share = sum(a * b for a, b in zip(belief[len(habits) :], REUSE, strict=True)) / reusing
    chances = [reusing * reuse(share, placement) for placement in range(len(table.ships))]
    for trust, habit in zip(belief, habits, strict=False):
        if trust > 0.002:
            chances = [a + trust * b for a, b in zip(chances, habit, strict=True)]
    return [1 + int(SCALE * chance) for chance in chances]


def contact_weight(fleets: Iterable[Fleet]) -> float:
    """The belief that the player lets ships touch, after these fleets in which they could have."""
    apart = APART
    for fleet in fleets:
        apart = 0 if _touches(fleet) else apart / (apart + (1 - apart) * APART_BY_CHANCE)
        apart = (1 - DOUBT) * apart + DOUBT * APART
    return 1 - apart


def _touches(fleet: Fleet) -> bool:
    """Whether any two of the ships touch, even at a corner."""
    return any(
        abs(a.row - b.row) <= 1 and abs(a.col - b.col) <= 1
        for one, other in combinations(fleet, 2)
        for a in one
        for b in other
    )


@cache
def _habits(rules: Rules) -> tuple[Habit, ...]:
    """No habit at all, and then a leaning to or from each trait, at several strengths."""
    ships = placements(rules).ships
    leanings = [[1.0] * len(ships)]
    for trait, strengths in _traits(rules):
        has = [trait(ship) for ship in ships]
        leanings += [[strength if yes else 1.0 for yes in has] for strength in strengths]
    habits = []
    for leaning in leanings:
        totals = dict.fromkeys(rules.lengths, 0.0)
        for ship, weight in zip(ships, leaning, strict=True):
            totals[len(ship)] += weight
        habits.append(tuple(w / totals[len(s)] for s, w in zip(ships, leaning, strict=True)))
    return tuple(habits)


def _traits(rules: Rules) -> Iterator[tuple[Callable[[Ship], bool], tuple[float, ...]]]:
    """What a player may like in a placement, and by what factors they may favour it."""
    last = rules.size - 1

    def middle(ship: Ship) -> tuple[float, float]:
        """The row and column of a ship's middle, from -1 to 1 across the board."""
        row, col = (fmean(ends) for ends in zip(ship[0], ship[-1], strict=True))
        return (2 * row - last) / rules.size, (2 * col - last) / rules.size

    def depth(ship: Ship) -> int:
        """How many cells lie between a ship and the nearest edge."""
        return min(*ship[0], last - ship[-1].row, last - ship[-1].col)

    both_ways = (1 / 30, 1 / 4, 4, 30)
    yield (lambda ship: along_edge(ship, rules)), (1 / 30, 3, 10, 300)
    yield (lambda ship: depth(ship) == 0), both_ways
    yield (lambda ship: depth(ship) >= 2), both_ways
    yield (lambda ship: ship[0].row == ship[-1].row), both_ways
    yield (lambda ship: middle(ship)[0] < 0), both_ways
    yield (lambda ship: middle(ship)[1] < 0), both_ways
    yield (lambda ship: min(map(abs, middle(ship))) >= 0.5), (5, 30)
    for down in (-1, 1):
        for right in (-1, 1):

            def in_quarter(ship: Ship, down: int = down, right: int = right) -> bool:
                """Whether a ship's middle is in this quarter of the board."""
                row, col = middle(ship)
                return row * down >= 0 and col * right >= 0

            yield in_quarter, (20,)
