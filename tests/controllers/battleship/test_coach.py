import re
import shutil
from pathlib import Path

import pytest
from PyQt5.QtWidgets import QApplication

from models.battleship import Rules, odds
from models.battleship.advice.hiding import lifetime
from models.battleship.advice.lessons import LESSONS, right_answers
from models.battleship.advice.review import Account, review
from models.battleship.rules import cells_of
from tests.controllers.battleship.conftest import SHIPS, SPOTS
from tests.views.whole import layout_faults, shrink


@pytest.mark.parametrize("mode", ["classic", "fleet"])
def test_the_hint_draws_the_exact_odds_and_marks_the_best(player, sailor, mode):
    sailor.open(SPOTS, f"mode_{mode}", "random")
    sailor.fire((8, 0), (8, 1), (4, 1), (5, 1))
    player.press("H")
    exact = odds(sailor.battle.shots(0), Rules(tell_sunk=mode == "fleet"))
    drawn = player["guess_panel"].canvas.marks.chances
    assert len(drawn.by_cell) == 96
    assert all(chance == exact[row][col] for (row, col), chance in drawn.by_cell.items())
    assert drawn.by_cell[drawn.best[0]] == max(drawn.by_cell.values())
    assert drawn.best[0].label in player.status
    sailor.fire(*SPOTS)
    assert player["guess_panel"].canvas.marks.chances is None
    assert player.store.entries()[0].result.hinted


