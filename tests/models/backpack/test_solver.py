import math
from decimal import Decimal
from itertools import count, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.backpack_cases import Family, brute_force, small_level
from models.backpack.advice.solver import NoSolution, solve
from models.backpack.search.instance import Bounds, Instance, total
from models.backpack.search.knapsack import Knapsack
from models.backpack.search.pooled import Splitter, search_pooled
from models.backpack.search.priced import search_priced
from models.backpack.search.sums import fullest, subset_sums
from models.cancel import Cancelled
from models.play.record import Target
from models.seeded_random import SeededRandom
from tests.models.backpack.levels import checked_value, level_of, small_levels


def finish(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def solved_by(search, level):
    instance = Instance.of(level)
    loads = finish(Splitter(instance.weights, instance.capacities).split(instance.required))
    if loads is None:
        return None
    bounds = Bounds(instance, loads)
    finish(search(instance, bounds))
    assert bounds.proven
    return checked_value(level, instance.packing(bounds.loads))


@pytest.fixture
def hasty_clock(monkeypatch):
    """A second passes each time the solver looks."""
    monkeypatch.setattr("models.backpack.advice.solver.monotonic", count().__next__)


@given(small_levels(most_items=6))
def test_the_solver_finds_what_trying_every_packing_finds(level):
    packings = product([None, *range(len(level.travellers))], repeat=len(level.items))
    values = {checked_value(level, packing) for packing in packings} - {None}
    answer = solve(level)
    assert brute_force(level) == max(values, default=None)
    if values:
        assert answer.value == answer.bound == checked_value(level, answer.packing) == max(values)
    else:
        assert answer == NoSolution(proven=True)


@pytest.mark.parametrize("search", [search_pooled, search_priced])
def test_each_search_alone_agrees_with_brute_force(search):
    for number in range(250):
        level = small_level(number)
        assert solved_by(search, level) == brute_force(level), number


@pytest.mark.parametrize("values", ["unrelated", "close", "equal"])
def test_the_two_searches_agree_beyond_the_reach_of_brute_force(values):
    for number in range(8):
        level = Family(16, 3, values, "tight").level(number)
        best = solve(level, time_limit=math.inf).value
        assert solved_by(search_pooled, level) == solved_by(search_priced, level) == best


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)), max_size=10), st.data())
def test_a_knapsack_lists_exactly_the_sets_that_fit_and_beat_the_floor(items, data):
    weights, values = [item[0] for item in items], [item[1] for item in items]
    room, floor = data.draw(st.integers(0, 120)), data.draw(st.integers(-1, 80))
    picks = Knapsack(weights, values, range(len(items)), room).picks(room, floor)
    assert sorted(pick.items for pick in picks if pick) == [
        chosen
        for chosen in range(2 ** len(items))
        if total(weights, chosen) <= room and total(values, chosen) > floor
    ]


@given(st.lists(st.integers(0, 40), max_size=8), st.integers(0, 150))
def test_the_bits_of_subset_sums_give_the_fullest_load(weights, room):
    loads = {total(weights, chosen) for chosen in range(2 ** len(weights))}
    sums = finish(subset_sums(weights, 150))[0]
    assert fullest(sums, room) == max(load for load in loads if load <= room)


def test_a_gram_decides():
    assert solve(level_of([0.3], (0.1, 1), (0.2, 1))).value == 2
    assert solve(level_of([0.3], (0.101, 1), (0.2, 1.001))).value == Decimal("1.001")


def test_the_largest_values_stay_exact():
    level = level_of([1000], (600, 10**9), (500, "500000000.001"), (500, 500000000), (0, 0, True))
    assert solve(level).target == Target(1000000000.001, True)


def test_a_level_without_items_is_solved_by_carrying_nothing():
    assert solve(level_of([5]))[:3] == (0, (), 0)


def test_required_items_that_fit_only_by_total_weight_have_no_solution():
    answer = solve(level_of([5, 5], (3, 1, True), (3, 1, True), (3, 1, True)))
    assert (answer, answer.target) == (NoSolution(proven=True), Target(None, True))


def test_out_of_time_it_gives_its_best_and_claims_no_proof(monkeypatch):
    level = Family(40, 4, "close", "tight").level(1)
    best = solve(level, time_limit=math.inf).value
    answers = []
    for limit in (0, 3, 10, 30):
        monkeypatch.setattr("models.backpack.advice.solver.monotonic", count().__next__)
        answers.append(answer := solve(level, time_limit=limit))
        assert 0 < checked_value(level, answer.packing) == answer.value <= best <= answer.bound
    assert not answers[0].optimal
    assert not answers[0].target.proven


def test_running_out_of_time_is_not_called_impossible(hasty_clock):
    rng = SeededRandom("snug")
    packs = [[rng.between(100_000, 200_000) for _ in range(5)] for _ in range(6)]
    items = [(Decimal(grams) / 1000, 1, True) for pack in packs for grams in pack]
    answer = solve(level_of([Decimal(sum(pack)) / 1000 for pack in packs], *items), time_limit=2)
    assert answer == NoSolution(proven=False)
    assert "in time" in answer.reason


def test_a_cancel_check_cancels_the_search():
    calls = count()

    def cancel_check():
        if next(calls) == 3:
            raise Cancelled

    with pytest.raises(Cancelled):
        solve(Family(200, 6, "close", "tight").level(1), cancel_check=cancel_check)
