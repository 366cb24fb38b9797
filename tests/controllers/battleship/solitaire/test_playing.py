import pytest
from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QApplication, QLabel

from tests.controllers.battleship.solitaire.charts import begin, drag, marks, winning_move
from tests.controllers.journeys import INPUTS
from views.look.motion import Motion


def win(player):
    drag(player, "A1", "C1")
    drag(player, "E3", "E4")
    drag(player, "A4")


def test_the_first_chart_is_reached_from_battleships_card_and_won_as_its_lesson_says(player):
    player.click("battleship_solitaire")
    assert "drag from B1 to B3" in player.status
    drag(player, "B1", "B3")
    assert "You win" in player.status
    assert player.store.stars("solitaire") == {"campaign/one-ship": 3}
    player.click("next")
    assert player.session("solitaire").start.title == "Chart 2 · Open water"


def test_a_drag_keeps_to_a_line_spares_other_marks_and_is_one_undo_step(player):
    begin(player)
    drag(player, "E3")
    drag(player, "E5", "D1", Qt.RightButton)
    assert marks(player) == ("A1 E3", "E1 E2 E4 E5")
    player.click("undo")
    assert marks(player) == ("A1 E3", "")


def test_a_click_rubs_out_its_own_mark_and_replaces_the_other(player):
    begin(player)
    drag(player, "C3")
    drag(player, "C3", button=Qt.RightButton)
    assert marks(player) == ("A1", "C3")
    player.click("brush_water")
    drag(player, "C3")
    assert marks(player) == ("A1", "")
    drag(player, "A1")
    assert player.status == "A1 is given, and cannot be changed."


def test_only_a_finished_lines_number_fills_it_with_water(player):
    begin(player)
    drag(player, "F2")
    drag(player, "A6")
    assert marks(player) == ("A1", "A2 B2 C2 D2 E2")
    assert player.status == "Row A still needs 1 ship cell."


def test_a_broken_rule_is_shown_but_a_wrong_mark_only_on_request(player):
    begin(player)
    drag(player, "A3")
    scene = player["chart"].scene
    assert (scene.broken, scene.wrong) == ([], 0)
    assert "4 ship cells to find" in player.status
    drag(player, "B4")
    assert player.status == "A3 and B4 touch at a corner, which ships never do."
    player.click("undo", "hint")
    assert player.status.startswith("The mark at A3 is wrong.")
    assert marks(player)[0] == "A1 A3"
    player.click("hint")
    assert marks(player)[0] == "A1"


def test_the_right_counts_with_the_wrong_fleet_are_explained_without_any_water(player):
    begin(player, "Solitaire, ships 2 1 1;1 1 0 1 1;2 ?????;0 ?????;2 ?????")
    drag(player, "A1", "A2")
    drag(player, "C4", "C5")
    assert player.status == "There are more ships of 2 than the fleet has."


def test_a_hint_gives_its_reason_and_then_its_marks(player):
    begin(player)
    player.click("hint")
    assert "no ship cells. That makes D1, D2, D3, D4 and D5 water." in player.status
    assert marks(player) == ("A1", "")
    player.click("hint")
    assert marks(player) == ("A1", "D1 D2 D3 D4 D5")


def test_hints_solve_an_expert_chart_and_spell_out_its_what_if(player):
    player.click("battleship_solitaire", "new", "level_25")
    notes = set()
    while "You win" not in player.status:
        player.press("H")
        notes.update(label.text() for label in player["notes"].findChildren(QLabel))
    assert {
        "1. Suppose that A1 is a ship cell.",
        "There are more ships of 1 than the fleet has. So step 1 cannot be right.",
    } <= notes
    assert player.session("solitaire").play.result.hinted


def test_it_is_won_by_keys_alone_and_each_cell_is_spoken(player):
    begin(player)
    board = player["chart"]
    assert board.accessibleName() == "A1 given top end, Row A has 1 of 2, Column 1 has 1 of 3"
    player.press("Down", "S", "Down", "Space", "Down", "W", "Down", "W", "Del", "Down")
    assert board.accessibleName().startswith("Column 1 has 3 of 3, A1 given top end, B1 ship")
    player.press("Space")
    assert marks(player) == ("A1 B1 C1", "D1 E1")
    assert player["fleet_list"].accessibleName() == "Still to find: 1 ship of 2 and 1 ship of 1"
    player.press("Up", "Right", "Right", "S", "Right", "S", *["Up"] * 5, "Return")
    assert "You win" in player.status


