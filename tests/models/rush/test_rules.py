import pytest

from models import LevelError
from models.rush import MAP, Classroom, Rush, Student, main
from tests.models.rush.mornings import SMALL

SIX = list("abcdef")
WIN = ["P pencil", "r", "PICKUP Eraser", "p paper", "Down", "p cheatsheet"]


def test_a_new_student_is_nowhere_with_a_backpack_of_their_own():
    items = ["pencil"]
    Student(items).add_item("apple")
    Student().add_item("apple")
    assert items == ["pencil"]
    assert (Student().backpack, Student().classroom_id) == ([], -1)


def test_a_student_can_be_placed():
    student = Student()
    student.place(0)
    assert student.classroom_id == 0


def test_a_seventh_item_does_not_fit(capsys):
    student = Student(SIX[:5])
    assert student.add_item("f") is True
    assert student.add_item("g") is False
    assert student.backpack == SIX
    assert capsys.readouterr().out == "Backpack is full.\n"


def test_only_a_carried_item_can_be_removed(capsys):
    student = Student(["pencil"])
    assert student.remove_item("pencil") is True
    assert student.remove_item("pencil") is False
    assert capsys.readouterr().out == "Failed to remove item from backpack.\n"


def test_students_are_equal_in_the_same_room_with_the_same_backpack():
    assert Student(["a"], 1) == Student(["a"], 1)
    assert Student(["a"], 1) not in (Student(["a"], 2), Student([], 1), "a")


def test_a_student_describes_the_backpack():
    student = Student(["pencil", "apple"], 3)
    assert (str(Student()), str(student)) == ("Backpack: Empty", "Backpack: pencil, apple")
    assert eval(repr(student)) == student


def test_a_classroom_is_built_from_one_line():
    room = Classroom("2 PHY183 eraser L1 D3:keycard paper")
    assert (room.id, room.course, room.backpack) == (2, "PHY183", ["eraser", "paper"])
    assert (room.exits, room.locks) == ({"L": 1, "D": 3}, {"D": "keycard"})
    assert (Classroom().id, Classroom().course, Classroom().exits) == (0, "empty", {})


def test_items_come_and_go_in_a_classroom(capsys):
    room = Classroom()
    room.add_item("apple")
    assert room.backpack == ["apple"]
    assert room.remove_item("apple") is True
    assert room.remove_item("apple") is False
    assert capsys.readouterr().out == "Failure to find the item in the classroom.\n"


def test_room_zero_is_not_the_lack_of_an_exit():
    room = Classroom("1 ART110 U0")
    assert room.get_room("U") == 0
    assert room.get_room("U") is not False
    assert room.get_room("D") is room.get_room("sideways") is False
    game = Rush.from_text("1 ART110 L0\n0 MTH132 R1")
    assert game.student.classroom_id == 0
    assert game.move("R")
    assert game.move("L")
    assert game.student.classroom_id == 0


@pytest.mark.parametrize("other", ["2 A R2 x", "1 B R2 x", "1 A R3 x", "1 A R2", "1 A R2:key x"])
def test_classrooms_differ_by_any_part(other):
    assert Classroom("1 A R2 x") == Classroom("1 A x R2") != Classroom(other)


@pytest.mark.parametrize("line", ["0 empty", "7 Art U0:key R3 café", "1 A it's back\\slash"])
def test_the_repr_of_a_classroom_builds_an_equal_one(line):
    assert repr(Classroom(line)).startswith('Classroom("')
    assert eval(repr(Classroom(line))) == Classroom(line)


