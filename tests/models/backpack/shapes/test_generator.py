"""Generated levels with shapes."""

from hashlib import sha256

import pytest

from benchmarks.backpack_cases import exhaust
from benchmarks.backpack_shape_cases import every_layout
from models.backpack import level_file
from models.backpack.advice.depth import answers
from models.backpack.advice.solver import solve
from models.backpack.rules.things import THINGS
from models.backpack.shape_generator import Motif, casual_best, generate, motif_of
from models.cancel import Cancelled
from models.difficulty import Difficulty
from tests.models.backpack.levels import read_level


@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.EXPERT])
def test_a_hard_level_is_deep_and_has_few_answers_which_a_casual_packer_misses(difficulty):
    for seed in range(4):
        level = generate(difficulty, seed)
        best = solve(level).value
        assert casual_best(level, 20) < best < exhaust(level)
        assert 1 <= len(list(answers(level, best))) <= 4
        assert read_level(level_file.write(level)) == level
        assert all(str(item.shape) == THINGS[item.name] for item in level.items)


def test_an_easy_level_has_few_answers_by_exhaustion():
    for seed in range(5):
        values = [value for value, _ in every_layout(generate(Difficulty.EASY, seed))]
        assert values.count(max(values)) <= 8  # Two things of one shape may change places.


def test_a_years_sundays_have_every_motif():
    assert {motif_of(Difficulty.EXPERT, f"week {n}") for n in range(52)} == set(Motif)


def test_the_daily_levels_stay_the_same_for_ever():
    seeds = [
        (difficulty, f"shapes/2027-01-{day:02}")
        for day in range(4, 11)
        for difficulty in Difficulty
    ]
    assert {motif_of(*seed) for seed in seeds} == set(Motif)
    text = "".join(level_file.write(generate(*seed)) for seed in seeds)
    assert sha256(text.encode()).hexdigest()[:16] == "2f3ffee1180e32ce"


def test_generating_can_be_cancelled():
    def cancel():
        raise Cancelled

    with pytest.raises(Cancelled):
        generate(Difficulty.EXPERT, 1, cancel)
