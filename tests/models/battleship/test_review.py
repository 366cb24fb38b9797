import random
from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.battleship_ladder import volleys
from benchmarks.battleship_styles import PLANTED
from models.battleship import Rules, new_shooter
from models.battleship.advice.bad_habits import BadHabit, HabitCost, costliest_habit
from models.battleship.advice.clues import Clues
from models.battleship.advice.lessons import LESSONS, Topic, right_answers, topic_for
from models.battleship.advice.review import Account, Grade, costliest, judge, review, wasted_in
from models.battleship.advice.salvo import good_salvo
from models.battleship.advice.waste import WasteScale, scale_for
from models.battleship.rules import Cell, Shot
from models.battleship.rules.fleet import answer
from models.battleship.rules.placements import ship_at
from models.battleship.rules.rule_sets import RULE_SETS
from tests.models.battleship.brute_force import SMALL_RULES, random_game, slow_odds

QUICK = RULE_SETS["quick"].rules
FLEET = tuple(ship_at((2 * n, 2), length, False) for n, length in enumerate(QUICK.lengths))


@st.composite
def positions(draw):
    """The shots of an unfinished game on a small board, and its rules."""
    rules = draw(st.sampled_from(SMALL_RULES))
    game = random_game(rules, random.Random(draw(st.integers(0, 10**6))))
    last_hit = max(at for at, (_, hit, _) in enumerate(game) if hit)
    return [
        Shot(Cell(*cell), *rest) for cell, *rest in game[: draw(st.integers(0, last_hit))]
    ], rules


def verdict_on(cells, clues):
    return judge([Shot(cell, False) for cell in cells], clues, scale_for(clues.rules))


def one_by_one(*cells):
    shots = [answer(FLEET, cells[:at], cell, QUICK) for at, cell in enumerate(cells)]
    return list(review([[shot] for shot in shots], QUICK))


def test_a_hinted_salvo_keeps_off_the_water_round_a_wreck():
    rules = Rules(touching=False, size=6, lengths=(5, 2))
    fleet = (ship_at((1, 0), 5, False), ship_at((4, 0), 2, False))
    left = {Cell(4, 1), Cell(5, 5)}
    cells = [*fleet[0], *(cell for cell in rules.cells if cell.row > 2 and cell not in left)]
    shots = [answer(fleet, cells[:at], cell, rules) for at, cell in enumerate(cells)]
    assert set(good_salvo(shots, rules, 2)) == left


def game_of(shooter, seed):
    return [shots for shots, _ in volleys(shooter, QUICK, seed, salvo=False)]


@pytest.mark.parametrize(
    ("chance", "best", "wasted"), [(0.04, 0.08, 0.375), (0, 0.5, 1), (0.2, 1, 0), (0.1, 0.9, 0.5)]
)
def test_a_shot_wastes_the_share_by_which_it_falls_short_of_the_bar(chance, best, wasted):
    assert WasteScale(0.8, 0.2).waste(chance, best) == pytest.approx(wasted)


@given(positions())
def test_the_likelier_of_two_cells_never_grades_worse_and_the_coach_points_to_a_likeliest(position):
    clues = Clues(*position)
    odds = slow_odds(*position)
    cells = sorted(clues.chances, key=lambda cell: -odds[cell.row][cell.col])
    verdicts = [verdict_on([cell], clues) for cell in cells]
    best = odds[cells[0].row][cells[0].col]
    assert (verdicts[0].grade, verdicts[0].wasted, verdicts[0].better) == (Grade.BEST, 0, ())
    for likelier, other in combinations(verdicts, 2):
        assert likelier.grade <= other.grade
        assert likelier.wasted <= other.wasted + 1e-9
    for (row, col), verdict in zip(cells, verdicts, strict=True):
        assert bool(verdict.better) == (odds[row][col] < best)
        assert all(odds[row][col] == best for row, col in verdict.better)
        assert (verdict.wasted == 1) == (odds[row][col] == 0)


@given(positions(), st.randoms(use_true_random=False))
def test_a_salvo_is_judged_as_a_whole_whatever_the_order_of_its_clicks(position, rng):
    clues = Clues(*position)
    count = min(3, len(clues.chances))
    cells = rng.sample(list(clues.chances), count)
    verdict = verdict_on(cells, clues)
    assert verdict_on(cells[::-1], clues) == verdict
    for better in verdict.better:
        assert verdict_on([better, *verdict.cells[1:]], clues).wasted <= verdict.wasted + 1e-9
    likeliest = verdict_on(sorted(clues.chances, key=clues.chances.get)[-count:], clues)
    assert (likeliest.wasted, likeliest.grade) == (0, Grade.BEST)


