"""Each sentence of the coach is read back, and checked against every fleet that fits."""

import re

import pytest
from hypothesis import given, settings

from models.battleship.advice import remarks
from models.battleship.advice.bad_habits import BadHabit, habits_of
from models.battleship.advice.clues import Clues
from models.battleship.advice.review import Account
from tests.models.battleship.brute_force import fleets_that_fit, lines
from tests.models.battleship.test_review import positions, verdict_on

CELL = r"([A-Z]\d+)"


class Truth:
    def __init__(self, shots, rules):
        self.rules = rules
        self.fleets = fleets_that_fit(shots, rules)
        self.hits = {shot.cell for shot in shots if shot.hit}
        self.misses = {shot.cell for shot in shots if not shot.hit}
        self.sunk = [shot.sunk for shot in shots if shot.sunk]
        self.ships_on = {
            cell: [ship for fleet in self.fleets for ship in fleet if cell in ship]
            for cell in rules.cells
        }
        self.untried = set(rules.cells) - self.hits - self.misses

    def chance(self, cell):
        return len(self.ships_on[cell]) / len(self.fleets)

    def reads(self, cell, figure):
        chance = self.chance(cell)
        if figure in ("under 1%", "over 99%"):
            return 0 < chance < 0.01 if figure == "under 1%" else 0.99 < chance < 1
        return figure == f"{chance:.0%}" and (figure in ("0%", "100%")) == (chance in (0, 1))

    def runs(self, cell):
        """For each of the four directions, how many hits follow the cell."""
        return [
            next(
                n
                for n in range(9)
                if (cell[0] + (n + 1) * a, cell[1] + (n + 1) * b) not in self.hits
            )
            for a, b in ((0, 1), (0, -1), (1, 0), (-1, 0))
        ]

    def has_ways(self, cell, ways):
        """No fewer than whole fleets use, and no more than the misses allow."""
        afloat = list(self.rules.lengths)
        for length in self.sunk:
            afloat.remove(length)
        ships = [ship for n in afloat for ship in lines(self.rules.size, n) if cell in ship]
        used = sum(ship in self.ships_on[cell] for ship in ships)
        return used <= int(ways) <= sum(self.misses.isdisjoint(ship) for ship in ships)


def steps(one, other):
    return sorted(abs(a - b) for a, b in zip(one, other, strict=True))


CLAIMS = {
    rf"{CELL} missed, with a chance of (.+)": Truth.reads,
    rf"Better: {CELL}, at (.+)\.": Truth.reads,
    rf"{CELL} was likelier, at (.+), but a chance this good wastes nothing\.": Truth.reads,
    r"No cell that was left had a better chance\.": lambda t: (
        t.chance(t.aimed) == max(map(t.chance, t.untried))
    ),
    rf"{CELL} is the gap between two hits\.": lambda t, c: all(t.runs(c)[:2]) or all(t.runs(c)[2:]),
    rf"{CELL} carries on a line of (\d) hits\.": lambda t, c, n: max(t.runs(c)) >= int(n) > 1,
    rf"The ship at {CELL} is still afloat, and {CELL} is next to it\.": lambda t, hit, c: (
        steps(hit, c) == [0, 1] and not any(t.hits.issuperset(ship) for ship in t.ships_on[hit])
    ),
    rf"{CELL} is next to the hit at {CELL}\.": lambda t, c, hit: (
        hit in t.hits and steps(hit, c) == [0, 1]
    ),
    rf"{CELL} touches the hit at {CELL} by a corner, so it is water\.": lambda t, c, hit: (
        hit in t.hits and steps(hit, c) == [1, 1] and not t.chance(c)
    ),
    rf"No ship that is left has room at {CELL}\.": lambda t, c: not t.chance(c),
    rf"No fleet that fits the shots has a ship on {CELL}\.": lambda t, c: not t.chance(c),
    rf"Every fleet that fits the shots has a ship on {CELL}\.": lambda t, c: t.chance(c) == 1,
    rf"More of the fleets that fit the shots cover {CELL} than {CELL}\.": lambda t, a, b: (
        t.chance(a) > t.chance(b)
    ),
    rf"There \w+ (\d+) ways? to lay a ship across {CELL}, against (\d+) for {CELL}\.": (
        lambda t, few, a, many, b: t.has_ways(a, few) and t.has_ways(b, many)
    ),
    r"Look beside the hits\.": lambda t: any(t.runs(t.better)),
    r"Look for where the ships that are left could lie\.": lambda t: t.chance(t.better) > 0,
}


def value(word):
    return (ord(word[0]) - ord("A"), int(word[1:]) - 1) if re.fullmatch(CELL, word) else word


@settings(max_examples=80)
@given(positions())
def test_each_sentence_is_true_of_its_position(position):
    clues = Clues(*position)
    truth = Truth(*position)
    for truth.aimed in clues.chances:
        verdict = verdict_on([truth.aimed], clues)
        said = [remarks.on_aim(verdict), *remarks.on_choice(verdict)]
        for truth.better in verdict.better[-1:]:
            said += remarks.why(clues, truth.better, truth.aimed)
            said.append(remarks.nudge(clues, truth.better))
        for sentence in said:
            ((claim, words),) = [
                (claim, found.groups())
                for pattern, claim in CLAIMS.items()
                if (found := re.fullmatch(pattern, sentence))
            ]
            assert claim(truth, *map(value, words)), sentence


@given(positions())
def test_a_habit_is_only_charged_to_a_shot_that_shows_it(position):
    clues = Clues(*position)
    truth = Truth(*position)
    unfinished = len(truth.hits) > sum(truth.sunk)
    for cell in clues.chances:
        shows = {
            BadHabit.RINGING: unfinished and any(truth.runs(cell)),
            BadHabit.DIAGONALS: any(steps(cell, hit) == [1, 1] for hit in truth.hits),
            BadHabit.NO_ROOM: not truth.chance(cell),
            BadHabit.RIM: {0, truth.rules.size - 1} & set(cell),
            BadHabit.ROUND_WRECKS: any(truth.runs(cell)),
            BadHabit.LEAVING: unfinished,
            BadHabit.BESIDE_MISSES: any(steps(cell, miss) == [0, 1] for miss in truth.misses),
        }
        assert all(shows.get(habit, True) for habit in habits_of(cell, clues))


def test_luck_is_told_in_shots_after_a_win_and_in_hits_otherwise():
    account = Account(shots=50, searching=4.0, finishing=5.2, lucky_hits=-1.5, par=43.8)
    assert remarks.on_account(account, won=True) == (
        "Searching wasted 4.0 shots.",
        "With a ship hit, you wasted 5.2 shots.",
        "Good luck saved 3.0 shots.",
    )
    assert remarks.on_account(account, won=False)[2] == "Bad luck cost 1.5 hits."


@pytest.mark.parametrize(
    ("wasted", "lost", "words"),
    [
        (1, False, "Superb play!"),
        (4, False, "Well played!"),
        (1, True, "You lost, but you played well."),
        (9, False, ""),
    ],
)
def test_a_game_that_wasted_little_is_praised_even_if_it_was_lost(wasted, lost, words):
    assert remarks.praise(Account(45, wasted, 0, 0, 43.8), lost=lost) == words
