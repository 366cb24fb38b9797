from pathlib import Path

from PyQt5.QtCore import QEvent
from PyQt5.QtWidgets import QApplication

from models.play.share_code import decode
from models.rush.advice import twisted_search
from models.rush.game import campus_of
from models.rush.rules.movement import Obstacle
from models.rush.rules.moves import Go

SAMPLES = Path(__file__).parents[2] / "fixtures/inputs/twists"
HALL = """\
1 MTH132 R2 pencil eraser paper cheatsheet
2 PHY183 D6 L1 R3
3 ART110 D7 L2 R4
4 BIO161 L3 R5
5 CSE231 L4
6 HST202 U2 R7
7 ECO201 U3 L6
"""


def test_the_status_says_whether_the_monitor_steps_next(player, rush):
    rush.open((SAMPLES / "all-three.txt").read_text(encoding="utf-8"))
    assert player.status.startswith("The monitor waits")
    player.click("go_U")
    assert player.status.startswith("The monitor steps after your next move")
    assert "steps after your next move" in rush.map.accessibleName()


def test_a_monitor_with_no_way_to_the_student_is_said_to_be_shut_in(player, rush):
    rush.open(HALL + "monitor 7\nshut 3 7\nshut 6 7")
    assert player.status.startswith("The monitor is shut in.")


def test_pointer_arrow_and_key_all_show_what_a_move_would_do(player, rush):
    rush.open(HALL + "monitor 5\nswitch 6\nopen 6 7")
    player.click("go_R")
    for look in (
        lambda: rush.hover(6),
        lambda: QApplication.sendEvent(player["go_D"], QEvent(QEvent.Enter)),
        player["go_D"].setFocus,
        lambda: player.press("Ctrl+Down"),
    ):
        rush.map.show_preview(None)
        look()
        assert (rush.map.preview.stride.monitor_to, rush.map.preview.stride.flips) == (4, True)
    assert (
        player["go_D"].accessibleName() == "Go down. The gates flip. The monitor steps to BIO161."
    )
    assert rush.game.session.play.moves == [Go("R")]


def test_a_refused_move_shows_the_catch_and_costs_nothing(player, rush):
    rush.open(HALL + "monitor 4")
    player.click("go_R")
    rush.click(3)
    assert "catch you" in player.status
    assert (rush.map.note.stride.obstacle, rush.map.note.stride.monitor_to) == (Obstacle.CAUGHT, 3)
    assert (rush.room, rush.game.session.play.game.actions) == ("PHY183", 1)


def test_a_click_walks_one_room_only(player, rush):
    rush.open(HALL + "wet 7")
    rush.click(3)
    assert rush.room == "MTH132" and "one room" in player.status
    rush.click(2)
    assert rush.room == "PHY183"


def test_every_state_of_a_twist_shows_in_grey(player, rush):
    pictures = []
    for twists in "", "monitor 4", "switch 3\nopen 2 3", "switch 3\nshut 2 3", "wet 3", "wet 1":
        rush.open(HALL + twists)
        player.click("go_R")
        assert rush.grey() not in pictures
        pictures.append(rush.grey())


def test_a_twisted_dead_end_is_told_only_when_a_hint_is_asked_for(player, rush):
    rush.open(HALL + "wet 1")
    player.click("take_paper", "go_R")
    assert "cannot be won" not in player.status and not player.sees("rescue")
    player.click("hint")
    assert "wet floor" in player.status
    player.click("rescue")
    assert (rush.room, rush.position.backpack) == ("MTH132", ("paper",))


def test_a_hint_is_help_even_where_only_one_move_is_left(player, rush):
    rush.open("1 MTH132 R2 D3 pencil paper eraser cheatsheet\n2 ART110 R4\n3 CSE231\n4 X1\nwet 3")
    player.click("go_R")
    assert not player.session("rush").play.hinted
    player.click("hint")
    assert "cannot be won" in player.status and player.session("rush").play.hinted


def test_a_setting_brings_the_warning_back(player, rush):
    player.click("settings", "dead_end_warning")
    rush.open(HALL + "wet 1")
    player.click("take_paper", "go_R")
    assert "wet floor" in player.status


def test_a_student_with_no_move_left_is_told_unasked(player, rush):
    rush.open("1 MTH132 R2 D3 pencil paper eraser cheatsheet\n2 ART110 L1\n3 CSE231 U1\nwet 1")
    player.click("go_R")
    assert "cannot be won any more" in player.status and player.sees("rescue")


def test_a_twisted_morning_is_resumed_shared_won_and_reviewed(player, rush):
    rush.open(text := (SAMPLES / "all-three.txt").read_text(encoding="utf-8"))
    assert not rush.game._other_mode.isVisible()
    player.click("go_U", "go_D")
    state = rush.position.twist_state
    player.restart()
    player.shell.launch(rush.game.session.spec)
    player.settle()
    assert rush.position.twist_state == state
    player.pick("copy_code")
    assert campus_of(decode(QApplication.clipboard().text()).level) == campus_of(text)
    rush.win()
    assert rush.game.session.play.result.summary == "14 actions, best possible 14"
    player.click("review")
    assert "No action was wasted" in player.status


def test_a_map_too_hard_to_solve_says_so_and_can_be_won(player, rush, monkeypatch):
    monkeypatch.setattr(twisted_search, "MOST_BYTES", 0)
    rush.open(HALL + "wet 7")
    assert "too hard" in player.status
    assert "best unknown" in player["gauge"].accessibleName()
    player.click("hint")
    assert "too hard" in player.status and not rush.game.session.play.hinted
    player.press("1", "2", "3", "4", *["Right"] * 4)
    player.click("review")
    assert "You win" in player.status and "no review" in player.status


def test_nobody_is_cornered_while_the_key_to_the_door_lies_at_hand(player, rush, monkeypatch):
    monkeypatch.setattr(twisted_search, "MOST_BYTES", 0)
    rush.open("1 A R2\n2 B R3:key key\n3 CSE231 pencil eraser paper cheatsheet\nwet 1")
    player.press("Right")
    assert "cannot be won" not in player.status


def test_the_picker_makes_twisted_mornings_and_plays_them_in_plan(player, rush):
    rush.game.enter("levels")
    player.click("mode_explore", "mode_twists", "generate_easy")
    assert rush.position.campus.twists and not rush.position.exploring


def test_a_stored_tick_for_twists_holds_until_another_kind_is_chosen(player, rush):
    rush.game.session.services.store.remember("twists", True)
    rush.game.enter("levels")
    assert player["mode_twists"].isChecked()
    player.click("mode_plan", "generate_easy")
    assert not rush.position.campus.twists


def test_the_editor_sets_every_twist(player, rush):
    rush.open(HALL)
    player.pick("edit_level")
    rush.click(6)
    player.click("monitor_here", "switch_here")
    rush.click(7)
    player.press("W")
    rush.click((1.5, 1))
    player.click("gate_shut")
    assert rush.map.scene.position.campus == campus_of(
        HALL + "monitor 6\nswitch 6\nwet 7\nshut 6 7"
    )
    player.press("G")
    assert not rush.map.scene.position.campus.twists.gates
    rush.click(1)
    player.press("M")
    assert "same room as the student" in player.status
