import random

import pytest

from models.rush import level_file
from models.rush.advice.solver import actions_left
from models.rush.editor import edits
from models.rush.game import campus_of
from models.rush.rules.campus import MAP, Door, door_of
from models.rush.rules.position import Position

STARTER = edits.starter_map()


def test_the_starter_map_can_be_won():
    assert actions_left(Position.opening(STARTER)) == 6


def test_a_new_room_has_a_door_each_way_and_deleting_it_leaves_no_trace():
    grown = edits.add_room(STARTER, 1, "D")
    assert (door_of(grown[1], "D"), grown[4].doors) == (Door("D", 4), (Door("U", 1),))
    assert edits.delete_room(grown, 4) == STARTER == edits.starter_map()


def test_a_new_room_never_opens_a_door_that_was_shut():
    assert edits.next_id(campus_of("1 CSE231 U2")) == 3


def test_a_door_can_be_made_one_way_two_way_or_removed():
    one_way = edits.make_one_way(STARTER, 1, "R")
    assert (door_of(one_way[1], "R"), door_of(one_way[2], "L")) == (Door("R", 2), None)
    assert edits.make_two_way(one_way, 1, "R") == STARTER
    apart = edits.disconnect(STARTER, 1, "R")
    assert (apart[1].doors, door_of(apart[2], "L")) == ((), None)
    assert edits.connect(apart, 1, "R", 2) == STARTER


def test_a_third_key_is_refused_but_a_key_can_be_swapped():
    two = edits.lock(edits.lock(STARTER, 1, "R", "Key"), 2, "D", "badge")
    with pytest.raises(ValueError, match="the badge and key"):
        edits.lock(two, 2, "L", "card")
    assert door_of(edits.lock(two, 1, "R", "card")[1], "R").key == "card"
    assert edits.unlock(edits.unlock(two, 1, "R"), 2, "D") == STARTER


def test_names_are_tidied_as_a_file_would_tidy_them():
    campus = edits.add_item(edits.set_course(STARTER, 1, " art110 "), 1, "Cafe\u0301")
    assert (campus[1].course, campus[1].items) == ("ART110", ("pencil", "café"))
    assert edits.remove_item(campus, 1, "pencil")[1].items == ("café",)


@pytest.mark.parametrize("name", ["", "two words", "r2", "42", "#tag", "a,b", "x" * 201])
def test_a_name_that_a_file_cannot_hold_is_refused(name):
    with pytest.raises(ValueError, match=r"cannot be|one word"):
        edits.add_item(STARTER, 1, name)
    with pytest.raises(ValueError, match=r"cannot be|one word"):
        edits.lock(STARTER, 1, "R", name)


def test_the_start_can_move_without_changing_the_map():
    moved = edits.make_start(STARTER, 3)
    assert Position.opening(moved).here.course == "CSE231"
    assert edits.make_start(moved, 3) == STARTER


def test_a_side_has_one_door_and_a_map_keeps_one_room():
    with pytest.raises(ValueError, match="MTH132 already has a door on that side"):
        edits.add_room(STARTER, 1, "R")
    with pytest.raises(ValueError, match="at least one room"):
        edits.delete_room(campus_of("1 CSE231"), 1)


def test_whatever_the_editor_makes_can_be_saved_and_read_back():
    rng = random.Random(4)
    names = ["key", "Badge", "a:b", "u1", "ß", "<b>", "=1+1", "7", "\x1b[0m", '"q"', "a;b", "İ"]
    campus, done = STARTER, 0
    for _ in range(600):
        room, way, name = rng.choice(list(campus)), rng.choice(list(MAP)), rng.choice(names)
        edit, *details = rng.choice(
            [
                (edits.add_room, way),
                (edits.connect, way, rng.choice(list(campus))),
                (edits.disconnect, way),
                (edits.make_one_way, way),
                (edits.lock, way, name),
                (edits.set_course, name),
                (edits.add_item, name),
                (rng.choice([edits.make_start, edits.delete_room]),),
            ]
        )
        needs_door = edit in (edits.disconnect, edits.make_one_way, edits.lock)
        if needs_door and not door_of(campus[room], way):
            continue
        try:
            campus = edit(campus, room, *details)
        except ValueError:
            continue
        done += 1
        assert campus_of(level_file.write(campus)) == campus
    assert done > 200
