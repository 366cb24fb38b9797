import random
from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest

from benchmarks.in_process import play
from models.battleship import Rules, new_hider, new_shooter
from models.battleship.bots.cover import covering_cells
from models.battleship.bots.lattice import heat_around, lattice_favour
from models.battleship.bots.roster import OPPONENTS
from tests.models.battleship.brute_force import SMALL_RULES, clash, fire

NAMES = [opponent.name for opponent in OPPONENTS]
APART = Rules(touching=False)
ALL_RULES = [Rules(touching=a, tell_sunk=b) for a in (True, False) for b in (True, False)]


def fleets(count, rules=None, hider="uniform"):
    return [new_hider(hider, seed).hide(rules or Rules()) for seed in range(count)]


def taught(past, rules=None):
    admiral = new_shooter("admiral", 1)
    for fleet in past:
        admiral.start(rules or Rules())
        admiral.finish(fleet)
    return admiral


def length(shooter, fleet):
    return len(play(shooter, fleet, Rules()).shots)


@pytest.mark.parametrize("name", NAMES)
def test_a_shooter_sinks_any_fleet_without_an_illegal_shot(name):
    shooter = new_shooter(name, 1)
    for rules in ALL_RULES + SMALL_RULES:
        for fleet in fleets(2, rules):
            shots = play(shooter, fleet, rules).shots
            assert len({shot.cell for shot in shots}) == len(shots)
            assert sum(shot.hit for shot in shots) == sum(rules.lengths)


@pytest.mark.parametrize("name", NAMES)
def test_a_shooter_finds_spots_that_are_not_ships_at_all(name):
    spots = tuple((cell,) for cell in random.Random(1).sample(Rules().cells, 17))
    shots = play(new_shooter(name, 1), spots, Rules(tell_sunk=False)).shots
    assert sum(shot.hit for shot in shots) == 17


@pytest.mark.parametrize("opponent", OPPONENTS)
def test_an_opponent_is_about_as_strong_as_its_table_says(opponent):
    games = [length(new_shooter(opponent.name, n), fleet) for n, fleet in enumerate(fleets(80))]
    assert fmean(games) == pytest.approx(opponent.mean_shots["standard"], rel=0.06)


def test_the_opponents_come_weakest_first():
    assert NAMES == ["random", "hunter", "captain", "density", "admiral"]
    assert sorted(OPPONENTS, key=lambda each: -each.mean_shots["standard"]) == list(OPPONENTS)


def test_an_unknown_shooter_is_refused_with_the_names_there_are():
    with pytest.raises(ValueError, match="random, hunter, captain, density, admiral"):
        new_shooter("commodore")


def test_random_picks_evenly_among_the_untried_cells():
    shooter = new_shooter("random", 1)
    shooter.start(Rules(tell_sunk=False))
    for row, col in Rules().cells[:90]:
        shooter.observe((row, col), (row, col) == (8, 4), None)
    picks = Counter(shooter.aim() for _ in range(2000))
    assert set(picks) == {(9, col) for col in range(10)}
    assert all(150 < count < 250 for count in picks.values())


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_hit_is_followed_up_next_door(name):
    shooter = new_shooter(name, 1)
    shooter.start(Rules())
    shooter.observe((0, 5), True, None)
    assert shooter.aim() in [(0, 4), (0, 6), (1, 5)]


@pytest.mark.parametrize("name", NAMES)
def test_no_shot_goes_where_a_ship_would_touch_another(name):
    for fleet in fleets(5, APART):
        shots = play(new_shooter(name, 1), fleet, APART).shots
        for at, ((row, col), hit, sunk) in enumerate(shots):
            later = [shot.cell for shot in shots[at + 1 :]]
            if hit:
                assert all((abs(r - row), abs(c - col)) != (1, 1) for r, c in later)
            if sunk:
                wreck = next(ship for ship in fleet if (row, col) in ship)
                assert not clash(wreck, tuple(later), touching=False)


@pytest.mark.parametrize("name", NAMES)
def test_a_shooter_rebuilt_from_its_shots_aims_where_it_would_have(name):
    *past, fleet = fleets(3)

    def aim(shooter, move):
        shooter.rng.seed(move)
        return shooter.aim()

    def new_game():
        shooter = taught(past) if name == "admiral" else new_shooter(name)
        shooter.start(Rules())
        return shooter

    playing, cells = new_game(), []
    for move in range(30):
        cells.append(aim(playing, move))
        rebuilt = new_game()
        for cell, hit, sunk in playing.shots:
            rebuilt.observe(tuple(cell), hit, sunk)
        assert aim(rebuilt, move) == cells[-1]
        playing.observe(*list(fire(fleet, cells, Rules()))[-1])


def test_the_admiral_learns_that_a_player_hugs_the_rim():
    rim = fleets(23, hider="rim")
    assert fmean(length(taught(rim[n : n + 3]), rim[n + 3]) for n in range(20)) <= 26


def test_the_admiral_learns_a_fleet_that_is_reused_however_its_cells_are_listed():
    for fleet in fleets(5):
        plain = [[tuple(cell) for cell in reversed(ship)] for ship in fleet]
        assert length(taught([plain] * 3), fleet) <= 25


def test_the_admiral_learns_that_ships_are_kept_apart_but_not_from_games_where_they_had_to_be():
    apart = fleets(46, APART)
    by_choice, by_rule = (
        fmean(length(taught(apart[:6], rules), fleet) for fleet in apart[6:])
        for rules in (Rules(), APART)
    )
    assert by_choice < by_rule - 1.5


def test_the_admiral_gives_up_a_habit_that_the_player_has_dropped():
    past = fleets(25, hider="rim") + fleets(3)
    assert fmean(length(taught(past), fleet) for fleet in fleets(43)[3:]) < 48


def test_the_best_lattice_is_the_one_that_has_been_fired_at():
    heat = [0 if (row + col) % 3 == 1 and row < 8 else 1 for row, col in Rules().cells]
    favours = lattice_favour(heat, 10, 3)
    assert [round(favour) for favour in favours] == [sum(cell) % 3 == 1 for cell in Rules().cells]


@pytest.mark.parametrize("seed", range(30))
def test_the_covering_cells_are_those_of_every_smallest_sure_search(seed):
    free = random.Random(seed).sample(range(16), 11)
    places = [(a, b) for a in free for b in free if b == a + 4 or (b == a + 1 and b % 4)]
    heat = [sum(cell in place for place in places) for cell in range(16)]
    for count in range(9):
        searches = map(set, combinations(free, count))
        if sure := [cells for cells in searches if all(cells.intersection(p) for p in places)]:
            break
    assert covering_cells(heat, 4) == set().union(*sure)


def test_the_heat_around_a_cell_leaves_out_cold_cells_and_does_not_wrap():
    assert heat_around([1, 0, 8, 3, 0, 0, 0, 0, 0], 3) == [3, 4.5, 0, 1, 3, 8, 3, 0, 0]
