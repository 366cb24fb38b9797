from decimal import Decimal
from hashlib import sha256
from itertools import combinations, permutations, product

import pytest

from benchmarks.backpack_cases import exhaust, load_value, twisted_level
from models.backpack import level_file, twisted_generator
from models.backpack.advice.local_search import local_search_values
from models.backpack.advice.planner import Planner
from models.backpack.advice.solver import solve
from models.backpack.generator import generate, greedy_values
from models.backpack.rules.level import ApartGroup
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
    rows = [(name, float(capacity)) for name, capacity, *_ in travellers]
    rows += [
        (name, float(weight), int(value), required) for name, weight, value, required, *_ in items
    ]
    assert sha256(repr(rows).encode()).hexdigest()[:16] == fingerprint


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_twisted_level_is_small_and_beats_greed_and_from_hard_up_local_search(difficulty):
    levels = {twisted_generator.generate(difficulty, seed) for seed in range(6)}
    assert len(levels) == 6 and twisted_generator.generate(difficulty, 0) in levels
    for level in levels:
        best = solve(level)
        assert level.twisted and best.optimal and max(greedy_values(level)) < best.value
        assert len({item.name for item in level.items}) == len(level.items) <= 14
        reading = level_file.parse(Document.from_text(level_file.write(level)))
        assert (reading.level, reading.warnings) == (level, ())
        if difficulty in (Difficulty.HARD, Difficulty.EXPERT):
            assert 100 * max(local_search_values(level)) <= 95 * best.value
            assert 100 * best.value > 102 * max(Planner(level).values())
        assert difficulty is Difficulty.EASY or max(Planner(level).values()) < best.value


@pytest.mark.parametrize("seed", range(4))
def test_on_an_expert_level_keeping_things_apart_costs_something(seed):
    level = twisted_generator.generate(Difficulty.EXPERT, seed)
    friends = [
        item._replace(twist=None) if isinstance(item.twist, ApartGroup) else item
        for item in level.items
    ]
    assert solve(level._replace(items=tuple(friends))).value > solve(level).value


def one_pack_at_a_time(level, packs, left, allowed):
    """By brute force: the most that comes of each pack in turn taking its best load."""
    if not packs:
        return 0
    loads = [
        (value, set(load))
        for size in range(len(left) + 1)
        for load in combinations(left, size)
        if (value := load_value(level, packs[0], list(load))) is not None
        and allowed(packs[0], set(load))
    ]
    if not loads:
        return 0
    top = max(value for value, _ in loads)
    rests = [left - load for value, load in loads if value == top]
    return top + max(one_pack_at_a_time(level, packs[1:], rest, allowed) for rest in rests)


def favouring(level, allowed):
    """Allows only those loads that have the most of what their traveller doubles."""

    def liked(pack, load):
        rarity = level.travellers[pack].doubles
        return sum(level.items[n].value for n in load if level.items[n].rarity == rarity)

    loads = [set(load) for size in range(9) for load in combinations(range(8), size)]
    most = [
        max(
            liked(pack, load)
            for load in loads
            if allowed(pack, load) and load_value(level, pack, list(load)) is not None
        )
        for pack in range(len(level.travellers))
    ]
    return lambda pack, load: allowed(pack, load) and liked(pack, load) == most[pack]


def poorest_first(level):
    def value_per_kg(item_set):
        items = [item for item in level.items if item.twist == item_set]
        return sum([item_set.bonus, *(i.value for i in items)]) / sum(i.weight for i in items)

    return [level.sets[item_set] for item_set in sorted(level.sets, key=value_per_kg)]


def sets_first(level, sets, most):
    """For each best way to give a pack up to so many sets: the items that each pack must have."""
    packs, ways = range(len(level.travellers)), []
    for places in product([None, *packs], repeat=len(sets)):
        placed = list(zip(sets, places, strict=True))
        shares = [[n for items, at in placed if at == pack for n in items] for pack in packs]
        values = [load_value(level, pack, shares[pack]) for pack in packs]
        if None not in values and all(places.count(pack) <= most for pack in packs):
            ways.append((sum(values), shares))
    return [shares for value, shares in ways if value == max(ways)[0]]


@pytest.mark.parametrize("number", range(25))
def test_the_planner_and_the_search_above_a_floor_agree_with_brute_force(number):
    level = twisted_level(number, 8)
    level = level._replace(items=tuple(item._replace(required=False) for item in level.items))
    sets = [set(items) for items in level.sets.values()]
    plain = [
        lambda pack, load: True,
        lambda pack, load: all(each <= load or not each & load for each in sets),
    ]
    ways = plain + [favouring(level, allowed) for allowed in plain]
    ways += [
        lambda pack, load, shares=shares: load & set().union(*shares) == set(shares[pack])
        for dropped in (0, 1)
        for most in (len(sets), 1)
        for shares in sets_first(level, poorest_first(level)[dropped:], most)
    ]
    orders = list(permutations(range(len(level.travellers))))
    assert list(Planner(level).values()) == [
        max(one_pack_at_a_time(level, packs, set(range(8)), allowed) for packs in orders)
        for allowed in ways
    ]
    best = exhaust(level)
    floors = (Decimal(0), best - Decimal("0.5"), best)
    assert list(map(Planner(level).best_above, floors)) == [best, best, None]
