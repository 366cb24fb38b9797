"""A test for each row of the rules, through the window."""

from collections import Counter
from contextlib import closing

from PyQt5.QtCore import QPoint
from PyQt5.QtWidgets import QPushButton

from assets import asset_folder
from controllers.battleship.starts import Starts
from models.battleship.battle.position import Battle
from models.battleship.battle.setup import Setup
from models.battleship.players.computer import Computer
from models.battleship.rules import Cell, Rules
from models.battleship.starts import layout_of
from models.store.store import Store
from tests.controllers.battleship.conftest import SHIPS, SPOTS, WATER


def test_the_guess_panel_has_a_real_button_over_each_cell(player):
    player.click("battleship_classic")
    panel = player["guess_panel"]
    assert len(panel.findChildren(QPushButton)) == 100
    for row, col in Rules().cells:
        assert player[f"guess_{row}_{col}"].geometry() == panel.cell_rect(row, col)


def test_the_placement_grid_paints_a_spot_where_it_is_clicked(player, sailor):
    player.click("battleship_classic")
    grid = player["placement_grid"]
    sailor.left(3, 4)
    picture = grid.grab().toImage()
    assert picture.pixel(sailor.point(3, 4)) != picture.pixel(sailor.point(6, 6))
    player.click("placement_grid", at=QPoint(2, 2))
    assert "16 spots left" in player.status


def test_any_17_distinct_cells_are_legal_and_the_label_counts_them(player, sailor):
    player.click("battleship_classic")
    for placed, cell in enumerate(Rules().cells[::6]):
        assert f"{17 - placed} spot" in player.status
        assert not player["guess_0_0"].isEnabled()
        sailor.left(*cell)
        sailor.left(*cell)
    assert [ship[0] for ship in sailor.battle.fleets[0]] == list(Rules().cells[::6])
    assert "Your turn" in player.status
    assert player["guess_0_0"].isEnabled()


def test_after_17_spots_the_grid_takes_no_more_clicks(player, sailor):
    for mode in ("classic", "fleet"):
        player.click(f"battleship_{mode}", "random")
        before = sailor.battle
        for cell in Rules().cells[::7]:
            sailor.left(*cell)
            sailor.right(*cell)
        assert sailor.battle == before
        player.click("back")


def test_fleet_ships_go_down_with_the_left_button_and_across_with_the_right(player, sailor):
    player.click("battleship_fleet")
    sailor.left(0, 0)
    sailor.right(0, 1)
    assert sailor.battle.fleets[0] == (
        tuple((row, 0) for row in range(5)),
        tuple((0, col) for col in range(1, 5)),
    )
    assert "8 spots left" in player.status


def test_a_ship_that_overlaps_or_leaves_the_board_is_refused(player, sailor):
    player.click("battleship_fleet")
    sailor.right(4, 2)
    for click, cell, reason in (
        (sailor.left, (2, 3), "overlap"),
        (sailor.left, (4, 3), "overlap"),
        (sailor.right, (4, 3), "overlap"),
        (sailor.left, (7, 0), "leave the board"),
        (sailor.right, (0, 7), "leave the board"),
    ):
        click(*cell)
        assert reason in player.status
        assert "12 spots left" in player.status
    assert sailor.battle.fleets[0] == (tuple((4, col) for col in range(2, 7)),)


def enemy_is_layout(sailor, number):
    text = (asset_folder("battleship") / f"battleship_{number}.txt").read_text()
    return {ship[0] for ship in sailor.battle.fleets[1]} == layout_of(text)


def test_the_enemy_is_layout_0_until_a_battle_against_it_is_finished(player, sailor):
    player.click("battleship_classic", "new", "mode_fleet", "mode_classic")
    player.restart()
    sailor.controller = player.controller("battleship")
    player.click("play_battleship", "random", "guess_0_0", "new", "random")
    assert enemy_is_layout(sailor, 0)
    assert sailor.controller.session.start.title == "Classic · Gull Bay"
    sailor.win()
    player.restart()
    sailor.controller = player.controller("battleship")
    player.click("battleship_classic")
    assert enemy_is_layout(sailor, 1)


