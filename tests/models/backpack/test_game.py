from decimal import Decimal
from importlib.resources import files

import pytest
from hypothesis import assume, given

from models.backpack.advice.solver import solve
from models.backpack.game import BackpackGame
from models.backpack.rules.moves import Put, SetOff, Swap, TakeOut
from models.backpack.rules.order import Order
from models.backpack.rules.scoring import star_marks, stars_for, surely_wins
from models.backpack.rules.wording import kg, kg_of, worth
from models.play.game import IllegalMove
from models.play.play import Play
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Aid, Move, Start, Target
from tests.models.backpack.levels import any_levels, game_of, level_of, read_level

SWORD, POTION, IDOL, BOOK, GEM = range(5)
RANGER, SCOUT = range(2)


@pytest.fixture
def game():
    text = (files("assets") / "backpack" / "first-outing.csv").read_text(encoding="utf-8")
    return BackpackGame(Start("backpack", text, "First outing", PuzzleOptions()))


def test_items_go_in_across_and_out_in_silence(game, capsys):
    for move in [Put(GEM, RANGER), Put(IDOL, RANGER), Put(GEM, SCOUT)]:
        game.apply(move)
    assert game.packing == (None, None, RANGER, None, SCOUT)
    assert (game.rooms, game.value) == ((8, Decimal("1.6")), 194)
    assert game.progress == "2 of 5 things packed, worth 194"
    game.apply(TakeOut(IDOL))
    assert (game.rooms[RANGER], game.value) == (20, 99)
    assert capsys.readouterr().out == ""


def test_a_refused_item_stays_where_it_was_and_says_by_how_much(game):
    for move in [Put(GEM, SCOUT), Put(POTION, SCOUT), Put(SWORD, RANGER)]:
        game.apply(move)
    with pytest.raises(IllegalMove) as refusal:
        game.apply(Put(SWORD, SCOUT))
    assert str(refusal.value) == "OVER CAPACITY: Iron Sword would be 4.4 kg too heavy for Scout."
    assert game.packing[SWORD] == RANGER
    assert game.objection(Put(BOOK, SCOUT)).over == Decimal("0.4")
    assert game.objection(Put(GEM, SCOUT)) is game.objection(Put(BOOK, RANGER)) is None


@pytest.mark.parametrize(
    "move",
    [
        Put(GEM, SCOUT),
        TakeOut(IDOL),
        Put(-1, 0),
        Put(0, 2),
        TakeOut("0"),
        Move(),
        Swap(GEM, IDOL),
        Swap(GEM, GEM),
        Swap(0, 9),
    ],
)
def test_a_move_that_means_nothing_is_refused(game, move):
    game.apply(Put(GEM, SCOUT))
    with pytest.raises(IllegalMove):
        game.apply(move)
    game.take_back()
    assert game.packing == (None,) * 5


def test_every_move_can_be_taken_back_even_setting_off(game):
    seen = []
    for move in [Put(GEM, 0), Put(GEM, 1), Put(IDOL, 0), Swap(BOOK, GEM), TakeOut(BOOK), SetOff()]:
        seen.append(game.packing)
        game.apply(move)
    assert game.over
    with pytest.raises(IllegalMove, match="have set off"):
        game.apply(TakeOut(IDOL))
    while seen:
        game.take_back()
        assert (game.packing, game.over) == (seen.pop(), False)


def test_the_party_cannot_set_off_without_the_required_items():
    game = game_of(level_of([9], *[(1, 1, True)] * 4, (1, 1)))
    wanted = ["Item 1, Item 2 and 2 more required things", "Item 2, Item 3 and Item 4"]
    for item, names in enumerate([*wanted, "Item 3 and Item 4", "Item 4"]):
        with pytest.raises(IllegalMove, match=f"cannot set off without {names}.$"):
            game.apply(SetOff())
        game.apply(Put(item, 0))
    game.apply(SetOff())
    assert game.over


@pytest.mark.parametrize(
    ("carried", "mark", "stars", "score", "words"),
    [
        (100, Target(100), 3, 0, "100, the best there is"),
        (0.3, Target(0.3), 3, 0, "the best there is"),
        (0, Target(0), 3, 0, "as nothing that fits is worth anything"),
        (97, Target(100), 2, 3, "3 short of the best"),
        (96.999, Target(100), 1, 3.001, "3.001 short of the best"),
        (80, Target(100), 1, 20, "20 short of the best"),
        (100, Target(100, False), 3, 0, "equal to the best found"),
        (99, Target(100, False), 2, 1, "1 short of the best found"),
        (101, Target(100, False), 3, 0, "better than the best found"),
        (5, Target(None, False), 3, 0, "better than the best found"),
        (100, None, 0, None, "Carried 100"),
    ],
)
def test_stars_measure_the_value_against_the_mark(carried, mark, stars, score, words):
    game = game_of(level_of([1], (1, carried)))
    game.apply(Put(0, 0))
    game.apply(SetOff())
    result = game.result(mark)
    assert (result.won, result.stars, result.score) == (True, stars, score)
    assert result.summary.startswith("Carried")
    assert result.summary.endswith(words)


