from decimal import Decimal
from itertools import product

from hypothesis import strategies as st

from benchmarks.backpack_cases import load_value
from models.backpack import level_file
from models.backpack.game import BackpackGame
from models.backpack.rules.level import ApartGroup, ItemSet, Level, Traveller, Treasure
from models.files.document import Document
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Start


def level_of(capacities, *items):
    """Items are (weight, value) or (weight, value, required)."""
    return Level(
        tuple(Traveller(f"Pack {n}", Decimal(str(c))) for n, c in enumerate(capacities, 1)),
        tuple(
            Treasure(f"Item {n}", Decimal(str(weight)), Decimal(str(value)), *required)
            for n, (weight, value, *required) in enumerate(items, 1)
        ),
    )


def game_of(level):
    return BackpackGame(Start("backpack", level_file.write(level), "A test", PuzzleOptions()))


def read_level(text):
    return level_file.parse(Document.from_text(text)).level


def checked_value(level, packing):
    """The value of a packing, or None if it breaks a rule."""
    if any(
        item.required and place is None for item, place in zip(level.items, packing, strict=True)
    ):
        return None
    values = [
        load_value(level, pack, [n for n, place in enumerate(packing) if place == pack])
        for pack in range(len(level.travellers))
    ]
    return None if None in values else sum(values)


def every_packing(level):
    return product([None, *range(len(level.travellers))], repeat=len(level.items))


def all_best(level):
    """The best value and every packing that has it, by trying them all."""
    values = {packing: checked_value(level, packing) for packing in every_packing(level)}
    best = max(set(values.values()) - {None}, default=None)
    return best, [packing for packing, value in values.items() if value == best is not None]


@st.composite
def small_levels(draw, most_items=7):
    unit = draw(st.sampled_from([Decimal(1), Decimal("0.1"), Decimal("0.001")]))
    top = draw(st.sampled_from([4, 12, 500]))
    amount = st.integers(0, top).map(lambda n: n * unit)
    item = st.tuples(amount, amount, st.sampled_from([False] * 5 + [True]))
    capacities = st.lists(st.integers(1, 2 * top).map(lambda n: n * unit), min_size=1, max_size=3)
    return level_of(draw(capacities), *draw(st.lists(item, min_size=1, max_size=most_items)))


@st.composite
def twisted_levels(draw, most_items=6):
    """Small levels with any twists, ties and zeros among them."""
    bonus = st.sampled_from([0, 1, 30, "0.5"]).map(Decimal)
    twists = [None, ItemSet("A", draw(bonus)), ItemSet("B", draw(bonus)), ApartGroup("A")]
    things = st.tuples(
        st.integers(0, 6).map(Decimal),
        st.sampled_from([0, 10, 10, 35, 49, 50, 60, 80]).map(Decimal),
        st.sampled_from([False] * 6 + [True]),
        st.sampled_from(twists),
    )
    rows = draw(st.lists(things, min_size=2, max_size=most_items))
    lone = [t for t in twists[1:3] if [row[3] for row in rows].count(t) == 1]
    items = [
        Treasure(f"Item {n}", *row[:3], None if row[3] in lone else row[3])
        for n, row in enumerate(rows, 1)
    ]
    doubles = st.sampled_from(["", "", "Common", "Rare", "Legendary"])
    packs = draw(
        st.lists(st.tuples(st.integers(1, 12).map(Decimal), doubles), min_size=1, max_size=3)
    )
    return Level(tuple(Traveller(f"Pack {n}", *p) for n, p in enumerate(packs, 1)), tuple(items))


any_levels = small_levels(most_items=6) | twisted_levels()
