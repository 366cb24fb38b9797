import argparse
import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from app.commands.solve.rush import solve
from benchmarks.rush_reference import wander
from benchmarks.rush_twists_reference import plain_search, random_school
from models.difficulty import Difficulty
from models.files.document import Document
from models.files.errors import LevelError
from models.play.game import IllegalMove
from models.play.record import Target
from models.rush import Rush, level_file
from models.rush.advice import twisted_search
from models.rush.advice.coach import target_for
from models.rush.advice.dead_end import dead_end_of, why_unwinnable
from models.rush.advice.errand_runner import is_deep, runners_count
from models.rush.advice.solver import actions_left, best_route
from models.rush.game import campus_of
from models.rush.generator import twisted
from models.rush.rules.campus import Campus
from models.rush.rules.moves import Go
from models.rush.rules.position import Position
from tests.models.rush.mornings import played

SAMPLES = Path(__file__).parents[2] / "fixtures/inputs/twists"
ALL = "pencil eraser paper cheatsheet"
HALL = f"1 A R2 {ALL}\n2 B L1 R3\n3 C L2 R4\n4 D L3 R5\n5 CSE231 L4\n"
SQUARE = f"1 A R2 D3 {ALL}\n2 B L1 D4\n3 C U1 R4\n4 CSE231 U2 L3\n"


def monitor(game):
    return game.position.twist_state.monitor


def test_the_monitor_steps_after_every_second_move_and_not_for_a_pick_up():
    script, rooms = "", []
    for move in "R", "L", "+paper", "-paper", "R", "L":
        script += f" {move}"
        rooms.append(monitor(played(HALL + "monitor 5", script)))
    assert rooms == [5, 4, 4, 4, 4, 3]


def test_of_equal_ways_he_takes_the_first_of_up_down_left_and_right():
    assert monitor(played(SQUARE + "monitor 4", "R L")) == 2
    assert monitor(played(SQUARE.replace("U2 L3", "L3 D2") + "monitor 4", "D U")) == 2


def test_he_has_every_key_ignores_wet_floors_and_trips_no_switch():
    game = played(HALL.replace("L4", "L4:key") + "monitor 5\nwet 4\nswitch 4\nopen 1 2", "R L")
    assert game.position.twist_state == (4, False, False, frozenset())


def test_behind_a_shut_gate_he_stays_and_the_count_goes_on():
    game = played(HALL + "monitor 5\nshut 4 5", "R L R")
    assert game.position.twist_state[:2] == (5, True)


def test_a_switch_flips_the_gates_before_he_steps():
    assert monitor(played(HALL + "monitor 5\nshut 4 5\nswitch 1", "R L")) == 4
    assert monitor(played(HALL + "monitor 5\nopen 4 5\nswitch 1", "R L")) == 5


@pytest.mark.parametrize(
    ("twists", "script", "way", "reason"),
    [
        ("monitor 2", "", "R", "is in that room"),
        ("monitor 4", "R", "R", "catch you"),
        ("shut 1 2\nswitch 1", "", "R", "gate is shut"),
        ("open 2 1\nswitch 2", "R", "L", "gate is shut"),
        ("wet 1", "R", "L", "mopped"),
    ],
)
def test_a_refused_move_gives_its_reason_and_changes_nothing(twists, script, way, reason):
    game = played(HALL + twists, script)
    before = game.position
    with pytest.raises(IllegalMove, match=reason):
        game.apply(Go(way))
    assert (game.position, game.actions) == (before, len(script.split()))


def test_undo_puts_every_twist_back():
    game = played(HALL + "monitor 5\nwet 1\nswitch 2\nshut 2 3", "R")
    game.take_back()
    assert game.position.twist_state == (5, False, False, frozenset())


def by_the_book(campus, room, state, way):
    """One move of a student with every key, written from the rules alone."""
    twists, (chaser, due, flipped, mopped) = campus.twists, state

    def exits(origin):
        shut = [{g.low, g.high} for g in twists.gates if g.starts_open == flipped]
        doors = sorted(campus[origin].doors, key=lambda door: "UDLR".index(door.direction))
        return {door.direction: door.to for door in doors if {origin, door.to} not in shut}

    def distance(origin):
        near = {origin}
        for count in range(len(campus)):
            if to in near:
                return count
            near |= {other for each in near for other in exits(each).values()}
        return float("inf")

    if (to := exits(room).get(way)) is None or to == chaser or to in mopped:
        return None
    flipped ^= to in twists.switches
    if due and distance(chaser) < float("inf"):
        chaser = min(exits(chaser).values(), key=distance)
    after = (chaser, chaser is not None and not due, flipped, mopped | ({room} & twists.wet))
    return None if chaser == to else (to, after)


def test_the_monitors_drawn_way_is_the_one_that_he_takes():
    rng, stepped = random.Random(2), 0
    for _ in range(60):
        position = Position.opening(campus := random_school(rng))
        position = replace(position, backpack=("key",))
        for way in rng.choices("UDLR", k=20):
            if expected := by_the_book(campus, position.room, position.twist_state, way):
                stride = position.preview(way)
                drawn = position.monitors_way(stride)
                if drawn and position.twist_state.monitor_due:
                    assert (drawn[1], drawn[-1]) == (expected[1][0], expected[0])
                    stepped += 1
                position = replace(position, room=expected[0], twist_state=stride.after)
    assert stepped > 30


