"""Packing lists as other programs export them."""

from decimal import Decimal

import pytest

from models.backpack import level_file
from models.backpack.advice.solver import solve
from models.backpack.level_file.numbers import read_weight
from models.backpack.level_file.parser import parse_packs
from models.files.document import Document
from tests.models.saving import INPUTS, read, refusal

PACK = (Decimal(9),)
LIGHTERPACK = "Item Name,Category,desc,qty,weight,unit,url,price,worn,consumable\n"


@pytest.mark.parametrize(
    ("name", "packs", "value", "warning"),
    [
        ("ounces-and-pounds", "1", 130, "weights are rounded to the gram"),
        ("half-gram", "1", 92, "weights are rounded to the gram"),
        ("quantity", "1", 99, None),
        ("quantity-zero", "1", 90, "left out, with a quantity of 0: “Spare coat”"),
        ("worn", "1", 190, "worn, and left out: “Boots”"),
        ("all-prices-zero", "1", 0, "every value is 0, so no packing is better than another"),
        ("no-value-column", "1,0.6", 3, "there are no values, so each item counts 1"),
        ("no-name-column", "5", 7, "there are no names, so the items are named by their rows"),
        (
            "capacity-on-every-row",
            "",
            7,
            "the one capacity given is taken as one pack",
        ),
    ],
)
def test_a_list_has_its_best_value_and_says_each_guess_once(name, packs, value, warning):
    document = Document.read(INPUTS / "backpack" / "lists" / f"{name}.csv")
    reading = level_file.parse(document, parse_packs(packs) if packs else None)
    assert solve(reading.level).value == value
    assert [each.cause for each in reading.warnings] == ([warning] if warning else [])
    assert read(level_file, level_file.write(reading.level)).level == reading.level


@pytest.mark.parametrize(
    ("text", "grams"),
    [
        ("5 lb", 2268),
        ("3oz", 85),
        ("2 Lbs.", 907),
        ("1.5 pounds", 680),
        ("2 lb 4 oz", 1021),
        ("2lbs. 4.5oz.", 1035),
        ("2 lb, 4 1/2 oz", 1035),
        ("1 kg 250 g", 1250),
        ("1/2 lb.", 227),
        ("1 1/2 lb", 680),
        ("1½ lb", 680),
        ("¾ ounce", 21),
        ("1.5 g", 2),
        ("0.0004", 0),
        ("1e-12", 0),
    ],
)
def test_a_weight_is_read_to_the_gram_in_a_cell_and_in_a_list(text, grams):
    assert read_weight(text) * 1000 == grams
    for header in ("", "name\tweight\tvalue\n"):
        assert read(level_file, f"{header}Rope\t{text}\t1").level.items[0].weight * 1000 == grams


def test_packs_may_be_given_in_pounds():
    assert parse_packs("20lb,2 lb 4 oz,1/2 lb.") == tuple(map(Decimal, ("9.072", "1.021", "0.227")))


@pytest.mark.parametrize(
    "text",
    [
        "name,Weight (lb),value\nRope,3,10",
        "name,lbs,value\nRope,3,10",
        "name,weight,unit,value\nRope,48,oz,10",
    ],
)
def test_the_unit_may_be_in_a_heading_or_a_column(text):
    assert read(level_file, text).level.items[0].weight == Decimal("1.361")


def test_a_column_that_is_taken_for_the_names_is_named():
    (warning,) = read(level_file, "Category,weight,value\nShelter,1,2", packs=PACK).warnings
    assert warning.cause == "there is no name column, so “Category” is taken for one"


def test_a_guess_that_many_rows_need_is_one_warning():
    rows = "".join(f"Sock {n},,,1,1,oz,,5,Worn,\nNote {n},,,1,-,,,5,,\n" for n in range(30))
    reading = read(level_file, LIGHTERPACK + rows, packs=PACK)
    assert [str(each) for each in reading.warnings] == [
        "mine.txt, line 2: worn, and left out: “Sock 0”, “Sock 1” and 28 more",
        "mine.txt, line 3: a dash for a weight is read as 0: “Note 0”, “Note 1” and 28 more",
    ]
    assert {item.weight for item in reading.level.items} == {0}


@pytest.mark.parametrize(
    "text",
    [
        "name,oz,value\nA,1,1\nB,1,1\nC,1,1\nTotal,3,3",
        "name,qty,oz,value\nA,3,1,1\nTotal,,3,3",
        "name,oz\nA,1\nB,1\nC,1\nTotal,3",
    ],
)
def test_a_total_is_still_left_out(text):
    assert len(read(level_file, text).level.items) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,qty,weight,value\nPeg,2.5,1,1", "line 2: the quantity “2.5” is not a whole number"),
        ("name,qty,weight,value\nPeg,999999999,1,1", "line 2: a list has at most 200 items"),
        ("name,weight,value\nA,1,2\n,3,4", "line 3: this item has no name"),
        ("A,1,2\n3,4", "line 2: this item has no name"),
        ("name,weight,value\nA,1/0 lb,2", "line 2: the weight “1/0 lb” is not a number"),
        ("name,weight,value\nA,2 stone,2", "is in “stone”; give it in kg, g, lb or oz"),
        ("name,weight,value,max load\nA,1,2,5\nB,1,2,6", "line 2: this row has both"),
    ],
)
def test_a_refusal_names_the_true_cause(text, cause):
    assert cause in refusal(level_file, text)
