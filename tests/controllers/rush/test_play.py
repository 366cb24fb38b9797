import pytest
from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest

from models.rush.json_forms import RushForms
from models.rush.rules.moves import Drop, Take
from tests.controllers.journeys import CLEAN
from tests.controllers.rush.maps import CLUTTERED, LOCKED, SMALL, TRAPDOOR
from tests.views.whole import shrink

FILL = ("take_apple", "take_book", "take_coffee", "take_laptop", "take_phone", "take_umbrella")


def test_a_morning_is_won_with_clicks_and_only_then_says_so(player, rush):
    rush.open(SMALL)
    for name in ("take_pencil", "go_R", "take_eraser", "take_paper", "go_D", "take_cheatsheet"):
        assert "You win" not in player.status
        player.click(name)
    assert "You win" in player.status
    assert rush.room == "CSE231"
    assert rush.game.session.play.result.stars == 3
    assert not player.sees("go_U")
    assert not player["drop_pencil"].isEnabled()


def test_space_picks_up_wherever_the_last_click_left_the_focus(player, rush):
    rush.open(SMALL)
    rush.game.page.setFocus()
    player.press("Space")
    assert rush.position.backpack == ("pencil",)
    player["hint"].setFocus()
    player.press("Right", "Space")
    assert len(rush.position.backpack) == 2


def test_a_morning_is_won_by_keyboard_alone(player, rush):
    rush.open(SMALL)
    player.press("1", "2", "Right", "P", "P", "Down", "P")
    assert "drop the extra apple" in player.status
    player.press("D")
    assert "You win" in player.status


def test_a_slot_is_dropped_by_its_letter_and_the_others_stay_put(player, rush):
    rush.open(SMALL)
    player.press("1", "2", "Q", "Q")
    assert rush.position.backpack == ("apple",)
    player.press("W")
    assert rush.position.backpack == ()


def test_arrows_are_enabled_only_where_there_is_an_exit(player, rush):
    rush.open(SMALL)
    assert [way for way in "UDLR" if player[f"go_{way}"].isEnabled()] == ["R"]
    player.press("Up")
    assert (rush.room, rush.game.session.play.game.actions) == ("MTH132", 0)
    player.click("go_R")
    assert [way for way in "UDLR" if player[f"go_{way}"].isEnabled()] == ["D", "L"]


@pytest.mark.parametrize("focused", ["hint", "take_apple", "help", "go_R", "map"])
def test_arrow_keys_walk_whichever_control_has_the_focus(player, rush, focused):
    rush.open(SMALL)
    player[focused].setFocus()
    player.press("Right")
    assert rush.room == "PHY183"


def test_a_locked_door_explains_itself_and_opens_for_its_key(player, rush):
    rush.open(LOCKED)
    player.click("go_R", "go_R")
    assert rush.room == "PHY183"
    assert "keycard" in player.status
    assert "keycard" in player["go_R"].accessibleName()
    assert "keycard" in rush.map.note.words
    player.click("go_L", "go_D", "take_keycard", "go_U", "go_R", "go_R")
    assert rush.room == "CSE231"


def test_item_buttons_keep_unique_names_when_an_item_is_there_twice(player, rush):
    rush.open(SMALL.replace("apple", "pencil"))
    player.click("take_pencil", "take_pencil")
    assert not player.sees("take_pencil")
    player.click("drop_pencil", "drop_pencil")
    assert rush.position.here.items == ("pencil", "pencil")


def test_no_other_item_slides_under_the_pointer_after_a_pick_up(player, rush):
    rush.open(SMALL)
    button = player["take_pencil"]
    QTest.mouseClick(button, Qt.LeftButton)
    QTest.mouseClick(button, Qt.LeftButton)
    assert rush.position.backpack == ("pencil",)


def test_a_full_backpack_warns_before_a_second_click_loses_the_item(player, rush):
    rush.open(CLUTTERED)
    player.click(*FILL, "take_pencil")
    assert "would be lost" in player.status
    assert rush.position.here.items == ("pencil",)
    player.click("take_pencil")
    assert "pencil" not in rush.position.here.items + rush.position.backpack
    assert "cannot be won any more" in player.status


