from decimal import Decimal
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.backpack_cases import exhaust, muddle, twisted_level
from models.backpack import level_file
from models.backpack.advice.depth import is_deep
from models.backpack.advice.local_search import local_search_values
from models.backpack.advice.solver import NoSolution, solve
from models.backpack.editor import worksheet
from models.backpack.rules.level import ApartGroup, ItemSet
from models.backpack.rules.moves import Put, Swap, TakeOut
from models.files.document import Document
from models.files.errors import LevelError
from models.play.game import IllegalMove
from tests.controllers.journeys import INPUTS
from tests.models.backpack.levels import (
    all_best,
    checked_value,
    game_of,
    read_level,
    twisted_levels,
)
from tests.models.saving import read, refusal, warnings

HEADER = "name,weight,value,capacity,required,twist\n"
PARTY = HEADER + (
    "Knight,,,12.0,,\nPedlar,,,9.0,,double Common\n"
    "Crown,3.0,30,,no,set Regalia 40\nRobe,5.0,60,,no,set Regalia 40\n"
    "Keg,4.0,50,,no,apart Fire\nLamp,2.0,20,,no,apart Fire\n"
)
CROWN, ROBE, KEG, LAMP = range(4)
KNIGHT, PEDLAR = range(2)


def test_a_set_pays_once_and_only_in_one_pack_and_its_bonus_is_never_doubled():
    game, values = game_of(read_level(PARTY)), []
    for move in (Put(CROWN, KNIGHT), Put(ROBE, PEDLAR), Put(CROWN, PEDLAR), TakeOut(ROBE)):
        game.apply(move)
        values.append(game.value)
    assert values == [30, 90, 60 + 60 + 40, 60]


def test_things_that_are_kept_apart_are_refused_but_may_change_places():
    game = game_of(read_level(PARTY))
    game.apply(Put(KEG, KNIGHT))
    with pytest.raises(IllegalMove, match=r"Lamp cannot share a bag with Keg\.$"):
        game.apply(Put(LAMP, KNIGHT))
    game.apply(game.drop_on(LAMP, KEG))
    game.apply(Put(KEG, PEDLAR))
    game.apply(Put(CROWN, PEDLAR))
    with pytest.raises(IllegalMove, match="cannot share a bag"):
        game.apply(Swap(CROWN, LAMP))
    assert game.packing == (PEDLAR, None, PEDLAR, KNIGHT)


@given(twisted_levels(), st.integers(0, 99))
def test_whatever_the_game_lets_in_is_legal_and_valued_by_the_rules(level, seed):
    free = level._replace(items=tuple(item._replace(required=False) for item in level.items))
    game = muddle(game_of(free), seed)
    assert game.value == checked_value(free, game.packing)


@given(twisted_levels())
def test_the_solver_finds_what_trying_every_packing_finds(level):
    (value, best), answer = all_best(level), solve(level)
    assert exhaust(level) == value
    if best:
        assert answer.value == answer.bound == value and answer.packing in best
    else:
        assert answer == NoSolution(proven=True)


def test_it_does_so_too_with_thinned_tables_and_prices_from_the_start(monkeypatch):
    monkeypatch.setattr("models.backpack.search.bounds.LONGEST_TABLE", 5)
    monkeypatch.setattr("models.backpack.search.branch_and_bound.FIRST_STEPS", 1)
    for number in range(80):
        level = twisted_level(number, 8)
        best = exhaust(level)
        assert solve(level).target[:2] == (best and float(best), True), number


def test_out_of_time_the_best_found_is_legal_and_not_called_proven(monkeypatch):
    level = twisted_level(1, 24)
    monkeypatch.setattr("models.backpack.advice.solver.TURNS_BETWEEN_CHECKS", 1)
    best = solve(level).value
    monkeypatch.setattr("models.backpack.advice.solver.monotonic", count().__next__)
    answers = (solve(level, time_limit=turns) for turns in count(1, 3))
    assert next(answers) == NoSolution(proven=False)
    answer = next(answer for answer in answers if not isinstance(answer, NoSolution))
    assert checked_value(level, answer.packing) == answer.value <= best < answer.bound
    assert not answer.optimal


