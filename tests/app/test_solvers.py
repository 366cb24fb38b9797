import csv
import json
import re
from functools import cache
from io import StringIO
from pathlib import Path

import pytest

from app.cli import main
from models.backpack import assignment as backpack
from models.battleship.solitaire import assignment as solitaire
from models.cancel import never_cancel
from models.classroom.host.solver_host import plain
from models.classroom.solvers import Exercise, judge, ranks
from models.rush.marking import assignment as rush
from tests.app.test_league import folder_of, league, rows

PAGE = (Path(__file__).parents[2] / "docs/teachers.md").read_text("utf-8")
GAMES = {
    "rush": (rush.ASSIGNMENT, rush.RushLevel),
    "backpack": (backpack.ASSIGNMENT, backpack.BackpackLevel),
    "solitaire": (solitaire.ASSIGNMENT, solitaire.SolitaireLevel),
}
MANUAL = dict(zip(GAMES, re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL), strict=True))

MAP = "1 MTH132 R2:key key pencil paper\n2 CSE231 L1 eraser cheatsheet\n"
ROUTE = ["P key", "P pencil", "pickup paper", "right", "P eraser", "P cheatsheet", "DR key"]
LIST = "name,weight,value,capacity\nAna,,,5\nBen,,,2\nAxe,3,50,\nBow,2,40,\nCup,2,5,\nGem,4,1,\n"
SHAPES = """name,weight,value,capacity,required,twist,shape
Pedlar,,,8,,,XX./XXX/XXX
Horseshoe,5,85,,no,,X.X/XXX
Boot,4,45,,no,,X./X./XX
Scroll,2,30,,no,,XX
"""
PUZZLE = "Solitaire, ships 2 1\n  1 1 1\n2 < ? ?\n0 ? ? ?\n1 ? ? ?\n"


@cache
def exercise(game, text):
    return Exercise("", text, GAMES[game][0].best(text, never_cancel))


def attempt(game, text, answer):
    return judge(GAMES[game][0], exercise(game, text), plain(answer))


def by_the_manual(game, text):
    exec(MANUAL[game], names := {})
    return attempt(game, text, names["solve"](GAMES[game][1](text)))


@pytest.mark.parametrize("game", GAMES)
def test_the_manuals_solver_has_ten_lines_and_solves_the_leagues_levels_best(game):
    assert len(MANUAL[game].splitlines()) <= 10
    levels = list(GAMES[game][0].fresh_levels(5))
    assert len(set(levels)) == 12
    assert levels[0] != next(iter(GAMES[game][0].fresh_levels(6)))
    assert all(by_the_manual(game, text).best for text in levels)


def test_the_search_of_a_map_with_twists_finds_par():
    maps = sorted((Path(__file__).parents[2] / "assets/rush").glob("*.txt"))
    twisted = [t for f in maps if rush.RushLevel(t := f.read_text("utf-8")).rooms.twists]
    assert len(twisted) > 5
    assert all(by_the_manual("rush", text).best for text in twisted)


@pytest.mark.parametrize(
    ("game", "text", "answer", "verdict"),
    [
        ("rush", MAP, ROUTE, "best"),
        ("rush", MAP, [*ROUTE[:4], "L", "R", *ROUTE[4:]], "solved"),
        ("rush", MAP, ["P pencil", "R"], "step 2 is not legal: That door is locked"),
        ("rush", MAP, ROUTE[:-1], "the route ends before"),
        ("rush", MAP, ["jump"], "'jump' makes no sense"),
        ("backpack", LIST, [[0, "Bow"], [2]], "best"),
        ("backpack", LIST, [0, 1], "solved"),
        ("backpack", LIST, [], "lost"),
        ("backpack", LIST, [0, 3], "step 2 is not legal: OVER CAPACITY"),
        ("backpack", LIST, [[1], [1]], "it packs Bow twice"),
        ("backpack", LIST, [-1], "there is no item -1"),
        ("backpack", LIST, [[], [], [1]], "only 2 packs"),
        ("backpack", LIST, 95, "95 makes no sense"),
        ("backpack", SHAPES, [0], "0 makes no sense"),
        ("backpack", SHAPES, [(2, [(0, 1), (0, 2)])], "Scroll cannot lie on"),
        ("backpack", SHAPES, [[(2, [(0, 0), (0, 1)])]], "lost"),
        ("solitaire", PUZZLE, ["<>.", "...", "..S"], "best"),
        ("solitaire", PUZZLE, [[(0, 0), (0, 1)], [(2, 2)]], "best"),
        ("solitaire", PUZZLE, [(0, 0), (0, 1), (1, 2)], "step 2 is not legal: A2 and B3 touch"),
        ("solitaire", PUZZLE, [(0, 0), (0, 1), (2, 2), (9, 9)], "off the grid"),
        ("solitaire", PUZZLE, ["<>.", "...", "S.S"], "step 2 is not legal"),
        ("solitaire", PUZZLE, [(0, 1), (2, 2)], "leaves out the ship that is given at A1"),
    ],
)
def test_an_answer_is_played_by_the_real_rules(game, text, answer, verdict):
    found = attempt(game, text, answer)
    said = "best" if found.best else "solved" if found.solved else str(found.fault or "lost")
    assert verdict in said


