import hashlib
import re
from datetime import date, timedelta

import pytest
from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QAbstractButton, QApplication

from models.backpack.rules.moves import Lay
from models.battleship.solitaire.advice.ladder import grade_of
from models.play import daily, thinking_time
from models.play.daily import Daily, DailyKind
from models.rush.advice.solver import best_route
from tests.controllers.battleship.solitaire.charts import winning_move
from tests.games import game_named
from tests.player import TODAY

MONDAY = date(2027, 3, 8)


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def challenge_of(game, level):
    return game_named(game).generate(level.difficulty, level.id, "twists")


def win_rush(player):
    controller = player.controller("rush")
    controller.session.make(*best_route(controller.session.play.game.position))
    player.settle()


def copied(player):
    player.click("copy_result")
    return QApplication.clipboard().text().splitlines()


@pytest.mark.parametrize(
    ("game", "pinned"),
    [("battleship", "cbafa9a57d64"), ("rush", "b2655c38a9dc"), ("backpack", "5d165979c5b3")],
)
def test_the_plain_daily_level_is_that_of_release_1(game, pinned):
    level = Daily(TODAY, DailyKind.PLAIN)
    assert level.id == "daily/2027-03-14"
    assert digest(game_named(game).generate(level.difficulty, level.id)) == pinned


# So many of Rush's, because one in ten depends on which of two best routes the solver gives.
# Backpack's take six weeks to use every plan of the generator.
@pytest.mark.parametrize(
    ("game", "weeks", "pinned"), [("rush", 13, "6830c9d9c089"), ("backpack", 6, "9905ab085cbb")]
)
def test_the_challenges_are_the_same_in_every_release(game, weeks, pinned):
    days = [Daily(MONDAY + timedelta(days), DailyKind.CHALLENGE) for days in range(7 * weeks)]
    assert digest("".join(challenge_of(game, day) for day in days)) == pinned


def test_the_challenge_rises_from_easy_on_monday_to_expert_on_sunday():
    week = [Daily(MONDAY + timedelta(n), DailyKind.CHALLENGE).difficulty.value for n in range(7)]
    assert week == ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]


def test_today_opens_the_twisted_challenge(player):
    player.click("today_rush")
    assert player.session("rush").start.level_id == "challenge/2027-03-14"
    assert player.session("rush").game.twists


def test_backpacks_daily_has_shapes_from_the_first_monday_of_2027(player):
    days = [game_named("backpack").dailies.on(date(2027, 1, day)) for day in (3, 4)]
    assert [series.variety for series in days] == ["twists", "shapes"]
    player.click("today_backpack")
    assert player.session("backpack").start.level_id == "shapes/2027-03-14"
    assert player.session("backpack").game.level.shaped


def test_either_level_continues_a_streak_until_a_day_is_missed():
    done = {"daily/2027-03-13", "challenge/2027-03-12", "late/daily/2027-03-11", "daily/2027-03-10"}
    assert daily.streak(done, TODAY) == 2
    assert daily.streak(done | {"challenge/2027-03-14"}, TODAY) == 3
    assert daily.streak(done, TODAY + timedelta(1)) == 0


def test_a_won_day_leads_to_the_calendar(player):
    player.click("today_rush")
    win_rush(player)
    assert player.notice == "Days in a row: 1. There is a new game tomorrow."
    player.click("next")
    assert player["day_2027-03-14"].accessibleName() == "14 March 2027, 3 of 3 stars, in a streak"
    assert not player["day_2027-03-15"].isEnabled()
    assert not player["later"].isEnabled()


def test_a_past_day_adds_stars_but_no_streak(player):
    player.click("calendar_rush", "day_2027-03-13")
    assert player.session("rush").play.start.level == challenge_of(
        "rush", Daily(date(2027, 3, 13), DailyKind.CHALLENGE)
    )
    win_rush(player)
    player.click("back")
    assert player["day_2027-03-13"].record == (3, False)
    player.click("earlier", "day_2027-02-28")
    assert player.session("rush").play.start.level_id == "late/challenge/2027-02-28"
    player.click("back", "back")
    assert not player.sees("streak_rush")


