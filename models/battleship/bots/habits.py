"""Learning where a player likes to hide, from the fleets that they have used.

A habit gives each placement a chance, among those of its length. Belief is shared out over many
habits, and after each fleet it moves by Bayes' rule to the ones that saw that fleet coming.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from itertools import chain, combinations, repeat
from math import prod
from statistics import fmean
from typing import NamedTuple

from models.battleship.rules import Fleet, Rules, Ship
from models.battleship.rules.placements import Placements, along_edge, placements
from models.bits import members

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

SCALE = 1 << 20
"""Weights are whole numbers, so that adding and removing them leaves no rounding behind."""

CONVINCED = 0.5
"""The belief from which a habit is said to have been learnt."""

PastFleet = tuple[Rules, Fleet]


class Habit(Enum):
    """What a player may tend to do with their ships."""

    NONE = auto()
    RIM = auto()
    OFF_THE_RIM = auto()
    MIDDLE = auto()
    OUTSKIRTS = auto()
    ACROSS = auto()
    DOWN = auto()
    TOP = auto()
    BOTTOM = auto()
    LEFT = auto()
    RIGHT = auto()
    CORNERS = auto()
    ONE_QUARTER = auto()
    SAME_PLACES = auto()
    APART = auto()


class _Leaning(NamedTuple):
    """A habit at one strength: the chance that it gives each placement."""

    habit: Habit
    chances: tuple[float, ...]


class Memory:
    """What is believed of a player's next fleet, after those that they hid on the same board."""

    def __init__(self, past: Iterable[PastFleet], rules: Rules) -> None:
        alike = [(then, fleet) for then, fleet in past if then.size == rules.size]
        self.fleets = [fleet for _, fleet in alike]
        self.keeps_apart = _keeps_apart(alike)
        """The belief that the player never lets ships touch."""
        self._table = placements(rules)
        self._leanings = _leanings(rules) if alike else ()
        self._seen: Counter[int] = Counter()
        self._seen_of_length: Counter[int] = Counter()
        self._belief = self._learn() if alike else []
        """In each leaning, and then in each share of ``REUSE``."""

    def weights(self) -> list[int]:
        """By placement: how likely the next fleet is to use it."""
        in_reuse = self._belief[len(self._leanings) :]
        reusing = sum(in_reuse)
        share = sum(a * b for a, b in zip(in_reuse, REUSE, strict=True)) / reusing
        chances = [reusing * self._reuse(share, place) for place in range(len(self._table.ships))]
        for trust, leaning in zip(self._belief, self._leanings, strict=False):
            if trust > 0.002:
                chances = [a + trust * b for a, b in zip(chances, leaning.chances, strict=True)]
        return [1 + int(SCALE * chance) for chance in chances]

    def habit(self) -> Habit:
        """The habit that is most believed in, if that is more likely than not."""
        habits = chain((leaning.habit for leaning in self._leanings), repeat(Habit.SAME_PLACES))
        trust = dict.fromkeys(Habit, 0.0)
        for habit, belief in zip(habits, self._belief, strict=False):
            trust[habit] += belief
        likeliest = max(trust, key=trust.__getitem__)
        if likeliest is not Habit.NONE and trust[likeliest] >= CONVINCED:
            return likeliest
        return Habit.APART if self.keeps_apart >= CONVINCED else Habit.NONE

    def _learn(self) -> list[float]:
        """The beliefs after each fleet in turn."""
        table = self._table
        others = len(self._leanings) - 1
        at_first = [NO_HABIT, *[(1 - NO_HABIT) * 0.8 / others] * others]
        at_first += [(1 - NO_HABIT) * 0.2 / len(REUSE)] * len(REUSE)
        belief = at_first
        for fleet in self.fleets:
            used = [table.number[ship] for ship in fleet if ship in table.number]
            fits = [prod(map(leaning.chances.__getitem__, used)) for leaning in self._leanings]
            fits += [prod(self._reuse(share, place) for place in used) for share in REUSE]
            belief = [before * fit for before, fit in zip(belief, fits, strict=True)]
            keep = (1 - DOUBT) / sum(belief)
            belief = [keep * a + DOUBT * b for a, b in zip(belief, at_first, strict=True)]
            self._seen.update(used)
            self._seen_of_length.update(len(table.ships[place]) for place in used)
        return belief

    def _reuse(self, share: float, place: int) -> float:
        """The chance of a placement for a player who goes back to old ones this often."""
        earlier = self._seen_of_length[len(self._table.ships[place])]
        plain = self._leanings[0].chances[place]
        return share * self._seen[place] / earlier + (1 - share) * plain if earlier else plain


