from hypothesis import given
from hypothesis import strategies as st

from models.bits import ascending, bitset, columns, members, pack, union

SETS = st.sets(st.integers(0, 20))


@given(SETS)
def test_a_set_gives_back_its_members(numbers):
    assert members(bitset(numbers)) == sorted(numbers, reverse=True)
    assert ascending(bitset(numbers)) == sorted(numbers)


@given(st.lists(SETS))
def test_a_column_lists_the_rows_that_hold_its_number(rows):
    expected = [bitset(at for at, row in enumerate(rows) if n in row) for n in range(21)]
    assert list(columns(pack(map(bitset, rows), 21), 21)) == expected


def test_a_union_takes_only_the_chosen_sets():
    assert union([0b001, 0b010, 0b110], bitset([0, 2])) == 0b111
    assert union([0b001, 0b010, 0b110], bitset([1])) == 0b010
