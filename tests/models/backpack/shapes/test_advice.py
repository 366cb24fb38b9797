"""The solver, the hints and the review on levels with shapes, against exhaustion."""

import re
from collections import Counter
from functools import cache, partial
from itertools import product

import pytest

from benchmarks.backpack_cases import exhaust
from benchmarks.backpack_shape_cases import (
    every_layout,
    scatter,
    shaped_level,
    small_shaped_level,
    touching,
    ways,
)
from models.backpack.advice.depth import answers, is_deep
from models.backpack.advice.shape_coach import ShapeCoach
from models.backpack.advice.solver import Solution, solve
from models.backpack.rules.layout import Spot, covered
from models.backpack.rules.level import ApartGroup, GapGroup
from models.backpack.rules.moves import Lay, RuleOut, SetOff
from tests.models.backpack.levels import game_of, read_level
from tests.models.backpack.shapes.test_game import BOOT, HORSESHOE, PEDLAR, played

SEEDS = range(72)
COST = r",? (?:you carry at most (\d+), not (\d+)|(?:there is|what).*required.*)\."
HEADER = "name,weight,value,capacity,required,twist,shape\n"


@cache
def exhausted(seed):
    level = small_shaped_level(seed)
    return level, list(every_layout(level))


def cells_of(level, layout):
    return tuple(
        frozenset((spot.pack, *square) for square in covered(level, item, spot))
        for item, spot in enumerate(layout)
    )


def laid_out(level, layout):
    game = game_of(level)
    for item, spot in enumerate(layout):
        if spot:
            game.apply(Lay(item, spot))
    game.apply(SetOff())
    return game


def test_the_best_value_is_that_of_exhaustion_and_its_layout_can_be_played():
    for level, layouts in map(exhausted, SEEDS):
        best = max((value for value, _ in layouts), default=None)
        solution = solve(level)
        assert solution.target[:2] == (best, True)
        if best is not None:
            assert laid_out(level, solution.layout).value == best
            assert is_deep(level, best) == (exhaust(level) > best)


def test_putting_off_the_hard_loads_changes_no_answer(monkeypatch):
    levels = [shaped_level(seed, 9, ((4, 5), (3, 3))) for seed in range(6)]
    expected = [solve(level).target for level in levels]
    monkeypatch.setattr("models.backpack.search.branch_and_bound.FIRST_STEPS", 1)
    assert [solve(level).target for level in levels] == expected


def test_only_six_of_the_seven_tetrominoes_go_into_four_by_seven():
    shapes = ("XXXX", "XX/XX", "XXX/.X.", "XX./.XX", ".XX/XX.", "XXX/X..", "XXX/..X")
    rows = [f"Piece {n},4,10,,,,{shape}" for n, shape in enumerate(shapes)]
    level = read_level(HEADER + f"Ann,,,28,,,{'/'.join(['X' * 7] * 4)}\n" + "\n".join(rows))
    assert solve(level).target[:2] == (60, True)


def test_past_the_time_limit_the_answer_is_a_legal_best_found(monkeypatch):
    clock = iter(range(10**6))
    monkeypatch.setattr("models.backpack.advice.solver.monotonic", lambda: next(clock))
    level = shaped_level(1, 16, ((5, 5), (4, 5), (4, 4)), largest=8)
    solution = solve(level, time_limit=40)
    assert 0 < solution.value < solution.bound
    assert laid_out(level, solution.layout).value == solution.value


def test_every_way_to_pack_the_best_is_counted_once():
    for level, layouts in map(exhausted, SEEDS):
        shapes = [{item.shape.turned(n) for n in range(4)} for item in level.items]
        alike = any(shapes.count(shape) > 1 for shape in shapes)
        if not alike and not any(item.required for item in level.items):
            best = max(value for value, _ in layouts)
            found = Counter(cells_of(level, layout) for layout in answers(level, best))
            assert found == Counter(cells for value, cells in layouts if value == best)