def test_a_hint_for_a_position_that_is_gone_is_dropped(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    player.click("hint", "guess_0_0", wait=False)
    player.settle()
    assert player["guess_panel"].canvas.marks.chances is None


@pytest.fixture
def blundered(player, sailor):
    """The review of a win in which shots 4 to 7 ring a line of hits."""
    sailor.open(SPOTS, "mode_fleet")
    sailor.place_fleet()
    sailor.fire((2, 2), (2, 1), (2, 0), (1, 0), (3, 0), (1, 1), (3, 1), (2, 3))
    sailor.fire(*SHIPS[3][::-1], *SHIPS[2][::-1], *SHIPS[0][::-1], *SHIPS[4][::-1])
    player.click("review")


def go_to_shot(player, number):
    player.click("shot_chart", at=player["shot_chart"].column_of(number - 1).center().toPoint())


def figure(label):
    return float(re.search(r"\d+\.\d", label.text())[0])


@pytest.mark.usefixtures("blundered")
def test_the_review_opens_with_where_the_shots_went_and_what_to_practise(player, sailor):
    account = Account.of(list(review(sailor.battle.volleys(0), Rules())))
    lines = [player[f"review_{name}"] for name in ("searching", "finishing", "luck")]
    told = (account.searching, account.finishing, account.lucky_shots)
    assert list(map(figure, lines)) == pytest.approx(told, abs=0.1)
    assert figure(player["wasted"]) == player.store.entries()[0].result.wasted
    assert player["advice"].text().startswith("Firing beside a line of hits, not at its ends,")
    assert all(player.sees(f"moment_{number}") for number in range(3))
    player.click("open_lesson")
    assert player.status == "Two hits, and nothing has sunk. Carry on."
    player.click("back")
    assert player.sees("shot_chart")


@pytest.mark.usefixtures("blundered")
def test_the_review_counts_shots_and_grades_each(player):
    counter = player.window.page.replay_bar.count
    assert counter.text().split() == ["Shot", "1", "of", "21"]
    assert player.window.page.subtitle.text() == "Review · Fleet · Gunner Flint · enemy.txt"
    go_to_shot(player, 7)
    assert counter.text().split()[1] == "7"
    go_to_shot(player, 8)
    assert player.status.startswith("Shot 8: the best choice.")
    player.press("End")
    assert "You win" in player.status
    assert "Shot 21" in player.status
    player.click("leave_replay")
    assert player.sees("again")
    assert "Review" not in player.window.page.subtitle.text()
    assert not player.store.entries()[0].result.hinted


@pytest.mark.usefixtures("blundered")
def test_at_a_costly_moment_the_player_tries_on_the_board_and_is_told_why(player, sailor):
    player.press("N")
    assert player.status.startswith(player["moment_0"].text())
    assert player.status.endswith("Find the better shot.")
    assert player["guess_panel"].canvas.marks.chances is None
    assert player.window.page.enemy.caption.text() == "Your shot is framed."
    assert (sailor.state(2, 2), sailor.state(2, 3)) == ("hit", "untried")
    sailor.fire((2, 2), (9, 9))
    assert re.fullmatch(r"Not yet: J10 .*%. Look beside the hits.", player["lesson"].text())
    player.press(*["Up"] * 7, *["Left"] * 6, "Return")
    assert player["lesson_heading"].text().startswith("Yes! C4 has a chance of")
    assert player.status.startswith("Well spotted!")
    assert player["guess_panel"].canvas.marks.found == (2, 3)
    assert player["lesson"].text() == "C4 carries on a line of 3 hits."
    assert len(sailor.battle.shots(0)) == 21
    player.press("N")
    assert player.status.startswith(player["moment_1"].text())


@pytest.mark.usefixtures("blundered")
@pytest.mark.parametrize("clicks", [["show_me"], ["guess_9_9", "guess_9_8"]])
def test_the_likeliest_cell_is_shown_on_asking_or_after_two_tries(player, clicks):
    shrink(player)
    player.click("moment_0", *clicks)
    assert player["lesson"].text().startswith("Better: C4")
    assert player["guess_panel"].canvas.marks.chances.best == ((2, 3),)
    assert "Well spotted" not in player.status
    assert layout_faults(player) == []


def test_a_salvo_is_one_step_of_the_review(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "opponent_random", "rules_salvo", "random")
    sailor.win()
    player.click("review")
    assert player.window.page.replay_bar.count.text() == "Salvo 1 of 4"
    assert len(player["guess_panel"].canvas.marks.sights) == 4
    player.press("Right")
    assert len(player["guess_panel"].canvas.sea.shots) == 5


def test_the_lessons_take_any_right_answer_and_lead_from_one_to_the_next(player):
    shrink(player)
    player.click("battleship_fleet")
    player.pick("lessons")
    player.click("guess_1_2")
    assert player["lesson_heading"].text() == "Not yet: B3 has a chance of 0%."
    assert not player["next"].isEnabled()
    for topic, lesson in LESSONS.items():
        for exercise in lesson.exercises:
            assert player.status == exercise.task
            row, col = right_answers(topic, exercise.clues())[-1]
            player.click(f"guess_{row}_{col}")
            assert player["lesson_heading"].text().startswith("Yes!")
            assert layout_faults(player) == []
            player.press("Return")
    assert player.sees("placement_grid")


def test_the_coach_tells_how_long_the_fleet_would_last_and_the_habit_learnt(player, sailor):
    for games in (1, 2, 3):
        sailor.open(SPOTS, "mode_fleet")
        sailor.place_fleet()
        sailor.fire(*SPOTS)
        player.click("review")
        assert ("Admiral" in player["hiding"].text()) == (games == 3)
    lasts = lifetime(sailor.battle.fleets[0], Rules()).shots
    assert f"needs {lasts:.0f} shots" in player["hiding"].text()
    assert "you go back to the same places" in player["hiding"].text()


def test_each_of_two_people_has_a_review_and_neither_has_the_waste_recorded(player, sailor):
    player.click("battleship_fleet", "rules_quick", "opponent_friend", "random", "hand_over")
    player.click("uncover", "random", "hand_over", "hide_both")
    while (side := sailor.battle.shooter) is not None:
        tried = {shot.cell for shot in sailor.battle.shots(side)}
        sailor.fire(min(cells_of(sailor.battle.fleets[1 - side]) - tried))
    player.click("review")
    assert player["review_summary"].text().startswith("Won in 12 shots.")
    player.click("other_player")
    assert player["review_summary"].text().startswith("You fired 11 shots.")
    assert player.store.entries()[0].result.wasted is None


def test_a_player_who_never_had_a_turn_has_no_review(player, sailor):
    player.click("battleship_fleet", "opponent_friend", "rules_quick", "rules_custom", "hit_again")
    player.click("random", "hand_over", "uncover", "random", "hand_over", "uncover")
    sailor.win()
    player.click("review")
    assert not player.sees("other_player")


def test_a_game_that_was_left_ungraded_is_graded_by_its_review_and_keeps_its_date(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire(*SPOTS)
    (before,) = player.store.entries()
    player.restart()
    player.click("history", "replay", "leave_replay", "review")
    (after,) = player.store.entries()
    assert (before.result.wasted, after.updated) == (None, before.updated)
    assert after.result.wasted > 0


def test_the_waste_is_stored_even_if_the_player_moves_straight_on(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire(*SPOTS)
    volleys, play_id = sailor.battle.volleys(0), sailor.controller.session.play.id
    player.click("again", "random", "guess_0_0", wait=False)
    player.settle()
    (entry,) = player.store.entries(id=play_id)
    assert entry.result.wasted == round(Account.of(list(review(volleys, Rules()))).wasted, 1)


def test_a_game_that_is_deleted_while_it_is_graded_stays_deleted(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire(*SPOTS)
    player.store.delete([sailor.controller.session.play.id])
    player.settle()
    assert sailor.controller.session.play.target is not None
    assert player.store.entries() == []


def test_enter_fires_at_the_hinted_cell(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire((0, 0))
    player.press("H")
    best = player["guess_panel"].canvas.marks.chances.best[0]
    player.press("Return")
    assert sailor.battle.shots(0)[-1].cell == best


@pytest.mark.parametrize("meanwhile", ["nothing", "again", "restart"])
def test_a_result_that_is_copied_before_it_is_graded_has_its_waste(player, sailor, meanwhile):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire(*SPOTS)
    if meanwhile == "restart":
        player.restart()
        player.click("history", "replay", "leave_replay")
    player.click("copy_result", wait=False)
    assert player.notice.startswith("Grading your shots.")
    if meanwhile == "again":
        player.click("again", wait=False)
    player.settle()
    (entry,) = player.store.entries(over=True)
    assert f"{entry.result.wasted:.1f} shots wasted" in QApplication.clipboard().text()
    assert player.notice == "Your result is copied."


def test_the_coachs_longest_words_fit_the_smallest_window(player, sailor):
    sailor.open(SPOTS, "mode_classic")
    for cell in Rules().cells[::6]:
        sailor.left(*cell)
    sailor.fire(*SPOTS)
    shrink(player)
    player.click("review", "moment_0", "show_me")
    assert "cannot be measured" in player["hiding"].text()
    assert layout_faults(player) == []


def test_a_game_of_release_2_keeps_its_accuracy_and_is_graded_anew_by_its_review(player, home):
    player.quit()
    player.dispose()
    shutil.rmtree(home)
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "release_2/store-v3.db", home / "recess.db")
    player.start()
    (old,) = [entry for entry in player.store.entries(over=True) if entry.result.accuracy == 89.2]
    assert old.result.wasted is None
    player.session("battleship").resume(old.id)
    player.click("review")
    player.restart()
    (new,) = player.store.entries(id=old.id)
    assert (new.result.accuracy, new.updated) == (89.2, old.updated)
    assert new.result.wasted is not None