def test_a_game_is_continued_after_a_restart(player):
    begin(player)
    drag(player, "E3", "E4")
    player.restart()
    player.click("battleship_solitaire")
    assert marks(player) == ("A1 E3 E4", "")


def test_the_review_crosses_what_was_wrong_and_the_result_counts_it(player):
    begin(player)
    drag(player, "A3")
    drag(player, "A3")
    win(player)
    player.click("copy_result")
    assert "Solved after 1 wrong mark" in QApplication.clipboard().text()
    player.click("review", "replay_on")
    assert player.status == "The crossed marks were wrong."
    drag(player, "D4")
    assert marks(player) == ("A1 A3", "")


def test_a_share_code_carries_the_puzzle(player):
    begin(player)
    level = player.session("solitaire").start.level
    drag(player, "A4")
    player.pick("copy_code")
    player.click("back")
    player.press("Ctrl+V")
    assert (player.session("solitaire").start.level, marks(player)) == (level, ("A1", ""))


@pytest.mark.parametrize(
    "file", sorted((INPUTS / "solitaire/same").iterdir()), ids=lambda f: f.name
)
def test_a_dropped_file_of_any_form_opens_in_solitaire(player, file):
    player.open(file)
    assert player.sees("chart")
    assert player.session("solitaire").start.level == (INPUTS / "solitaire/clean.txt").read_text()


def test_a_pasted_address_is_played(player):
    QApplication.clipboard().setText("https://puzz.link/p?battleship/3/3/1112013n/2/11g/21o")
    player.press("Ctrl+V")
    drag(player, "A2")
    drag(player, "C3")
    assert "You win" in player.status


def test_a_folder_is_a_level_set(player):
    player.open(INPUTS / "solitaire/same")
    player.click("level_1")
    session = player.session("solitaire")
    session.make(winning_move(session.game))
    assert "You win" in player.status


def test_a_puzzle_with_several_solutions_or_none_says_so(player):
    begin(player, "Solitaire, ships 1 1;1 0 1;1 ???;0 ???;1 ???")
    assert player.status == "This puzzle has several solutions. Any of them wins."
    begin(player, "Solitaire, ships 1 1;1 1;1 ??;1 ??")
    player.click("hint")
    assert player.status == "This puzzle has no solution."


def test_a_fresh_puzzle_has_the_size_that_was_chosen(player):
    player.click("battleship_solitaire", "new", "generate_easy")
    assert player["chart"].scene.chart.grid.width == 6
    player.click("new", "size_10", "generate_easy")
    assert player["chart"].scene.chart.grid.width == 10


@pytest.mark.parametrize(
    ("row", "marked"), [("S???", "A2"), ("<???", "A2"), ("?<??", "A1"), ("?>??", "A1")]
)
def test_a_given_keeps_its_shape_whatever_is_marked_beside_it(player, row, marked):
    begin(player, f"Solitaire, ships 2 1 1;? ? ? ?;? {row};? ????;? ????")
    board = player["chart"]
    cell = board.cell_rect(0, row.index(row.strip("?")))
    edge = cell.width() // 7  # Clear of a broken rule's frame and badge.
    cell.adjust(edge, 3 * edge, -edge, -edge)
    before = board.grab(cell).toImage()
    drag(player, marked)
    assert marks(player)[0] == "A1 A2"
    assert board.grab(cell).toImage() == before


def test_the_legend_has_just_the_kinds_of_mark_that_the_chart_can_show(player):
    def notes():
        return {label.text() for label in player["notes"].findChildren(QLabel)}

    begin(player, "Solitaire, ships 3;1 1 1;3 ?M?;0 ???")
    assert "The middle of a ship, never an end" in notes()
    assert "An end. Its ship goes on from the flat side" not in notes()
    begin(player)
    assert "The middle of a ship, never an end" not in notes()
    assert "An end. Its ship goes on from the flat side" in notes()


def test_the_cheer_for_a_win_does_not_go_on_over_the_next_chart(player):
    begin(player)
    player.session("solitaire").make(winning_move(player.session("solitaire").game))
    motions = player["chart"].findChildren(Motion)
    assert any(motion.progress < 1 for motion in motions)
    player.session("solitaire").restart()
    assert all(motion.progress == 1 for motion in motions)
