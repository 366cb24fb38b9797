import json
from pathlib import Path

import pytest

from benchmarks.backpack_cases import muddle
from models.backpack import level_file
from models.backpack.advice.coach import Coach
from models.backpack.advice.depth import is_deep
from models.backpack.advice.solver import solve
from models.backpack.game import BackpackGame
from models.backpack.rules.packing import room, value
from models.files.document import Document
from tests.games import campaign_starts
from tests.models.backpack.lessons import CLAIMS, Study
from tests.models.backpack.twisted_lessons import IDEAS, Packed, best_packings

FOLDER = Path(__file__).parents[3] / "assets" / "backpack"
JOURNEYS = campaign_starts("backpack")[32:]
LEVELS = {each.level_id.removeprefix("campaign/"): BackpackGame(each).level for each in JOURNEYS}
each_journey = pytest.mark.parametrize("start", JOURNEYS, ids=lambda start: start.level_id)


def test_four_chapters_of_eight_add_a_twist_each_before_the_extra_practice():
    def twists(level):
        kinds = {type(twist).__name__ for twist in level.groups}
        return kinds | {"double" for traveller in level.travellers if traveller.doubles}

    chapters = json.loads((FOLDER / "campaign.json").read_text(encoding="utf-8"))[4:]
    kinds = [[twists(LEVELS[entry["id"]]) for entry in each["levels"]] for each in chapters]
    assert [len(chapter) for chapter in kinds] == [9, 8, 8, 8, 16]
    assert not any(kinds[0] + kinds[4])
    assert kinds[1] == [{"ItemSet"}] * 8
    assert all("double" in each and "ApartGroup" not in each for each in kinds[2])
    assert all("ApartGroup" in each for each in kinds[3])
    assert kinds[3][-1] == {"ItemSet", "double", "ApartGroup"}


def test_the_ids_that_stars_are_kept_under_stay_the_same():
    ids = sorted(start.level_id for start in JOURNEYS)
    assert ids == sorted(f"campaign/{slug}" for slug in ("first-outing", *CLAIMS, *IDEAS))


@each_journey
def test_a_journey_is_in_clean_form_with_friendly_weights(start):
    reading = level_file.parse(Document.from_text(start.level))
    assert (level_file.write(reading.level), reading.warnings) == (start.level, ())
    assert all(2 * item.weight % 1 == 0 for item in reading.level.items) or start is JOURNEYS[0]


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


@pytest.mark.parametrize("slug", CLAIMS)
def test_a_plain_journeys_lesson_is_true(slug):
    study = Study(LEVELS[slug])
    assert study.optima
    assert CLAIMS[slug](study)


def test_greed_finds_the_best_only_on_the_three_gentlest_plain_journeys():
    studies = {slug: Study(LEVELS[slug]) for slug in CLAIMS}
    easy = [slug for slug, study in studies.items() if study.greed_at_best() == study.best]
    assert easy == ["garden-gate", "heavy-idol", "pedlars-cart"]


@pytest.mark.parametrize("slug", IDEAS)
def test_every_best_packing_of_a_twisted_journey_has_its_idea(slug):
    level = LEVELS[slug]
    assert len(level.items) <= 14
    assert value(level, best_packings(level)[0]) == solve(level).value
    assert all(IDEAS[slug](Packed(level, packing)) for packing in best_packings(level))


def test_most_twisted_journeys_are_deep_and_few_are_a_matter_of_filling_every_pack():
    def full(level, packing):
        return not any(room(level, packing, pack) for pack in range(len(level.travellers)))

    levels = [LEVELS[slug] for slug in IDEAS]
    assert sum(is_deep(level, solve(level).value) for level in levels) >= 18
    assert sum(any(full(each, p) for p in best_packings(each)) for each in levels) <= 12