def test_a_classroom_describes_itself_in_words():
    assert str(Classroom("2 PHY183 eraser L1 D3:key")) == (
        "You are in PHY183. You see: eraser. You can go Left and Down (needs the key)."
    )
    assert dict(MAP) == {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


def test_a_missing_file_and_a_malformed_one_raise_different_errors(tmp_path):
    with pytest.raises(OSError):
        Rush(tmp_path / "absent.txt")
    (tmp_path / "bad.txt").write_text("1 A R2\n2\n")
    with pytest.raises(LevelError):
        Rush(tmp_path / "bad.txt")


def test_the_game_tells_its_story_and_shows_the_room_and_backpack():
    said = []
    game = Rush.from_text(SMALL, say=said.append)
    game.intro()
    game.print_help()
    game.search()
    game.backpack()
    assert "CSE231" in said[0]
    assert any("giveup" in line for line in said)
    assert said[-2:] == [str(game.classrooms[1]), "Backpack: Empty"]
    assert str(game) == str(game.classrooms[1])
    assert "3 rooms" in repr(game)


def test_items_move_between_room_and_student_and_never_appear_from_nowhere():
    said = []
    game = Rush.from_text(SMALL, say=said.append)
    game.pickup("pencil")
    game.pickup("eraser")
    game.drop("paper")
    assert (game.student.backpack, game.room.backpack) == (["pencil"], ["apple"])
    game.drop("pencil")
    assert (game.student.backpack, game.room.backpack) == ([], ["apple", "pencil"])
    assert said == [
        "Failure to find the item in the classroom.",
        "Failed to remove item from backpack.",
    ]


def test_an_item_picked_up_with_a_full_backpack_is_lost(capsys):
    game = Rush.from_text(SMALL)
    game.student.backpack = list(SIX)
    game.pickup("pencil")
    assert (game.student.backpack, game.room.backpack) == (SIX, ["apple"])
    assert capsys.readouterr().out == "Backpack is full.\n"


@pytest.mark.parametrize("way", ["U", "D", "X"])
def test_walls_and_doors_to_missing_rooms_lead_nowhere(way, capsys):
    game = Rush.from_text("1 A R2 D9\n2 CSE231 L1")
    game.move(way)
    assert game.student.classroom_id == 1
    assert "no way there" in capsys.readouterr().out


def test_a_lock_opens_only_while_its_key_is_carried_and_only_binds_its_own_side(capsys):
    game = Rush.from_text("1 A R2:keycard keycard\n2 CSE231 L1")
    assert not game.move("R")
    assert "keycard" in capsys.readouterr().out
    game.pickup("keycard")
    assert game.move("R")
    game.drop("keycard")
    assert game.move("L")
    assert not game.move("R")


@pytest.mark.parametrize(
    ("room", "items", "won", "drop"),
    [
        (3, "pencil paper cheatsheet eraser", True, ""),
        (2, "pencil paper cheatsheet eraser", False, ""),
        (3, "pencil paper cheatsheet", False, ""),
        (3, "pencil paper cheatsheet eraser apple", False, "drop the apple"),
        (3, "pencil paper cheatsheet eraser paper", False, "drop the spare paper"),
    ],
)
def test_the_exam_wants_exactly_the_four_things(room, items, won, drop, capsys):
    game = Rush.from_text(SMALL)
    game.student = Student(items.split(), room)
    assert game.win() is won
    said = capsys.readouterr().out
    assert drop in said if drop else not said


def test_commands_in_any_case_win_the_game(typing):
    game = Rush.from_text(SMALL)
    typing(*WIN)
    assert [game.prompt() for _ in WIN] == [True] * 5 + ["win"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        *[(line, "MTH132") for line in ("S", "search")],
        *[(line, "Backpack: Empty") for line in ("b", "BACKPACK")],
        *[(line, "Commands") for line in ("h", "Help")],
        *[(line, "Failed to remove") for line in ("DR apple", "drop apple")],
        *[(line, "no way") for line in ("U", "up", "d", "L", "left")],
        *[(line, "Unknown") for line in ("", "dance", "r now")],
        *[(line, "Name one item") for line in ("p", "drop a b")],
        ("RIGHT", "PHY183"),
    ],
)
def test_each_command_answers_and_play_goes_on(line, answer, typing, capsys):
    typing(line)
    assert Rush.from_text(SMALL).prompt() is True
    assert answer in capsys.readouterr().out


@pytest.mark.parametrize("lines", [["G"], ["GiveUp"], []])
def test_giving_up_or_the_end_of_input_stops_the_game(lines, typing):
    typing(*lines)
    assert Rush.from_text(SMALL).prompt() is False


def test_main_asks_until_a_file_opens_then_plays_it(tmp_path, typing, capsys):
    (tmp_path / "map.txt").write_text(SMALL)
    (tmp_path / "bad.txt").write_text("1 A R2\n2\n")
    names = [str(tmp_path / name) for name in ("absent.txt", "bad.txt", "", "a\0b", "map.txt")]
    typing("", *names, *WIN)
    main()
    said = capsys.readouterr().out
    assert all(text in said for text in ("absent.txt", "overslept", "Commands", "You win"))


@pytest.mark.parametrize("stop", [EOFError(), KeyboardInterrupt()])
@pytest.mark.parametrize("name", [None, "map.txt", "absent.txt"])
def test_main_ends_quietly(stop, name, tmp_path, typing, capsys):
    (tmp_path / "map.txt").write_text(SMALL)
    typing(stop)
    main(name and tmp_path / name)
    last = capsys.readouterr().out.splitlines()[-1]
    assert any(word in last for word in ("Goodbye", "give up", "absent.txt"))


def test_main_shows_the_warnings_of_a_file(tmp_path, typing, capsys):
    (tmp_path / "map.txt").write_text(SMALL.replace("R2", "R2 U9"))
    typing()
    main(tmp_path / "map.txt")
    assert "Warning: map.txt, line 2" in capsys.readouterr().out


def test_a_patched_print_hears_the_game_and_escapes_are_harmless(monkeypatch):
    heard = []
    game = Rush.from_text(SMALL)
    game.student.add_item("\x1b[2J")
    monkeypatch.setattr("builtins.print", heard.append)
    game.backpack()
    assert heard == ["Backpack: \\x1b[2J"]
