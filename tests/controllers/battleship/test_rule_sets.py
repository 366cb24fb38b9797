"""The rule sets, through the window."""

import re

import pytest
from PyQt5.QtWidgets import QLabel, QPushButton, QWidget

from models.battleship.rules.rule_sets import RULE_SETS, RuleSet
from tests.controllers.battleship.conftest import SPOTS, WATER
from tests.views.whole import on_show
from views.battleship.board.ships_afloat import ShipsAfloat

SMALL = RuleSet(6, (3, 2, 1))
TO_SMALL = ["ships_5_less", "ships_4_less", "ships_3_less", "ships_1_more", *["board_less"] * 4]


def choose(player, name):
    player.click("battleship_fleet", f"rules_{name}", wait=False)
    player.click(*([*TO_SMALL, "custom_done"] if name == "custom" else []), wait=False)


@pytest.mark.parametrize("name", [*RULE_SETS, "custom"])
def test_each_is_played_hinted_saved_reviewed_and_counted(player, sailor, name):
    rule_set = RULE_SETS.get(name, SMALL)
    choose(player, name)
    player.click("opponent_captain", "random", "hint")
    panel = player["guess_panel"]
    assert len(panel.findChildren(QPushButton)) == rule_set.size**2
    assert sum(panel.canvas.marks.chances.by_cell.values()) == pytest.approx(
        sum(rule_set.lengths), rel=0.01
    )
    assert ("an estimate" in player.status) == (name == "sea-battle")
    before = sailor.battle
    player.restart()
    sailor.controller = player.controller("battleship")
    player.click("play_battleship")
    assert (sailor.battle, before.setup.rule_set) == (before, rule_set)
    sailor.win()
    player.click("review")
    (entry,) = player.store.entries()
    assert player["wasted"].text() == f"{entry.result.wasted:.1f}"
    assert entry.result.series == ("Captain" if name == "standard" else f"Captain {name}")


@pytest.mark.parametrize("name", [*RULE_SETS, "custom"])
def test_a_code_carries_the_rules_and_the_ships(player, sailor, name):
    choose(player, name)
    player.click("random")
    sent = sailor.battle
    player.pick("copy_fleet")
    player.click("rules_quick" if name == "standard" else "rules_standard", "back", "paste_code")
    assert sailor.battle.setup.rule_set == sent.setup.rule_set
    assert sorted(sailor.battle.fleets[1]) == sorted(sent.fleets[0])
    assert player["rules_quick"].isEnabled() == (name == "quick")


def test_a_fleet_that_cannot_be_placed_is_refused_at_once(player, sailor):
    player.click("battleship_fleet", "rules_custom", *["board_less"] * 4)
    player.click("board_less")
    assert player.status.startswith("A board has from 6 to 12 cells a side.")
    player.click("no_touching")
    assert player.status == (
        "That fleet cannot be placed on a board of 6×6 without touching. "
        "The rules stay as they were."
    )
    assert not player["no_touching"].isChecked()
    player.click("ships_1_less")
    assert sailor.battle.setup.rule_set == RuleSet(6)


def test_custom_rules_can_be_had_back_after_another_set(player, sailor):
    choose(player, "custom")
    player.click("rules_quick", "rules_custom")
    assert sailor.battle.setup.rule_set == SMALL


def test_ships_that_leave_the_next_no_room_are_said_to(player, sailor):
    player.click("battleship_fleet", "rules_custom", "ships_5_less", "ships_3_less", "no_touching")
    player.click(*["board_less"] * 4)
    sailor.right(1, 1)
    sailor.right(4, 1)
    assert "There is no room" not in player.status
    player.click("undo", "ships_4_more")
    sailor.right(1, 1)
    sailor.right(4, 1)
    assert player.status.startswith("There is no room to place your cruiser")


def test_a_salvo_is_chosen_changed_and_lands_together(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "rules_salvo", "random")
    sailor.fire((8, 0), (8, 1), (9, 9), (7, 7), (9, 9))
    assert "choose 2 more shots" in player.status
    assert not player["fire"].isEnabled()
    player.click("hint")
    assert len(player["guess_panel"].canvas.marks.chances.best) == 5
    sailor.fire((0, 0), (5, 5), (5, 6))
    assert player.status.startswith("You have only 5 shots.")
    assert player["guess_panel"].canvas.marks.sights[-1] == (5, 5)
    sailor.fire((5, 5), (5, 6))
    assert (sailor.battle.log, sailor.state(8, 0)) == ((), "untried")
    player.press("F")
    fired = [shot.cell for shot in sailor.battle.shots(0)]
    assert fired == [(8, 0), (8, 1), (7, 7), (0, 0), (5, 6)]
    assert player["guess_panel"].canvas.barrage.launches == dict.fromkeys(fired, 0)
    assert player.status.startswith("You hit at I1, I2 and A1. That sank a ship of 2.")
    assert len(sailor.battle.shots(1)) == 4
    assert player["guess_panel"].canvas.marks.sights == ()


def test_the_cells_round_a_wreck_are_water_and_cost_no_turn(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "rules_custom", "no_touching", "random")
    sailor.fire((8, 0), (8, 1))
    before = sailor.battle
    around = [(row, col) for row, col in WATER if row >= 7 and col <= 2]
    sailor.fire(*around)
    assert sailor.battle == before
    assert {sailor.state(*cell) for cell in around} == {"miss"}


def test_esc_backs_out_of_one_thing_at_a_time_and_only_then_leaves(player, sailor):
    player.click("battleship_fleet", "rules_custom", "salvo", "random", "rearrange")
    player.press("Esc")
    assert (player["rearrange"].isChecked(), player.sees("custom_done")) == (False, True)
    player.press("Esc")
    assert player["rules_salvo"].isChecked()
    sailor.fire((0, 0), (1, 1))
    player.press("Esc")
    assert player["guess_panel"].canvas.marks.sights == ()
    player.press("Esc")
    assert not player.sees("guess_panel")


@pytest.mark.parametrize("rival", ["hunter", "friend"])
def test_one_shot_is_never_called_shots(player, sailor, rival):
    fewer = [f"ships_{length}_less" for length in (5, 4, 3, 3, 2)]
    player.click("battleship_fleet", f"opponent_{rival}", "rules_custom", "ships_1_more", *fewer)
    player.click(
        "random", *["hand_over", "uncover", "random", "hand_over", "uncover"] * (rival == "friend")
    )
    sailor.win()
    said = [player.status, sailor.controller.session.play.result.summary]
    player.click("review")
    said.append(player["review_summary"].text())
    assert all(re.search(r"\b1 shot\b", words) for words in said), said


def test_the_log_keeps_the_shots_of_a_salvo_together(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "opponent_random", "rules_salvo", "random")
    for row in (1, 3):
        sailor.fire(*((row, col) for col in range(5)))
        player.click("fire")
    (paper,) = [w for w in on_show(player["shot_log"], QWidget) if hasattr(w, "lines")]
    bands = [(line.turn, line.shots[0].cell.row) for line in paper.lines]
    assert bands == [(1, 3)] * 5 + [(0, 1)] * 5


def test_classic_tells_each_sides_hits_once(player, sailor):
    sailor.open(SPOTS, "mode_classic", "random")
    sailor.fire(*SPOTS[:3], (9, 9))
    told = [label.text() for label in on_show(player.window, QLabel) if "17" in label.text()]
    assert told == ["3 of 17 hit", f"{sailor.battle.hits(1)} of 17 hit"]
    assert not on_show(player.window, ShipsAfloat)