@pytest.mark.parametrize(
    ("name", "best", "local"), [("sets", 552, 486), ("double", 370, 318), ("all-three", 445, 357)]
)
def test_known_levels_have_their_best_value_and_their_depth(name, best, local):
    level = level_file.parse(Document.read(INPUTS / "twists" / f"{name}.csv")).level
    assert (solve(level).value, max(local_search_values(level))) == (best, local)
    assert is_deep(level, best) and not is_deep(level, local + 10)


@given(twisted_levels())
def test_a_twisted_level_reads_back_from_its_file_and_from_the_editor(level):
    text = level_file.write(level)
    assert read_level(text) == worksheet.level_of(worksheet.read_rows(text)) == level


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("double Common", "DOUBLE  commons"),
        ("double Common", "Doubles: Common"),
        ("Robe,5.0,60,,no,set Regalia 40", "Robe,5.0,60,,no,Set: regalia +40.0"),
        ("Lamp,2.0,20,,no,apart Fire", "Lamp,2.0,20,,no, Apart FIRE "),
        ("Knight,,,12.0,,", "Knight,,,12.0,,none"),
        ("twist", "Twists"),
        (HEADER, ""),
        (",", ";"),
    ],
)
def test_twists_as_people_type_them_give_the_clean_form(clean, typed):
    assert level_file.write(read_level(PARTY.replace(clean, typed))) == PARTY


def test_a_name_may_have_several_words_and_a_bonus_a_decimal_comma():
    text = "name;weight;value;twist\nCup;0,5;5;set Tea set 2 7,5\nPot;1;9;set Tea set 2 7,5\n"
    level = read_level(text + "Cat;4;1;apart Cats and dogs\nDog;9;1;apart Cats and dogs")
    assert [*level.groups] == [ItemSet("Tea set 2", Decimal("7.5")), ApartGroup("Cats and dogs")]


@pytest.mark.parametrize(
    ("line", "twist", "cause"),
    [
        (2, "set Regalia 40", "only an item can be in a set"),
        (3, "double Shiny", "Common, Rare or Legendary"),
        (3, "double", "needs a rarity"),
        (4, "double Rare", "only a traveller can double"),
        (4, "set Regalia", "a name and then a bonus"),
        (4, "set 40", "a name and then a bonus"),
        (4, "set Regalia -40", "the bonus “-40” is negative"),
        (4, "set Regalia 40 apart Fire", "at most one twist"),
        (5, "set Regalia 45", "a bonus of 45 here, but of 40 above"),
        (6, "set Regalla 40", "“Regalla” has no other item"),
        (6, "apart", "the name of a group"),
        (6, "apart Fire; set Regalia 40", "at most one twist"),
        (7, "cursed", "“cursed” is not a twist"),
    ],
)
def test_a_faulty_twist_gets_its_line_and_cause_in_a_file_and_its_cell_in_the_editor(
    line, twist, cause
):
    lines = PARTY.splitlines()
    lines[line - 1] = f"{lines[line - 1].rpartition(',')[0]},{twist}"
    with pytest.raises(LevelError) as error:
        read_level("\n".join(lines))
    (problem,) = error.value.problems
    assert problem.line == line and cause in problem.cause
    marked = worksheet.faults(worksheet.read_rows("\n".join(lines)))
    assert marked == {(line - 2, worksheet.TWIST): problem.cause}


def test_a_twisted_level_has_at_most_24_items_and_four_packs():
    assert len(read_level(PARTY + "Gem,1,1\n" * 20).items) == 24
    assert "line 28: a level with twists has at most 24" in refusal(
        level_file, PARTY + "Gem,1,1\n" * 21
    )
    assert "line 10: a level with twists has at most 4" in refusal(
        level_file, PARTY + "Bo,,,1\n" * 3
    )
    with pytest.raises(LevelError, match="at most 4 packs"):
        level_file.parse(Document.from_text(PARTY), [Decimal(5)] * 5)


def test_packs_that_are_given_replace_the_travellers_with_their_twists():
    level = level_file.parse(Document.from_text(PARTY), [Decimal(9)]).level
    assert [one.doubles for one in level.travellers] == [""] and len(level.groups) == 2


def test_a_group_of_one_is_played_with_a_warning():
    text = PARTY.replace("no,apart Fire\nLamp", "no,apart Fier\nLamp")
    assert read(level_file, text).level.twisted
    assert "nothing else is in the group “Fier”" in str(warnings(level_file, text))