def test_playing_yesterdays_game_again_does_not_mend_a_streak(player, date_is):
    player.click("today_rush", "hint")
    date_is(TODAY + timedelta(1))
    player.click("restart")
    win_rush(player)
    assert player.store.stars("rush") == {"late/challenge/2027-03-14": 2}


def test_the_daily_battle_is_kept_counted_and_copied(player, date_is):
    date_is(date(2027, 1, 3))
    player.click("today_battleship", "random", "guess_0_0", "back", "today_battleship")
    battle = player.session("battleship").play.game.battle
    assert len(battle.shots(0)) == 1
    cells = [cell for ship in battle.fleets[1] for cell in ship]
    player.click(*(f"guess_{row}_{col}" for row, col in cells), wait=False)
    player.settle()
    heading, outcome, _, *picture, key = copied(player)
    assert heading.startswith("Recess Battleship") and heading.endswith("2027-01-03")
    assert re.fullmatch(r"Won in 1\d shots · \d+\.\d shots wasted", outcome)
    assert "".join(picture).count("💥") == 5 and len(picture[0]) == 10
    assert key == "My shots, in order: 🟦 miss, 🟧 hit, 💥 sunk"
    player.click("back")
    assert player["streak_battleship"].text() == "1-day streak"
    date_is(date(2027, 1, 4))
    player.click("today_battleship")
    session = player.session("solitaire")
    assert (session.start.title, len(session.game.puzzle.rows)) == ("Daily · 2027-01-04 · Easy", 6)
    session.make(winning_move(session.game))
    assert player.notice == "Days in a row: 2. There is a new game tomorrow."
    player.click("next", "day_2027-01-03")
    assert player.sees("guess_panel")


def test_sundays_solitaire_is_large_and_expert(player):
    player.click("today_battleship")
    puzzle = player.session("solitaire").game.puzzle
    assert (len(puzzle.rows), grade_of(puzzle).value) == (10, "expert")


def test_a_result_has_the_time_of_every_try_even_after_a_restart_and_spoils_nothing(
    player, think_and_move
):
    player.click("today_rush")
    think_and_move(50)
    player.click("restart")
    think_and_move(20)
    player.restart()
    think_and_move(9999, moves=0)  # Away from the game.
    player.click("today_rush", "undo")
    think_and_move(5)
    win_rush(player)
    heading, outcome, took = copied(player)
    assert heading == "Recess Rush · Daily · 2027-03-14 · Expert"
    assert outcome.startswith("★★★ · ")
    assert took == "1 min 15 s · 2 tries · 1 undo"


def test_setting_off_again_after_an_undo_is_another_try_and_a_redo_is_not(player):
    player.click("today_backpack")
    session = player.session("backpack")
    session.make(Lay(0, session.game.free_spots(0)[0]))
    player.click("set_off", "undo", "redo")
    assert "first try" in copied(player)[2]
    player.click("undo", "set_off")
    assert "2 tries" in copied(player)[2]


def test_a_hint_in_a_later_try_is_saved_into_an_earlier_one_that_is_opened(player, think_and_move):
    player.click("today_rush")
    think_and_move(1)
    controller = player.controller("rush")
    earlier = controller.session.play.id
    player.click("restart", "hint")
    controller.session.resume(earlier)
    assert player.store.load(earlier, type(controller.session.play.game)).hinted


def test_review_takes_the_praise_of_the_streak_out_of_the_way(player):
    player.click("today_rush")
    win_rush(player)
    assert player.window.notice.isVisible()
    player.click("review")
    assert not player.window.notice.isVisible()


def test_a_hint_on_a_copy_costs_the_days_third_star_even_before_it_is_opened(player, tmp_path):
    (file := tmp_path / "copy.txt").write_text(
        challenge_of("rush", Daily(TODAY, DailyKind.CHALLENGE))
    )
    player.open(file)
    player.session("rush").note_hint()
    win_rush(player)
    assert player.session("rush").play.result.stars == 3
    player.click("back", "today_rush")
    win_rush(player)
    assert player.store.stars("rush") == {"challenge/2027-03-14": 2}


def test_a_lost_day_adds_no_streak_and_its_result_looks_lost(player):
    player.click("today_backpack", "set_off")
    assert "You lose" in player.status and not player.notice
    assert copied(player)[1].startswith("❌ · ")
    player.click("back")
    assert not player.sees("streak_backpack")


