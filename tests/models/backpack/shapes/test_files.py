"""The shape column."""

from decimal import Decimal

import pytest

from benchmarks.backpack_shape_cases import shaped_level
from models.backpack import level_file
from models.files.document import Document
from models.files.errors import LevelError
from tests.models.backpack.levels import read_level

HEADER = "name,weight,value,capacity,required,twist,shape\n"
BAG = "Pedlar,,,8,,,XX./XXX/XXX\n"
CLEAN = HEADER + BAG + "Horseshoe,5,85,,no,,X.X/XXX\nGem,1,30,,no,,X\n"


def test_a_written_level_reads_back():
    for seed in range(30):
        level = shaped_level(seed, 16, ((8, 8), (3, 3), (2, 2)), largest=8)
        assert read_level(level_file.write(level)) == level


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.removeprefix(HEADER),
        CLEAN.replace(",", ";").replace(";8;", ";8,0 kg;"),
        CLEAN.replace(",5,", ",,").replace(",1,", ",,"),
        CLEAN.replace("X.X/XXX", "…/x.x / xxx"),
        "Shape,Name,Value,Capacity\nXX./XXX/XXX,Pedlar,,8\nX.X/XXX,Horseshoe,85\n.X,Gem,30",
    ],
)
def test_a_list_as_people_save_it_gives_the_clean_form(text):
    assert level_file.write(read_level(text)) == CLEAN


@pytest.mark.parametrize(
    ("rows", "line", "cause"),
    [
        (BAG + "Boot,3,9,,,,X./X./XX", 3, "makes 4 kg and not 3"),
        ("Ann,,,5,,,XX/XX\nGem,1,9,,,,X", 2, "makes 4 kg and not 5"),
        ("Ann,,,,,,XX/XX\nGem,1,9,,,,X", 2, "a bag's capacity"),
        (BAG + "Boot,,9,,,,X./.X", 3, "one piece"),
        (BAG + "Boot,,9,,,,XXX/XXX/XXX", 3, "at most 8 squares"),
        (BAG + "Boot,,9,,,,X/XX", 3, "differ in length"),
        (BAG + "Boot,,9,,,,../..", 3, "no squares"),
        (BAG + "Boot,,9,,,,L", 3, "“L” is not a shape"),
        ("Ann,,,4,,,##/##\nGem,1,9,,,,#", 2, "is not a shape"),
        ("Ann,,,9,,,XXXXXXXXX\nGem,1,9,,,,X", 2, "within 8×8"),
        (BAG + "Boot,4,9,,,,", 3, "has no shape"),
        ("Ann,,,4,,,\nGem,1,9,,,,X", 2, "has no shape"),
        ("Gem,1,9,,,,X", 2, "needs a traveller"),
        (BAG * 4 + "Gem,1,9,,,,X", 5, "at most 3 packs"),
        (BAG + "Gem,1,9,,,,X\n" * 17, 19, "at most 16 items"),
        ("Ann,,,4\nKeg,1,9,,,gap Fire\nLamp,1,9,,,gap Fire", 3, "only for a level with shapes"),
    ],
)
def test_a_faulty_shape_gets_its_line_and_cause(rows, line, cause):
    with pytest.raises(LevelError) as error:
        read_level(HEADER + rows)
    assert error.value.problems[0].line == line
    assert cause in str(error.value.problems[0])


def test_a_column_that_describes_shapes_in_words_is_left_out_as_ever():
    level = read_level("name,weight,value,shape\nBall,2,5,round\nTin,1,3,box\nBag,1,2,")
    assert (len(level.items), level.shaped) == (3, False)


def test_packs_cannot_replace_bags():
    with pytest.raises(LevelError, match="--packs"):
        level_file.parse(Document.from_text(CLEAN), [Decimal(9)])
