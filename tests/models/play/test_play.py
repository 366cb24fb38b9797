from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.play.game import IllegalMove
from models.play.play import Play
from models.play.record import Target
from tests.models.counting import Add, Counting, counted


def test_undo_and_redo_have_no_limit():
    play = counted(*[0] * 500)
    for _ in range(500):
        play.undo()
    assert not play.can_undo
    for _ in range(500):
        play.redo()
    assert len(play.game.added) == 500
    assert not play.can_redo


def test_a_new_move_ends_the_redo_list():
    play = counted(1, 2)
    play.undo()
    play.make(Add(3))
    assert (play.game.added, play.can_redo) == ([1, 3], False)


def test_a_refused_move_leaves_no_trace():
    play = counted(1, 2)
    play.undo()
    with pytest.raises(IllegalMove):
        play.make(Add(11))
    assert (len(play.events), play.can_redo) == (3, True)


def test_a_hint_caps_a_daily_result_at_two_stars():
    play = counted(5, level_id="daily/2027-03-14")
    play.set_target(Target(2))
    play.note_hint()
    play.make(Add(5))
    assert (play.result.stars, play.result.hinted, play.result.undid) == (2, True, False)


def test_seeing_the_answer_afterwards_spoils_only_later_tries():
    play = counted(5, 5, level_id="daily/2027-03-14")
    play.note_hint()
    play.set_target(Target(2))
    assert play.result.stars == 3
    play.undo()
    play.redo()
    assert (play.result.stars, play.result.undid, play.earned.stars) == (2, True, 3)


def test_a_replay_has_a_step_for_each_position_seen():
    play = counted(1)
    play.note_hint()
    play.make(Add(2))
    play.undo()
    assert [play.rewound(n).game.added for n in play.steps()] == [[], [1], [1, 2], [1]]


@given(st.lists(st.sampled_from(["undo", "redo", "note_hint", 1, 3, 5])))
def test_the_events_alone_restore_everything(actions):
    play = counted()
    for action in actions:
        with suppress(IllegalMove):
            play.make(Add(action)) if isinstance(action, int) else getattr(play, action)()
    again = Play(Counting(play.start), play.events)
    for twin in (play, again):
        while twin.can_redo:
            twin.redo()
    assert (again.moves, again.hinted, again.earned) == (play.moves, play.hinted, play.earned)


def test_the_best_ending_stands_even_if_it_was_undone_before_the_mark_came():
    play = counted(5, 5)
    play.undo()
    play.set_target(Target(1))
    assert (play.earned.stars, play.earned.score) == (1, 2)
    for number in (2, 3):
        play.make(Add(number))
    assert (play.result.score, play.earned.score) == (3, 2)
