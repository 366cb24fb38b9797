from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.backpack import level_file
from models.backpack.game import BackpackGame
from models.backpack.rules.level import Level, Traveller, Treasure
from tests.models.saving import read, refusal, warnings

HEADER = "name,weight,value,capacity\n"
PARTY = HEADER + "Ranger,,,20\nRope,1.5,10,\nGem,0.25,99,\n"
TWO_ITEMS = (Treasure("Rope", Decimal("1.5"), 10), Treasure("Gem", Decimal("0.25"), 99))

awkward = ["Total", "'Total", "''sum", "=1+1", "'=1", "-", "#", "name", "12", '"', "a;1;2", "n/a"]
names = st.sampled_from(awkward) | st.text("ab é艦,;|\"'=#<1", min_size=1, max_size=12).map(
    lambda name: " ".join(name.split()) or "x"
)
amounts = st.sampled_from([Decimal(0), Decimal(1)]) | st.decimals(0, 10**9, places=3)
capacities = st.decimals("0.001", 1000, places=3)
treasures = st.builds(
    Treasure, names, amounts, amounts, st.booleans(), st.none(), st.none(), st.just("")
)
levels = st.builds(
    Level,
    st.lists(
        st.builds(Traveller, names, capacities, st.just(""), st.none(), st.just("")),
        min_size=1,
        max_size=6,
    ).map(tuple),
    st.lists(treasures, min_size=1).map(tuple),
)


def items(text):
    return read(level_file, text).level.items


@given(levels)
def test_a_written_level_reads_back(level):
    assert read(level_file, level_file.write(level)).level == level


def test_the_clean_form_guards_formulas_and_has_a_required_column_only_if_needed():
    level = read(level_file, HEADER + "=1+1,2,3.50\n@Ann,,,500 g").level
    assert level_file.write(level) == HEADER + "'@Ann,,,0.5\n'=1+1,2.0,3.5,\n"
    needed = level._replace(items=(level.items[0]._replace(required=True),))
    assert level_file.write(needed).splitlines()[::2] == [
        "name,weight,value,capacity,required",
        "'=1+1,2.0,3.5,,yes",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Rope,1.5,10\nGem,0.25,99",
        "Loot\nRope;1,5;10\nGem;0,25;99",
        "Rope\t1,5\t10\nGem\t250g\t99",
        'name,weight,value\n "Rope" , "1,5" ,10,\nGem,"0,25",99,',
        "sep=;\nITEM NAME;Mass [g];Worth ($)\nRope;1500;10\nGem;250;99",
        "id,item,weight_g,value\n1,Rope,1500,10\n2,Gem,0.25 kg,99",
        'Item,Weight in grams,Price\nRope,"1,500",10.0\nGem,250,99',
        "Item;Weight;Value\nRope;1.500 g;10\nGem;0,25;99",
        "Item,Weight,Unit,Value,Qty\nRope,1.5,kg,10,1\nGem,250,g,99,",
        "Item,Weight (lb),Weight (kg),Value per kg,Value\nRope,3,1.5,7,10\nGem,1,0.25,396,99",
        ",weight,value\nRope,1.5,10\nGem,0.25,99",
        "id,name,weight,value,required\n1,Rope,1.5,10,\n2,Gem,0.25,99,FALSE\n3,,,,FALSE",
        "Nom;Valeur;Poids (g)\nRope;10;1500\nGem;99;250",
        "Name, weight and value of loot\nvalue;name;weight\n10;Rope;1,5\n# rare\n99;Gem;0,25",
        "| Item | Weight | Value |\n|---|---|---|\n| Rope | 1.5 | 10 |\n| Gem | 0.25 | 99 |",
        'name,weight,value,notes\nRope,1.5,10,"long\nand thin"\nGem,0.25,99,"never closed',
        'name,weight,value,notes\nRope,1.5,10,"never closed\nGem,0.25,99,red',
        "Traveller,Capacity\nAnn,20\n\nItem,Weight,Value\nRope,1.5,10\nGem,0.25,99",
        HEADER + "Ann,0,0,20\nBo,-,-,3\nRope,1.5,10,0\nGem,0.25,99,n/a",
    ],
)
def test_every_usual_form_gives_the_same_items(text):
    assert items(text) == TWO_ITEMS


def test_a_list_without_travellers_takes_the_usual_packs_and_says_so():
    travellers = read(level_file, "Rope,1.5,10").level.travellers
    assert [traveller.capacity for traveller in travellers] == [20, 3]
    assert "packs of 20 and 3 kg" in warnings(level_file, "Rope,1.5,10")


def test_given_packs_replace_the_travellers():
    reading = read(level_file, PARTY, packs=[Decimal(7)])
    assert (reading.level.travellers, reading.warnings) == ((Traveller("Pack 1", 7),), ())


@pytest.mark.parametrize(
    "row",
    [
        "TOTAL:,1.75,109,",
        "Grand total,1.75 kg,109,20",
        ",1.75,109,",
        "Total weight,1.75,,",
        "Sum,=SUM(B3:B4),=SUM(C3:C4),",
        "Total,,,20",
    ],
)
def test_a_total_is_left_out_with_a_warning(row):
    assert read(level_file, PARTY + row).level == read(level_file, PARTY).level
    assert "line 5: this row is a total" in warnings(level_file, PARTY + row)


def test_subtotals_and_a_total_on_top_are_left_out():
    text = "Total,1.75,109\nRope,1.5,10\nSubtotal,1.5,10\nGem,0.25,99\nSubtotal,0.25,99"
    assert items(text) == TWO_ITEMS


