import random
from itertools import chain

import pytest

from benchmarks.in_process import play
from models.battleship import Rules, new_hider, new_shooter, odds
from models.battleship.counting.evidence import Evidence
from models.battleship.counting.exact_odds import census
from models.battleship.counting.ownership import ownerships
from models.battleship.counting.quick_odds import estimate
from models.cancel import Cancelled
from tests.models.battleship.brute_force import (
    SMALL_RULES,
    fleets_that_fit,
    random_game,
    slow_odds,
)

CLASSIC = Rules(tell_sunk=False)


def fleets_at_the_start(rules):
    evidence = Evidence.of([], rules)
    return census(evidence, ownerships(evidence)).fleets


def gap(one, other):
    return max(abs(a - b) for a, b in zip(chain(*one), chain(*other), strict=True))


def test_the_number_of_fleets_is_the_known_one():
    assert fleets_at_the_start(Rules()) == 30_093_975_536
    assert fleets_at_the_start(Rules(touching=False)) == 3_851_502_784


def test_the_opening_odds_are_the_known_ones():
    chances = odds([])
    assert chances[0][0] == chances[9][0] == 1_203_741_932 / 15_046_987_768
    assert chances[4][4] == chances[4][5] == 3_214_027_020 / 15_046_987_768


@pytest.mark.parametrize("rules", SMALL_RULES)
def test_the_odds_equal_brute_force(rules):
    rng = random.Random(2)
    for fired in (0, 1, 2, 4, 6, 8, 11, 14, 25):
        shots = random_game(rules, rng)[:fired]
        assert odds(shots, rules) == slow_odds(shots, rules)


@pytest.mark.parametrize("rules", [SMALL_RULES[n] for n in (0, 2, 4, 11)])
def test_made_up_shots_are_refused_just_when_no_fleet_fits(rules):
    rng = random.Random(3)
    refused = 0
    for _ in range(25):
        shots = [
            (cell, *rng.choice([(False, None), (True, None), (True, None), (True, 2)]))
            for cell in rng.sample(rules.cells, 5)
        ]
        if not rules.tell_sunk:
            shots = [(cell, hit, None) for cell, hit, _ in shots]
        if fleets_that_fit(shots, rules):
            assert odds(shots, rules) == slow_odds(shots, rules)
        else:
            refused += 1
            with pytest.raises(ValueError, match=r"no legal fleet|left to sink"):
                odds(shots, rules)
    assert refused


def test_the_order_of_the_shots_matters():
    left, middle, right = (0, 0), (0, 1), (0, 2)
    sunk_last = odds([(left, True, None), (right, True, None), (middle, True, 2)])
    sunk_first = odds([(left, True, None), (middle, True, 2), (right, True, None)])
    assert sunk_first[1][0] < 0.2 < sunk_last[1][0]


def test_silence_rules_out_a_sinking_only_where_sinkings_are_told():
    walled_in = [((0, 0), True, None), ((0, 1), True, None)]
    walled_in += [(cell, False, None) for cell in [(1, 0), (1, 1), (0, 2)]]
    assert odds(walled_in, CLASSIC)[0][:3] == (1, 1, 0)
    with pytest.raises(ValueError, match="no legal fleet"):
        odds(walled_in, Rules())


@pytest.mark.parametrize("method", [odds, estimate])
@pytest.mark.parametrize(
    ("shots", "cause"),
    [
        ([((10, 0), False, None)], "off the board"),
        ([((0, -1), True, None)], "off the board"),
        ([((1, 1), True, None), ((1, 1), False, None)], "both a hit and a miss"),
        ([((1, 1), False, 2)], "both a hit and a miss"),
        ([((1, 1), True, 6)], "no ship of length 6"),
        ([((1, 1), True, 2)], "no legal fleet"),
        ([(cell, False, None) for cell in Rules().cells if sum(cell) % 5 == 0], "no legal fleet"),
    ],
)
def test_impossible_shots_are_refused_with_the_cause(method, shots, cause):
    with pytest.raises(ValueError, match=cause):
        method(shots, Rules())


def test_the_estimate_is_close_all_through_a_game():
    rules = Rules()
    shots = play(new_shooter("density", 4), new_hider("uniform", 4).hide(rules), rules).shots
    for fired in range(0, len(shots), 4):
        exact = odds(shots[:fired], rules)
        assert sum(chain(*exact)) == pytest.approx(17)
        assert gap(estimate(shots[:fired], rules), exact) < 0.002


def test_the_estimate_is_close_in_classic_with_too_many_accounts_to_count():
    shots = [(cell, True, None) for cell in [(4, 4), (2, 7), (7, 2), (6, 6)]]
    assert 0 < gap(estimate(shots, CLASSIC), odds(shots, CLASSIC)) < 0.005


@pytest.mark.parametrize("method", [odds, estimate])
def test_counting_can_be_cancelled_at_any_point_and_spoils_nothing(method):
    rules = Rules(size=6, lengths=(4, 3, 3, 2, 2) if method is odds else (4, 4, 3, 2, 2))
    for patience in (0, 5, 50, 500):
        turns = iter(range(patience))

        def cancel_check(turns=turns):
            if next(turns, None) is None:
                raise Cancelled

        with pytest.raises(Cancelled):
            method([], rules, cancel_check=cancel_check)
    assert sum(chain(*method([], rules))) == pytest.approx(sum(rules.lengths))