class Checker:
    """Reads a reason's sentences as a player would, and tries each on every layout."""

    def __init__(self, level, layouts, lying, marked):
        self.level, self.layouts, self.lying = level, layouts, lying
        self.marked = {(pack, *square) for pack, square in marked}
        self.best = max(value for value, _ in layouts)
        self.items = range(len(level.items))

    def check(self, reason):
        self.reason = reason
        sentences = re.split(r"(?<=\.) ", reason)
        return [self.sentence(text) for text in sentences]

    def sentence(self, text):
        numbers = [int(number) - 1 for number in re.findall(r"(?:Item|Pack) (\d+)", text)]
        words = re.sub(r"(Item|Pack) \d+|\bA\b", "_", text)
        for pattern, supposed in self.suppositions(*numbers).items():
            if found := re.fullmatch(pattern + COST, words):
                values = [value for value, cells in self.layouts if supposed(cells)]
                if found[1] is None:
                    assert not values, text
                else:
                    assert int(found[2]) == self.best > int(found[1]) >= max(values), text
                    assert int(found[1]) == max(values) or "Unless you complete" in text, text
                return pattern
        for pattern, check in self.sights().items():
            if found := re.fullmatch(pattern, words):
                assert check(*numbers, *map(int, found.groups())), text
                return pattern
        raise AssertionError(f"nothing checks “{text}”")

    def suppositions(self, item=None, pack=None):
        def whole(cells):
            packs = {min(cells[n], default=[None])[0] for n in next(iter(self.level.sets.values()))}
            return len(packs) == 1 and None not in packs

        def given(cells):
            return min(cells[item], default=[None])[0] == pack

        return {
            "With _": lambda cells: cells[item],
            "Without _": lambda cells: not cells[item],
            "With _ lying there": lambda cells: cells[item] == self.lying[item],
            "If nothing moves": self.unmoved,
            "If you complete _": whole,
            "Unless you complete _": lambda cells: not whole(cells),
            "If you give _ to _": given,
            "Unless you give _ to _": lambda cells: not given(cells),
        }

    def sights(self):
        marked = r"can fill the (\d+) marked squares?\."
        return {
            r"There is no way to fit _ in, even by turning\.": lambda n: not ways(self.level, n),
            r"_ and _ can never both fit\.": self.clash,
            r"Wherever you lay _, at least (\d+) squares? stays? empty\.": self.strands,
            "Nothing else " + marked: lambda count: self.unfillable(count, self.culprit()),
            "Nothing on the table " + marked: lambda count: self.unfillable(count, self.laid()),
            r"There is no place left for _\.": lambda n: not self.fitting(n, self.culprit()),
            r"Only _ can fill this pocket\.": lambda n: self.pocket(n, {}),
            r"As things lie, only _ can fill this pocket\.": lambda n: self.pocket(n, self.laid()),
            r"You need _, which can go in only (\d+) ways?\.": partial(self.needed, {}),
            r"As things lie, you need _, .* (\d+) ways?\.": partial(self.needed, self.laid()),
        }

    def clash(self, one, other):
        return not any(self.fitting(other, {one: cells}) for cells in ways(self.level, one))

    def strands(self, item, least):
        return least == min(
            sum(cell[0] == min(cells)[0] for cell in self.stranded({item: cells}))
            for cells in ways(self.level, item)
        )

    def unfillable(self, count, laid):
        return count == len(self.marked) and self.marked <= self.stranded(laid)

    def needed(self, laid, item, count):
        few = count == len(self.fitting(item, laid)) <= 3
        return few and all(cells[item] for cells in self.bests(laid))

    def unmoved(self, cells):
        return all(cells[item] == lying for item, lying in self.laid().items())

    def laid(self):
        return {item: cells for item, cells in enumerate(self.lying) if cells}

    def culprit(self):
        item = int(re.search(r"With Item (\d+) lying there", self.reason)[1]) - 1
        return {item: self.lying[item]}

    def bests(self, laid):
        found = [cells for value, cells in self.layouts if value == self.best]
        found = [cells for cells in found if all(cells[n] == laid[n] for n in laid)]
        assert found
        return found

    def fitting(self, item, laid):
        def clash(cells, other):
            twist = self.level.items[item].twist
            if twist == self.level.items[other].twist:
                if isinstance(twist, GapGroup) and touching(cells, laid[other]):
                    return True
                if isinstance(twist, ApartGroup) and min(cells)[0] == min(laid[other])[0]:
                    return True
            return bool(cells & laid[other])

        return [c for c in ways(self.level, item) if not any(clash(c, other) for other in laid)]

    def stranded(self, laid):
        bags = enumerate(traveller.shape.squares for traveller in self.level.travellers)
        cells = {(pack, *square) for pack, squares in bags for square in squares}
        others = [c for n in self.items if n not in laid for c in self.fitting(n, laid)]
        return cells.difference(*laid.values(), *others)

    def pocket(self, item, laid):
        others = [n for n in self.items if n != item and n not in laid]
        alone = not any(cells & self.marked for n in others for cells in self.fitting(n, laid))
        return alone and self.marked and all(self.marked <= c[item] for c in self.bests(laid))