def test_a_sure_hit_can_wait_but_water_is_a_whole_shot():
    verdicts = one_by_one((0, 2), (0, 3), (0, 4), (1, 2), (4, 4), (0, 5))
    assert max(verdicts[4].clues.chances.values()) > 0.5
    assert verdicts[4].wasted < 0.3
    assert one_by_one((0, 1), (1, 0), (0, 0))[-1].wasted == 1


def test_the_account_parts_searching_from_finishing_and_adds_up_to_the_shots():
    verdicts = one_by_one((7, 7), (2, 3), (7, 0))
    account = Account.of(verdicts)
    assert account.searching == verdicts[0].wasted + verdicts[1].wasted > 0
    assert account.finishing == verdicts[2].wasted > 0
    assert account.lucky_hits == pytest.approx(
        1 - sum(v.clues.chances[v.weakest] for v in verdicts)
    )
    assert 28.7 + account.wasted - account.lucky_shots == pytest.approx(3)


def test_the_three_costliest_moments_come_worst_first():
    verdicts = list(review(game_of(new_shooter("random", 1), 1), QUICK))
    moments = [verdicts[at].wasted for at in costliest(verdicts)]
    assert moments == sorted((verdict.wasted for verdict in verdicts), reverse=True)[:3]


@pytest.mark.parametrize("name", ["admiral", "hunter"])
def test_par_and_the_waste_add_up_to_the_shots_that_a_rival_needs(name):
    games = (game_of(new_shooter(name, seed), seed) for seed in range(12))
    wasted = fmean(wasted_in((shot for (shot,) in game), QUICK) for game in games)
    assert 28.7 + wasted == pytest.approx({"admiral": 28.7, "hunter": 42.6}[name], abs=3)


@pytest.mark.parametrize("style", PLANTED)
def test_a_planted_habit_is_the_one_that_is_named(style):
    habit, make = PLANTED[style]
    costs = [
        costliest_habit(list(review(game_of(make(n), n), QUICK, quick=True))) for n in range(5)
    ]
    assert [cost and cost.habit for cost in costs].count(habit) >= 4


def test_custom_rules_have_a_scale_but_no_par():
    scale = scale_for(Rules(size=6, lengths=(3, 3, 3, 3)))
    assert scale.par is None
    assert scale.ceiling > scale_for(Rules()).ceiling


def test_each_lesson_is_reached_from_a_habit_but_the_one_on_hiding():
    costs = (HabitCost(habit, 2.0, last) for habit in BadHabit for last in (False, True))
    assert set(map(topic_for, costs)) == set(LESSONS) - {Topic.HIDING}


@pytest.mark.parametrize(
    ("topic", "number", "answers"),
    [
        (Topic.HIT, 0, "B4 C3 C5 D4"),
        (Topic.HIT, 1, "A4 B4 D4 E4 F4"),
        (Topic.LINE, 0, "D2 D3 D6 D7"),
        (Topic.LINE, 1, "B5 C5"),
        (Topic.LINE, 2, "A3 A4 B3 B4 D3 D4 E3 E4"),
        (Topic.ROOM, 0, "B4 C2 C3 C4 C5 C6 D4 E4 F4"),
        (Topic.CHEQUERBOARD, 0, "A7 B4 C3 D6 F2 F6 G5"),
        (Topic.CHEQUERBOARD, 1, "C3 C6 F3 F6"),
        (Topic.LAST_SHIP, 0, "C6 D3"),
        (Topic.LAST_SHIP, 1, "C6 D3 D4 D5 D6 E4 E6 G3"),
    ],
)
def test_the_right_answers_of_a_lesson_are_those_that_follow_its_idea(topic, number, answers):
    right = right_answers(topic, LESSONS[topic].exercises[number].clues())
    assert [cell.label for cell in right] == answers.split()


def test_on_an_empty_sea_the_rim_is_for_hiding_and_the_middle_for_searching():
    hiding = right_answers(Topic.HIDING, LESSONS[Topic.HIDING].exercises[0].clues())
    assert set(hiding) == {cell for cell in Rules(size=6).cells if {0, 5} & set(cell)}
    searching = right_answers(Topic.ROOM, LESSONS[Topic.ROOM].exercises[1].clues())
    assert (3, 3) in searching
    assert (0, 0) not in searching
