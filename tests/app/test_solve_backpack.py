import argparse
import json
from itertools import count

from app.commands.solve.backpack import solve
from benchmarks.backpack_cases import Family
from tests.models.backpack.levels import level_of, read_level


def run(level, capsys, *, as_json, time_limit=10):
    status = solve(level, argparse.Namespace(json=as_json, time_limit=time_limit))
    return status, capsys.readouterr().out


def test_the_json_names_each_packs_items(capsys):
    assert run(level_of([20, 3], (19, 300), (3, 54), (9, 1)), capsys, as_json=True) == (
        0,
        '{"solvable": true, "value": 354, "optimal": true, "packs": ['
        '{"name": "Pack 1", "capacity": 20.0, "items": ["Item 1"]}, '
        '{"name": "Pack 2", "capacity": 3.0, "items": ["Item 2"]}]}\n',
    )


def test_no_solution_exits_with_1_and_a_reason(capsys):
    level = level_of([2], (3, 1, True))
    status, out = run(level, capsys, as_json=True)
    assert (status, json.loads(out)["solvable"]) == (1, False)
    assert run(level, capsys, as_json=False) == (1, json.loads(out)["reason"] + "\n")


def test_an_unproven_answer_says_so(capsys, monkeypatch):
    monkeypatch.setattr("models.backpack.advice.solver.monotonic", count().__next__)
    level = Family(40, 4, "close", "tight").level(1)
    answer = json.loads(run(level, capsys, as_json=True, time_limit=0)[1])
    assert answer["optimal"] is False
    assert answer["bound"] > answer["value"]
    assert "best found" in run(level, capsys, as_json=False, time_limit=0)[1]


def test_the_packing_list_keeps_names_as_text_and_shows_what_is_left(capsys):
    level = level_of([2], (1, 2.5), (3, 1))
    odd = level.items[0]._replace(name="[red]Tent[/] :smile: \x1b[2J")
    _, out = run(level._replace(items=(odd, level.items[1])), capsys, as_json=False)
    assert "[red]Tent[/] :smile: \\x1b[2J" in out
    assert out.index("1 of 2 kg") < out.index("Left behind") < out.index("Item 2")
    assert "Value carried: 2.5. That is the best there is." in out


def test_a_list_without_values_has_no_best_packing(capsys):
    _, out = run(level_of([2], (1, 0), (3, 0)), capsys, as_json=False)
    assert "Nothing that fits is worth" in out and "best" not in out


def test_with_shapes_the_json_gives_each_items_cells_and_the_list_a_picture(capsys):
    level = read_level(
        "name,value,capacity,shape\nAnn,,6,XX./XXX/..X\nPipe,25,,X./XX\nBar,9,,XXXX\nPin,5,,XX"
    )
    level = level._replace(items=(level.items[0]._replace(required=True), *level.items[1:]))
    [pack] = json.loads(run(level, capsys, as_json=True)[1])["packs"]
    cells = dict(zip(pack["items"], pack["cells"], strict=True))
    assert [len(cells["Pipe"]), len(cells["Pin"])] == [3, 2]
    assert len({*map(tuple, cells["Pipe"] + cells["Pin"])} & level.travellers[0].shape.squares) == 5
    out = run(level, capsys, as_json=False)[1]
    picture = [line[2::2] for line in out.splitlines()[-4:-1]]
    assert "A Pipe (required)" in out and "C Pin" in out
    assert [picture[row][col] for row, col in cells["Pipe"] + cells["Pin"]] == [*"AAACC"]