def test_hints_lead_to_the_best_and_every_sentence_on_the_way_is_true():
    said = set()
    for seed, muddle in product(SEEDS, range(3)):
        level, layouts = exhausted(seed)
        if not isinstance(solution := solve(level), Solution):
            continue
        game = scatter(game_of(level), seed + 100 * muddle)
        coach, told = ShapeCoach(level, solution), set()
        for _ in range(2 * len(level.items) + 1):
            hint = coach.hint(game.position, told)
            if hint.insight:
                told.add(hint.insight)
                assert hint.move.item in hint.items
                checker = Checker(level, layouts, cells_of(level, game.layout), hint.squares)
                said.update(checker.check(hint.reason))
            game.apply(hint.move)
            if game.over:
                break
        assert (game.over, game.value) == (True, solution.value)
    assert said >= {
        *checker.sights(),
        "With _",
        "Without _",
        "With _ lying there",
        "If nothing moves",
    }


def test_the_review_sets_a_playable_best_beside_the_players_and_gives_a_true_moral():
    for seed in SEEDS:
        level, layouts = exhausted(seed)
        game = scatter(game_of(level), seed)
        if game.missing:
            continue
        review = ShapeCoach(level, solve(level)).review(game.layout)
        assert laid_out(level, review.best_layout).value == max(value for value, _ in layouts)
        mine, best = cells_of(level, game.layout), cells_of(level, review.best_layout)
        assert review.changed == tuple(n for n, cells in enumerate(mine) if cells != best[n])
        if review.changed and not review.moral.startswith("There was room"):
            Checker(level, layouts, mine, ()).check(review.moral)


def test_a_hint_leaves_a_thing_where_it_lies_if_any_best_packing_has_it_there():
    for level, layouts in map(exhausted, SEEDS[:24]):
        solution = solve(level)
        for item in range(len(level.items) * isinstance(solution, Solution)):
            game = game_of(level)
            for spot in game.free_spots(item)[:1]:
                game.apply(Lay(item, spot))
                cells = cells_of(level, game.layout)[item]
                nearest = cells_of(level, ShapeCoach(level, solution).nearest(game.layout))
                good = any(v == solution.value and c[item] == cells for v, c in layouts)
                assert (nearest[item] == cells) == good


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([RuleOut(HORSESHOE)], "Without Horseshoe you carry at most 75, not 115."),
        (
            [Lay(BOOT, Spot(0, 0, 0))],
            "Boot and Horseshoe can never both fit. With Boot you carry at most 75, not 115.",
        ),
    ],
)
def test_a_hint_on_the_pedlars_bag(moves, reason):
    game = played(*moves, level=PEDLAR.replace("gap Fire", ""))
    assert ShapeCoach(game.level, solve(game.level)).hint(game.position).reason == reason
