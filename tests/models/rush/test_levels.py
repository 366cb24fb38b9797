import hashlib

import pytest

from models.difficulty import Difficulty
from models.files.document import Document
from models.play.campaign import Campaign
from models.rush import level_file
from models.rush.advice.coach import hint, target_for
from models.rush.advice.errand_runner import is_deep
from models.rush.advice.solver import actions_left
from models.rush.drawing.layout import lay_out
from models.rush.game import RushGame, campus_of
from models.rush.generator import generate
from models.rush.generator.draft import CLUTTER
from models.rush.rules import wording
from models.rush.rules.campus import EXAM, NEEDED, PLAIN_KEYS, Campus, extras, keys_of, missing
from models.rush.rules.position import Position
from models.rush.rules.twists import TwistKind
from tests.games import campaign_starts, game_named
from tests.models.rush.mornings import never_strands

LEVELS = campaign_starts("rush")


def assert_flat_and_fits_a_window(campus):
    layout = lay_out(campus)
    xs, ys = zip(*layout.cells.values(), strict=True)
    assert len(set(xs)) <= 8
    assert len(set(ys)) <= 5
    assert all(len(line.points) == 2 for line in layout.corridors)
    assert all(len(set(room.items)) == len(room.items) for room in campus.values())


def nearest_first(campus, room, carried=()):
    """The luckiest result of always walking to the nearest needed thing, or a key if stuck."""
    at = Position(campus, room, carried)
    if not missing(carried) and (walk := at.walk(lambda n: campus[n].course == EXAM)) is not None:
        return len(walk) + len(extras(carried))
    for wanted in missing(carried), set(keys_of(campus.values())) - set(carried):
        trips = [
            (len(walk), n, item)
            for n in campus
            for item in campus[n].items
            if item in wanted and (walk := at.route_to(n)) is not None
        ]
        if trips:
            return min(
                far + 1 + nearest_first(campus, n, (*carried, item))
                for far, n, item in trips
                if far == min(trips)[0]
            )
    return float("inf")


def test_the_campaign_has_four_chapters_of_eight_one_in_the_fog_and_eleven_more_mornings():
    chapters = Campaign(game_named("rush").campaign).chapters
    assert [len(chapter.levels) for chapter in chapters] == [8, 8, 8, 8, 5, 11]
    assert len({start.level_id for start in LEVELS}) == len({s.level for s in LEVELS}) == 48


def test_each_chapter_has_its_twist_which_changes_par_and_most_mornings_are_deep():
    maps = [campus_of(start.level) for start in LEVELS]
    assert not any(campus.twists for campus in maps[:8] + maps[32:])
    deep = 0
    for number, campus in enumerate(maps[8:32]):
        par, simpler = actions_left(Position.opening(campus)), campus.twists.less_each_kind()
        kind = list(TwistKind)[number // 8]
        assert len(campus) <= 20 and max(other.value for other in simpler) == kind.value
        for twists in simpler.values():
            assert actions_left(Position.opening(Campus(campus.rooms, twists))) != par, number + 9
        deep += is_deep(campus, par)
    assert deep >= 18


@pytest.mark.parametrize(
    ("name", "idea"),
    [
        ("side-step", "double back"),
        ("scenic-route", "Take the long way to HST202"),
        ("merry-go-round", "Lead the monitor round the loop before you go to GEO204"),
        ("flip-flop", "Trip a switch more than once"),
        ("caution", "Go round the wet floor in CEM141"),
    ],
)
def test_the_first_hint_of_a_morning_names_its_trick(name, idea):
    (start,) = (start for start in LEVELS if start.level_id == f"campaign/{name}")
    assert idea in hint(RushGame(start).history()).idea


@pytest.mark.parametrize("start", LEVELS, ids=lambda start: start.level_id)
def test_following_the_hints_meets_the_mark_of_each_morning(start):
    game, mark = RushGame(start), target_for(start)
    while not game.over and game.actions < mark.value:
        game.apply(hint(game.history()).move)
    assert game.over
    assert not level_file.parse(Document.from_text(start.level)).warnings
    assert_flat_and_fits_a_window(game.campus)
    assert not game.exploring or never_strands(game.campus)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_generated_maps_are_winnable_flat_and_safe_to_explore(difficulty):
    for seed in range(12):
        campus = generate(difficulty, seed)
        par = actions_left(Position.opening(campus))
        assert par is not None
        assert difficulty is Difficulty.EASY or nearest_first(campus, 1) > par
        assert never_strands(campus)
        assert_flat_and_fits_a_window(campus)
        assert campus_of(level_file.write(campus)) == campus


@pytest.mark.parametrize(
    ("difficulty", "seed", "digest"),
    [
        (Difficulty.HARD, "2027-01-01", "0c23eef12ee1a9a1"),
        (Difficulty.EXPERT, 7, "e59af24df2ea0406"),
    ],
)
def test_a_seed_gives_the_same_map_for_ever(difficulty, seed, digest):
    text = level_file.write(generate(difficulty, seed))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


def test_every_item_of_a_fresh_level_is_translated(monkeypatch):
    monkeypatch.setattr(wording, "tr", str.upper)
    assert all(wording.item_name(item).isupper() for item in (*NEEDED, *PLAIN_KEYS, *CLUTTER))
