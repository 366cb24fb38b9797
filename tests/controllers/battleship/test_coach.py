import pytest
from PyQt5.QtWidgets import QApplication

from models.battleship import Rules, odds
from models.battleship.advice.hiding import lifetime
from models.battleship.advice.review import accuracy, review
from models.battleship.rules import cells_of
from tests.controllers.battleship.conftest import SPOTS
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
    """The review of a win in which shots 4 to 6 all pass over the end of a line of hits."""
    sailor.open(SPOTS, "mode_fleet")
    sailor.place_fleet()
    sailor.fire(*SPOTS[:3], (5, 5), (4, 6), (3, 7), *SPOTS[3:])
    player.click("review")


def go_to_shot(player, number):
    player.click("shot_chart", at=player["shot_chart"].column_of(number - 1).center().toPoint())


@pytest.mark.usefixtures("blundered")
def test_the_review_counts_shots_and_grades_each(player):
    counter = player.window.page.replay_bar.count
    assert counter.text().split() == ["Shot", "1", "of", "20"]
    assert player.window.page.subtitle.text() == "Review · Fleet · Gunner Flint · enemy.txt"
    player.press("Right")
    assert counter.text().split()[1] == "2"
    assert player.status.startswith("Shot 2 was among the best.")
    go_to_shot(player, 4)
    assert player.status == "Shot 4 was a blunder. Find the better shot."
    for number in (5, 6):
        go_to_shot(player, number)
        assert "Find" not in player.status
    player.press("End")
    assert "You win" in player.status
    assert "Shot 20" in player.status
    player.click("leave_replay")
    assert player.sees("again")
    assert "Review" not in player.window.page.subtitle.text()
    assert not player.store.entries()[0].result.hinted


@pytest.mark.usefixtures("blundered")
def test_at_a_mistake_the_player_tries_on_the_board_and_is_told_why(player, sailor):
    player.press("N")
    assert player.status.startswith("Shot 4")
    assert player["guess_panel"].canvas.marks.chances is None
    assert (sailor.state(0, 2), sailor.state(0, 3)) == ("hit", "untried")
    sailor.fire((0, 2), (9, 9))
    assert player["lesson"].text().startswith("Not yet: J10 had a chance of")
    assert "A4" not in player["lesson"].text()
    player.press(*["Up"] * 9, *["Left"] * 6, "Return")
    assert player["lesson_heading"].text().startswith("★ Yes! A4 had a chance of")
    assert player.status.startswith("Well spotted! You have corrected 1 of ")
    assert player["guess_panel"].canvas.marks.found == (0, 3)
    assert "Three hits in a line were still open" in player["lesson"].text()
    assert len(sailor.battle.shots(0)) == 20


@pytest.mark.usefixtures("blundered")
@pytest.mark.parametrize("clicks", [["show_me"], ["guess_9_9", "guess_9_8"]])
def test_the_better_shot_is_shown_on_asking_or_after_two_tries(player, clicks):
    player.click("next_mistake", *clicks)
    assert player["lesson"].text().startswith("Better: A4")
    assert player["guess_panel"].canvas.marks.chances.best == ((0, 3),)
    assert "Well spotted" not in player.status


@pytest.mark.usefixtures("blundered")
def test_a_good_shot_beside_an_open_mistake_points_at_the_likeliest_cell_alone(player):
    shrink(player)
    go_to_shot(player, 5)
    assert player.status.startswith("Shot 5 was good, but an earlier mistake was still open.")
    assert player["lesson"].text().startswith("A4 was still the likeliest, at ")
    assert player["guess_panel"].canvas.marks.chances.best == ((0, 3),)
    assert layout_faults(player) == []


def test_the_coach_tells_how_long_the_fleet_would_last_and_the_habit_learnt(player, sailor):
    for _ in range(3):
        sailor.open(SPOTS, "mode_fleet")
        sailor.place_fleet()
        sailor.fire(*SPOTS)
    player.click("review")
    lasts = lifetime(sailor.battle.fleets[0], Rules()).shots
    assert f"last {lasts:.0f} shots against the Navigator" in player["hiding"].text()
    assert "you go back to the same places" in player["hiding"].text()


def test_each_of_two_people_has_a_review_and_neither_has_the_accuracy_recorded(player, sailor):
    player.click("battleship_fleet", "rules_quick", "opponent_friend", "random", "hand_over")
    player.click("uncover", "random", "hand_over", "hide_both")
    while (side := sailor.battle.shooter) is not None:
        tried = {shot.cell for shot in sailor.battle.shots(side)}
        sailor.fire(min(cells_of(sailor.battle.fleets[1 - side]) - tried))
    player.click("review")
    assert player["review_summary"].text().startswith("Won in 12 shots.")
    player.click("other_player")
    assert player["review_summary"].text().startswith("Lost after 11 shots.")
    assert player.store.entries()[0].result.accuracy is None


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
    assert (before.result.accuracy, after.updated) == (None, before.updated)
    assert after.result.accuracy > 0


def test_the_accuracy_is_stored_even_if_the_player_moves_straight_on(player, sailor):
    sailor.open(SPOTS, "mode_fleet", "random")
    sailor.fire(*SPOTS)
    volleys, play_id = sailor.battle.volleys(0), sailor.controller.session.play.id
    player.click("again", "random", "guess_0_0", wait=False)
    player.settle()
    (entry,) = player.store.entries(id=play_id)
    assert entry.result.accuracy == round(accuracy(review(volleys, Rules())), 1)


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
def test_a_result_that_is_copied_before_it_is_graded_has_its_accuracy(player, sailor, meanwhile):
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
    assert f"{entry.result.accuracy:.0f}% accuracy" in QApplication.clipboard().text()
    assert player.notice == "Your result is copied."


def test_the_coachs_longest_words_fit_the_smallest_window(player, sailor):
    player.click("settings", "learning", "back")
    sailor.open(SPOTS, "mode_classic")
    for cell in Rules().cells[::6]:
        sailor.left(*cell)
    sailor.fire(*SPOTS)
    shrink(player)
    player.click("review", "next_mistake", "show_me")
    assert "cannot be measured. The Admiral is not studying" in player["hiding"].text()
    assert layout_faults(player) == []
