import random

from benchmarks.rush_reference import random_campus, wander
from models.rush.advice.dead_end import can_retrace
from models.rush.advice.solver import best_route


def test_a_move_that_can_be_retraced_never_loses_the_game():
    rng = random.Random(4)
    retraced = lost = 0
    for _ in range(150):
        history = wander(random_campus(rng), rng, 14).history()
        winnable = [best_route(position) is not None for position in history]
        for first in range(len(history)):
            for second in range(first + 1, len(history)):
                if can_retrace(history[first], history[second]):
                    retraced += 1
                    assert winnable[first] == winnable[second]
        lost += winnable[0] and not winnable[-1]
    assert retraced > 1000 and lost > 5
