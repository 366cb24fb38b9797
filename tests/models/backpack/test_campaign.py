from pathlib import Path

import pytest

from benchmarks.backpack_cases import muddle
from models.backpack import level_file
from models.backpack.advice.coach import Coach
from models.backpack.advice.solver import solve
from models.backpack.game import BackpackGame
from models.files.document import Document
from tests.games import campaign_starts
from tests.models.backpack.lessons import CLAIMS, Study

FOLDER = Path(__file__).parents[3] / "assets" / "backpack"
JOURNEYS = campaign_starts("backpack")
each_journey = pytest.mark.parametrize("start", JOURNEYS, ids=lambda start: start.level_id)


def test_the_campaign_grows_from_one_pack_and_five_items_to_four_and_24():
    levels = [BackpackGame(start).level for start in JOURNEYS]
    packs = [len(level.travellers) for level in levels]
    assert (len(levels), packs) == (24, sorted(packs))
    assert (packs[0], len(levels[0].items), packs[-1], len(levels[-1].items)) == (1, 5, 4, 24)


def test_the_ids_that_stars_are_kept_under_stay_the_same():
    assert [start.level_id for start in JOURNEYS] == [f"campaign/{slug}" for slug in CLAIMS]


@each_journey
def test_a_journey_is_in_clean_form_with_friendly_weights(start):
    reading = level_file.parse(Document.from_text(start.level))
    assert (level_file.write(reading.level), reading.warnings) == (start.level, ())
    assert all(2 * item.weight % 1 == 0 for item in reading.level.items)


@each_journey
def test_hints_take_a_muddled_journey_to_three_stars(start):
    game = muddle(BackpackGame(start), seed=1)
    solution = solve(game.level)
    coach = Coach(game.level, solution)
    for _ in range(2 * len(game.items) + 1):
        if not game.over:
            game.apply(coach.hint(game.packing).move)
    assert game.over
    assert solution.optimal
    assert game.result(solution.target).stars == 3


@each_journey
def test_a_journeys_lesson_is_true(start):
    study = Study(BackpackGame(start).level)
    assert study.optima
    assert CLAIMS[start.level_id.removeprefix("campaign/")](study)


def test_greed_misses_the_best_from_the_fourth_journey_on():
    studies = [Study(BackpackGame(start).level) for start in JOURNEYS]
    assert [study.greed_at_best() < study.best for study in studies] == [False] * 3 + [True] * 21
