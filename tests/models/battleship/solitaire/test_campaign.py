from models.battleship.solitaire.advice.deduction import Technique
from models.battleship.solitaire.advice.ladder import easiest, grade_of
from models.battleship.solitaire.advice.solver import solutions
from models.battleship.solitaire.advice.techniques import EASY, HARD, MEDIUM
from models.battleship.solitaire.advice.what_if import with_easy_steps
from models.battleship.solitaire.game import SolitaireGame
from models.battleship.solitaire.rules.violations import is_solved
from models.difficulty import Difficulty
from tests.games import campaign_starts

FINDERS = dict(zip(Technique, (*EASY, *MEDIUM, *HARD, with_easy_steps), strict=True))
FIRST_NEEDED = {
    4: Technique.CORNERS,
    5: Technique.SHAPE,
    9: Technique.LONGEST,
    11: Technique.GAP,
    13: Technique.WHICHEVER_SHIP,
    15: Technique.ONLY_PLACE,
    17: Technique.EVERY_PLACE,
    20: Technique.SPARE_CELL,
    22: Technique.EVERY_FIT,
    25: Technique.WHAT_IF,
}


def solved_by(chart, techniques):
    finders = [FINDERS[technique] for technique in Technique if technique in techniques]
    while not is_solved(chart) and (step := easiest(chart, finders)):
        chart = chart.marked(step.ships, step.water)
    return is_solved(chart)


def test_the_campaign_brings_in_one_technique_at_a_time_and_a_grade_in_each_chapter():
    games = [SolitaireGame(start) for start in campaign_starts("solitaire")]
    assert [grade_of(game.puzzle) for game in games] == [d for d in Difficulty for _ in range(8)]
    taught = {Technique.LINE_FULL, Technique.LINE_NEEDS_ALL}
    for number, game in enumerate(games, 1):
        if number in FIRST_NEEDED:
            assert not solved_by(game.chart, taught), number
            taught.add(FIRST_NEEDED[number])
        assert solved_by(game.chart, taught), number
        assert len(list(solutions(game.chart))) == 1
    assert taught == set(Technique)
