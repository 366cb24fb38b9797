import pytest
from PyQt5.QtTest import QTest

from tests.controllers.rush.maps import LOCKED, grid
from views import dialogs

TAUGHT = """\
1 MTH132 D4 R2 pencil
2 PHY183 D3:key eraser paper
3 CSE231 U2:key cheatsheet
4 CEM141 U1 key
"""


@pytest.fixture
def editor(player, rush):
    rush.game.enter("editor")
    player.settle()
    return rush.game.levels.editor


def line(editor, room):
    return next(line for line in editor.text.splitlines() if line.startswith(f"{room} "))


def words_of(text):
    return [sorted(line.split()) for line in text.splitlines()]


def type_in(player, text, key="Return"):
    QTest.keyClicks(player.window.focusWidget(), text)
    player.press(key)


def test_a_level_with_a_lock_and_a_one_way_door_takes_six_clicks(player, rush, editor):
    assert player.status.startswith("Best possible: 6")
    rush.click((0, 1))
    player.click("item_key")
    rush.click((1, 0.5))
    player.click("lock_with_key")
    rush.click((0.5, 0))
    player.click("way_2")
    assert words_of(editor.text) == words_of(TAUGHT)
    assert player.status.startswith("Best possible: 10")


def test_the_same_level_is_made_by_keyboard_alone(player, editor):
    player.press("Down", "Return", "5", "Up", "Up", "Right", "O", "O", "Right", "Down", "K")
    assert words_of(editor.text) == words_of(TAUGHT)


def test_the_editor_says_why_a_level_cannot_be_won(player, rush, editor):
    rush.click((1, 0.5))
    player.click("lock_with_keycard")
    assert "cannot be won" in player.status and "keycard" in player.status
    assert "No room has the keycard" in player["door_remark"].text()
    player.click("undo")
    assert player.status.startswith("Best possible: 6")


def test_a_lock_can_hold_one_way_and_follows_a_door_that_is_turned_round(player, rush, editor):
    rush.click((0.5, 0))
    player.click("lock_with_key", "locked_2")
    assert "R2:key" in line(editor, 1) and "L1 " in line(editor, 2)
    player.click("way_2", "way_1")
    assert line(editor, 1) == "1 MTH132 pencil" and "L1:key" in line(editor, 2)
    player.click("lock_none", "way_both")
    assert editor.text == editor.blank


def test_a_third_key_is_refused(player, rush, editor):
    player.open(_file(rush, LOCKED.replace("D4", "D4:badge")))
    before = editor.text
    rush.click((0.5, 0))
    player.press("I")
    type_in(player, "ticket")
    assert "at most two" in player.status
    assert editor.text == before
    rush.click(1)
    assert "at most two" not in player.status


def test_neighbours_are_joined_by_a_click_between_them(rush, editor):
    rush.click((0, 1))
    rush.click((0.5, 1))
    assert "R3" in line(editor, 4) and "L4" in line(editor, 3)


def test_any_two_rooms_are_joined_by_a_drag_or_by_keys(player, rush, editor):
    player.press("Ctrl+Left")
    rush.drag(3, 4)
    assert "L4" in line(editor, 3) and line(editor, 4) == "4 CEM141 R1"
    rush.click(4)
    player.press("Up", "J", "Right", "Return")
    assert "U1" in line(editor, 4) and "D4" in line(editor, 1)


def test_esc_gives_up_on_a_door_before_it_leaves(player, editor):
    player.press("Up", "J", "Right", "Esc")
    assert player.window.page is editor.page
    assert editor.text == editor.blank


def test_rooms_and_doors_are_deleted_and_undo_brings_them_back(player, rush, editor):
    rush.click((0.5, 0))
    player.press("Del")
    assert line(editor, 1) == "1 MTH132 pencil"
    rush.click(3)
    player.click("delete_room")
    assert editor.text == "1 MTH132 pencil\n2 PHY183 eraser paper\n"
    player.press("Del", "Del")
    assert "at least one room" in player.status
    player.press(*["Ctrl+Z"] * 3)
    assert editor.text == editor.blank


def test_a_room_is_renamed_and_typing_works_no_other_keys(player, editor):
    player.press("F2", "S", "X", "1", "0", "Return")
    assert line(editor, 1) == "1 SX10 R2 pencil"
    player.press("F2")
    type_in(player, "two words")
    assert "one word" in player.status
    assert player["course"].text() == "SX10"
    player.press("F2")
    type_in(player, "ART110", "Esc")
    assert line(editor, 1) == "1 SX10 R2 pencil"


def test_a_half_typed_item_goes_to_the_room_it_was_typed_for(player, editor):
    player.press("I")
    type_in(player, "Banjo", "PgDown")
    assert line(editor, 1) == "1 MTH132 R2 pencil banjo"
    assert player["course"].text() == "PHY183"


def test_the_start_and_the_exam_can_be_moved(player, rush, editor):
    rush.click(3)
    player.click("exam_here", "start_here")
    assert "There is no CSE231" in player.status
    assert line(editor, 1).endswith("cheatsheet")
    assert player["start_here"].isChecked()
    player.press("PgDown", "X")
    assert line(editor, 2).startswith("2 CSE231")


def test_a_level_is_tried_saved_and_kept(player, rush, editor, monkeypatch):
    path = rush.folder / "mine.txt"
    monkeypatch.setattr(dialogs, "ask_to_save", lambda *_: path)
    player.press("Ctrl+Up", "7", "F5")
    player.click("go_U", "take_apple", "back", "save")
    assert path.read_text() == editor.text
    player.press("8")
    player.restart()
    assert line(rush.game.levels.editor, 4) == "4 CEM141 D1 apple coffee"


def test_doors_to_the_same_room_and_to_no_room_can_be_edited(player, rush, editor):
    player.open(_file(rush, "1 CSE231 U1 R9\n"))
    player.press("Up", "O", "K", "Right", "Del")
    assert editor.text == "1 CSE231 U1:key\n"


def test_a_map_too_large_to_draw_is_edited_far_from_its_start(player, rush, editor):
    player.open(_file(rush, grid(50, 41)))
    player.press("PgUp", "7")
    assert 0 not in rush.map.scene.map_index.cells
    assert not rush.map.grab().isNull()
    assert line(editor, 2049).endswith("apple")


def _file(rush, text):
    (path := rush.folder / "draft.txt").write_text(text)
    return path
