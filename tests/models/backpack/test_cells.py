import re
from decimal import Decimal

import pytest

from models.backpack.editor.pasting import split_rows
from models.backpack.level_file.cells import read_yes_no
from models.backpack.level_file.numbers import read_capacity, read_value, read_weight
from models.backpack.level_file.parser import parse_packs
from models.files.document import Document


@pytest.mark.parametrize(
    ("text", "kg"),
    [
        ("0", "0"),
        (" 5,5 ", "5.5"),
        (".25", "0.25"),
        ("0,125", "0.125"),
        ("1.500", "1.5"),
        ("2KG", "2"),
        ("500\xa0g", "0.5"),
        ("1 500 grams", "1.5"),
        ("1,500.0 g", "1.5"),
        ("1.500,0 g", "1.5"),
        ("1,000,000 g", "1000"),
        ("2E+01", "20"),
        ("２．５", "2.5"),
        ("0.30000000000000004", "0.3"),
        ("0.0999999999999996", "0.1"),
    ],
)
def test_a_weight_is_read_exactly_in_kg(text, kg):
    assert str(read_weight(text)) == kg


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "there is no weight"),
        ("−2", "negative"),
        ("5 st", "is in “st”"),
        ("500 mg", "is in “mg”"),
        ("1,500 g", "ambiguous: write 1500 or 1.50"),
        ("2.000 g", "ambiguous"),
        ("nan", "not a number"),
        ("inf", "not a number"),
        ("1 2", "not a number"),
        ("1.2.3", "not a number"),
        ("1-2", "not a number"),
        ("1½0", "not a number"),
        ("3/05", "not a number"),
        ("1_0", "not a number"),
        ("5²", "²"),
        ("1e999999", "out of range"),
        ("1e10", "over the limit"),
        ("9" * 5000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubtful_weight_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        read_weight(text)


def test_a_value_may_have_a_currency_but_no_other_suffix():
    assert [read_value(text) for text in ("$1,200.50", "60 €", "1e9")] == [1200.5, 60, 10**9]
    for text in ("60k", "5%", "1000000000.001", "0.0001"):
        with pytest.raises(ValueError, match="the value"):
            read_value(text)


def test_a_pack_holds_something_and_at_most_a_tonne():
    assert read_capacity("1000") == 1000
    for text in ("0", "1000.001"):
        with pytest.raises(ValueError, match="more than 0 and at most 1,000 kg"):
            read_capacity(text)


def test_required_is_yes_or_no():
    assert [read_yes_no(text) for text in ("Yes", "TRUE", "x", "no", "")] == [1, 1, 1, 0, 0]
    with pytest.raises(ValueError, match="yes or no, not “maybe”"):
        read_yes_no("maybe")


def test_packs_are_listed_with_commas_or_semicolons():
    assert parse_packs("20,3") == (20, 3)
    assert parse_packs("2,5; 500 g") == (Decimal("2.5"), Decimal("0.5"))


@pytest.mark.parametrize("text", ["", "20,,3", "nan", "-1", "5 st", "1,000", "1,2,3,4,5,6,7"])
def test_faulty_packs_are_refused(text):
    with pytest.raises(ValueError, match=r"capacity|at most 6 packs"):
        parse_packs(text)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Rope, long\t1,5\t3\r\n\r\nMap\t\t2\r\n", [["Rope, long", "1,5", "3"], ["Map", "", "2"]]),
        ('"a ""b""\nc"\t1', [['a "b"\nc', "1"]]),
        ("“Rope, long”,1,3\n“Map”,1,2", [["Rope, long", "1", "3"], ["“Map”", "1", "2"]]),
        ("Rope,1.5,3", [["Rope", "1.5", "3"]]),
        ("1,5\n2,25\n", [["1,5"], ["2,25"]]),
        ("Épée, gilded", [["Épée, gilded"]]),
        ("", []),
    ],
)
def test_a_paste_is_split_as_the_spreadsheet_had_it(text, rows):
    assert [list(row.cells) for row in split_rows(Document.from_text(text))] == rows
