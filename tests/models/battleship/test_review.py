import random

import pytest

from models.battleship import Rules
from models.battleship.review import best_cells, costliest, luck, review
from tests.models.battleship.brute_force import random_game, slow_odds

RULES = Rules(size=4, lengths=(3, 2, 2))
SHOTS = random_game(RULES, random.Random(5))
VERDICTS = list(review(SHOTS, RULES))


def test_each_shot_is_judged_by_the_odds_just_before_it():
    assert [verdict.shot for verdict in VERDICTS] == SHOTS
    for at, verdict in enumerate(VERDICTS):
        before = slow_odds(SHOTS[:at], RULES)
        on_offer = {(row, col): before[row][col] for (row, col), _, _ in SHOTS[at:]}
        assert verdict.odds == before
        assert verdict.chance == on_offer[verdict.shot.cell]
        assert verdict.best_chance == on_offer[verdict.best_cell] == max(on_offer.values())


def test_a_shot_as_good_as_any_is_its_own_best_and_costs_nothing():
    (verdict,) = review([((2, 2), False, None)], RULES)
    assert best_cells(verdict.odds, []) == ((1, 1), (1, 2), (2, 1), (2, 2))
    assert verdict.best_cell == (2, 2)
    assert costliest([verdict]) == ()


def test_the_three_costliest_shots_come_worst_first():
    costs = [verdict.best_chance - verdict.chance for verdict in VERDICTS]
    assert [costs[at] for at in costliest(VERDICTS)] == sorted(costs, reverse=True)[:3]


def test_luck_is_hits_made_against_hits_expected():
    verdicts = list(review([((0, 0), True, None)], RULES))
    corner = slow_odds([], RULES)[0][0]
    assert luck(verdicts) == (1, corner)
    assert luck(verdicts).surplus == pytest.approx(1 - corner)
    assert luck(VERDICTS).hits == 7
