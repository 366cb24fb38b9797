import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.battleship import Rules, new_hider
from models.battleship.counting.wrecks import wrecks
from models.battleship.rules.fleet import answer, misfit, split
from models.battleship.rules.placements import ship_at
from tests.models.battleship.brute_force import (
    SMALL_RULES,
    fire,
    fleets_that_fit,
    is_legal,
    random_game,
)

APART = Rules(touching=False)
ROWS = tuple(ship_at((row, 0), length, False) for row, length in enumerate(Rules().lengths))


def cells_of(fleet):
    return frozenset(cell for ship in fleet for cell in ship)


def test_a_ship_runs_down_or_right_from_its_cell():
    assert ship_at((2, 3), 3, True) == ((2, 3), (3, 3), (4, 3))
    assert ship_at((2, 3), 2, False) == ((2, 3), (2, 4))


@pytest.mark.parametrize(
    ("cell", "rules", "reason"),
    [
        ((0, 8), Rules(), "it would leave the board"),
        ((-1, 0), Rules(), "it would leave the board"),
        ((5, 3), Rules(), "it would overlap another ship"),
        ((5, 3), APART, "it would overlap another ship"),
        ((4, 2), APART, "ships may not touch"),
        ((4, 2), Rules(), None),
        ((4, 1), APART, None),
        ((9, 7), APART, None),
    ],
)
def test_a_ship_that_does_not_fit_is_told_why(cell, rules, reason):
    fault = misfit(ship_at(cell, 3, False), [ship_at((5, 5), 2, True)], rules)
    assert (fault and fault.reason) == (reason and f"Not there: {reason}.")


@given(st.integers(), st.booleans())
def test_the_cells_of_any_fleet_split_into_a_legal_fleet(seed, touching):
    rules = Rules(touching=touching)
    layout = cells_of(new_hider("uniform", seed).hide(rules))
    fleet = split(layout, rules)
    assert is_legal(fleet, rules)
    assert cells_of(fleet) == layout


def test_of_several_splits_the_longest_ship_starts_first_and_lies_across():
    assert split(cells_of(ROWS), Rules()) == ROWS


def test_a_layout_that_is_no_fleet_does_not_split():
    assert split(cells_of(ROWS), APART) is None
    assert split(cells_of(ROWS) | {(9, 9)}, Rules()) is None
    assert split(cells_of(ROWS) - {(4, 1)} | {(9, 9)}, Rules()) is None
    assert split(cells_of(ROWS) - {(4, 1)} | {(3, 10)}, Rules()) is None


@given(st.integers(), st.booleans())
def test_a_shot_reveals_a_miss_a_hit_or_the_length_sunk(seed, tell_sunk):
    rules = Rules(tell_sunk=tell_sunk)
    fleet = new_hider("uniform", seed).hide(rules)
    cells = random.Random(seed).sample(rules.cells, 100)
    shots = [answer(fleet, cells[:at], cell, rules) for at, cell in enumerate(cells)]
    assert shots == list(fire(fleet, cells, rules))


def test_a_wreck_in_a_line_of_hits_waits_until_the_shots_pin_it_down():
    shots = [((0, 0), True, None), ((0, 1), True, None), ((0, 3), True, None), ((0, 2), True, 2)]
    assert wrecks(shots, Rules()) == ()
    shots += [((1, 3), False, None), ((0, 4), False, None)]
    assert wrecks(shots, Rules()) == (((0, 2), (0, 3)),)


@pytest.mark.parametrize("rules", [rules for rules in SMALL_RULES if rules.tell_sunk])
def test_the_wrecks_are_the_sunk_ships_on_which_every_fleet_agrees(rules):
    rng = random.Random(1)
    for _ in range(6):
        shots = random_game(rules, rng)[: rng.randint(rules.size**2 // 2, rules.size**2)]
        fleets = fleets_that_fit(shots, rules)
        places = [
            {ship for fleet in fleets for ship in fleet if cell in ship}
            for cell, _, sunk in shots
            if sunk
        ]
        assert wrecks(shots, rules) == tuple(min(ships) for ships in places if len(ships) == 1)
