import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from models.battleship import level_file
from models.battleship.rules import SPOTS, Rules
from models.battleship.rules.fleet import split
from models.files.document import Document
from models.files.errors import LevelError
from tests.models.saving import INPUTS, read, refusal, warnings

layouts = st.permutations(Rules().cells).map(lambda cells: frozenset(cells[:SPOTS]))
CORNERS = frozenset({(0, 0), (9, 9), *((row, col) for row in (3, 4, 5) for col in range(2, 7))})
INLAND = frozenset({(2, 1), (7, 8)}) | CORNERS - {(0, 0), (9, 9)}


def draw(layout, between=",", ship="1", water="0", start="", end=""):
    cells = [[ship if (r, c) in layout else water for c in range(10)] for r in range(10)]
    return [start + between.join(row) + end for row in cells]


def text(*parts):
    return "\n".join(line for part in parts for line in part)


@given(layouts)
def test_a_written_layout_reads_back(layout):
    assert read(level_file, level_file.write(layout)).level == layout


@given(
    layouts,
    st.sampled_from([",", ";", "\t", ", ", " ", "  ", "", "|"]),
    st.sampled_from("1xX"),
    st.sampled_from(["0", ".", "-", ""]),
    st.booleans(),
    st.sampled_from([None, "ABCDEFGHIJ", range(1, 11), range(10)]),
    st.sampled_from([None, "abcdefghij", range(1, 11), range(10)]),
    st.sampled_from([[], ["Level 1"], ["My fleet, 25/12/2026", ""], ["# 1 of 10"]]),
)
@settings(max_examples=300)
def test_every_way_of_drawing_a_layout_reads_the_same(
    layout, between, ship, water, trailing, row_labels, column_labels, title
):
    water = water if between.strip(" ") else water or "0"
    rows = draw(layout, between, ship, water, end=between * trailing)
    if row_labels:
        rows = [f"{name}{between or ' '}{row}" for name, row in zip(row_labels, rows, strict=True)]
    corner = between if row_labels else ""
    header = [corner + between.join(map(str, column_labels))] if column_labels else []
    assert read(level_file, text(title, header, rows)).level == layout


@pytest.mark.parametrize(
    "rows",
    [
        draw(INLAND, ship='"1"', water='"0"'),
        draw(INLAND, ship='"X"', water='""'),
        draw(INLAND, start='"', end='"'),
        draw(INLAND, ship="1.0", water="0.0"),
        draw(INLAND, " ", ship="1.000e+00", water="0.000e+00"),
        draw(INLAND, "，", ship="１", water="０"),
        draw(INLAND, start=",,"),
        draw(INLAND, water=""),
        [row.replace("...", "…") for row in draw(INLAND, "", "X", ".")],
        [",,,,,,,,,", *draw(INLAND), ",,,,,,,,,", ",,,,,,,,,"],
        [",A,B,C,D,E,F,G,H,I,J", *draw(INLAND, water="", start=","), ",,,,,,,,,,"],
        ["|A|B|C|D|E|F|G|H|I|J|", "|---" * 10 + "|", *draw(INLAND, "|", "X", " ", "|", "|")],
    ],
)
def test_other_spreadsheet_and_chat_forms_read_without_a_warning(rows):
    reading = read(level_file, text(rows))
    assert (reading.level, reading.warnings) == (INLAND, ())


def test_empty_rows_that_could_be_chosen_in_two_ways_are_ambiguous():
    message = refusal(level_file, text(draw(INLAND, water=""), [",,,,,,,,,"]))
    assert "ambiguous: the grid could begin on line 1 or 2" in message


def test_spare_empty_rows_do_no_harm_when_ships_fix_the_grid():
    spare = [",,,,,,,,,"] * 30
    assert read(level_file, text(spare, draw(CORNERS, water=""), spare)).level == CORNERS


def test_an_eleventh_row_of_water_is_ambiguous():
    message = refusal(level_file, text(draw(INLAND), draw(INLAND)[:1]))
    assert "11 rows" in message
    assert "ambiguous" in message


def test_a_spreadsheet_that_dropped_its_last_empty_rows_is_told_what_to_do():
    assert "8 rows (lines 1 to 8), not 10; write 0" in refusal(
        level_file, text(draw(INLAND, water="")[:8])
    )


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ([*draw(INLAND)[:5], ",,,,,,,,,", *draw(INLAND)[5:]], "line 6: the grid is whole"),
        (["Fleet,,,,,,,,,", *draw(INLAND, water="")], "line 2: this empty row under the title"),
        (draw(INLAND, water="", end=","), "the first 10 are read"),
        ([*draw(INLAND), "Good luck"], "line 11: this line is below the grid"),
    ],
)
def test_a_choice_that_the_reader_had_to_make_is_told(rows, warning):
    assert read(level_file, text(rows)).level == INLAND
    assert warning in warnings(level_file, text(rows))


@pytest.mark.parametrize(
    ("rows", "line", "row", "cause"),
    [
        (draw(INLAND), 1, "O,0,0,0,0,0,0,0,0,0", "“O” is neither"),
        (draw(INLAND), 1, "#REF!,0,0,0,0,0,0,0,0,0", "“#REF!” is neither"),
        (draw(INLAND), 10, "0,0,0,0,0,0,0,0,0,2", "“2” is neither"),
        (draw(INLAND), 2, "0,,0,0,0,0,0,0,0,0,0", "this row has 11 cells"),
        (draw(INLAND), 2, "row two is lost", "this is inside the grid"),
        (draw(INLAND, ""), 1, "000000000", "this row has 9 cells"),
        (draw(INLAND, end=","), 3, "1,0,0,0,0,0,0,0,0,", "this row has 10 cells where the others"),
        (draw(INLAND, water=""), 3, ",,1,,,,,,,,", "this row has 11 cells where the others"),
    ],
)
def test_a_slip_in_a_row_is_named_with_its_line(rows, line, row, cause):
    assert f"line {line}: {cause}" in refusal(
        level_file, text(rows[: line - 1], [row], rows[line:])
    )


