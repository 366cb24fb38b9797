import pytest
from PyQt5.QtCore import QPoint

from models.play.campaign import Campaign
from models.rush.advice.solver import best_route
from tests.controllers.journeys import ENDING, NAMES, OPENING, begin, win


def focused(player):
    return player.window.focusWidget().objectName()


@pytest.mark.parametrize("game", NAMES)
def test_a_notice_moves_nothing_and_covers_no_button_of_the_end_bar(player, game):
    win(player, game)
    again = player["again"]
    before = again.mapTo(player.window, QPoint()), player.window.page.geometry()
    player.click("copy_result")
    assert "copied" in player.notice
    assert (again.mapTo(player.window, QPoint()), player.window.page.geometry()) == before
    assert player.window.childAt(again.mapTo(player.window, again.rect().center())) is again


def test_arrows_move_the_focus_by_position_on_the_home_screen(player):
    player["play_rush"].setFocus()
    seen = []
    for key in "Right", "Right", "Down", "Left", "Up", "Up":
        player.press(key)
        seen.append(focused(player))
    assert seen == [
        *("today_rush", "play_backpack", "backpack_levels"),
        *("more_rush", "today_rush", "history"),
    ]


def test_arrows_go_through_all_the_levels_before_they_leave_the_list(player):
    player.click("rush_levels")
    player.press("Right", *["Down"] * 5)
    assert focused(player) == "level_39"
    assert not player["level_39"].visibleRegion().isEmpty()
    assert "Morning 39" in player.status


@pytest.mark.parametrize("game", ["rush", "backpack"])
def test_each_level_has_a_picture_of_its_own_and_the_next_is_marked(player, game):
    player.click(f"{game}_levels")
    tiles = [player[f"level_{number}"] for number in range(1, 33)]
    assert [tile.up_next for tile in tiles] == [True] + [False] * 31
    pictures = [tile.grab(tile.rect().adjusted(0, 0, 0, -40)).toImage() for tile in tiles]
    assert not any(picture in pictures[:n] for n, picture in enumerate(pictures))


def test_a_game_can_be_taken_off_continue_and_had_back_from_history(player):
    assert not player.sees("set_aside_rush")
    begin(player, "rush")
    player.click("back", "set_aside_rush")
    player.restart()
    assert player["play_rush"].text() == "Play"
    (entry,) = player.store.entries()
    player.session("rush").resume(entry.id)
    player.click("undo", "back")
    assert player["play_rush"].text() == "Continue"


@pytest.mark.parametrize(
    ("game", "number", "words"), [("rush", 9, "hall monitor"), ("backpack", 25, "side by side")]
)
def test_a_twist_is_explained_on_the_board_only_when_it_is_first_met(player, game, number, words):
    player.click(f"{game}_levels", "level_1")
    assert not player.sees("explainer")
    player.click("back", f"level_{number}")
    assert words in player["explainer"].accessibleName()
    player.click("got_it")
    assert not player.sees("explainer")
    player.restart()
    player.click(f"{game}_levels", f"level_{number + 1}")
    assert not player.sees("explainer")


def test_new_twists_come_one_by_one_and_cover_nothing(player):
    player.click("rush_levels", "level_32")
    card, said = player["explainer"], []
    assert card.geometry().bottom() < player["map"].mapTo(card.parentWidget(), QPoint()).y()
    while player.sees("explainer"):
        said.append(card.accessibleName())
        player.press("Esc")
    assert len(set(said)) == 3 and player.sees("map")


def test_a_move_leaves_an_explanation_in_place_but_it_is_not_given_again(player):
    player.click("rush_levels", "level_9", "go_U")
    assert player.sees("explainer")
    player.click("restart")
    assert not player.sees("explainer")


def test_the_home_screen_is_the_same_however_the_window_came_to_its_size(player):
    places = []
    for size in (880, 480), (1900, 1070):
        player.window.resize(*size)
        player.settle()
        player.window.resize(1920, 1080)
        player.settle()
        places.append(player.window.page.contentsRect())
    assert places[0] == places[1]


def test_the_end_of_a_chapter_is_praised(player):
    controller = player.controller("rush")
    for number in range(1, 9):
        assert not player.notice
        controller.enter("levels")
        player.click(f"level_{number}")
        controller.session.make(*best_route(controller.session.play.game.position))
    assert player.notice == "You have finished “Late again”, with 24 of 24 stars!"
    player.settle()
    status = player["status"]
    assert player.window.notice.y() >= status.mapTo(player.window, status.rect().bottomLeft()).y()


def test_losing_the_last_level_of_a_finished_chapter_is_not_praised(player, monkeypatch):
    monkeypatch.setattr(Campaign, "praise", lambda *_: "You have finished a chapter!")
    player.click("backpack_levels", "level_8", "set_off")
    assert "You lose" in player.status and not player.notice


@pytest.mark.parametrize("game", NAMES)
def test_a_window_can_shrink_from_huge_to_tiny_at_once(player, game):
    player.click(f"play_{game}")
    for size in (1920, 1080), (880, 480):
        player.window.resize(*size)
        assert not player.window.grab().isNull()


@pytest.mark.parametrize("game", ["rush", "backpack"])
def test_a_hint_shows_its_price_until_that_is_paid(player, game):
    player.click(f"today_{game}")
    assert player["hint"].text() == "Hint (costs a star)"
    player.click("hint")
    assert player["hint"].text() == "Hint"


def test_outside_the_dailies_help_costs_no_star_but_is_told_even_after_a_restart(player):
    player.click("play_rush")
    assert player["hint"].text() == "Hint"
    session = player.session("rush")
    session.note_hint()
    player.click("restart")
    session.make(*best_route(session.game.position))
    assert (session.play.result.stars, session.play.result.hinted) == (3, True)
    assert player.window.page.end_bar.summary.text().endswith("with help")


def test_a_review_shows_its_price_until_that_is_paid(player):
    player.click("today_backpack", "set_off")
    assert player["review"].text() == "Review (costs a star)"
    player.click("review", "review")
    assert player["review"].text() == "Review"


def test_a_review_after_three_stars_is_free(player):
    win(player, "backpack")
    assert player["review"].text() == "Review"


def test_home_and_end_scroll_the_rules(player):
    player.click("play_rush", "help")
    bar = player.window.focusWidget().verticalScrollBar()
    player.press("End")
    assert bar.value() == bar.maximum() > 0
    player.press("Home")
    assert bar.value() == 0


@pytest.mark.parametrize("game", ["rush", "backpack"])
def test_a_try_that_was_restarted_is_not_offered_again(player, game):
    begin(player, game)
    player.click("restart", *OPENING[game], *ENDING[game], "back")
    assert player[f"play_{game}"].text() == "Play"
    assert [entry.over for entry in player.store.entries()] == [True, False]
