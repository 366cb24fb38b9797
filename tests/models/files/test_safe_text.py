import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.files.safe_text import guard_cell, printable, quote, tidy, unguard_cell


def test_escapes_and_overrides_are_spelt_out_and_newlines_stay():
    assert printable("a\x1b[2J\x9b\r\u202eb\n\udc80\t") == "a\\x1b[2J\\x9b\\r\\u202eb\n\\udc80 "


@pytest.mark.parametrize("text", ["<b>x</b>", "A&B", "[red]x", "%s {0}", "Épée 艦 👩\u200d🔬"])
def test_harmless_text_is_left_alone(text):
    assert printable(text) == tidy(text) == guard_cell(text) == unguard_cell(text) == text


def test_a_quotation_is_short_and_on_one_line():
    assert quote("a\nb" + "c" * 5000) == "“a b" + "c" * 36 + "…”"


def test_tidy_text_has_no_colour_codes_controls_or_hidden_marks():
    assert tidy("\x1b[1;31mcafe\u0301\x1b[0m\xa0\u202eau\x07") == "café au�"


@given(st.text())
def test_tidy_text_is_printable_and_stays_as_it_is(text):
    once = tidy(text.replace("\t", "").replace("\r", ""))
    assert printable(once) == tidy(once) == once


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "\tx", " =1", "'=1", "''@x"])
def test_a_formula_is_guarded(name):
    assert guard_cell(name) == "'" + name


def test_an_apostrophe_that_guards_nothing_stays():
    assert guard_cell("'Tis") == unguard_cell("'Tis") == "'Tis"


@given(st.text("'=+-@ \ta"))
def test_the_guard_always_comes_off_again(name):
    assert unguard_cell(guard_cell(name)) == name
