from PyQt5.QtTest import QTest

from models.battleship.rules import cells_of
from tests.views.whole import layout_faults, shrink


def play_out(player, sailor):
    """Both hit with every shot, so whoever fires first wins."""
    player.click("hand_over", "uncover", "random", "hand_over", "hide_both")
    while (side := sailor.battle.shooter) is not None:
        tried = {shot.cell for shot in sailor.battle.shots(side)}
        sailor.fire(min(cells_of(sailor.battle.fleets[1 - side]) - tried))


def name(player, *names):
    for side, typed in enumerate(names):
        player[f"name_{side}"].setFocus()
        QTest.keyClicks(player[f"name_{side}"], typed)
    player.press("Return")


def test_two_at_one_screen_have_names_a_running_score_and_the_first_shot_in_turn(player, sailor):
    shrink(player)
    player.click("battleship_fleet", "rules_quick", "opponent_friend", "random")
    fleet = sailor.battle.fleets[0]
    name(player, " Ana ", "<b>Ben{0}")
    assert sailor.battle.fleets[0] == fleet
    assert layout_faults(player) == []
    play_out(player, sailor)
    assert player.status.startswith("You win, Ana!")
    assert player["duel_score"].text() == "Games: 1 – 0"
    player.click("again", "random")
    play_out(player, sailor)
    assert player.status.startswith("You win, <b>Ben{0}!")
    assert player["duel_score"].text() == "Games: 1 – 1"
    player.restart()
    player.click("history", "replay", "leave_replay")
    assert player["duel_score"].text() == "Games: 1 – 1"
    assert [entry.summary for entry in player.store.entries()] == [
        "<b>Ben{0} won in 12 shots",
        "Ana won in 12 shots",
    ]


def test_the_names_are_remembered_and_a_name_left_half_typed_does_not_bring_the_page_back(player):
    player.click("battleship_fleet", "opponent_friend")
    player["name_0"].setFocus()
    QTest.keyClicks(player["name_0"], "Shea")
    player.press("Esc")
    assert not player.sees("placement_grid")
    player.click("battleship_fleet")
    assert player["name_0"].text() == "Shea"
    assert not player.session("battleship").play.moves
