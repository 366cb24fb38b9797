from decimal import Decimal
from hashlib import sha256

import pytest

from models.backpack import level_file, twisted_generator
from models.backpack.advice.recipe import recipe_values
from models.backpack.advice.solver import solve
from models.backpack.generator import generate, greedy_values
from models.difficulty import Difficulty
from models.files.document import Document


def first_fit(level, key):
    rooms, carried = [traveller.capacity for traveller in level.travellers], 0
    for item in sorted(level.items, key=lambda item: (not item.required, -key(item))):
        for pack, room in enumerate(rooms):
            if item.weight <= room:
                rooms[pack] -= item.weight
                carried += item.value
                break
    return carried


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_generated_level_is_a_friendly_puzzle_with_a_proven_best(difficulty):
    levels = {generate(difficulty, seed) for seed in range(12)}
    assert len(levels) == 12
    for level in levels:
        best = solve(level)
        assert best.optimal
        assert None in best.packing
        assert len({item.name for item in level.items}) == len(level.items)
        assert all(item.weight % Decimal("0.5") == 0 for item in level.items)
        assert level_file.parse(Document.from_text(level_file.write(level))).level == level


@pytest.mark.parametrize("difficulty", list(Difficulty)[1:])
def test_from_medium_up_both_kinds_of_greed_miss_the_best(difficulty):
    for seed in range(12):
        level = generate(difficulty, seed)
        assert first_fit(level, lambda item: item.value) < solve(level).value
        assert first_fit(level, lambda item: item.value / item.weight) < solve(level).value


@pytest.mark.parametrize(
    ("difficulty", "seed", "fingerprint"),
    [
        (Difficulty.MEDIUM, 1, "1903e2279b409ba7"),
        (Difficulty.EXPERT, "2027-01-01", "3bcbda150a489edf"),
    ],
)
def test_a_seed_gives_the_same_level_for_ever(difficulty, seed, fingerprint):
    travellers, items = generate(difficulty, seed)
    rows = [(name, float(capacity)) for name, capacity, _ in travellers]
    rows += [
        (name, float(weight), int(value), required) for name, weight, value, required, _ in items
    ]
    assert sha256(repr(rows).encode()).hexdigest()[:16] == fingerprint


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_twisted_level_is_small_and_beats_greed_and_from_hard_up_the_recipe(difficulty):
    levels = {twisted_generator.generate(difficulty, seed) for seed in range(6)}
    assert len(levels) == 6 and twisted_generator.generate(difficulty, 0) in levels
    for level in levels:
        best = solve(level)
        assert level.twisted and best.optimal and max(greedy_values(level)) < best.value
        assert len({item.name for item in level.items}) == len(level.items) <= 14
        reading = level_file.parse(Document.from_text(level_file.write(level)))
        assert (reading.level, reading.warnings) == (level, ())
        if difficulty in (Difficulty.HARD, Difficulty.EXPERT):
            assert 100 * max(recipe_values(level)) <= 95 * best.value