def test_deleting_history_does_not_make_a_first_try(player, think_and_move):
    player.click("today_rush")
    think_and_move(50)
    player.click("back", "history", "delete_all", "confirm_delete", "back", "today_rush")
    think_and_move(5, moves=99)
    assert copied(player)[2] == "55 s · 2 tries"


def test_the_clock_stops_while_the_window_is_minimised(player, think_and_move):
    player.click("today_rush")
    think_and_move(10, moves=0)
    player.window.setWindowState(Qt.WindowMinimized)
    think_and_move(200, moves=0)
    player.window.setWindowState(Qt.WindowNoState)
    think_and_move(5, moves=99)
    assert copied(player)[2].startswith("15 s")


def test_the_date_turns_at_midnight_on_an_open_page(player, date_is):
    player.click("calendar_rush")
    timer = player.shell._midnight
    assert timer.isActive() and timer.interval() <= 25 * 3600 * 1000
    date_is(TODAY + timedelta(1))
    timer.start(0)
    player.qtbot.waitUntil(player["day_2027-03-15"].isEnabled)


def test_home_has_at_most_15_buttons(player):
    buttons = player.window.page.findChildren(QAbstractButton)
    assert 9 < sum(button.isVisible() for button in buttons) <= 15


def test_a_daily_level_from_a_code_does_not_pass_for_the_days_own(player):
    player.click("today_rush")
    player.pick("copy_code")
    player.click("back", "paste_code")
    win_rush(player)
    assert copied(player)[0] == "Recess Rush · Copy of Daily · 2027-03-14 · Expert"
    assert player.store.stars("rush") == {}


def test_the_other_mode_of_a_warm_up_is_a_copy_too(player):
    level = Daily(TODAY, DailyKind.PLAIN)
    text = game_named("rush").generate(level.difficulty, level.id)
    session = player.session("rush")
    session.begin(session.game_class.start_of("rush", text, level.title, level.id))
    player.pick("other_mode")
    player.pick("other_mode")
    assert player.session("rush").play.start.title == "Copy of Daily · 2027-03-14"


@pytest.fixture
def date_is(player, monkeypatch):
    return lambda day: monkeypatch.setattr("tests.player.TODAY", day)


@pytest.fixture
def think_and_move(player, monkeypatch):
    """Lets seconds pass, and then makes so many of Rush's best moves."""
    clock = [0.0]
    monkeypatch.setattr(thinking_time, "monotonic", lambda: clock[0])

    def think_and_move(seconds, moves=1):
        clock[0] += seconds
        if moves:
            controller = player.controller("rush")
            controller.session.make(*best_route(controller.session.play.game.position)[:moves])

    return think_and_move


@pytest.mark.parametrize("way", [["restart"], ["back", "calendar_rush", "day_2027-03-14"]])
def test_a_game_begun_on_its_day_keeps_the_streak_after_midnight(
    player, date_is, think_and_move, way
):
    player.click("today_rush")
    think_and_move(1)
    date_is(TODAY + timedelta(1))
    player.click(*way)
    win_rush(player)
    assert player.store.stars("rush") == {"challenge/2027-03-14": 3}


@pytest.mark.parametrize("way", [["restart"], ["back", "today_rush"]])
def test_thought_after_the_latest_move_counts(player, think_and_move, way):
    player.click("today_rush")
    think_and_move(1)
    think_and_move(240, moves=0)
    player.click(*way)
    think_and_move(5, moves=99)
    assert copied(player)[2].startswith("4 min 06 s")


def test_a_replay_and_a_free_review_leave_the_result_as_it_was(player, think_and_move):
    player.click("play_rush")
    think_and_move(1)
    player.click("restart")
    win_rush(player)
    result = copied(player)
    player.pick("replay")
    player.click("leave_replay", "review", "back")
    assert copied(player) == result and "2 tries" in result[2]


def test_the_calendar_follows_a_date_that_goes_back_over_a_month(player, date_is):
    date_is(date(2027, 4, 1))
    player.click("calendar_rush", "day_2027-04-01")
    date_is(date(2027, 3, 31))
    player.click("back")
    assert player["day_2027-03-31"].hasFocus()
