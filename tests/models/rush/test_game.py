import random

import pytest

from benchmarks.rush_reference import random_campus, wander
from models.play.game import IllegalMove
from models.play.play import Play
from models.play.record import Aid, Move, Result, Target
from models.rush.game import RushGame
from models.rush.rules import scoring
from models.rush.rules.moves import Drop, Go, Take
from tests.models.rush.mornings import SMALL, SMALL_WIN, moves, played

SQUARE = "1 A R2 D3:key key\n2 B L1 D4\n3 C U1 R4\n4 CSE231 U2 L3"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Go("U"), "no door"),
        (Go("D"), "need the key"),
        (Take("pencil"), "no pencil here"),
        (Drop("key"), "no key to drop"),
        (Move(), "not a move"),
    ],
)
def test_an_impossible_move_gives_a_reason_and_changes_nothing(move, reason):
    game = played(SQUARE)
    before = game.position
    with pytest.raises(IllegalMove, match=reason):
        game.apply(move)
    assert (game.position, game.actions) == (before, 0)


def test_taking_with_a_full_backpack_loses_the_item_until_undone():
    game = played("1 CSE231 a b c e f g pencil h", "+a +b +c +e +f +g")
    assert game.position.full
    game.apply(Take("pencil"))
    assert "pencil" not in game.position.backpack + game.position.here.items
    game.take_back()
    assert game.position.here.items == ("pencil", "h")


def test_undo_retraces_every_position_exactly():
    rng = random.Random(5)
    for _ in range(60):
        game = wander(random_campus(rng), rng, 20)
        for earlier in reversed(game.history()[:-1]):
            game.take_back()
            rush = game._rush
            assert (rush.room.id, tuple(rush.student.backpack)) == (earlier.room, earlier.backpack)
            for room in rush.classrooms.values():
                assert tuple(room.backpack) == earlier.items_in(room.id)
        assert (game.actions, list(game.position.visited)) == (0, [min(game.campus)])


def test_a_position_is_not_changed_by_later_moves():
    game = played(SMALL, "+pencil")
    position = game.position
    for move in moves("+apple R +paper"):
        game.apply(move)
    assert (position.room, position.backpack) == (1, ("pencil",))
    assert (dict(position.changed), set(position.visited)) == ({1: ("apple",)}, {1})


def test_nothing_moves_after_the_win():
    game = played(SMALL, SMALL_WIN)
    assert game.over
    with pytest.raises(IllegalMove):
        game.apply(Go("U"))


def test_in_explore_undone_actions_count_and_rooms_stay_seen():
    game = played(SMALL, "R D", "explore")
    game.take_back()
    game.take_back()
    assert (game.actions, game.position.room, list(game.position.visited)) == (2, 1, [1, 2, 3])


def test_a_route_uses_only_known_rooms_and_doors_that_open():
    assert played(SQUARE).position.route_to(3) == moves("R D L")
    assert played(SQUARE, "+key").position.route_to(3) == moves("D")
    assert played(SQUARE, "", "explore").position.route_to(2) is None
    ring = "1 A R2 D5\n2 B L1 D3\n3 C U2 D4\n4 E U3 L5\n5 CSE231 R4 U1"
    assert played(ring, "R D D").position.route_to(1) == moves("L U")
    assert played(ring, "R D D", "explore").position.route_to(1) == moves("U U L")


@pytest.mark.parametrize(
    ("script", "advice"),
    [
        ("+pencil R +eraser", "Find the cheatsheet and paper, then get to CSE231."),
        ("+pencil R +eraser D +cheatsheet", "Find the paper, then come back to CSE231."),
        (
            f"+apple {SMALL_WIN}",
            "Nothing else is allowed in the exam: drop the extra apple to win.",
        ),
        ("+pencil R D +cheatsheet U +eraser +paper", "You have all four things. Get to CSE231."),
        (SMALL_WIN, "You win! You reached the exam with all four things."),
    ],
)
def test_the_advice_says_what_is_left_to_do(script, advice):
    assert played(SMALL, script).position.advice == advice


def test_the_result_is_measured_against_the_mark():
    game = played(SMALL, SMALL_WIN)
    assert game.progress == "4 of 4 things, 6 actions"
    assert game.result(None) == Result(True, "6 actions", "Plan", None, 0)
    assert game.result(Target(5)) == Result(True, "6 actions, best possible 5", "Plan", 1, 2)
    explored = played(SMALL, SMALL_WIN, "explore").result(Target(8))
    assert (explored.series, explored.score, explored.stars) == ("Explore", -2, 3)


def test_a_garbled_move_in_the_store_is_not_a_move():
    with pytest.raises(ValueError, match="not a move"):
        RushGame.json_forms.read_move(["go", ["U"]])


def test_a_hint_on_a_perfect_route_is_told_but_costs_no_star():
    play = Play(played(SMALL), [Target(6), Aid.HINT])
    for move in moves(SMALL_WIN):
        play.make(move)
    assert (play.result.stars, play.result.hinted) == (3, True)


def test_two_stars_reach_a_quarter_beyond_the_target():
    assert [scoring.stars(actions, 16) for actions in (16, 17, 20, 21)] == [3, 2, 2, 1]
