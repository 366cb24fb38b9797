import gc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.files.errors import LevelError
from models.rush import level_file
from models.rush.level_file.room_line import parse_room, write_room
from models.rush.rules.campus import MAP, Campus, Door, Room
from tests.models.saving import read, refusal, warnings

WINNABLE = "1 MTH132 R2 pencil paper\n2 CSE231 L1 eraser cheatsheet\n"
ids = st.integers(0, 30) | st.integers(0, 10**18 - 1)
things = st.from_regex(r"[a-cé艦<&%{=][a-z0-9é艦>&;\"'#:}]{0,8}", fullmatch=True)
doors = st.builds(Door, st.sampled_from(list(MAP)), ids, st.sampled_from([None, "key", "clé"]))
rooms = st.builds(
    Room,
    ids,
    st.sampled_from(["CSE231", "ART", "É-1", "<B>X</B>", "R2", "101"]),
    st.lists(doors, unique_by=lambda door: door.direction, max_size=4).map(tuple),
    st.lists(things, max_size=4).map(tuple),
)


@given(st.lists(rooms, min_size=1, max_size=6))
def test_a_written_map_reads_back(some):
    campus = Campus({room.id: room for room in some})
    assert read(level_file, level_file.write(campus)).level == campus


@given(rooms)
def test_a_written_room_reads_back(room):
    assert parse_room(write_room(room)) == room


def test_one_line_keeps_its_letter_case_and_a_file_does_not():
    line = "0 empty Apple r5:KeyCard u0\n"
    assert parse_room(line) == (0, "empty", (("R", 5, "KeyCard"), ("U", 0, None)), ("Apple",))
    assert level_file.write(read(level_file, line).level) == "0 EMPTY R5:keycard U0 apple\n"


@pytest.mark.parametrize(
    "line",
    [
        "1;ART110;R2;pen;;",
        '"1","ART110","R2","pen"',
        '1,"ART110","R2","pen",,',
        "01 ART110 pen R02 #R3",
        "1 ART110,R2,pen,# a note",
    ],
)
def test_a_room_may_come_from_a_spreadsheet(line):
    assert parse_room(line) == (1, "ART110", (("R", 2, None),), ("pen",))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "needs an id and a course"),
        ("7", "room 7 has no course"),
        ("-1 ART", "a whole number from 0, not “-1”"),
        ("² ART", "a whole number from 0"),
        ("9" * 5000 + " ART", "more than 18 digits"),
        ("1 ART R" + "9" * 5000, "more than 18 digits"),
        ("1 ART R 2", "“2” is neither an exit nor an item"),
        ("1 ART u2 U2", "two exits upwards"),
        ("1 ART R2: key", "straight after its colon"),
        ("1 ART R2:7", "straight after its colon"),
        ("1 ART " + "x" * 201, "limit of 200 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_room_is_refused_with_its_cause(line, cause):
    with pytest.raises(LevelError, match=cause):
        parse_room(line)


@pytest.mark.parametrize(
    "line",
    ["l ART110 pen", "ART110 R2", "Room 3 ART110 R2", "3ART110 D1", "3. ART", "-3 ART", "O X u1"],
)
def test_a_mistyped_first_room_is_not_a_title(line):
    assert "line 1: a room begins with its id" in refusal(level_file, f"{line}\n{WINNABLE}")


@pytest.mark.parametrize("line", ["CSE231 project", "ART110 pen", "3art pen", "x art pencil"])
def test_a_title_that_might_be_a_room_is_skipped_with_a_warning(line):
    assert list(read(level_file, f"{line}\n{WINNABLE}").level) == [1, 2]
    assert "line 1: " in warnings(level_file, f"{line}\n{WINNABLE}")


def test_words_among_the_rooms_are_a_fault_and_all_faults_are_told():
    message = refusal(level_file, WINNABLE + "Upstairs\n3 ART 110\n1 BIO161\n")
    assert [line.split(":")[0] for line in message.splitlines()] == [
        f"mine.txt, line {line}" for line in (3, 4, 5)
    ]


def test_endless_faults_and_warnings_are_cut_short():
    assert len(refusal(level_file, WINNABLE * 500).splitlines()) == 11
    lost = "".join(f"{room} ART110 U999\n" for room in range(3, 103))
    assert warnings(level_file, WINNABLE + lost).endswith("further warnings not shown: 90")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("1 ART110 pencil paper", "there is no cheatsheet or eraser"),
        ("1 ART110 pencil paper", "there is no CSE231 room"),
        (WINNABLE + "3 ART110 U1:key", "line 3: exit U1 stays locked"),
        (WINNABLE + "3 U1 pen", "line 3: “U1” is read as the course"),
        (WINNABLE + "3 ART110 U1. up2", "line 3: “u1.” is read as an item"),
        (WINNABLE + "3 ART110 pen#note", "a comment needs a space before #"),
        ("2026 campus map\n" + WINNABLE, "line 1: room 2026 has no way in or out"),
    ],
)
def test_a_map_that_may_not_mean_what_it_says_draws_a_warning(text, warning):
    assert warning in warnings(level_file, text)


def test_an_exit_to_a_missing_room_is_kept():
    assert read(level_file, "1 ART110 R9").level[1].doors == (Door("R", 9),)


def test_a_map_has_at_most_two_keys():
    assert len(read(level_file, "1 ART110 U1:a D1:b L1:A").level[1].doors) == 3
    assert "line 2: “c” is one key too many" in refusal(level_file, "1 ART U1:a D1:b\n2 X U1:c")


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"{row} x x . . . . . . . .\n" for row in range(1, 11)),
        "".join(f"{row},X,,,,,,,,,\n" for row in range(1, 11)),
        "id,name,weight,value\n1,Sword,5.5,60.0\n2,Gem,1.4kg,$99\n",
    ],
)
def test_a_grid_or_list_with_numbered_rows_is_not_a_map(text):
    assert "not a Rush map" in refusal(level_file, text)


def test_a_map_has_at_most_a_hundred_thousand_rooms():
    text = "".join(f"{room} A\n" for room in range(100_000))
    assert len(read(level_file, text).level) == 100_000
    assert "line 100001: a map has at most 100,000 rooms" in refusal(level_file, text + "100000 A")
    assert gc.isenabled()


def test_a_map_is_refused_if_its_clean_form_would_be_too_large_to_read_back():
    text = "".join(f"{room} ART110 {'é' * 200}\n" for room in range(13_000))
    assert len(text.encode("cp1252")) < 5_000_000
    assert "in its clean form, this is larger than the limit of 5 MB" in refusal(level_file, text)


def test_an_escape_in_a_name_is_made_harmless():
    assert read(level_file, "1 ART110 \x1b[2Jpen").level[1].items == ("�[2jpen",)