def test_rows_out_of_order_are_refused():
    rows = [f"{name},{row}" for name, row in zip("ABDCEFGHIJ", draw(INLAND), strict=True)]
    assert "line 3: this row is labelled “D” where “C” comes next" in refusal(
        level_file, text(rows)
    )


def test_several_faults_are_told_at_once():
    rows = draw(CORNERS)
    rows[2], rows[9] = rows[2] + ",0", "0,0,0"
    assert refusal(level_file, text(rows)) == (
        "mine.txt, line 3: this row has 11 cells where 10 are needed\n"
        "mine.txt, line 10: this row has 3 cells where 10 are needed"
    )


SIGNS = ["0", "1", "O", "X", "S", "~", "_", "*", "#", "=", "·", "■", "🌊", "🚢"]
WORDS = [*SIGNS, "water", "ship", "False", "True", "None", "-1", "'~'", "⬜\ufe0f"]


@given(layouts, st.permutations(SIGNS), st.sampled_from([",", " ", "", "\t", " | "]))
@settings(max_examples=300)
def test_the_commonest_mark_is_water_whatever_it_is(layout, marks, between):
    assert read(level_file, text(["My fleet"], draw(layout, between, *marks[:2]))).level == layout


@given(layouts, st.permutations(WORDS))
def test_a_mark_may_be_a_word(layout, marks):
    assume({"~", "'~'"} != set(marks[:2]))
    assert read(level_file, text(draw(layout, ", ", *marks[:2]))).level == layout


GRID = [[int((r, c) in CORNERS) for c in range(10)] for r in range(10)]


@pytest.mark.parametrize(
    "written",
    [
        json.dumps(GRID),
        json.dumps({"name": "Mine", "grid": GRID}, indent=2),
        f"grid = {tuple(map(tuple, GRID))}",
        "int[][] board = {\n" + text(draw(CORNERS, start="  {", end="},")) + "\n};",
        "board = np.array([" + text(draw(CORNERS, " ", start=" [", end="]")) + "])",
        "grid = [" + text(draw(CORNERS, "", "X", ".", '"', '",')) + "]",
        text(draw(CORNERS, "", "[X]", "[ ]")),
    ],
    ids=["JSON", "indented JSON", "tuples", "Java", "NumPy", "strings", "boxes"],
)
def test_brackets_and_an_assignment_are_punctuation(written):
    reading = read(level_file, written)
    assert (reading.level, reading.warnings) == (CORNERS, ())


def lettered(*rows):
    return text(row.ljust(10, ".") for row in (*rows, *[""] * (10 - len(rows))))


@pytest.mark.parametrize("letters", ["ABCSD", "54332", "CBCSD"])
def test_fleet_uses_the_letters_that_tell_ships_apart_and_the_clean_form_keeps_them(letters):
    five, four, three, other, two = letters
    written = lettered(two * 2 + other * 3 + five * 5, "", four * 4 + three * 3)
    clean = level_file.write(read(level_file, written).level)
    for form in (written, clean):
        fleet = split(read(level_file, form).level, Rules())
        starts = {(ship[0], len(ship)) for ship in fleet}
        assert starts == {((0, 5), 5), ((2, 0), 4), ((0, 2), 3), ((2, 4), 3), ((0, 0), 2)}
    assert level_file.write(read(level_file, clean).level) == clean


def test_letters_that_make_no_fleet_are_only_spots():
    level = read(level_file, lettered("AABBB", "", "AAAB", "", "CCC.DDD.EE")).level
    assert level_file.write(level).count("1") == SPOTS


@pytest.mark.parametrize("marks", [("S", "~"), ("1", "0"), ("O", "_")])
def test_a_grid_with_the_wrong_number_of_ships_is_told_that_and_not_its_height(marks):
    refused = refusal(level_file, text(draw(CORNERS | INLAND, " ", *marks)))
    assert refused == "mine.txt: 19 ship spots where 17 are needed"


@pytest.mark.parametrize(
    "written", ["Carrier 0 0 H\nBattleship 2 4 V\nCruiser 5 5 h", "A1 A2 A3\nC4, D4\nJ9-J10"]
)
def test_a_list_of_coordinates_is_called_that(written):
    assert "list of coordinates" in refusal(level_file, written)


def test_a_single_cell_or_spot_is_spoken_of_in_the_singular():
    assert "this row has 1 cell where 6" in refusal(level_file, "Board 6, ships 2\n1\n")
    assert "1 ship spot where 17" in refusal(level_file, text(draw({(0, 0)})))


def test_a_game_in_progress_is_refused_with_the_marks_that_were_counted():
    with pytest.raises(LevelError, match=r"20 ship spots.*“A” ×4.*“O” ×3.*“X” ×2"):
        level_file.parse(Document.read(INPUTS / "battleship" / "mid-game.txt"))


def test_a_grid_from_excel_on_windows_is_read_with_a_warning():
    reading = level_file.parse(Document.read(INPUTS / "battleship" / "windows-crosses.csv"))
    assert len(reading.level) == 17 and "save it as UTF-8" in str(reading.warnings[0])
