import random
from dataclasses import replace
from itertools import pairwise

from benchmarks.rush_reference import random_campus, wander
from models.difficulty import Difficulty
from models.rush.drawing.corridors import WALL
from models.rush.drawing.explored import ExploredLayout
from models.rush.drawing.layout import MOST_DRAWN, NEARBY, lay_out
from models.rush.game import campus_of
from models.rush.generator import generate
from models.rush.rules.campus import EXAM, STEP, Door, Room
from tests.models.rush.mornings import SMALL, played

HAIR = 1e-9


def is_on_wall(point, cell, side):
    across, down = STEP[side]
    x, y = point[0] - cell[0], point[1] - cell[1]
    return abs(x * across + y * down - WALL) < HAIR and abs(x * down + y * across) < WALL


def assert_truthful(campus, layout):
    cells = layout.cells
    assert len(set(cells.values())) == len(cells)
    drawn = []
    for line in layout.corridors:
        drawn.append((line.room, line.direction, line.to, line.key))
        assert is_on_wall(line.points[0], cells[line.room], line.direction)
        if line.back:
            drawn.append((line.to, line.back, line.room, line.back_key))
        if line.to is not None:
            sides = line.back or STEP
            assert any(is_on_wall(line.points[-1], cells[line.to], side) for side in sides)
        for (x0, y0), (x1, y1) in pairwise(line.points):
            assert abs(x0 - x1) < HAIR or abs(y0 - y1) < HAIR
            for x, y in cells.values():
                over_x = min(x0, x1) < x + WALL - HAIR and max(x0, x1) > x - WALL + HAIR
                over_y = min(y0, y1) < y + WALL - HAIR and max(y0, y1) > y - WALL + HAIR
                assert not (over_x and over_y)
    doors = [
        (room, way, to if to in cells else None, key)
        for room in cells
        for way, to, key in campus[room].doors
    ]
    assert sorted(drawn, key=str) == sorted(doors, key=str)


def test_a_flat_map_is_drawn_as_its_exits_say():
    layout = lay_out(campus_of(SMALL))
    assert layout.cells == {1: (0, 0), 2: (1, 0), 3: (1, 1)}
    assert [(line.back, len(line.points)) for line in layout.corridors] == [("L", 2), ("U", 2)]


def test_a_room_with_only_a_way_out_stands_behind_its_one_way_door():
    layout = lay_out(campus_of("1 CSE231 U9\n2 A R1"))
    assert layout.cells[2] == (-1, 0)
    assert [(line.one_way, line.shut) for line in layout.corridors] == [
        (False, True),
        (True, False),
    ]
    assert not layout.unseen


def test_lawless_maps_show_every_door_once_and_no_corridor_crosses_a_room():
    rng = random.Random(1)
    for _ in range(300):
        campus = random_campus(rng, 12)
        layout = lay_out(campus)
        assert layout.cells.keys() == campus.keys()
        assert_truthful(campus, layout)


def test_separate_parts_are_set_out_in_rows():
    cells = lay_out({n: Room(n, EXAM) for n in range(400)}).cells.values()
    assert len(set(cells)) == 400
    assert max(max(cell) for cell in cells) < 50


def test_a_crowd_of_rooms_behind_one_door_stays_close():
    campus = {n: Room(n, EXAM, (Door("R", 0),)) for n in range(MOST_DRAWN)}
    cells = lay_out(campus).cells.values()
    assert len(set(cells)) == MOST_DRAWN
    assert max(abs(x) + abs(y) for x, y in cells) < 50


def test_a_huge_map_shows_the_rooms_nearby():
    campus = {n: Room(n, EXAM, (Door("L", n - 1), Door("R", n + 1))) for n in range(3000)}
    layout = lay_out(campus, near=1500)
    assert (layout.partial, len(layout.cells), len(layout.unseen)) == (True, NEARBY, 2)
    assert (layout.cells[1500], layout.cells[1510]) == ((0, 0), (10, 0))


def lay_out_known(position):
    return ExploredLayout(position.campus).layout(position)


def test_in_explore_an_untried_door_leads_to_an_unseen_cell():
    layout = lay_out_known(played(SMALL, "R", "explore").position)
    assert (list(layout.cells), layout.unseen) == ([1, 2], {(1, 1)})


def test_in_explore_rooms_never_move_and_nothing_unseen_shows():
    rng = random.Random(2)
    for _ in range(100):
        campus = random_campus(rng, 12)
        position = replace(wander(campus, rng, 15).position, exploring=True)
        order = list(position.visited)
        final = lay_out_known(position)
        assert_truthful(campus, final)
        step_by_step = ExploredLayout(position.campus)
        for count in range(1, len(order)):
            seen = dict.fromkeys(order[:count]).keys()
            earlier = replace(position, visited=seen)
            assert lay_out_known(earlier).cells.items() <= final.cells.items()
            assert step_by_step.leads_to(earlier)
            assert step_by_step.layout(earlier) == lay_out_known(earlier)
            assert_truthful(campus, lay_out_known(earlier))
            blank = {n: campus[n] if n in seen else Room(n, EXAM) for n in campus}
            assert lay_out_known(earlier) == lay_out_known(replace(earlier, campus=blank))


def test_a_flat_map_explored_looks_as_it_does_in_plan():
    campus = generate(Difficulty.MEDIUM, 1)
    position = replace(wander(campus, random.Random(1), 300).position, exploring=True)
    assert len(position.visited) > 8
    assert lay_out_known(position).cells.items() <= lay_out(campus).cells.items()
