"""Laying things with shapes in a bag."""

import pytest

from models.backpack.game import BackpackGame, Hindrance
from models.backpack.rules.layout import Spot, covered
from models.backpack.rules.moves import Lay, Put, RuleOut, SetOff, Swap, TakeOut
from models.backpack.rules.shapes import Polyomino
from models.play.game import IllegalMove
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Start

PEDLAR = """name,weight,value,capacity,required,twist,shape
Pedlar,,,8,,,XX./XXX/XXX
Horseshoe,5,85,,no,,X.X/XXX
Boot,4,45,,no,,X./X./XX
Pipe,3,25,,no,gap Fire,X./XX
Scroll,2,30,,no,gap Fire,XX
"""
HORSESHOE, BOOT, PIPE, SCROLL = range(4)


def played(*moves, level=PEDLAR):
    game = BackpackGame(Start("backpack", level, "", PuzzleOptions()))
    for move in moves:
        game.apply(move)
    return game


def test_a_shape_turns_clockwise_and_is_never_mirrored():
    boot = Polyomino.of("X./X./XX")
    turned = [str(boot.turned(quarters)) for quarters in range(5)]
    assert turned == ["X./X./XX", "XXX/X..", "XX/.X/.X", "..X/XXX", "X./X./XX"]
    pictures = ("XX/XX", "XXX", "XX./.XX", "X./XX")
    assert [len(Polyomino.of(each).distinct_turns) for each in pictures] == [1, 2, 2, 4]


def test_things_that_lie_on_free_squares_are_carried():
    game = played(Lay(HORSESHOE, Spot(0, 1, 0)), Lay(SCROLL, Spot(0, 0, 1, 1)), SetOff())
    assert (game.value, game.packing, game.rooms) == (115, (0, None, None, 0), (1,))
    assert covered(game.level, SCROLL, game.layout[SCROLL]) == {(0, 1), (1, 1)}


@pytest.mark.parametrize(
    ("move", "hindrance", "squares", "words"),
    [
        (Lay(HORSESHOE, Spot(0, 0, 0)), Hindrance.OUTSIDE, {(0, 0), (0, 2)}, "stick out"),
        (Lay(BOOT, Spot(0, 0, 0)), Hindrance.TAKEN, {(0, 0)}, "Boot would lie on top of Scroll"),
        (Lay(PIPE, Spot(0, 1, 1)), Hindrance.TOUCHING, {(1, 1)}, "Pipe and Scroll must not"),
    ],
)
def test_a_refusal_says_where_and_why_and_changes_nothing(move, hindrance, squares, words):
    game = played(Lay(SCROLL, Spot(0, 0, 0)))
    before = game.position
    assert game.objection(move)[-2:] == (hindrance, squares)
    with pytest.raises(IllegalMove, match=words):
        game.apply(move)
    assert game.position == before


def test_the_backpack_has_its_say_first():
    with pytest.raises(IllegalMove, match=r"OVER CAPACITY: .*too few free squares for Boot"):
        played(Lay(HORSESHOE, Spot(0, 1, 0)), Lay(BOOT, Spot(0, 5, 5)))


def test_things_of_a_gap_group_may_meet_at_a_corner():
    game = played(Lay(SCROLL, Spot(0, 0, 0)), Lay(PIPE, Spot(0, 1, 1, 3)))
    assert game.value == 55


def test_a_thing_is_not_in_its_own_way():
    game = played(Lay(BOOT, Spot(0, 0, 0)), Lay(BOOT, Spot(0, 0, 1)))
    assert game.free_spots(SCROLL) == [Spot(0, 0, 0, 1), Spot(0, 1, 0, 1)]
    game.take_back()
    assert game.layout[BOOT] == Spot(0, 0, 0)


def test_ruling_a_thing_out_unpacks_it_and_packing_it_rubs_the_mark_out():
    game = played(Lay(BOOT, Spot(0, 0, 0)), RuleOut(BOOT), RuleOut(PIPE), RuleOut(PIPE, False))
    assert game.position == ((None,) * 4, (None,) * 4, {BOOT})
    game.apply(Lay(BOOT, Spot(0, 0, 0)))
    assert not game.position.ruled_out


@pytest.mark.parametrize(
    "move", [Put(PIPE, 0), Swap(PIPE, BOOT), Lay(PIPE, Spot(1, 0, 0)), Lay(9, Spot(0, 0, 0))]
)
def test_a_move_that_names_no_spot_of_this_level_is_refused(move):
    with pytest.raises(IllegalMove, match="no such move"):
        played(Lay(BOOT, Spot(0, 0, 0)), move)


@pytest.mark.parametrize(
    "move", [Lay(3, Spot(1, 2, 0, 3)), RuleOut(2), RuleOut(2, marked=False), TakeOut(1)]
)
def test_a_move_is_read_as_it_was_written(move):
    forms = BackpackGame.json_forms
    assert forms.read_move(forms.write_move(move)) == move