def test_a_saved_game_keeps_an_item_that_its_release_did_not_know_for_a_total():
    saved = HEADER + "Ann,,,20.0\nЧай,1.0,5,\nВода,2.0,7,\nИтого,3.0,12,\n"
    assert len(items(saved)) == 2
    assert len(BackpackGame(BackpackGame.start_of("backpack", saved, "")).level.items) == 3


def test_a_total_of_the_packs_may_stand_above_them():
    level = read(level_file, HEADER + "Total,,,23\nAnn,,,20\nBo,,,3\nRope,1,2").level
    assert [traveller.name for traveller in level.travellers] == ["Ann", "Bo"]


@pytest.mark.parametrize(
    ("row", "name"),
    [("Total,2,5", "Total"), ("Totem,1.75,109", "Totem"), ("'Total,1.75,109", "Total")],
)
def test_an_item_that_is_not_a_total_survives(row, name):
    assert items(PARTY + row)[-1].name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,Weight (st),value\nRope,3,10", "line 1: the column “Weight (st)” is in “st”"),
        ("name,weight in stone,value\nRope,3,10", "is in “stone”"),
        ("name,Weight (100 g),value\nRope,3,10", "is in “100 g”"),
        ("name,mg,value\nRope,3,10", "is in “mg”"),
        ("name,weight,unit,value\nRope,3,st,10", "line 2: the weight “3” is in “st”"),
        ("Weights in pounds\nRope,3,10", "line 1: the title gives weights in “pounds”"),
        ("Naam,Zwaarte (g),Waarde\nRope,300,10", "line 2: this is not a Backpack item list, or"),
        ("name;weight;value\nRope;1,500 g;10", "line 2: the weight “1,500 g” is ambiguous"),
        ("name;weight;value\nRope;1.500;10", "ambiguous"),
        ("name\tweight\tvalue\nA\t1.5\t1,5\nB\t1,500 g\t1", "line 3: the weight “1,500 g” is amb"),
        ("name,weight,value,Quantity\nRope,1,10,few", "line 2: the quantity “few” is not a"),
        ("name,weight,weight,value\nRope,1,2,10", "could be the weight"),
        ("name,value\nRope,1", "line 1: the header has no weight column"),
        ("name,weight,value\nA,1,$5\nB,1,€5", "the values mix “$” and “€”"),
        ("name,weight,value,notes\nRope,1,5,10,", "both separator and decimal mark"),
        (HEADER + "Rope,1,5,10", "both separator and decimal mark"),
        ("Rope,heavy,10\nGem,1,2", "line 1: the weight “heavy” is not a number"),
        (PARTY + ",1,2,", "line 5: this item has no name"),
        (PARTY + "Ann,,,0", "line 5: the capacity “0” must be more than 0"),
        (PARTY + "x" * 201 + ",1,2", "limit of 200 characters"),
        (PARTY + "Ann,,,3\n" * 6, "line 10: a list has at most 6 packs"),
        (PARTY + "Nut,1,1\n" * 199, "line 203: a list has at most 200 items"),
        (PARTY + "Nut,1,1\n" * 5000, "at most 200 items"),
        (PARTY + "Nut,1,1" + ",x" * 200, "line 5: a row has at most 100 cells"),
        ("Rope,1,2\n" + HEADER + "Ann,,,n/a", "line 3: the capacity “n/a” is not a number"),
        (HEADER, "no items"),
        (HEADER + "Ann,,,3", "no items"),
    ],
    ids=lambda value: value[-25:],
)
def test_what_could_be_misread_is_refused(text, cause):
    assert cause in refusal(level_file, text)


def test_a_list_may_reach_every_limit():
    level = read(level_file, HEADER + "Ann,,,1000\n" * 6 + ("x" * 200 + ",0,1e9\n") * 200).level
    assert (len(level.travellers), len(level.items)) == (6, 200)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("name,weight,value,Litres\nRope,1,10,3", "line 1: the column “Litres” is not used"),
        ("name,weight,value,Bring?\nRope,1,10,no", "line 1: the column “Bring?” is not used"),
        ("name,weight,value,Not required\nRope,1,10,yes", "“Not required” is not used"),
        ("A,1,1\nB,2,2\nC,3,3\nYhteensä,6,6", "line 4: “Yhteensä” looks like a total"),
        ("name,No.,weight,value\nA,1,1,1\nB,2,1,1", "the column “No.” is not used"),
        ("notes,name,weight,value\n,A,1,1\nB;2;2", "line 3: “B;2;2” is not an item"),
        ("Naam,Zwaarte,Waarde\nRope,1,10", "there is no header, so"),
        ("Capacity,15\nname,weight,value\nRope,1,10", "line 1: “Capacity, 15” is above the list"),
        ("name,weight (g),value,capacity\nRope,1,10\nAnn,,,900", "capacities are read as kg"),
        ('name,weight,value,notes\nA,1,1,"\nB,2,2,"', "line 2: a quotation mark here joins"),
        (PARTY + "Total,9,9", "line 5: “Total” is not the sum of the others"),
        (PARTY + 'Tent,"1,250",9', "too heavy for any pack: “Tent”"),
        (PARTY + "Lamp,,,", "line 5: left out, with no weight: “Lamp”"),
    ],
)
def test_whatever_might_change_the_meaning_draws_a_warning(text, warning):
    assert warning in warnings(level_file, text)


def test_every_faulty_row_is_told_with_its_own_line():
    text = 'name,weight,value\n"Long\nrope",x,1\n\nGem,1,y\nMap,1,1'
    assert refusal(level_file, text).splitlines() == [
        "mine.txt, line 2: the weight “x” is not a number",
        "mine.txt, line 5: the value “y” is not a number",
    ]
