import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.battleship.network import handshake
from models.battleship.network.channel import Channel
from models.battleship.network.encryption import NotAuthentic
from models.battleship.network.greeting import GreetingReader
from models.battleship.network.messages import (
    LONGEST_CHAT,
    VERSION,
    Chat,
    Header,
    Nick,
    Progress,
)
from models.battleship.network.transcript import progress_of
from models.battleship.network.writing import encode_message
from models.battleship.remote.endings import ProtocolError
from models.battleship.remote.json_forms import read_pairing
from models.battleship.rules.rule_sets import STANDARD
from tests.models.battleship.network.table import Table, from_release_2
from tests.models.battleship.network.test_protocol_state import SMALL, assert_agreed, under_way


def connected():
    """Two channels that have agreed keys, the host's first, and the reader of each."""
    ends = Channel(), Channel()
    readers = GreetingReader(ends[0], hosting=True), GreetingReader(ends[1], hosting=False)
    for side in 0, 1:
        ends[side].feed(ends[1 - side].take_unsent())
        readers[side].read()
    return ends, readers


def call_a_stranger(guest):
    """Returns the stranger's channel, and the greeting that it gets."""
    guest.connect()
    reader = GreetingReader(channel := Channel(), hosting=True)
    for _ in range(2):
        channel.feed(guest.speak())
        greeting = reader.read()
        guest.hear(channel.take_unsent())
    return channel, greeting


def test_no_two_connections_share_a_key_or_say_a_thing_alike():
    said, keys = set(), set()
    for (host, guest), _ in (connected(), connected()):
        assert host.cipher.game_key == guest.cipher.game_key
        keys |= {host.cipher.game_key}
        for end in host, host, guest:
            end.send(Chat("hello"))
            said.add(end.take_unsent())
    assert (len(keys), len(said)) == (2, 6)


def test_the_longest_line_of_chat_fits():
    (host, guest), _ = connected()
    host.send(line := Chat("\U0001f600" * LONGEST_CHAT))
    guest.feed(host.take_unsent())
    assert guest.next_message() == line


@pytest.mark.parametrize("order", [(0, 0), (1,), (0, 2), ("echo",), (0, "clear")])
def test_a_message_cannot_be_repeated_moved_dropped_echoed_or_sent_in_the_clear(order):
    (host, guest), _ = connected()
    guest.send(Chat("0"))
    sent = {"echo": guest.take_unsent(), "clear": encode_message(Chat("1"))}
    for number in range(3):
        host.send(Chat(str(number)))
        sent[number] = host.take_unsent()
    guest.feed(b"".join(sent[each] for each in order))
    for number in order[:-1]:
        assert guest.next_message() == Chat(str(number))
    with pytest.raises(NotAuthentic):
        guest.next_message()


@pytest.mark.parametrize("key", [b"", b"short", bytes(32)])
def test_a_key_that_is_no_key_is_refused(key):
    reader = GreetingReader(channel := Channel(), hosting=True)
    channel.feed(encode_message(Header(VERSION, key)) + encode_message(Nick("Eve")))
    with pytest.raises(ProtocolError):
        reader.read()


@settings(max_examples=5)
@given(st.integers(0, 10**6))
def test_damage_on_the_way_never_ends_a_game(seed):
    table, rng = under_way(SMALL[0], 0), random.Random(seed)
    while not all(seat.play.game.over for seat in table.seats):
        seat, other = rng.sample(table.seats, 2)
        seat.act()
        data = bytearray(seat.speak())
        damaged = data and seat.protocol and other.protocol and rng.random() < 0.2
        if damaged:
            data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
        other.hear(data)
        if damaged:
            table.host.connect(), table.guest.connect()
    assert_agreed(table)


@pytest.mark.parametrize("old", [False, True], ids=["key", "release 2"])
def test_what_a_wrong_host_is_told_is_of_no_use_to_it(old):
    table = under_way()
    if old:
        table.downgrade()
    channel, greeting = call_a_stranger(table.guest)
    assert len(greeting.tickets) == 1
    remote = table.guest.remote
    assert not any(s.encode() in table.guest.channel.said for s in remote.secrets)
    assert handshake.resumptions(channel, greeting, [table.host.play]), "the friend could use it"

    (host, eve), (reader, _) = connected()
    eve.send(*greeting.tickets, Nick("Ben"))
    host.feed(eve.take_unsent())
    assert handshake.resumptions(host, reader.read(), [table.host.play]) == []

    channel.send(*greeting.tickets, Nick("Ana"))
    with pytest.raises(ProtocolError):
        table.guest.hear(channel.take_unsent())
    assert table.guest.protocol is None


def test_the_id_of_a_game_that_has_a_key_opens_nothing():
    play = under_way().host.play
    (host, eve), (reader, _) = connected()
    for guess in play.game.remote.pairing.series, "":
        eve.send(eve.cipher.ticket(guess, Progress()))
    eve.send(Nick("Ben"))
    host.feed(eve.take_unsent())
    assert handshake.resumptions(host, reader.read(), [play]) == []


def test_a_guest_that_has_a_key_trusts_no_host_that_knows_only_the_old_id():
    table = under_way()
    table.downgrade()
    table.exchange(), table.exchange(), table.exchange()
    guest = table.guest
    assert guest.remote.key and len(guest.remote.secrets) == 2
    channel, _ = call_a_stranger(guest)
    ticket = channel.cipher.ticket(guest.remote.pairing.series, progress_of(guest.play.game))
    channel.send(ticket, Nick("Ana"))
    with pytest.raises(ProtocolError):
        guest.hear(channel.take_unsent())


@pytest.mark.parametrize("breaks", [0, 1, 2])
def test_a_game_from_release_2_gets_a_key_even_if_the_acceptance_is_lost(breaks):
    table = under_way(SMALL[0])
    table.downgrade()
    for _ in range(breaks):
        table.exchange(), table.exchange()
        assert table.host.remote.key and not table.guest.remote.key
        table.host.connect(), table.guest.connect()
    table.play_out()
    assert_agreed(table)
    assert table.host.remote.secrets == table.guest.remote.secrets == (table.host.remote.key,)


def test_a_call_without_a_name_begins_no_new_game():
    table = Table(STANDARD)
    table.guest.name = ""
    table.host.connect(), table.guest.connect()
    with pytest.raises(ProtocolError, match="declined"):
        table.play_out()


def test_a_game_from_release_2_is_stored_as_it_was_then():
    play = from_release_2(under_way().host.play)
    assert play.game.json_forms.write_move(play.moves[0]) == ["meet"]


@pytest.mark.parametrize("rest", [[], ["a", "b", 0, 0, 0, 0], ["a", "b", "c", 0, 0]])
def test_a_pairing_of_the_wrong_shape_is_none(rest):
    assert read_pairing(["Ben", True, ["", 1], *rest]) is None
