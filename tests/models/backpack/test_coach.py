import re
from decimal import Decimal

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from benchmarks.backpack_cases import Family, muddle
from models.backpack.advice.coach import Coach
from models.backpack.advice.insights import Prover, missed
from models.backpack.advice.solver import Solution, solve
from models.backpack.rules.moves import SetOff
from models.backpack.rules.packing import differences
from models.cancel import never_cancel
from tests.models.backpack.levels import (
    all_best,
    any_levels,
    checked_value,
    every_packing,
    game_of,
    level_of,
    read_level,
)


def follow_hints(game, solution):
    coach, seen = Coach(game.level, solution), set()
    while not game.over:
        assert game.packing not in seen
        seen.add(game.packing)
        game.apply(coach.hint(game.packing).move)
    assert len(seen) <= 2 * len(game.items) + 1
    return game.value


@given(any_levels, st.integers(0, 99))
def test_hints_lead_from_any_position_to_the_best_value(level, seed):
    solution = solve(level)
    assume(isinstance(solution, Solution))
    assert follow_hints(muddle(game_of(level), seed), solution) == solution.value


@pytest.mark.parametrize("turns", [0, 1, 20])
def test_hints_still_arrive_when_the_search_is_cut_short(turns, monkeypatch):
    monkeypatch.setattr("models.backpack.advice.coach.TURNS_FOR_A_HINT", turns)
    for number in range(2):
        level = Family(24, 3, "equal", "roomy").level(number)
        solution = solve(level)
        assert follow_hints(muddle(game_of(level), number), solution) == solution.value


@given(any_levels, st.integers(0, 99))
def test_no_best_packing_is_nearer_than_the_one_chosen(level, seed):
    solution = solve(level)
    assume(isinstance(solution, Solution))
    player = muddle(game_of(level), seed).packing
    _, best = all_best(level)
    nearest = Coach(level, solution).nearest(player)
    assert nearest in best
    assert len(differences(player, nearest)) == min(len(differences(player, p)) for p in best)


def test_two_items_that_block_each_other_are_swapped_by_way_of_the_ground():
    level = level_of([5, 6], (5, 9), (4, 9), (2, 9))
    coach = Coach(level, solve(level))
    positions = [(1, 0, None), (1, None, None), (0, None, None), (0, 1, None), (0, 1, 1)]
    assert [coach.hint(packing).text for packing in positions] == [
        "Take out Item 2 for now, to make room.",
        "Move Item 1 to Pack 1.",
        "Give Item 2 to Pack 2.",
        "Give Item 3 to Pack 2.",
        "This packing is the best there is. Set off.",
    ]


def test_a_player_who_beats_an_unproven_best_is_not_led_back_to_it():
    level = level_of([5], (5, 9), (5, 10))
    hint = Coach(level, Solution(9, (0, None), 12)).hint((None, 0))
    assert hint.move == SetOff()
    assert "best found" in hint.text


def test_the_review_shows_the_difference_and_what_greed_carries():
    level = level_of([10], (6, 66), (5, 50), (5, 49), (1, 2))
    review = Coach(level, solve(level)).review((None, 0, None, 0))
    assert (review.value, review.best_value, review.optimal) == (52, 99, True)
    assert (review.best, review.changed) == ((None, 0, 0, None), (2, 3))
    assert review.greedy_value == 68
    assert review.moral == "Without Item 3 you carry at most 68, not 99."


def test_the_review_admits_when_greed_cannot_fit_the_required_items():
    level = level_of([7, 6], (4, 1, True), (3, 1, True), (3, 1, True), (3, 1, True))
    solution = solve(level)
    assert Coach(level, solution).review(solution.packing).greedy_value is None


@given(any_levels, st.integers(0, 99))
def test_a_claim_is_proven_when_it_is_true_of_every_best_packing_and_has_its_cost(level, seed):
    value, best = all_best(level)
    assume(best)
    prover = Prover(level, value)
    for insight in missed(level, muddle(game_of(level), seed).packing, best[0]):
        true = all(insight.holds(level, packing) for packing in best)
        proven = prover.first_true([insight], never_cancel) == insight
        unpaid = insight.against.unpaid
        assert proven == (true and not (unpaid and unpaid.bonus == 0))
        if proven:
            others = (p for p in every_packing(level) if not insight.holds(level, p))
            most = max({checked_value(level, p) for p in others} - {None}, default=None)
            said = re.search("at most (.*), not", prover.explain(insight, never_cancel))
            cost = said and Decimal(said[1].replace(",", ""))
            assert cost == most or (unpaid and (most or 0) <= cost < value)


def test_a_claim_that_there_is_no_time_to_prove_is_not_made(monkeypatch):
    monkeypatch.setattr("models.backpack.advice.insights.TURNS_FOR_A_PROOF", 1)
    level = level_of([10], (6, 66), (5, 50), (5, 49))
    hint = Coach(level, solve(level)).hint((0, None, None))
    assert (hint.insight, hint.reason) == (None, "There is a way to carry 99.")


LURE = """name,weight,value,capacity,twist
Knight,,,10,
Pedlar,,,3,double Common
Crown,5,40,,set Regalia 15
Robe,5,40,,set Regalia 15
Idol,10,99,,
Map,3,20,,
"""
REGALIA_COSTS = "If you complete Regalia, you carry at most 135, not 139."
MAP_COSTS = "Unless you give Map to Pedlar, you carry at most 99, not 139."


@pytest.mark.parametrize(
    ("packing", "reason", "step"),
    [
        ((None,) * 4, REGALIA_COSTS, "Give Idol to Knight."),
        ((0, 0, None, 1), REGALIA_COSTS, "Take out Crown."),
        ((None, None, None, 0), MAP_COSTS, "Move Map to Pedlar."),
    ],
)
def test_a_hint_speaks_of_a_mistake_that_is_made_before_one_that_lies_ahead(packing, reason, step):
    level = read_level(LURE)
    hint = Coach(level, solve(level)).hint(packing)
    assert (hint.reason, hint.text) == (reason, step)


def test_a_warning_is_not_given_twice():
    level = read_level(LURE)
    coach, packing = Coach(level, solve(level)), (None, None, 0, None)
    first = coach.hint(packing)
    assert first.reason == REGALIA_COSTS
    assert (
        coach.hint(packing, {first.insight}).reason == "Without Map you carry at most 99, not 139."
    )
