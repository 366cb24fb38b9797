from decimal import Decimal

import pytest
from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication

from models.backpack.advice.solver import Solution
from tests.controllers.backpack.party import HOPELESS, SHAPES, TRAP, play, where
from views import dialogs

RANGER, SCOUT = ("Ranger", "", "", "20", "", ""), ("Scout", "", "", "3", "", "")


@pytest.fixture
def editor(player):
    game = player.controller("backpack")
    game.enter("editor")
    player.settle()
    return game.levels.editor


def rows(player):
    return [line.cells[:6] for line in player["table"].table_model.lines[:-1]]


def faults(player):
    lines = enumerate(player["table"].table_model.lines)
    return {(row, column) for row, line in lines for column in line.faults}


def write(player, text):
    for letter in text:
        key = {"\t": Qt.Key_Tab, "\n": Qt.Key_Return}.get(letter, letter)
        QTest.keyClick(player.window.focusWidget(), key)
        QApplication.processEvents()
    player.settle()


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.press("Ctrl+V")


def test_a_level_is_typed_solved_and_tried_by_keyboard_alone(player, editor):
    assert "Type an item" in player.status
    write(player, "Tent\t2,5\t80\nAnvil\t20\t30\n")
    assert player.status.startswith("Best value: 110, with 2 of 2 items.")
    player.press("Up", "Right", "Right", "Right", "Right", "Space")
    assert rows(player)[3] == ("Anvil", "20", "30", "", "yes", "")
    player.press("F5")
    assert player["item_0"].accessibleName().startswith("Tent: 2.5 kg, worth 80")
    assert "required" in player["item_1"].accessibleName()
    player.press("2")
    assert where(player, "item_0") == "pack_1"
    player.press("Esc")
    assert len(rows(player)) == 4


def test_a_half_finished_row_is_marked_and_survives_a_restart(player, editor):
    write(player, "Tent\theavy")
    player.restart()
    player.controller("backpack").enter("editor")
    player.settle()
    assert rows(player)[2] == ("Tent", "heavy", "", "", "", "")
    assert faults(player) == {(2, 1), (2, 2)}
    assert player.status == "Row 3: the weight “heavy” is not a number"
    player.click("try")
    assert player.sees("table") and "Row 3" in player.notice


def test_a_set_is_typed_and_marked_until_it_has_a_second_item(player, editor):
    write(player, "Cup\t1\t5\t\t\tset Tea 20\n")
    assert faults(player) == {(2, 5)} and "“Tea” has no other item" in player.status
    write(player, "Pot\t2\t9\t\t\tset tea 20\n")
    assert player.status.startswith("Best value: 34,") and not faults(player)


def test_esc_abandons_a_cell_and_stays_in_the_editor(player, editor):
    write(player, "Tent")
    player.press("Esc")
    assert rows(player) == [RANGER, SCOUT]


@pytest.mark.parametrize(
    "text",
    [
        "Tent\t2.5\t80\nStove\t0.4\t30\n",
        "Tent\t2,5\t80\r\nStove\t0,400\t30\r\n",
        "Item\tValue\tWeight (g)\nTent\t80\t2500\nStove\t30\t400\nTotal\t110\t2900",
        "name;weight;value\nTent;2,5;80\nStove;0,4;30",
        "Tent,2.5,80\nStove,0.4,30",
    ],
)
def test_pasted_rows_join_the_table_in_one_step_of_undo(player, editor, text):
    paste(player, text)
    assert [row[:3] for row in rows(player)[2:]] == [("Tent", "2.5", "80"), ("Stove", "0.4", "30")]
    assert player.status.startswith("Best value: 110")
    player.press("Ctrl+Z")
    assert rows(player) == [RANGER, SCOUT]


def test_a_paste_with_faults_goes_in_and_they_are_marked_where_they_are(player, editor):
    paste(player, "value\tname\tweight (g)\nlots\tTent\t2500\n30\t\t400\n5\tMug\t-1")
    assert rows(player)[2] == ("Tent", "2.5", "lots", "", "", "")
    assert faults(player) == {(2, 2), (3, 0), (4, 1)}


def test_a_pasted_level_takes_the_place_of_the_draft(player, editor):
    paste(player, TRAP)
    assert [row[0] for row in rows(player)] == ["Ann", "Crown", "Vase", "Harp", "Bell"]
    assert player.status == "Best value: 100, with 2 of 4 items. Greed by value per kg carries 70."


def test_pasted_columns_go_in_at_the_cursor(player, editor):
    paste(player, "Rope, long\nMug")
    player.press("Right")
    paste(player, "1,250\t10\n0,5\t4")
    assert [row[:3] for row in rows(player)[2:]] == [
        ("Rope, long", "1.25", "10"),
        ("Mug", "0.5", "4"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "name\tweight (st)\tvalue\nTent\t5\t80",
        "name\tweight\tvalue\tqty\nPeg\t0.1\t2\tfew",
        "A\t1,5\t1\nB\t2.5\t1\nC\t1.500\t1",
        "x\n" * 2000,
    ],
    ids=["nothing", "stones", "quantities", "mixed marks", "vast"],
)
def test_a_paste_that_would_be_misread_is_refused(player, editor, text):
    paste(player, text)
    assert rows(player) == [RANGER, SCOUT] and "paste" in player.notice