def _keeps_apart(past: Iterable[PastFleet]) -> float:
    """The belief that the player keeps ships apart, from the fleets in which they need not have."""
    apart = APART
    for rules, fleet in past:
        if rules.touching:
            by_chance = (1 - apart) * _apart_by_chance(rules)
            apart = 0 if _touches(fleet) else apart / (apart + by_chance)
            apart = (1 - DOUBT) * apart + DOUBT * APART
    return apart


@cache
def _apart_by_chance(rules: Rules) -> float:
    """About the share of all fleets in which no ships touch, taking each pair by itself."""

    def pairs(table: Placements, one: int, other: int) -> int:
        places = members(table.of_length[one])
        others = table.of_length[other]
        return sum((table.fits[place] & others).bit_count() for place in places)

    apart, anyhow = placements(replace(rules, touching=False)), placements(rules)
    return prod(
        (pairs(apart, *lengths) / (pairs(anyhow, *lengths) or 1)) ** times
        for lengths, times in Counter(combinations(rules.lengths, 2)).items()
    )


def _touches(fleet: Fleet) -> bool:
    """Whether any two of the ships touch, even at a corner."""
    return any(
        abs(a.row - b.row) <= 1 and abs(a.col - b.col) <= 1
        for one, other in combinations(fleet, 2)
        for a in one
        for b in other
    )


@cache
def _leanings(rules: Rules) -> tuple[_Leaning, ...]:
    """No habit at all, and then a leaning to or from each trait, at several strengths."""
    ships = placements(rules).ships
    weighed = [(Habit.NONE, [1.0] * len(ships))]
    for trait, strengths, towards, away in _traits(rules):
        has = [trait(ship) for ship in ships]
        weighed += [
            (towards if strength > 1 else away, [strength if yes else 1.0 for yes in has])
            for strength in strengths
        ]
    leanings = []
    for habit, weights in weighed:
        totals = dict.fromkeys(rules.lengths, 0.0)
        for ship, weight in zip(ships, weights, strict=True):
            totals[len(ship)] += weight
        chances = tuple(w / totals[len(s)] for s, w in zip(ships, weights, strict=True))
        leanings.append(_Leaning(habit, chances))
    return tuple(leanings)


def _traits(
    rules: Rules,
) -> Iterator[tuple[Callable[[Ship], bool], tuple[float, ...], Habit, Habit]]:
    """What a player may like in a placement, by what factors, and the habits to and from it."""
    last = rules.size - 1

    def middle(ship: Ship) -> tuple[float, float]:
        row, col = (fmean(ends) for ends in zip(ship[0], ship[-1], strict=True))
        return (2 * row - last) / rules.size, (2 * col - last) / rules.size

    def depth(ship: Ship) -> int:
        return min(*ship[0], last - ship[-1].row, last - ship[-1].col)

    both_ways = (1 / 30, 1 / 4, 4, 30)
    yield (lambda ship: along_edge(ship, rules)), (1 / 30, 3, 10, 300), Habit.RIM, Habit.OFF_THE_RIM
    yield (lambda ship: depth(ship) == 0), both_ways, Habit.RIM, Habit.OFF_THE_RIM
    yield (lambda ship: depth(ship) >= 2), both_ways, Habit.MIDDLE, Habit.OUTSKIRTS
    yield (lambda ship: ship[0].row == ship[-1].row), both_ways, Habit.ACROSS, Habit.DOWN
    yield (lambda ship: middle(ship)[0] < 0), both_ways, Habit.TOP, Habit.BOTTOM
    yield (lambda ship: middle(ship)[1] < 0), both_ways, Habit.LEFT, Habit.RIGHT
    yield (lambda ship: min(map(abs, middle(ship))) >= 0.5), (5, 30), Habit.CORNERS, Habit.NONE
    for down in (-1, 1):
        for right in (-1, 1):

            def in_quarter(ship: Ship, down: int = down, right: int = right) -> bool:
                row, col = middle(ship)
                return row * down >= 0 and col * right >= 0

            yield in_quarter, (20,), Habit.ONE_QUARTER, Habit.NONE
