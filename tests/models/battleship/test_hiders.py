from collections import Counter
from importlib.resources import files
from statistics import fmean

import pytest

from benchmarks.in_process import play
from models.battleship import Rules, new_hider, new_shooter, odds
from models.battleship.bots.hiders import HIDERS
from models.battleship.generator import generate_fleet
from models.battleship.level_file import parse
from models.battleship.rules.fleet import split
from models.difficulty import Difficulty
from models.files.document import Document
from tests.models.battleship.brute_force import all_fleets, is_legal


def on_rim(ship):
    return any({cell[axis] for cell in ship} in ({0}, {9}) for axis in (0, 1))


def ships_of(name, fleets):
    hider = new_hider(name, 1)
    return [ship for _ in range(fleets) for ship in hider.hide(Rules())]


@pytest.mark.parametrize("touching", [True, False])
@pytest.mark.parametrize("name", HIDERS)
def test_a_hider_gives_legal_fleets_that_its_seed_fixes(name, touching):
    rules = Rules(touching=touching)
    fleets = [new_hider(name, seed).hide(rules) for seed in range(20)]
    assert all(is_legal(fleet, rules) for fleet in fleets)
    assert len(set(fleets)) == 20
    assert new_hider(name, 0).hide(rules) == fleets[0]


def test_every_fleet_is_as_likely_as_the_next_from_the_uniform_hider():
    rules, hider = Rules(size=3, lengths=(3, 2)), new_hider("uniform", 1)
    fleets = all_fleets(3, (3, 2), True)
    drawn = Counter(hider.hide(rules) for _ in range(200 * len(fleets)))
    chi_squared = sum((drawn[fleet] - 200) ** 2 / 200 for fleet in fleets)
    assert chi_squared < 2 * len(fleets)


def test_the_rim_hider_lays_every_ship_along_an_edge():
    assert all(map(on_rim, ships_of("rim", 50)))


def test_the_admiral_likes_the_rim_but_not_too_much():
    uniform, admiral = (fmean(map(on_rim, ships_of(name, 400))) for name in ("uniform", "admiral"))
    assert uniform + 0.05 < admiral < 0.5


def test_a_board_with_no_room_is_refused():
    with pytest.raises(ValueError, match="cannot be hidden"):
        new_hider("uniform").hide(Rules(size=3, lengths=(3, 3, 3), touching=False))
    with pytest.raises(ValueError, match="cannot be hidden"):
        new_hider("uniform").hide(Rules(size=4))


def test_an_unknown_hider_is_refused_with_the_names_there_are():
    with pytest.raises(ValueError, match="uniform, rim, admiral"):
        new_hider("edge")


def test_a_seed_gives_the_same_layout_for_ever():
    def ends(fleet):
        return " ".join(f"{ship[0].label}-{ship[-1].label}" for ship in fleet)

    assert ends(generate_fleet(Difficulty.EASY, 1)) == "B3-B7 F9-I9 H5-H7 D3-F3 E5-E6"
    assert (
        ends(generate_fleet(Difficulty.EXPERT, "2025-01-31")) == "A3-A7 G10-J10 F1-H1 A9-C9 J7-J8"
    )


def test_each_difficulty_lies_further_from_the_likeliest_cells_than_the_one_before():
    chances = odds([])

    def exposure(level):
        ships = [ship for seed in range(60) for ship in generate_fleet(level, seed)]
        return fmean(chances[row][col] for ship in ships for row, col in ship)

    easy, medium, hard, expert = map(exposure, Difficulty)
    assert easy > medium > hard > expert


def test_an_expert_layout_takes_longer_to_find_than_an_easy_one():
    def shots(level):
        games = (
            play(new_shooter("density", n), generate_fleet(level, n), Rules()) for n in range(40)
        )
        return fmean(len(game.shots) for game in games)

    assert shots(Difficulty.EXPERT) > shots(Difficulty.EASY) + 5


def test_the_twenty_shipped_layouts_differ_and_each_splits_into_ships():
    folder = files("assets") / "battleship"
    texts = [(folder / f"battleship_{n}.txt").read_text(encoding="utf-8") for n in range(20)]
    layouts = {parse(Document.from_text(text)).level for text in texts}
    assert len(layouts) == 20
    for rules in (Rules(), Rules(touching=False)):
        assert all(is_legal(split(layout, rules), rules) for layout in layouts)
