import gettext
import json
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.store.stored_text import read_text, write_text
from models.words import Message, listed, plural, tr
from tests.models.counting import Counting, counted

TITLE = tr(
    "{level} · {day:%d %B} · {share:.0%} · {weight} kg · {tries}",
    level=tr("{name}, from {folder}", name="{a}", folder=listed(["é", "b"])),
    day=date(2027, 3, 14),
    share=0.5,
    weight=Decimal("1.50"),
    tries=plural(1200, "{count:,} try", "{count:,} tries"),
)


class German(gettext.NullTranslations):
    def gettext(self, message):
        return message.replace("from", "aus")


def test_a_title_is_stored_without_a_language_and_read_in_the_one_in_force(opened, monkeypatch):
    opened().save(play := counted(1, title=TITLE))
    (entry,) = opened().entries()
    assert entry.title == "{a}, from é and b · 14 March · 50% · 1.50 kg · 1,200 tries"
    assert (entry.title.forms, entry.title.fields) == (TITLE.forms, TITLE.fields)
    assert b"1,200 tries" not in opened().path.read_bytes()
    store = opened()
    monkeypatch.setattr("models.words.catalogue", lambda _: German())
    monkeypatch.setenv("RECESS_SPEAKING", "de")
    assert store.entries()[0].title.startswith("{a}, aus é")
    assert store.load(play.id, Counting).start.title.startswith("{a}, aus é")


def test_a_name_that_looks_like_a_stored_message_stays_as_it_is(opened):
    opened().save(counted(1, title=(title := write_text(TITLE).decode())))
    (entry,) = opened().entries()
    assert (entry.title, isinstance(entry.title, Message)) == (title, False)


@given(st.text())
def test_any_text_comes_back_by_itself_and_as_a_field(text):
    for written in (text, tr(text), tr("Won on {name}", name=text)):
        assert read_text(write_text(written)) == written


@pytest.mark.parametrize(
    "form", ["{a.__class__}", "{a[0]}", "{a:999999999}", "{a:{a}}", "{a:.999999f}", "{b}", "{"]
)
def test_a_message_from_a_strangers_store_can_do_no_harm(form):
    assert read_text(json.dumps({"id": [form], "fields": {"a": 9}}).encode()) == "?"


def test_nested_messages_cannot_blow_up():
    message = "laugh"
    for _ in range(20):
        message = {"id": ["{a}" * 50], "fields": {"a": message}}
    assert len(read_text(json.dumps(message).encode())) < 10**6


def test_a_message_that_could_not_be_read_back_is_stored_as_it_reads():
    assert write_text(tr("{sizes[0]} m", sizes="25")) == "2 m"