def test_random_walks_follow_the_rules_as_written():
    rng, refused = random.Random(1), 0
    for _ in range(60):
        rush = Rush.from_campus(campus := random_school(rng), say=lambda _: None)
        rush.student.backpack = ["key"]
        for way in rng.choices("UDLR", k=40):
            before = rush.room.id, rush.twist_state
            expected = by_the_book(campus, *before, way)
            assert rush.move(way) == bool(expected)
            assert (rush.room.id, rush.twist_state) == (expected or before)
            refused += not expected
    assert 0 < refused < 60 * 40


def test_par_equals_a_plain_search_from_the_start_and_from_mid_game():
    rng, won = random.Random(2), 0
    for _ in range(40):
        campus = random_school(rng, 6, 11)
        assert campus_of(level_file.write(campus)) == campus
        for game in wander(campus, rng, 0), wander(campus, rng, 6):
            route, fewest = best_route(game.position), plain_search(game.position)
            assert (None if route is None else len(route)) == fewest
            for move in route or ():
                game.apply(move)
            assert game.over == (route is not None)
            won += game.over
    assert won > 20


@pytest.mark.parametrize(
    ("name", "par", "runner"),
    [("monitor", 13, 17), ("switch", 16, 18), ("wet-and-switch", 14, 18), ("all-three", 14, 20)],
)
def test_the_sample_maps_have_their_known_answers(name, par, runner):
    campus = level_file.parse(Document.read(SAMPLES / f"{name}.txt")).level
    assert (actions_left(Position.opening(campus)), runners_count(campus)) == (par, runner)
    assert is_deep(campus, par) and not is_deep(campus, runner)


def test_the_errand_runner_meets_par_on_plain_maps():
    rng = random.Random(3)
    for _ in range(40):
        campus = Campus(random_school(rng).rooms)
        assert runners_count(campus) == actions_left(Position.opening(campus))


@pytest.mark.parametrize(
    ("twists", "script", "reason", "last_chance"),
    [
        ("monitor 2", "", "cornered", None),
        ("monitor 5", "", "The hall monitor cuts off", None),
        ("wet 2", "+paper R L", "cornered", 1),
        ("wet 1", "+paper R", "wet floor a second time", 1),
        ("open 1 2\nswitch 5 2\nshut 2 3\nopen 3 4\nwet 5", "", "The gates cut off", None),
    ],
)
def test_a_dead_end_names_the_twist_that_makes_it(twists, script, reason, last_chance):
    game = played(HALL + twists, script)
    assert reason in why_unwinnable(game.position)
    assert dead_end_of(game.history()).last_chance == last_chance


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("monitor 9", 6, "room 9"),
        ("monitor 1", 6, "same room as the student"),
        ("monitor 3\nmonitor 4", 7, "monitor"),
        ("open 1 3", 6, "no exit"),
        ("open 1 2\nshut 2 1", 7, "gate"),
        ("wet two", 6, "two"),
        ("open 1", 6, "two rooms"),
    ],
)
def test_a_faulty_line_gets_its_number_and_cause(lines, line, cause):
    with pytest.raises(LevelError) as refusal:
        campus_of(HALL + lines)
    problem = refusal.value.problems[0]
    assert problem.line == line and cause in problem.cause


def test_a_map_beyond_the_limits_says_so_and_can_be_played(monkeypatch, capsys):
    monkeypatch.setattr(twisted_search, "MOST_BYTES", 0)
    game = played(HALL + "wet 2", "+pencil +eraser +paper +cheatsheet R R R")
    assert target_for(game.start) == Target(None, proven=False)
    assert why_unwinnable(game.position) is None
    assert solve(game.campus, argparse.Namespace(json=True)) == 1
    answer = json.loads(capsys.readouterr().out)
    assert answer["proven"] is False and "too hard" in answer["reason"]
    game.apply(Go("R"))
    assert game.result(Target(None, proven=False)).won


def test_the_text_game_tells_of_the_twists(typing, capsys):
    typing("R", "R")
    game = Rush.from_text(HALL + "monitor 4\nwet 3")
    game.prompt(), game.prompt()
    said = capsys.readouterr().out
    assert "steps after your next move" in said and "Right: a wet floor" in said
    assert "catch you" in said and game.room.id == 2


@pytest.mark.parametrize("difficulty", Difficulty)
def test_generated_maps_can_be_won_and_are_deep_from_hard_up(difficulty):
    for seed in range(3):
        campus = twisted.generate(difficulty, seed)
        par = plain_search(Position.opening(campus))
        assert campus.twists and par > actions_left(Position.opening(Campus(campus.rooms)))
        assert campus == campus_of(level_file.write(twisted.generate(difficulty, seed)))
        if difficulty in (Difficulty.HARD, Difficulty.EXPERT):
            assert runners_count(campus) != par