def test_trying_every_place_solves_a_level_with_shapes():
    level = backpack.BackpackLevel(SHAPES)
    horseshoe, _, scroll = level.items
    pairs = ((a, b) for a in level.places(horseshoe) for b in level.places(scroll) if not a & b)
    assert attempt("backpack", SHAPES, [zip((horseshoe, scroll), next(pairs), strict=True)]).best


def test_more_levels_solved_outrank_more_solved_best():
    assert ranks([(3, 3), (4, 0), (3, 3), (3, 1), (0, 0)]) == [2, 1, 2, 4, 5]
    assert ranks([(0, 0), (0, 0)]) == [2, 2]


@pytest.mark.parametrize("game", GAMES)
def test_a_league_runs_each_puzzles_solver_confined(tmp_path, game):
    levels = folder_of(
        tmp_path / "levels", {"one.txt": {"rush": MAP, "solitaire": PUZZLE}.get(game, LIST)}
    )
    spy = f"def solve(level): open({str(levels / 'one.txt')!r})"
    folder = folder_of(tmp_path / "class", {"ana.py": MANUAL[game], "ben.py": spy})
    found = rows(folder, f"--game {game} --levels {levels}")
    assert [(each["rank"], each["solved"]) for each in found.values()] == [(1, 1), (2, 0)]
    assert "level one.txt: ben.py, line 1: it may not read" in found["ben.py"]["fault"]


def test_a_class_of_solvers_is_ranked_on_fresh_levels(tmp_path):
    greedy = (
        "def solve(level):\n    room = level.capacity\n"
        "    for item in sorted(level.items, key=lambda item: -item.value / item.weight):\n"
        "        if item.weight <= room:\n            room -= item.weight\n            yield item"
    )
    solvers = {
        "dynamic.py": MANUAL["backpack"],
        "greedy.py": greedy,
        "hangs.py": MANUAL["backpack"].replace(
            "    best = {", "    while len(level.items) == 6: pass\n    best = {"
        ),
        "borrows.py": "from models.backpack.advice.solver import solve as ours\ndef solve(x): ours",
        "bot.py": "def aim(shots): pass",
    }
    text = league(folder_of(tmp_path, solvers), "--game backpack --seed 3 --move-limit 0.7 --csv")
    found = {row["name"]: row for row in csv.DictReader(StringIO(text))}
    assert list(found) == ["dynamic.py", "greedy.py", "hangs.py", "borrows.py", "bot.py"]
    assert [found["dynamic.py"][key] for key in ("solved", "best", "seed")] == ["12", "12", "3"]
    assert (found["greedy.py"]["solved"], int(found["greedy.py"]["best"]) <= 1) == ("12", True)
    assert "level 2: hangs.py, line 2: it took longer" in found["hangs.py"]["fault"]
    assert "--student hangs.py --seed 3 --level 2" in found["hangs.py"]["watch"]
    assert (found["borrows.py"]["uses"], found["greedy.py"]["uses"]) == ("solver", "")
    assert "returned None" in found["borrows.py"]["fault"]
    assert "no `def solve(level):`" in found["bot.py"]["fault"]


def test_a_level_with_no_solution_is_left_out(tmp_path, capsys):
    levels = folder_of(tmp_path / "levels", {"a.txt": MAP, "b.txt": MAP.replace(" eraser", "")})
    folder = folder_of(tmp_path / "class", {"ana.py": MANUAL["rush"]})
    assert json.loads(league(folder, f"--game rush --levels {levels} --json"))["levels"] == [
        "a.txt"
    ]
    assert "b.txt is left out" in capsys.readouterr().err


@pytest.mark.parametrize(
    "words",
    [
        "league . --levels x",
        "league . --game rush --games 3",
        "rush --level 2",
        "rush --watch x.py",
    ],
)
def test_options_that_do_not_go_together_are_bad_usage(words):
    with pytest.raises(SystemExit, match="2"):
        main(words.split())
