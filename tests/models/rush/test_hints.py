import random

import pytest

from benchmarks.rush_reference import random_campus, wander
from benchmarks.rush_twists_reference import random_school
from models.cancel import never_cancel
from models.rush.advice.coach import Hint, Slip, hint
from models.rush.advice.costs import CostsToWin
from models.rush.advice.review import review
from models.rush.advice.solver import actions_left, best_route
from models.rush.rules.moves import Go
from tests.models.rush.mornings import SMALL, moves, played

ALL = "pencil eraser paper cheatsheet"


@pytest.mark.parametrize(
    ("level", "script", "idea"),
    [
        (SMALL, "", "The pencil comes first. The cheatsheet comes last."),
        (
            SMALL,
            "+apple",
            "You carry something that you no longer need, and it may not go into the exam.",
        ),
        (
            "1 A L2 R3\n2 CSE231 R1 paper\n3 B L1 R4\n4 C L3 pencil eraser cheatsheet",
            "",
            "The nearest thing that you need can wait. The paper comes last.",
        ),
        (
            f"1 A L2 R3\n2 B R1 paper\n3 B L1 R4\n4 CSE231 L3 {ALL}",
            "",
            "Leave the nearest thing that you need: there is another like it on your way.",
        ),
        (
            f"1 A L2 R3\n2 B R1 key\n3 B L1 R4:key\n4 CSE231 {ALL}",
            "",
            "The key comes first. The pencil comes last.",
        ),
        (
            f"1 A L2 R3\n2 B R1\n3 B L1 R4\n4 CSE231 {ALL}\nswitch 2\nshut 3 4",
            "",
            "Trip the switch in B on your way to CSE231.",
        ),
    ],
)
def test_the_first_hint_gives_the_idea(level, script, idea):
    assert hint(played(level, script).history()).idea == idea


def test_a_forced_move_is_simply_given():
    assert hint(played(f"1 A R2\n2 CSE231 L1 {ALL}").history()) == Hint(Go("R"))
    assert hint(played(f"1 A R2 apple\n2 CSE231 L1 {ALL}").history()).idea


def test_a_hint_knows_where_par_was_lost():
    assert hint(played(SMALL, "+pencil R +paper").history()).slip is None
    assert hint(played(SMALL, "+pencil R L R +paper").history()).slip == Slip(2, 8)


def test_a_hint_in_the_fog_passes_by_a_room_that_is_seen_to_be_useless():
    level = f"1 A U2 R3\n2 B D1\n3 CSE231 L1 {ALL}"
    assert hint(played(level, "", "explore").history()).move == Go("R")
    assert hint(played(level.replace("D1", "D1 key"), "", "explore").history()).move == Go("U")


def test_one_flood_counts_as_the_solver_does_wherever_things_were_dropped():
    rng = random.Random(4)
    for _ in range(150):
        game = wander(random_campus(rng, 7), rng, 12)
        costs = CostsToWin(game.campus, never_cancel)
        for position in game.history():
            assert costs.actions_left(position) == actions_left(position)


def test_the_review_charges_each_mistake_to_the_action_that_made_it():
    script = "+pencil +apple R L R +eraser +paper -apple D +cheatsheet"
    judged = review(played(SMALL).start, moves(script))
    assert [step.wasted for step in judged.played.steps] == [0, 2, 0, 2, 0, 0, 0, 0, 0, 0]
    assert judged.first_slip == 1
    assert [position.room for position in judged.best.positions] == [1, 1, 2, 2, 2, 3, 3]


def test_on_twisted_maps_every_hint_has_words_and_the_routes_part_where_par_was_lost():
    rng, slips = random.Random(5), 0
    for _ in range(60):
        game = wander(random_school(rng, 6, 12), rng, 4)
        if (rest := best_route(game.position)) is None:
            continue
        for move in rest:
            assert "{" not in hint(game.history()).idea
            game.apply(move)
        played_route, best = judged = review(game.start, game.route)
        par, slip = actions_left(game.history()[0]), judged.first_slip
        assert len(best.steps) == par == len(game.route) - sum(s.wasted for s in played_route.steps)
        if slip is not None:
            slips += 1
            assert best.steps[:slip] == played_route.steps[:slip]
            assert best.steps[slip].move != played_route.steps[slip].move
    assert slips > 5
