import argparse
import json
import random
from dataclasses import replace

import pytest

from app.commands.solve.rush import solve
from benchmarks.rush_reference import plain_search, random_campus, wander
from models.cancel import Cancelled
from models.play.record import Target
from models.rush import Rush
from models.rush.advice.coach import hint, target_for
from models.rush.advice.dead_end import last_winnable, why_unwinnable
from models.rush.advice.explorer import explore
from models.rush.advice.solver import actions_left, best_route
from models.rush.game import campus_of
from models.rush.rules.campus import Campus
from models.rush.rules.position import Position
from tests.models.rush.mornings import SMALL, SMALL_WIN, moves, played

ALL = "cheatsheet eraser paper pencil"
TAKE_ALL = "+cheatsheet +eraser +paper +pencil"
LOCKED = f"1 A R2:key key {ALL}\n2 CSE231 L1"


def test_the_best_route_wins_and_is_as_short_as_a_plain_search_finds():
    rng = random.Random(3)
    wins = 0
    for n in range(200):
        game = wander(random_campus(rng), rng, n % 20)
        position = game.position
        route = best_route(position)
        assert actions_left(position) == plain_search(position, len(game.campus) == 2)
        assert (why_unwinnable(position) is None) == (route is not None)
        for move in route or ():
            game.apply(move)
        assert game.over == (route is not None)
        wins += game.over
    assert 50 < wins < 190


@pytest.mark.parametrize(
    ("level", "script", "left"),
    [
        (SMALL, "", 6),
        (SMALL, SMALL_WIN, 0),
        (LOCKED, "", 7),
        (LOCKED, "+key -key", 7),
        (f"1 A R2:pencil {ALL}\n2 CSE231", "", 5),
        (f"1 CSE231 a b c e f g {ALL}", "+a +b +c +e +f +g", 10),
        (f"1 A R2 pencil {ALL}\n2 CSE231", "+pencil +pencil", 5),
        (f"1 A R2 D3:key key {ALL}\n2 B D3\n3 CSE231", "", 6),
        (f"1 A R2 D3:key key {ALL}\n2 B D3\n3 CSE231", "+key", 6),
    ],
)
def test_known_answers(level, script, left):
    assert actions_left(played(level, script).position) == left


def test_a_search_can_be_cancelled():
    def stop():
        raise Cancelled

    with pytest.raises(Cancelled):
        best_route(played(SMALL).position, stop)


@pytest.mark.parametrize(
    ("level", "script", "reason"),
    [
        (f"1 A {ALL}", "", "There is no CSE231 room"),
        ("1 CSE231 paper pencil", "", "lacks the cheatsheet and eraser"),
        (f"1 CSE231 a b c e f g {ALL}", "+a +b +c +e +f +g +paper", "lost the paper"),
        (f"1 A {ALL}\n2 CSE231", "", "No way leads from A to CSE231"),
        (f"1 A R2 {ALL}\n2 CSE231", "+paper +pencil +eraser R", "CSE231 to the cheatsheet"),
        (f"1 A R2:key {ALL}\n2 CSE231", "", "without the key. The key is not on this map"),
        (LOCKED, "+key R -key L", "without the key. The key is out of reach"),
        ("1 A R2 L3 paper eraser\n2 CSE231 pencil\n3 CSE231 cheatsheet", "", "one-way doors"),
    ],
)
def test_a_lost_morning_says_why(level, script, reason):
    assert reason in why_unwinnable(played(level, script).position)


def test_the_last_winnable_position_is_just_before_the_mistake():
    assert last_winnable(played(LOCKED, "+key R -key L +paper +pencil").history()) == 3
    assert last_winnable(played(LOCKED, "+key").history()) == 1
    assert last_winnable(played("1 CSE231 paper", "+paper").history()) is None


def test_the_explorer_tries_the_nearest_door_and_pays_for_the_key_it_took():
    level = f"1 A U2 R3 {ALL}\n2 B D1 key\n3 CSE231 L1"
    assert explore(played(level).position) == (moves(f"{TAKE_ALL} U +key D R -key"), True)
    assert target_for(played(level, "", "explore").start) == Target(9)
    assert target_for(played(level).start) == Target(5)


def test_the_explorer_goes_back_for_an_item_once_it_has_seen_its_lock():
    level = f"1 A R2 badge {ALL}\n2 B L1 R3:badge\n3 CSE231"
    assert explore(played(level).position)[0] == moves(f"{TAKE_ALL} R L +badge R R -badge")


def test_a_stranded_explorer_starts_again_and_a_hopeless_map_has_no_mark():
    assert target_for(played(f"1 A U2 R3 {ALL}\n2 B\n3 CSE231", "", "explore").start) == Target(10)
    assert target_for(played("1 CSE231", "", "explore").start) == Target(None)


def test_an_explore_hint_never_loses_an_item():
    game = played(f"1 CSE231 a b c e f g {ALL}", "+a +b +c +e +f +g", "explore")
    for _ in range(10):
        game.apply(hint(game.history()).move)
    assert game.over


def test_an_explore_hint_is_the_same_for_unseen_rooms_that_give_the_same_glimpse():
    rng = random.Random(8)
    for _ in range(300):
        position = replace(wander(random_campus(rng, 9), rng, 6).position, exploring=True)
        other = {
            n: room if n in position.visited else room._replace(items=("paper",) * len(room.items))
            for n, room in position.campus.items()
        }
        assert hint([position]) == hint([replace(position, campus=Campus(other))])


def test_the_explorer_always_stops_and_never_beats_par():
    rng = random.Random(9)
    for _ in range(300):
        opening = Position.opening(random_campus(rng, 9))
        route, won = explore(opening)
        assert not won or len(route) >= actions_left(opening)


def test_the_printed_commands_win_the_text_game(typing, capsys):
    assert solve(campus_of(LOCKED), argparse.Namespace(json=False)) == 0
    commands = capsys.readouterr().out.splitlines()
    typing(*commands)
    game = Rush.from_text(LOCKED)
    assert [game.prompt() for _ in commands] == [True] * 6 + ["win"]


def test_the_json_answer_has_par_or_a_reason(capsys):
    assert solve(campus_of(SMALL), argparse.Namespace(json=True)) == 0
    assert json.loads(capsys.readouterr().out) == {
        "solvable": True,
        "par": 6,
        "commands": ["P pencil", "R", "P eraser", "P paper", "D", "P cheatsheet"],
    }
    assert solve(campus_of(f"1 A {ALL}"), argparse.Namespace(json=True)) == 1
    answer = json.loads(capsys.readouterr().out)
    assert answer == {"solvable": False, "reason": "There is no CSE231 room on this map."}