def test_a_double_click_does_not_skip_the_warning(player, rush):
    rush.open(CLUTTERED)
    player.click(*FILL, "take_pencil")
    QTest.mouseDClick(player["take_pencil"], Qt.LeftButton)
    QTest.mouseRelease(player["take_pencil"], Qt.LeftButton)
    assert rush.position.here.items == ("pencil",)


def test_the_warning_is_given_again_after_another_move(player, rush):
    rush.open(CLUTTERED)
    player.click(*FILL, "take_pencil", "go_R", "go_L", "take_pencil")
    assert rush.position.here.items == ("pencil",)


def test_the_four_things_are_outlined_until_they_are_found(player, rush):
    rush.open(SMALL)
    player.click("take_pencil")
    assert not player.sees("need_pencil")
    assert player["need_paper"].accessibleName() == "The paper: still to find"
    player.click("undo")
    assert player.sees("need_pencil")


def test_things_keep_their_slots_when_a_game_is_resumed(player, rush):
    rush.open(SMALL)
    player.press("1", "2", "Q")
    player.restart()
    player.shell.launch(rush.game.session.spec)
    player.settle()
    player.press("Q")
    assert rush.position.backpack == ("apple",)
    player.press("W")
    assert rush.position.backpack == ()


def test_nothing_is_offered_for_picking_up_after_the_win(player, rush):
    rush.open(SMALL.replace("cheatsheet", "cheatsheet book"))
    rush.win()
    book = player["take_book"]
    assert not book.isEnabled()
    assert (book.face.words, book.accessibleName()) == ("book", "book")
    assert "Pick up" not in rush.map.tip_at((1.28, 1.26))


def test_the_gauge_counts_actions_against_the_marks_and_play_goes_on(player, rush):
    rush.open(SMALL)
    gauge = player["gauge"]
    assert gauge.accessibleName() == "0 actions, best possible 6. Two stars up to 7"
    assert [(mark.stars, mark.figure) for mark in gauge.stars.marks] == [(3, "6"), (2, "7")]
    lit = []
    for key in ["Right", "Left"] * 4:
        player.press(key)
        lit.append(sum(mark.lit for mark in gauge.stars.marks))
        assert lit[-1] == sum(gauge.stars.share <= mark.share for mark in gauge.stars.marks)
    assert lit == [2, 2, 2, 2, 2, 2, 1, 0]
    rush.win()
    assert rush.game.session.play.result.stars == 1


def test_a_hint_gives_the_idea_and_then_the_action_and_leads_to_par_with_help(player, rush):
    rush.open(LOCKED)
    player.click("hint")
    assert "You will need the keycard" in player.status
    assert rush.map.note is None and rush.game.session.play.hinted
    while not rush.game.session.play.game.over:
        player.click("hint", "hint")
        assert player.status.startswith("Hint")
        (move,) = [step.move for step in rush.map.note.steps]
        player.click("_".join(RushForms().write_move(move)))
        assert rush.map.note is None
    result = rush.game.session.play.result
    assert (result.score, result.stars, result.hinted) == (0, 3, True)


def test_a_hint_names_the_only_move_at_once(player, rush):
    rush.open(TRAPDOOR)
    player.click("take_pencil")
    player.click("hint")
    assert "Go right" in player.status
    rush.win()
    assert rush.game.session.play.result.hinted


def test_a_hint_says_when_par_is_out_of_reach_and_undoes_to_where_it_was_not(player, rush):
    rush.open(SMALL)
    player.click("take_pencil", "take_apple", "go_R")
    assert not player.sees("rescue")
    player.click("hint")
    assert player.status.startswith("You have wasted some actions: the best you can still do is 8.")
    player.click("rescue")
    assert rush.game.session.play.moves == [Take("pencil")]
    assert not player.sees("rescue")


def test_a_dead_end_is_told_at_once_and_one_click_undoes_all_of_it(player, rush):
    rush.open(TRAPDOOR)
    player.click("take_pencil", "drop_pencil")
    assert not player.sees("rescue")
    player.click("go_R")
    assert "cannot be won any more" in player.status
    player.click("take_paper", "go_R", "hint")
    assert "cannot be won any more" in player.status
    assert not rush.game.session.play.hinted and not player["hint"].isEnabled()
    player.click("rescue")
    assert player["hint"].isEnabled()
    assert rush.game.session.play.moves == [Take("pencil"), Drop("pencil")]
    assert player.status.startswith("Find")
    assert not player.sees("rescue")
    player.click("redo")
    assert player.sees("rescue")


