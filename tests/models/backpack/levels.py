from decimal import Decimal

from hypothesis import strategies as st

from models.backpack import level_file
from models.backpack.game import BackpackGame
from models.backpack.level import Level, Traveller, Treasure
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


def checked_value(level, packing):
    """The value of a packing, or None if it breaks a rule."""
    rooms, value = [traveller.capacity for traveller in level.travellers], 0
    for item, place in zip(level.items, packing, strict=True):
        if place is not None:
            rooms[place] -= item.weight
            value += item.value
        elif item.required:
            return None
    return value if min(rooms) >= 0 else None


@st.composite
def small_levels(draw, most_items=7):
    unit = draw(st.sampled_from([Decimal(1), Decimal("0.1"), Decimal("0.001")]))
    top = draw(st.sampled_from([4, 12, 500]))
    amount = st.integers(0, top).map(lambda n: n * unit)
    item = st.tuples(amount, amount, st.sampled_from([False] * 5 + [True]))
    capacities = st.lists(st.integers(1, 2 * top).map(lambda n: n * unit), min_size=1, max_size=3)
    return level_of(draw(capacities), *draw(st.lists(item, min_size=1, max_size=most_items)))
