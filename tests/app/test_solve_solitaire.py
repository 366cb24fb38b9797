import json

import pytest

from app.commands.run import run_command
from tests.controllers.journeys import INPUTS

ADDRESS = "https://puzz.link/p?battleship/3/3/1112013n/2/11g/21o"


@pytest.fixture
def recess(capsys, monkeypatch):
    monkeypatch.setattr("app.commands.run.make_streams_safe", lambda: None)
    return lambda *words: (run_command(list(map(str, words))), *capsys.readouterr())


def test_an_address_is_solved_without_being_a_file(recess):
    status, out, _ = recess("solve", "solitaire", ADDRESS, "--json")
    answer = {"solvable": True, "unique": True, "grade": "easy", "grid": ["<>.", "...", "..S"]}
    assert (status, json.loads(out)) == (0, answer)
    assert recess("solve", "solitaire", ADDRESS)[1] == "<>.\n...\n..S\n"


@pytest.mark.parametrize(
    ("text", "status", "remark"),
    [
        ("Solitaire, ships 1 1;1 0 1;1 ???;0 ???;1 ???", 0, "several solutions"),
        ("Solitaire, ships 1 1;1 1;1 ??;1 ??", 1, "no solution"),
    ],
)
def test_solve_and_check_say_when_there_is_not_just_one_solution(
    recess, tmp_path, text, status, remark
):
    file = tmp_path / "puzzle.txt"
    file.write_text(text.replace(";", "\n"))
    found, out, _ = recess("solve", "solitaire", file, "--json")
    answer = json.loads(out)
    assert (found, answer["solvable"], answer["unique"], answer["grade"]) == (
        status,
        not status,
        False,
        None,
    )
    assert recess("solve", "solitaire", file)[2].count(remark) == 1
    assert remark in recess("check", "solitaire", file)[2]


def test_what_is_generated_has_its_size_and_grade(recess, tmp_path):
    file = tmp_path / "puzzle.txt"
    file.write_text(recess("generate", "solitaire", "--level", "hard", "--size", 6, "--seed", 3)[1])
    answer = json.loads(recess("solve", "solitaire", file, "--json")[1])
    assert (answer["grade"], len(answer["grid"])) == ("hard", 6)
    assert recess("generate", "rush", "--size", 6)[0] == 2


def test_another_games_file_is_named_as_such(recess):
    assert "is a Rush map" in recess("solve", "solitaire", INPUTS / "rush/clean.txt")[2]
    assert (
        "is a Solitaire" in recess("check", "battleship", INPUTS / "solitaire/same/toronto.txt")[2]
    )
