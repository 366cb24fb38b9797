from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from benchmarks.backpack_cases import Family, muddle
from models.backpack.advice.coach import Coach
from models.backpack.advice.solver import Solution, solve
from models.backpack.moves import SetOff
from models.backpack.packing import differences
from tests.models.backpack.levels import checked_value, game_of, level_of, small_levels


def follow_hints(game, solution):
    coach, seen = Coach(game.level, solution), set()
    while not game.over:
        assert game.packing not in seen
        seen.add(game.packing)
        game.apply(coach.hint(game.packing).move)
    assert len(seen) <= 2 * len(game.items) + 1
    return game.value


@given(small_levels(), st.integers(0, 99))
def test_hints_lead_from_any_position_to_the_best_value(level, seed):
    solution = solve(level)
    assume(isinstance(solution, Solution))
    assert follow_hints(muddle(game_of(level), seed), solution) == solution.value


@pytest.mark.parametrize("turns", [0, 1, 20])
def test_hints_still_arrive_when_the_search_is_cut_short(turns, monkeypatch):
    monkeypatch.setattr("models.backpack.advice.coach.TURNS_FOR_A_HINT", turns)
    for number in range(4):
        level = Family(24, 3, "equal", "roomy").level(number)
        solution = solve(level)
        assert follow_hints(muddle(game_of(level), number), solution) == solution.value


@given(small_levels(most_items=6), st.integers(0, 99))
def test_no_best_packing_is_nearer_than_the_one_chosen(level, seed):
    solution = solve(level)
    assume(isinstance(solution, Solution))
    player = muddle(game_of(level), seed).packing
    packings = product([None, *range(len(level.travellers))], repeat=len(level.items))
    best = [packing for packing in packings if checked_value(level, packing) == solution.value]
    nearest = Coach(level, solution).nearest(player)
    assert nearest in best
    assert len(differences(player, nearest)) == min(len(differences(player, p)) for p in best)


def test_two_items_that_block_each_other_are_swapped_by_way_of_the_ground():
    level = level_of([5, 6], (5, 9), (4, 9), (2, 9))
    coach = Coach(level, solve(level))
    positions = [(1, 0, None), (None, 0, None), (None, 1, None), (0, 1, None), (0, 1, 1)]
    assert [coach.hint(packing).text for packing in positions] == [
        "Take out Item 1 for now, to make room.",
        "Move Item 2 to Pack 2.",
        "Give Item 1 to Pack 1.",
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
    assert (review.greedy, review.greedy_value) == ((0, None, None, 0), 68)


def test_the_review_admits_when_greed_cannot_fit_the_required_items():
    level = level_of([7, 6], (4, 1, True), (3, 1, True), (3, 1, True), (3, 1, True))
    solution = solve(level)
    assert Coach(level, solution).review(solution.packing).greedy is None
