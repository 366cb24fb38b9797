"""Lists that could be misread: each is read rightly, warned of, or refused for its true cause."""

import re
from decimal import Decimal

import pytest

from app.cli import main
from models.backpack import level_file
from models.backpack.editor import pasting, worksheet
from models.files.document import Document
from models.files.errors import LevelError
from tests.models.saving import INPUTS, read, refusal, warnings

GUESSES = INPUTS / "backpack" / "guesses"
ASKS_FOR_A_HEADER = "add a header that names the columns"


def reading_of(name):
    return level_file.parse(Document.read(GUESSES / name))


def things(level):
    return [(item.name, float(item.weight), float(item.value)) for item in level.items]


@pytest.mark.parametrize(
    ("name", "items", "warning"),
    [
        (
            "few-prices.csv",
            [("Tarp", 0.454, 0), ("Quilt", 0.68, 180), ("Stove", 0.085, 0)],
            "counts 0",
        ),
        (
            "one-weight-blank.csv",
            [("Tarp", 0.45, 1), ("Quilt", 0.68, 1)],
            "no weight: “Spare laces”",
        ),
        ("price-and-total.csv", [("Tarp", 0.454, 80), *[("Peg", 0.014, 2)] * 4], "total_price"),
        ("coins.csv", [("Lantern", 0.907, 5), ("Chalk", 0.454, 0.01), ("Blanket", 1.361, 0.5)], ""),
        ("arabic-decimal.csv", [("Rope", 2.5, 60)], ""),
        ("brand-and-model.csv", [("Cam 1", 0.11, 1), ("Cam 2", 0.14, 1)], "Strength"),
        ("russian-utf8.csv", [("Чай", 3, 15), ("Вода", 8, 22)], ""),
        ("russian-windows.csv", [("Меч", 5.5, 60), ("Щит", 4, 35), ("Верёвка", 1.5, 10)], "1251"),
        ("portuguese-windows.csv", [("Maçã", 1, 41), ("Calção", 9, 96)], "1252"),
    ],
)
def test_a_list_is_read_as_it_was_meant_with_one_warning_of_each_guess(name, items, warning):
    reading = reading_of(name)
    causes = [problem.cause for problem in reading.warnings]
    assert things(reading.level) == items
    assert not warning or sum(warning in cause for cause in causes) == 1
    assert any("UTF-8" in cause for cause in causes) == ("windows" in name)


def test_a_capacity_beside_the_first_item_is_the_one_pack():
    level = reading_of("capacity-in-first-row.csv").level
    assert ([each.capacity for each in level.travellers], len(level.items)) == ([10], 4)


def test_columns_in_another_order_are_never_called_the_best_there_is(capsys):
    assert main(["solve", "backpack", str(GUESSES / "value-before-weight.csv")]) == 0
    out, err = capsys.readouterr()
    assert "best there is" not in out
    assert "no header" in err and "name, weight, value" in err and "nothing fits" in err


def test_weights_that_may_be_ounces_are_pointed_out_with_the_cure():
    said = "\n".join(map(str, reading_of("ounces-unstated.csv").warnings))
    assert "too heavy for any pack: “Tarp” and “Quilt”" in said
    assert "read as kg" in said and "weight (oz)" in said


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ten-columns.csv", ASKS_FOR_A_HEADER),
        ("numbered-rows.csv", ASKS_FOR_A_HEADER),
        ("extra-columns.csv", ASKS_FOR_A_HEADER),
        ("spaces.txt", ASKS_FOR_A_HEADER),
        ("capacity-na.csv", "the capacity “n/a” is not a number"),
    ],
)
def test_a_list_that_cannot_be_read_is_refused_once(name, cause):
    with pytest.raises(LevelError, match=re.escape(cause)) as caught:
        reading_of(name)
    assert len(caught.value.problems) == 1


def test_an_encoding_that_is_not_known_is_told_to_be_saved_as_utf_8():
    assert "save it as UTF-8" in str(reading_of("polish-windows.csv").warnings[0])


def test_a_refusal_of_a_guessed_text_says_so_too(tmp_path):
    (tmp_path / "a.csv").write_text("name;weight;value\nМеч;тяжёлый;60\n", encoding="cp1251")
    with pytest.raises(LevelError, match=r"(?s)line 2.*Windows-1251; save it as UTF-8"):
        level_file.parse(Document.read(tmp_path / "a.csv"))


@pytest.mark.parametrize(
    ("header", "price", "yes", "no", "encoding"),
    [
        ("Name;Gewicht (g);Preis;Pflicht", "10,00 €", "WAHR", "FALSCH", "cp1252"),
        ("Nombre;Peso (g);Precio;Obligatorio", "10,00", "VERDADERO", "FALSO", "cp1252"),
        ("Nom;Poids (g);Prix;Obligatoire", "10,00 €", "VRAI", "FAUX", "cp1252"),
        ("Nome;Peso (g);Preço;Obrigatório", "R$ 10,00", "VERDADEIRO", "FALSO", "cp1252"),
        ("Название;Вес (г);Цена;Обязательно", "10,00 руб.", "ИСТИНА", "ЛОЖЬ", "cp1251"),
        ("名称;重量（克）;价格;必带", "10元", "TRUE", "FALSE", "gb18030"),
    ],
)
def test_excel_is_read_in_each_of_our_languages(header, price, yes, no, encoding, tmp_path):
    text = f"{header}\nRope;1500;{price};{yes}\nGem;250;{price};{no}\n"
    (tmp_path / "a.csv").write_text(text, encoding=encoding)
    level = level_file.parse(Document.read(tmp_path / "a.csv")).level
    assert things(level) == [("Rope", 1.5, 10), ("Gem", 0.25, 10)]
    assert [item.required for item in level.items] == [True, False]


def test_a_word_before_weight_is_no_unit():
    (item,) = read(level_file, "Product,Shipping weight,Retail price\nRope,1.5,10").level.items
    assert (item.weight, item.value) == (Decimal("1.5"), 10)


def test_a_total_is_never_taken_for_the_price_of_one():
    text = "name,qty,weight,total price\nPeg,4,1,8"
    assert "“total price” is a total" in refusal(level_file, text)


def test_a_list_with_no_header_says_which_order_it_assumes():
    assert "read as name, weight, value" in warnings(level_file, "Rope,1.5,10")


@pytest.mark.parametrize("name", ['"Lucky" coin', '"Ring"', '12" pan', "=1+1"])
def test_the_editors_paste_gives_back_what_its_copy_took(name):
    for cells in ([name], [name, "1.5", "10"]):
        (row,) = pasting.paste([], pasting.copied([cells]), 0, 0).rows
        assert row[worksheet.NAME] == name