def test_every_shipped_layout_comes_in_turn_and_then_the_first_again(home):
    with closing(Store(home)) as store:
        starts, levels = Starts(store), []
        for _ in range(21):
            levels.append((start := starts.fresh(Setup())).level)
            starts.note_finished(start)
    files = (asset_folder("battleship") / f"battleship_{n % 20}.txt" for n in range(21))
    assert levels == [file.read_text() for file in files]


def test_only_a_first_win_in_classic_suggests_fleet(player, sailor):
    sailor.open(SPOTS, "random")
    sailor.fire(*SPOTS)
    player.click("next")
    assert sailor.battle.setup.title == "Fleet · Gunner Flint"
    sailor.open(SPOTS, "mode_classic", "random")
    sailor.fire(*SPOTS)
    assert not player.sees("next")


def test_a_drag_paints_every_spot_on_its_way_and_neighbours_join_into_hulls(player, sailor):
    player.click("battleship_classic")
    sailor.drag((0, 0), (0, 6))
    sailor.drag((0, 0), (2, 0))
    sailor.left(5, 5)
    assert "7 spots left" in player.status
    assert [len(ship) for ship in player["placement_grid"].canvas.sea.ships] == [7, 2, 1]
    sailor.drag((9, 0), (9, 9))
    assert [ship[0] for ship in sailor.battle.fleets[0][10:]] == [(9, col) for col in range(7)]


def test_a_hit_shows_an_x_and_a_miss_another_mark(player, sailor):
    sailor.open(SPOTS, "random")
    sailor.fire((0, 0), (9, 9))
    assert (player["guess_0_0"].text(), player["guess_9_9"].text()) == ("X", "o")
    assert [sailor.state(0, 0), sailor.state(9, 9), sailor.state(5, 5)] == [
        "hit",
        "miss",
        "untried",
    ]


def test_a_repeated_guess_costs_no_turn(player, sailor):
    sailor.open(SPOTS, "random")
    sailor.fire((0, 0))
    before = sailor.battle, player.status
    sailor.fire((0, 0))
    assert (sailor.battle, player.status) == before


def test_the_computer_fires_after_each_guess_and_its_shot_is_drawn(player, sailor):
    sailor.open(SPOTS, "random")
    sailor.fire(*WATER[:5])
    assert [side for side, _ in sailor.battle.log] == [0, 1] * 5
    assert player["placement_grid"].canvas.sea.shots == sailor.battle.shots(1)


def test_the_classic_computer_picks_uniformly_among_untried_cells():
    spots = tuple((cell,) for cell in SPOTS)
    battle = (
        Battle(Setup(), (spots, spots), (False, True))
        .fired(WATER[0])
        .fired(Cell(0, 0))
        .fired(WATER[1])
    )
    picks = Counter(Computer(Setup(), seed, spots).take_turn(battle)[0] for seed in range(4950))
    assert set(picks) == set(Rules().cells) - {(0, 0)}
    # 148 is the 99.9th percentile of chi-squared with 98 degrees of freedom.
    assert sum((count - 50) ** 2 / 50 for count in picks.values()) < 148


def test_the_first_to_hit_all_17_wins_and_nothing_more_is_fired(player, sailor):
    sailor.open(SPOTS, "random")
    sailor.fire(*SPOTS[:-1])
    assert "You win" not in player.status
    assert sailor.state(0, 4) == "hit", "Classic announces no sinkings"
    sailor.fire(SPOTS[-1], WATER[0])
    assert "You win" in player.status
    assert (len(sailor.battle.shots(0)), len(sailor.battle.shots(1))) == (17, 16)
    player.click("again")
    assert "17 spots left" in player.status


def test_the_computer_can_win_and_then_the_enemy_is_shown(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "opponent_admiral", "random")
    assert player["guess_panel"].canvas.sea.ships == ()
    sailor.fire(*WATER, *(cell for ship in SHIPS for cell in ship[1:]))
    assert "You lose" in player.status
    sea = player["guess_panel"].canvas.sea
    assert sorted(map(list, sea.ships)) == SHIPS
    assert player.sounds[-1] == "lose"
