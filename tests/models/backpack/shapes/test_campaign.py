"""The journeys with shapes: each lesson's idea is true of every way to pack the best."""

from functools import cache
from itertools import product

import pytest

from benchmarks.backpack_shape_cases import scatter
from models.backpack import level_file
from models.backpack.advice.depth import answers, is_deep
from models.backpack.advice.shape_coach import ShapeCoach
from models.backpack.advice.solver import solve
from models.backpack.game import BackpackGame
from models.backpack.rules.layout import covered, occupants, packing_of, spots_in
from models.backpack.rules.packing import completed, missing
from models.backpack.rules.shapes import neighbours
from models.backpack.rules.things import THINGS
from tests.games import campaign_starts

STARTS = {
    each.level_id.removeprefix("campaign/"): each for each in campaign_starts("backpack")[:32]
}
LEVELS = {slug: BackpackGame(start).level for slug, start in STARTS.items()}


@cache
def best_layouts(level):
    found = answers(level, solve(level).value)
    return [layout for layout in found if not missing(level, packing_of(layout))]


class Answer:
    def __init__(self, level, layout):
        self.level, self.layout = level, layout
        self.packs = dict(zip((item.name for item in level.items), packing_of(layout), strict=True))
        self.names = sorted(i.name for i, spot in zip(level.items, layout, strict=True) if spot)
        self.all_fit = all(layout)
        self.has_set = bool(completed(level, packing_of(layout)))
        bags = range(len(level.travellers))
        self.taken = [occupants(level, layout, pack) for pack in bags]
        self.empty = sum(one.capacity for one in level.travellers) - sum(map(len, self.taken))

    def at(self, row, col):
        item = self.taken[0].get((row, col))
        return None if item is None else self.level.items[item].name

    def load(self, pack):
        return sorted({self.level.items[item].name for item in self.taken[pack].values()})

    def reaching(self, row, col):
        return [
            item.name
            for n, item in enumerate(self.level.items)
            if any((row, col) in covered(self.level, n, s) for s in spots_in(self.level, n, 0))
        ]

    def ways(self, name):
        return len(spots_in(self.level, [*self.packs].index(name), 0))

    def other(self, level):
        return Answer(level, solve(level).layout)

    def changed(self, change):
        return self.other(self.level._replace(items=tuple(map(change, self.level.items))))

    def untwisted(self):
        return self.changed(lambda item: item._replace(twist=None))

    def bags_for(self, name):
        item = [*self.packs].index(name)
        return [pack for pack in range(len(self.taken)) if spots_in(self.level, item, pack)]

    def hooked(self, name):
        """Whether two things of this name each fill the other's hollow."""
        pair = [n for n, item in enumerate(self.level.items) if item.name == name]
        one, other = ({at for at, item in self.taken[0].items() if item == n} for n in pair)
        return all(
            any(len(outer.intersection(neighbours(square))) == 3 for square in inner)
            for outer, inner in ((one, other), (other, one))
        )

    def each_set_fits_each_bag(self):
        level = self.level
        sets = [tuple(level.items[n] for n in members) for members in level.sets.values()]
        trials = product(level.travellers, sets)
        return all(self.other(level._replace(travellers=(t,), items=s)).all_fit for t, s in trials)

    def can_fill_without(self, name=""):
        items = tuple(i._replace(value=i.weight) for i in self.level.items if i.name != name)
        return not self.other(self.level._replace(items=items)).empty

    def set_can_fit(self):
        items = tuple(item for item in self.level.items if item.twist)
        return self.other(self.level._replace(items=items)).all_fit


