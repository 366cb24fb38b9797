import runpy
from decimal import Decimal
from pathlib import Path

import pytest

from models.backpack import Backpack, Item

ROOT = Path(__file__).parents[3]


class StudentsItem:
    __slots__ = ("_kg",)

    def __init__(self, kg):
        self._kg = kg

    def get_weight(self):
        return self._kg

    def get_rarity(self):
        return "Mythic"

    def __str__(self):
        return "a pebble"


def test_the_short_names_are_the_same_classes():
    import backpack
    import item

    assert (item.Item, backpack.Backpack) == (Item, Backpack)


def test_an_item_keeps_its_name_weight_and_value():
    sword = Item("Iron Sword", 5.5, 60)
    assert (sword.name, sword.weight, sword.value) == ("Iron Sword", 5.5, 60)
    assert sword.get_weight() == 5.5
    assert repr(sword) == "Item('Iron Sword', 5.5, 60)"


@pytest.mark.parametrize(
    ("value", "rarity"),
    [(0, "Common"), (49.999, "Common"), (50, "Rare"), (79.9, "Rare"), (80, "Legendary")],
)
def test_rarity_changes_at_50_and_at_80(value, rarity):
    assert Item("Gem", 1, value).get_rarity() == rarity


@pytest.mark.parametrize(
    ("weight", "shown"),
    [
        (5.5, "5.5"),
        (12, "12.0"),
        (12.0, "12.0"),
        (100, "100.0"),
        (0, "0.0"),
        (0.25, "0.25"),
        (0.123456789, "0.123456789"),
        (1e-7, "0.0000001"),
        (1e21, "1000000000000000000000.0"),
        (Decimal("1.500"), "1.5"),
        (Decimal("1E+2"), "100.0"),
    ],
)
def test_an_item_shows_its_weight_in_full(weight, shown):
    assert str(Item("Iron Sword", weight, 60)) == f"[Rare] Iron Sword ({shown}kg)"


def test_a_backpack_starts_empty():
    pack = Backpack(5)
    assert repr(pack.total_weight()) == "0.0"
    assert pack.get_by_rarity("Common") == []


def test_an_item_is_kept_only_if_it_fits_with_what_is_there(capsys):
    pack = Backpack(3)
    assert pack.add(Item("Rope", 2, 5)) is True
    assert pack.add(Item("Lamp", 1.001, 5)) is False
    assert pack.add(Item("Map", 1, 5)) is True
    assert pack.total_weight() == 3.0
    assert capsys.readouterr().out.splitlines() == [
        "adding [Common] Rope (2.0kg)",
        "OVER CAPACITY",
        "adding [Common] Map (1.0kg)",
    ]


@pytest.mark.parametrize("first", [0.1, Decimal("0.1")])
@pytest.mark.parametrize("capacity", [0.3, Decimal("0.3")])
def test_weights_add_as_decimals(first, capacity):
    pack = Backpack(capacity)
    assert pack.add(Item("Pin", first, 1))
    assert pack.add(Item("Nail", 0.2, 1))
    assert repr(pack.total_weight()) == "0.3"
    assert not pack.add(Item("Dust", 1e-40, 1))


def test_a_bottomless_pack_takes_anything():
    assert Backpack(float("inf")).add(Item("Moon", 7e22, 1))


def test_items_of_a_rarity_come_in_the_order_added():
    items = [Item("Idol", 2, 95), Item("Rope", 1, 5), Item("Book", 1, 99)]
    pack = Backpack(10)
    for item in items:
        pack.add(item)
    assert pack.get_by_rarity("Legendary") == [items[0], items[2]]
    assert pack.get_by_rarity("Rare") == []


def test_taking_an_item_out_frees_its_room():
    pack, rope = Backpack(2), Item("Rope", 2, 5)
    pack.add(rope)
    assert (pack.remove(rope), pack.remove(rope), pack.total_weight()) == (True, False, 0.0)


def test_a_students_own_item_class_works(capsys):
    pack, pebble = Backpack(0.3), StudentsItem(0.1)
    assert [pack.add(pebble) for _ in range(4)] == [True, True, True, False]
    assert pack.get_by_rarity("Mythic") == [pebble] * 3
    assert capsys.readouterr().out == "adding a pebble\n" * 3 + "OVER CAPACITY\n"


def test_a_backpack_speaks_through_say(capsys):
    said = []
    Backpack(1, say=said.append).add(Item("Anvil", 50, 1))
    assert (said, capsys.readouterr().out) == (["OVER CAPACITY"], "")


def test_a_replaced_print_is_heard(monkeypatch):
    pack, said = Backpack(1), []
    monkeypatch.setattr("builtins.print", said.append)
    pack.add(Item("Anvil", 50, 1))
    Backpack(1).add(Item("Pin", 1, 1))
    assert said == ["OVER CAPACITY", "adding [Common] Pin (1.0kg)"]


def test_the_reference_run_prints_what_it_should(capsys):
    runpy.run_path(str(ROOT / "examples" / "reference_run.py"), run_name="__main__")
    assert capsys.readouterr().out.splitlines() == [
        "adding [Rare] Iron Sword (5.5kg)",
        "adding [Common] Health Potion (0.5kg)",
        "OVER CAPACITY",
        "adding [Legendary] Golden Idol (12.0kg)",
        "adding [Legendary] Book of Spells (1.5kg)",
        "adding [Legendary] Precious Gem (1.4kg)",
        "Small pack weight: 1.9",
        "Big pack weight: 19.0",
        "Big pack legendary items:",
        "[Legendary] Golden Idol (12.0kg)",
        "[Legendary] Book of Spells (1.5kg)",
    ]