def test_a_dead_end_is_still_known_after_a_restart(player, rush):
    rush.open(TRAPDOOR)
    player.click("go_R", "go_R")
    player.restart()
    player.shell.launch(rush.game.session.spec)
    player.settle()
    player.press("U")
    assert rush.room == "MTH132"


def test_a_map_that_never_could_be_won_says_why_and_can_be_walked(player, rush):
    rush.open(SMALL.replace("paper", ""))
    player.click("go_R")
    assert rush.room == "PHY183"
    assert "cannot be won. This map lacks the paper" in player.status
    assert "cannot be won" in player["gauge"].accessibleName()
    assert not player.sees("rescue")


def test_a_replay_takes_no_moves_and_has_the_arrow_keys(player, rush):
    rush.open(SMALL)
    player.click("take_pencil", "go_R")
    player.pick("replay")
    player.press("Right", "1")
    rush.click(3)
    assert (rush.room, player.status) == ("MTH132", "Replay: Pick up the pencil.")
    assert len(rush.game.session.play.moves) == 2


def test_the_review_walks_both_routes_in_step_and_names_the_move_that_lost_par(player, rush):
    rush.open(SMALL)
    player.click("take_pencil", "take_apple", "drop_apple")
    rush.win()
    player.click("review")
    assert player["played_title"].text() == "Your route · 8 actions"
    assert player["best_title"].text() == "A best route · 6 actions"
    verdict = (
        "Your first mistake was action 2: Pick up the apple in MTH132. Better: Go right to PHY183."
    )
    assert player.status == verdict

    def rooms():
        return [player[f"{who}_map"].scene.position.room for who in ("played", "best")]

    player.click("first_slip")
    assert (rooms(), player["played_map"].note.ink) == ([1, 2], "error")
    player.press("Right")
    assert player["played_action"].text() == "Action 3: Drop the apple in MTH132."
    player["replay_slider"].setValue(6)
    assert (rooms(), player["best_map"].note.words) == ([2, 3], "Won in 6")
    player.click("walk")
    for _ in range(2):
        assert player["walk"].text() == "Pause"
        player.window.page.bar.timer.timeout.emit()
    assert (rooms(), player["walk"].text()) == ([3, 3], "Run")
    player.press("Esc")
    assert "You win" in player.status


def test_a_review_leaves_the_stars_that_were_earned(player, rush):
    rush.level(1)
    assert player["lesson"].text() == rush.game.levels.campaign.levels[0].lesson
    rush.win()
    player.click("review")
    assert "No action was wasted" in player.status
    assert list(player.store.stars("rush").values()) == [3]


def test_the_page_fits_the_smallest_window_with_the_end_bar_showing(player, rush):
    player.window.resize(900, 600)
    rush.open(SMALL)
    rush.win()
    page = player.window.page
    assert page.rect().size().expandedTo(page.minimumSizeHint()) == page.size()
    assert player.window.height() == 600


def test_odd_names_stay_text_and_do_not_stretch_the_window(player, rush):
    size = player.window.size()
    rush.open(f"1 <b>x</b> R2 a&b {'w' * 100}\n2 {'W' * 100} L1\n")
    assert rush.room == "<B>X</B>"
    assert "a&amp;b" in player["take_a&b"].toolTip()
    player.click("take_a&b", "go_R")
    assert player["room"].elided
    assert player.window.size() == size


def test_the_smallest_window_shows_both_things_on_a_desk(player):
    shrink(player)
    player.open(CLEAN["rush"])
    for button in (player["take_pencil"], player["take_café"]):
        assert button.visibleRegion().boundingRect() == button.rect()


def test_space_picks_up(player, rush):
    rush.open(SMALL)
    player.press("Space")
    assert rush.position.backpack == ("pencil",)


def test_a_win_leaves_the_marked_paper_in_the_exam_room(player, rush):
    rush.open(SMALL)
    rush.win()
    won = rush.grey()
    rush.map.show_win(None)
    assert rush.grey() != won