def test_travellers_are_added_and_removed_and_the_seventh_is_marked(player, editor):
    player.press("Ctrl+T")
    write(player, "Mule\n")
    assert rows(player)[2] == ("Mule", "", "", "10", "", "")
    player.click(*["add_traveller"] * 4)
    assert faults(player) == {(6, 0)}
    player.click("remove_rows")
    assert len(rows(player)) == 6 and not faults(player)


def test_with_no_travellers_the_usual_packs_are_used_and_it_says_so(player, editor):
    player.press("Ctrl+A", "Delete")
    paste(player, "Anvil\t21\t99\nTent\t20\t5")
    assert player["tally"].text() == "2 items · no travellers, so bags of 20 and 3 kg"
    assert player.status.startswith("Best value: 5,")


def test_a_level_with_no_solution_is_told(player):
    play(player, HOPELESS)
    player.pick("edit_level")
    assert player.status.startswith("No solution.")


def test_odd_names_are_saved_as_text_and_come_back(player, editor, tmp_path, monkeypatch):
    path = tmp_path / "trip.csv"
    monkeypatch.setattr(dialogs, "ask_to_save", lambda *_: path)
    write(player, '=1+1\t1\t2\nTotal\t1\t2\n<b>"x", y\t3\t4')
    player.press("Ctrl+S")
    assert "'=1+1,1.0,2," in path.read_text(encoding="utf-8")
    player.click("new")
    player.open(path)
    assert [row[0] for row in rows(player)[2:]] == ["=1+1", "Total", '<b>"x", y']


def test_copied_cells_paste_back_as_they_were(player, editor):
    write(player, "=Tent\t2\t80\n")
    player.press("Up", "Shift+Right", "Shift+Right", "Ctrl+C", "Ctrl+V")
    assert [row[0] for row in rows(player)[2:]] == ["=Tent", "=Tent"]


def shapes(player):
    return [line.cells[6] for line in player["table"].table_model.lines[:-1]]


def stroke(player, *squares):
    painter = player["shape_painter"]
    points = [
        painter.mapTo(player.window, painter.cell_rect(s).center().toPoint()) for s in squares
    ]
    QTest.mousePress(player.window.windowHandle(), Qt.LeftButton, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(player.window.windowHandle(), point)
    QTest.mouseRelease(player.window.windowHandle(), Qt.LeftButton, pos=points[-1])
    player.settle()


def test_shapes_are_switched_on_and_off_and_a_drawn_thing_brings_its_own(player, editor):
    write(player, "Tent\t2,5\t80\n")
    player.click("shapes")
    assert shapes(player) == ["XXXXX/XXXXX/XXXXX/XXXXX", "XX/X.", "XX"] and not faults(player)
    player.pick("add_Boot")
    write(player, "45\nhorn\t\t9\n")
    assert shapes(player)[3:] == ["X./X./XX", ".X/XX"]
    assert player.status.startswith("Best value: 134, with 3 of 3 items. It is not deep")
    player.click("shapes")
    assert not any(shapes(player)) and not player.sees("shape_painter")
    assert [row[1] for row in rows(player)[2:]] == ["2", "4", "3"]


def test_a_bag_is_painted_in_one_step_of_undo_and_the_verdict_follows(player, editor):
    paste(player, SHAPES + "Ann,,,4,,,XX/XX\nSword,4,60,,,,XXXX\nGem,1,5,,,,X\n")
    assert player.status.startswith("Best value: 5, with 1 of 2 items. It is deep")
    player["table"].go_to(0, 0)
    stroke(player, (0, 2), (0, 3))
    assert rows(player)[0][3] == "6" and shapes(player)[0] == "XXXX/XX.."
    assert player.status.startswith("Best value: 65, with 2 of 2 items. It is not deep")
    stroke(player, (1, 0), (1, 1))
    player.click("try")
    assert player["pack_0"].accessibleName() == "Ann, 0 of 4 kg, free: row 1 columns 1, 2, 3, 4"
    player.click("back", "undo", "undo")
    assert shapes(player)[0] == "XX/XX"


def test_an_item_painted_in_two_pieces_is_marked_until_they_are_joined(player, editor):
    paste(player, SHAPES + "Ann,,,3,,,XXX\nGem,1,5,,,,X\n")
    player["table"].go_to(1, 0)
    stroke(player, (0, 0))
    assert "at least one square" in player.notice
    stroke(player, (0, 2))
    assert faults(player) == {(1, 6)} and "one piece" in player.status
    player.press("Left", "Space")
    assert rows(player)[1][1] == "3" and not faults(player)


def test_a_level_is_not_called_deep_by_an_unproven_best(player, editor, monkeypatch):
    found = Solution(Decimal(5), (None, 0), bound=Decimal(65))
    monkeypatch.setattr("models.backpack.advice.solver.solve", lambda level, **_: found)
    paste(player, SHAPES + "Ann,,,6,,,XXXX/XX..\nSword,4,60,,,,XXXX\nGem,1,5,,,,X\n")
    assert player.status == "Best found: 5, with 1 of 2 items."