IDEAS = {
    "room-for-all": lambda a: a.all_fit,
    "pair-of-boots": lambda a: a.names == ["Boot", "Boot"],
    "lucky-horseshoe": lambda a: a.names == ["Hammer", "Horseshoe"] and not a.empty,
    "fallen-star": lambda a: "Star" not in a.names,
    "wrong-foot": lambda a: a.names == ["Boot", "Snake", "Spyglass"],
    "long-spear": lambda a: a.ways("Spear") == 2 and a.at(2, 0) == "Spear",
    "four-hammers": lambda a: a.names == ["Hammer"] * 4,
    "square-to-spare": lambda a: a.empty == 1 and a.can_fill_without(),
    "bent-pocket": lambda a: a.reaching(2, 4) == [a.at(2, 4)],
    "round-the-post": lambda a: a.ways("Wreath") == 2 and a.at(0, 0) == "Wreath",
    "two-pockets": lambda a: a.at(0, 2) == a.at(2, 4) == "Boomerang",
    "swans-neck": lambda a: a.at(1, 2) == a.at(1, 4) != a.at(2, 4) == a.at(2, 6),
    "hourglass": lambda a: "Hourglass" in a.names and not a.empty,
    "false-pocket": lambda a: a.reaching(1, 5) == ["Spear"] and a.at(1, 5) is None,
    "winding-stair": lambda a: a.names == ["Pipe", "Snake", "Snake", "Thunderbolt"],
    "chessboard": lambda a: not a.empty and not a.can_fill_without("Hammer"),
    "long-and-square": lambda a: a.all_fit,
    "fours-and-fives": lambda a: (len(a.load(0)), len(a.load(1)), a.empty) == (2, 3, 0),
    "awkward-guest": lambda a: a.load(1) == ["Star"],
    "looking-glass": lambda a: a.packs["Boot"] != a.packs["Key"] and not a.empty,
    "odds-and-ends": lambda a: a.load(1) == ["Boot", "Hammer", "Pipe"] and "Thunderbolt" in a.names,
    "snake-and-swan": lambda a: {"Snake", "Swan"} <= {*a.names} & {*a.untwisted().load(0)},
    "fair-shares": lambda a: a.hooked("Horseshoe"),
    "three-bags-full": lambda a: (
        [(a.bags_for(name), a.packs[name]) for name in ("Scythe", "Star", "Swan")]
        == [([0, 1], 0), ([1, 2], 1), ([0, 2], 2)]
    ),
    "firebreak": lambda a: a.all_fit,
    "corner-to-corner": lambda a: a.at(1, 1) == a.at(2, 2) == "Lantern",
    "four-candles": lambda a: a.names.count("Candle") == 4 and a.at(1, 2) == "Star",
    "thunderstruck": lambda a: (
        "Torch" in a.names and (a.at(2, 1), a.at(2, 3)) == ("Lantern", "Thunderbolt")
    ),
    "first-prize": lambda a: a.has_set and a.at(1, 1) == "Gem",
    "fools-errand": lambda a: not a.set_can_fit(),
    "sword-and-shield": lambda a: (
        {"Sword", "Shield"} <= {*a.load(1)}
        and {"Crown", "Ring"} <= {*a.load(0)}
        and a.each_set_fits_each_bag()
    ),
    "kings-ransom": lambda a: a.has_set and a.at(1, 4) == "Crown",
}


@pytest.mark.parametrize("slug", IDEAS)
def test_every_best_packing_has_the_journeys_idea(slug):
    level = LEVELS[slug]
    assert best_layouts(level)
    assert all(IDEAS[slug](Answer(level, layout)) for layout in best_layouts(level))


def test_the_journeys_are_small_and_made_of_drawn_things_and_most_are_deep():
    assert [*LEVELS] == [*IDEAS]
    for slug, level in LEVELS.items():
        assert level_file.write(level) == STARTS[slug].level
        assert len(level.items) <= 12
        assert all(str(item.shape) == THINGS[item.name] for item in level.items)
    assert sum(is_deep(level, solve(level).value) for level in LEVELS.values()) >= 24


def test_the_first_journey_needs_no_turn_and_no_words():
    layouts = best_layouts(LEVELS["room-for-all"])
    assert any(not any(spot.turns for spot in layout) for layout in layouts)
    assert not STARTS["room-for-all"].options.lesson


@pytest.mark.parametrize("slug", IDEAS)
def test_hints_take_a_muddled_journey_to_three_stars_each_with_a_reason(slug):
    game = scatter(BackpackGame(STARTS[slug]), seed=1)
    solution = solve(game.level)
    coach = ShapeCoach(game.level, solution)
    for _ in range(2 * len(game.items) + 1):
        if not game.over:
            hint = coach.hint(game.position)
            game.apply(hint.move)
            assert game.over or hint.move.item in hint.items
    assert game.over and game.result(solution.target).stars == 3
