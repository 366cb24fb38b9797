import random
from statistics import fmean

import pytest

from models.battleship import Rules, new_hider, new_shooter
from models.battleship.advice.reasons import Clues
from models.battleship.advice.review import Grade, accuracy, best_cells, grades, luck, review
from models.battleship.arena.referee import play
from models.battleship.rules import Cell, Shot
from models.battleship.rules.fleet import answer
from models.battleship.rules.placements import ship_at
from models.battleship.rules.rule_sets import RULE_SETS
from tests.models.battleship.brute_force import random_game, slow_odds

RULES = Rules(size=4, lengths=(3, 2, 2))
SHOTS = [Shot(Cell(*cell), *rest) for cell, *rest in random_game(RULES, random.Random(5))]
QUICK = RULE_SETS["quick"].rules
FLEET = tuple(ship_at((2 * n, 2), length, False) for n, length in enumerate(QUICK.lengths))


def one_by_one(shots, rules):
    return list(review([[shot] for shot in shots], rules))


def fired(*cells, rules=QUICK):
    return [answer(FLEET, cells[:at], cell, rules) for at, cell in enumerate(cells)]


def test_each_shot_is_judged_by_the_odds_just_before_it():
    verdicts = one_by_one(SHOTS, RULES)
    assert [verdict.shot for verdict in verdicts] == SHOTS
    for at, verdict in enumerate(verdicts):
        before = slow_odds(SHOTS[:at], RULES)
        on_offer = {(row, col): before[row][col] for (row, col), _, _ in SHOTS[at:]}
        assert verdict.chances == on_offer
        assert verdict.chance == on_offer[verdict.shot.cell]
        assert verdict.best_chance == max(on_offer.values())


def test_a_shot_as_good_as_any_is_best():
    (verdict,) = one_by_one([Shot(Cell(2, 2), False)], RULES)
    assert best_cells(verdict.chances) == ((1, 1), (1, 2), (2, 1), (2, 2))
    assert (verdict.better, verdict.grade, accuracy([verdict])) == ((2, 2), Grade.BEST, 100)


def test_the_shots_of_a_salvo_are_judged_by_what_was_known_before_it():
    first, second = fired((2, 3), (2, 4), (5, 5)), fired((2, 2))
    verdicts = list(review([first, second], QUICK))
    assert [verdict.known for verdict in verdicts] == [0, 0, 0, 3]
    assert verdicts[1].chances == verdicts[0].chances
    assert first[0].cell not in verdicts[1].worths


def test_one_overlooked_cell_is_one_mistake():
    verdicts = one_by_one(fired((0, 3), (0, 4), (0, 5), (0, 6), (5, 4), (4, 5), (3, 6)), QUICK)
    assert [at for at, verdict in enumerate(verdicts) if at > 3 and verdict.is_lesson] == [4]
    assert (verdicts[4].grade, verdicts[4].better) == (Grade.BLUNDER, (0, 2))
    assert verdicts[4].is_bettered_by(Cell(0, 2))
    assert not verdicts[4].is_bettered_by(Cell(7, 7))
    assert grades(verdicts[4:])[Grade.BLUNDER] == 1
    assert [verdict.spared for verdict in verdicts[4:6]] == [None, (0, 2)]
    assert all(verdict.overlooked[0] == (0, 2) for verdict in verdicts[4:])
    assert (verdicts[5].grade, len(verdicts[5].overlooked)) == (Grade.GOOD, 1)


def test_of_two_certain_cells_the_one_beside_the_hits_is_named():
    rules = Rules(size=6, lengths=(4,))
    fleet = (ship_at((0, 2), 4, False),)
    cells = [(0, 5), (0, 4), (3, 3)]
    verdict = one_by_one([answer(fleet, cells[:n], cells[n], rules) for n in range(3)], rules)[-1]
    assert (verdict.chances[0, 2], verdict.chances[0, 3], verdict.better) == (1, 1, (0, 3))


def test_shots_that_could_not_go_wrong_do_not_make_up_for_a_blunder():
    rules = Rules(size=6, lengths=(2, 1))
    fleet, cells = (ship_at((0, 0), 2, False), (Cell(5, 5),)), [(0, 0), (3, 3), (0, 1)]
    cells += [(4, col) for col in range(6)]
    verdicts = one_by_one([answer(fleet, cells[:n], c, rules) for n, c in enumerate(cells)], rules)
    assert [verdict.grade for verdict in verdicts[3:]] == [Grade.BEST] * 6
    assert accuracy(verdicts) == accuracy(verdicts[:3]) < 60


def test_the_admiral_scores_at_least_95_and_random_fire_under_60():
    def mean_accuracy(name):
        games = (
            play(new_shooter(name, n), new_hider("uniform", n).hide(QUICK), QUICK) for n in range(4)
        )
        return fmean(accuracy(one_by_one(game.shots, QUICK)) for game in games)

    assert mean_accuracy("admiral") >= 95
    assert mean_accuracy("random") < 60


@pytest.mark.parametrize(
    ("cells", "better", "worse", "chance", "words"),
    [
        ([(0, 3), (0, 4)], (0, 5), (5, 5), 0.1, "Two hits in a line were still open"),
        ([(0, 3), (0, 5)], (0, 4), (5, 5), 0.1, "A5 was the gap between two open hits"),
        ([(2, 3)], (2, 4), (5, 5), 0.1, "The hit at C4 was still open"),
        ([(0, 1), (1, 0)], (4, 4), (0, 0), 0, "no room at A1 for the shortest ship afloat, of 2"),
        ([], (4, 4), (0, 0), 0.1, "could cross E5 in 24 ways, but A1 in 8"),
    ],
)
def test_the_reason_is_drawn_from_the_position(cells, better, worse, chance, words):
    assert words in Clues(fired(*cells), QUICK).why(Cell(*better), 0.5, Cell(*worse), chance)


def test_luck_is_hits_made_against_hits_expected():
    verdicts = one_by_one([Shot(Cell(0, 0), True)], RULES)
    corner = slow_odds([], RULES)[0][0]
    assert luck(verdicts) == (1, corner)
    assert luck(verdicts).surplus == pytest.approx(1 - corner)
    assert luck(one_by_one(SHOTS, RULES)).hits == 7