def test_a_swap_changes_two_places_or_none(game):
    for move in [Put(GEM, SCOUT), Put(POTION, SCOUT), Put(BOOK, RANGER), Put(SWORD, RANGER)]:
        game.apply(move)
    assert game.drop_on(IDOL, SWORD) == Put(IDOL, RANGER)
    assert game.drop_on(BOOK, GEM) == Swap(BOOK, GEM)
    assert game.drop_on(BOOK, SWORD) is game.drop_on(BOOK, IDOL) is None
    game.apply(Swap(BOOK, GEM))
    assert game.packing == (RANGER, SCOUT, None, SCOUT, RANGER)
    for move in (Swap(SWORD, BOOK), Swap(BOOK, SWORD)):
        with pytest.raises(IllegalMove, match=r"Iron Sword would be 3 kg too heavy for Scout"):
            game.apply(move)
    assert game.packing == (RANGER, SCOUT, None, SCOUT, RANGER)


def set_off_with(value, *events):
    """A play on a level whose best is 100."""
    return Play(game_of(level_of([1], (1, value), (1, 100))), [Put(0, 0), *events])


def test_below_four_fifths_of_the_best_the_journey_is_lost():
    result = set_off_with(79, Target(100), SetOff()).result
    assert (result.won, result.stars, result.summary) == (
        False,
        0,
        "Carried 79, but you need 80 for a star",
    )


def test_a_departure_stored_by_release_1_has_no_stakes_however_often_it_is_saved():
    forms = BackpackGame.json_forms
    old = forms.read_event(["move", "set_off"])
    assert forms.write_event(old) == ["move", "set_off"]
    assert forms.read_event(forms.write_event(SetOff())) == SetOff() != old
    play = set_off_with(15, old, Target(100), Aid.UNDO, Aid.REDO)
    assert (play.result.won, play.result.stars) == (True, 1)
    play.undo()
    play.make(SetOff())
    assert (play.result.won, play.earned.won, play.earned.stars) == (False, True, 1)


@pytest.mark.parametrize(("value", "at_once", "won"), [(80, True, True), (79, None, False)])
def test_before_the_best_is_known_only_a_sure_win_is_called_one(value, at_once, won):
    play = set_off_with(value, SetOff())
    assert play.earned.won is at_once
    play.set_target(Target(100))
    assert play.earned == play.result and play.earned.won is won


@given(any_levels)
def test_each_mark_earns_its_star_and_no_losing_value_is_a_sure_win(level):
    best = solve(level).target.value
    assume(best)
    marks, step = star_marks(level, Decimal(str(best))), Decimal("0.001")
    assert all(stars_for(mark, marks[2]) >= stars for stars, mark in enumerate(marks, 1))
    assert not surely_wins(level, marks[2] * 80 / 100 - step)


def test_the_marks_have_the_decimals_of_the_level():
    assert star_marks(level_of([1], (1, 372)), Decimal(372)) == (298, 361, 372)
    assert star_marks(level_of([1], (1, 3.7)), Decimal("3.7")) == (
        3,
        Decimal("3.6"),
        Decimal("3.7"),
    )


def test_a_journey_is_restored_from_its_record(game):
    play = Play(game)
    for item in range(5):
        play.make(Put(item, SCOUT if item == GEM else RANGER))
    play.make(SetOff())
    play.set_target(solve(game.level).target)
    again = Play(BackpackGame(game.start), play.events)
    assert (again.target, again.result.stars) == (Target(354, True), 3)


def test_items_sort_by_value_weight_and_value_for_each_kg():
    level = level_of([5], (2, 10), (0, 1), (4, 30), (1, 5), (0, 0))
    assert Order.VALUE.sort(level) == [2, 0, 3, 1, 4]
    assert Order.WEIGHT.sort(level) == [1, 4, 3, 0, 2]
    assert Order.VALUE_PER_KG.sort(level) == [1, 2, 0, 3, 4]


def test_figures_are_written_in_full():
    assert [kg(Decimal(text)) for text in ("12", "0.250")] == ["12 kg", "0.25 kg"]
    assert kg_of(Decimal("13.50"), Decimal("20.0")) == "13.5 of 20 kg"
    assert [worth(n) for n in (354.0, Decimal("1E+9"), 9.99)] == ["354", "1,000,000,000", "9.99"]


@pytest.mark.parametrize("name", ["Atlas", "Boots", "The Old Map"])
def test_a_refusal_is_good_english_whatever_the_names(name):
    game = game_of(read_level(f"name,weight,value,capacity\nAnna Smith,,,1\n{name},3,9,"))
    reason = game.explain(game.objection(Put(0, 0)))
    assert reason == f"OVER CAPACITY: {name} would be 2 kg too heavy for Anna Smith."
