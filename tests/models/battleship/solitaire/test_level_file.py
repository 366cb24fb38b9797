from random import Random

import pytest

from models.battleship.rules import Cell
from models.battleship.solitaire.advice.solver import solutions
from models.battleship.solitaire.level_file import parse, read, resemblance, write
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import FLEETS, drawn
from models.files.document import Document
from models.files.errors import LevelError
from tests.models.battleship.solitaire.brute_force import puzzle_of, random_puzzle

CLEAN = "Solitaire, ships 2 1\n  1 1 1\n2 < ? ?\n0 ? ? ?\n1 ? ? ?\n"
BIMARU = "ROW\t2\t3\t2\t2\t3\t0\t1\t3\t2\t2\nCOLUMN\t6\t0\t1\t0\t2\t1\t3\t1\t2\t4\n"
LINK = "https://puzz.link/p?battleship/"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "201\n111\n11\n<00\n000\n000",
        "201\r\n111\r\n11000\r\n<00\r\n000\r\n000\r\n\r\n",
        f"{LINK}3/3/1112013n/2/11g/21o",
        f"Try this one: <{LINK}3/3/1112013n/2/11g/12o>.",
        "http://pzv.jp/p.html?battleship/v:/3/3/1112013z/2/11g/21o/",
        "# From class\nMonday's puzzle\n\nSOLITAIRE ships 1, 2\n1 1 1\n2 <??\n\n0 ???\n1 ???",
        '"Solitaire, ships 2 1",,,\n,1,1,1\n2,<,?,?\n0,?,?,?\n1,?,?,?\n,,,\n',
        "\ufeffSolitaire, ships 2 1\n\t1\t1\t1\n２\t<\t?\t？\n0\t?\t?\t?\n1\u00a0? ? ?",
    ],
)
def test_every_form_gives_the_same_puzzle(text):
    document = Document.from_text(text)
    reading = parse(document)
    assert (write(reading.level), reading.warnings) == (CLEAN, ())
    assert resemblance(document) == 1


def test_bimaru_has_the_large_fleet_and_letters_for_marks():
    hints = "".join(f"HINT\t{n}\t{9 - n}\t{mark}\n" for n, mark in enumerate("WCMTBLR"))
    puzzle = read(Document.from_text(f"{BIMARU}7\n{hints}"))
    assert (puzzle.rows[:2], puzzle.columns[:2], puzzle.fleet) == ((2, 3), (6, 0), FLEETS[10])
    assert puzzle.givens == {Cell(n, 9 - n): mark for n, mark in enumerate(".SM^v<>")}


def test_an_address_may_hide_counts():
    puzzle = puzzle_of(f"{LINK}6/6/g12h2g30g3gk0r3w//c")
    [ships] = solutions(Chart.opening(puzzle))
    assert puzzle.columns == (None, 1, 2, None, None, 2)
    assert " ".join(drawn(puzzle.grid, ships)) == "..^... S.v..S ...... <>.... ...<M> S....."


def test_what_is_written_reads_back():
    for seed in range(50):
        puzzle = random_puzzle(Random(seed))
        assert read(Document.from_text(write(puzzle))) == puzzle


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Solitaire, ships 1 1;1 0 1;1 ???;0 ???;1 ???", "several solutions"),
        ("Solitaire, ships 1 1;1 1;1 ??;1 ??", "no solution."),
        ("Solitaire, ships 2;1 1;1 ??;0 ??", "do not add up"),
    ],
)
def test_a_puzzle_without_just_one_solution_is_read_with_a_warning(text, warning):
    [problem] = parse(Document.from_text(text.replace(";", "\n"))).warnings
    assert warning in problem.cause


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Solitaire, ships 2 1;1 1 1;2 <??;0 ??", 4, "has 2 cells, and the grid is 3 wide"),
        ("Solitaire, ships 2 1;1 1 1;2 <?X", 3, "“X” is not one of the marks"),
        ("Solitaire, ships 2 one;1 1 1", 1, "“one” is not a number"),
        ("Solitaire, ships;1 1 1", 1, "from 1 to 40 ships"),
        ("Solitaire, ships 0;1 1 1", 1, "from 1 to 20 cells long"),
        ("Solitaire, ships 2 1;1 1 1", 2, "ends here"),
        ("Solitaire, ships 1;" + "0 " * 21, 2, "from 1 to 20 cells"),
        ("Solitaire, ships 1;1" + ";0 ?" * 5000, 23, "from 1 to 20 cells"),
        ("201;111;11;<00;000", 5, "ends here"),
        ("201;111;11;<00;000;000;000", 7, "after the end"),
        (BIMARU + "1;HINT 10 0 T", 4, "off the grid"),
        (BIMARU + "2;HINT 0 0 T;HINT 0 0 W", 5, "already given"),
        (BIMARU + "1;HINT 0 0", 4, "HINT 0 0 T"),
        ("ROW 1 2;COLUMN 1 2;0", 1, "ten counts"),
        (f"{LINK}900/900/zzz//c", 1, "from 1 to 20 cells"),
        (f"{LINK}3/3/1112013n", 1, "cut short"),
        (f"{LINK}3/3/1112013//c", 1, "fewer clues"),
        (f"{LINK}3/3/1112013n1//c", 1, "more clues"),
        (f"{LINK}3/3/1112017n//c", 1, "A1 is no part of a straight ship"),
        (f"{LINK}3/3/1112013n//p", 1, "not a fleet of straight ships"),
        (f"{LINK}3/3/1112013n/1/22u", 1, "not a straight ship"),
        (f"{LINK}3/3/1112013n/3/11g", 1, "as many ships"),
        ("#;" * 3000, 2001, "far too long"),
        ("Dear diary", None, "not a Solitaire puzzle"),
    ],
)
def test_bad_input_gets_its_line_and_cause(text, line, cause):
    with pytest.raises(LevelError) as refusal:
        puzzle_of(text)
    [problem] = refusal.value.problems
    assert problem.line == line
    assert cause in problem.cause


def test_a_guessed_encoding_is_passed_on_with_the_puzzle_or_with_its_fault(tmp_path):
    file = tmp_path / "old.txt"
    text = "# Énigme préparée pour les élèves\nSolitaire, ships 1\n1 0\n1 ??\n"
    file.write_bytes(text.encode("cp1252"))
    [warning] = parse(Document.read(file)).warnings
    assert "not UTF-8" in warning.cause
    file.write_bytes(text.replace("??", "?é").encode("cp1252"))
    with pytest.raises(LevelError, match=r"(?s)line 4.*not UTF-8"):
        parse(Document.read(file))
